"""A session and its reads, on the fake driver."""

import asyncio

import pytest

from tarsier_py import StaleTagError, TagStyle, TarsierError
from tarsier_py._base.errors import DocumentGoneError
from tarsier_py._read.numbering import Tags
from tarsier_py._read.read import Request, read
from tarsier_py._read.settings import Settings
from tarsier_py._session import Session
from tests.support.fake_driver import FakeDriver, FakeWorld


def settings(timeout_s=30):
    return Settings(None, "dom", None, TagStyle(), timeout_s, None)


@pytest.fixture
def driver():
    return FakeDriver(FakeWorld("Save", "Delete"))


@pytest.fixture
def session(driver):
    return Session(driver, Tags(), settings())


@pytest.fixture
def tags(loop, session):
    """Reads the page, and gives the label of each tag."""

    def labels(**options):
        snapshot = loop.run(session.read(Request(**options))).snapshot
        return {number: element.text for number, element in snapshot.elements.items()}

    return labels


@pytest.fixture
def read_once(loop):
    return lambda world, **options: loop.run(read(FakeDriver(world), Tags(), Request(), settings(**options))).snapshot


def test_tags_follow_reading_order_through_frames(read_once):
    text = read_once(FakeWorld("Save", FakeWorld("Pay"), "Delete")).text
    assert " ".join(text.split()) == "[$0] Save [$1] Pay [$2] Delete"


def test_a_control_keeps_its_number_and_no_number_is_given_twice(driver, tags):
    assert tags() == {0: "Save", 1: "Delete"}
    driver.world.rows = ["Undo", "Delete"]
    assert tags() == {2: "Undo", 1: "Delete"}


def test_a_tagless_read_uses_up_no_numbers(driver, tags):
    assert tags(tagless=True) == {}
    driver.world.rows = ["Undo"]
    assert tags() == {0: "Undo"}


def test_a_tag_in_a_frame_leads_to_that_frame(loop, driver, session, tags):
    driver.world = FakeWorld("Save", FakeWorld("Pay"))
    tags()
    assert [loop.run(session.locator(tag)) for tag in (0, "[$1]")] == ["Save", "Pay"]


@pytest.mark.parametrize("reads_again", [False, True])
def test_tags_of_an_earlier_document_are_stale(loop, driver, session, tags, reads_again):
    tags()
    driver.world = FakeWorld("Save", "Delete")
    if reads_again:
        assert tags() == {2: "Save", 3: "Delete"}
    with pytest.raises(StaleTagError, match="earlier page"):
        loop.run(session.hover(1))


def test_a_tag_that_was_never_given_is_unknown_and_not_stale(loop, session, tags):
    tags()
    with pytest.raises(TarsierError, match="There is no tag 2") as caught:
        loop.run(session.hover(2))
    assert not isinstance(caught.value, StaleTagError)


def test_viewport_reads_of_a_huge_page_renumber_nothing(driver, tags):
    driver.world = FakeWorld(*(f"Row {n}" for n in range(10_500)))
    before = tags()
    assert len(before) == 10_500
    for _ in range(2):
        assert tags(scope="viewport") == {n: f"Row {n}" for n in range(10)}
    assert tags() == before


@pytest.mark.parametrize(
    ("failures", "why"),
    [
        ([TarsierError("It broke")], "failed (It broke)"),
        ([DocumentGoneError(), DocumentGoneError()], "has not loaded"),
        ([lambda: asyncio.Event().wait()], "did not answer within 0.6 s"),
    ],
    ids=["raises", "keeps-navigating", "hangs"],
)
def test_a_frame_that_fails_costs_only_its_own_content(read_once, failures, why):
    broken = FakeWorld("Advert", failures=failures, url="https://ads.test/")
    snapshot = read_once(FakeWorld("Save", broken, FakeWorld("Pay")), timeout_s=2)
    assert [each.text for each in snapshot.elements.values()] == ["Save", "Pay"]
    assert snapshot.warnings == (f"The frame 'https://ads.test/' {why}, so its content is missing.",)


def test_a_page_and_a_frame_that_navigate_once_are_read_again(read_once):
    snapshot = read_once(FakeWorld(FakeWorld("Pay", failures=[DocumentGoneError()]), failures=[DocumentGoneError()]))
    assert (snapshot.text, snapshot.warnings) == ("[$0] Pay", ())


def test_a_page_that_keeps_navigating_is_given_up(read_once):
    with pytest.raises(TarsierError, match="kept navigating"):
        read_once(FakeWorld(failures=[DocumentGoneError()] * 20))


def test_a_page_that_hangs_is_given_up(read_once):
    with pytest.raises(TarsierError, match="did not answer"):
        read_once(FakeWorld(failures=[lambda: asyncio.Event().wait()]), timeout_s=0.05)
