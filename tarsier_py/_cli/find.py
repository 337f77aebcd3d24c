"""`tarsier find`: the elements of a page that an instruction may mean."""

import json
import warnings
from typing import Any

import click

from tarsier_py._cli import console
from tarsier_py._cli.options import ocr_options, page_options, scope_options
from tarsier_py._cli.reading import opened_page, tarsier_for
from tarsier_py._layout.notation import summary_of


@click.command()
@click.option("--limit", type=click.IntRange(1), default=5, show_default=True, help="How many matches to print.")
@click.option("--reranker", metavar="FILE", help="What `tarsier ground train` wrote.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with each match's selector and box.")
@scope_options
@ocr_options
@page_options
@click.argument("instruction")
def find(*, instruction: str, limit: int, as_json: bool, **options: Any) -> None:
    """Print the elements of a page that an instruction may mean, best first: score, action and element."""

    async def search() -> str:
        tarsier = tarsier_for(options)
        async with opened_page(options) as (page, scope):
            with warnings.catch_warnings(action="ignore"):  # the matches carry them too
                matches = await tarsier.find(page, instruction, limit, scope=scope)
        console.warn([*matches.warnings, *([] if matches else ["The page has no controls, and no text that fits."])])
        if not as_json:
            return "\n".join(f"{each.score:.2f}  {each.action:6}  {summary_of(each.element)}" for each in matches)
        fields = "id", "role", "name", "text", "box", "xpath"
        rows = [
            {"score": each.score, "action": each.action} | {key: getattr(each.element, key) for key in fields}
            for each in matches
        ]
        return json.dumps(rows, ensure_ascii=False, indent=1)

    console.write(console.run(search()))
