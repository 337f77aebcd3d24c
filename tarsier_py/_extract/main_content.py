"""Finds the part of a page that it is about: the box that holds most running text and least of anything else."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.rows import WORDS

_LONG, _SENTENCE = 90, 25
_LEAST_PROSE = 200
_MOST_OF_THE_TEXT = 0.88
_ENDS_A_SENTENCE = re.compile(r"[.!?。！？؟।:;…][\"'”’»)\]]*$")
_WIDE = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_AROUND = frozenset({"nav", "navigation", "menu", "menubar", "banner", "contentinfo", "footer", "dialog", "search"})
_AROUND |= {"aside", "complementary", "button", "select", "textarea", "input", "label", "iframe", "toolbar"}
# Programmers name these parts in English, whatever the page's language.
_DISCUSSION = frozenset({"comment", "comments", "commentlist", "replies", "respond", "discussion", "disqus"})
_NAMES_AROUND = frozenset(
    {
        *("ad", "ads", "advert", "advertisement", "author", "banner", "bio", "breadcrumb", "breadcrumbs"),
        *("byline", "consent", "cookie", "cookies", "copyright", "credit", "credits", "disclaimer", "disclosure"),
        *("footer", "gdpr", "login", "menu", "meta", "modal", "nav", "navbar", "navigation", "newsletter"),
        *("pager", "pagination", "popular", "popup", "promo", "recirc", "recommended", "related", "share"),
        *("sharing", "sidebar", "signup", "social", "sponsor", "sponsored", "subscribe", "subscription", "tags"),
        *("teaser", "timestamp", "toolbar", "trending", "widget"),
    }
)
_STATES = frozenset({"has", "with", "no", "is", "category", "tag"})


@dataclass(slots=True, eq=False)
class Paragraph:
    words: list[Node]
    length: int = 0
    linked: int = 0
    worth: float = 0
    """Positive for running text."""

    @property
    def text(self) -> str:
        return "".join((each.row.joint or "") + each.row.text for each in self.words).strip()


@dataclass(slots=True)
class MainContent:
    parts: list[Node]
    left_out: frozenset[int]
    """The indexes of what lies in those and is no content."""
    paragraphs: list[Paragraph]
    """All that are content, without the title."""
    captions: dict[int, str] = field(default_factory=dict)
    """By the index of the picture."""
    is_prose: bool = True


def main_content(nodes: Sequence[Node], title: Node | None, within: Node | None = None) -> MainContent:
    if not nodes:
        return MainContent([], frozenset(), [])
    root = within or nodes[0]
    paragraphs = _paragraphs(nodes, root)
    around = _surroundings(nodes, root, paragraphs, title)
    is_around = _marked(nodes, around)
    worth = _sums(nodes, paragraphs, lambda each: -0.3 * each.length if is_around[each.words[0].index] else each.worth)
    boxes = [each for each in nodes[root.index : root.end] if each.children and not is_around[each.index]]
    best = max(boxes, key=lambda each: (worth[each.end] - worth[each.index], each.index), default=root)
    if worth[best.end] - worth[best.index] < _LEAST_PROSE and not within:
        # A page without running text, such as a listing, is all that is not around it.
        main = next((each for each in nodes if (each.row.role or each.name) == "main"), root)
        menus = [each for each in around if (each.row.role or each.name) in _AROUND]
        is_around = _marked(nodes, menus)
        kept = [each for each in paragraphs if main.holds(each.words[0]) and not is_around[each.words[0].index]]
        return MainContent([main], frozenset(each.index for each in menus), kept, is_prose=False)
    # A lead, a date or a last word from the publisher widens the box, and brings all else in it along.
    least = _MOST_OF_THE_TEXT * (worth[best.end] - worth[best.index])
    inner = (each for each in boxes if best.holds(each) and worth[each.end] - worth[each.index] >= least)
    best = max(
        (each for each in inner if _holds_paragraphs(each) and not each.is_cell),
        key=lambda each: each.index,
        default=best,
    )
    own = [each for each in paragraphs if best.holds(each.words[0]) and not is_around[each.words[0].index]]
    captions = _captions(nodes, best, own)
    kept = _trimmed([each for each in own if not (title and title.holds(each.words[0])) and not _is_a_teaser(each)])
    left_out = {each.index for each in around} | {w.index for each in set(own) - set(kept) for w in each.words}
    has_title = title is not None and not within
    if has_title and title and best.holds(title):
        left_out -= set(range(title.index, title.end))
    parts = [title, best] if has_title and title and not best.holds(title) else [best]
    left_out -= set(range(title.index, title.end)) if title and parts[0] is title else set()
    return MainContent(
        parts, frozenset(left_out | {w.index for each in captions[1] for w in each.words}), kept, captions[0]
    )


def _holds_paragraphs(node: Node) -> bool:
    """A list, a table or a section is a part of a text, however large a part."""
    is_a_part = node.name in ("ul", "ol", "table", "tbody", "dl", "blockquote", "pre", "p")
    has_neighbours = any(
        each is not node and each.name in ("p", "h2", "h3", "pre", node.name) and each.classes <= node.classes
        for each in (node.parent.children if node.parent else ())
    )
    return not is_a_part and not has_neighbours


def _is_a_teaser(paragraph: Paragraph) -> bool:
    """A paragraph that is only another article's headline."""
    above = [each.name for each in itertools.islice(paragraph.words[0].upwards(), 6)]
    is_set_apart = not {"li", "td", "blockquote", "h2", "h3", "h4", "dd", "dt"}.isdisjoint(above)
    return paragraph.worth < -_SENTENCE and paragraph.text.count(" ") > 3 and not is_set_apart


def _paragraphs(nodes: Sequence[Node], root: Node) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    link_ends = heading_ends = data_ends = 0
    for node in nodes[root.index : root.end]:
        if node.name != WORDS:
            link_ends = max(link_ends, node.end) if node.row.href or (node.name == "a" and node.row.tags) else link_ends
            heading_ends = max(heading_ends, node.end) if node.is_heading else heading_ends
            is_data = node.name == "pre" or (node.is_cell and not node.has_blocks)
            data_ends = max(data_ends, node.end) if is_data else data_ends
            continue
        if node.row.joint is None or not paragraphs:
            paragraphs.append(Paragraph([]))
        last, text = paragraphs[-1], node.row.text
        # A character of these scripts says as much as a syllable.
        length = len(text) + (0 if text.isascii() else 2 * len(_WIDE.findall(text)))
        last.words.append(node)
        last.length += length
        last.linked += length * (node.index < link_ends)
        plain = last.length - last.linked
        if last.linked > 0.6 * last.length and plain < _LONG:
            last.worth = -0.5 * last.length - 5
        elif node.index < heading_ends and last.length < 1.5 * _LONG:
            last.worth = 0
        elif last.length >= _LONG or (last.length >= _SENTENCE and _ENDS_A_SENTENCE.search(text)):
            last.worth = plain
        else:
            last.worth = 0.5 * plain if node.index < data_ends else -5
    return paragraphs


def _sums(nodes: Sequence[Node], paragraphs: Sequence[Paragraph], measure: Callable[[Paragraph], float]) -> list[float]:
    """Running totals, so that a node's share is the total at its end less that at its index."""
    own = [0.0] * len(nodes)
    for each in paragraphs:
        own[each.words[0].index] = measure(each)
    return list(itertools.accumulate(own, initial=0))


def _marked(nodes: Sequence[Node], parts: Sequence[Node]) -> bytearray:
    marks = bytearray(len(nodes))
    for each in parts:
        marks[each.index : each.end] = b"\1" * (each.end - each.index)
    return marks


def _surroundings(nodes: Sequence[Node], root: Node, paragraphs: list[Paragraph], title: Node | None) -> list[Node]:
    """Menus, asides, comments and teasers of other pages. What holds the title or most of the text is none of them."""
    found: list[Node] = []
    own = next((each for each in title.upwards() if each.name == "article"), None) if title else None
    for is_discussion in (True, False):
        is_found = _marked(nodes, found)
        prose = _sums(nodes, paragraphs, lambda each: max(each.worth, 0) * (not is_found[each.words[0].index]))  # noqa: B023
        at = root.index + 1
        while at < root.end:
            node = nodes[at]
            share = (prose[node.end] - prose[at]) / max(prose[-1], 1)
            is_named = bool(node.children) and not (title and node.holds(title))
            if is_discussion:
                is_named = is_named and share < 0.97 and not _DISCUSSION.isdisjoint(_names(node))
            else:
                is_named = is_named and (
                    (
                        _is_around(node)
                        and (share < 0.5 or (share < 0.9 and "footer" in (node.name, *_names(node))))
                        and not _quotes(node)
                    )
                    or (_are_teasers(node) and share < 0.8)
                    or (
                        node.name == "article"
                        and own is not None
                        and not own.holds(node)
                        and prose[own.end] - prose[own.index] > 2 * _LEAST_PROSE
                    )
                )
            found += [node] * is_named
            at = node.end if is_named or is_found[at] else at + 1
    return found


def _names(node: Node) -> list[str]:
    """A class such as "has-sidebar" or "tag-social" tells of its element, and does not name it."""
    named = (words_in_markup(each) for each in node.row.classes.split())
    return [word for words in named if _STATES.isdisjoint(words[:-1]) for word in words]


def _is_around(node: Node) -> bool:
    is_in_a_sentence = node.row.box is None and node.children[0].row.joint is not None
    if (node.row.role or node.name) in _AROUND or node.row.floats:
        return True
    return not is_in_a_sentence and not _NAMES_AROUND.isdisjoint(names := _names(node)) and "embed" not in names


def _quotes(node: Node) -> bool:
    """As an embedded post does."""
    while node.name != "blockquote" and len(node.children) == 1:
        node = node.children[0]
    return node.name == "blockquote"


def _are_teasers(node: Node) -> bool:
    """Like boxes that each open with a link to another page, and say little more."""
    if len(node.children) < 3 or not node.linked_length:
        return False
    teasers = [each for each in node.children if each.has_blocks and 15 < each.linked_length <= each.length < 600]
    teasers = [each for each in teasers if _opens_with_a_link(each)]
    return len(teasers) >= 3 and sum(each.length for each in teasers) > 0.8 * node.length


def _opens_with_a_link(node: Node) -> bool:
    while not node.row.href and (first := next((each for each in node.children if each.length), None)):
        node = first
    return bool(node.row.href)


def _captions(nodes: Sequence[Node], best: Node, paragraphs: list[Paragraph]) -> tuple[dict[int, str], list[Paragraph]]:
    """A caption describes its picture, and is taken from among the paragraphs."""
    captions: dict[int, str] = {}
    taken: list[Paragraph] = []
    for paragraph in paragraphs:
        above = list(
            itertools.takewhile(lambda each: each is not best, itertools.islice(paragraph.words[0].upwards(), 6))
        )
        if any(each.name == "figcaption" or "caption" in _names(each) for each in above):
            taken.append(paragraph)
            near = (node for each in above if each.end - each.index < 40 for node in nodes[each.index : each.end])
            if picture := next((each for each in near if each.row.image), None):
                captions[picture.index] = f"{captions.get(picture.index, '')} {paragraph.text}".strip()
    gone = set(taken)
    paragraphs[:] = [each for each in paragraphs if each not in gone]
    return captions, taken


def _trimmed(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Without the dates, tags and links before the text begins and after it ends."""
    content = [at for at, each in enumerate(paragraphs) if each.worth > 0 or _is_listed(each)]
    if not content:
        return paragraphs
    start = content[0]
    while start and any(each.is_heading for each in itertools.islice(paragraphs[start - 1].words[0].upwards(), 3)):
        start -= 1
    return paragraphs[start : content[-1] + 1]


def _is_listed(paragraph: Paragraph) -> bool:
    is_item = any(each.name in ("li", "dd") for each in itertools.islice(paragraph.words[0].upwards(), 3))
    is_a_line = paragraph.length > _SENTENCE and any(
        each.name == "p" for each in itertools.islice(paragraph.words[0].upwards(), 2)
    )
    return (is_item or is_a_line) and not paragraph.linked
