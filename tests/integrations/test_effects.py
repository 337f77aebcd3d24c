"""An answer tells of effects that change no words."""

from tests.integrations.test_answers import FILLER

DRAGS = """<script>const drags = (handle, move) => handle.onpointerdown = down => {
    handle.setPointerCapture(down.pointerId); handle.onpointerup = up => move(up.x - down.x, up.y - down.y) }</script>"""


def test_what_moved_or_was_resized(tools):
    call = tools(
        f"""{DRAGS}<div style="height:2000px"></div><div style="display:flex"><div id=a style="width:200px">Layers</div>
        <div id=b title=Divider style="width:8px;cursor:col-resize"></div></div>
        <p style="cursor:move;user-select:none;width:90px">Stuck</p>
        <div><p id=c style="width:90px">Preview</p><button onclick="c.style.width='300px'">Widen</button></div>
        <script>drags(b, dx => a.style.width = 200 + dx + 'px')</script>"""
    )
    assert "[$0] (Divider)" in call("read_page")
    assert call("drag", tag=0, dx=-50) == 'It moved 50 px left.\nThe box with "Layers" is now 150 px wide (was 200).'
    assert call("drag", tag=1, dx=40) == "The page's text did not change."
    assert call("click", tag=2) == 'The box with "Preview" is now 300 px wide (was 90).'


def test_selection_and_formats(tools):
    call = tools(
        """<div contenteditable>Pay by Friday</div><input type=password value=hunter2>
        <button onmousedown="return false" onclick="document.execCommand('justifyCenter')">Centre</button>
        <div contenteditable>Seen <span style="opacity:0">unseen</span></div>"""
    )
    call("press_key", tag=0, key="End")
    assert call("press_key", key="Control+I") == "What is typed next is now italic."
    assert call("press_key", key="Control+Shift+ArrowLeft") == '"Friday" is selected.'
    assert call("press_key", key="Control+B") == '"Friday" is now bold.'
    assert call("press_key", key="Control+B") == '"Friday" is no longer bold.'
    assert call("click", tag=2) == '"Pay by Friday" is now aligned center.'
    assert "selected" not in call("press_key", tag=1, key="Control+A")
    assert call("press_key", tag=3, key="Control+A") == "Some text is selected."


def test_plain_lines_that_change_places(tools):
    call = tools(
        f"<button onclick='l.prepend(l.lastChild)'>Lift</button><div id=l><p>Fold</p><p>Wrap</p><p>Tape</p></div>{FILLER}"
    )
    assert "> Tape  (moved after [$0] Lift)" in call("click", tag=0)
