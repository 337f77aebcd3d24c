"""The pytest plugin, in suites of their own. The browser test uses whichever Playwright plugin is installed."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from pytest_tarsier._golden import Golden
from pytest_tarsier._names import file_name

pytest_plugins = ["pytester"]

HOME = Path.home()
CONFTEST = """
import pytest
from tarsier_py import find_browser

@pytest.fixture(scope="session")
def browser_type_launch_args(playwright):
    return {"executable_path": find_browser(playwright.chromium.executable_path)}

@pytest.fixture
def tarsier_options():
    return {"count_tokens": lambda text: 0}
"""
SUITE = r"""
import pytest
pytestmark = pytest.mark.asyncio(loop_scope="session")

@pytest.mark.parametrize("word", ["a/b", "a:b"])
async def test_shop(page, tarsier, assert_golden, word):
    await page.set_content(f"<button>Buy {word}</button><p>{'Order 123 ' * 40}")
    snapshot = await tarsier.snapshot(page, max_tokens=32)
    assert list(snapshot.elements) == [0] and not snapshot.warnings
    assert_golden(snapshot, mask=r"\d{3}")

async def test_fails(page, tarsier):
    await page.set_content("<button>Pay</button>")
    assert False

async def test_fails_closed(page, tarsier):
    await page.close()
    assert False
"""


@pytest.mark.slow
def test_a_suite_in_a_real_browser_under_xdist(pytester, monkeypatch):
    # Pytester moves the home folder, where Playwright keeps its own browsers.
    monkeypatch.setenv("HOME", str(HOME))
    blocking = re.sub(r"async |await |pytestmark.*", "", SUITE)
    pytester.makeconftest(CONFTEST)
    pytester.makepyfile(test_shop=SUITE if find_spec("pytest_playwright_asyncio") else blocking)
    result = pytester.runpytest_subprocess("-n2", "--update-golden", timeout=300)
    result.assert_outcomes(passed=2, failed=2)
    files = list(pytester.path.glob("golden/test_shop/*.txt"))
    assert len(files) == 2
    assert all(re.match(r"# tarsier-golden 1\n\[\$0\] Buy a.b\s+Order <masked>", f.read_text("utf-8")) for f in files)
    report = result.stdout.str()
    assert Path(re.search("Tagged text: (.*)", report)[1]).read_text("utf-8") == "[$0] Pay\n"
    assert Path(re.search("Screenshot: (.*)", report)[1]).read_bytes().startswith(b"\x89PNG")
    assert "The page was not saved" in report


def test_a_suite_that_does_not_use_it_imports_nothing(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makepyfile("""
        import sys
        def test_fails():
            assert False
        def test_modules():
            assert not {"tarsier_py", "playwright"} & set(sys.modules)
    """)
    pytester.runpytest_subprocess("-p", "pytest_tarsier._plugin").assert_outcomes(passed=1, failed=1)


@pytest.fixture
def golden(request, tmp_path, monkeypatch):
    """Each call stands for a run of one test."""
    monkeypatch.setattr(request.node, "path", tmp_path / "test_shop.py")
    return lambda update=False: Golden(request.node, update=update)


def failure(check, *arguments, **options):
    with pytest.raises(pytest.fail.Exception) as caught:
        check(*arguments, **options)
    return str(caught.value)


def test_a_difference_shows_as_a_diff(golden):
    assert re.search("no golden file.*--update-golden", failure(golden(), "Lamp\n$49"))
    golden(update=True)("Lamp\n$49")
    golden()("Lamp\n$49")
    assert failure(golden(), "Lamp\n$59").endswith("\n Lamp\n-$49\n+$59")


def test_a_bom_and_crlf_change_nothing(golden, tmp_path):
    golden(update=True)("Café\n\nOslo")
    (file,) = tmp_path.rglob("*.txt")
    file.write_bytes(edited := b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    golden()("Café\n\nOslo")
    golden(update=True)("Café\n\nOslo")
    assert file.read_bytes() == edited


@pytest.mark.parametrize(
    ("content", "cure"), [(b"# tarsier-golden 2\nx", "Upgrade"), (b"x", "Restore"), (b"\xff\xfe", "as UTF-8")]
)
def test_a_file_that_cannot_be_read_gives_the_cure(golden, tmp_path, content, cure):
    golden(update=True)("x")
    next(tmp_path.rglob("*.txt")).write_bytes(content)
    assert cure in failure(golden(), "x")


def test_a_masked_value_can_grow(golden):
    golden(update=True)("Id  Name\n7   Lamp", mask=[r"\d+"])
    golden()("Id     Name\n12345  Lamp", mask=re.compile(r"\d+"))


def test_misuse_gives_the_cure(golden):
    check = golden(update=True)
    check("one")
    check("two", "second")
    assert "Give each a name" in failure(check, "three")
    assert "not tuple" in failure(check, ("text", {}))
    assert "re.escape" in failure(check, "one", mask="(")


def test_file_names_are_safe_and_distinct():
    variants = ["[a]", "[A]", "[a/b]", "[a:b]", "[../..]", "[é]", f"[{'x' * 300}]", f"[{'x' * 301}]"]
    names = [file_name("test_it", variant) for variant in variants]
    assert names[0] == "test_it[a]"
    assert len({name.lower() for name in names}) == len(variants)
    assert all(re.fullmatch(r"[\w.\[\]-]{1,100}", name, re.ASCII) for name in names)


@pytest.mark.parametrize("folder", [".", "deep/er"])
def test_a_suite_may_have_an_update_option_of_its_own(pytester, folder):
    own = "def pytest_addoption(parser):\n    parser.addoption('--update-golden', action='store_true')"
    pytester.makepyfile(
        **{f"{folder}/conftest": own, f"{folder}/test_it": "def test_it(assert_golden):\n    assert_golden('Hello')"}
    )
    pytester.runpytest_subprocess("-p", "no:playwright").assert_outcomes(failed=1)
    pytester.runpytest_subprocess("-p", "no:playwright", "--update-golden", folder).assert_outcomes(passed=1)
    pytester.runpytest_subprocess("-p", "no:playwright").assert_outcomes(passed=1)
