"""Keys in any script, cells, mentions, and the ways in which a page takes files."""

import pytest

from tarsier_py import Outcome, TarsierError


def test_every_script_and_the_sign_of_a_mention_come_as_keys(tab):
    tab.show("<input id=a onkeyup=note(value)><div id=b contenteditable onkeydown=note(event.key)></div>")
    assert tab.fill(0, "Каз東").is_complete
    assert tab.log[-1] == "Каз東"
    assert tab.fill(1, "🙂 See a@b.c, @Mi Li").is_complete
    assert "".join(key for key in tab.log if len(key) == 1).endswith("a@Mi Li")


def test_a_cell_is_opened_and_typed_into(async_tab):
    async_tab.show("""<table role=grid><tr><td role=gridcell tabindex=0>Hinge<td role=gridcell tabindex=0 class=open>Oak
<td role=gridcell tabindex=0 class=open>Ash</table><script>
ondblclick = ({ target }) => { if (target.className) { target.innerHTML = "<input>"; target.firstChild.focus() } };
onkeydown = ({ key, target }) => key === "Enter" && note(target.parentNode.textContent = target.value);
</script>""")
    assert async_tab.fill_form({async_tab.tag("Oak"): "Elm"}).popitem()[1] == Outcome()
    assert "Enter confirms" in async_tab.fill(async_tab.tag("Ash"), "Fir").report
    async_tab.press(None, "Enter")
    assert async_tab.log == ["Elm", "Fir"]
    with pytest.raises(TarsierError, match="opened no editor"):
        async_tab.fill(async_tab.tag("Hinge"), "Latch")


def test_a_folder_and_a_file_picker(async_tab, tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(name)
    listing = "onchange='note([...files].map(file => file.webkitRelativePath || file.name).sort())'"
    picking = "showOpenFilePicker().then(async ([one]) => note(await (await one.getFile()).text()), () => note('none'))"
    async_tab.show(
        f'<input type=file webkitdirectory {listing}><input type=file multiple {listing}><button onclick="{picking}">Open'
    )
    for tag, path in [(0, tmp_path / "a.txt"), (2, tmp_path)]:
        with pytest.raises(TarsierError, match=r"one (folder|file) there"):
            async_tab.upload(tag, path)
    for tag, path in [(0, tmp_path), (1, tmp_path), (2, tmp_path / "b.txt")]:
        async_tab.upload(tag, path)
        async_tab.settle(1)
    assert async_tab.log == ["none", f"{tmp_path.name}/a.txt,{tmp_path.name}/b.txt", "a.txt,b.txt", "b.txt"]
    assert "native code" in async_tab.js("String(showOpenFilePicker)")
