"""Finds the one element that a reference describes, or says why there is none."""

import bisect
from collections.abc import Iterable

from tarsier_py._base.errors import StaleTagError
from tarsier_py._references.candidates import Candidate, Candidates
from tarsier_py._references.notation import Reference
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.numbers import naming_numbers, numbers_in, titles_another, without_numbers

_WEIGHTS = {"to": 3.0, "id": 3.0, "label": 2.0, "under": 1.5, "like": 2.0}
_CLEAR_LEAD = 0.6


def resolved(candidates: Candidates, reference: Reference) -> Candidate:
    found = best_for(candidates, reference)
    if len(found) == 1:
        return found[0]
    if found:
        raise StaleTagError(
            f"The reference to {reference.summary} fits {len(found)} elements equally well, so none was chosen. "
            "Read the page, and take a new reference."
        )
    others = [] if namesakes(candidates, reference) else _alike(candidates, reference)
    instead = f'It has "{others[0].name}", whose number may mean something else. ' if others and reference.name else ""
    raise StaleTagError(
        f"Nothing on the page fits the reference to {reference.summary}. {instead}"
        "Check that the page is the right one and has loaded, or take a new reference."
    )


def best_for(candidates: Candidates, reference: Reference) -> list[Candidate]:
    fitting = fitting_for(candidates, reference)
    fitting = [each for each in fitting if not _is_under_another_title(candidates, each, reference)]
    if "nth" in reference.needs:
        position, _, count = reference.needs["nth"].partition(" of ")
        return [each for at, each in enumerate(fitting, 1) if (str(at), str(len(fitting))) == (position, count)]
    scores = {each: _score(candidates, each, reference) for each in fitting}
    top = max(scores.values(), default=0)
    if not top and reference.hints and not reference.needs:
        return []
    best = sorted((each for each in fitting if scores[each] > top - _CLEAR_LEAD), key=lambda each: -scores[each])
    return best[:1] if are_interchangeable(candidates, best) else best


def are_interchangeable(candidates: Candidates, links: list[Candidate]) -> bool:
    # See test_two_links_to_one_address_are_as_good_as_each_other.
    return len({each.href for each in links}) == 1 and bool(candidates.fact(links[0], "to"))


def fitting_for(candidates: Candidates, reference: Reference) -> list[Candidate]:
    """Those with its name that meet its needs. If there is none, those that have only been renamed."""
    named = namesakes(candidates, reference)
    if fitting := _meeting(candidates, named, reference.needs, named):
        return fitting
    renamed = [each for each in _renamed(candidates, reference) if not _is_renumbered(each, reference.name or "")]
    return _meeting(candidates, renamed, reference.needs, renamed)


def _is_renumbered(candidate: Candidate, saved: str) -> bool:
    """Another number makes it another control, even at the same address."""
    # See test_a_number_that_is_part_of_the_meaning_must_stay.
    had_numbers = bool(numbers_in(saved)) or without_numbers(candidate.name) == saved
    shown = numbers_in(candidate.name)
    naming = shown & naming_numbers(candidate.values) if candidate.kind == "link" and candidate.values else shown
    return had_numbers and not naming <= numbers_in(saved)


def _is_under_another_title(candidates: Candidates, candidate: Candidate, reference: Reference) -> bool:
    """The "Cancel" of order 1042 is not that of order 1041, although nothing else tells them apart."""
    # See test_a_number_in_a_heading_binds_the_buttons_under_it.
    saved = reference.hints.get("under", "").split("\n")
    return candidates.acts(candidate) and any(
        titles_another(each, candidates.titles_over(candidate)) for each in saved if numbers_in(each)
    )


def namesakes(candidates: Candidates, reference: Reference) -> list[Candidate]:
    if reference.name is None:
        return [each for each in candidates.by_kind.get(reference.kind, []) if _leads_its_value(candidates, each)]
    wanted = reference.name.casefold()
    # A "#" may be the name's own. It stands for a number only in a name whose numbers are free to change.
    return [
        each
        for each in _alike(candidates, reference)
        if each.name.casefold() == wanted
        or (without_numbers(each.name).casefold() == wanted and candidates.has_live_numbers(each))
    ]


def _alike(candidates: Candidates, reference: Reference) -> list[Candidate]:
    """Those with its name, apart from numbers."""
    return candidates.by_name.get((reference.kind, without_numbers(reference.name or "").casefold()), [])


def _leads_its_value(candidates: Candidates, text: Candidate) -> bool:
    """A label's value may be in several pieces, and the first stands for all."""
    pair = candidates.pair_of(text)
    pieces = [each for each in pair.values if each.is_struck == text.values[0].is_struck] if pair else []
    return not pair or pair.evidence == "guessed" or pieces[:1] == text.values[:1]


def _renamed(candidates: Candidates, reference: Reference) -> Iterable[Candidate]:
    """A link is known by its address, a field by its name in its form, and a link that is a value by its label."""
    facts = reference.needs | reference.hints
    key = {"link": "to", "textbox": "id", "combobox": "id"}.get(reference.kind, "")
    for each in candidates.by_kind.get(reference.kind, []) if reference.name is not None and key else ():
        in_place = _agreement(candidates.fact(each, "like"), facts.get("like", ""), "like")
        is_known = key in facts and candidates.fact(each, key) == facts[key] and (in_place > 0 or "?" not in facts[key])
        has_its_label = key == "to" and in_place == 1 and candidates.fact(each, "label") == facts.get("label")
        if is_known or (has_its_label and "in" not in reference.needs and _is_marked(candidates, each)):
            yield each


def _is_marked(candidates: Candidates, candidate: Candidate) -> bool:
    # See test_a_linked_value_is_found_by_its_label.
    pair = candidates.pair_of(candidate)
    return pair is not None and pair.evidence != "guessed" and len(pair.values) == 1


def _meeting(
    candidates: Candidates, pool: list[Candidate], needs: dict[str, str], rivals: list[Candidate]
) -> list[Candidate]:
    for key in ("label", "to", "id", "under", "like"):
        if key in needs:
            pool = [each for each in pool if _agreement(candidates.fact(each, key), needs[key], key) == 1]
            rivals = pool if key == "label" else rivals
    if needs.get("in") == "":
        return [each for each in pool if not candidates.is_in_a_teaser(each)]
    for words in needs["in"].split("\n") if "in" in needs else ():
        owners = owners_of(candidates, words, rivals)
        pool = [each for each in pool if each in owners]
    return pool


def owners_of(candidates: Candidates, words: str, rivals: list[Candidate]) -> set[Candidate]:
    """Those of the rivals in whose own record these words stand."""
    owners = set()
    for value in candidates.values_by_words.get(words.casefold(), ())[:50]:
        at = bisect.bisect_left(rivals, value.first.index, key=lambda each: each.node.index)
        sizes = {
            each: size for each in rivals[max(0, at - 12) : at + 12] if (size := _reach(candidates, each, value.first))
        }
        owners |= {each for each, size in sizes.items() if size == min(sizes.values())}
    return owners


def _reach(candidates: Candidates, candidate: Candidate, words: Node) -> int:
    """The size of the least box around both. Zero if the words are outside its own record."""
    context, is_named = candidates.context, False
    for item, is_record in context.records_around(candidate.node):
        if item.holds(words):
            return item.end - item.start if is_record or not is_named else 0
        if context.has_a_name(item, candidate.values):
            if item in context.run_of and context.run_of[item].item_of(words):
                return 0
            is_named = True
    return 0


def _agreement(fact: str, wanted: str, key: str) -> float:
    if key != "like":
        return fact.casefold() == wanted.casefold() if key != "to" else fact == wanted
    parts = [(mine, theirs) for mine, theirs in zip(fact.split("."), wanted.split("."), strict=False) if theirs]
    return sum(mine == theirs for mine, theirs in parts) / max(len(parts), 1)


def _score(candidates: Candidates, candidate: Candidate, reference: Reference) -> float:
    hints = ((key, wanted.rpartition("\n")[2]) for key, wanted in reference.hints.items() if key in _WEIGHTS)
    return sum(_WEIGHTS[key] * _agreement(candidates.fact(candidate, key), wanted, key) for key, wanted in hints)
