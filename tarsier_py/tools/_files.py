"""The folders that an agent may read and write."""

import contextlib
import itertools
import os
import unicodedata
from pathlib import Path

from tarsier_py.tools._errors import ToolError

_MOST_FILES_LISTED = 20


def upload_folder(given: str | os.PathLike[str] | None) -> Path | None:
    if given is not None and not Path(given).is_dir():
        raise ToolError(f"upload_dir is {given}, which is not a folder. Name one that exists.")
    return None if given is None else Path(given).resolve()


def file_in(folder: Path | None, name: str) -> Path:
    if folder is None:
        raise ToolError("Uploads are off, since the user has named no upload folder. Tell the user.")
    with contextlib.suppress(OSError, ValueError):
        path = folder
        for part in Path(name).parts:
            path = _entry(path, part)
        # A link in a folder may lead out of it, and a name that is empty must not give away every file.
        is_within = path.resolve().is_relative_to(folder) and path.resolve() != folder
        if is_within and path.exists() and all(each.resolve().is_relative_to(folder) for each in path.rglob("*")):
            return path.resolve()
    files = sorted(each.name + "/" * each.is_dir() for each in folder.iterdir() if not each.is_symlink())
    raise ToolError(f"The upload folder has no file {name!r:.100}. It has: {', '.join(files[:_MOST_FILES_LISTED])}.")


def _entry(folder: Path, name: str) -> Path:
    """A file from a Mac has its accents apart from their letters, and a model writes them joined."""
    if (folder / name).exists():
        return folder / name
    joined = unicodedata.normalize("NFC", name)
    return next((each for each in folder.iterdir() if unicodedata.normalize("NFC", each.name) == joined), folder / name)


def reserved(folder: Path, name: str) -> Path:
    """A new, empty file. Making it at once keeps a second download of the same name from choosing it too."""
    given = Path(Path(name).name or "download")
    stem, suffix = (
        part.encode()[:most].decode(errors="ignore") for part, most in ((given.stem, 200), (given.suffix, 40))
    )
    # File systems take 255 bytes of a name.
    wanted = folder / (stem + suffix)
    folder.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        path = wanted.with_name(f"{wanted.stem} ({number}){wanted.suffix}") if number > 1 else wanted
        with contextlib.suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path
