"""Ranks the plain text of a page for an instruction that names a value, such as "the order number"."""

import itertools
import re
from collections.abc import Sequence

from tarsier_py._base.markup import words_in_markup
from tarsier_py._references.candidates import Candidate, Candidates, candidates_in
from tarsier_py._references.describing import reference_to
from tarsier_py._references.notation import Reference
from tarsier_py._tree.page import CONTENT
from tarsier_py._tree.structure import Structure
from tarsier_py.grounding._candidate import Ranked
from tarsier_py.grounding._ranking.words import likeness, stem, terms

_ACTS = re.compile(
    r"(?i)^\W*(?:please )?(?:click|tap|press|hit|select|choose|pick|open|go|navigate|visit|type|enter|write|fill|set"
    r"|hover|(?:un)?tick|(?:un)?check|enable|disable|turn|toggle|search|sort|filter|change|switch|add|remove|delete"
    r"|edit)\b|\b(?:button|link|field|box|checkbox|input|dropdown|menu|tab|icon)\b"
)
_ASKING = frozenset(
    map(
        stem, ("find", "read", "get", "show", "tell", "see", "text", "value", "page", "current", "shown", "how", "many")
    )
)
_SYNONYMS = (
    "price cost much amount", "number no id nr reference ref", "phone tel telephone", "email mail", "date when day",
    "title heading headline name", "stock availability available", "quantity qty", "error alert warning message notice",
    "total sum", "rating stars", "delivery shipping", "old was original previous",
)  # fmt: skip
_KIN = {stem(word): frozenset(map(stem, group.split())) for group in _SYNONYMS for word in group.split()}
_WHOLE_THING = frozenset(map(stem, ("product", "item", "article")))
_LABEL, _MARKUP, _FORM, _OWN_WORDS, _RECORD, _SYNONYM = 1.0, 0.9, 0.8, 0.6, 0.95, 0.85
_LEAST_SCORE = 0.25


def ranked_texts(instruction: str, structure: Structure, controls: Sequence[Ranked]) -> list[tuple[Reference, float]]:
    """Each with about the chance that it is the one meant."""
    asked = terms(instruction) - _ASKING
    asked = asked - _WHOLE_THING or asked
    if _ACTS.search(instruction) or not asked:
        return []
    candidates = candidates_in(structure)
    scores = {
        each: _score(asked, each, candidates) for each in candidates.by_kind["text"] if not _is_of_a_control(each)
    }
    best = sorted((each for each in scores if scores[each] >= _LEAST_SCORE), key=lambda each: -scores[each])[:10]
    if not best:
        return []
    top = scores[best[0]]
    # A control that has all the words is as good a guess, and one that can be acted on.
    named = max(
        (
            _cover(asked, terms(f"{each.candidate.text} {each.candidate.name} {each.candidate.label}"))
            for each in controls[:3]
        ),
        default=0,
    )
    chance = 0.95 * top * (0.3 if named > 0.9 else 1)
    weights = [(scores[each] / top) ** 8 * 0.9**at for at, each in enumerate(best)]
    return [
        (reference_to(candidates, each), chance * weight / max(1, sum(weights) ** 0.5))
        for each, weight in zip(best, weights, strict=True)
    ]


def _is_of_a_control(text: Candidate) -> bool:
    return any(each.row.tags or each.row.href for each in itertools.islice(text.node.upwards(), 1, 3))


def _score(asked: frozenset[str], text: Candidate, candidates: Candidates) -> float:
    label = terms(candidates.fact(text, "label"))
    near = text.node.nearest(3)
    written = " ".join(
        f"{each.row.classes} {each.row.itemprop} {each.row.role} {'title' * (each.name == 'h1')}" for each in near
    )
    value = text.values[0]
    sources = (
        (label, _LABEL),
        (frozenset(map(stem, words_in_markup(written))), _MARKUP),
        (terms(value.form), _FORM),
        (terms(value.text[:200]), _OWN_WORDS),
    )
    own = {term: max(weight * _match(term, words) for words, weight in sources) for term in asked}
    if max(own.values()) < 0.5 or value in candidates.context.labels:
        return 0
    records = [
        item for item, is_record in itertools.islice(candidates.context.records_around(text.node), 8) if is_record
    ]
    if min(own.values()) < 0.5 and records:
        around = [
            terms(each.text[:200])
            for item in records[:2]
            for each in candidates.page.values_in(item.start, item.end)[:12]
            if each is not value
        ]
        own = {term: max(found, _RECORD * any(term in each for each in around)) for term, found in own.items()}
    exactness = _cover(label, asked) if label else 0.9
    is_wanted = value.is_struck == any(stem("old") in _KIN.get(term, ()) for term in asked)
    place = 1 if candidates.page.zones[text.node.index] == CONTENT else 0.7
    in_a_list = 0.9 if records and not label else 1
    return (sum(own.values()) / len(own)) ** 2 * (0.7 + 0.3 * exactness) * (1 if is_wanted else 0.6) * place * in_a_list


def _match(term: str, words: frozenset[str]) -> float:
    if term in words:
        return 1.0
    return (
        _SYNONYM
        if not words.isdisjoint(_KIN.get(term, ()))
        else max((likeness(term, each) for each in words), default=0) * 0.8
    )


def _cover(asked: frozenset[str], words: frozenset[str]) -> float:
    return sum(_match(term, words) for term in asked) / len(asked)
