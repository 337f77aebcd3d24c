import signal
from pathlib import Path

import pytest

from tests.support.server import Server

# A shell starts a background job with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.support.browsers", "tests.support.drivers", "tests.support.tools"]


@pytest.fixture(scope="session")
def server():
    running = Server(Path(__file__).parent / "pages")
    yield running
    running.close()
