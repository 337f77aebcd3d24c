"""`tarsier records`: print a page's list as data."""

import asyncio
import json
import signal
from typing import Any

import click
from click.core import ParameterSource

from tarsier_py import Record, Records
from tarsier_py._base.spreadsheets import csv_of
from tarsier_py._cli import console
from tarsier_py._cli.details import NEED_FOLLOW, detail_options, print_details
from tarsier_py._cli.options import page_options
from tarsier_py._cli.reading import opened_page, tarsier_for

_WIDEST_CELL = 48


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "json", "jsonl"]),
    default="table",
    show_default=True,
    help="How to print them.",
)
@click.option("--csv", "form_flag", flag_value="csv", help="The same as --format csv.")
@click.option("--json", "form_flag", flag_value="json", help="The same as --format json.")
@click.option("--jsonl", "form_flag", flag_value="jsonl", help="The same as --format jsonl.")
@click.option("--like", metavar="WORDS", help="Some words of one record, if you want another list than the main one.")
@click.option(
    "--pages",
    metavar="N",
    type=click.IntRange(1),
    help="Go on by scrolling, more buttons and next links, for up to N pages.",
)
@click.option("--limit", metavar="N", type=click.IntRange(1), help="Go on in the same way, up to N records.")
@detail_options
@page_options
def records(
    *, form: str, form_flag: str | None, like: str | None, pages: int | None, limit: int | None, **options: Any
) -> None:
    """Print the cards, rows or items of a page, one record each."""
    form, source = form_flag or form, click.get_current_context().get_parameter_source
    if not options["follow"] and any(source(name) is ParameterSource.COMMANDLINE for name in NEED_FOLLOW):
        raise click.UsageError("--template, --out, --tabs and --delay are for detail pages. Add --follow FIELDS.")
    if options["follow"] and form == "json":
        raise click.UsageError("--follow prints each row as it comes. Use --jsonl or --csv.")

    def report(count: int, page: int) -> None:
        click.echo(f"Page {page}: {count} records", err=True)

    async def read() -> None:
        tarsier = tarsier_for(options)
        _cancel_on_sigterm()
        async with opened_page(options) as (page, _):
            try:
                if pages or limit:
                    found = await tarsier.collect(page, like, limit, pages=pages, progress=report)
                else:
                    found = (await tarsier.snapshot(page)).records(like)
            except asyncio.CancelledError as interruption:
                if options["follow"]:
                    raise
                found = vars(interruption).get("records") or Records([], ["It was interrupted."])
            if options["follow"] and found:
                console.warn(found.warnings)
                failed = await print_details(tarsier, page, found, form, options)
                raise click.exceptions.Exit(bool(failed or found.stopped in ("error", "unsure")))
            # Before the browser closes, which a second signal may cut short.
            _print(found, form)

    try:
        console.run(read())
    except asyncio.CancelledError:
        raise click.Abort from None


def _cancel_on_sigterm() -> None:
    """As asyncio does on Ctrl-C."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    if task:
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))


def _print(found: Records, form: str) -> None:
    if not found:
        console.warn(found.warnings[:-1])
        raise click.ClickException(
            found.warnings[-1].replace("`like`", "--like") if found.warnings else "The list is empty."
        )
    console.write({"table": _table, "csv": _csv, "json": _json, "jsonl": _json_lines}[form](found))
    console.warn(found.warnings)
    if found.stopped in ("error", "unsure"):
        raise click.exceptions.Exit(1)


def _table(found: Records) -> str:
    count = len(found[0].fields)
    rows = [[_printable(cell, is_whole=at >= count) for at, cell in enumerate(row)] for row in found.to_rows()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _printable(cell: str, *, is_whole: bool) -> str:
    text = " ".join(cell.split())
    return text if is_whole or len(text) <= _WIDEST_CELL else f"{text[: _WIDEST_CELL - 1]}…"


def _csv(found: Records) -> str:
    return csv_of(found.to_rows())


def _plain(record: Record) -> dict[str, object]:
    return {"fields": record.fields, "text": record.text, "links": record.links, "images": record.images}


def _json(found: Records) -> str:
    return json.dumps([_plain(record) for record in found], ensure_ascii=False, indent=1)


def _json_lines(found: Records) -> str:
    return "\n".join(json.dumps(_plain(record), ensure_ascii=False) for record in found)
