"""Finds the words that name what a page is about."""

import itertools
import re
from collections.abc import Sequence
from urllib.parse import unquote

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.rows import WORDS

_LONGEST = 220
_NAMES = frozenset({"title", "name", "headline", "subject", "header", "heading"})
_PARTS_OF_A_TITLE = re.compile(r"\s+[|–—·•»:-]+\s+|\s*[|｜]\s*")
_MENUS = frozenset({"nav", "navigation", "footer", "contentinfo", "dialog", "alertdialog", "button", "label"})


def bare(text: str) -> str:
    """Its letters and digits, by which two spellings of one text are compared."""
    return re.sub(r"[\W_]+", "", text.casefold())


def title_in(nodes: Sequence[Node], titles: Sequence[str], site: str, path: str) -> Node | None:
    """`titles` are those that the page declares, and `site` has the names that are the site's and not the page's."""
    slug = bare(max(unquote(path).split("/")[-3:], key=len))
    declared = [bare(each) for each in titles if bare(each)]
    parts = {bare(part) for each in titles for part in _PARTS_OF_A_TITLE.split(each)}
    sizes = sorted(each.row.size for each in nodes if each.row.size and each.length)
    usual = sizes[len(sizes) // 2] if sizes else 16
    best, highest, at = None, 0.7, 0
    while at < len(nodes):
        node, at = nodes[at], at + 1
        if not 1 < node.length <= _LONGEST or not (node.is_heading or (node.row.size and not node.has_blocks)):
            continue
        inside = nodes[node.index : node.end]
        size = max(each.row.size for each in inside) / usual
        words = bare("".join(each.row.text for each in inside if each.name == WORDS))
        is_declared = words in parts or words in declared
        own = itertools.takewhile(lambda each: each.length == node.length, node.nearest(3))  # noqa: B023
        is_named = not _NAMES.isdisjoint(
            word for each in own for word in words_in_markup(f"{each.row.classes} {each.row.itemprop}")
        )
        if not words or not (node.is_heading or is_declared or size > (1.1 if is_named else 1.25)):
            continue
        share = max(
            (
                min(len(words), len(each)) / max(len(words), len(each))
                for each in declared
                if words in each or each in words
            ),
            default=0,
        )
        score = (2.5 if is_declared else 2.5 * share + 0.5 * (share > 0.25)) + min(size, 2.4) - 1
        score += 2 if node.name == "h1" else 0.7 if node.name == "h2" else 0.4 * node.is_heading
        score += (
            0.7 * is_named
            + 2.5 * (len(words) > max(11, len(slug) / 2) and words in slug and node.is_heading)
            + min(len(words), 30) / 60
        )
        score -= 4 * (words in site or (len(words) < len(site) + 8 and bare(site) in words and len(site) > 3))
        score -= 2.5 * any(
            (each.row.role or each.name) in _MENUS or each.row.floats for each in itertools.islice(node.upwards(), 12)
        )
        score -= 0.7 * any(each.row.href for each in (*inside, *node.nearest(3))) + 0.6 * at / len(nodes)
        if score > highest:
            best, highest = node, score
        at = node.end if node.is_heading else at
    return best
