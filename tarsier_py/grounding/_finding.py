"""Grounding on one reading of a page."""

import contextlib
import re
import uuid
from dataclasses import replace
from urllib.parse import urlsplit

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, moved
from tarsier_py._base.images import png_bytes
from tarsier_py._read.read import Reading
from tarsier_py._read.resolving import TextTags
from tarsier_py._references.notation import Reference
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._data.example import Example
from tarsier_py.grounding._grounder import Grounder, check_instruction
from tarsier_py.grounding._matches import Match, Matches
from tarsier_py.grounding._page import candidates_of
from tarsier_py.grounding._reward import ACTION_TYPES, Target
from tarsier_py.grounding._texts import ranked_texts


def check_request(instruction: str, limit: int = 1, action: str = "click") -> None:
    check_instruction(instruction)
    if not isinstance(limit, int) or limit < 1:
        raise TarsierError(f"limit must be a whole number from 1, not {limit!r}.")
    if action not in ACTION_TYPES:
        raise TarsierError(f"action must be one of {', '.join(ACTION_TYPES)}, not {action!r}.")


def ranked_in(
    snapshot: Snapshot, instruction: str, limit: int, grounder: Grounder
) -> tuple[Matches, list[tuple[Reference, float]]]:
    """The best controls, and the pieces of plain text that are as good. Those have no tags yet."""
    ranked = grounder.rank(instruction, candidates_of(snapshot))
    warnings = (*snapshot.warnings, *(grounder.warnings if ranked else ()))
    texts = ranked_texts(instruction, snapshot._structure_for("candidates"), ranked)
    left = 1 - max((score for _, score in texts), default=0)
    matches = [Match(snapshot.elements[each.id], each.score * left, each.action) for each in ranked[:limit]]
    least = matches[-1].score if len(matches) == limit else 0
    return Matches(matches, warnings), [each for each in texts[:limit] if each[1] > least]


def with_texts(controls: Matches, texts: list[tuple[Reference, float]], tags: TextTags, limit: int) -> Matches:
    matches = {match.element.id: match for match in controls}
    for reference, score in texts:
        # The page may have changed between the two reads.
        with contextlib.suppress(TarsierError):
            element = tags.element_for(reference)
            matches.setdefault(element.id, Match(element, score, "read"))
    return Matches(sorted(matches.values(), key=lambda match: -match.score)[:limit], controls.warnings)


def candidates_from(snapshot: Snapshot, area: Box) -> list[Candidate]:
    """With boxes that count from the area's corner."""
    return [replace(each, box=moved(each.box, -area.left, -area.top)) for each in candidates_of(snapshot)]


def example_in(reading: Reading, instruction: str, number: int, action: str, group: str | None) -> Example:
    """Its boxes are in pixels of its picture, which has one pixel for each CSS pixel."""
    picture, snapshot = reading.picture, reading.snapshot
    area = picture.area if picture else reading.page
    size = max(1, round(area.width)), max(1, round(area.height))
    # The query of an address may hold a token.
    shown = candidates_from(snapshot, area)
    candidates = {each.id: replace(each, href=each.href and re.sub(r"\?[^#]*", "", each.href)) for each in shown}
    if number not in candidates:
        raise TarsierError(f"Tag {number} is not in what was read. Use a tag from the latest text of this scope.")
    return Example(
        id=uuid.uuid4().hex[:12],
        instruction=instruction,
        target=Target(boxes=(candidates[number].box,), elements=frozenset({number}), type=action),
        size=size,
        candidates=tuple(candidates.values()),
        image=png_bytes(picture.crop(area).resize(size)) if picture else None,
        group=group or urlsplit(snapshot.url).hostname or snapshot.title,
    )
