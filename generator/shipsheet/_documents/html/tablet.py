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
from shipsheet._documents.sheets.diagram import framed, inside, lay_out_blocks
from shipsheet._documents.sheets.heads import colour_of, narrow_head
from shipsheet._documents.sheets.tap_areas import TapArea, tap_areas
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Rect
from shipsheet._paths import LAYOUTS
from shipsheet._typeset.boxes import SLACK, Piece, Room, column

_WIDTH = 82.0  # as drawn. On a tablet, that makes a box about as wide as a finger
_PHONE_WIDTHS = (49.0, 55.0, 62.0, 70.0)  # the first that holds all of a diagram is taken
_PANEL_WIDTH = 68.0
_TALL = 100_000.0
_KEY_WIDTH = 68.0
# Each comes after those that it imports.
_SCRIPTS = ("store", "roster", "marks", "released", "offers", "saving", "navigation")
_SCRIPT_FILES = (*(f"tablet-{name}.js" for name in _SCRIPTS), "tablet.js")


class TapButton(NamedTuple):
    area: TapArea
    name: str
    style: str  # its place over each drawing


class TabletPictures(NamedTuple):
    head: Piece
    diagram: Piece
    phone_diagram: Piece
    buttons: list[TapButton]
    panel: Piece


class FleetParts(NamedTuple):
    pictures: list[TabletPictures]  # each ship's
    chart: TabletChart | None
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
    tables = joined_topics(topic for ship in fleet.ships for topic in ship.sheet.design.tables)
    legend = legend_pieces((each.diagram for each in pictures), _KEY_WIDTH)
    return FleetParts(pictures, orders_chart(fleet), tables, legend)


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
    wide, narrow = _diagram(sheet, _WIDTH), _diagram(sheet, _phone_width(sheet))
    on_phone = {(each.key, each.number): each.rect for each in tap_areas(narrow.shapes)}
    buttons = []
    for area in tap_areas(wide.shapes):
        places = (
            _place(area.rect, wide, "wide"),
            _place(on_phone[area.key, area.number], narrow, "narrow"),
        )
        buttons.append(TapButton(area, _name_of(area, ship), ";".join(places)))
    panel = column(
        lay_out_blocks(sheet.design.panel, Room(_PANEL_WIDTH, _TALL), colour_of(sheet)), 0
    )
    return TabletPictures(narrow_head(sheet, _WIDTH), wide, narrow, buttons, panel)


def _name_of(area: TapArea, ship: TabletShip) -> str:
    run = next(run for run in ship.runs if area.key in run.systems)
    before = sum(run.sizes[: run.systems.index(area.key)])
    return f"{run.name}, {before + area.number + 1}" if sum(run.sizes) > 1 else run.name


def _phone_width(sheet: Sheet) -> float:
    def fits(width: float) -> bool:
        room = inside(width, _TALL)
        strips = lay_out_blocks(sheet.diagram, room, colour_of(sheet))
        return all(strip.piece.width <= room.width + SLACK for strip in strips)

    return next(filter(fits, _PHONE_WIDTHS), _WIDTH)


def _diagram(sheet: Sheet, width: float) -> Piece:
    colour = colour_of(sheet)
    frame = framed(lay_out_blocks(sheet.diagram, inside(width, _TALL), colour), width, colour)
    return Piece(frame.width + 0.6, frame.height + 1.6, (frame.at(0.3, 1.2),), frame.legend)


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
