"""An action does what was asked, or says that it did not, in any language."""

import asyncio
import datetime

import pytest

from tarsier_py import Outcome, StaleTagError, Tarsier, TarsierError
from tarsier_py._actions import values
from tarsier_py._actions.waiting import says_busy
from tarsier_py._drivers.keys import chord
from tests.actions.test_widgets import LIVE_LIST, drop_down
from tests.support.blocking import native

OTHER_AMOUNTS = [
    ("Pay $40", "Pay $41"),
    ("Pay <b>$40</b>", "Pay <b>$45</b>"),
    ("Pay 40", "Pay 45"),
    ("Delete 3 files", "Delete 4 files"),
    ("Delete (3)", "Delete (300)"),
    ("Zapłać 40 zł", "Zapłać 45 zł"),
    ("3 Dateien löschen", "4 Dateien löschen"),
    ("3件を削除", "4件を削除"),
    ("支付40元", "支付45元"),
    ("파일 3개 삭제", "파일 4개 삭제"),
    ("حذف ٣ ملفات", "حذف ٤ ملفات"),
    ("Delete user 12", "Delete user 13"),
]
SAME_CONTROLS = [
    ("Inbox 3", "Inbox 4"),
    ("Входящие (3)", "Входящие (12)"),
    ("الوارد ٣", "الوارد ٤"),
    ("इनबॉक्स ३", "इनबॉक्स ४"),
    ("Boîte de réception <b>9</b>", "Boîte de réception <b>10</b>"),
    ("Erneut senden in 30 Sekunden", "Erneut senden in 29 Sekunden"),
]


def test_a_new_amount_is_another_control_and_a_new_count_is_not(async_tab):
    async_tab.show("<script>document.documentElement.lang = 'de'</script><main id=m></main>")
    refused = []
    for before, after in OTHER_AMOUNTS + SAME_CONTROLS:
        async_tab.js(f"m.innerHTML = '<button>{before}</button>'")
        (tag,) = async_tab.snapshot().elements
        async_tab.js(f"m.firstChild.innerHTML = '{after}'")
        try:
            async_tab.hover(tag)
        except StaleTagError as error:
            refused.append((before, after) if "If you mean what is there now, use [$" in str(error) else error)
    assert refused == OTHER_AMOUNTS


def test_a_native_list_never_settles_for_a_longer_label(async_tab):
    async_tab.show("<select id=s><option><option>Nigeria<option>Room 12<option>🇬🇭 Ghana</select>")
    for label, near in [("Niger", "Nigeria"), ("Room 1", "Room 12")]:
        assert f'Choose from "{near}"' in async_tab.fill_form({0: label})[0].report
    assert async_tab.js("s.value") == ""
    for label, chosen in [("ghana", "🇬🇭 Ghana"), ("Nig…", "Nigeria")]:
        async_tab.select(0, label)
        assert async_tab.js("s.value") == chosen


def test_a_drawn_list_never_settles_for_a_longer_label(async_tab):
    options = "['<b>Niger</b>ia', 'Guinea Bissau', '<div>Oslo</div><div>Norway</div>']"
    draw = f"() => {{ menu.innerHTML = {options}.map(each => `<div role=option>${{each}}</div>`).join('') }}"
    async_tab.show(drop_down(draw, "readonly"))
    for label, near in [("Niger", "Nigeria"), ("Guinea", "Guinea Bissau")]:
        with pytest.raises(TarsierError, match=f'Choose from "{near}"'):
            async_tab.select(0, label)
    assert async_tab.log == []
    assert async_tab.select(0, "Oslo").is_complete


@pytest.mark.parametrize(
    ("shown", "wanted", "mark", "is_held"),
    [
        ("250", "-250", ".", False),
        ("-250", "250", ".", False),
        ("($250.00)", "250", ".", False),
        ("−250,00 €", "-250", ",", True),
        ("$-250", "-250", ".", True),
        ("15", "1,5", ",", False),
        ("5", ".5", ".", False),
        ("1.250", "1250", ".", False),
        ("1.250", "1250", ",", True),
        ("1.250", "1.25", ",", False),
        ("1,25,000", "125000", ".", True),
        ("١٬٢٥٠٫٥", "1250.5", ".", True),
        ("+1250", "250", ".", False),
        ("11/2/2031", "1/12/2031", ".", False),
        ("01/12/2031", "1/12/2031", ".", True),
        ("415.555.0142", "4155550142", ".", True),
        ("4242 4242 4242 4242", "4242424242424242", ".", True),
        ("12/31", "1231", ".", True),
        ("15 kg", "1.5 kg", ".", False),
        ("250-", "250", ",", False),
        ("250,00- €", "-250", ",", True),
        ("250,-", "250", ",", True),
        ("12345-____", "12345", ".", True),
        ("△250", "250", ".", False),
        ("<250", "250", ".", False),
        ("€40", "$40", ".", False),
        ("40 zł", "$40", ".", False),
        ("US$40.00", "$40", ".", True),
        ("40", "$40", ".", True),
        ("5k", "5", ".", False),
        ("5万円", "5", ".", False),
        ("5 Mio. €", "5", ",", False),
        ("5 kg", "5", ".", True),
        ("K 5", "5", ".", True),
        ("34", "3/4", ".", False),
        ("510", "5-10", ".", False),
        ("10002000", "1000-2000", ".", False),
        ("100112", "10.0.1.12", ".", False),
        ("4155550142", "(415) 555-0142", ".", True),
        ("1.250,00", "1.250", ",", True),
        ("1,25", "1.250", ",", False),
    ],
)
def test_only_punctuation_may_differ(shown, wanted, mark, is_held):
    assert values.holds(shown, wanted, mark) == is_held


@pytest.mark.parametrize(
    ("placeholder", "typed"),
    [
        ("gg.aa.yyyy", "03.04.2031"),
        ("ДД.ММ.ГГГГ", "03.04.2031"),
        ("YYYY年MM月DD日", "2031年04月03日"),
        ("mmddyyyy", "04032031"),
    ],
)
def test_a_date_takes_its_placeholder_s_format(placeholder, typed):
    assert values.in_format(datetime.date(2031, 4, 3), placeholder) == typed


def test_a_respelt_date_must_keep_its_month(async_tab):
    spellings = {
        ("pl", "3 kwietnia 2031"): True,
        ("pl", "3 grudnia 2031"): False,
        ("ja", "2031年4月3日"): True,
        ("ja", "2031年3月4日"): False,
        ("ar", "٣ أبريل ٢٠٣١"): True,
        ("vi", "3 tháng 4, 2031"): True,
        ("en", "3 Nisan 2031"): True,
        ("de", "03.04.2031"): True,
        ("de", "04.03.2031"): False,
    }
    async_tab.show("".join(f"<p><input lang={lang} onblur=\"value = '{text}'\">" for lang, text in spellings))
    outcomes = async_tab.fill_form(dict.fromkeys(range(len(spellings)), "2031-04-03"))
    assert dict(zip(spellings, (each.is_complete for each in outcomes.values()), strict=True)) == spellings


@pytest.mark.parametrize("language", ["ar-EG", "th", "ko"])
def test_a_calendar_in_any_language_with_unnamed_arrows(async_tab, language):
    async_tab.show(f"""<div lang={language}><input id=a readonly onclick=draw()><div id=c></div></div><script>
const month = new Date(2031, 10, 1), turn = by => {{ month.setMonth(month.getMonth() + by); draw() }};
draw = () => c.innerHTML = `<p><button onclick=turn(-1)>◀</button> ${{month.toLocaleString("{language}", {{ month: "long", year: "numeric" }})}} <button onclick=turn(1)>▶</button></p>`
  + Array.from({{ length: 30 }}, (_, n) => `<span onclick="month.setDate(${{n + 1}}); note(month.toDateString()); a.value = month.toLocaleDateString('{language}', {{ dateStyle: 'long' }}); c.innerHTML = ''">${{(n + 1).toLocaleString("{language}")}}</span> `).join("");
</script>""")
    assert (async_tab.fill(0, "2032-01-04"), async_tab.log) == (Outcome(), ["Sun Jan 04 2032"])


def test_a_code_that_sends_itself_is_set(tab, server):
    tab.show(f"<form action={server.add('<p>Welcome')}><input oninput='value.length == 6 && form.submit()'></form>")
    assert tab.fill_form({0: "123456"}) == {0: Outcome()}


def test_a_code_that_the_page_clears_is_sent_once(async_tab):
    async_tab.show("<input autocomplete=one-time-code oninput=\"if (value.length == 6) { note(value); value = '' }\">")
    assert (async_tab.fill_form({0: "123456"})[0].is_complete, async_tab.log) == (False, ["123456"])


TALL = "<p>Parcels travel by road.</p>" * 60


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("click", f"<button onclick=\"setTimeout(() => o.append('Ready'), 700)\">Go</button><p id=o></p>{TALL}"),
        (
            "click",
            f"<button onclick=\"o.append('Wird geladen…'); setTimeout(() => o.innerText = 'Ready', 1500)\">Go</button>{TALL}<p id=o>",
        ),
        (
            "hover",
            "<style>p{visibility:hidden;transition:visibility 0s .8s}a:hover+p{visibility:visible}</style><a href=#a>Go</a><p>Ready",
        ),
    ],
    ids=["tall", "below-the-screen", "delayed-menu"],
)
def test_settle_waits_for_a_late_answer(async_tab, action, body):
    async_tab.show(body)
    async_tab.settle(0)
    getattr(async_tab, action)(0)
    async_tab.settle(5)
    assert "Ready" in async_tab.snapshot().text


def test_words_of_work():
    assert all(map(says_busy, ["Loading", "Yükleniyor...", "読み込み中…", "Загрузка 40%", "Daten werden geladen …"]))
    assert not any(map(says_busy, ["Loading dock", "Search…", "Read more…", "Unloading…"]))


def test_a_shortcut_has_a_capital_only_with_shift():
    assert [chord(each)[-1] for each in ("Control+K", "ctrl+shift+k", "K")] == ["k", "K", "K"]


def test_shortcuts_follow_the_browser_s_platform(async_tab):
    async_tab.show("<input onkeydown=note(event.key)>")
    session = async_tab.page.context.new_cdp_session(native(async_tab.page))
    session.send("Emulation.setUserAgentOverride", {"userAgent": "Macintosh", "platform": "MacIntel"})
    async_tab.press(0, "ControlOrMeta+K")
    session.detach()
    assert async_tab.log == ["Meta", "k"]


WATCH = """<script>down = new Set();
for (const [press, release] of [["keydown", "keyup"], ["pointerdown", "pointerup"], ["", "dragend"]]) {
  addEventListener(press, event => down.add(event.key ?? "button"), true);
  addEventListener(release, event => down.delete(event.key ?? "button"), true);
}</script>"""
NATIVE = "<div id=l><button draggable=true>A</button><button style=display:block;width:100%;height:200px ondragover='note(1); return false' ondrop=l.remove()>B</button></div>"


@pytest.mark.parametrize(
    ("body", "act", "moment"),
    [
        ("<button id=l>AB</button>", lambda t, page: t.click(page, 0, modifiers=["Control", "Shift"]), "down.size"),
        ("<button id=l onclick=remove()>AB</button>", lambda t, page: t.drag(page, 0, dx=200), "down.size"),
        (
            LIVE_LIST.format("".join(f"<div style=cursor:grab;padding:10px>{name}</div>" for name in "AB")),
            lambda t, page: t.drag(page, 0, 1, place="after"),
            "l.textContent == 'BA'",
        ),
        (NATIVE, lambda t, page: t.drag(page, 0, 1), "log.length"),
    ],
    ids=["click", "press", "pointer-drag", "html-drag"],
)
def test_a_cancelled_action_lets_go_and_drops_nothing(async_tab, loop, body, act, moment):
    async_tab.show(WATCH + body)
    page, tarsier = native(async_tab.page), Tarsier()

    async def cancel_midway():
        await tarsier.snapshot(page)
        task = asyncio.ensure_future(act(tarsier, page))
        while not task.done() and not await page.evaluate(moment):
            pass
        task.cancel()
        await asyncio.wait([task])

    loop.run(cancel_midway())
    assert async_tab.js("[down.size, window.l?.textContent]") == [0, "AB"]
