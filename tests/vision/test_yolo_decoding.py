"""From YOLO's outputs to boxes in a picture. tests/torch compares the whole path with Ultralytics."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from tarsier_py import TarsierError
from tarsier_py.vision import OmniParserDetector, OnnxYoloDetector, UltralyticsDetector
from tarsier_py.vision._letterbox import Letterbox
from tarsier_py.vision._yolo_decoding import decode_maps, decode_ultralytics
from tests.support.command import output, tarsier

WIDE = Letterbox.fitting((1280, 720), (640, 640))
DETECTORS = [OmniParserDetector, OnnxYoloDetector, UltralyticsDetector]


def anchors(*rows):
    return np.array(rows, np.float32).T[None]


def test_a_picture_is_centred_on_grey():
    batch = WIDE.batch(Image.new("RGB", WIDE.scaled, "red"))
    assert batch.shape == (1, 3, 640, 640)
    assert (batch[0, 0, [139, 140, 499, 500], 0] * 255).round().tolist() == [114, 255, 255, 114]


def test_a_dynamic_model_is_padded_only_to_its_stride():
    assert Letterbox.fitting((1280, 720), (640, 640), 32).padded == (640, 384)
    assert Letterbox.fitting((1, 5000), (640, 640), 32).padded == (32, 640)


def test_overlaps_are_suppressed_within_a_class():
    rows = [
        (101, 200, 20, 10, 0.6, 0),
        (100, 200, 20, 10, 0.75, 0),
        (100, 200, 20, 10, 0, 0.5),
        (9, 200, 9, 9, 0.01, 0),
    ]
    box = (180, 110, 220, 130)
    assert decode_ultralytics(anchors(*rows), WIDE, 0.05, 0.7) == [(box, 0.75), (box, 0.5)]
    assert decode_ultralytics(anchors(*rows), WIDE, 0.9, 0.7) == []


def test_boxes_are_cut_to_the_picture():
    found = decode_ultralytics(anchors((0, 140, 20, 20, 0.5), (300, 50, 20, 20, 0.5)), WIDE, 0.05, 0.7)
    assert found == [((0, 0, 20, 20), 0.5)]


def test_finished_boxes_are_taken_as_they_are():
    rows = np.zeros((1, 300, 6), np.float16)
    rows[0, :2] = 90, 195, 110, 205, 0.5, 7
    assert decode_ultralytics(rows, WIDE, 0.05, 0.7) == [((180, 110, 220, 130), 0.5)] * 2


def test_distances_count_strides_from_the_centre_of_a_cell():
    maps = [np.full((1, depth, side, side), -1000.0) for side in (80, 40, 20) for depth in (1, 4)]
    maps[2][0, 0, 20, 5], maps[3][0, :, 20, 5] = 0, (1, 2, 3, 4)
    assert decode_maps(maps, WIDE, 0.05, 0.1) == [((144, 312, 272, 504), 0.5)]


def test_other_outputs_are_refused():
    with pytest.raises(TarsierError, match=r"shape \(1, 1000\)"):
        decode_ultralytics(np.zeros((1, 1000)), WIDE, 0.05, 0.7)
    with pytest.raises(TarsierError, match="six maps"):
        decode_maps([np.zeros((5, 8400))], WIDE, 0.05, 0.7)


@pytest.mark.parametrize(
    ("metadata", "channels", "message"),
    [({"task": "pose"}, 3, "task 'pose'"), ({"head": "RTDETRDecoder"}, 3, "RT-DETR"), ({}, 1, "RGB")],
)
def test_other_exports_are_refused(monkeypatch, metadata, channels, message):
    session = SimpleNamespace(
        get_modelmeta=lambda: SimpleNamespace(custom_metadata_map=metadata),
        get_inputs=lambda: [SimpleNamespace(shape=[1, channels, 640, 640], type="tensor(float)")],
    )
    monkeypatch.setattr("tarsier_py.vision._yolo_onnx.open_session", lambda path: session)
    with pytest.raises(TarsierError, match=message):
        OnnxYoloDetector("model.onnx").detect(Image.new("RGB", (9, 9)), 0.05)


@pytest.mark.parametrize("detector", DETECTORS)
def test_mistakes_are_named(detector, tmp_path):
    with pytest.raises(TarsierError, match="There is no model at"):
        detector(tmp_path / "yolov8n.pt").detect(Image.new("RGB", (9, 9)), 0.05)
    with pytest.raises(TarsierError, match="multiple of 32"):
        detector("model", size_px=500)
    with pytest.raises(TarsierError, match="between 0 and 1"):
        detector("model", iou=70)


def test_importing_vision_needs_no_extra():
    extras = {"cv2", "huggingface_hub", "numpy", "onnxruntime", "torch", "transformers", "ultralytics"}
    script = f"import sys; sys.modules.update(dict.fromkeys({extras})); import tarsier_py.vision"
    output(tarsier(command=(sys.executable, "-c", script)))
