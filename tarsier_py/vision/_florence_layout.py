"""Translates Florence-2's original layout, which OmniParser's checkpoint has, into that of transformers."""

import re
from collections.abc import Mapping
from typing import Any

_RENAMES = (
    (r"^language_model\.model\.", "model.language_model."),
    (r"^language_model\.lm_head\.", "lm_head."),
    (r"^vision_tower\.", "model.vision_tower."),
    (r"(\.convs\.\d+)\.proj\.", r"\1.conv."),
    (r"(\.conv\d)\.fn\.dw\.", r"\1."),
    (r"\.(window|channel)_attn\.norm\.", ".norm1."),
    (r"_attn\.fn\.", "_attn."),
    (r"\.ffn\.norm\.", ".norm2."),
    (r"\.ffn\.fn\.net\.", ".ffn."),
    (r"^image_pos_embed\.", "model.multi_modal_projector.image_position_embed."),
    (r"^(image_proj_norm|visual_temporal_embed)\.", r"model.multi_modal_projector.\1."),
    (r"^image_projection$", "model.multi_modal_projector.image_projection.weight"),
)
_VISION_SETTINGS = re.compile(r"depths|patch_\w+|num_heads|num_groups|window_size|projection_dim")
_TEXT_SETTINGS = re.compile(
    r"(en|de)coder_(layers|attention_heads|ffn_dim)|(bos|eos|pad|decoder_start)_token_id"
    r"|d_model|vocab_size|max_position_embeddings|activation_function|scale_embedding"
)


def is_original(config: Mapping[str, Any]) -> bool:
    return "dim_embed" in config["vision_config"]


def native_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """The vocabulary needs no `<image>` token, because the captioner passes embeddings."""
    vision = config["vision_config"]
    return {
        "text_config": {**_matching(_TEXT_SETTINGS, config["text_config"]), "model_type": "bart"},
        "vision_config": {
            **_matching(_VISION_SETTINGS, vision),
            "embed_dim": vision["dim_embed"],
            "max_position_embeddings": vision.get("image_pos_embed", {}).get("max_pos_embeddings", 50),
            "max_temporal_embeddings": vision.get("visual_temporal_embedding", {}).get("max_temporal_embeddings", 100),
        },
    }


def native_weights(weights: Mapping[str, Any]) -> dict[str, Any]:
    return {
        _native_name(name): tensor.T.contiguous() if name == "image_projection" else tensor
        for name, tensor in weights.items()
        if name != "language_model.final_logits_bias"  # zeros that are never trained
    }


def _native_name(name: str) -> str:
    for pattern, replacement in _RENAMES:
        name = re.sub(pattern, replacement, name)
    return name


def _matching(names: re.Pattern[str], settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if names.fullmatch(name)}
