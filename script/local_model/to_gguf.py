"""Downloads SmolLM2-1.7B-Instruct (Hugging Face, Apache 2.0) and writes it to a file for llama.cpp, at 8 bits."""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (it teaches NumPy bfloat16)
from huggingface_hub import hf_hub_download
from safetensors import safe_open

REPOSITORY = "HuggingFaceTB/SmolLM2-1.7B-Instruct"

config, tokenizer = (
    json.loads(Path(hf_hub_download(REPOSITORY, name)).read_text("utf-8")) for name in ("config.json", "tokenizer.json")
)
heads, layers = config["num_attention_heads"], config["num_hidden_layers"]

writer = gguf.GGUFWriter(sys.argv[1], "llama")
writer.add_block_count(layers)
writer.add_head_count(heads)
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

ids, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
tokens = sorted(ids, key=ids.get)
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
writer.add_token_merges(tokenizer["model"]["merges"])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)

names, eight_bits = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers), gguf.GGMLQuantizationType.Q8_0
with safe_open(hf_hub_download(REPOSITORY, "model.safetensors"), "numpy") as weights:
    for name in weights.keys():  # noqa: SIM118  (it is no dict)
        tensor, target = weights.get_tensor(name).astype("float32"), names.get_name(name, try_suffixes=(".weight",))
        if "q_proj" in name or "k_proj" in name:
            # Transformers rotates the two halves of a head against each other, and llama.cpp neighbouring rows.
            tensor = tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        if tensor.ndim == 1:
            writer.add_tensor(target, tensor)
        else:
            writer.add_tensor(target, gguf.quants.quantize(tensor, eight_bits), raw_dtype=eight_bits)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
