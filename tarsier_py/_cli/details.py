"""The options of `tarsier records` that go on to the page behind each record."""

import datetime
import json
import runpy
import sys
from collections.abc import Callable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

import click
from playwright.async_api import Page

from tarsier_py import DetailRow, Records, Tarsier, Template
from tarsier_py._base.spreadsheets import csv_of
from tarsier_py._cli import console
from tarsier_py._extract.detail_rows import cells_of, header_of

_Command = TypeVar("_Command", bound=Callable[..., Any])
_TYPES = {
    "text": str,
    "decimal": Decimal,
    "int": int,
    "bool": bool,
    "date": datetime.date,
    "datetime": datetime.datetime,
    "list": list[str],
}
NEED_FOLLOW = ("template", "out", "tabs", "delay_s")


def _model(_context: click.Context, _option: click.Parameter, typed: str | None) -> Any:
    if typed is None:
        return None
    from pydantic import BaseModel, Field, create_model

    path, _, name = typed.rpartition(":")
    if path.endswith(".py"):
        try:
            model = runpy.run_path(path).get(name)
        except Exception as error:
            raise click.BadParameter(f"{path} cannot be run: {error!r}") from error
        if not (isinstance(model, type) and issubclass(model, BaseModel)):
            raise click.BadParameter(f"{path} has no pydantic model named {name!r}.")
        return model
    fields: dict[str, Any] = {}
    for each in filter(str.strip, typed.split(",")):
        words, _, kind = map(str.strip, each.partition(":"))
        if (kind := kind.lower() or "text") not in _TYPES:
            raise click.BadParameter(f"{kind!r} is no type. Use {', '.join(_TYPES)}, or name a model as FILE.py:NAME.")
        if not words[:1].isalnum() or hasattr(BaseModel, words) or words in fields:
            raise click.BadParameter(f"{words!r} cannot name a field here. Use other words.")
        fields[words] = (_TYPES[kind] | None, Field(None))
    if not fields:
        raise click.BadParameter('Name the fields, such as "name, price:decimal".')
    return create_model("Details", **fields)


def _template(_context: click.Context, _option: click.Parameter, path: Path | None) -> Template | None:
    with console.reporting():
        return Template.from_json(path.read_bytes()) if path else None


def detail_options(command: _Command) -> _Command:
    options = [
        click.option(
            "--follow",
            metavar="FIELDS",
            callback=_model,
            help='Open each record\'s link and extract these, such as "name, price:decimal", or FILE.py:MODEL.',
        ),
        click.option(
            "--template",
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            callback=_template,
            help="A stored template for those pages.",
        ),
        click.option("--out", "-o", metavar="FILE", help="A .csv or .jsonl file for their rows. A second run resumes."),
        click.option("--tabs", type=click.IntRange(1), default=4, show_default=True, help="Pages open at once."),
        click.option(
            "--delay",
            "delay_s",
            type=click.FloatRange(0),
            default=1.0,
            show_default=True,
            help="Seconds between two pages of one host.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


async def print_details(tarsier: Tarsier, page: Page, records: Records, form: str, options: Mapping[str, Any]) -> int:
    """Gives the number of pages that failed."""
    model, out = options["follow"], options["out"]
    if form == "csv" and not out:
        console.write(csv_of([header_of(model)]))

    def on_row(row: DetailRow[Any]) -> None:
        console.warn([f"{row.link}: {row.error}"] if row.error else [])
        if not out:
            line = csv_of([cells_of(row, model)]) if form == "csv" else json.dumps(row.to_dict(), ensure_ascii=False)
            console.write(line)

    with click.progressbar(length=len(records), label="Detail pages", show_pos=True, file=sys.stderr) as bar:
        rows = await tarsier.follow(
            page,
            records,
            model,
            on_row=on_row,
            progress=lambda done, _: bar.update(done - bar.pos),
            **{name: options[name] for name in NEED_FOLLOW},
        )
    failed = sum(row.error is not None for row in rows)
    click.echo(f"{len(rows) - failed} read, {failed} failed, {len(records) - len(rows)} there already.", err=True)
    return failed
