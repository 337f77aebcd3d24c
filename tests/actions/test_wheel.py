"""Boxes that hide their overflow, and move by script when the wheel turns."""

import pytest

BOX = "<style>#b p{margin:0;height:20px}</style><div id=a style=height:200px;overflow:hidden><div id=b></div></div>"
ROWS = """<script>let at = 0; const move = by => at = Math.max(0, Math.min(1000, at + by));
const draw = (from, count) => b.innerHTML = Array.from({ length: count }, (_, n) => `<p>Order ${from + n}`).join("");
draw(0, 60); b.onclick = event => note(event.target.textContent);"""
WAYS = {
    "scrolled": "a.onwheel = event => a.scrollTop += event.deltaY",
    "delegated-and-doubled": "onwheel = event => a.contains(event.target) && (a.scrollTop += 2 * event.deltaY)",
    "transformed-by-notches": "b.style.transform = 'translateY(0)';"
    "a.onwheel = event => b.style.transform = `translateY(${-move(80 * Math.sign(event.deltaY))}px)`",
    "no-overflow-at-all": "draw(0, 10); a.onwheel = event => draw(Math.round(move(event.deltaY) / 20), 10)",
}


@pytest.mark.parametrize("way", WAYS)
def test_a_box_that_only_the_wheel_moves(async_tab, way):
    text = async_tab.show(f"{BOX}<div style=height:2000px></div>{ROWS}{WAYS[way]}</script>").text
    assert ("Order 59" in text) == (way == "scrolled")
    assert ("has more below" in text) == (way == "transformed-by-notches")
    for words in ("Order 55", "Order 13"):
        (hit,) = async_tab.search(words)
        async_tab.click(hit.element.id)
    assert async_tab.log == ["Order 55", "Order 13"]
    assert async_tab.scroll(hit.element.id, down=1).is_complete
    assert "Order 13" not in async_tab.snapshot(scope="viewport").text


def test_text_that_is_only_cut_off_does_not_move(async_tab):
    async_tab.show(f"{BOX}{ROWS}</script>")
    assert not async_tab.search("Order 55")
    assert "nothing moved" in async_tab.scroll(down=1).report
    assert async_tab.js("a.scrollTop") == 0


@pytest.mark.parametrize("way", ["transformed-by-notches", "no-overflow-at-all"])
def test_an_option_that_only_the_wheel_brings(async_tab, way):
    field = "<div id=f role=combobox tabindex=0 onclick=a.hidden=false>Choose</div>"
    choosing = "a.hidden = true; b.onclick = event => { f.textContent = event.target.textContent; a.hidden = true }"
    rows = ROWS.replace("<p>Order", "<p role=option>Order")
    async_tab.show(f"{field}{BOX}{rows}{WAYS[way]}; {choosing}</script>")
    assert async_tab.select(0, "Order 45").is_complete
    assert async_tab.js("f.textContent") == "Order 45"
