"""A YOLOv8, trained here on drawn buttons, does a job on a canvas: as a checkpoint and as an ONNX export."""

import random
import re

import numpy as np
import pytest
import torch
from PIL import Image, ImageColor, ImageDraw
from ultralytics import YOLO
from ultralytics.cfg import get_cfg
from ultralytics.nn.tasks import DetectionModel, yaml_model_load

from tarsier_py import DummyOCRService, Tarsier
from tarsier_py.vision import OnnxYoloDetector, ScreenParser, UltralyticsDetector
from tests.support.blocking import Blocking

pytestmark = pytest.mark.filterwarnings("ignore")
COLOURS = {"red": "#dc2626", "green": "#16a34a", "blue": "#2563eb"}
CANVAS_PX, CROP_PX, SLOT_PX = 320, 128, 64
STEPS, BATCH = 300, 8
# The grey bar is ink too, and no button.
PAGE = f"""<canvas id=c width={CANVAS_PX} height=192></canvas><script>
pressed = [];
var buttons = [["red", 30, 24], ["green", 236, 50], ["blue", 120, 126]], pen = c.getContext("2d");
pen.fillStyle = "#fff"; pen.fillRect(0, 0, c.width, c.height);
pen.fillStyle = "#999"; pen.fillRect(130, 30, 20, 44);
for (const [name, x, y] of buttons) {{
  pen.fillStyle = {COLOURS}[name];
  pen.beginPath(); pen.roundRect(x, y, 36, 36, 6); pen.fill();
}}
c.onclick = e => pressed.push(buttons.find(([, x, y]) => Math.hypot(e.offsetX - x - 18, e.offsetY - y - 18) < 18)?.[0]);
</script>"""


class ColourNamer:
    def caption(self, crops):
        middles = [np.array(crop.convert("RGB").getpixel((crop.width // 2, crop.height // 2))) for crop in crops]
        return [min(COLOURS, key=lambda name: abs(middle - ImageColor.getrgb(COLOURS[name])).sum()) for middle in middles]  # fmt: skip


def drawn(chance):
    """A picture, and each button's centre and size as shares of it."""
    image, boxes = Image.new("RGB", (CROP_PX, CROP_PX), "white"), []
    pen = ImageDraw.Draw(image)
    slots = [(x, y) for x in range(0, CROP_PX, SLOT_PX) for y in range(0, CROP_PX, SLOT_PX)]
    for number, slot in enumerate(chance.sample(slots, 3)):
        side = chance.randint(30, 44)
        x, y = (start + chance.randint(2, SLOT_PX - side - 2) for start in slot)
        if number == 2 and chance.random() < 0.7:
            pen.rectangle((x, y, x + chance.randint(10, 30), y + side), (chance.randint(120, 190),) * 3)
        else:
            pen.rounded_rectangle((x, y, x + side - 1, y + side - 1), 6, chance.choice(list(COLOURS.values())))
            boxes.append([each / CROP_PX for each in (x + side / 2, y + side / 2, side, side)])
    return np.asarray(image), boxes


def batch_of(chance):
    pictures, boxes = zip(*(drawn(chance) for _ in range(BATCH)), strict=True)
    owners = torch.tensor([float(index) for index, own in enumerate(boxes) for _ in own])
    return {
        "img": torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 255,
        "batch_idx": owners,
        "cls": torch.zeros(len(owners), 1),
        "bboxes": torch.tensor([box for own in boxes for box in own]),
    }


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    """YOLOv8n at a quarter of its width, with Ultralytics' loss. Its trainer would fetch a font."""
    threads, chance = torch.get_num_threads(), random.Random(0)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network = DetectionModel(yaml_model_load("yolov8n.yaml") | {"scales": {"n": [0.33, 0.0625, 1024]}}, nc=1, verbose=False)  # fmt: skip
    network.args = get_cfg()
    optimizer = torch.optim.AdamW([each for each in network.parameters() if each.requires_grad])
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=STEPS, pct_start=0.1)
    for _ in range(STEPS):
        optimizer.zero_grad()
        network.train()(batch_of(chance))[0].sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 10)
        optimizer.step()
        schedule.step()
    torch.set_num_threads(threads)
    del network.criterion, network.args
    path = tmp_path_factory.mktemp("yolo") / "buttons.pt"
    torch.save({"model": network.eval(), "train_args": {"imgsz": CANVAS_PX, "task": "detect"}}, path)
    return path


def exported(checkpoint):
    return OnnxYoloDetector(YOLO(checkpoint).export(format="onnx", dynamic=True, simplify=False, device="cpu"))


@pytest.mark.parametrize("detector_of", [UltralyticsDetector, exported], ids=["checkpoint", "onnx"])
def test_a_wordless_button_on_a_canvas_is_pressed_by_its_tag(checkpoint, detector_of, show, loop):
    parser = ScreenParser(detector_of(checkpoint), ColourNamer(), DummyOCRService())
    seer, page = Blocking(Tarsier(vision=parser), loop), show(PAGE)

    elements = parser.parse(page.locator("canvas").screenshot()).elements
    assert sorted(element.content for element in elements if element.score > 0.5) == sorted(COLOURS), elements

    text = seer.snapshot(page).text
    tags = {name: int(tag) for tag, name in re.findall(r"\[\$(\d+)\] \((\w+)", text) if name != "canvas"}
    assert tags.keys() == COLOURS.keys(), text
    for name in ("green", "red", "blue"):
        seer.click(page, tags[name])
    assert page.evaluate("pressed") == ["green", "red", "blue"]
