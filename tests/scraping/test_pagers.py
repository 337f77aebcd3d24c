"""Which controls collecting may press."""

import pytest

from tarsier_py._extract.listing import listing_in
from tarsier_py._extract.pagers import Pager
from tarsier_py._tree.words import label_of
from tests.scraping.shop import CARDS, grid, shop

MORE = """Load 20 more results|Weitere Artikel laden|Charger plus d'articles|Cargar más|Показать ещё 24|さらに読み込む|もっと見る
点击加载更多|더 보기|DAHA FAZLA GÖSTER|Xem thêm|Näytä lisää|Mai multe rezultate|ΔΕΙΤΕ ΠΕΡΙΣΣΟΤΕΡΑ|تحميل المزيد|הצג עוד|और देखें
โหลดเพิ่มเติม|Muat lebih banyak|Vis flere|Rodyti daugiau|Továbbiak betöltése|نمایش بیشتر|আরও দেখুন"""
NEXT = "Next ›|Page suivante|次の20件|下一页|다음 페이지|Seuraava sivu|Următoarea pagină|الصفحة التالية|หน้าถัดไป|Наступна|Trang sau"


@pytest.mark.parametrize(("labels", "topic"), [(MORE, "more"), (NEXT, "next")], ids=["more", "next"])
def test_labels_of_many_languages_are_understood_whole(labels, topic):
    read = {each: label_of(each) for each in labels.replace("\n", "|").split("|")}
    assert [each for each, label in read.items() if not label or label.noun or topic not in label.topics] == []


def verdict(stored, below):
    snapshot = stored(shop(grid(CARDS) + below))
    structure = snapshot._structure_for("records")
    pager = Pager(structure.page, snapshot.elements, listing_in(structure, None).run.items, snapshot.url)
    is_unsure = pager.doubtful or pager.unknown or pager.note_of_more(len(CARDS))
    return "press" if pager.sure else "unsure" if is_unsure else "end"


PAGERS = {
    "press": [
        "<button>Show more kettles</button>",
        "<button class=load-more>Load more kettles</button>",
        "<a class=load-more href=/older>Onyesha zaidi</a>",
        "<a href='?page=2'>Inayofuata</a>",
        "<p><button disabled>Zurück</button> Seite 1 von 4 <button>Weiter</button>",
        "<p>1–7 of 30 <button aria-label='Go to next page'>›</button>",
        "<div class=pagination><button>Next</button></div>",
        "<form><b>1</b> <button type=button>2</button> <button type=button>Next</button></form>",
    ],
    "unsure": [
        "<button>Get more storage</button>",
        "<button>Load more funds</button>",
        "<button>Show more for 9 €</button>",
        "<button>Show more for 9 zł</button>",
        "<button>Alle löschen</button>",
        "<button>Lisää</button>",
        "<button>Onyesha zaidi</button>",
        "<a href='?from=7'>Inayofuata</a>",
        "<button>Back</button> <button>Next</button>",
        "<button>次へ</button>",
        "<p>Schritt 2 von 3 <button>Weiter</button>",
        "<p>2 / 3 <a href='/checkout/3'>Next</a>",
        "<form>Page 2 of 3 <button type=button>Next</button></form>",
        "<button>Next month</button>",
        "<button class=load-more>Delete all</button>",
        "<button>Next</button> <span>1 / 3</span>",
        "<a href=older.html>Earlier transactions</a>",
        "<button>CSV</button><button>PDF</button><button>Onyesha zaidi</button>",
        "<p>Showing 7 of 120 results",
        "<p>Showing <b class=n>7</b> of <b class=n>1,200</b>",
        "<p>1–7 of 120",
        "<p>120件中 1〜7件",
        "<p>120 results",
        "<p>Page <select><option>1<option>2<option>3</select> of 3",
        "<p>Ukurasa 1 kati ya 3",
    ],
    "end": [
        "",
        "<a href=https://help.example>Help</a>",
        "<button>Previous</button> <button disabled>Next</button>",
        "<p>Showing 7 of 7 results",
        "<p>114–120 of 120",
        "<p>Page 3 of 3",
        "<p>Open 9–17 since 1998",
    ],
}


@pytest.mark.parametrize("wanted", PAGERS)
def test_a_control_is_pressed_only_if_its_label_and_place_say_so(stored, wanted):
    verdicts = {below: verdict(stored, below) for below in PAGERS[wanted]}
    assert {below: each for below, each in verdicts.items() if each != wanted} == {}
