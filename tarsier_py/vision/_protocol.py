"""OmniParser's list of elements, in both directions."""

from typing import Any

from tarsier_py._base.geometry import Box
from tarsier_py.vision._types import ScreenElement

Item = dict[str, Any]


def to_item(element: ScreenElement, size: tuple[int, int]) -> Item:
    # OmniParser's own names for where a content came from.
    source = f"box_{'yolo' if element.kind == 'icon' else 'ocr'}_content_{'ocr' if element.has_words else 'yolo'}"
    return {
        "type": element.kind,
        "bbox": [min(1.0, max(0.0, side / whole)) for side, whole in zip(element.box, size * 2, strict=True)],
        "interactivity": element.kind == "icon",
        "content": element.content,
        "source": source,
        "score": element.score,
    }


def from_item(item: Item, size: tuple[int, int]) -> ScreenElement:
    """OmniParser's own server sends no score."""
    box = Box(*(float(share) * whole for share, whole in zip(item["bbox"], size * 2, strict=True)))
    is_text = item["type"] == "text"
    has_words = is_text or str(item.get("source")).endswith("ocr")
    content = str(item.get("content") or "").strip()
    return ScreenElement(box, "text" if is_text else "icon", content, float(item.get("score", 1)), has_words)
