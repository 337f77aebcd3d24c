"""LoRA on the real SmolVLM, and its reach in Qwen2.5-VL."""

import json
import re
import sys

import peft
import transformers
from PIL import Image, ImageDraw

from tarsier_py.grounding._models.finetuning import _ADAPTED
from tests.support.command import output, tarsier

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
# One process runs all the commands, since importing Torch takes longer than any of them.
IN_TURN = """if True:
    import json, sys
    from tarsier_py._cli.ground import ground
    for arguments in json.loads(sys.argv[1]):
        ground(arguments, standalone_mode=False)"""


def test_loss_falls_and_the_adapter_resumes_saves_and_reloads(tmp_path):
    image = Image.new("RGB", (320, 160), "white")
    buttons = [{"id": n, "text": text, "box": [20 + 150 * n, 60, 140 + 150 * n, 100]} for n, text in enumerate(["Save", "Quit"])]  # fmt: skip
    for each in buttons:
        ImageDraw.Draw(image).text(each["box"][:2], each["text"], "black")
    image.save(tmp_path / "a.png")
    shared = {"version": 1, "size": image.size, "image": "a.png", "candidates": buttons}
    rows = [{**shared, "instruction": "leave <image>", "target": {"elements": [1], "type": "click"}}]
    (data := tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    adapter = tmp_path / "adapter"
    learn = "finetune", data, "--model", SMOLVLM, "--batch", "1", "--learning-rate", "0.002", "-o", adapter, "--steps"
    answer = "export", data, "--model", SMOLVLM, "--adapter", adapter, "--grounder", "words", "-o", tmp_path / "pools"
    commands = json.dumps([(*learn, "2"), (*learn, "6"), answer], default=str)
    run = tarsier(commands, command=[sys.executable, "-c", IN_TURN], env={"HF_HUB_OFFLINE": "0"}, timeout=600)
    output(run)
    steps, losses = zip(*re.findall(r"(\d/\d) loss (\S+)", run.stderr), strict=True)
    assert steps == ("1/2", "2/2", "3/6", "4/6", "5/6", "6/6")
    assert float(losses[2]) < float(losses[0])
    assert float(losses[-1]) < float(losses[0]) / 4
    assert json.loads((tmp_path / "pools/pools.jsonl").read_text())["entries"][0]["reward"] == 2


def test_only_the_language_model_of_qwen_is_adapted():
    text = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 1}  # fmt: skip
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 32}
    network = transformers.Qwen2_5_VLForConditionalGeneration(transformers.Qwen2_5_VLConfig(text_config=text, vision_config=vision))  # fmt: skip
    adapted = peft.get_peft_model(network, peft.LoraConfig(target_modules=_ADAPTED)).targeted_module_names
    assert (len(adapted), all("language_model" in name for name in adapted)) == (7, True)
