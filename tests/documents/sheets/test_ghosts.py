"""The ship's own outline, under its diagram."""

import io

import pytest
from PIL import Image

import shipsheet
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.png import paint_png
from shipsheet._drawing.shapes import Page
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._portraits.portrait import proportions
from shipsheet._rules.layers import built_in_ids
from shipsheet._typeset.theme import theme_named, using
from support.geometry import marks, placed
from support.layout import frames, lay_out_pages
from support.ships import ships_in

A4 = paper_named("a4")


def sheets_in(*sources):
    return [sheet_of(ship, 1, Measure()) for ship in ships_in(*sources)]


def ghosts(page):
    return [mark for mark in marks(page) if getattr(mark.shape, "stamp", [""])[0] == "ghost"]


def in_grey(page):
    """The page's picture, and its pixels to a millimetre."""
    picture = Image.open(io.BytesIO(paint_png([page])[0])).convert("L")
    return picture, picture.width / page.width


def alone(ghost):
    size = ghost.right - ghost.left, ghost.bottom - ghost.top
    return Page(*size, (ghost.shape._replace(x=size[0] / 2, y=size[1] / 2),))


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_each_ghost_is_bow_up_on_the_keel_and_widened_by_three_quarters_at_most(ruleset):
    sheets = sheets_in(ruleset)
    pages = lay_out_pages(sheets, A4, compact=True)
    found = [pair for page in pages for pair in zip(frames(page), ghosts(page), strict=True)]

    for sheet, (frame, ghost) in zip(sheets, found, strict=True):
        long, wide = proportions(sheet.looks)
        widening = (ghost.right - ghost.left) / (ghost.bottom - ghost.top) / (wide / long)
        assert 0.999 < widening < 1.751
        assert ghost.x == pytest.approx(frame.x)
        assert frame.top < ghost.top < ghost.bottom < frame.bottom


def test_a_ghost_is_a_quarter_as_dark_as_ink_at_most_and_boxes_are_white_on_it():
    (page,) = lay_out_pages(sheets_in("expanse/scirocco"), A4)
    picture, scale = in_grey(page)
    middles = [picture.getpixel((box.x * scale, box.y * scale)) for box in placed(page, "hull")[:3]]
    darkest, _ = in_grey(alone(*ghosts(page)))[0].getextrema()

    assert middles == [255] * 3
    assert 0.73 * 255 < darkest < 0.85 * 255


@pytest.mark.parametrize("size", [(300, 100), (100, 300)], ids=["bow to the right", "upright"])
def test_a_clubs_own_picture_is_the_ghost(tmp_path, size):
    picture = Image.new("RGB", size, "white")
    bow = (200, 0, 300, 100) if size[0] > size[1] else (0, 0, 100, 100)
    picture.paste("black", bow)
    picture.save(tmp_path / "own.png")
    corvette = (SHIPDATA / "expanse" / "ships" / "corvette.yaml").read_text("utf-8")
    (tmp_path / "own.yaml").write_text(f"{corvette}picture: own.png", "utf-8")
    (page,) = lay_out_pages(sheets_in(str(tmp_path / "own.yaml")), A4)

    drawn, _ = in_grey(alone(*ghosts(page)))
    fore, aft = (drawn.getpixel((drawn.width / 2, drawn.height * at)) for at in (0.15, 0.85))

    assert drawn.width / drawn.height == pytest.approx(1.75 / 3, abs=0.01)
    assert (fore, aft) == pytest.approx((0.9 * 255, 255), abs=4)
    assert shipsheet.render_sheets(shipsheet.load(tmp_path / "own.yaml"), format="svg")


def test_the_plain_theme_has_none():
    sheets = sheets_in("expanse/corvette")
    with using(theme_named("plain")):
        assert ghosts(lay_out_pages(sheets, A4)[0]) == []
