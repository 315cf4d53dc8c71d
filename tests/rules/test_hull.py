import pytest

from shipsheet._rules.hull import crew_stars, split_evenly, stars_by_row


@pytest.mark.parametrize(
    ("boxes", "rows", "lengths"),
    [
        (26, 4, [7, 7, 6, 6]),
        (15, 4, [4, 4, 4, 3]),
        (2, 4, [1, 1]),
        (24, 3, [8, 8, 8]),
        (13, 5, [3, 3, 3, 2, 2]),
    ],
)
def test_spare_boxes_go_to_the_top_and_no_row_is_empty(boxes, rows, lengths):
    assert split_evenly(boxes, rows) == lengths


@pytest.mark.parametrize(
    ("boxes", "crew", "stars"),
    [
        pytest.param(27, 5, [6, 12, 18, 24, 27], id="the rulebook's example"),
        pytest.param(10, 6, [2, 4, 6, 8, 9, 10], id="a thin hull"),
        pytest.param(6, 4, [2, 4, 5, 6], id="two stars for the last box"),
        pytest.param(2, 3, [1, 2, 2], id="more crew than boxes"),
    ],
)
def test_crew_stars(boxes, crew, stars):
    assert crew_stars(boxes, crew) == stars


def test_no_star_is_lost_and_none_shares_a_box_while_one_is_free():
    for boxes in range(1, 40):
        for crew in range(1, 20):
            stars = crew_stars(boxes, crew)
            assert (len(stars), len(set(stars)), stars[-1]) == (crew, min(boxes, crew), boxes)


def test_stars_are_counted_within_their_row():
    assert stars_by_row([10, 9, 9], [5, 10, 15, 20, 25, 28]) == [(5, 10), (5,), (1, 6, 9)]
