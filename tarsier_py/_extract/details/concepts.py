"""Works out what a model's field asks for, from its name, its aliases and its description."""

import functools
import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import resources

from tarsier_py._tree.words import folded

_NO_FIELDS = frozenset(
    {
        "filler",
        "reviews",
        "yes",
        "no",
        "in_stock",
        "sold_out",
        "available",
        "for_now",
        "buy",
        "side_amount",
        "related",
        "aide",
    }
)
# In a description, these stand in any sentence.
_WEAK = frozenset(
    {
        *("name", "number", "code", "who", "person", "place", "product", "item", "post", "posting", "profile"),
        *("by", "no", "article", "question", "topic", "facility", "site", "day", "time", "user", "about", "group"),
        *("unit", "review"),
    }
)
_NARROWER = {"id": ("sku", "job_id", "gtin"), "location": ("address",), "price": ("old_price",)}
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u9fff]")


@dataclass(frozen=True)
class Concept:
    key: str = ""
    names: frozenset[str] = frozenset()
    labels: frozenset[str] = frozenset()
    properties: tuple[str, ...] = ()
    markup: frozenset[str] = frozenset()

    @functools.cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(each if _UNSPACED.match(each) else rf"\b{each}\b" for each in self.labels) or "(?!)")

    def is_mentioned(self, folded_words: str) -> bool:
        return self._pattern.search(folded_words) is not None


@functools.cache
def _concepts() -> dict[str, Concept]:
    table = tomllib.loads(resources.files(__package__).joinpath("concepts.toml").read_text("utf-8"))

    def cell(row: dict[str, str], key: str) -> list[str]:
        return row[key].split(", ") if key in row else []

    return {
        key: Concept(
            key,
            frozenset(map(folded, cell(row, "names"))),
            frozenset(map(folded, cell(row, "labels"))),
            tuple(cell(row, "properties")),
            frozenset(cell(row, "markup")),
        )
        for key, row in table.items()
    }


def concept(key: str) -> Concept:
    return _concepts()[key]


@functools.cache
def _by_name() -> dict[str, Concept]:
    """Of two concepts with one name, the first in the table has it."""
    fields = [each for each in reversed(_concepts().values()) if each.key not in _NO_FIELDS]
    by_label = {label: each for each in fields for label in each.labels if len(label) > 2}
    return by_label | {name: each for each in fields for name in each.names}


def is_a_known_label(words: str) -> bool:
    return words in _by_name() and words in _by_name()[words].labels


@dataclass(frozen=True)
class Wanted:
    """What one field asks for."""

    concept: Concept
    labels: frozenset[str]
    """The field's own names, which a page may use as they are."""


def spoken(name: str) -> str:
    """Such as "date posted" for "datePosted"."""
    return folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))


def wanted_by(fields: Sequence[tuple[Sequence[str], str]]) -> list[Wanted]:
    """For each field's names and description. They are read together, since only one is the page's own title."""
    wanted = [
        Wanted(_concept_of(own := [*map(spoken, names)], folded(about)), frozenset(own)) for names, about in fields
    ]
    titles = [at for at, each in enumerate(wanted) if each.concept.key == "title"]
    guessed = [at for at, each in enumerate(wanted) if each.concept.key == "label_or_title"]
    for at in guessed[0 if titles else 1 :]:
        wanted[at] = replace(wanted[at], concept=Concept())
    titles = titles or guessed[:1]
    roles = [at for at, each in enumerate(wanted) if each.concept.key == "role"]
    if len(titles) > 1:
        # Beside a name, a title is that of a person.
        for at in (at for at in titles if any(each.endswith("title") for each in wanted[at].labels)):
            if any(not any(label.endswith("title") for label in wanted[other].labels) for other in titles):
                wanted[at] = replace(wanted[at], concept=concept("role"))
    elif roles and not titles and not any(each.concept.key in ("email", "phone", "author") for each in wanted):
        # With no person to hold it, the position is what the page is about.
        wanted[roles[0]] = replace(wanted[roles[0]], concept=concept("title"))
    # Beside a "name", a "store name" is another one.
    lengths = {at: len(spoken(fields[at][0][0]).split()) for at in titles if wanted[at].concept.key == "title"}
    for at in (at for at, length in lengths.items() if length > min(lengths.values())):
        wanted[at] = replace(wanted[at], concept=Concept())
    # A description may be no more than the page's label.
    return [
        each if each.concept.key or not folded(about) else replace(each, labels=each.labels | {folded(about)})
        for each, (_, about) in zip(wanted, fields, strict=True)
    ]


def _concept_of(names: Sequence[str], description: str) -> Concept:
    described = _described(description.split())
    for name in names:
        if named := _named(name.split()):
            # These mean many things, so a description that is clear decides.
            is_vague = name in ("title", "post", "place", "details", "contact", "who", "number")
            narrows = described and described.key in _NARROWER.get(named.key, ())
            return (
                described if described and (narrows or (is_vague and described.key not in ("title", "id"))) else named
            )
    words = names[0].split()
    if words[-1:] in (["name"], ["title"]) or (described and described.key == "title"):
        return described if described and described.key != "title" else Concept("label_or_title")
    head = next((_by_name()[word] for word in reversed(words) if word in _by_name()), None)
    if head is None or len(words) == 1:
        return described or Concept()
    # A "closing date" is not just any date, so only a label will do, unless the description says more of the same.
    rest = [word for word in description.split() if word not in words]
    agrees = any(
        found is described and " ".join(rest[start:end]) not in _WEAK
        for start, end, found in _phrases_in(rest, only_names=True)
    )
    return described if described and agrees else head if head.key == "body" and words[-1] == "text" else Concept()


def _named(words: Sequence[str]) -> Concept | None:
    """All of the name must be accounted for: "shipping price" is no price."""
    filler = concept("filler").names
    fitting = [
        (found.key not in ("title", "id", "body") and not set(words[start:end]) <= filler, end - start, end, found)
        for start, end, found in _phrases_in(words)
        if all(word in filler or _by_name().get(word) is found for word in (*words[:start], *words[end:]))
    ]
    best = max(fitting, key=lambda each: each[:3], default=None)
    # "office name" is the name of an office, and "job name" that of the page.
    return best and best[3]


def _described(words: Sequence[str]) -> Concept | None:
    """The first thing that it speaks of, unless that is only a "name" or a "number" of the next."""
    found = sorted(_phrases_in(words, only_names=True), key=lambda each: (each[0], -each[1]))
    strong = [
        each for start, end, each in found if " ".join(words[start:end]) not in _WEAK and words[end : end + 1] != ["s"]
    ]
    if {"name", "called", "named"}.intersection(words) and not any(
        each.key in ("author", "company", "brand", "department") for each in strong[:1]
    ):
        return strong[0] if strong and strong[0].key == "location" and "city" in words else concept("title")
    return next(iter(strong), None)


def _phrases_in(words: Sequence[str], *, only_names: bool = False) -> Iterable[tuple[int, int, Concept]]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + 3, len(words)) + 1):
            found = _by_name().get(phrase := " ".join(words[start:end]))
            if found and (phrase in found.names or not only_names):
                yield start, end, found
