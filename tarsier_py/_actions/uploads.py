"""Files into a file input, the chooser that a button opens, or a drop zone."""

import os
from collections.abc import Sequence
from pathlib import Path

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import wrong_kind
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.files import Upload
from tarsier_py._read.numbering import Target

Files = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


async def upload(actor: Actor, target: Target, files: Files) -> Outcome:
    load, tagger, role = _existing(files), target.world.tagger, target.element.role
    await actor.ask(target, tagger.staleness)
    if role == "file":
        await actor.aim(target)
    elif role in ("checkbox", "radio", "switch", "slider", "combobox", "spinbutton", "searchbox"):
        raise wrong_kind(target, "takes no file", actor.name_of)
    if found := await actor.ask(target, tagger.file_input_of, any(map(Path.is_dir, load.given))):
        await target.world.set_files(found[0], load.paths(as_folder=found[1], takes_many=found[2]))
        return DONE
    # An editor opens no chooser, but many take a drop.
    if target.element.symbol != "#" and await actor.driver.choose_files(lambda: actor.click(target), load):
        return DONE
    actor.has_sent_input = True
    if not await actor.ask(target, tagger.drop_files, await actor.driver.runtime.offload(load.contents)):
        raise TarsierError(
            f"{target} gave no file chooser to answer, and takes no dropped file. Look for a file input: (file)."
        )
    return Outcome("It gave no file chooser, so the upload was dropped on it.")


def _existing(files: Files) -> Upload:
    listed = list(files) if isinstance(files, list | tuple) else [files]
    if not listed or not all(isinstance(file, str | os.PathLike) and str(file) for file in listed):
        raise TarsierError(f"upload takes a path or a list of paths, not {files!r:.80}.")
    paths = [Path(str(file)).absolute() for file in listed]
    if missing := [path for path in paths if not Upload([path]).files()]:
        raise TarsierError(f"There is no file at {missing[0]}. Pass the path of a file, or of a folder with files.")
    return Upload(paths)
