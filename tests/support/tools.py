"""A fixture for calling the agent tools."""

import pytest

from tarsier_py.tools import Toolset
from tests.support.blocking import native


@pytest.fixture
def tools(agent_page, server, loop):
    """Opens some HTML, reads it, and gives a function that calls a tool and returns its text."""

    def start(body, **options):
        agent_page.goto(server.add(f"<!doctype html>{body}"))
        toolset = Toolset(native(agent_page), **options)

        def call(name, **arguments):
            call.reply = loop.run(toolset.call(name, arguments))
            return call.reply.text

        call.toolset = toolset
        call("read_page")
        return call

    return start


@pytest.fixture
def agent_page(chromium):
    """A page of a context that can open more."""
    context = chromium.new_context(viewport={"width": 1280, "height": 720})
    yield context.new_page()
    context.close()
