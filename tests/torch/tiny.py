"""Tiny models in the formats that OmniParser publishes."""

import json
import re

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import Florence2Config, Florence2ForConditionalGeneration

SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"]
WORDS = [*SPECIAL, "What", "does", "the", "image", "describe", "?", *(f"word{n}" for n in range(53)), "<image>"]
TEXT = {"vocab_size": len(WORDS), "d_model": 16, "max_position_embeddings": 640, "init_std": 0.5} | {
    f"{side}_{name}": value
    for side in ("encoder", "decoder")
    for name, value in {"layers": 1, "attention_heads": 2, "ffn_dim": 16}.items()
}
VISION = {"depths": [1] * 4, "num_heads": [1] * 4, "num_groups": [1] * 4, "projection_dim": 16}
# The last is square with the projection, so that only the captions can show a missing transposition.
WIDTHS = [4, 4, 8, 16]


def florence():
    torch.manual_seed(0)
    config = Florence2Config(
        text_config={**TEXT, "model_type": "bart"},
        vision_config={**VISION, "embed_dim": WIDTHS},
        image_token_id=WORDS.index("<image>"),
    )
    network = Florence2ForConditionalGeneration(config).eval()
    for name, weight in network.named_parameters():
        if "language_model" not in name and weight.ndim > 1:
            weight.data.normal_(0, 0.3)
    return network


def tokenizer():
    made = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS)}, "<unk>"))
    made.pre_tokenizer = pre_tokenizers.Whitespace()
    made.add_special_tokens([*SPECIAL, "<image>"])
    return made


def original_name(name):
    if name.startswith("lm_head"):
        return f"language_model.{name}"
    _, part, rest = name.split(".", 2)
    if part == "language_model":
        return f"language_model.model.{rest}"
    if part == "multi_modal_projector":
        return rest.replace("image_position_", "image_pos_").replace("image_projection.weight", "image_projection")
    attention = "window_attn" if "spatial_block" in rest else "channel_attn"
    layers = {"conv": "proj", "conv1": "conv1.fn.dw", "conv2": "conv2.fn.dw", "ffn": "ffn.fn.net"}
    layers |= {attention: f"{attention}.fn", "norm1": f"{attention}.norm", "norm2": "ffn.norm"}
    return "vision_tower." + re.sub(r"\w+", lambda word: layers.get(word[0], word[0]), rest)


def save_as_original(network, folder, change=lambda weights: None):
    folder.mkdir(exist_ok=True)
    weights = {
        original_name(name): each.clone() for name, each in network.state_dict().items() if "embed_tokens" not in name
    }
    weights["image_projection"] = weights["image_projection"].T.contiguous()
    weights["language_model.final_logits_bias"] = torch.zeros(1, len(WORDS))
    change(weights)
    save_file(weights, folder / "model.safetensors")
    config = {
        "auto_map": {"AutoModelForCausalLM": "modeling_florence2.Florence2ForConditionalGeneration"},
        "text_config": {**TEXT, "model_type": "florence2_language", "num_beams": 3},
        "vision_config": {**VISION, "model_type": "davit", "dim_embed": WIDTHS},
    }
    (folder / "config.json").write_text(json.dumps(config))
    tokenizer().save(str(folder / "tokenizer.json"))
    return folder


class RedSquares(torch.nn.Module):
    """Finds each cell of 32 pixels that is all red."""

    def forward(self, batch):
        maps = []
        for stride in (8, 16, 32):
            redness = torch.nn.functional.avg_pool2d(batch[:, :1] - batch[:, 1:2], stride)
            maps += [(redness - (0.9 if stride == 32 else 2)) * 100, torch.full_like(redness, 0.5).repeat(1, 4, 1, 1)]
        return tuple(maps)


def save_detector(path):
    path.parent.mkdir(exist_ok=True)
    torch.jit.trace(RedSquares(), torch.zeros(1, 3, 640, 640)).save(str(path))
