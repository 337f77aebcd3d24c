"""Gives tags to a few pieces of plain text, without using up a number for each of the others."""

from dataclasses import replace

from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.base import Driver
from tarsier_py._read.numbering import Tags
from tarsier_py._read.read import Request, read
from tarsier_py._read.settings import Settings
from tarsier_py._references.candidates import candidates_in
from tarsier_py._references.describing import reference_to
from tarsier_py._references.notation import Reference, parsed
from tarsier_py._references.resolving import resolved
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.element import Element, element_from


class TextTags:
    def __init__(self, driver: Driver, tags: Tags, settings: Settings) -> None:
        self._driver, self._tags, self._settings = driver, tags, settings
        self._own_tags = Tags()

    async def read(self, scope: object = "page") -> Snapshot:
        self._snapshot = (
            await read(
                self._driver,
                self._own_tags,
                Request(True, scope=scope, weak_controls=False, internal=True),
                self._settings,
            )
        ).snapshot
        return self._snapshot

    def adopted(self, element: Element) -> Element:
        """An element of the last read, with a number among the caller's tags."""
        return self._tags.adopt(self._own_tags, element)

    def element_for(self, reference: Reference) -> Element:
        """Its value is what the reference stands for, without a label or a struck-out price beside it."""
        candidates = candidates_in(self._snapshot._structure_for("references"))
        found = resolved(candidates, reference)
        tags = (tag for node in found.node.upwards() for tag in node.row.tags)
        if (tag := next(tags, None)) is None:
            raise TarsierError(f"{reference.summary} shows, but a dialog or an overlay lies over it. Close that first.")
        element = self.adopted(replace(self._snapshot.elements[tag], value=candidates.text_of(found)))
        return element_from(vars(element) | {"_reference": str(reference_to(candidates, found))})


async def resolve(driver: Driver, tags: Tags, settings: Settings, written: object) -> Element:
    reference = parsed(written)
    if reference.kind == "text":
        texts = TextTags(driver, tags, settings)
        await texts.read()
        return texts.element_for(reference)
    snapshot = (await read(driver, tags, Request(internal=True), settings)).snapshot
    found = await driver.runtime.offload(
        lambda: resolved(candidates_in(snapshot._structure_for("references")), reference)
    )
    return snapshot.elements[found.tags[0]]
