"""Which icons of the five sets mean what. Patterns match a whole file name, less its style suffixes."""

import re

OTHER = "icon"
_BUBBLE = "(-(circle|square|left|right|bubble|2))?(-(text|dots|more|processing))?"
_PATTERNS = {
    "search": "search|magnify",
    "menu": "menu|menu-2|dehaze|density-medium|bootstrap:list|bootstrap:justify|reorder-horizontal",
    "close": "x|close|cancel|window-close|(x|close)-(circle|square|box)|(circle|square|square-rounded)-x",
    "chat": f"(chat|message|comment){_BUBBLE}|forum|sms|mode-comment|messages(-square)?|wechat|brand-hipchat",
    "add": "plus|add|add-2|(plus|add)-(circle|square|box)|(circle|square|square-rounded)-plus",
    "more": "more-(vert|horiz)|(three-)?dots(-vertical|-horizontal)?|ellipsis(-vertical)?",
    "back": "(arrow|chevron)-(left|back|backward)(-ios|-ios-new)?|arrow-narrow-left|west|keyboard-backspace",
    "forward": "(arrow|chevron)-(right|forward)(-ios)?|arrow-narrow-right|east|arrow-right-alt",
    "up": "(arrow|chevron|caret)-(up|upward)|keyboard-arrow-up|arrow-narrow-up|north|arrow-drop-up|mdi:menu-up",
    "down": "(arrow|chevron|caret)-(down|downward)|keyboard-arrow-down|arrow-narrow-down|south|arrow-drop-down",
    "settings": "settings|gear|gear-wide|cog",
    "sliders": "sliders2?(-horizontal|-vertical)?|tune(-vertical)?|adjustments(-horizontal|-alt)?",
    "home": "home|home-2|house|house-door",
    "share": "share|share-2|ios-share",
    "delete": "trash[23]?|trash-2|trash-can|delete|delete-forever",
    "edit": "edit|pencil|pen|pencil-square|square-pen|square-edit|edit-square",
    "user": "user|person|account|(user|person|account)-circle|user-round|circle-user(-round)?",
    "people": "users|users-round|people|material:group|account-multiple",
    "cart": "cart[234]?|shopping-cart",
    "bag": "shopping-bag|bag|mdi:shopping|local-mall",
    "play": "play|play-arrow|player-play|play-circle|circle-play",
    "pause": "pause|player-pause|pause-circle|circle-pause",
    "next track": "skip-(next|end|forward)|player-skip-forward",
    "previous track": "skip-(previous|start|back)|player-skip-back",
    "download": "download|tray-arrow-down|arrow-down-to-line",
    "upload": "upload|tray-arrow-up",
    "refresh": "refresh(-cw|-ccw)?|reload|sync|autorenew|cached|arrow-(clockwise|repeat)|rotate-cw",
    "undo": "undo|undo-2|arrow-back-up",
    "redo": "redo|redo-2|arrow-forward-up",
    "favourite": "heart|favorite|suit-heart",
    "star": "star|star-rate",
    "check": "check|check2|done|check2?-circle|circle-check|checkbox-marked|check-box|check-square|square-check",
    "minus": "minus|remove|dash|(minus|dash)-circle|circle-minus",
    "zoom in": "zoom-in|magnify-plus",
    "zoom out": "zoom-out|magnify-minus",
    "notifications": "bell|notifications|bell-ring(ing)?|notifications-active",
    "mail": "mail|email|envelope",
    "phone": "phone|call|telephone",
    "camera": "camera|photo-camera",
    "video": "video|videocam|camera-video",
    "image": "image|photo|card-image",
    "microphone": "mic|microphone",
    "volume": "volume(-up|-high|-2|-down|-medium|-1)|tabler:volume",
    "mute": "volume-(off|mute|x|3)",
    "location": "map-pin|map-marker|location-on|geo-alt|place",
    "calendar": "calendar(-today|-month|-blank|-event|-days|3)?|event",
    "clock": "clock|schedule|clock-hour-[345]",
    "lock": "lock",
    "info": "info|information|info-circle",
    "help": "help|help-circle|question|question-circle|question-mark|circle-question-mark",
    "warning": "warning|alert|alert-triangle|triangle-alert|exclamation-triangle",
    "filter": "filter|funnel|filter-alt|filter-list|list-filter",
    "list": "list|list-ul|format-list-bulleted",
    "grid": "grid-view|apps|layout-grid|view-grid|bootstrap:grid|grid-3x3-gap|grid-dots",
    "bookmark": "bookmark",
    "send": "send|send-2|send-horizontal",
    "attach": "paperclip|attach-file|attachment",
    "link": "link|link-2|link-45deg",
    "copy": "copy|content-copy",
    "save": "save|floppy2?|content-save|device-floppy",
    "print": "print|printer",
    "folder": "folder|folder2",
    "show": "eye|visibility",
    "like": "thumbs?-up|hand-thumbs-up",
    "fullscreen": "fullscreen|maximize|arrows-fullscreen|arrows-maximize",
}
NAMES = [OTHER, *_PATTERNS]

# These names stand for another picture in that set.
_FALSE_FRIENDS = re.compile(
    r"mdi:cancel|tabler:(menu|apps)|bootstrap:(phone|save)|lucide:(delete|cog)"
    r"|material:(arrow-(left|right)|filter|maximize|sliders|camera|volume-mute)|tabler:(cancel|arrow-(back|forward))"
)
_STYLE = re.compile(r"(-(fill|filled|outline|lg|thick|thin|bold|variant|small|short))+$")
_MEANINGS = {name: re.compile(rf"(\w+:)?({pattern})") for name, pattern in _PATTERNS.items()}


def meaning(family: str, stem: str) -> str | None:
    """None for a near relative of a named icon, which would teach the wrong thing under either label."""
    words = _STYLE.sub("", stem.replace("_", "-")).split("-")
    key = f"{family}:{'-'.join(words)}"
    if _FALSE_FRIENDS.fullmatch(key):
        return None
    if name := _lookup(key):
        return name
    related = words[0] in {"arrow", "chevron", "caret"} or any(_lookup(word) for word in words[:2])
    return None if related else OTHER


def _lookup(key: str) -> str | None:
    return next((name for name, pattern in _MEANINGS.items() if pattern.fullmatch(key)), None)
