"""Whole tasks, done from the text and the actions alone."""

import contextlib
import importlib.util
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server


class Agent:
    """Sees only the text."""

    def __init__(self, tab):
        self.tab = tab

    @property
    def text(self):
        return self.tab.page_to_text()[0]

    def find(self, pattern):
        text = self.text
        found = re.search(pattern, text, re.MULTILINE)
        assert found, f"{pattern!r} is not in:\n{text}"
        return found[1] if len(found.groups()) == 1 else found.groups()

    def tag_before(self, label):
        return self.find(rf"(\[[#@$]\d+\]) (?:\([\w, ]*\) )?(?:\*\*)?{re.escape(label)}(?!\w)")

    def field_after(self, label=""):
        return self.find(rf"{re.escape(label)}\s*(\[#\d+\])")

    def click(self, label):
        self.tab.click(self.tag_before(label))


def click_button(agent):
    agent.click(agent.find(r'Click on the "(.*)" button'))


def click_link(agent):
    agent.click(agent.find(r'Click on the link "(.*)"\.'))


def click_checkboxes(agent):
    for name in set(agent.find(r"Select (.*) and click").split(", ")) - {"nothing"}:
        agent.tab.check(agent.tag_before(name))
    agent.click("Submit")


def click_option(agent):
    agent.tab.check(agent.tag_before(agent.find(r"Select (.*) and click")))
    agent.click("Submit")


def click_tab(agent):
    agent.click(agent.find(r"Click on (Tab #\d)"))


def click_dialog(agent):
    agent.tab.click(agent.find(r"(\[\$\d+\]) \(?Close"))


def click_collapsible(agent):
    agent.click("Section")
    agent.click("Submit")


def enter_text(agent):
    agent.tab.fill(agent.field_after(), agent.find(r'Enter "(.*)" into'))
    agent.click("Submit")


def enter_password(agent):
    for label in ("Password", "Verify password"):
        agent.tab.fill(agent.field_after(label), agent.find(r'password "(.*)" into'))
    agent.click("Submit")


def enter_date(agent):
    month, day, year = agent.find(r"Enter (\d+)/(\d+)/(\d+)")
    agent.tab.fill(agent.field_after(), f"{year}-{month}-{day}")
    agent.click("Submit")


def login_user(agent):
    name, password = agent.find(r'username "(.*)" and the password "(.*)" into')
    agent.tab.fill(agent.field_after("Username"), name)
    agent.tab.fill(agent.field_after("Password"), password)
    agent.click("Login")


def choose_list(agent):
    agent.tab.select(agent.find(r'(\[\$\d+\]) (?:\(.*\) )?"'), agent.find(r"Select (.*) from the list"))
    agent.click("Submit")


def read_table(agent):
    key = agent.find(r"Enter the value of (.*) into")
    agent.tab.fill(agent.field_after(), agent.find(rf"^{key}  +(.*)$"))
    agent.click("Submit")


TASKS = [click_button, click_link, click_checkboxes, click_option, click_tab, click_dialog, click_collapsible]
TASKS += [enter_text, enter_password, enter_date, login_user, choose_list, read_table]


@pytest.fixture(scope="module")
def miniwob():
    package = importlib.util.find_spec("miniwob")
    assert package, "script/test.sh installs MiniWoB++"
    server = Server(Path(package.origin).parent / "html")
    yield server
    server.close()


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.__name__)
def test_miniwob_task_earns_its_full_reward(async_tab, miniwob, task):
    async_tab.goto(miniwob.url(f"miniwob/{task.__name__.replace('_', '-')}.html"))
    for seed in "12":
        async_tab.js(f"Math.seedrandom('{seed}'); core.EPISODE_MAX_TIME = 1e6; core.startEpisodeReal()")
        assert not async_tab.js("WOB_DONE_GLOBAL")
        task(Agent(async_tab))
        assert async_tab.js("[WOB_DONE_GLOBAL, WOB_RAW_REWARD_GLOBAL]") == [True, 1]


@pytest.fixture
def admin(tmp_path):
    database = tmp_path / "site.db"
    script = Path(__file__).parents[1] / "support" / "django_admin.py"

    def groups():
        with contextlib.closing(sqlite3.connect(database)) as connection:
            return {name for (name,) in connection.execute("select name from auth_group")}

    with subprocess.Popen([sys.executable, script, database], stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip(), groups
        process.kill()


def test_django_admin_log_in_add_find_and_delete(async_tab, admin):
    url, groups = admin
    tab, agent, before = async_tab, Agent(async_tab), groups()
    tab.goto(url)
    tab.fill(agent.field_after("Username:"), "root")
    tab.fill(agent.field_after("Password:"), "dummy-password")
    agent.click("Log in")

    tab.click(agent.find(r"Groups +(\[@\d+\]) Add"))
    tab.fill(agent.field_after("Name:"), "Night shift")
    tab.click(agent.find(r"(\[\$\d+\]) SAVE"))
    assert groups() == before | {"Night shift"}

    search = agent.find(r"(\[#\d+\]).*\[\$\d+\] Search")
    tab.fill(search, "night")
    tab.press(search, "Enter")
    assert "Authors" not in agent.text
    tab.check(agent.find(r"(\[\$\d+\]) \(.*\) +\[@\d+\] Night shift$"))
    tab.select(agent.find(r"Action: (\[\$\d+\])"), "Delete selected groups")
    tab.click(agent.find(r"(\[\$\d+\]) (?:Go|Run)\b"))
    agent.click("Yes, I’m sure")
    assert groups() == before
