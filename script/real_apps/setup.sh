#!/usr/bin/env bash
# Usage: script/real_apps/setup.sh
# Installs the apps of the trial, and Playwright MCP, into .venv/real-apps (about 1.5 GB).
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/../lib.sh"

"$ROOT/script/setup.sh" --dev
has npm || install_system_packages nodejs npm || die "Two of the apps need Node.js 20 and npm."
apps=$VENV/real-apps
[[ -x $apps/bin/python ]] || "$VENV/bin/python" -m venv "$apps"
"$apps/bin/python" -m pip install --quiet jupyterlab==4.7.0 mlflow==3.19.0 roundup==2.6.0
npm install --prefix "$apps" --no-audit --no-fund tiddlywiki@5.4.1 node-red@4.1.18 @playwright/mcp@0.0.86
