"""The control detector's network, and its export."""

import copy
from pathlib import Path

import torch
from detector_data import CELL_PX
from torch import Tensor, nn
from torch.nn import functional

_NEAR_PX = (24, 160)


def _layer(inputs: int, outputs: int, stride: int = 1, size: tuple[int, int] = (3, 3)) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding=tuple((side - stride + 1) // 2 for side in size))
    nn.init.kaiming_normal_(convolution.weight)
    return nn.Sequential(convolution, nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, width: int, size: tuple[int, int] = (3, 3)) -> None:
        super().__init__()
        self.inner = _layer(width, width, 1, size)
        self.outer = nn.Conv2d(width, width, 1)

    def forward(self, features: Tensor) -> Tensor:
        return features + 0.5 * self.outer(self.inner(features))


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def _nearness(cells: int, before: Tensor, after: Tensor) -> Tensor:
    """Of each cell of stride 16 to the screen's two edges, where bars of controls mostly lie."""
    at = torch.arange(cells) * 16.0
    return torch.stack([(-gap / near).exp() for gap in (before + at, after + at.flip(0)) for near in _NEAR_PX])


class Network(nn.Module):
    """A U-shaped net. The number in a layer's name is its stride. Wide kernels follow a line of text to its ends."""

    def __init__(self) -> None:
        super().__init__()
        self.down8 = nn.Sequential(_layer(3, 24, 4, (6, 6)), _layer(24, 48, 2), _Residual(48))
        self.down16 = nn.Sequential(_layer(48, 64, 2), _Residual(64), _Residual(64, (1, 7)))
        self.place = nn.ModuleList(nn.Linear(2 * len(_NEAR_PX), 64, bias=False) for _ in "yx")
        self.down32 = nn.Sequential(_layer(64, 80, 2), _Residual(80), _Residual(80, (1, 7)))
        self.down64 = nn.Sequential(_layer(80, 80, 2), _Residual(80), _Residual(80, (1, 5)))
        self.up32 = nn.Sequential(_Residual(80), nn.Conv2d(80, 64, 1))
        self.up16 = nn.Sequential(_Residual(64), _Residual(64, (1, 7)), nn.Conv2d(64, 48, 1))
        self.up8 = _layer(48, 48)
        self.head = nn.Conv2d(48, 6 * (8 // CELL_PX) ** 2, 1)
        self.head.weight.data *= 0.1
        self.head.bias.data = torch.tensor([-3.0, -2.0, 3.2, 2.4, 3.2, 2.4]).repeat_interleave((8 // CELL_PX) ** 2)

    def forward(self, pixels: Tensor, margins: Tensor) -> Tensor:
        """For each cell: the logits of its heat and its chance, and the logs of its distances to a box's four sides.

        `margins` say how much of the screen lies beyond the left, top, right and bottom of these pixels.
        """
        at8 = self.down8(pixels[None].permute(0, 3, 1, 2).float() / 128 - 1)
        at16 = self.down16(at8)
        rows = self.place[0](_nearness(at16.shape[2], margins[1], margins[3]).T)
        columns = self.place[1](_nearness(at16.shape[3], margins[0], margins[2]).T)
        at16 = at16 + (rows[:, None] + columns[None])[None].permute(0, 3, 1, 2)
        at32 = self.down32(at16)
        at16 = self.up16(at16 + _doubled(self.up32(at32 + _doubled(self.down64(at32)))))
        return functional.pixel_shuffle(self.head(self.up8(at8 + _doubled(at16))), 8 // CELL_PX)[0]


class _Exported(nn.Module):
    """Keeps only the heat's local maxima, so that the library need not look for them."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = copy.deepcopy(network)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        out = self.network(pixels, torch.zeros(4))
        heat = out[None, :1].sigmoid()
        peaks = heat * (heat >= functional.max_pool2d(heat, 3, 1, 1))
        return peaks[0, 0], out[1].sigmoid(), out[2:].clamp(max=7).exp()


def export(network: Network, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.onnx.export(
        _Exported(network).eval(),
        (torch.zeros(128, 192, 3, dtype=torch.uint8),),
        str(partial),
        input_names=["pixels"],
        output_names=["peaks", "chances", "sides"],
        dynamic_axes={"pixels": [0, 1], "peaks": [0, 1], "chances": [0, 1], "sides": [1, 2]},
        opset_version=17,
        dynamo=False,
    )
    partial.replace(path)
