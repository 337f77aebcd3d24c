#!/usr/bin/env bash
# Formats the Python and the TypeScript, and applies the linters' safe fixes.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

"$ROOT/script/setup.sh" --dev
install_node_packages
cd "$ROOT"
"$VENV/bin/python" -m ruff check --fix-only --quiet .
"$VENV/bin/python" -m ruff format .
npm run --silent format
