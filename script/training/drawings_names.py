"""Which icons of the sets show what. Patterns match a whole name, less its style, and may start with "set:"."""

import re

OTHER = ""
_PLATE = "(circle|square|box|round|rectangle|square-rounded|octagon)"
_BUBBLE = "(-(circle|square|left|right|bubble|round|oval|alt|[123]))*(-(text|dots|more|processing|lines|ellipsis))?"
_ARROW = "(arrow|chevron|caret|angle|triangle|keyboard-arrow|arrow-narrow|arrow-long|long-arrow|arrow-ios|arrow-drop)"


def _plated(core: str) -> str:
    return f"({_PLATE}-)?({core})(-{_PLATE})?"


def _arrow(way: str, *others: str) -> str:
    return "|".join([_plated(f"{_ARROW}(-circle)?-({way})(-s)?"), *others])


_PATTERNS = {
    "search": "search(-[12])?|magnify|magnifying-?glass|magnifier",
    "menu": "menu(-2)?|dehaze|density-medium|bars(-[34])?|(bi|ph):list|three-bars|navicon|hamburger-(menu|button)"
    "|fluent:navigation|line-horizontal-3|menu-hamburger|menu-burger|reorder-three",
    "close": _plated("x|close|xmark|x-mark|times|dismiss|multiply") + "|ic:(cancel|clear)|cross-[12]|cross-circled",
    "check": _plated("check2?|checkmark|tick|done") + "|checkbox-(marked|checked|circle)|check-circled",
    "plus": _plated("plus|add") + "|plus-circled|math-plus",
    "minus": _plated("minus|dash") + "|(ic|ion|material-symbols):remove(-circle)?|(fluent|carbon|ri):subtract",
    "more": "more(-(vert|horiz|vertical|horizontal|[12]))?|((three-)?dots(-three)?|ellipsis|overflow-menu|kebab)"
    "(-(vertical|horizontal|v|h))?",
    "left arrow": _arrow("left|back|backward|back-ios|back-ios-new", "west|navigate-before|(ant-design|mingcute):left"),
    "right arrow": _arrow("right|forward|forward-ios", "east|navigate-next|(ant-design|mingcute):right"),
    "up arrow": _arrow("up|upward", "north|expand-less|mdi:menu-up|(ant-design|mingcute):up|fa(6-solid)?:sort-up"),
    "down arrow": _arrow("down|downward", "south|expand-more|mdi:menu-down|(ant-design|mingcute):down"),
    "first": "(chevrons|chevron-double|double-arrow|angles|angle-double|caret-double)-left|first-page|chevron-bar-left",
    "last": "(chevrons|chevron-double|double-arrow|angles|angle-double|caret-double)-right|last-page|chevron-bar-right",
    "sort": "unfold-more|chevrons?-up-down|caret-(sort|up-down)|chevron-(expand|sort)|selector|fa(6-solid)?:sort"
    "|arrows?-(up-down|down-up|sort)|swap-vert(ical)?|expand-up-down",
    "settings": "settings?(-[345])?|gear(-six|-wide)?|cog(-[68]-tooth)?",
    "filter": "filter(-alt|-list)?|funnel(-simple)?|list-filter|sliders2?(-horizontal|-vertical|-h)?|tune"
    "|adjustments(-horizontal|-vertical)?|faders|ion:options",
    "home": "home(-[1-5]|-alt)?|house(-door|-simple)?",
    "share": "share(-2|-alt|-nodes|-variant|-social|-network|-android|-ios|-forward|-fat)?|ios-share",
    "open externally": "external-link(-alt)?|open-in-new|launch|box-arrow-up-right|arrow-square-out|link-external"
    "|arrow-up-right-from-square|arrow-top-right-on-square",
    "delete": "trash(-?[23]|-can|-alt|-bin|-simple)?|delete(-forever|-bin(-[2-7])?)?",
    "edit": "edit(-[123]|-alt)?|pencil(-simple|-alt|-square|-1)?|pen(-to-square)?|square-(pen|edit)|edit-square",
    "account": "(user|person|account|profile)(-[1-4]|-alt|-round|-avatar|-large)?(-circle)?|circle-user(-round)?",
    "people": "users(-round)?|people|user-(group|multiple)|account-multiple|ic:group",
    "cart": "cart[234]?|shopping-cart(-[12]|-simple)?|cart-shopping",
    "shopping bag": "shopping-bag(-[1-4])?|bag(-shopping|-handle)?|mdi:shopping|local-mall|handbag(-simple)?|tote"
    "|(shopping-)?basket[23]?",
    "play": _plated("play|play-arrow|player-play"),
    "pause": _plated("pause|player-pause"),
    "next track": "skip-(next|end|forward)|(player|play)-skip-forward|step-forward|forward-step",
    "previous track": "skip-(previous|start|back)|(player|play)-skip-back|step-backward|backward-step",
    "download": "download(-[12]|-simple|-alt)?|tray-arrow-down|arrow-down-(to-line|tray)|arrow-download"
    "|cloud-(download|arrow-down)|download-cloud|save-alt",
    "upload": "upload(-[12]|-simple|-alt)?|tray-arrow-up|arrow-up-(tray|from-line)|arrow-upload"
    "|cloud-(upload|arrow-up)|upload-cloud",
    "refresh": "refresh(-cw|-ccw)?|reload|sync|autorenew|cached|arrows?-(clockwise|repeat|rotate|path|sync)|rotate-cw"
    "|renew|arrow-rotate-right",
    "undo": "undo(-2)?|arrow-(back-up|undo|uturn-left|u-up-left)|reply",
    "redo": "redo(-2)?|arrow-(forward-up|redo|uturn-right|u-up-right)",
    "heart": "heart(-straight|-[23])?|(ic|material-symbols|carbon):favorite(-border)?|suit-heart",
    "star": "star(-rate|-border)?|ic:grade",
    "half star": "star-half(-full|-stroke|-alt)?",
    "zoom in": "zoom-in|(magnify|magnifying-glass|search)-plus",
    "zoom out": "zoom-out|(magnify|magnifying-glass|search)-minus",
    "notifications": "bell(-simple|-ring(ing)?)?|notifications(-active|-none)?|fluent:alert",
    "mail": "e?mail|envelope(-simple|-closed)?",
    "chat": f"(chat|message|comment|chatbubble|chatbox){_BUBBLE}|sms|mode-comment|comments|forum",
    "phone": "phone(-call)?|call|telephone",
    "camera": "camera|photo-camera|camera-alt",
    "video": "videocam|camera-video|video-camera|(lucide|tabler|mdi|ph|feather|fa6-solid|fluent|eva|uil|bx):video",
    "image": "image|photo|card-image|picture",
    "microphone": "mic|microphone",
    "volume": "volume(-up|-high|-2|-down|-medium|-1|-low)|speaker-(high|wave|loud|low|2)",
    "mute": "volume-(off|mute|x|xmark)|speaker-(x|slash|mute|off|x-mark)",
    "location": "map-(pin|marker(-alt)?)|location(-on|-dot)?|geo-alt|place",
    "calendar": "calendar(-today|-month|-blank|-event|-days|3|-alt|-ltr)?|event",
    "clock": "clock(-hour-[345])?|schedule|time|history",
    "lock": "lock(-closed|-simple|-alt)?|locked",
    "info": _plated("info|information"),
    "help": _plated("help|question|question-mark"),
    "warning": "warning(-alt|-circle)?|(alert|exclamation)-(triangle|circle)|(triangle|circle)-(alert|exclamation)",
    "list": "list(-ul|-bullets?|-bulleted|-unordered)?|format-list-bulleted|unordered-list",
    "grid": "grid(-view|-3x3-gap|-dots)?|apps|layout-grid|view-grid|squares-(four|2x2)|dots-(nine|grid)|appstore",
    "bookmark": "bookmark(-simple|-border)?",
    "send": "send(-2|-horizontal|-plane)?|paper-(plane|airplane)(-right|-tilt)?",
    "attach": "paper-?clip|attach(-file)?|attachment",
    "link": "link(-2|-45deg|-simple|-alt)?",
    "copy": "copy(-simple)?|content-copy|clone|duplicate|document-duplicate",
    "save": "save|floppy(2|-disk)?|content-save|device-floppy",
    "print": "print|printer",
    "folder": "folder2?(-open|-simple)?",
    "file": "(file|document)(-text|-earmark|-earmark-text|-lines|-alt|-blank)?|description",
    "show": "eye(-open)?|visibility",
    "hide": "eye-(off|slash|invisible)|visibility-off|view-off",
    "like": "thumbs?-(up|like)|hand-thumbs?-?up",
    "dislike": "thumbs?-(down|dislike)|hand-thumbs?-?down",
    "fullscreen": "full-?screen|arrows-(fullscreen|maximize|out|pointing-out)|corners-out|open-in-full"
    "|(lucide|feather|tabler|eva):maximize(-2)?|fa6-solid:expand",
    "globe": "globe(-alt|-simple|2)?|(ic|material-symbols):language|world|mdi:web|global",
    "sun": "sun(ny)?|light-mode|wb-sunny",
    "moon": "moon|dark-mode",
    "flag": "flag",
    "tag": "tag|pricetag|sell|local-offer",
    "log out": "log-?out|sign-?out(-alt)?|box-arrow-right|(arrow-)?right-from-bracket",
    "power": "power(-off|-settings-new)?|poweroff|shut-down",
    "facebook": "(logo-|brand-)?facebook(-f|-logo|-circle|-square|-box)?",
    "twitter": "(logo-|brand-)?twitter(-logo|-x)?|(x-logo|brand-x|logo-x)|simple-icons:x",
    "instagram": "(logo-|brand-)?instagram(-logo)?",
    "linkedin": "(logo-|brand-)?linkedin(-logo|-box|-square)?",
    "youtube": "(logo-|brand-)?youtube(-logo|-play)?",
    "github": "(logo-|brand-|mark-)?github(-logo)?",
}
NAMES = [OTHER, *_PATTERNS]

# These names stand for another picture in that set.
_FALSE_FRIENDS = re.compile(
    r"tabler:(menu|apps|arrow-(back|forward)|location|message-2)|bi:(phone|save)|fa:youtube"
    r"|(lucide|feather|akar-icons|jam|gravity-ui):delete|lucide:cog|(ic|material-symbols):(filter|sliders|camera"
    r"|volume-mute|power|tag|attachment|photo-camera-back|more|file)|fluent:phone"
    r"|(ph|iconoir):share|f7:(location|share)|mdi:more"
)
_STYLE = re.compile(
    r"^(baseline|outline|round|sharp|md|ios|bxs?)-(?!share)"
    r"|(-(fill|filled|outlined?|line|solid|regular|lg|sm|thick|thin|light|bold|small|short|sharp|rounded|o|\d\d))+$"
)
_TWO_TONES = re.compile("twotone|duotone|badged|alerted|color")
_MEANINGS = {name: re.compile(rf"([\w-]+:)?({pattern})") for name, pattern in _PATTERNS.items()}
_ANY = re.compile("|".join(each.pattern for each in _MEANINGS.values()))
_NEAR_RELATIVES = re.compile(r"arrows?|chevrons?|caret|angle|triangle|sort|cancel|cross|expand|align|navigate|remove")


def meaning(family: str, stem: str) -> str | None:
    """None for a near relative of a named icon, which would teach the wrong thing under either label."""
    plain = _STYLE.sub("", stem)
    key = f"{family}:{plain}"
    if _TWO_TONES.search(stem) or _FALSE_FRIENDS.fullmatch(key):
        return None
    if _ANY.fullmatch(key):
        return next(name for name, pattern in _MEANINGS.items() if pattern.fullmatch(key))
    words = plain.split("-")[:2]
    return None if any(_ANY.fullmatch(word) or _NEAR_RELATIVES.fullmatch(word) for word in words) else OTHER
