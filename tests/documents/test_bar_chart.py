import pytest

from shipsheet._drawing.shapes import WHITE, Group, Rect
from shipsheet._typeset.boxes import NOTHING
from shipsheet._typeset.chart import Bar, BarChart, BarRow, draw_bar_chart
from shipsheet._typeset.theme import BUILT_IN_THEMES, theme_named, using


def rectangles(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from rectangles(shape.shapes)
        elif isinstance(shape, Rect):
            yield shape


@pytest.mark.parametrize("name", BUILT_IN_THEMES)
def test_each_bar_shows_on_white_paper(name):
    chart = BarChart([BarRow(NOTHING, "F", [Bar(4, "4"), Bar(2, "2")])], ["0", "6", "12"], "mu")

    with using(theme_named(name)):
        (piece,) = draw_bar_chart(chart, 80, "#000000")

    tall, short = rectangles(piece.shapes)
    assert tall.height == pytest.approx(2 * short.height)
    assert {tall.style.stroke, tall.style.fill} - {"", WHITE}
