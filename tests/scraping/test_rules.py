"""A small page for each rule of records, fields and references that no broader test needs."""

import pytest

from tarsier_py import StaleTagError
from tests.scraping.shop import CARDS, NAMES, grid
from tests.scraping.test_records import BY_HEADER, each_person, fields
from tests.scraping.test_references import reference_to


def first_of(stored, template):
    return stored(each_person(template)).records()[0]


def test_a_button_of_every_record_is_no_field(stored):
    assert "Add to cart" not in stored(grid(CARDS)).records()[0].fields.values()


def test_a_word_before_each_value_names_its_column(stored):
    record = first_of(
        stored, "<article><h3>{1}</h3><span class=x>by</span> <span class=y>{0}</span> <i class=z>{2}</i></article>"
    )
    assert record.fields == {"title": "Oslo", "by": "Ada Obi", "number": "41"}


def test_a_class_about_looks_names_no_column(stored):
    record = first_of(stored, "<article><h3>{0}</h3><p class='font-size x-color-grey'>{1}</p></article>")
    assert record.fields == {"title": "Ada Obi", "text": "Oslo"}


def test_the_link_of_the_title_comes_first(stored):
    record = first_of(stored, "<article><a href=/town/{1}>{1}</a><h3><a href=/person/{2}>{0}</a></h3></article>")
    assert record.links[0].endswith("/person/41")


def test_a_highlighted_word_stays_in_its_title(stored):
    record = first_of(stored, "<article><h3>{0} <mark class=hit>lamp</mark> shop</h3><p>{1}</p></article>")
    assert record.fields["title"] == "Ada Obi lamp shop"


def test_a_colon_in_one_title_makes_no_label(stored):
    page = each_person("<article><p>{1}</p><div>{0}</div></article>").replace("Oslo", "Oslo: a history")
    assert "Oslo: a history" in stored(page).records()[0].fields.values()


def test_links_with_markup_by_hand_are_one_list(stored):
    forms = [
        "<a href=/{0}>{1}</a>",
        "<b><i><a href=/{0}><u>{1}</u></a></i></b>",
        "<span><a href=/{0}><em>{1}</em></a></span>",
    ]
    page = "".join(f"<p>{forms[at % 3].format(at, name)}</p>" for at, name in enumerate(NAMES))
    assert [each.text for each in stored(page).records()] == NAMES


def test_rows_of_a_grid_are_one_list_of_cards(stored):
    rows = "".join(f"<div style=display:flex>{''.join(CARDS[at : at + 2])}</div>" for at in (0, 2, 4))
    assert [each["title"] for each in fields(stored(rows).records())] == NAMES[:6]


def test_a_header_that_is_marked_may_have_links_and_two_rows(stored):
    head = "<tr><th><a href=?by=name>Name</a><th colspan=2>Home<tr><th><th>town<th>age"
    page = f"<table><thead>{head}<tbody>{each_person('<tr><td>{}<td>{}<td>{}')}</table>"
    assert list(stored(page).records()[0].fields) == ["Name", "Home town", "Home age"]


def test_the_first_cells_of_a_flat_grid_are_its_header(stored):
    cells = "<b>Name</b><b>Town</b><b>Age</b>" + each_person("<h4>{}</h4><p>{}</p><div><i>{}</i><hr></div>")
    page = f"<div style='display:grid;grid-template-columns:200px 120px 60px'>{cells}</div>"
    assert fields(stored(page).records()) == BY_HEADER


def test_labels_and_values_that_take_turns_are_fields(stored):
    page = "<div>" + each_person("<h4>{1}</h4><p>{0}</p>") + "</div>"
    assert stored(page).fields()["Rome"] == "Ben Lund"


def test_a_term_takes_all_its_definitions_and_no_button(stored):
    page = "<dl><dt>Colour<dd>Red<dd>Blue <button>Change</button><dt>Size<dd>Large</dl>"
    assert stored(page).fields() == {"Colour": "Red, Blue", "Size": "Large"}


def test_inline_records_keep_their_own_words(stored):
    page = (
        "<div>The people who have joined us are "
        + each_person("<span style=display:inline-block><b>{0}</b> <i>{1}</i></span> ")
        + "</div>"
    )
    assert [each.text for each in stored(page).records(like="Ben")][:2] == ["Ada Obi Oslo", "Ben Lund Rome"]


def test_the_links_of_a_line_start_no_records(stored):
    line = "<p><span class=s>9 points</span> by <a href=/u>ada</a> <span><a href=/t>today</a></span> | <a href=/h>hide</a> | <a href=/c>reply</a>"
    assert stored(line)._structure.page.group_at == {}


def test_a_label_is_not_the_name_of_a_record(stored_tab):
    stored_tab.show("<ul><li><b>Price:</b> <span class=v>$39</span><li><b>Tax:</b> <span class=v>$2</span></ul>")
    saved = reference_to(stored_tab, "Price: $39")
    stored_tab.show("<p>Price: $41")
    assert stored_tab.resolve(saved).value == "$41"


def test_a_title_is_found_by_its_markup(stored_tab):
    stored_tab.show("<h1>Lamp</h1><p>Made of oak</p>")
    saved = reference_to(stored_tab, "Lamp")
    stored_tab.show("<h1>Vase</h1><p>Made of clay</p>")
    assert stored_tab.resolve(saved).text == "Vase"


def test_a_linked_value_is_found_by_its_label(stored_tab):
    page = "<dl><dt>Maker<dd><a href=/{0}>{0}</a><dt>Origin<dd><a href=/peru>Peru</a></dl>"
    stored_tab.show(page.format("Acme").replace("<a href=/peru>Peru</a>", "Chile"))
    saved = reference_to(stored_tab, "Acme")
    stored_tab.show(page.format("Globex"))
    assert stored_tab.resolve(saved).text == "Globex"


def test_two_links_to_one_address_are_as_good_as_each_other(stored_tab):
    saved = stored_tab.show("<p><a href=/help>Help</a>").elements[0].reference
    stored_tab.show("<p><a href=/help>Help</a><p><a href=/help>Help</a>")
    assert stored_tab.resolve(saved).text == "Help"


def test_a_column_of_secrets_names_no_row(stored_tab):
    rows = "".join(f"<tr><td>{each}<td><button>Copy</button>" for each in ("swordfish", "marzipan"))
    snapshot = stored_tab.show(f"<table><tr><th>Password<th>Action{rows}</table>")
    assert "swordfish" not in snapshot.elements[0].reference


def test_a_paragraph_that_names_an_order_binds_its_button(stored_tab):
    saved = stored_tab.show("<ul><li>Order 1042 <button>Cancel</button></ul>").elements[0].reference
    stored_tab.show("<ul><li>Order 1041 <button>Cancel</button></ul>")
    with pytest.raises(StaleTagError):
        stored_tab.resolve(saved)
