#!/usr/bin/env bash
# Usage: script/setup.sh [--dev]
# Makes .venv and finds a browser. --dev adds the development extra.
# Safe to repeat, and quick when nothing has changed.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"
exec >&2 </dev/null # stdout and stdin belong to the command that runs next

BASE_STAMP=$VENV/.tarsier-stamp
DEV_STAMP=$VENV/.tarsier-dev-stamp

is_recent_python() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

find_python() {
  local name
  for name in ${PYTHON:-} python3 python3.{11..15} python; do
    if is_recent_python "$name"; then
      echo "$name"
      return
    fi
  done
  die "No Python 3.11 or newer found. Install one, or set PYTHON to its path."
}

make_venv() {
  local python
  python=$(find_python)
  say "Creating $VENV"
  "$python" -m venv --clear "$VENV" && return
  # Debian and Ubuntu package the venv module apart from Python.
  { install_system_packages python3-venv && "$python" -m venv --clear "$VENV"; } ||
    die "$python cannot make a virtual environment. Install its venv module (python3-venv on Debian and Ubuntu)."
}

# Usage: install_python_packages REQUIREMENT STAMP DESCRIPTION
install_python_packages() {
  [[ -x $VENV/bin/python ]] && is_current "$2" "$ROOT/pyproject.toml" && return
  { is_recent_python "$VENV/bin/python" && "$VENV/bin/python" -m pip --version >/dev/null 2>&1; } || make_venv
  say "Installing $3, once"
  (cd "$ROOT" && "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$1") ||
    die "pip failed. See its messages above."
  mark_current "$2" "$ROOT/pyproject.toml"
  mark_current "$BASE_STAMP" "$ROOT/pyproject.toml" # every extra includes the base package
}

has_browser() {
  local name
  # The library looks for these commands too. Trying them here first saves starting Python and Playwright.
  # Only the library tells a real chromium-browser from Ubuntu's stub.
  for name in chromium google-chrome google-chrome-stable chrome; do
    has "$name" && return
  done
  "$VENV/bin/python" - <<'PYTHON'
from playwright.sync_api import sync_playwright
from tarsier_py._open.launch import find_browser

with sync_playwright() as playwright:
    found = find_browser(playwright.chromium.executable_path)
raise SystemExit(found is None)
PYTHON
}

download_browser() {
  local log=$VENV/playwright-install.log
  say "No browser found. Downloading Playwright's Chromium"
  if ! within "${TARSIER_DOWNLOAD_TIMEOUT:-180}" "$VENV/bin/python" -m playwright install --no-shell chromium >"$log" 2>&1; then
    say "The download failed; $log says why."
    return 1
  fi
  if can_use_apt; then
    as_root "$VENV/bin/python" -m playwright install-deps chromium >>"$log" 2>&1 ||
      say "The browser's system libraries could not be installed; $log says why."
  fi
}

install_browser() {
  if [[ -n ${TARSIER_BROWSER:-} ]]; then
    has "${TARSIER_BROWSER/#\~\//${HOME:-}/}" ||
      die "TARSIER_BROWSER is '$TARSIER_BROWSER', which is not a program. Set it to a Chromium, or unset it."
    return
  fi
  has_browser || download_browser || { install_system_packages chromium fonts-liberation && has_browser; } ||
    die "No browser found. Install Chromium or Chrome (such as 'sudo apt-get install chromium'), or set TARSIER_BROWSER to its path."
}

case $* in
  "") install_python_packages . "$BASE_STAMP" "the base package" ;;
  --dev) install_python_packages '.[dev]' "$DEV_STAMP" "the packages for development (about 1.5 GB)" ;;
  *) die "Usage: script/setup.sh [--dev]" ;;
esac
install_browser
