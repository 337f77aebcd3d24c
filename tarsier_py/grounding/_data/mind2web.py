"""Mind2Web's tasks, and Multimodal-Mind2Web's single actions."""

from collections.abc import Iterator
from html.parser import HTMLParser

from tarsier_py._base.geometry import Box, bounds
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._data.benchmarks import Source, picture_of, size_of_picture
from tarsier_py.grounding._data.example import Example
from tarsier_py.grounding._data.fields import Record, decoded, numbers_of, text_of
from tarsier_py.grounding._reward import Target

_LONGEST_TEXT = 200
_NAMING_ATTRIBUTES = ("aria_label", "aria-label", "label", "alt", "title", "placeholder")
_HINTING_ATTRIBUTES = ("id", "name", "class", "aria_description")
_ROLE_OF_TAG = {"a": "link", "select": "listbox", "textarea": "textbox"}


class _Page(HTMLParser):
    """The text and the attributes of each node of the cleaned page, by the node's id."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self.attributes: dict[str, dict[str, str]] = {}
        self._open: list[tuple[str, str]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value for name, value in attrs if value}
        node = attributes.get("backend_node_id", "")
        self.attributes[node] = attributes
        if tag not in ("input", "img", "br", "hr"):
            self._open.append((tag, node))

    def handle_endtag(self, tag: str) -> None:
        if starts := [at for at, (name, _) in enumerate(self._open) if name == tag]:
            del self._open[starts[-1] :]

    def handle_data(self, data: str) -> None:
        for _, node in self._open if data.strip() else ():
            self.texts[node] = " ".join(f"{self.texts.get(node, '')} {data}".split())[:_LONGEST_TEXT]


def mind2web(record: Record, source: Source) -> Iterator[Example | str]:
    """A string says why an action was left out."""
    for action in record.get("actions", [record]):
        page = _Page(action.get("cleaned_html") or "")
        right, wrong = (list(_candidates(action[key], page)) for key in ("pos_candidates", "neg_candidates"))
        if not right:
            yield f"the action {action['action_uid']} has no target with a box"
            continue
        # In the page's order, since the set's own puts the answer first.
        candidates = tuple(sorted(right + wrong, key=lambda each: each.id))
        picture = picture_of(action["screenshot"], source) if action.get("screenshot") else None
        operation = text_of(decoded(action["operation"]), "op").lower()
        yield Example(
            id=f"{record['annotation_id']}-{action['action_uid']}",
            instruction=text_of(record, "confirmed_task"),
            target=Target(boxes=tuple(c.box for c in right), elements=frozenset(c.id for c in right), type=operation),
            size=size_of_picture(picture) if picture else bounds([Box(0, 0, 1, 1), *(c.box for c in candidates)])[2:],
            candidates=candidates,
            image=picture,
            group=str(record.get("website", "")),
            kind=operation,
        )


def _candidates(records: list[object], page: _Page) -> Iterator[Candidate]:
    for record in map(decoded, records):
        node = str(record["backend_node_id"])
        # The box and the class are on the candidate, but a label or a placeholder may be only in the page.
        attributes = page.attributes.get(node, {}) | decoded(record["attributes"])
        rect = attributes.get("bounding_box_rect") or "0,0,-1,-1"
        left, top, width, height = numbers_of([float(each) for each in rect.split(",")], 4)
        if min(width, height) < 0:
            continue
        is_button = record["tag"] == "input" and attributes.get("type") in ("checkbox", "radio", "submit", "button")
        tag = attributes["type"].replace("submit", "button") if is_button else record["tag"]
        yield Candidate(
            id=int(node),
            role=attributes.get("role") or attributes.get("aria_role") or _ROLE_OF_TAG.get(tag, tag),
            text=page.texts.get(node) or (attributes.get("value", "") if tag == "button" else ""),
            name=next(filter(None, map(attributes.get, _NAMING_ATTRIBUTES)), ""),
            hints=" ".join(filter(None, map(attributes.get, _HINTING_ATTRIBUTES)))[:_LONGEST_TEXT],
            box=Box(left, top, left + width, top + height),
        )
