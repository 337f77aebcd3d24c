"""LoRA on the real SmolVLM, and its reach in Qwen2.5-VL."""

import json
import re

import peft
import transformers
from PIL import Image, ImageDraw

from tarsier_py.grounding._models.finetuning import _ADAPTED
from tests.support.command import output, tarsier

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"


def test_loss_falls_and_the_adapter_resumes_saves_and_reloads(tmp_path):
    image = Image.new("RGB", (320, 160), "white")
    buttons = [{"id": n, "text": text, "box": [20 + 150 * n, 60, 140 + 150 * n, 100]} for n, text in enumerate(["Save", "Quit"])]  # fmt: skip
    for each in buttons:
        ImageDraw.Draw(image).text(each["box"][:2], each["text"], "black")
    image.save(tmp_path / "a.png")
    shared = {"version": 1, "size": image.size, "image": "a.png", "candidates": buttons}
    rows = [{**shared, "instruction": "leave <image>", "target": {"elements": [1], "type": "click"}}]
    (data := tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    online, adapter = {"env": {"HF_HUB_OFFLINE": "0"}, "timeout": 600}, tmp_path / "adapter"

    def losses(steps):
        run = tarsier("ground", "finetune", data, "--model", SMOLVLM, "--steps", steps, "--batch", 1, "--learning-rate", 0.002, "-o", adapter, **online)  # fmt: skip
        output(run)
        return [float(each) for each in re.findall(r"loss (\S+)", run.stderr)]

    first, resumed = losses(3), losses(8)
    assert (len(first), len(resumed)) == (3, 5)
    assert resumed[0] < first[0]
    assert resumed[-1] < first[0] / 4
    output(
        tarsier("ground", "export", data, "--model", SMOLVLM, "--adapter", adapter, "-o", tmp_path / "pools", **online)
    )
    assert json.loads((tmp_path / "pools/pools.jsonl").read_text())["entries"][0]["reward"] == 2


def test_only_the_language_model_of_qwen_is_adapted():
    text = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 1}  # fmt: skip
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 32}
    network = transformers.Qwen2_5_VLForConditionalGeneration(transformers.Qwen2_5_VLConfig(text_config=text, vision_config=vision))  # fmt: skip
    adapted = peft.get_peft_model(network, peft.LoraConfig(target_modules=_ADAPTED)).targeted_module_names
    assert (len(adapted), all("language_model" in name for name in adapted)) == (7, True)
