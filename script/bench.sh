#!/usr/bin/env bash
# Usage: script/bench.sh [--peers] [FOLDER] [--chart FILE] [--rounds N]
# Measures time and tokens beside Playwright's AI snapshot, on pages that it makes, or on the saved pages in FOLDER.
# Without FOLDER it also measures growth and the steps of the tools.
# --peers first installs the other readers and Playwright's MCP server, in an environment of their own.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

"$ROOT/script/setup.sh" --dev
python=$VENV/bin/python
if [[ ${1-} == --peers ]]; then
  shift
  # browser-use 1.0 no longer has the module that is measured.
  python=$(cd "$ROOT" && side_environment peers -e '.[eval,mcp]' psutil browser-use==0.13.14)
  # Without its pins, which conflict with those of browser-use.
  "$python" -m pip install -q --no-deps tarsier==0.8.2 >&2
  "$python" -m pip install -q selenium google-cloud-vision azure-ai-vision-imageanalysis boto3 >&2
  npm install --prefix "$VENV/side/peers" --no-audit --no-fund --ignore-scripts \
    @playwright/mcp@0.0.86 agent-browser@0.41.2 >&2
fi
exec "$python" "$ROOT/script/bench/main.py" "$@"
