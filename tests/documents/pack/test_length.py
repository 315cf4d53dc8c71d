"""How much paper each built-in scenario's pack takes, and how well it is used."""

import pytest

from shipsheet._jobs.built_ins import built_in_files
from support.fleets import built_in_pack, marks_on
from support.paper import pages_of, print_faults

SCENARIOS = list(built_in_files(kind="scenarios"))
A4_HEIGHT = 297
FOOT = 22  # holds the small print, the page's number and the scale bar


@pytest.fixture(scope="module", params=SCENARIOS)
def name(request):
    """One scenario's tests run together, so that its pack is read once."""
    return request.param


def test_a_pack_has_twelve_pages_at_most_or_fourteen_in_leviathan(name):
    assert len(pages_of(built_in_pack(name, "a4"))) <= (14 if name.startswith("leviathan/") else 12)


def test_the_cover_and_the_briefing_take_a_page_each(name):
    cover, briefing, third, *_ = pages_of(built_in_pack(name, "a4"))
    assert "IN THIS PACK" in cover
    assert briefing.startswith("BRIEFING")
    assert not third.startswith("BRIEFING")


def test_only_the_briefing_and_the_last_page_may_be_under_half_full(name):
    thin = []
    for number, page in enumerate(marks_on(built_in_pack(name, "a4"))[:-1], 1):
        body = (mark for marks in page.values() for mark in marks if mark["top"] < A4_HEIGHT - FOOT)
        if number != 2 and max(mark["bottom"] for mark in body) < A4_HEIGHT / 2:
            thin.append(number)
    assert thin == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_pack_prints_without_fault(name, paper):
    assert print_faults(built_in_pack(name, paper)) == []
