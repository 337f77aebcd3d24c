"""A session's private folder, which says how to reach its background process."""

import contextlib
import hashlib
import json
import os
import shutil
import stat
import sys
import tempfile
from multiprocessing.connection import Client, Connection, Listener
from pathlib import Path
from typing import Any, TypedDict


class Request(TypedDict):
    arguments: list[str]
    folder: str
    """Where the command was typed."""


class Answer(TypedDict):
    out: str
    error: str
    status: int


class Card(TypedDict):
    address: str
    key: str
    start: Request | None
    """The command that started it, whose options its replacement gets after a crash."""


class SessionError(Exception):
    pass


class Session:
    """It listens on a Unix socket or a named pipe, which no web page can reach, and asks for the key in its folder."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.log, self._card = folder, folder / "log", folder / "session.json"

    @staticmethod
    def named(name: str) -> "Session":
        user = "" if sys.platform == "win32" else f"-{os.getuid()}"  # Windows has a temporary folder for each user
        digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:12]
        return Session(Path(tempfile.gettempdir(), f"tarsier-do{user}-{digest}"))

    def claim(self) -> bool:
        """Only one of several commands at once makes the folder, and so starts the process."""
        try:
            self.folder.mkdir(0o700)
        except FileExistsError:
            return False
        return True

    def card(self) -> Card | None:
        with contextlib.suppress(FileNotFoundError):
            found = self.folder.lstat()
            is_shared = sys.platform != "win32" and (found.st_uid != os.getuid() or found.st_mode & 0o077)
            if is_shared or not stat.S_ISDIR(found.st_mode):
                raise SessionError(f"{self.folder} is not your private folder. Remove it, or name another session.")
            card: Card = json.loads(self._card.read_bytes())
            return card
        return None

    def publish(self, card: Card) -> None:
        (draft := self._card.with_suffix(".part")).write_text(json.dumps(card))
        draft.replace(self._card)

    def listen(self) -> Listener:
        key = os.urandom(32)
        listener = Listener(None if sys.platform == "win32" else str(self.folder / "socket"), backlog=16, authkey=key)
        self.publish(Card(address=str(listener.address), key=key.hex(), start=None))
        return listener

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def connect(card: Card) -> "Connection[Any, Any]":
    return Client(card["address"], authkey=bytes.fromhex(card["key"]))
