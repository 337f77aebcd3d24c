"""The options, fixtures and hooks."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterable
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pytest_tarsier._golden import Golden
    from tarsier_py import SyncTarsier, Tarsier, VisualFault

_UPDATE = "--update-golden"


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None, Any, None]:
    """Pytest refuses to start if an option is added twice. So ours comes last, and only if it is wanted and missing."""
    yield
    if {_UPDATE, "--help", "-h"}.intersection(args) and _UPDATE in parser.parse_known_and_unknown_args([_UPDATE, "."])[
        1
    ]:
        parser.getgroup("tarsier").addoption(
            _UPDATE, action="store_true", help="write the golden files of assert_golden that are missing or differ"
        )


@pytest.fixture
def tarsier_options() -> dict[str, Any]:
    """The keyword arguments of the `tarsier` fixture. Override it to change them."""
    return {}


@pytest.fixture
def tarsier(pytestconfig: pytest.Config, tarsier_options: dict[str, Any]) -> SyncTarsier | Tarsier:
    """A new SyncTarsier, or under pytest-playwright-asyncio a new Tarsier, so that tag numbers repeat."""
    from tarsier_py import SyncTarsier, Tarsier

    modules = (getattr(plugin, "__name__", "") for plugin in pytestconfig.pluginmanager.get_plugins())
    is_async = any(module.startswith("pytest_playwright_asyncio") for module in modules)
    return (Tarsier if is_async else SyncTarsier)(**tarsier_options)


@pytest.fixture
def assert_golden(request: pytest.FixtureRequest) -> Golden:
    """assert_golden(snapshot_or_text, name=None, *, mask=()) compares text with this test's golden file."""
    from pytest_tarsier._golden import Golden

    return Golden(request.node, update=request.config.getoption(_UPDATE, default=False) is True)


@pytest.fixture
def assert_no_faults() -> Callable[..., None]:
    """assert_no_faults(tarsier.visual_faults(page), allow=()) lets pass the kinds and the selectors in `allow`."""

    def check(faults: Iterable[VisualFault], allow: Collection[str] = ()) -> None:
        __tracebackhide__ = True
        allowed = {allow} if isinstance(allow, str) else set(allow)
        if left := [f"{each.kind}: {each}" for each in faults if allowed.isdisjoint((each.kind, each.selector))]:
            raise AssertionError("\n".join(["The page has visual faults:", *left]))

    return check


# The older style of wrapper, since the plugin must load under whatever pytest a project has.
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.when != "call" or not report.failed:
        return
    fixtures = getattr(item, "funcargs", {})
    if "page" in fixtures and ("tarsier" in fixtures or "assert_golden" in fixtures):
        from pytest_tarsier._evidence import save_evidence

        report.sections.append(("tarsier", save_evidence(item, fixtures)))
