"""Trains the built-in control detector on one core, and writes it as ONNX. Needs torch, onnx and the `local` extra.

Each data folder has a labels.jsonl whose rows hold `image` (a path in the folder), `kind` and `bbox` (x1, y1, x2, y2).
"""

import argparse
import random
import sys
import time
from pathlib import Path

import numpy as np
import torch
from detector_canvases import KINDS, drawn, icons_in
from detector_data import Example, example
from detector_network import Network, export
from detector_screens import Labelled, labelled_in, split
from torch import Tensor, nn
from torch.nn import functional

# Of web screens, phone screens, rendered pages and drawn canvases.
_SHARES = (0.5, 0.21, 0.19, 0.1)
_CANVASES_OF_A_KIND = 150
_PIXELS_OF_A_STEP = 800_000
# Small crops teach fast, and large ones show the net the surroundings that it will meet.
_FIRST_CROP_PX, _LAST_CROP_PX = 256, 640
_ORTHOGONAL_RATE, _ADAM_RATE = 0.014, 2e-3
_PEAKS_IN_A_MEGAPIXEL = 200
_EXPORT_EVERY_S = 120


def loss_of(out: Tensor, wanted: Example) -> Tensor:
    """Summed over the controls of one crop."""
    heat, share, owner = map(torch.from_numpy, (wanted.heat, wanted.share, wanted.owner))
    # A small control has few cells, so each of them weighs more.
    weight = (out[0].sigmoid() - heat).square() * (1 + 24 * share)
    heat_loss = (functional.binary_cross_entropy_with_logits(out[0], heat, reduction="none") * weight).sum()
    near = heat > 0.2
    found, sides = out[2:, near].clamp(max=7).exp(), torch.from_numpy(wanted.sides)[:, near].clamp(min=0.5)
    shared = _area(torch.minimum(found, sides))
    box_loss = -((shared / (_area(found) + _area(sides) - shared)).log() * share[near]).sum()
    return 0.4 * heat_loss + box_loss + 0.5 * _chance_loss(out[0].detach(), out[1], owner)


def _area(sides: Tensor) -> Tensor:
    return (sides[0] + sides[2]) * (sides[1] + sides[3])


def _chance_loss(heat: Tensor, chances: Tensor, owner: Tensor) -> Tensor:
    """Teaches, at the net's own peaks, whether each is the hottest in a control. A second one there is half right."""
    peaks = heat.masked_fill(heat < functional.max_pool2d(heat[None], 3, 1, 1)[0], -99).flatten()
    heats, cells = peaks.topk(max(1, round(_PEAKS_IN_A_MEGAPIXEL * len(peaks) * 16e-6)))
    owners = owner.flatten()[cells]
    hottest = heats.new_full((int(owners.max()) + 1,), -99).scatter_reduce(0, owners, heats, "amax")
    right = (owners > 0) * torch.where(heats == hottest[owners], 1, 0.25)
    return functional.binary_cross_entropy_with_logits(chances.flatten()[cells], right, reduction="sum")


class Orthogonal(torch.optim.Optimizer):
    """Muon, by Keller Jordan and others. Torch's own takes no convolutions, and computes in slow bfloat16."""

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        rate = self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.07)
            step = weight.grad.lerp(momentum, 0.93).reshape(len(weight), -1)
            step = step / (step.norm() + 1e-7)
            for _ in range(4):
                square = step @ step.T
                step = torch.addmm(step, -4.775 * square + 2.0315 * square @ square, step, beta=3.4445)
            weight.mul_(1 - 0.04 * rate).sub_(step.view(weight.shape), alpha=rate)


def train(sets: list[list[Labelled]], seconds: float, path: Path) -> None:
    network = Network().to(memory_format=torch.channels_last)
    inner = [
        each for name, each in network.named_parameters() if each.ndim > 1 and not name.startswith(("head", "place"))
    ]
    rest = [each for each in network.parameters() if all(each is not other for other in inner)]
    optimizers = {_ORTHOGONAL_RATE: Orthogonal(inner, {}), _ADAM_RATE: torch.optim.Adam(rest, betas=(0.9, 0.98))}
    start, exports, losses = time.monotonic(), 0, []
    while (spent := time.monotonic() - start) < seconds:
        done, pixels, controls, total = spent / seconds, 0, 0.0, 0.0
        network.zero_grad()
        while pixels < _PIXELS_OF_A_STEP:
            (screens,) = random.choices(sets, _SHARES)
            wanted = example(random.choice(screens), _FIRST_CROP_PX + (_LAST_CROP_PX - _FIRST_CROP_PX) * done**2)
            loss = loss_of(network(torch.from_numpy(wanted.pixels), torch.tensor(wanted.margins)), wanted)
            loss.backward()
            pixels, controls, total = (
                pixels + wanted.pixels.size // 3,
                controls + wanted.share.sum(),
                total + loss.item(),
            )
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        for rate, optimizer in optimizers.items():
            optimizer.param_groups[0]["lr"] = rate * min(0.05 + done / 0.01, 1, (1 - done) / 0.7)
            optimizer.step()
        losses.append(total / max(controls, 1))
        if spent > (exports + 0.25) * _EXPORT_EVERY_S:
            exports += 1
            export(network, path)
            sys.stderr.write(f"{spent:.0f} s, {len(losses)} steps, loss {np.mean(losses[-200:]):.3f}\n")
    export(network, path)
    sys.stderr.write(f"{sum(each.numel() for each in network.parameters())} parameters, {len(losses)} steps\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("web", "mobile", "icons", "rendered"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=45)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random.seed(0)
    web, mobile = (split(folder, args.icons).training for folder in (args.web, args.mobile))
    icons = icons_in(mobile)
    canvases = [drawn(kind, f"training {number}", icons) for number in range(_CANVASES_OF_A_KIND) for kind in KINDS]
    train([web, mobile, list(labelled_in(args.rendered).values()), canvases], 60 * args.minutes, args.out)


if __name__ == "__main__":
    main()
