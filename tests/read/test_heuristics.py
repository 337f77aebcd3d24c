"""The smallest page that reads wrongly without each rule. An id is the rule's name in the tagger."""

import pytest

BOX = "display:inline-block;width:16px;height:16px;"
TICK = "display:block;width:4px;height:9px;margin:1px 5px;border:solid;border-width:0 2px 2px 0;transform:rotate(45deg)"
LINK = "<a href=#{0} style='display:inline-block;margin:8px;{1}'>{0}{2}</a>".format
STRIP = "<i style='display:block;height:3px;background:blue'></i>"

PAGES = {
    "takesFocusUnderListener": (
        f"<div onclick=0 style=height:200px><span tabindex=0 aria-label=Handle style='{BOX}'></span></div>",
        "[$0] (Handle)",
    ),
    "isPlateUnder": (
        "<svg><g onclick=0><rect onclick=0 width=90 height=40 fill=tan /><text x=20 y=25>Start</text></g></svg>",
        "[$0] Start",
    ),
    "isRowWithButtons": ("<div onclick=0>Report <button>Share</button></div>", "[$0] Report [$1] Share"),
    "outranks": ("<a href=#go><span role=button>Go</span></a>", "[@0] Go"),
    "isHighlighted": (
        "<ul><li>Cart<li class=active style=font-weight:bold>Address<li>Payment</ul>",
        "Cart\n(current) Address\nPayment",
    ),
    "stripsOf": (
        "<nav>" + LINK("News", "", "") + LINK("Sport", "top:0", STRIP) + LINK("Arts", "", "") + "</nav>",
        "[@0] News [@1] (current) Sport [@2] Arts",
    ),
    "isRed": (
        "<nav>"
        + "".join(
            LINK(name, "color:red;font-weight:bold" * (name == "Deals"), "")
            for name in ["Men", "Deals", "Kids", "Home"]
        )
        + "</nav>",
        "[@0] Men [@1] Deals [@2] Kids [@3] Home",
    ),
    "isTick": (
        f"<p style=cursor:pointer><i style='{BOX}border:1px solid'><b style='{TICK}'></b></i> News",
        "[$0] (checked) News",
    ),
    "clipPathOf": (
        f"<button><i style='{BOX}background:#000;clip-path:polygon(0 0,100% 50%,0 100%)'></i></button>",
        "[$0] (play)",
    ),
    "isDropCap": ("<p><span style=float:left;font-size:30px>O</span>nce upon a time", "Once upon a time"),
    "isNamedPicture": (
        f"<table><tr><td>Lamp<td><span role=img aria-label=Sold><i style='{BOX}border-radius:8px;background:red'></i></span>"
        f"<tr><td>Desk<td><span role=img aria-label=Free><i style='{BOX}border-radius:8px;background:green'></i></span></table>",
        "Lamp  (Sold)\nDesk  (Free)",
    ),
    "handleAround": (
        "<div style=position:relative;width:20px;height:20px;background:gray>"
        "<input type=range aria-label=Volume style='position:absolute;clip:rect(0,0,0,0)'></div>",
        '[$0] (Volume, slider 0 to 100) "50"',
    ),
}


@pytest.mark.parametrize("rule", PAGES)
def test_rule(show, reader, rule):
    html, text = PAGES[rule]
    assert reader.snapshot(show(html)).text == text


def test_active_may_only_mean_enabled(read):
    def links(cursor):
        style = f"<style>a {{opacity: .5; cursor: {cursor}}} a.active {{opacity: 1}}</style>"
        return read(f'{style}<ul><li><a class="move active" href=#>Choose</a><li><a class=move href=#>Remove</a></ul>')

    assert ["current" in links(cursor).text for cursor in ("default", "pointer")] == [False, True]
