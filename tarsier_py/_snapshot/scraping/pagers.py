"""Finds the control that gives more of a list."""

import enum
import re
from collections.abc import Mapping, Sequence

from tarsier_py._snapshot.element import Element
from tarsier_py._snapshot.scraping.lists import Item, Run
from tarsier_py._snapshot.scraping.page import Page
from tarsier_py._snapshot.scraping.tree import Node, common_ancestor

_MORE = re.compile(
    r"(?i)(?:load|show|view|see|get|fetch) (?:\d+ )?(?:more|older|next \d+)\b.{0,30}"
    r"|more(?: results| items| products| posts)?|(?:mehr|weitere\b.*) (?:laden|anzeigen)"
    r"|(?:voir|afficher|charger) plus.*|(?:ver|cargar|carregar|mostrar) m[áa]i?s.*|(?:carica|mostra) altr[io].*"
    r"|meer laden|toon meer|(?:показать|загрузить) ещ[её].*|(?:加载|查看)更多|もっと見る|さらに表示"
)
_NEXT = re.compile(
    r"(?i)(?:go to (?:the )?)?next(?: page| results?| \d+.*)?|older(?: \w+)?|weiter|nächste(?: seite)?"
    r"|(?:page )?suivante?|siguiente|próxim[ao]|seguinte|successiv[ao]|avanti|volgende|nästa|następna|další"
    r"|sonraki|далее|следующая|下一页|下一頁|次へ|次のページ|다음|التالي"
)
_SINGLE_ARROWS, _DOUBLE_ARROWS = {"›", ">", "→", "❯", "▶", "right arrow"}, {"»", ">>"}
_NAMED_NEXT = re.compile(r'(?i) (?:class|id)="[^"]*(?<![a-z])next(?![a-z])')
_OF_A_SLIDE_SHOW = re.compile(r"(?i)slide|carousel|swiper|(?:next|last) (?:month|video|image|photo)|last page")
_OF_A_PAGER = re.compile(r"(?i)\d{1,4}|.*\b(?:page|of \d+).*")
_GREYED_OUT = re.compile(r"(?i)disabled(?!\S)")
_DECORATION = " ›»>→❯▶…↓+.!"
# In values between the list and the control. What lies further off belongs to another list.
_FARTHEST_WORDS, _FARTHEST_SIGN = 60, 25


class _Way(enum.IntEnum):
    """The surest first."""

    NEXT = enum.auto()
    MORE = enum.auto()
    MARKUP = enum.auto()
    NUMBER = enum.auto()
    ARROW = enum.auto()


def ways_on(page: Page, elements: Mapping[int, Element], items: Sequence[Item], url: str) -> list[Element]:
    """The likeliest first."""
    run, last = Run(list(items)), items[-1].nodes[-1]
    controls = {
        node: each for tag, each in elements.items() if each.symbol in ("@", "$") and (node := page.by_tag.get(tag))
    }
    ranked = []
    for node, element in controls.items():
        way = None if run.item_of(node) or _is_off(node) else _way(page, element, node, controls, url)
        is_after = node.index > last.index
        between = page.count_values(*sorted((node.index, last.end if is_after else items[0].start)))
        if (
            way
            and between <= (_FARTHEST_WORDS if way <= _Way.MORE else _FARTHEST_SIGN)
            and (is_after or way != _Way.MORE)
        ):
            around = common_ancestor(node, last)
            ranked.append(((between // 30, way, not is_after, around.end - around.index), element))
    return [element for _, element in sorted(ranked, key=lambda each: each[0])]


def _way(page: Page, element: Element, node: Node, controls: Mapping[Node, Element], url: str) -> _Way | None:
    if _OF_A_SLIDE_SHOW.search(f"{element.name} {node.row.classes}") or element.role in ("tab", "combobox", "menuitem"):
        return None
    names = [each.strip(_DECORATION) for each in (element.text, element.name)]
    near = {value.text.strip(): value.first for value in page.values_in(node.index - 14, node.end + 8)}
    if any(map(_MORE.fullmatch, names)) and "collapsed" not in element.state:
        return _Way.MORE
    # "Next" also sends a form on to its next step.
    may_submit = not element.href and any(each.name == "form" for each in node.upwards())
    if may_submit and not any(map(_OF_A_PAGER.fullmatch, near)):
        return None
    if any(map(_NEXT.fullmatch, names)):
        return _Way.NEXT
    is_wordless = not any(map(str.isalnum, element.text))
    if (element.href and ' rel="next"' in element._opening_tag) or (
        is_wordless and _NAMED_NEXT.search(element._opening_tag)
    ):
        return _Way.MARKUP
    if element.text.isdecimal() and (before := near.get(str(int(element.text[:9]) - 1))):
        own = next((controls[each] for each in before.upwards() if each in controls), None)
        return (
            _Way.NUMBER if own is None or own.href == url or not own.state.isdisjoint({"current", "selected"}) else None
        )
    signs = {element.text.strip(), element.name}
    # Beside a single arrow, a double one goes to the last page.
    is_arrow = signs & _SINGLE_ARROWS or (signs & _DOUBLE_ARROWS and _SINGLE_ARROWS.isdisjoint(near))
    return _Way.ARROW if is_arrow else None


def _is_off(node: Node) -> bool:
    """Many pagers only grey their last link out."""
    return any(_GREYED_OUT.search(each.row.classes) for each in (node, node.parent) if each)
