from pathlib import Path

import pytest

from tests.support.server import Server

pytest_plugins = ["tests.support.browsers", "tests.support.drivers", "tests.support.tools"]


@pytest.fixture(scope="session")
def server():
    running = Server(Path(__file__).parent / "pages")
    yield running
    running.close()
