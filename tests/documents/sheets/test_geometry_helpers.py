"""The other tests are only as good as these helpers."""

import pytest

from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import Group, Line, Page, Placed, Rect, TextLine
from support.geometry import drawn, faults

BOX = marks.tick("box", 4)


@pytest.mark.parametrize(
    ("shapes", "fault"),
    [
        ([], "empty"),
        ([TextLine(20, 20, "one", 8), TextLine(22, 21, "two", 8)], "overlaps"),
        ([Placed(20, 20, BOX), Group(10, 10, (Placed(6, 6, BOX),), scale=2)], "overlaps"),
        ([Rect(10, 10, 12, 20), TextLine(20, 20, "spills", 8)], "overlaps"),
        ([Line(10, 19, 40, 19), TextLine(20, 20, "struck", 8)], "overlaps"),
        ([TextLine(94, 20, "edge", 8)], "margin"),
        ([Group(6, 20, (TextLine(0, 0, "turned", 8),), angle=180)], "margin"),
        ([TextLine(20, 20, "tiny", 5.9)], "too small"),
        ([Group(20, 20, (Placed(0, 0, BOX),), scale=0.8)], "too small"),
    ],
)
def test_each_kind_of_fault_is_found(shapes, fault):
    [found] = faults([Page(100, 100, tuple(shapes))])
    assert fault in found


def test_boxes_may_touch_and_hold_a_star():
    star = Placed(20, 20, marks.stars(2, 4), "star", 2)
    page = Page(100, 100, (Placed(20, 20, BOX, "hull"), star, Placed(24, 20, BOX, "hull")))
    assert faults([page]) == []
    assert drawn([page]) == {"hull": 2, "star": 2}
