"""Takes an English instruction apart. In another language all of it counts as the name of the target."""

import re
import unicodedata
from dataclasses import dataclass, field

from tarsier_py.grounding._ranking.words import STOP, tokens

KIND_OF_NOUN = {
    noun: kind
    for kind, nouns in {
        "icon": "icon symbol sign emoji logo arrow",
        "image": "image picture photo pic thumbnail video",
        "button": "button btn",
        "link": "link hyperlink",
        "text": "text label heading title line word paragraph",
        "field": "field box textbox input textarea",
        "toggle": "checkbox switch toggle radio",
        "choice": "dropdown",
        "entry": "result story post article headline item entry product listing hit thread topic question row card",
        "option": "option tab",
    }.items()
    for noun in nouns.split()
}
EMPTY_VERBS = frozenset(
    """click tap press hit select choose pick open go goto move navigate visit view see show read jump take get use
    hover find look set tick untick check uncheck enable turn bring pull display offne offnen anzeigen klicke""".split()  # noqa: SIM905
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905
_ORDINAL = re.compile(
    rf"\b(?:({'|'.join(_ORDINALS)})|(\d{{1,3}})(?:st|nd|rd|th)|(last|final)|(lead|top|main|topmost)(?= (?:story|result|"
    r"post|article|headline|item|entry|hit|answer|video|comment)))\b(?!-)( (?:to |from )?last\b)?( (?:row|column)\b)?"
)
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」|(?<!\w)\'[^\']*\'(?!\w)')
_TYPES = re.compile(
    r"^(?:please )?(?:type|enter|write|input|put|paste|replace|fill(?: in| out)?|key in|search(?: \w+)? for)\b"
    r"|入力|输入|填写"
)
_VERBS = {
    action: re.compile(rf"(?:please )?(?:{verbs})\b")
    for action, verbs in {
        "hover": "hover|mouse over",
        "check": "(?:un)?(?:tick|check)|toggle|enable|disable|turn on|turn off|agree|opt",
        "select": "select|choose|pick|set|sort",
        "change": "change|switch|filter|order",
        "look up": "look for|look up|search",
    }.items()
}
# These are said of a list, and do not ask for a search box.
_SEARCH_RESULT = re.compile(r"\bsearch (?=(?:result|hit)\b)")
_NTH_IN_CHINESE_OR_JAPANESE = re.compile(
    r"第([一二三四五六七八九1-9])[个個条條项]?|([一二三四五六七八九1-9])(?:番|つ|件)目"
)
_OPENING = re.compile(
    r"^(?:find|look for|check|show|see|view|go to|get|press|watch the)(?: me)? (?=\S)(?!more|all|out|in\b)"
)
_DESTINATION = re.compile(r"^.*? (?:in|into|as|for|under) (?=\S)")
_SCREEN = r"(?:\b(?:of|on|in) )?(?:\b(?:the|this) )?\b(?:web ?)?(?:page|screen)\b"
_SIDE = r"(?:top|upper|bottom|lower|left|right|middle|center|centre)"
_REGION = re.compile(
    rf"\b(?:(from) |(?:at|on|in|to) )?(?:the )?(?:extreme |far |very )?({_SIDE}(?:[ -]{_SIDE})?)(?: ?most)?(?: hand)?"
    rf"(?: side)?(?: corner)?(?: ?{_SCREEN})?(?= *$| (?:which|at|on|in|from|below|above|corner)\b|,)"
    rf"|\b()({_SIDE}[ -]{_SIDE}|(?:left|right|top|bottom)most|header|footer)\b(?: corner)?"
)
_RELATION = re.compile(
    r"\b(?:(left|right)(?: hand)?(?: side)?(?: (?:of|to|from))|(left|right)(?: hand)? side|(?<=is )(left|right)"
    r"|(above|on top of|over(?= the))|(below|under|underneath|beneath)|(before)|(after|between|(?<!the )following)"
    r"|(next to|beside|besides|near|adjacent to|alongside|opposite))\b(?= \S)"
)
_DIRECTIONS = "above", "below", "before", "after", "beside"
_JOINTS = frozenset("the a an on of for in about from at by with to as which that whose".split())  # noqa: SIM905


@dataclass(slots=True)
class Instruction:
    text: str
    """All of it, less any text that is to be typed."""
    aim: str = ""
    """The words that may name a purpose."""
    action: str = "click"
    """What the verb suggests: "click", "type" or one of `_VERBS`."""
    words: list[str] = field(default_factory=list)
    head: list[str] = field(default_factory=list)
    """What names the control itself: "comments" in "the comments on the Rust story"."""
    tail: list[str] = field(default_factory=list)
    """What names its row, or the thing that it lies beside."""
    kind: str = ""
    direction: str = ""
    sides: set[str] = field(default_factory=set)
    """Where on the screen it is."""
    counted_from: set[str] = field(default_factory=set)
    ordinal: int | None = None
    """From 0, or from -1 at the end."""
    row: int | None = None


def parse(instruction: str, shown: str) -> Instruction:
    """`shown` holds the candidates' own words, so that the order in "First name" is not taken for one."""
    text = _SEARCH_RESULT.sub("", " ".join(instruction.lower().split()))
    text = _NTH_IN_CHINESE_OR_JAPANESE.sub(lambda m: f" {unicodedata.numeric(m[1] or m[2]):.0f}th ", text)
    asked = Instruction(text)
    if verb := _TYPES.search(text):
        asked.action, asked.text = "type", _field_in(text, verb)
    else:
        asked.action = next((action for action, verbs in _VERBS.items() if verbs.match(text)), "click")
    rest = re.sub(r"\b(check|text|drop) (box|down)\b", _as_one_noun, _REGION.sub(lambda m: _side(asked, m), asked.text))
    rest = re.sub(r"\b(?:of|on|in) (?:the |this )?(?:web ?)?(?:page|screen)\b", " ", rest)
    rest = _ORDINAL.sub(lambda match: _order(asked, match, shown), rest)
    target, anchor = _split_at_relation(asked, rest, shown)
    asked.aim = _OPENING.sub("", target if anchor else asked.text)
    asked.words = _content(tokens(f"{target} {anchor}"))
    head, tail = (tokens(target), tokens(anchor)) if anchor else _split_at_joint(tokens(target))
    asked.head, asked.tail = _content(head), [word for word in tail if word not in STOP]
    # In "clear the search box" and "save the third post", the noun is not the control's.
    nouns = head if anchor or any(not kind_of(word) for word in asked.head) else (*head, *tail)
    kinds = [kind for word in nouns if (kind := kind_of(word))]
    asked.kind = next((kind for kind in kinds if kind != "option"), kinds[0] if kinds else "")
    return asked


def kind_of(word: str) -> str:
    return KIND_OF_NOUN.get(word) or KIND_OF_NOUN.get(word.removesuffix("s"), "")


def _as_one_noun(match: re.Match[str]) -> str:
    return match[1] + match[2]


def _field_in(text: str, verb: re.Match[str]) -> str:
    if verb.start():
        return _QUOTED.sub(" ", text[: verb.start()])
    if verb[0].endswith(" for"):
        return "search"
    rest = text[verb.end() :]
    if ("fill" in verb[0] or "replace" in verb[0]) and " with " in rest:
        return rest.partition(" with ")[0]
    rest = _QUOTED.sub("…", rest, count=1) if _QUOTED.match(rest.strip()) else rest
    # In "my email in the form" the first part says what the field is for.
    return rest if rest.startswith((" my ", " the ", " your ", " a ")) else _DESTINATION.sub("", rest)


def _side(asked: Instruction, match: re.Match[str]) -> str:
    names = {"upper": "top", "header": "top", "lower": "bottom", "footer": "bottom", "center": "middle"}
    words = re.split("[ -]", (match[2] or match[4]).removesuffix("most").replace("centre", "middle"))
    before = match.string[: match.start()].split()[-1:]
    if match[0].startswith("to") and before in (["back"], ["scroll"], ["go"], ["jump"]):
        return match[0]
    (asked.counted_from if match[1] else asked.sides).update(names.get(word, word) for word in words)
    return " "


def _order(asked: Instruction, match: re.Match[str], shown: str) -> str:
    following = tokens(match.string[match.end() :])[:1]
    if following and not kind_of(following[0]) and f" {match[0]} {following[0]}" in shown:
        return match[0]
    place = _ORDINALS.index(match[1]) if match[1] else max(0, int(match[2]) - 1) if match[2] else -1 if match[3] else 0
    place = -place - 1 if match[5] else place
    if match[6] == " row":
        asked.row = place
    elif asked.ordinal is None or match[6]:
        asked.ordinal = place
    return " "


def _split_at_relation(asked: Instruction, text: str, shown: str) -> tuple[str, str]:
    for match in _RELATION.finditer(text):
        anchor = text[match.end() :].partition(" and ")[0] if match[0] == "between" else text[match.end() :]
        if " ".join(tokens(match[0]) + tokens(anchor)[:2]) not in shown:
            group = match.lastindex or 0
            asked.direction = match[group] if group <= 3 else _DIRECTIONS[group - 4]
            return re.sub(r"\b(immediate(ly)?|just|directly)\b", " ", text[: match.start()]), anchor
    return text, ""


def _split_at_joint(words: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    for at, word in enumerate(words):
        if word in _JOINTS and _content(words[:at], keep_verbs=False):
            return words[:at], words[at:]
    return words, ()


def _content(words: tuple[str, ...], *, keep_verbs: bool = True) -> list[str]:
    """Without small words and the opening verb, unless that verb is all there is."""
    kept = [word for word in words if word not in STOP]
    rest = kept[1:] if kept and kept[0] in EMPTY_VERBS else kept
    return rest or (kept if keep_verbs else [])
