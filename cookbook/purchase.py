"""What the agent recipes share: the task, the shop, and a scripted stand-in for a model."""

import argparse
import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from demo_shop import DemoShop


class Call(NamedTuple):
    tool: str
    arguments: dict[str, Any]


# A tool, the label of its control, and its other arguments. No step knows a tag's number.
STEPS: list[tuple[str, str, dict[str, Any]]] = [
    ("type_text", "Search products", {"text": "lamp", "submit": True}),
    ("click", "Desk lamp", {}),
    ("select_option", "Colour", {"option": "Green"}),
    ("type_text", "Quantity", {"text": "2"}),
    ("click", "Buy now", {}),
    ("type_text", "Full name", {"text": "Ada Lovelace"}),
    ("type_text", "Address", {"text": "12 Mill Lane, Leeds"}),
    ("click", "Gift wrap", {}),
    ("click", "Place order", {}),
    ("answer_dialog", "", {"accept": True}),
]


def task(url: str) -> str:
    return (
        f"Go to {url} and search for a lamp. Order two green desk lamps, gift wrapped, for Ada Lovelace at "
        "12 Mill Lane, Leeds. Then tell me the order's number."
    )


def scripted_reply(prompt: str, results: Sequence[str]) -> Call | str:
    """The next call, or the final answer. Like a model, it has only the prompt and the tools' results to go on."""
    if not results:
        return Call("go_to", {"url": re.findall(r"https?://\S+", prompt)[0]})
    if len(results) > len(STEPS):
        placed = re.search(r"Order \d+ is placed", results[-1])
        return f"{placed[0]}." if placed else f"The order failed: {results[-1]}"
    tool, label, arguments = STEPS[len(results) - 1]
    return Call(tool, {"tag": tag_of(label, results), **arguments} if label else arguments)


def tag_of(label: str, results: Sequence[str]) -> int:
    """Looks through the newest result first, since a result may hold only what changed."""
    tag, words = r"\[[#@$](\d+)\]", re.escape(label)
    for text in reversed(results):
        if found := re.search(rf"{tag} (?:\(\w+\) )?\(?{words}", text) or re.search(rf"{words} +{tag}", text):
            return int(found[1])
    raise LookupError(f"No control is labelled {label!r}. The last result was: {results[-1]}")


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--shop", metavar="URL", help="a demo shop that is running already; one is started by default")
    return parser


@contextlib.contextmanager
def shop_at(url: str | None) -> Iterator[str]:
    if url:
        yield url
        return
    with DemoShop() as shop:
        yield shop.url
        print("The shop received:", *shop.orders or ["nothing"])


def model_failure(name: str, error: Exception) -> SystemExit:
    cause = " ".join(str(error).split())
    return SystemExit(f"Error: cannot use the model {name}: {cause} (`--model scripted` needs no package or key.)")
