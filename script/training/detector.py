"""Trains the built-in control detector on one core, and writes it as ONNX. Needs torch, onnx, numpy and pillow.

Each data folder has a labels.jsonl whose rows hold `image` (a path in the folder), `kind` and `bbox` (x1, y1, x2, y2).
"""

import argparse
import copy
import random
import sys
import time
from pathlib import Path

import numpy as np
import torch
from detector_data import Screen, drawn_canvases, example, read_screens
from torch import Tensor, nn
from torch.nn import functional

_BATCH = 12
_LEARNING_RATE = 4e-3
_CANVAS_SHARE = 0.08
_EXPORT_EVERY_S = 60


def _layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding=min(1, size - 1), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class Network(nn.Module):
    """A U-shaped net. The number in a layer's name is its stride."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = _layer(3, 32, 4, 6)
        self.down8, self.same8 = _layer(32, 48, 2), _layer(48, 48)
        self.down16, self.same16 = _layer(48, 64, 2), _layer(64, 64)
        self.down32, self.same32 = _layer(64, 64, 2), _layer(64, 64)
        self.up16, self.up8, self.up4 = _layer(64, 48), _layer(48, 32), _layer(32, 16)
        self.head = nn.Conv2d(16, 5, 1)
        self.head.weight.data *= 0.2
        self.head.bias.data = torch.tensor([-3.0, 3.2, 2.4, 3.2, 2.4])

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        at4 = self.down4(pixels.permute(0, 3, 1, 2).float() / 128 - 1)
        at8 = self.down8(at4)
        at8 = at8 + self.same8(at8)
        at16 = self.down16(at8)
        at16 = at16 + self.same16(at16)
        at32 = self.down32(at16)
        at16 = self.up16(at16 + _doubled(at32 + self.same32(at32)))
        at8 = self.up8(at8 + _doubled(at16))
        out = self.head(self.up4(at4 + _doubled(at8)))
        return out[:, 0], out[:, 1:].clamp(max=7).exp()


class Exported(nn.Module):
    """Takes one picture, and keeps only the heat's local maxima, so that the library need not look for them."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = copy.deepcopy(network)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        logits, sides = self.network(pixels[None])
        heat = logits[:, None].sigmoid()
        return (heat * (heat >= functional.max_pool2d(heat, 3, 1, 1)))[0, 0], sides[0]


def loss_of(logits: Tensor, sides: Tensor, targets: Tensor) -> Tensor:
    heat, share = targets[:, 0], targets[:, 1]
    count = share.sum().clamp(min=1)
    # A small control has few cells, so each of them weighs more.
    weight = (logits.sigmoid() - heat).square() * (1 + 24 * share)
    heat_loss = (functional.binary_cross_entropy_with_logits(logits, heat, reduction="none") * weight).sum()
    near = heat > 0.2
    found, wanted = sides.permute(0, 2, 3, 1)[near], targets[:, 2:].permute(0, 2, 3, 1)[near].clamp(min=0.5)
    shared = _area(torch.minimum(found, wanted))
    iou = shared / (_area(found) + _area(wanted) - shared)
    return (0.4 * heat_loss - 1.5 * (iou.log() * share[near]).sum()) / count


def _area(sides: Tensor) -> Tensor:
    return (sides[:, 0] + sides[:, 2]) * (sides[:, 1] + sides[:, 3])


def export(network: Network, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.onnx.export(
        Exported(network).eval(),
        (torch.zeros(64, 96, 3, dtype=torch.uint8),),
        str(partial),
        input_names=["pixels"],
        output_names=["peaks", "sides"],
        dynamic_axes={"pixels": [0, 1], "peaks": [0, 1], "sides": [1, 2]},
        opset_version=17,
        dynamo=False,
    )
    partial.replace(path)


def _batch(sets: list[list[Screen]], weights: list[float]) -> list[Tensor]:
    examples = [example(random.choice(screens)) for screens in random.choices(sets, weights, k=_BATCH)]
    return [torch.from_numpy(np.stack(each)) for each in zip(*examples, strict=True)]


def train(sets: list[list[Screen]], weights: list[float], seconds: float, path: Path) -> None:
    network = Network().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    start, exports, losses = time.monotonic(), 0, []
    while (spent := time.monotonic() - start) < seconds:
        done = spent / seconds
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * min(0.05 + done / 0.02, 1, (1 - done) / 0.6)
        pixels, targets = _batch(sets, weights)
        loss = loss_of(*network(pixels), targets)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimizer.step()
        losses.append(loss.item())
        if spent > (exports + 0.25) * _EXPORT_EVERY_S:
            exports += 1
            export(network, path)
            sys.stderr.write(f"{spent:.0f} s, {len(losses) * _BATCH} crops, loss {np.mean(losses[-100:]):.3f}\n")
    export(network, path)
    sys.stderr.write(f"{sum(p.numel() for p in network.parameters())} parameters, {len(losses) * _BATCH} crops\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--exclude", type=Path, required=True, help="file names of images to leave out, one a line")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=30)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random.seed(0)
    sets = [read_screens(folder, set(args.exclude.read_text().splitlines())) for folder in args.folders]
    canvases = drawn_canvases([screen for screens in sets for screen in screens], 500)
    # The root keeps a small set from being drowned by a large one.
    sizes = [len(screens) ** 0.5 for screens in sets]
    weights = [(1 - _CANVAS_SHARE) * size / sum(sizes) for size in sizes]
    train([*sets, canvases], [*weights, _CANVAS_SHARE], 60 * args.minutes, args.out)


if __name__ == "__main__":
    main()
