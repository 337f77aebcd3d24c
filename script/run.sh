#!/usr/bin/env bash
# Usage: script/run.sh [URL or file] [options]
# Prints a page as tagged text: the bundled demo page if none is given. The options are those of `tarsier text`.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

"$ROOT/script/setup.sh"
export TARSIER_DEFAULT_TARGET=${TARSIER_DEFAULT_TARGET:-about:demo}
# -P keeps the caller's directory off sys.path, where a stray click.py or email.py would be imported.
exec "$VENV/bin/python" -P -m tarsier_py text "$@"
