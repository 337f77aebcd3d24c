"""JSON holds no attribute that a person cannot see and that nothing needs."""

from tarsier_py import Snapshot

TOKEN = "tok7f3a9c1e55"


def test_tokens_are_left_out_and_references_stay(read):
    snapshot = read(
        f"""<button data-testid=go data-csrf={TOKEN} onclick="send('{TOKEN}')" formaction=/?t={TOKEN} value={TOKEN}>Go</button>
        <a href="javascript:send('{TOKEN}')" data-action={TOKEN} hx-headers='{{"t": "{TOKEN}"}}' @click={TOKEN}>Leave</a>
        <label><input type=checkbox value={TOKEN} nonce={TOKEN}>Keep</label>"""
    )
    assert TOKEN in snapshot.tag_to_xpath[0]["opening_tag_html"]
    assert TOKEN not in snapshot.to_json()
    stored = Snapshot.from_json(snapshot.to_json())
    assert stored.tag_to_xpath[0]["opening_tag_html"] == '<button data-testid="go">'
    assert [each.reference for each in stored.elements.values()] == [
        each.reference for each in snapshot.elements.values()
    ]
    assert stored == snapshot
