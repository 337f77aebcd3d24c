"""From what a person types on a command line to an open page. Programs that bring their own page need none of this."""

from tarsier_py._browser.launch import find_browser, launch_browser
from tarsier_py._browser.opening import DEFAULT_VIEWPORT, OpenedPage, load_target, open_target
from tarsier_py._browser.targets import Target, resolve_target

__all__ = [
    "DEFAULT_VIEWPORT",
    "OpenedPage",
    "Target",
    "find_browser",
    "launch_browser",
    "load_target",
    "open_target",
    "resolve_target",
]
