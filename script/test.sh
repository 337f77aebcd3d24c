#!/usr/bin/env bash
# Usage: script/test.sh [pytest arguments]
# Installs what the tests need and runs them. Paths are relative to the project's root.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

# Debian packages that only the tests need.
SYSTEM_PACKAGES=(
  fonts-noto-cjk
  fonts-noto-color-emoji
  fonts-noto-core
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

"$ROOT/script/setup.sh"
install_node_packages
install_test_packages
cd "$ROOT"
exec "$VENV/bin/python" -m pytest -n 2 "$@"
