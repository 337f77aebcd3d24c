"""Arguments and options that several commands share."""

import dataclasses
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py.ocr._names import ENGINE_NAMES

_Command = TypeVar("_Command", bound=Callable[..., Any])

# Larger windows exhaust the renderer's memory, and longer waits overflow the timers of Playwright's driver.
_MAX_SIDE_PX = 16_384
_MAX_TIMEOUT_S = 86_400

version_option = click.version_option(package_name="tarsier-py", message="tarsier %(version)s")


class _AbsolutePath(click.Path):
    """An MCP client's configuration passes "~" on as it is."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(os.path.expanduser(value), param, ctx)  # noqa: PTH111 (Path raises for an unknown user)


def page_options(command: _Command) -> _Command:
    """What to open and how: adds `target`, and what `window_options` does."""
    return click.argument("target", envvar="TARSIER_DEFAULT_TARGET")(window_options(command))


def window_options(command: _Command) -> _Command:
    """Adds `timeout_s`, and what `browser_options_in` takes."""
    path = _AbsolutePath(resolve_path=True, path_type=Path)
    return decorated(
        command,
        click.option(
            "--viewport",
            metavar="WxH",
            callback=_parse_viewport,
            help="The window's size in CSS pixels: 1280x720, unless a device or an attached browser has its own.",
        ),
        click.option(
            "--timeout",
            "timeout_s",
            metavar="SECONDS",
            default=30.0,
            show_default=True,
            callback=_check_timeout,
            help="The limit for loading the page, and again for reading it.",
        ),
        click.option("--cdp", metavar="URL", help="Open a tab in the running browser with this debugging address."),
        click.option("--attach", is_flag=True, help="Open a tab in your everyday Chrome, which asks you first."),
        click.option("--profile", metavar="FOLDER", type=path, help="Keep cookies and sign-ins in this profile."),
        click.option(
            "--storage-state", metavar="FILE", type=path, help="Start with the sign-in that Playwright saved."
        ),
        click.option("--headed", is_flag=True, help="Show the browser's window."),
        click.option("--proxy-server", metavar="URL", help="Such as http://host:3128 or socks5://host:8080."),
        click.option("--proxy-bypass", metavar="HOSTS", help="Hosts that skip the proxy, with commas between."),
        click.option("--locale", metavar="CODE", help="Such as de-CH."),
        click.option("--timezone", metavar="NAME", help="Such as Europe/Oslo."),
        click.option("--device", metavar="NAME", help='One of Playwright\'s, such as "iPhone 15".'),
        click.option("--user-agent", metavar="TEXT", help="What the browser calls itself."),
        click.option("--ignore-https-errors", is_flag=True, help="Accept any certificate."),
    )


def browser_options_in(options: Mapping[str, Any]) -> BrowserOptions:
    return BrowserOptions(
        **{each.name: options[each.name] for each in dataclasses.fields(BrowserOptions) if each.name in options}
    )


def reading_options(command: _Command) -> _Command:
    """What to read and tag: adds `tag_text_elements`, `tagless`, `scope` and `selector`."""
    return decorated(
        command,
        click.option("--tag-text-elements", is_flag=True, help="Number plain text as well as controls."),
        click.option("--tagless", is_flag=True, help="Leave the tags out."),
        scope_options,
    )


def scope_options(command: _Command) -> _Command:
    """Adds `scope` and `selector`."""
    return decorated(
        command,
        click.option(
            "--scope",
            type=click.Choice(["page", "viewport"]),
            default="page",
            show_default=True,
            help="Read the whole page, or what the window shows.",
        ),
        click.option("--selector", metavar="CSS_OR_XPATH", help="Read only this element."),
    )


def ocr_options(command: _Command) -> _Command:
    """How to read pixels: adds `ocr`, `credentials`, `vision` and `text_source`."""
    return decorated(
        command,
        click.option(
            "--ocr", type=click.Choice(list(ENGINE_NAMES)), help="The engine that reads canvases and pictures."
        ),
        click.option(
            "--credentials",
            metavar="FILE",
            type=_AbsolutePath(resolve_path=True),
            help="A cloud engine's credentials, if not in the environment.",
        ),
        click.option("--vision", metavar="builtin|omniparser|URL", help="Tag the controls that canvases draw."),
        click.option(
            "--text-source",
            type=click.Choice(["auto", "dom", "ocr"]),
            default="auto",
            show_default=True,
            help="ocr reads the whole screenshot.",
        ),
    )


def output_option(default: str) -> Callable[[_Command], _Command]:
    path = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=path, default=default, show_default=True, help="The file to write.")


def decorated(command: _Command, *decorators: Callable[[_Command], _Command]) -> _Command:
    for decorator in reversed(decorators):  # so that --help lists them as written
        command = decorator(command)
    return command


def _parse_viewport(_context: click.Context, _option: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    size = re.fullmatch(r"\s*(\d{1,5})\s*[xX×,]\s*(\d{1,5})\s*", value)
    if size is None or not all(1 <= int(side) <= _MAX_SIDE_PX for side in size.groups()):
        raise click.BadParameter(f"give a width and a height from 1 to {_MAX_SIDE_PX}, such as 1280x720.")
    return int(size[1]), int(size[2])


def _check_timeout(_context: click.Context, _option: click.Parameter, value: float) -> float:
    if not 0 < value <= _MAX_TIMEOUT_S:  # unlike click.FloatRange, this refuses NaN
        raise click.BadParameter(f"give a number of seconds above 0 and up to {_MAX_TIMEOUT_S}.")
    return value
