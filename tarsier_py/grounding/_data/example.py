"""One labelled instruction, and the project's own JSON Lines for it."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._data.fields import Record, box_of, check_version, size_of, text_of
from tarsier_py.grounding._reward import Size, Target

VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    id: str
    instruction: str
    target: Target
    size: Size
    candidates: tuple[Candidate, ...] = ()
    image: Path | bytes | None = field(default=None, repr=False)
    group: str = ""
    """Its site or screen. Cross-validation keeps a group together."""
    kind: str = ""
    """A category to report on."""


def candidate_record(candidate: Candidate) -> dict[str, Any]:
    return {key: value for key, value in asdict(candidate).items() if value or key == "id"}


def candidate_of(record: Record) -> Candidate:
    known: dict[str, Any] = {each.name: record[each.name] for each in fields(Candidate) if each.name in record}
    known |= {"id": record["id"], "box": box_of(record["box"])}
    return Candidate(**known)


def example_of(record: Record, folder: Path, name: str) -> Example:
    check_version(record, VERSION)
    candidates, label = tuple(map(candidate_of, record.get("candidates", ()))), record["target"]
    boxes: Mapping[int, Box] = {each.id: each.box for each in candidates}
    elements = frozenset(label.get("elements", ()))
    if strangers := elements - boxes.keys():
        raise ValueError(f"the target {min(strangers, key=str)!r} is not among the candidates")
    given = tuple(map(box_of, label.get("boxes", ()))) or tuple(boxes[each] for each in sorted(elements))
    if not given:
        raise ValueError("the target has neither elements nor boxes")
    return Example(
        id=str(record.get("id", name)),
        instruction=text_of(record, "instruction"),
        target=Target(boxes=given, elements=elements, type=text_of(label, "type") if label.get("type") else None),
        size=size_of(record["size"]),
        candidates=candidates,
        image=folder / record["image"] if record.get("image") else None,
        group=str(record.get("group", "")),
        kind=str(record.get("kind", "")),
    )


def append_example(example: Example, path: str | os.PathLike[str]) -> None:
    """Adds a line to the file. A picture given as bytes goes into a folder beside it."""
    file, image = Path(path), example.image
    target = example.target
    try:
        if isinstance(image, bytes):
            image = _stored_picture(image, file)
        record = {
            "version": VERSION,
            "id": example.id,
            "group": example.group,
            "kind": example.kind,
            "instruction": example.instruction,
            "size": example.size,
            "image": image and Path(os.path.relpath(image, file.parent)).as_posix(),
            "target": {"elements": sorted(target.elements), "boxes": target.boxes, "type": target.type},
            "candidates": [candidate_record(each) for each in example.candidates],
        }
        with file.open("a+b") as lines:
            # A file that was edited by hand may lack its last line end.
            unended = lines.tell() and lines.seek(-1, os.SEEK_END) >= 0 and lines.read(1) != b"\n"
            lines.write(b"\n" * bool(unended) + json.dumps(record).encode() + b"\n")
    except OSError as error:
        raise TarsierError(f"Cannot write {file} ({error.strerror}). Choose another place.") from error


def _stored_picture(png: bytes, file: Path) -> Path:
    path = file.with_name(f"{file.stem}-images") / f"{hashlib.sha256(png).hexdigest()[:16]}.png"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(png)
    return path
