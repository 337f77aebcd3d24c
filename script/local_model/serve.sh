#!/usr/bin/env bash
# Usage: script/local_model/serve.sh [PORT]
# Serves SmolLM2-1.7B-Instruct at http://127.0.0.1:PORT/v1 (8080). It needs llama.cpp on PATH, and 7 GB of disk.
set -euo pipefail
source "$(dirname -- "${BASH_SOURCE[0]}")/../lib.sh"

has llama-server || die "No llama-server found. Install llama.cpp, such as with 'conda install -c conda-forge llama.cpp'."
model=$VENV/smollm2.gguf
if [[ ! -f $model ]]; then
  "$ROOT/script/setup.sh" --dev
  cd "$ROOT"
  "$(side_environment gguf gguf huggingface-hub ml-dtypes safetensors)" script/local_model/to_gguf.py "$model.part"
  mv "$model.part" "$model"
fi
exec llama-server --model "$model" --port "${1:-8080}" --ctx-size 8192 --parallel 1 --predict 300 \
  --jinja --chat-template-file "$ROOT/script/local_model/chat.jinja"
