#!/usr/bin/env bash
# Usage: script/test.sh [--all] [pytest arguments]
# Installs what the tests need and runs them. Paths are relative to the project's root.
# --all adds the slow tests, and those that need an environment of their own.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

# Debian packages that only the tests need.
SYSTEM_PACKAGES=(
  chromium-driver
  firefox-esr
  fonts-noto-cjk
  fonts-noto-color-emoji
  fonts-noto-core
  tesseract-ocr
  xvfb
)

install_test_packages() {
  has dpkg-query || return 0
  local package missing=()
  for package in "${SYSTEM_PACKAGES[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || install_system_packages "${missing[@]}" ||
    say "Warning: some tests may fail until you run: sudo apt-get install ${missing[*]}"
}

# Debian has no geckodriver. Without one, the tests of Selenium with Firefox are skipped.
install_geckodriver() {
  has geckodriver || [[ -x $VENV/firefox/bin/geckodriver ]] || ! has micromamba ||
    micromamba create -q -y -p "$VENV/firefox" -c conda-forge geckodriver >&2 ||
    say "Warning: geckodriver could not be installed."
}

# Only MiniWoB++'s pages are used, so its many dependencies are left out.
install_miniwob() {
  compgen -G "$VENV/lib/*/site-packages/miniwob" >/dev/null ||
    "$VENV/bin/python" -m pip install -q --no-deps miniwob==1.1.0 >&2
}

test_side_environments() {
  local python
  python=$(side_environment playwright-firefox -e . 'playwright==1.64.*')
  "$python" -m pytest tests/test_actions.py tests/test_identity.py -k playwright-firefox
  # The two Playwright plugins cannot be installed together.
  python=$(side_environment playwright-asyncio -e . pytest-playwright-asyncio pytest-xdist)
  "$python" -m pytest tests/test_pytest_plugin.py
  # Without the local extra, whose OpenCV would overwrite the one that Ultralytics needs.
  python=$(side_environment torch --no-compile -e '.[torch,ultralytics]' \
    torch==2.14.1 torchvision==0.29.1 onnx onnxruntime)
  "$python" -m pytest tests/torch
}

all=false
selection=(-m "not slow")
if [[ ${1-} == --all ]]; then
  all=true
  selection=(-m "")
  shift
fi
"$ROOT/script/setup.sh"
install_node_packages
install_test_packages
install_geckodriver
install_miniwob
cd "$ROOT"
"$VENV/bin/python" -m pytest -n 2 "${selection[@]}" "$@"
! $all || test_side_environments
