"""Roundup, an issue tracker behind a sign-in, judged by its database."""

import contextlib
import http.cookiejar
import sqlite3
import subprocess
import urllib.request
from pathlib import Path
from typing import Any

from app import PYTHON_PROGRAMS, App, Job

USERS = ["frontdesk", "backend", "design"]
PARTS = ["Invoice", "Printer", "Login", "Refund", "Export", "Search", "Calendar", "Upload"]
FAULTS = ["is slow", "shows a blank page", "runs twice", "loses accents", "ignores the time zone", "jams", "times out"]
TITLES = [f"{part} {fault}" for fault in FAULTS for part in PARTS]


class Roundup(App):
    path = "/desk/"

    def prepare(self) -> list[str | Path]:
        admin = [PYTHON_PROGRAMS / "roundup-admin", "-i", self.folder / "desk"]
        settings = f"tracker_web={self.origin}{self.path},mail_domain=localhost,mail_host=localhost,mail_debug=mail.log"
        commands = [f"create user username={name} roles=User address={name}@example.com" for name in USERS]
        commands += [f"create keyword name={name}" for name in ("hardware", "security")]
        for at, title in enumerate(TITLES):
            commands += [
                f'create msg author=1 date=2026-03-01 content="Reported by phone: {title}."',
                f'create issue title="{title}" messages={at + 1} priority={at % 5 + 1} assignedto={USERS[at % 3]}',
            ]
        commands += ['create msg author=1 date=2026-03-02 content="Sorry, wrong thread."', "set issue20 messages=+57"]
        for arguments in (["install", "classic", "sqlite", settings], ["initialise", "dummy"], []):
            script = "" if arguments else "\n".join([*commands, "commit", "quit\n"])
            subprocess.run(
                [*admin, *arguments], input=script, text=True, capture_output=True, check=True, cwd=self.folder
            )
        user = ["-u", "nobody"] if self.folder.stat().st_uid == 0 else []  # the server refuses to run as root
        subprocess.run(["chmod", "-R", "a+rwX", self.folder], check=True)
        return [PYTHON_PROGRAMS / "roundup-server", *user, "-n", "127.0.0.1", "-p", str(self.port), "desk=desk"]

    def cookies(self) -> list[dict[str, Any]]:
        jar, address = http.cookiejar.CookieJar(), self.origin + self.path
        form = b"__login_name=admin&__login_password=dummy&@action=Login"
        request = urllib.request.Request(address, form, {"Referer": address, "Origin": self.origin})
        urllib.request.build_opener(urllib.request.HTTPCookieProcessor(jar)).open(request).close()
        return [{"name": each.name, "value": each.value, "domain": each.domain, "path": each.path} for each in jar]

    def column(self, query: str) -> list[Any]:
        with contextlib.closing(sqlite3.connect(self.folder / "desk/db/db")) as database:
            return [row[0] for row in database.execute(query)]

    def linked(self, title: str, link: str) -> set[int]:
        return set(self.column(f"select linkid from issue_{link} join _issue on id = nodeid where _title = '{title}'"))

    def notes(self, title: str) -> list[str]:
        return [self.column(f"select _summary from _msg where id = {n}")[0] for n in self.linked(title, "messages")]

    def has(self, table: str, **values: object) -> bool:
        tests = " and ".join(f"_{name} = '{value}'" for name, value in values.items())
        return bool(self.column(f"select id from _{table} where {tests}"))

    rounds = (
        [
            Job(
                'File an urgent issue "Scanner is offline", assigned to backend, with the note "Since Monday".',
                lambda app: (
                    app.has("issue", title="Scanner is offline", priority=2, assignedto=4)
                    and app.notes("Scanner is offline") == ["Since Monday"]
                ),
            ),
            Job(
                'Resolve the issue about the printer that jams, with the note "Roller replaced".',
                lambda app: (
                    app.has("issue", title="Printer jams", status=8) and "Roller replaced" in app.notes("Printer jams")
                ),
            ),
            Job(
                'Add a new keyword, billing, and put it on the issue "Refund runs twice".',
                lambda app: app.has("keyword", name="billing") and app.linked("Refund runs twice", "keyword") == {3},
            ),
            Job(
                "Add a user with the login nightshift, the address night@example.com, the role User, and any password.",
                lambda app: app.has("user", username="nightshift", address="night@example.com", roles="User"),
            ),
            Job(
                "Give the numbers of all critical issues that are assigned to design, "
                "in rising order, joined by commas.",
                lambda app: "6,21,36,51" in app.answer.replace(" ", ""),
            ),
            Job(
                'With the "(list)" helper, add frontdesk and design to the nosy list of "Export is slow", and submit.',
                lambda app: app.linked("Export is slow", "nosy") >= {3, 4, 5},
            ),
        ],
        [
            Job(
                'Save a search named "Wishes" for the issues of priority wish.',
                lambda app: "priority=5" in app.column("select _url from _query where _name = 'Wishes'")[0],
            ),
            Job(
                "Set the phone of the user frontdesk to 555 0100, and that user's organisation to Reception.",
                lambda app: app.has("user", username="frontdesk", phone="555 0100", organisation="Reception"),
            ),
            Job(
                'In "Refund runs twice", remove the message that was meant for another thread. Then defer the issue.',
                lambda app: (
                    app.linked("Refund runs twice", "messages") == {20}
                    and app.has("issue", title="Refund runs twice", status=2)
                ),
            ),
        ],
    )
