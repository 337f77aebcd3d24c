"""Finds what a caller means by an example."""

import re

from tarsier_py._base.errors import TarsierError
from tarsier_py._references.candidates import candidates_in
from tarsier_py._references.notation import is_reference, parsed
from tarsier_py._references.resolving import resolved
from tarsier_py._tree.element import Element
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.structure import Structure

_MOST_EXAMPLES = 20


def examples_for(structure: Structure, like: object) -> list[Node]:
    """Words may stand in several places."""
    if isinstance(like, Element):
        like = like.id
    elif is_reference(like):
        return [resolved(candidates_in(structure), parsed(str(like))).node]
    elif isinstance(like, str) and (tag := re.fullmatch(r"\s*\[[#@$]?([0-9]{1,15})\]\s*", like)):
        like = int(tag[1])
    if isinstance(like, str) and like.strip():
        return _with_words(structure, like)
    if not isinstance(like, int) or isinstance(like, bool):
        raise TarsierError(f"like is a tag, an element, a reference or some words of a record, not {like!r:.60}.")
    if like not in structure.page.by_tag:
        raise TarsierError(
            f"There is no tag {like} among the page's own elements. Use a tag from this snapshot's text."
        )
    return [structure.page.by_tag[like]]


def _with_words(structure: Structure, words: str) -> list[Node]:
    values, wanted = structure.page.values, _spelling(words)
    texts = [_spelling(value.text) for value in values]
    found = [value.first for value, text in zip(values, texts, strict=True) if wanted in text]
    if not found and (at := "".join(texts).find(wanted)) >= 0:
        found = [next(value.first for value, text in zip(values, texts, strict=True) if (at := at - len(text)) < 0)]
    if not found:
        raise TarsierError(f'"{words[:80]}" does not show on the page. Give some words of one record as it shows them.')
    return found[:_MOST_EXAMPLES]


def _spelling(text: str) -> str:
    return "".join(text.casefold().split())
