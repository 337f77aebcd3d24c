#!/usr/bin/env bash
# Usage: script/test.sh [--all] [pytest arguments]
# Installs what the tests need and runs them. Paths are relative to the project's root.
# --all adds the slow tests, and those that need an environment of their own.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

# Debian packages that only the tests need.
SYSTEM_PACKAGES=(
  chromium-driver
  chromium-headless-shell
  firefox-esr
  fonts-noto-cjk
  fonts-noto-color-emoji
  fonts-noto-core
  tesseract-ocr
  xvfb
)

# Enough to use each dependency at its lowest version.
LOWEST_TESTS=(
  tests/actions/test_actions.py::test_click_is_real_and_takes_a_tag_as_a_model_writes_it
  tests/cli/test_cli.py::test_json_is_a_snapshot_and_warnings_stay_out_of_it
  tests/cli/test_profile.py
  tests/grounding/test_ground_data.py
  tests/grounding/test_ground_models.py
  tests/base/test_images.py
  tests/ocr/test_ocr_cloud.py
  tests/scraping/test_extract.py::test_a_product_in_the_users_own_words
  tests/server/test_server.py
  tests/integrations/test_tools.py::test_find_gives_tags_with_their_lines_and_hides_secrets
  tests/base/test_weights.py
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

# Usage: install_lowest PYTHON EXTRA...   pip cannot resolve downwards, so uv does it.
install_lowest() {
  local python=$1 extras
  extras=$(IFS=,; echo "${*:2}")
  "$python" -m uv pip install -q --python "$python" --resolution lowest-direct --upgrade \
    -r pyproject.toml --extra "$extras" || die "Could not install the lowest versions of $extras."
}

test_lowest_versions() {
  local python
  python=$(side_environment lowest uv hypothesis pytest-xdist)
  "$python" -m uv pip install -q --python "$python" --no-deps -e .
  install_lowest "$python" azure desktop eval google local openai selenium serve textract
  "$python" -m pytest -n 2 "${LOWEST_TESTS[@]}"
  # Afterwards, because these raise Pydantic above the project's own bound.
  install_lowest "$python" langchain llamaindex mcp
  "$python" -m pytest -n 2 tests/integrations/test_tools.py tests/integrations/test_purchase.py -k "langchain or llamaindex or mcp_client"
}

test_side_environments() {
  local python
  test_lowest_versions
  python=$(side_environment playwright-firefox -e . 'playwright==1.64.*')
  "$python" -m pytest tests/actions/test_actions.py tests/actions/test_identity.py -k playwright-firefox
  # The two Playwright plugins cannot be installed together.
  python=$(side_environment playwright-asyncio -e . pytest-playwright-asyncio pytest-xdist)
  "$python" -m pytest tests/integrations/test_pytest_plugin.py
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
"$ROOT/script/setup.sh" --dev
install_node_packages
install_test_packages
install_geckodriver
install_miniwob
cd "$ROOT"
npm test --silent
"$VENV/bin/python" -m pytest -n 2 "${selection[@]}" "$@"
! $all || test_side_environments
