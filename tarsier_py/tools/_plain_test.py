"""A run as a test in Playwright alone. Each locator and each check is tried on the live page before it is written."""

import contextlib
import re
from collections.abc import Collection, Iterator
from typing import Any

from playwright.async_api import Error, Locator, Page

from tarsier_py import Element, TarsierError
from tarsier_py._references.notation import parsed
from tarsier_py.tools._expectations import SERIAL, Expectation, Shown, literal, pieces_of
from tarsier_py.tools._patterns import TOKEN, pattern_of
from tarsier_py.tools._plain_actions import value_of
from tarsier_py.tools._script import Script, call_of

Way = list[tuple[str, tuple[Any, ...], dict[str, Any]]]
"""The calls that lead from a page to a locator."""

_START = '''"""An agent's run, to repeat with pytest-playwright."""

{imports}from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Page, expect

KNOWN_FAULTS = {known}


@pytest.fixture
def faults(page: Page):
    """Lists the app's failed requests and uncaught errors, apart from those that the recording had."""
    found, unanswered = [], set()

    def note(line):
        if not any(re.fullmatch(each, line) for each in KNOWN_FAULTS):
            found.append(line)

    def on_response(response):
        unanswered.discard(response.request)
        address = urlsplit(response.url)
        if response.status >= 400 and address.hostname == urlsplit(page.url).hostname:
            note(f"{{response.request.method}} {{address.path}} {{response.status}}")

    def on_error(error):
        if "://" not in (error.stack or "") or urlsplit(page.url).netloc in error.stack:
            note(f"Uncaught {{error.name}}: {{error.message}}")

    def so_far():
        # A page may show a success before its server has answered.
        for _ in range(50):
            page.wait_for_timeout(100)
            if not unanswered:
                break
        return found

    page.context.on("request", lambda request: unanswered.add(request))
    page.context.on("requestfailed", lambda request: unanswered.discard(request))
    page.context.on("response", on_response)
    page.on("pageerror", on_error)
    return so_far


{guard}@{marker}
{decorator}def test_run(page: Page, faults):
'''
_GUARD = '''@contextlib.contextmanager
def secrets_hidden():
    """Playwright's errors repeat what was typed."""
    try:
        yield
    except Exception:
        words = traceback.format_exc()
        for name, value in os.environ.items():
            if name.startswith("TARSIER_SECRET_") and value:
                for spelling in (json.dumps(value, ensure_ascii=False)[1:-1], value):
                    words = words.replace(spelling, "(hidden)")
        raise pytest.fail.Exception(words, pytrace=False) from None


'''
_RECORDS = ("row", "listitem", "article", "group", "dialog")
_STATES = {"checked": "to_be_checked()", "disabled": "to_be_disabled()"}
_PATIENCE_MS = 10_000


def text_of(script: Script, *, accepts_dialogs: bool) -> str:
    lines = ['page.on("dialog", lambda dialog: dialog.accept())'] * accepts_dialogs
    for step, following in zip(script.steps, [*script.steps[1:], None], strict=True):
        if following and following.name == "answer_dialog":
            # Playwright must know the answer before the page asks.
            text = following.arguments.get("text")
            answer = f"accept({value_of(text) if text else ''})" if following.arguments["accept"] else "dismiss()"
            lines.append(f'page.once("dialog", lambda dialog: dialog.{answer})')
        lines += step.plain_action
        for each in step.expect:
            lines += step.plain_checks.get(each) or [
                f"# Only the other test can check {re.sub(r'<[^ <>]+>', '*', each)!r}"
            ]
        lines.append("")
    body = "\n".join(f"    {each}".rstrip() for each in [*lines, "assert faults() == []"])
    given = dict(script.browser)
    context = given.pop("device", {}) | {{"timezone": "timezone_id"}.get(key, key): each for key, each in given.items()}
    if "viewport" in context:
        context["viewport"] = dict(zip(("width", "height"), context["viewport"], strict=True))
    has_secrets = "os.environ" in body
    modules = ("contextlib", "json", "os", "re", "traceback") if has_secrets else ("re",)
    return (
        _START.format(
            imports="".join(f"import {each}\n" for each in modules),
            guard=_GUARD * has_secrets,
            decorator="@secrets_hidden()\n" * has_secrets,
            known=[_source(each) for each in script.known_faults],
            marker=call_of("pytest.mark.browser_context_args", context, 0),
        )
        + f"    expect.set_options(timeout={_PATIENCE_MS})\n{body}\n"
    )


async def locator_for(page: Page, element: Element, serials: Collection[str] = ()) -> str:
    """By role and name, within its record if it has twins. A selector is the last resort."""
    target, ways = page.locator(str(element.xpath)), list(_ways_to(element, serials))
    with contextlib.suppress(Error):
        for way in ways:
            if await (found := _followed(page, way)).count() == 1 == await found.and_(target).count():
                return _written(way)
        for way in ways:
            for at, each in enumerate((await _followed(page, way).all())[:30]):
                if await each.and_(target).count():
                    return f"{_written(way)}.nth({at})"
    return f"page.locator({str(element.xpath)!r})"


def _ways_to(element: Element, serials: Collection[str]) -> Iterator[Way]:
    def general(words: str) -> str | re.Pattern[str]:
        pattern = pattern_of(words, (), lambda token: "*" * (token[0] in serials and len(token[0]) > 2))
        return words if pattern == literal(words) else re.compile(rf"^\s*{_source(pattern)}\s*$")

    name, role, record = element.name or element.text, element.role, ""
    ways: list[Way] = []
    for each in dict.fromkeys([general(name), name]) if name else ():
        exact = {"exact": True} if isinstance(each, str) else {}
        ways += [[("get_by_role", (role,), {"name": each, **exact})]] * (role != "generic")
        ways += [[(way, (each,), exact)] for way in ("get_by_label", "get_by_placeholder", "get_by_text")]
    # A style may draw the name in capitals.
    ways += [[("get_by_role", (role,), {"name": name})]] * (name.isupper() and role != "generic")
    with contextlib.suppress(TarsierError):
        record = parsed(element.reference).needs.get("in", "").partition("\n")[0]
    bare: Way = [("get_by_role", (role,), {})]
    words: Way = [("get_by_text", (record,), {"exact": True})]
    for way in [*ways, bare] if record else ():
        yield from ([("get_by_role", (kind,), {}), ("filter", (), {"has": words}), *way] for kind in _RECORDS)
    yield from ways
    for way in [*ways, bare] if record else ():
        yield from ([*words, ("locator", ("/".join([".."] * up),), {}), *way] for up in (1, 2, 3))
    yield bare


async def checks_for(page: Page, shown: Shown, line: Expectation) -> list[str]:
    """Empty if Playwright does not see the words as a person does."""
    if line.sign == "at":
        path = _source(line.pattern.partition("?")[0], "[^/]+").replace("\\#", r"(?:\?.*)?#")
        address = re.compile(rf"//[^/]+{path}(?:[?#].*)?$")
        return [f"expect(page).to_have_url({address!r})"] * bool(address.search(page.url))
    rows, checks = shown.matching(line), []
    with contextlib.suppress(Error):
        if line.sign != "-" and rows and rows[0].cells != rows[0].words:
            for element in (shown.snapshot.elements[tag] for tag in sorted(rows[0].tags)):
                checks += [f"expect({await locator_for(page, element)}).{each}" for each in _states_of(element, line)]
            # Its words are checked too.
            line = line._replace(pattern=re.sub(r'\([a-z, ]+\) ?| ?"[^"]*"', "", line.pattern).strip(" |"))
        for way in _ways_to_words(line) if line.sign != ">" and line.pattern else ():
            count = await _followed(page, way).filter(visible=True).count()
            if count == (line.times or 0) if line.sign == "-" else count >= (line.times or 1):
                return [
                    *checks,
                    _check(_written(way), (line.times or 0) if line.sign == "-" else None, line.times or 1),
                ]
    return checks


def _states_of(element: Element, line: Expectation) -> Iterator[str]:
    if not set(SERIAL.findall(line.pattern)).isdisjoint(TOKEN.findall(element.name)):
        return
    yield from (check for state, check in _STATES.items() if state in element.state)
    if element.role in ("checkbox", "switch") and "checked" not in element.state:
        yield "not_to_be_checked()"
    if element.value and f'"{element.value}"' in line.pattern:
        if element._local_name in ("input", "textarea"):
            yield f"to_have_value({element.value!r})"
        elif element._local_name == "select":
            yield f"to_match_aria_snapshot({f'- option {_yaml(element.value)} [selected]'!r})"


def _yaml(text: str) -> str:
    return '"{}"'.format(text.replace("\\", "\\\\").replace('"', '\\"'))


def _ways_to_words(line: Expectation) -> Iterator[Way]:
    cells = [
        each for each in re.split(r"(?<!\\) \| ", line.pattern) if re.search(r"\w", re.sub(r"<\S+>|^\(.*\)$", "", each))
    ]
    named = [*cells, *[line.other] * (line.relation == "in")]
    filters: Way = [("filter", (), {"has": _text(each)}) for each in named]
    # What has gone cannot be tried, so its check names no role that it may never have had.
    if line.sign == "-" and line.relation != "in":
        yield (
            _text(line.pattern)
            if len(cells) < 2
            else [*_text(cells[0]), ("locator", ("xpath=ancestor::*[position() < 4]",), {}), *filters[1:]]
        )
        yield _text(line.pattern)
    elif line.sign != "-":
        if len(named) > 1:
            yield from ([("get_by_role", (kind,), {}), *filters] for kind in _RECORDS)
        if line.relation != "in":
            yield _text(line.pattern)
        yield from (
            [*_text(named[-1]), ("locator", ("/".join([".."] * up),), {}), *filters[:-1]]
            for up in (1, 2, 3)
            if named[1:]
        )


def _text(pattern: str) -> Way:
    pieces = list(pieces_of(pattern))
    if all(kind in ("letter", "space") for kind, _ in pieces):
        return [("get_by_text", ("".join(text for _, text in pieces),), {"exact": True})]
    return [("get_by_text", (re.compile(rf"^\s*{_source(pattern)}\s*$"),), {})]


def _source(pattern: str, anything: str = ".+") -> str:
    sources = {"any": anything, "serial": anything if anything != ".+" else r"\S+", "joint": r"\s*", "space": r"\s+"}
    source = "".join(sources.get(kind) or re.escape(text) for kind, text in pieces_of(pattern))
    # A tag leaves a space after an opening quote.
    return re.sub(r"""(?<=["“„«‘'])\\s\+""", r"\\s*", source)


def _check(locator: str, exactly: int | None, least: int = 1) -> str:
    visible = f"{locator}.filter(visible=True)"
    if exactly is not None:
        return f"expect({visible}).to_have_count({exactly})"
    return f"expect({visible}.{'first' if least == 1 else f'nth({least - 1})'}).to_be_visible()"


def _followed(page: Page, way: Way) -> Locator:
    found: Any = page
    for name, positional, keywords in way:
        found = getattr(found, name)(
            *positional, **{k: _followed(page, v) if k == "has" else v for k, v in keywords.items()}
        )
    return found  # type: ignore[no-any-return]


def _written(way: Way) -> str:
    def argument(value: object) -> str:
        if isinstance(value, re.Pattern):
            return f"re.compile({value.pattern!r})"
        return _written(value) if isinstance(value, list) else repr(value)

    calls = (
        name + "({})".format(", ".join([*map(argument, given), *(f"{k}={argument(v)}" for k, v in keywords.items())]))
        for name, given, keywords in way
    )
    return ".".join(["page", *calls])
