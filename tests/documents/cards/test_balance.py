"""Columns end level, and each rule set keeps to its sheets."""

import pytest

from shipsheet._content.quick_reference import reference
from shipsheet._documents.cards.balance import balanced_columns
from shipsheet._documents.cards.two_sides import reference_pages
from shipsheet._drawing.paper import paper_named
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._typeset.boxes import Piece, Strip, height_of


def topic(*heights):
    return [Strip(Piece(50, height)) for height in heights]


def heights_of(topics, columns):
    return [height_of(each) for each in balanced_columns(topics, columns).columns]


def test_the_last_column_is_as_long_as_the_others():
    assert heights_of([topic(20)] * 9, [100] * 3) == [60, 60, 60]


def test_a_topic_stays_whole_unless_that_leaves_a_large_hole():
    assert heights_of([topic(50), topic(20, 20), topic(30)], [100] * 2) == [50, 70]
    assert heights_of([topic(20), topic(40, 40), topic(20)], [100] * 2) == [60, 60]


def test_what_is_too_long_does_not_fit():
    assert balanced_columns([topic(60)] * 3, [100] * 2) is None


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("rules", built_in_ids())
def test_continuum_takes_two_sheets_and_the_others_one(rules, paper):
    card = reference(Library().named(rules), (), Measure())

    assert len(reference_pages(card, paper_named(paper))) <= (4 if rules == "continuum" else 2)
