"""The model's side: `ask.py FOLDER TOOL [JSON]` calls a tool, and `ask.py FOLDER next [ANSWER]` gets a job."""

# ruff: noqa: T201

import json
import socket
import sys

if len(sys.argv) not in (3, 4):
    sys.exit(__doc__)
folder, name, arguments = [*sys.argv[1:], ""][:3]
if name != "next":
    try:
        dict(json.loads(arguments or "{}"))
    except (ValueError, TypeError):
        sys.exit("Write the arguments as one JSON object.")
with socket.socket(socket.AF_UNIX) as relay:
    if relay.connect_ex(f"{folder}/socket"):
        sys.exit("No trial answers in that folder. Start trial.py, or give it a moment.")
    relay.sendall(json.dumps([name, arguments]).encode())
    relay.shutdown(socket.SHUT_WR)
    print(relay.makefile(encoding="utf-8").read())
