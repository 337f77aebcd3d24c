"""All that crosses from the page. tagger_js/src/wire.ts is its twin, explains each field, and a test compares them."""

from typing import Any, Literal, NotRequired, TypedDict

from tarsier_py._marks.placement import OverlayMark as OverlayMark

Edges = list[float]
Address = list[int]
WireNode = list[Any]
"""A phrase or a group. The decoder's signatures name their places."""

WRAPPED, HEADING, ITEM, UNDRAWN, RTL, LANDMARK = 1, 2, 4, 8, 16, 32


class Options(TypedDict):
    viewportOnly: bool
    tagText: bool
    tagWords: list[str]
    onHover: bool
    weakControls: bool
    pixels: bool
    clearOverlay: bool
    structure: bool
    scope: list[Address] | None
    placement: list[float] | None
    window: Edges | None
    scrolls: bool
    blocked: bool


class WireArea(TypedDict):
    frame: NotRequired[int]
    region: NotRequired[int]
    unread: NotRequired[list[float]]
    undrawn: NotRequired[list[str]]


class WireDrawing(TypedDict):
    rows: str
    weights: list[int]


class WireUnnamed(TypedDict):
    drawing: NotRequired[int]
    colour: NotRequired[list[int]]
    hint: NotRequired[str]
    purpose: NotRequired[str]
    markup: NotRequired[str]


class WireSign(TypedDict):
    drawing: NotRequired[int]
    colour: NotRequired[list[int]]
    hint: NotRequired[str]
    name: NotRequired[str]
    size: NotRequired[int]
    inCell: NotRequired[bool]
    alone: NotRequired[bool]
    run: int
    listId: NotRequired[int]
    rare: NotRequired[bool]
    onlyListed: NotRequired[Literal[True]]
    shape: NotRequired[str]
    header: NotRequired[int]
    state: NotRequired[str]
    fifths: NotRequired[list[int]]
    plain: NotRequired[bool]


class WireHeader(TypedDict):
    control: int
    arrows: list[int]


class WireTreeNode(TypedDict):
    control: int
    arrows: list[int]
    showsChildren: bool
    kind: str


class WireLooks(TypedDict):
    drawings: list[WireDrawing]
    signs: list[WireSign | None]
    headers: list[list[WireHeader]]
    treeNodes: list[WireTreeNode]


class WireControl(TypedDict):
    key: NotRequired[int]
    symbol: Literal["#", "@", "$", ""]
    role: str
    name: str
    text: str
    labelled: NotRequired[Literal[True]]
    value: NotRequired[str]
    placeholder: NotRequired[str]
    state: NotRequired[list[str]]
    href: NotRequired[str]
    options: NotRequired[list[str]]
    range: NotRequired[list[str]]
    box: Edges
    drawn: NotRequired[Edges]
    words: NotRequired[Edges]
    path: list[str]
    closed: NotRequired[Literal[True]]
    html: str
    reason: str
    textNodeIndex: NotRequired[int]
    undrawnLines: NotRequired[int]
    unnamed: NotRequired[WireUnnamed]


class WireFrame(TypedDict):
    key: int
    path: list[str]
    closed: NotRequired[Literal[True]]
    source: str
    drawn: Edges
    options: Options
    capture: "Capture | None"


class WireDrawnWords(TypedDict):
    text: str
    box: Edges


class WireRegion(TypedDict):
    key: int
    kind: str
    box: Edges
    drawn: Edges
    usable: bool
    fallback: NotRequired[list[list[str]]]
    words: NotRequired[list[WireDrawnWords]]


class WireLayer(TypedDict):
    node: WireNode
    place: Literal["before", "after"]


class WireTable(TypedDict):
    rows: list[list[str]]
    spans: list[list[int]]
    links: list[list[int | str]]


class WireMarkup(TypedDict):
    role: NotRequired[str]
    href: NotRequired[str]
    image: NotRequired[str]
    itemprop: NotRequired[str]
    label: NotRequired[str]
    rowSpan: NotRequired[int]
    floats: NotRequired[Literal[True]]
    value: NotRequired[str]
    title: NotRequired[str]
    size: NotRequired[float]
    bold: NotRequired[Literal[True]]
    controls: NotRequired[list[int]]
    frame: NotRequired[int]
    sign: NotRequired[str]


class WireDeclared(TypedDict):
    language: str
    meta: list[list[str]]
    jsonLd: list[str]
    microdata: list[list[Any]]
    rdfa: list[list[Any]]


class Capture(TypedDict):
    url: str
    title: str
    viewport: Edges
    page: Edges
    scope: NotRequired[Edges]
    content: WireNode | None
    layers: list[WireLayer]
    modal: bool
    dialog: list[WireNode]
    controls: list[WireControl]
    looks: NotRequired[WireLooks]
    structure: NotRequired[str]
    declared: NotRequired[str]
    frames: list[WireFrame]
    regions: list[WireRegion]
    tables: list[WireTable | int]
    untaggedLinks: list[str]
    covered: list[int | str]
    pixelRatio: float
    lazy: bool
    warnings: list[str]


class Refusal(TypedDict):
    refused: str
    detail: NotRequired[str]
    keyNow: NotRequired[int]


class Aimed(TypedDict):
    point: tuple[float, float]


Aim = Aimed | Refusal
GuardedInput = Literal["pointer", "press", "keyboard", "typing"]
Verdict = Literal["passed", "blocked", "broken", "vanished", "interrupted"]
DropPlace = Literal["onto", "before", "after"]


class CalendarStep(TypedDict):
    key: int
    does: Literal["day", "turn", "choose", "type"]
    value: NotRequired[str]


ClockPart = Literal["hour", "minute", "half"]


class GroupChoice(TypedDict):
    key: int
    label: str
    isChecked: bool
    isSign: bool


class WireSlider(TypedDict):
    own: float | None
    ends: list[float]
    words: str
    named: list[float]
    around: list[float]
    decimalMark: str


class OptionFault(TypedDict):
    missing: str | None
    options: list[str]


class WirePath(TypedDict):
    trees: list[str]
    closed: bool


FaultKind = Literal["sideways", "covered", "off-screen", "cut-off", "overlap", "contrast", "broken-picture", "no-name"]


class WireFault(TypedDict):
    kind: FaultKind
    detail: str
    words: str
    selector: str
    box: list[float]
    key: int
    controlKey: int | None
    path: WirePath


class WireFormatting(TypedDict):
    words: str
    gained: list[str]
    lost: list[str]


class WireEffects(TypedDict):
    shift: tuple[int, int]
    resized: list[tuple[str | None, list[int], list[int]]]
    selection: str
    formatting: list[WireFormatting]


class WireActivity(TypedDict):
    isAfterAction: bool
    isBusy: bool
    hasTimers: bool
    hasReacted: bool
    nextMs: float
    mayFill: bool
    tickerWords: list[str]
    offScreen: str
    notices: list[str]
    goneNotices: list[str]
    effects: NotRequired[WireEffects]


class WireScroller(TypedDict):
    key: int
    takesWheel: bool
    point: tuple[float, float]
    screen: list[float]


class WireScrollerState(TypedDict):
    position: list[float]
    content: str
    hasWords: bool


class WireField(TypedDict):
    kind: Literal["line", "lines", "boxes", "picker", "rich", "code"]
    text: str
    isPart: bool
    isRelay: bool
    isSecret: bool
    isReadOnly: bool
    format: str
    decimalMark: str
    mostCharacters: int
