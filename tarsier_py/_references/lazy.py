"""Lets the elements of a snapshot give their references, which are worked out only when one is asked for."""

import functools

from tarsier_py._base.errors import TarsierError
from tarsier_py._tree.element import Element, element_from
from tarsier_py._tree.structure import Structure


def with_references(elements: dict[int, Element], structure: Structure | None) -> dict[int, Element]:
    """Copies, since the originals outlive the read and must not keep its structure alive."""
    if structure is None:
        return elements
    source = {"_reference": functools.partial(_reference, structure)}
    return {tag: element_from(vars(element) | source) for tag, element in elements.items()}


def _reference(structure: Structure, tag: int) -> str:
    from tarsier_py._references.candidates import candidates_in
    from tarsier_py._references.describing import reference_to

    if (target := (candidates := candidates_in(structure)).tagged(tag)) is None:
        raise TarsierError(
            f"Tag {tag} stands for mere pixels or punctuation, so it has no reference. Use the tag itself."
        )
    return str(reference_to(candidates, target))
