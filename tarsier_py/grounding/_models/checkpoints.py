"""The state of a fine-tuning run, from which it can go on."""

import json
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require


class Checkpoints:
    """One file holds the weights, the optimiser and the losses, so that an interruption cannot set them at odds."""

    def __init__(self, folder: Path, settings: dict[str, object]) -> None:
        self._folder, self._file = folder, folder / "training.safetensors"
        self._settings = json.dumps({"version": 1, **settings})
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TarsierError(f"Cannot write to {folder} ({error.strerror}). Choose another folder.") from error
        if (folder / "adapter_config.json").exists() and self._stored().get("settings") != self._settings:
            raise TarsierError(f"{folder} holds an adapter from another model, rank or batch. Choose another folder.")

    def _stored(self) -> dict[str, str]:
        if not self._file.exists():
            return {}
        with require("safetensors", "torch").safe_open(self._file, "pt") as file:
            return dict(file.metadata())

    def save(self, network: Any, optimiser: Any, losses: list[float]) -> None:
        tensors = {f"weight {name}": each.detach() for name, each in network.named_parameters() if each.requires_grad}
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{index} {name}": each for name, each in state.items()}
        partial, metadata = (
            self._file.with_suffix(".partial"),
            {"settings": self._settings, "losses": json.dumps(losses)},
        )
        require("safetensors.torch", "torch").save_file(tensors, partial, metadata)
        partial.replace(self._file)
        network.save_pretrained(self._folder, save_embedding_layers=False)

    def restore(self, network: Any, optimiser: Any) -> list[float]:
        """The losses so far."""
        if (stored := self._stored()).get("settings") != self._settings:
            return []
        parts: dict[str, dict[str, Any]] = {}
        for key, tensor in require("safetensors.torch", "torch").load_file(self._file).items():
            owner, name = key.split(" ")
            parts.setdefault(owner, {})[name] = tensor
        network.load_state_dict(parts.pop("weight"), strict=False)
        optimiser.load_state_dict(optimiser.state_dict() | {"state": {int(at): each for at, each in parts.items()}})
        network.save_pretrained(self._folder, save_embedding_layers=False)
        return list(json.loads(stored["losses"]))
