"""`tarsier ground`: record examples, export rewards, train and evaluate."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tarsier_py._cli import console
from tarsier_py._cli.options import output_option, page_options, scope_options
from tarsier_py._cli.parsers import parser_named
from tarsier_py._cli.reading import opened_page, tarsier_for

if TYPE_CHECKING:
    from tarsier_py.grounding import Example, ModelGrounder

_Command = TypeVar("_Command", bound=Callable[..., Any])
# Spelt out, so that no other command has to import grounding. A test keeps them equal to its own.
_ACTIONS = "click", "type", "select", "hover"
_FORMATS = "tarsier", "mind2web", "screenspot-v2", "screenspot-pro", "visualwebbench", "refexp"
_CONVENTIONS = "pixels", "resized", "thousandths", "thousandths-yx"
_COUNT = click.IntRange(1)


@click.group()
def ground() -> None:
    """Measure and train grounding on labelled instructions."""


def _data_options(command: _Command) -> _Command:
    for decorator in (
        click.option("--box-format", type=click.Choice(["xywh", "xyxy", "fractions"]), help="For screenspot-v2."),
        click.option("--images", metavar="FOLDER", help="Where the pictures are, if not beside DATA."),
        click.option("--format", type=click.Choice(_FORMATS), default="tarsier", show_default=True),
        click.argument("data"),
    ):
        command = decorator(command)
    return command


def _examples(options: dict[str, Any]) -> "list[Example]":
    from tarsier_py.grounding import load_examples

    dataset = load_examples(options["data"], **{key: options[key] for key in ("format", "images", "box_format")})
    console.warn(dataset.warnings)
    return dataset.examples


@contextlib.contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    try:
        with console.reporting():
            yield
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}. Choose another with -o.") from error


def _progress(done: int, total: int, note: str = "") -> None:
    """Each step on a terminal, and each twentieth of the run in a log."""
    if sys.stderr.isatty():
        click.echo(f"\r{done}/{total} {note}", err=True, nl=done == total)
    elif done == total or done % max(1, total // 20) == 0:
        click.echo(f"{done}/{total} {note}".strip(), err=True)


@ground.command()
@click.option("--action", type=click.Choice(_ACTIONS), default="click", show_default=True)
@click.option("--group", help="Its site or screen, for cross-validation. The default is the host.")
@output_option("examples.jsonl")
@scope_options
@page_options
@click.argument("instruction")
@click.argument("tag")
def record(*, instruction: str, tag: str, action: str, group: str | None, output: Path, **options: Any) -> None:
    """Add an example: on this page, INSTRUCTION means TAG, as `tarsier text` numbers it with the same options."""

    async def add() -> None:
        tarsier = tarsier_for(options)
        async with opened_page(options) as (page, scope):
            element = await tarsier.record(page, instruction, tag, output, action=action, group=group, scope=scope)
        click.echo(f"Added {element.tag} {element.name} to {output}", err=True)

    console.run(add())


@ground.command()
@_data_options
@click.option("-o", "--output", "folder", metavar="FOLDER", type=Path, default="pools", show_default=True)
@click.option("-k", "depth", type=_COUNT, default=10, show_default=True, help="Candidates in each pool.")
@click.option("--grounder", default="auto", show_default=True, metavar="auto|words|FOLDER", help="Its sentence model.")
@click.option("--boxes-only", is_flag=True, help="Withhold all but the candidates' boxes.")
@click.option("--vision", metavar="builtin|omniparser|URL", help="Find or read the candidates in the pictures.")
@click.option("--model", metavar="NAME", help="A vision-language model, whose answer heads each pool.")
@click.option("--base-url", metavar="URL", help="The OpenAI-compatible endpoint of --model, which else runs here.")
@click.option("--adapter", metavar="FOLDER", help="What `tarsier ground finetune` wrote for --model.")
@click.option("--ask", type=click.Choice(["candidates", "point", "both"]), default="candidates", show_default=True)
@click.option("--coordinates", type=click.Choice(_CONVENTIONS), help="How --model writes a point.")
def export(*, folder: Path, **options: Any) -> None:
    """Write reward-labelled pools and preference pairs. Run it again to go on after an interruption."""
    from tarsier_py.grounding import Grounder
    from tarsier_py.grounding._learning.pools import Export, pool_record
    from tarsier_py.grounding._learning.proposals import Proposer

    with _working_in(folder):
        examples, grounder = _examples(options), Grounder(options["grounder"])
        parser = parser_named(options["vision"]) if options["vision"] else None
        proposer = Proposer(grounder, options["depth"], parser, _model(options, grounder), options["boxes_only"])
        settings = options | {"data": Path(options["data"]).name, "degraded": bool(grounder.warnings)}
        pools = Export(folder, dict(sorted(settings.items())), examples)
        for done, example in enumerate(examples, 1):
            if example.id not in pools.done:
                pools.add(pool_record(example, proposer.proposals(example)))
                _progress(done, len(examples))
        click.echo(f"{folder} holds {len(examples)} pools and {pools.write_pairs()} pairs.", err=True)


def _model(options: dict[str, Any], grounder: Any) -> "ModelGrounder | None":
    from tarsier_py.grounding import ModelGrounder, OpenAIModel, TransformersModel
    from tarsier_py.grounding._models.coordinates import CONVENTIONS

    name, url, adapter, ask = (options[key] for key in ("model", "base_url", "adapter", "ask"))
    if not name and (url or adapter or options["coordinates"] or ask != "candidates"):
        raise click.UsageError("--base-url, --adapter, --ask and --coordinates are for a model. Name it with --model.")
    if url and adapter:
        raise click.UsageError("--adapter is for a model that runs here. Leave out --base-url.")
    if ask != "candidates" and not options["coordinates"]:
        raise click.UsageError(f"--ask {ask} must know how the model writes a point. Say so with --coordinates.")
    if not name:
        return None
    model = OpenAIModel(name, base_url=url) if url else TransformersModel(name, adapter=adapter)
    return ModelGrounder(model, ask, coordinates=CONVENTIONS.get(options["coordinates"]), grounder=grounder)


@ground.command()
@click.argument("pools", type=Path)
@output_option("reranker.json")
def train(pools: Path, output: Path) -> None:
    """Fit a reranker to the folder that `export` wrote."""
    from tarsier_py.grounding._learning.pools import read_pools
    from tarsier_py.grounding._learning.reranker import fit

    with console.reporting():
        fit([pool.shortlist for pool in read_pools(pools)], _progress).save(output)
    click.echo(f"Wrote {output}", err=True)


@ground.command("eval")
@click.argument("pools", type=Path)
@click.option("--reranker", metavar="FILE", help="Score this one, which must not have learnt from these pools.")
@click.option("--folds", type=click.IntRange(2), help="Or train and score by cross-validation over sites or screens.")
@click.option("--json", "json_file", metavar="FILE", type=Path, help="Write the report as JSON too.")
@click.option("--plot", metavar="FILE", type=Path, help="Write a plot as a PNG too.")
def evaluate(pools: Path, reranker: str | None, folds: int | None, json_file: Path | None, plot: Path | None) -> None:
    """Report first choice, reranked and oracle on the folder that `export` wrote."""
    from tarsier_py.grounding import Reranker
    from tarsier_py.grounding._learning import evaluation
    from tarsier_py.grounding._learning.pools import read_pools

    if reranker and folds:
        raise click.UsageError("Give --reranker or --folds, not both.")
    with console.reporting():
        read = read_pools(pools)
        if folds and len({pool.group or pool.id for pool in read}) < folds:
            console.warn([f"There are fewer than {folds} groups, so the folds are made of single examples."])
            read = [pool._replace(group="") for pool in read]
        rerankers = [Reranker.load(reranker)] * len(read) if reranker else None
        report = evaluation.evaluate(read, evaluation.cross_validated(read, folds, _progress) if folds else rerankers)
        console.write(evaluation.table_of(report))
        if json_file:
            console.save(json_file, json.dumps(report, indent=1).encode())
        if plot:
            console.save(plot, evaluation.plot_of(report))


@ground.command()
@_data_options
@click.option("-o", "--output", "folder", metavar="FOLDER", type=Path, default="adapter", show_default=True)
@click.option(
    "--model",
    metavar="NAME",
    default="Qwen/Qwen2.5-VL-3B-Instruct",
    show_default=True,
    help="The default is licensed for non-commercial use only.",
)
@click.option("--steps", type=_COUNT, default=500, show_default=True)
@click.option("--batch", type=_COUNT, default=4, show_default=True)
@click.option("--learning-rate", type=float, default=2e-4, show_default=True)
@click.option("--rank", type=_COUNT, default=16, show_default=True)
def finetune(*, folder: Path, **options: Any) -> None:
    """Teach a vision-language model to choose among candidates, with LoRA. Run it again to go on."""
    from tarsier_py import grounding

    def report(step: int, loss: float) -> None:
        _progress(step, options["steps"], f"loss {loss:.3f}")

    with _working_in(folder):
        settings = {key: options[key] for key in ("model", "steps", "batch", "learning_rate", "rank")}
        grounding.finetune(_examples(options), folder, on_step=report, **settings)
    click.echo(f"Wrote {folder}", err=True)
