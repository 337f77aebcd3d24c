#!/usr/bin/env bash
# Usage: script/bench.sh [--peers] [FOLDER] [--chart FILE] [--rounds N]
# Measures time and tokens beside Playwright's AI snapshot, on pages that it makes, or on the saved pages in FOLDER.
# --peers first installs browser-use and Tarsier, in an environment of their own.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

"$ROOT/script/setup.sh" --dev
python=$VENV/bin/python
if [[ ${1-} == --peers ]]; then
  shift
  python=$(cd "$ROOT" && side_environment peers -e '.[eval]' browser-use)
  # Without its pins, which conflict with those of browser-use.
  "$python" -m pip install -q --no-deps tarsier >&2
  "$python" -m pip install -q selenium google-cloud-vision azure-ai-vision-imageanalysis boto3 >&2
fi
exec "$python" "$ROOT/script/bench/main.py" "$@"
