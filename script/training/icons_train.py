"""Trains the icon namer on one CPU thread and exports it. Needs torch 2.13, onnx and NumPy."""

import argparse
import time
from pathlib import Path

import numpy as np
import onnx
import torch
from icons_names import NAMES
from torch import nn
from torch.nn import functional

BATCH = 128
PEAK_RATE = 4e-3


def block(inputs: int, outputs: int, *, pooled: bool = False) -> nn.Module:
    # Pooling first leaves the normalisation a quarter of the work.
    pooling = nn.MaxPool2d(2) if pooled else nn.Identity()
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, 1, 1, bias=False), pooling, nn.BatchNorm2d(outputs), nn.ReLU())


def network() -> nn.Module:
    features = [block(1, 16, pooled=True), block(16, 32), block(32, 48, pooled=True), block(48, 64)]
    features += [block(64, 64, pooled=True), nn.Flatten()]
    head = [nn.Linear(64 * 9, 192), nn.BatchNorm1d(192), nn.ReLU(), nn.Dropout(0.15), nn.Linear(192, len(NAMES))]
    return nn.Sequential(*features, *head).to(memory_format=torch.channels_last)


def jittered(ink: torch.Tensor) -> torch.Tensor:
    warp = torch.eye(2, 3) + torch.randn(len(ink), 2, 3) * torch.tensor([[0.07, 0.025, 0.04], [0.025, 0.07, 0.04]])
    moved = functional.grid_sample(ink, functional.affine_grid(warp, ink.shape, False), align_corners=False)
    # On a tight crop the border is mostly ink, and the polarity comes out reversed.
    return moved * torch.where(torch.rand(len(ink), 1, 1, 1) < 0.04, -1.0, 1.0)


def train(model: nn.Module, ink: torch.Tensor, labels: torch.Tensor, seconds: float) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    start, steps = time.monotonic(), 0
    while (progress := (time.monotonic() - start) / seconds) < 1:
        optimiser.param_groups[0]["lr"] = PEAK_RATE * min(progress * 20 + 0.05, 1 - progress)
        picked = torch.randint(len(ink), (BATCH,))
        loss = functional.cross_entropy(
            model(jittered(ink[picked, None].float())), labels[picked], label_smoothing=0.03
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        steps += 1
        if steps % 100 == 0:
            print(f"{steps * BATCH} crops, loss {loss.item():.2f}", flush=True)  # noqa: T201


def export(model: nn.Module, example: torch.Tensor, output: Path) -> None:
    whole, axes = nn.Sequential(model, nn.Softmax(1)).eval(), {"ink": {0: "crops"}, "chances": {0: "crops"}}
    torch.onnx.export(
        whole, (example,), output, input_names=["ink"], output_names=["chances"], dynamic_axes=axes, dynamo=False
    )
    exported = onnx.load(output)
    onnx.helper.set_model_props(exported, {"names": ",".join(NAMES)})
    onnx.save(exported, output)


def main(crops: Path, output: Path, seconds: float) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    arrays, model = np.load(crops), network()
    ink = torch.from_numpy(arrays["ink"])
    train(model, ink, torch.from_numpy(arrays["labels"]), seconds)
    export(model, ink[:2, None].float(), output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crops", type=Path, help="what icons_crops.py wrote")
    parser.add_argument("output", type=Path, help="the .onnx file to write")
    parser.add_argument("--seconds", type=float, default=600)
    main(**vars(parser.parse_args()))
