# What the scripts share. Source it; it sets ROOT and VENV and leaves the working directory alone.
# shellcheck shell=bash

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv

say() { printf '%s\n' "$*" >&2; }
die() { say "Error: $*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# A stamp records what an install was made from. The path is part of it, because a moved install points to the old place.
fingerprint() { { printf '%s\n' "$ROOT"; cat "$@"; } | cksum; }
is_current() { [[ -f $1 && $(<"$1") == "$(fingerprint "${@:2}")" ]]; }
mark_current() { fingerprint "${@:2}" >"$1"; }

# Usage: within SECONDS COMMAND... macOS has no `timeout`, but it has Perl.
within() {
  if has timeout; then timeout "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

is_root() { [[ $(id -u) == 0 ]]; }
can_use_apt() { has apt-get && { is_root || { has sudo && sudo -n true 2>/dev/null; }; }; }
as_root() { if is_root; then "$@"; else sudo -n "$@"; fi; }

# Fails, and never asks for a password, where it may not install.
install_system_packages() {
  can_use_apt || return 1
  say "Installing system packages: $*"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  as_root "${apt[@]}" update >&2 </dev/null || true # one dead source need not stop the install
  as_root "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null </dev/null
}

install_node_packages() {
  local stamp=$ROOT/node_modules/.tarsier-stamp sources=("$ROOT/package.json" "$ROOT/package-lock.json")
  is_current "$stamp" "${sources[@]}" && return
  has npm || install_system_packages nodejs npm || die "Development needs Node.js and npm. Install them from https://nodejs.org."
  say "Installing the npm packages"
  (cd "$ROOT" && npm ci --no-audit --no-fund >&2) || die "npm ci failed. See its messages above."
  mark_current "$stamp" "${sources[@]}"
}

# Usage: side_environment NAME REQUIREMENT...   Prints the environment's Python.
side_environment() {
  local folder=$VENV/side/$1 wanted
  shift
  wanted="$* $(cksum <pyproject.toml)"
  if [[ $(cat "$folder/installed" 2>/dev/null) != "$wanted" ]]; then
    "$VENV/bin/python" -m venv --clear "$folder"
    "$folder/bin/python" -m pip install -q pytest "$@" >&2 || die "Could not install $*."
    echo "$wanted" >"$folder/installed"
  fi
  echo "$folder/bin/python"
}
