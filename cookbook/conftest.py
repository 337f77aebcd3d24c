from collections.abc import Iterator
from typing import Any

import pytest

from demo_shop import DemoShop
from tarsier_py import find_browser


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args: dict[str, Any]) -> dict[str, Any]:
    """Uses a Chromium that is installed already, where there is one."""
    return {**browser_type_launch_args, "executable_path": find_browser()}


@pytest.fixture(scope="session")
def base_url() -> Iterator[str]:
    with DemoShop() as shop:
        yield shop.url
