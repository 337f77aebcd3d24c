"""Both back ends for Ultralytics' models, against its own prediction."""

import shutil
import sys

import numpy as np
import pytest
import torch
from PIL import Image, ImageOps
from ultralytics import YOLO
from ultralytics.nn.modules import Conv
from ultralytics.nn.tasks import DetectionModel, SegmentationModel

from tarsier_py import TarsierError
from tarsier_py.vision import OnnxYoloDetector, UltralyticsDetector
from tarsier_py.vision._torch import working_device
from tests.support.command import output, tarsier

pytestmark = pytest.mark.filterwarnings("ignore")
SIZE = 160
CONFIDENCE = 0.3
PICTURES = [
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (12, 12, 3), np.uint8)).resize(size, Image.NEAREST)
    for size in [(333, 187), (201, 415), (101, 58)]
]


def save(network, path):
    torch.save({"model": network, "train_args": {"imgsz": SIZE, "task": "detect"}}, path)
    return path


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    """An untrained model's signal dies out and its scores are near zero. This one's depend on the picture."""
    torch.manual_seed(0)
    network = DetectionModel("yolov8n.yaml", nc=3, verbose=False)
    for layer in list(network.modules()):
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1
        elif isinstance(layer, Conv):
            layer.act = torch.nn.Tanh()  # unbounded, the signal explodes and scores tie at 1
    for boxes, classes in zip(network.model[-1].cv2, network.model[-1].cv3, strict=True):
        boxes[-1].bias.data = -torch.arange(16.0).repeat(4) / 2
        classes[-1].bias.data.fill_(-1.3)
    pixels = np.stack([ImageOps.pad(picture, (SIZE, SIZE), color=(114,) * 3) for picture in PICTURES])
    with torch.no_grad():
        network.train()(torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255)
    return save(network.eval(), tmp_path_factory.mktemp("yolo") / "model.pt")


def assert_predicts_as(detector, path, **options):
    reference = YOLO(path, task="detect")
    for picture in PICTURES:
        (result,) = reference.predict(picture, conf=CONFIDENCE, max_det=1000, device="cpu", verbose=False, **options)
        wanted = result.boxes.data.numpy()[:, :5]
        wanted = wanted[(wanted[:, 2:4] > wanted[:, :2]).all(1)]  # without those that lie in the padding
        found = np.array([[*box, score] for box, score in detector.detect(picture, CONFIDENCE)])
        assert len(found) == len(wanted) >= 5
        errors = (abs(found[:, None] - wanted) * [1, 1, 1, 1, 100]).max(2)
        assert max(errors.min(0).max(), errors.min(1).max()) < 0.1


@pytest.mark.parametrize(
    ("export", "predict"),
    [
        ({"imgsz": (128, SIZE)}, {"imgsz": (128, SIZE), "rect": False}),
        ({"dynamic": True}, {}),
        ({"nms": True}, {"rect": False}),
    ],
    ids=["fixed", "dynamic", "nms"],
)
def test_an_export_gives_the_boxes_that_ultralytics_predicts(checkpoint, tmp_path, export, predict):
    exported = YOLO(shutil.copy(checkpoint, tmp_path)).export(format="onnx", simplify=False, device="cpu", **export)
    detector = OnnxYoloDetector(exported)
    assert_predicts_as(detector, checkpoint, **predict)
    assert detector.device == "cpu"


def test_a_checkpoint_gives_the_boxes_that_ultralytics_predicts(checkpoint):
    assert_predicts_as(UltralyticsDetector(checkpoint), checkpoint)


def test_ultralytics_prints_nothing_and_leaves_the_process_as_it_was(checkpoint, tmp_path):
    script = f"""
import os, sys, PIL.Image
from tarsier_py.vision import UltralyticsDetector
for name in [name for name in os.environ if name.startswith(("YOLO_O", "YOLO_A", "YOLO_V", "OMP_"))]:
    del os.environ[name]
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and os._exit(3))
before = PIL.Image.open
UltralyticsDetector({str(checkpoint)!r}).detect(PIL.Image.new("RGB", (90, 50)), 0.05)
assert PIL.Image.open is before and "OMP_NUM_THREADS" not in os.environ
"""
    result = tarsier(command=(sys.executable, "-c", script), env={"YOLO_CONFIG_DIR": str(tmp_path)})
    assert output(result) + result.stderr == ""


def test_a_checkpoint_cannot_run_code(tmp_path):
    class Writer:
        def __reduce__(self):
            return open, (str(tmp_path / "written"), "w")

    with pytest.raises(TarsierError, match="without running code"):
        UltralyticsDetector(save(Writer(), tmp_path / "model.pt")).detect(PICTURES[0], 0.05)
    assert not (tmp_path / "written").exists()


def test_a_checkpoint_for_another_task_is_refused(tmp_path):
    path = save(SegmentationModel("yolov8n-seg.yaml", verbose=False), tmp_path / "model.pt")
    with pytest.raises(TarsierError, match="holds a SegmentationModel"):
        UltralyticsDetector(path).detect(PICTURES[0], 0.05)


def test_cuda_that_is_announced_but_fails_is_not_used(monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", fail)
    assert working_device() == "cpu"
