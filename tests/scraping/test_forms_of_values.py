"""A value's form is known in any language."""

import pytest

from tarsier_py._tree.values import form_of

FORMS = {
    "price": ["from $9", "$5 to $9", "$3 per kg", "$2 each", "à partir de 9,90 €", "от 900 руб.", "12,000원", "61 TL"],
    "date": ["3 days ago", "vor 3 Tagen", "3日前", "il y a 2 heures", "5 de marzo de 2027", "12 марта", "2027年3月5日"],
    "rating": ["4.5 out of 5 stars", "4,5 von 5 Sternen"],
    "": ["Pay $40", "Zapłać 40 zł", "Set 3", "2.5 to 5 kg", "3 days", "$40 gift card"],
}


@pytest.mark.parametrize("form", FORMS)
def test_forms(form):
    assert [each for each in FORMS[form] if form_of(each) != form] == []
