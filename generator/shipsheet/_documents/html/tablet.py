"""Record sheets as one page for a tablet: our drawings, with a button over all that can be lost."""

import hashlib
from collections.abc import Sequence

from shipsheet._content.sheet import Sheet
from shipsheet._content.tablet import TabletFleet, row_words
from shipsheet._documents.html.book_pictures import legend_pieces
from shipsheet._documents.html.documents import html_document
from shipsheet._documents.sheets.diagram import framed, inside, lay_out_blocks
from shipsheet._documents.sheets.heads import colour_of, narrow_head
from shipsheet._documents.sheets.tap_areas import tap_areas
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Rect
from shipsheet._typeset.boxes import Piece, Room, column

_WIDTH = 82.0  # as drawn. On a tablet, that makes a box about as wide as a finger
_TALL = 100_000.0


def tablet_html(fleets: Sequence[TabletFleet], title: str, turns: int, paper: Paper) -> str:
    data = [
        {
            "name": fleet.name,
            "head": fleet.head,
            "ships": [
                {
                    "lost": ship.lost,
                    "lists": ship.lists,
                    "follows": ship.follows,
                    "line": ship.fleet_line,
                    "rows": row_words(ship.sheet.diagram),
                }
                for ship in fleet.ships
            ],
        }
        for fleet in fleets
    ]
    for own, fleet in zip(data, fleets, strict=True):
        own["store"] = f"shipsheet-marks-{hashlib.sha256(repr(own).encode()).hexdigest()[:16]}"
        own["earlierStore"] = fleet.earlier_store
    return html_document(
        "tablet.html",
        "",
        fleets=fleets,
        data=data,
        title=title,
        paper=paper,
        size="tablet",
        turns=turns,
        pictures=_pictures,
    )


def _pictures(sheet: Sheet) -> dict[str, object]:
    colour = colour_of(sheet)
    frame = framed(lay_out_blocks(sheet.diagram, inside(_WIDTH, _TALL), colour), _WIDTH, colour)
    diagram = Piece(frame.width + 0.6, frame.height + 1.6, (frame.at(0.3, 1.2),), frame.legend)
    panel = column(lay_out_blocks(sheet.design.panel, Room(_WIDTH, _TALL), colour), 0)
    return {
        "head": narrow_head(sheet, _WIDTH * 1.5),
        "diagram": diagram,
        "areas": [
            each._asdict() | {"box": _place(each.rect, diagram)}
            for each in tap_areas(diagram.shapes)
        ],
        "panel": panel,
        "legend": legend_pieces([diagram], _WIDTH * 1.2),
    }


def _place(rect: Rect, diagram: Piece) -> str:
    """CSS for a button's place over the drawing."""
    across = (f"{100 * n / diagram.width:.2f}%" for n in (rect.x, rect.width))
    down = (f"{100 * n / diagram.height:.2f}%" for n in (rect.y, rect.height))
    return "left:{};width:{};top:{};height:{}".format(*across, *down)
