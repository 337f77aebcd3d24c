"""How every command runs and reports: results on stdout, everything else on stderr."""

import asyncio
import os
import sys
import warnings as python_warnings
from collections.abc import Coroutine, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from playwright.async_api import Error as PlaywrightError

from tarsier_py._base.errors import TarsierError
from tarsier_py._open.failures import first_line

_Result = TypeVar("_Result")


def run(work: Coroutine[Any, Any, _Result]) -> _Result:
    """Run a command's work, and turn the failures that a user can cause into one line and exit status 1."""
    with reporting():
        return asyncio.run(work)


@contextmanager
def reporting() -> Iterator[None]:
    try:
        with python_warnings.catch_warnings():
            python_warnings.showwarning = lambda message, *_, **__: warn([str(message)])
            yield
    except TarsierError as error:
        raise click.ClickException(_one_line(str(error))) from error
    except PlaywrightError as error:
        cure = "Try again, or set TARSIER_BROWSER to another Chromium."
        raise click.ClickException(f"The browser failed ({first_line(error)}). {cure}") from error


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {_one_line(warning)}", err=True)


def write(text: str) -> None:
    """Write a result as UTF-8, whatever the locale: a page can hold any character."""
    try:
        sys.stdout.buffer.write(text.removesuffix("\n").encode("utf-8", "replace") + b"\n")
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python flushes once more at exit: https://docs.python.org/3/library/signal.html#note-on-sigpipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # `head` has all that it wanted
            raise click.ClickException(f"Cannot write the output: {error.strerror}. Send it elsewhere.") from error


def save(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}. Choose another place with -o.") from error
    click.echo(f"Wrote {path}", err=True)


def _one_line(message: str) -> str:
    return " ".join(message.splitlines())
