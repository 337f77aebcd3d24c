"""Writes the reference to an element. It needs just those facts that tell the element from its rivals today."""

import itertools
import re
from dataclasses import replace

from tarsier_py._references.candidates import Candidate, Candidates, words_of
from tarsier_py._references.notation import Reference
from tarsier_py._references.resolving import are_interchangeable, fitting_for
from tarsier_py._tree.nodes import common_ancestor
from tarsier_py._tree.numbers import numbers_of_a_title, without_numbers
from tarsier_py._tree.values import Value, form_of
from tarsier_py._tree.words import mentions

_MOST_NAMES_TRIED = 4
_MOST_VALUES_OF_A_CARD = 12
_LONGEST_LABEL_OF_A_SECRET = 4


def reference_to(candidates: Candidates, target: Candidate) -> Reference:
    facts = {key: fact for key in ("label", "to", "under", "id", "like") if (fact := candidates.fact(target, key))}
    reference = _starting_point(candidates, target, facts)
    names, is_in_a_record = _names_of_its_record(candidates, target)
    has_own_address = "to" in facts and candidates.links_with("to", facts["to"]) == 1
    rivals = fitting_for(candidates, reference)
    # Its record matters even with no rival today, since tomorrow another record may be the only one.
    if is_in_a_record and not has_own_address:
        reference = _narrowed(candidates, target, reference, [("in", name) for name in names], always=True)
    elif target.kind == "button" and _has_a_heading_of_its_own(candidates, target):
        reference = _with(reference, "under", facts.get("under", ""))
    elif target.kind == "text" and reference.name != target.name and not candidates.is_in_a_teaser(target):
        reference = _with(reference, "in", "")
    steps = [("in", name) for name in names if not reference.needs.get("in")]
    order = ("label", "id", "like", "under") if target.kind == "text" else ("label", "under", "id", "like")
    others = [_options(key, facts[key]) for key in order if key in facts and key not in reference.needs]
    address = [("to", facts["to"])] if "to" in facts else []
    rounds = [address, steps, *others]
    for options in rounds if len(rivals) > 1 else []:
        reference = _narrowed(candidates, target, reference, options)
    rivals = fitting_for(candidates, reference)
    if len(rivals) > 1 and not are_interchangeable(candidates, rivals):
        reference = _with(reference, "nth", f"{rivals.index(target) + 1} of {len(rivals)}")
    hints = {key: fact for key, fact in facts.items() if reference.needs.get(key) != fact}
    if reference.name is None or (target.kind == "text" and reference.name != target.name):
        hints.pop("under", None)
    if target.kind == "link" and candidates.links_with("label", facts.get("label", "")) > 1:
        hints.pop("label", None)
    if candidates.acts(target) and (outer := list(filter(numbers_of_a_title, candidates.titles_over(target)[1:]))):
        hints["under"] = "\n".join([*outer, facts.get("under", "")])
    return replace(reference, hints=hints)


def _has_a_heading_of_its_own(candidates: Candidates, target: Candidate) -> bool:
    """As in a card or a dialog. The title of the page is left free, so that "Buy" serves for each product."""
    # See test_what_took_its_place_is_refused.
    heading = next(iter(candidates.context.headings_over(target.node)), None)
    if heading is None or heading.name == "h1":
        return False
    box = common_ancestor(heading, target.node)
    return (
        box.name not in ("main", "body") and candidates.page.count_values(box.index, box.end) <= _MOST_VALUES_OF_A_CARD
    )


def _options(key: str, fact: str) -> list[tuple[str, str]]:
    """One part of its markup may do, and is less likely to change than all three."""
    if key != "like":
        return [(key, fact)]
    names, classes, path = fact.split(".")
    return [(key, each) for each in (*[f".{classes}."] * bool(classes), f"{names}..", f"..{path}", fact)]


def _starting_point(candidates: Candidates, target: Candidate, facts: dict[str, str]) -> Reference:
    """A value is known by its label, or else by its markup. Anything else is known by its name."""
    if target.kind == "text":
        pair = candidates.pair_of(target)
        is_guessed = pair is not None and pair.evidence == "guessed" and not pair.own_text
        is_guessed = is_guessed and not _is_about_a_secret(facts.get("label", ""))
        labelled = Reference("text", None, {"label": facts.get("label", "")})
        if "label" in facts and not is_guessed and target in fitting_for(candidates, labelled):
            return labelled
        for key in ("id", "like") if not form_of(target.name) else ():
            unnamed = Reference("text", None, {key: facts.get(key, "")})
            if key in facts and _singles_it_out(target, key) and fitting_for(candidates, unnamed) == [target]:
                return unnamed
    if not target.name and "label" in facts:
        return Reference(target.kind, "", {"label": facts["label"]})
    masked = without_numbers(target.name)
    is_a_figure = target.kind == "text" and bool(form_of(target.name)) and not target.name.startswith("#")
    is_alone = len(candidates.by_name[target.kind, masked.casefold()]) == 1
    is_live = is_a_figure or (is_alone and candidates.has_live_numbers(target))
    # A bare figure says too little: any other price on the page would do for it.
    markup = dict(_options("like", facts["like"])[:1]) if is_live and target.kind == "text" else {}
    return Reference(target.kind, masked if is_live else target.name, markup)


def _singles_it_out(target: Candidate, key: str) -> bool:
    # See test_a_title_is_found_by_its_markup.
    holder = target.node.parent or target.node
    return key == "id" or holder.name == "h1" or bool(holder.classes)


def _narrowed(
    candidates: Candidates,
    target: Candidate,
    reference: Reference,
    options: list[tuple[str, str]],
    always: bool = False,
) -> Reference:
    """With the option that leaves the fewest rivals, if it leaves fewer."""
    rivals = fitting_for(candidates, reference)
    if not always and (len(rivals) == 1 or are_interchangeable(candidates, rivals)):
        return reference
    best, fewest = reference, len(rivals) + always
    for key, fact in options:
        left = fitting_for(candidates, narrower := _with(reference, key, fact))
        if target in left and len(left) < fewest:
            best, fewest = narrower, len(left)
        if fewest == 1:
            break
    return best


def _with(reference: Reference, key: str, fact: str) -> Reference:
    return replace(reference, needs=reference.needs | {key: fact})


def _names_of_its_record(candidates: Candidates, target: Candidate) -> tuple[list[str], bool]:
    """The words that may name it, best first, and whether it lies in a record for certain."""
    names: list[str] = []
    is_in_a_record = False
    for item, is_record in candidates.context.records_around(target.node):
        found = _names_among(candidates, target, item.start, item.end)[:_MOST_NAMES_TRIED]
        is_own = not names or set(names) >= set(found[:1])
        if found and is_record and is_own and not _only_labels_it(candidates, target, item.start, item.end):
            is_in_a_record = True
        names = [*found, *names] if is_record and is_own else [*names, *found]
        if len(set(names)) >= _MOST_NAMES_TRIED or is_in_a_record:
            break
    return list(dict.fromkeys(names)), is_in_a_record


def _only_labels_it(candidates: Candidates, target: Candidate, start: int, end: int) -> bool:
    """A pair of a label and a value repeats as records do, and is none."""
    # See test_a_label_is_not_the_name_of_a_record.
    pair = candidates.pair_of(target)
    return (
        pair is not None
        and pair.evidence != "guessed"
        and candidates.page.count_values(start, end) <= len(pair.values) + 1
    )


def _names_among(candidates: Candidates, target: Candidate, start: int, end: int) -> list[str]:
    # Whatever follows a word such as "password" may be the secret itself.
    safe = itertools.takewhile(lambda each: not _is_about_a_secret(each.text), candidates.page.values_in(start, end))
    names = candidates.context.names_among(each for each in safe if each not in target.values)
    usable = (name for name in names if not any(_is_secret(candidates, each) for each in name))
    return [words for name in usable if (words := "\n".join(map(words_of, name))) != target.name]


def _is_secret(candidates: Candidates, value: Value) -> bool:
    # See test_a_column_of_secrets_names_no_row.
    return _is_about_a_secret(candidates.fact(candidates.texts[value], "label"))


def _is_about_a_secret(text: str) -> bool:
    """Such as "PIN", "API key: 7f3a" or "Your password is swordfish", but not "Key rings and chains"."""
    # See test_a_column_of_secrets_names_no_row.
    label = re.split("[:：]", text)[0]
    words = label.split()[:_LONGEST_LABEL_OF_A_SECRET]
    ends = (end for end in range(1, len(words) + 1) if mentions(" ".join(words[:end]), "secret"))
    if (end := next(ends, None)) is None:
        return False
    after = label.split()[end:]
    # A short word after it is a verb such as "is".
    return len(after) <= 1 or len(after[0]) <= 3
