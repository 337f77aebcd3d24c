"""Sends one `tarsier do` command to its session, which it starts if need be, and prints the answer."""

import contextlib
import json
import os
import sys
import time
from pathlib import Path

from tarsier_shell.session import Answer, Card, Request, Session, SessionError, connect

_LONGEST_START_S = 60
_POLL_S = 0.02


def run(arguments: list[str]) -> int:
    name, arguments = _session_in(arguments)
    try:
        answer = _answer(name, Request(arguments=arguments, folder=str(Path.cwd())))
    except (SessionError, OSError) as error:
        answer = Answer(out="", error=f"Error: {error}", status=1)
    except KeyboardInterrupt:
        answer = Answer(out="", error="Interrupted. The tool may still finish, so read the page.", status=130)
    for stream, text in ((sys.stderr, answer["error"]), (sys.stdout, answer["out"])):
        # As UTF-8 whatever the locale, since a page can hold any character.
        with contextlib.suppress(BrokenPipeError), open(stream.fileno(), "wb", closefd=False) as raw:
            raw.write(f"{text}\n".encode(errors="replace") * bool(text))
    return answer["status"]


def _session_in(arguments: list[str]) -> tuple[str, list[str]]:
    for at, each in enumerate(arguments):
        if each == "--":
            break
        if each.startswith("--session="):
            return each.partition("=")[2], arguments[:at] + arguments[at + 1 :]
        if each == "--session" and arguments[at + 1 :]:
            return arguments[at + 1], arguments[:at] + arguments[at + 2 :]
    return os.environ.get("TARSIER_SESSION") or "default", arguments


def _answer(name: str, request: Request) -> Answer:
    session, is_closing = Session.named(name), request["arguments"] == ["close"]
    card: Card | None
    start: Request | None = None
    note = ""
    for _ in range(3):
        if session.claim():
            if is_closing:
                session.remove()
                return Answer(out=f"The session {name!r} is not open.", error="", status=0)
            card, note = _started(session), note or f"Started the session {name!r}."
        else:
            card = _awaited(session)
        try:
            connection = connect(card) if card else None
        except (OSError, EOFError):
            connection = None
        if connection is None:
            if session.card() == card:
                session.remove()
            start = start or (card["start"] if card else None)
            note = f"The session {name!r} had crashed. This is a new browser with its options, so old tags are void."
            continue
        try:
            with connection:
                connection.send_bytes(json.dumps([request, start]).encode())
                answer: Answer = json.loads(connection.recv_bytes())
        except (OSError, EOFError):
            raise SessionError("The session ended during this command, which may have taken effect.") from None
        return answer | {"error": f"{note}\n{answer['error']}".strip()} if answer["status"] < 2 else answer
    raise SessionError(f"The session {name!r} does not answer. Name another with --session.")


def _started(session: Session) -> Card:
    import subprocess

    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    with session.log.open("wb") as log:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tarsier_py._cli.do_server", session.folder],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=flags,
        )
    while not (card := session.card()):
        if process.poll() is not None:
            cause = session.log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
            session.remove()
            raise SessionError(f"The background process did not start ({cause}).")
        time.sleep(_POLL_S)
    return card


def _awaited(session: Session) -> Card | None:
    """Another command may be starting it just now."""
    with contextlib.suppress(FileNotFoundError):
        while not (card := session.card()) and time.time() - session.folder.stat().st_mtime < _LONGEST_START_S:
            time.sleep(_POLL_S)
        return card
    return None
