"""Florence-2 and the TorchScript detector: the real loading and generation code, on tiny models."""

import numpy as np
import pytest
from PIL import Image
from transformers import CLIPImageProcessor, Florence2Processor, PreTrainedTokenizerFast

from tarsier_py import DummyOCRService, TarsierError
from tarsier_py.vision import Florence2Captioner, OmniParserDetector, ScreenParser
from tests.torch import tiny

pytestmark = pytest.mark.filterwarnings("ignore:.*torch.jit")
CROPS = [Image.fromarray(np.random.default_rng(n).integers(0, 256, (4, 5 + n, 3), np.uint8)) for n in range(4)]


@pytest.fixture(scope="module")
def network():
    return tiny.florence()


@pytest.fixture(scope="module")
def expected(network):
    """What transformers says, by way of its own processor."""
    tokens = dict(zip(("bos_token", "pad_token", "eos_token", "unk_token"), tiny.SPECIAL, strict=True))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=tiny.tokenizer(), extra_special_tokens={"image_token": "<image>"}, **tokens
    )
    images = CLIPImageProcessor(
        size={"height": 64, "width": 64},
        do_center_crop=False,
        image_mean=[0.485, 0.456, 0.406],
        image_std=[0.229, 0.224, 0.225],
    )
    images.image_seq_length = 5
    processor = Florence2Processor(images, tokenizer)
    crops = [crop.resize((64, 64)) for crop in CROPS]
    inputs = processor(images=crops, text=["<CAPTION>"] * len(crops), return_tensors="pt")
    options = {"forced_bos_token_id": 0, "forced_eos_token_id": 2, "no_repeat_ngram_size": 3}
    captions = processor.batch_decode(
        network.generate(**inputs, max_new_tokens=20, **options), skip_special_tokens=True
    )
    assert len(set(captions)) > 1
    return captions


def test_a_native_checkpoint_captions_as_transformers_does(network, expected, tmp_path, capfd):
    network.save_pretrained(tmp_path)
    tiny.tokenizer().save(str(tmp_path / "tokenizer.json"))
    capfd.readouterr()
    assert Florence2Captioner(tmp_path, size_px=64).caption(CROPS) == expected
    assert capfd.readouterr() == ("", "")


def test_a_converted_checkpoint_captions_the_same(network, expected, tmp_path):
    assert Florence2Captioner(tiny.save_as_original(network, tmp_path), size_px=64).caption(CROPS) == expected


def test_a_head_that_was_saved_apart_is_used(network, expected, tmp_path):
    tiny.save_as_original(network, tmp_path, lambda weights: weights["language_model.lm_head.weight"].neg_())
    assert Florence2Captioner(tmp_path, size_px=64).caption(CROPS) != expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda weights: weights.pop("image_proj_norm.bias"), r"1 missing, such as \S+image_proj_norm.bias"),
        (lambda weights: weights.update(extra=weights["image_projection"].clone()), "1 unknown, such as extra"),
        (lambda weights: weights.update(image_projection=weights["image_projection"][:2]), "1 of the wrong shape"),
    ],
)
def test_weights_that_do_not_fit_are_refused(network, tmp_path, change, message):
    with pytest.raises(TarsierError, match=message):
        Florence2Captioner(tiny.save_as_original(network, tmp_path, change)).caption(CROPS)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_damaged_file_is_named(network, tmp_path, name):
    (tiny.save_as_original(network, tmp_path) / name).write_text("{")
    with pytest.raises(TarsierError, match=name):
        Florence2Captioner(tmp_path).caption(CROPS)


def test_new_crops_are_captioned_once_and_together(network, expected, tmp_path, monkeypatch):
    batches, generate = [], type(network).generate

    def counting(self, **inputs):
        batches.append(len(inputs["attention_mask"]))
        return generate(self, **inputs)

    monkeypatch.setattr(type(network), "generate", counting)
    captioner = Florence2Captioner(tiny.save_as_original(network, tmp_path), size_px=64)
    assert captioner.caption([*CROPS[:3], CROPS[0].copy()]) == [*expected[:3], expected[0]]
    (tmp_path / "config.json").unlink()  # it is loaded once
    assert captioner.caption(CROPS) == expected
    assert batches == [3, 1]


def test_omniparser_reads_a_folder(network, tmp_path):
    tiny.save_as_original(network, tmp_path / "icon_caption")
    tiny.save_detector(tmp_path / "icon_detect_v3/model.pt")
    picture = Image.new("RGB", (640, 320), "white")
    picture.paste("red", (96, 64, 128, 96))
    parser = ScreenParser.omniparser(tmp_path, ocr=DummyOCRService())
    (icon,) = parser.parse(picture).elements
    assert icon.box == (96, 64, 128, 96)
    assert "word" in icon.content
    assert parser.device in {"cpu", "cuda"}


def test_a_file_that_is_not_torchscript_is_refused(tmp_path):
    (tmp_path / "model.pt").write_text("<html>")
    with pytest.raises(TarsierError, match="not a usable TorchScript model"):
        OmniParserDetector(tmp_path / "model.pt").detect(CROPS[0], 0.05)
