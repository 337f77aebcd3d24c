"""Files into a file input, the chooser that a button opens, or a drop zone."""

import base64
import mimetypes
import os
from collections.abc import Sequence
from pathlib import Path

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import wrong_kind
from tarsier_py._base.errors import TarsierError
from tarsier_py._read.numbering import Target

Files = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

# A dropped file travels to the page in one message.
_MOST_DROPPED_BYTES = 50 * 2**20


async def upload(actor: Actor, target: Target, files: Files) -> Outcome:
    paths = _existing(files)
    await actor.ask(target, target.world.tagger.staleness)
    if target.element.role == "file":
        if len(paths) > 1 and "multiple" not in target.element.state:
            raise TarsierError(f"{target} takes one file, and was given {len(paths)}.")
        await actor.aim(target)
    elif target.element.role not in ("button", "generic", "link", "menuitem", "text"):
        raise wrong_kind(target, "takes no file", actor.name_of)
    if (inner := await actor.ask(target, target.world.tagger.file_input_of)) is not None:
        await target.world.set_files(inner, paths)
    elif not await actor.driver.choose_files(lambda: actor.click(target), paths):
        if not await actor.ask(
            target, target.world.tagger.drop_files, await actor.driver.runtime.offload(lambda: _contents(paths))
        ):
            raise TarsierError(
                f"{target} gave no file chooser to answer, and takes no dropped file. Look for a file input: (file)."
            )
        return Outcome("It gave no file chooser, so the file was dropped on it.")
    return DONE


def _contents(paths: list[str]) -> list[list[str]]:
    if sum(Path(path).stat().st_size for path in paths) > _MOST_DROPPED_BYTES:
        raise TarsierError(f"At most {_MOST_DROPPED_BYTES >> 20} MiB can be dropped. Upload to a file input instead.")
    return [
        [Path(path).name, mimetypes.guess_type(path)[0] or "", base64.b64encode(Path(path).read_bytes()).decode()]
        for path in paths
    ]


def _existing(files: Files) -> list[str]:
    listed = list(files) if isinstance(files, list | tuple) else [files]
    if not listed or not all(isinstance(file, str | os.PathLike) for file in listed):
        raise TarsierError(f"upload takes a path or a list of paths, not {files!r:.80}.")
    paths = [Path(str(file)).absolute() for file in listed]
    if missing := [path for path in paths if not path.is_file()]:
        raise TarsierError(f"There is no file {missing[0]}. Pass the path of an existing file.")
    return [str(path) for path in paths]
