"""Record sheets as one page for a tablet: our drawings, with a button over all that can be lost."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.card import Topic
from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Sheet
from shipsheet._content.tablet import TabletFleet, TabletShip, row_words
from shipsheet._documents.html.book_pictures import legend_pieces
from shipsheet._documents.html.documents import html_document, html_of
from shipsheet._documents.html.tablet_orders import TabletChart, orders_chart
from shipsheet._documents.sheets.heads import colour_of
from shipsheet._documents.sheets.keel import lay_out_blocks
from shipsheet._documents.sheets.panel import draw_panel, least_width, plan_panel, with_a_border
from shipsheet._documents.sheets.reference import class_tables
from shipsheet._documents.sheets.tap_areas import TapArea, tap_areas
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Rect
from shipsheet._paths import LAYOUTS
from shipsheet._typeset.boxes import Piece, Room, column, widened

_WIDTH = 82.0  # as drawn. On a tablet, that makes a box about as wide as a finger
_WIDEST = 92.0  # for a long hull, whose rows would otherwise wrap
_PHONE_WIDTHS = (49.0, 55.0, 62.0, 70.0)  # the first that holds all of a diagram is taken
_TALL = 100_000.0
_TABLE_WIDTH = 68.0
# Each comes after those that it imports.
_SCRIPTS = ("store", "roster", "marks", "released", "offers", "saving", "navigation")
_SCRIPT_FILES = (*(f"tablet-{name}.js" for name in _SCRIPTS), "tablet.js")


class TapButton(NamedTuple):
    area: TapArea
    name: str
    style: str  # its place over each drawing


class TabletPictures(NamedTuple):
    diagram: Piece
    phone_diagram: Piece
    buttons: list[TapButton]


class FleetParts(NamedTuple):
    pictures: list[TabletPictures]  # each ship's
    chart: TabletChart | None
    class_tables: list[tuple[str, Piece]]  # each under its class's name
    tables: tuple[Topic, ...]
    legend: list[Piece]


def tablet_html(fleets: Sequence[TabletFleet], title: str, paper: Paper) -> str:
    """A whole file, with its style sheet and its script."""
    content = _content(fleets) | {"script": _one_script()}
    return html_document("tablet.html", "", title=title, paper=paper, size="tablet", **content)


def tablet_body(fleets: Sequence[TabletFleet]) -> str:
    return html_of("tablet.html", script="", **_content(fleets))


def _content(fleets: Sequence[TabletFleet]) -> dict[str, object]:
    return {"fleets": fleets, "data": list(map(_fleet_data, fleets)), "fleet_parts": _fleet_parts}


def _fleet_parts(fleet: TabletFleet) -> FleetParts:
    pictures = [_pictures(ship) for ship in fleet.ships]
    sheets, room = [ship.sheet for ship in fleet.ships], Room(_TABLE_WIDTH, _TALL)
    own = [
        (name, widened(column(lay_out_blocks(blocks, room, colour_of(sheets[0]))), room.width))
        for name, blocks in class_tables(sheets)
    ]
    tables = joined_topics(topic for sheet in sheets for topic in sheet.design.tables)
    legend = legend_pieces((each.diagram for each in pictures), room.width)
    return FleetParts(pictures, orders_chart(fleet), own, tables, legend)


def _one_script() -> str:
    """The modules as one, since a page that is opened from a file may import none."""
    text = "".join((LAYOUTS / "html" / name).read_text("utf-8") for name in _SCRIPT_FILES)
    return re.sub(r"^(import .*\n|export )", "", text, flags=re.MULTILINE)


def _fleet_data(fleet: TabletFleet) -> dict[str, object]:
    ships = zip(fleet.ships, fleet.next_file.lines, strict=True)
    return {
        "name": fleet.name,
        "heading": fleet.heading,
        "id": fleet.id,
        "game": fleet.game,
        "turns": fleet.turns,
        "isWhole": fleet.is_whole,
        "head": fleet.next_file.head,
        "ships": [_ship_data(ship, line) for ship, line in ships],
    }


def _ship_data(ship: TabletShip, line: str) -> dict[str, object]:
    return {
        "title": ship.sheet.title,
        "number": ship.sheet.number,
        "position": ship.position,
        "design": ship.design,
        "hasOwnName": ship.has_own_name,
        "fixedNumber": ship.fixed_number,
        "squadron": ship.squadron,
        "lost": ship.lost,
        "lists": ship.lists,
        "follows": ship.follows,
        "runs": [run._asdict() for run in ship.runs],
        "rows": row_words(ship.sheet.diagram),
        "line": line,
        "released": ship.released._asdict() if ship.released else None,
    }


def _pictures(ship: TabletShip) -> TabletPictures:
    sheet = ship.sheet
    wide = _diagram(sheet, min(_WIDEST, max(_WIDTH, least_width(sheet))))
    narrow = _diagram(sheet, _phone_width(sheet))
    on_phone = {(each.key, each.number): each.rect for each in tap_areas(narrow.shapes)}
    buttons = []
    for area in tap_areas(wide.shapes):
        places = (
            _place(area.rect, wide, "wide"),
            _place(on_phone[area.key, area.number], narrow, "narrow"),
        )
        buttons.append(TapButton(area, _name_of(area, ship), ";".join(places)))
    return TabletPictures(wide, narrow, buttons)


def _name_of(area: TapArea, ship: TabletShip) -> str:
    run = next(run for run in ship.runs if area.key in run.systems)
    before = sum(run.sizes[: run.systems.index(area.key)])
    return f"{run.name}, {before + area.number + 1}" if sum(run.sizes) > 1 else run.name


def _phone_width(sheet: Sheet) -> float:
    """On a phone, rows may wrap, so that boxes stay large enough to tap."""
    panels = ((width, plan_panel(sheet, Room(width, _TALL))) for width in _PHONE_WIDTHS)
    return next((width for width, panel in panels if not panel.overflows), _WIDTH)


def _diagram(sheet: Sheet, width: float) -> Piece:
    return with_a_border(draw_panel(plan_panel(sheet, Room(width, _TALL))))


def _place(rect: Rect, diagram: Piece, name: str) -> str:
    """A CSS variable with a button's distance from each edge of the drawing."""
    right, bottom = diagram.width - rect.x - rect.width, diagram.height - rect.y - rect.height
    shares = (
        rect.y / diagram.height,
        right / diagram.width,
        bottom / diagram.height,
        rect.x / diagram.width,
    )
    return f"--{name}:" + " ".join(f"{share:.2%}" for share in shares)
