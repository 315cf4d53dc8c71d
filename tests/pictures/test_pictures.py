"""Each kind of page, for each rule set, against a picture of it. `make pictures` renews them."""

from functools import cache
from pathlib import Path

import pytest
from PIL import Image

import shipsheet
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import BLACK, WHITE, Group, Placed, Rect, Style, TextLine
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.layout import lay_out_pages
from support.pictures import assert_looks_like, picture_of, save_reference
from support.ships import ROOT, ships_in

HERE = Path(__file__).parent
FAILURES = ROOT / "output" / "picture-failures"
SAMPLES = {  # a ship and a scenario
    "expanse": ("donnager", "ceres-run"),
    "fleet-book": ("longbow", "carrier-hunt"),
    "continuum": ("aviary", "wounded-lion"),
    "gothic": ("vigil-unbroken", "tomb-light"),
    "leviathan": ("cold-decree", "crossing-at-tessaly"),
    "warp-ships": ("far-lantern", "cold-start"),
}


def ship_name(ruleset):
    return f"{ruleset}/{SAMPLES[ruleset][0]}"


def sheets(source, **options):
    return shipsheet.render_sheets(shipsheet.load(source), paper="a4", **options)[0]


def pack(ruleset, *parts):
    return shipsheet.render_pack(f"{ruleset}/{SAMPLES[ruleset][1]}", parts=parts, paper="a4")


KINDS = {  # the first page of each is compared
    "sheet": lambda ruleset: sheets(ship_name(ruleset)),
    "sheets": sheets,
    "compact-sheets": lambda ruleset: sheets(ruleset, compact=True),
    "card": lambda ruleset: shipsheet.render_cards(ruleset, paper="a4"),
    "poker-cards": lambda ruleset: shipsheet.render_cards(ruleset, size="poker", paper="a4"),
    "ranges": lambda ruleset: shipsheet.render_ranges(
        shipsheet.load(ship_name(ruleset)), paper="a4"
    ),
    "ship-cards": lambda ruleset: sheets(ruleset, size="tarot"),
    "hand-out": lambda ruleset: shipsheet.render_pack(
        f"{ruleset}/{SAMPLES[ruleset][1]}", hand_outs=True, paper="a4"
    ),
    "cover": lambda ruleset: pack(ruleset, "roster", "counters"),
    "threats": lambda ruleset: pack(ruleset, "threats"),
    "after-action": lambda ruleset: pack(ruleset, "after-action"),
    "briefing": lambda ruleset: pack(ruleset, "briefing"),
    "forces": lambda ruleset: pack(ruleset, "roster", "comparison", "charts"),
    "cut-outs": lambda ruleset: pack(ruleset, "counters", "templates", "rulers"),
    "map": lambda ruleset: pack(ruleset, "map"),
}
PAGES = [
    (ruleset, kind)
    for ruleset in SAMPLES
    for kind in KINDS
    if kind != "map" or ruleset == "expanse"  # no other game has one
]


@pytest.mark.parametrize(("ruleset", "kind"), PAGES)
def test_a_page_looks_like_its_picture(ruleset, kind, request):
    picture, path = picture_of(KINDS[kind](ruleset)), HERE / ruleset / f"{kind}.png"
    if request.config.getoption("--renew-pictures"):
        save_reference(picture, path)

    assert_looks_like(picture, path, FAILURES)


def changed(shapes, change):
    """`change` gives each shape, at any depth, another in its place."""
    return tuple(
        change(each._replace(shapes=changed(each.shapes, change)))
        if isinstance(each, Group)
        else change(each)
        for each in shapes
    )


def white_text():
    return lambda shape: shape._replace(colour=WHITE) if isinstance(shape, TextLine) else shape


def filled(key):
    def change(shape):
        if not (isinstance(shape, Placed) and shape.key == key):
            return shape
        width, height = shape.stamp.width, shape.stamp.height
        return Rect(shape.x - width / 2, shape.y - height / 2, width, height, Style(BLACK, BLACK))

    return change


def one_missing(key):
    left_out = []

    def change(shape):
        if left_out or not (isinstance(shape, Placed | Group) and shape.key == key):
            return shape
        left_out.append(shape)
        return Group(0, 0, ())

    return change


@cache
def sheet_page(ruleset):
    (ship,) = ships_in(ship_name(ruleset))
    return lay_out_pages([sheet_of(ship, 1, Measure())], paper_named("a4"))[0]


def spoilt_sheet(ruleset, change):
    page = sheet_page(ruleset)
    return picture_of(paint_pdf([page._replace(shapes=changed(page.shapes, change))], ""))


@pytest.mark.parametrize(
    "spoil",
    [white_text, lambda: filled("hull"), lambda: one_missing("pds")],
    ids=["white text", "a filled hull", "a missing icon"],
)
@pytest.mark.parametrize("ruleset", ["expanse", "continuum", "gothic"])
def test_a_spoilt_sheet_fails_and_the_difference_is_written_out(ruleset, spoil, tmp_path):
    reference = HERE / ruleset / "sheet.png"
    assert_looks_like(spoilt_sheet(ruleset, lambda shape: shape), reference, tmp_path)

    with pytest.raises(AssertionError, match="pixels differ"):
        assert_looks_like(spoilt_sheet(ruleset, spoil()), reference, tmp_path)

    with Image.open(tmp_path / f"{ruleset}-sheet.png") as panels:
        assert (255, 0, 0) in {colour for _, colour in panels.getcolors(1 << 24)}
