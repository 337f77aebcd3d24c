"""The built page code."""

import functools
from importlib import resources


@functools.cache
def installer(name: str) -> str:
    """One of the built scripts, as a function. That of "acting" takes the exports of "reading", and adds to them."""
    return resources.files("tarsier_py").joinpath("_bundle", f"{name}.js").read_text("utf-8").rstrip()


@functools.cache
def bundle(name: str) -> str:
    """An expression that gives the exports of one of the built scripts."""
    return f"{installer(name)}()"


@functools.cache
def bridge(function: str) -> str:
    """An expression that gives one function of tagger_js/src/entry/bridge.ts."""
    return f"{bundle('bridge')}.{function}"
