"""Chooses where Torch runs."""

import warnings

from tarsier_py._base.extras import require


def working_device() -> str:
    """Torch calls CUDA available even if it has no kernels for the card, so this runs a convolution there."""
    torch = require("torch", "torch")
    with warnings.catch_warnings(action="ignore"):
        if not torch.cuda.is_available():
            return "cpu"
        try:
            ones = torch.ones(1, 1, 3, 3, device="cuda")
            torch.nn.functional.conv2d(ones, ones).item()
        except (RuntimeError, AssertionError):  # a build without CUDA asserts
            return "cpu"
    return "cuda"
