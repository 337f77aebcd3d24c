"""Files and folders on their way to a page, in the form that each way in takes."""

import base64
import mimetypes
from dataclasses import dataclass
from pathlib import Path

from tarsier_py._base.errors import TarsierError

# Contents travel to the page in one message.
_MOST_SENT_BYTES = 50 * 2**20


@dataclass(frozen=True)
class Upload:
    given: list[Path]

    def files(self) -> list[Path]:
        """A folder stands for the files in it."""
        found = (sorted(path.rglob("*")) if path.is_dir() else [path] for path in self.given)
        return [path for paths in found for path in paths if path.is_file()]

    def paths(self, *, as_folder: bool, takes_many: bool) -> list[str]:
        if as_folder and not (len(self.given) == 1 and self.given[0].is_dir()):
            raise TarsierError("The page asks for one folder there. Give the path of a folder.")
        paths = self.given if as_folder else self.files()
        if len(paths) > 1 and not takes_many:
            raise TarsierError(f"The page takes one file there, and was given {len(paths)}.")
        return [str(path) for path in paths]

    def contents(self) -> list[list[str]]:
        """The name, the type and the bytes in base 64 of each file."""
        files = self.files()
        if sum(path.stat().st_size for path in files) > _MOST_SENT_BYTES:
            raise TarsierError(f"Only a file input takes more than {_MOST_SENT_BYTES >> 20} MiB. Upload to one.")
        return [
            [path.name, mimetypes.guess_type(path)[0] or "", base64.b64encode(path.read_bytes()).decode()]
            for path in files
        ]
