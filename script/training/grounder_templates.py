"""Instructions made from templates, for the plain cases that people seldom bother to write down."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarsier_py.grounding import Candidate, Example, Target

_EACH_KIND = 3
_STRANGERS = "Zoe", "Okonkwo", "the walrus", "Lindqvist", "marzipan"
_ORDINALS = "first", "second", "third"

Made = tuple[str, Sequence[Candidate]]


def from_templates(examples: Sequence[Example]) -> list[Example]:
    """For one page of each site, among the examples that come from a DOM."""
    chooser, made = random.Random(0), []
    for page in {each.group: each for each in examples if any(c.lists for c in each.candidates)}.values():
        for template in (_literal, _title, _field, _row, _order):
            options = list(template(page.candidates, chooser))
            for instruction, right in chooser.sample(options, min(_EACH_KIND, len(options))):
                target = Target(boxes=tuple(c.box for c in right), elements=frozenset(c.id for c in right))
                made.append(replace(page, instruction=instruction, target=target, kind=""))
    return made


def absent_from_templates(examples: Sequence[Example]) -> list[Example]:
    """A control that the page has, in a row that it lacks."""
    chooser, made = random.Random(0), []
    for page in {each.group: each for each in examples}.values():
        twins = [(words, len(alike)) for words, alike in _by_words(page.candidates).items() if len(alike) > 1]
        for words, count in chooser.sample(twins, min(_EACH_KIND, len(twins))):
            forms = [
                f"{words} the item of {chooser.choice(_STRANGERS)}",
                f"{words} item {chooser.randint(70_000, 99_999)}",
            ]
            form = chooser.choice([*forms, f"{words} the {count + 300}th item"])
            made.append(replace(page, instruction=form, target=Target(), kind=""))
    return made


def _by_words(candidates: Sequence[Candidate]) -> dict[str, list[Candidate]]:
    alike = defaultdict(list)
    for each in candidates:
        if any(map(str.isalpha, words := (each.text or each.name).lower())) and each.role != "textbox":
            alike[words].append(each)
    return alike


def _literal(candidates: Sequence[Candidate], chooser: random.Random) -> Iterator[Made]:
    for words, alike in _by_words(candidates).items():
        if len(words) < 30:
            yield chooser.choice(["click {}", "open {}", "{}", "go to {}"]).format(words), alike


def _title(candidates: Sequence[Candidate], chooser: random.Random) -> Iterator[Made]:
    for words, alike in _by_words(candidates).items():
        if len(long := [word for word in words.split() if len(word) > 4]) > 3:
            at = chooser.randrange(len(long) - 2)
            yield (
                chooser.choice(["open the item about {}", "read the {} story"]).format(" ".join(long[at : at + 3])),
                alike,
            )


def _field(candidates: Sequence[Candidate], _chooser: random.Random) -> Iterator[Made]:
    for each in candidates:
        if each.role in ("textbox", "checkbox") and 2 < len(name := each.text or each.name or each.label) < 30:
            yield f'type "abc" in the {name} field' if each.role == "textbox" else f"tick {name}", [each]


def _row(candidates: Sequence[Candidate], chooser: random.Random) -> Iterator[Made]:
    for words, alike in _by_words(candidates).items():
        if len(alike) > 2 and len(words) < 30:
            one = chooser.choice(alike)
            elsewhere = {word for each in alike if each is not one for word in each.context.split()}
            if len(own := [word for word in one.context.split() if word not in elsewhere and len(word) > 4]) > 1:
                yield (
                    chooser.choice(["{} on the {} item", "{} for {}", "{} the {} post"]).format(
                        words, " ".join(own[:2])
                    ),
                    [one],
                )


def _order(candidates: Sequence[Candidate], chooser: random.Random) -> Iterator[Made]:
    for words, alike in _by_words(candidates).items():
        if len(alike) > 3 and len(words) < 30:
            at = chooser.randrange(len(_ORDINALS))
            yield f"click the {_ORDINALS[at]} {words}", [sorted(alike, key=lambda each: each.box[1::-1])[at]]
