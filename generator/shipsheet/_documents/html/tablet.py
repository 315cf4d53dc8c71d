"""Record sheets as one page for a tablet: our drawings, with a button over all that can be lost."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.sheet import Sheet
from shipsheet._content.tablet import SEPARATOR, TabletFleet, row_words
from shipsheet._documents.html.book_pictures import legend_pieces
from shipsheet._documents.html.documents import html_document
from shipsheet._documents.sheets.diagram import framed, inside, lay_out_blocks
from shipsheet._documents.sheets.heads import colour_of, narrow_head
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Group, Placed, Rect, Shape
from shipsheet._typeset.boxes import Piece, Room, column

_WIDTH = 82.0  # as drawn. On a tablet, that makes a box about as wide as a finger
_TALL = 100_000.0


class TapArea(NamedTuple):
    key: str
    number: int  # from 0, in its group
    box: str  # CSS for its place over the drawing
    is_frame: bool  # it lies round other things, so its button is under the drawing


def tablet_html(fleets: Sequence[TabletFleet], title: str, turns: int, paper: Paper) -> str:
    data = [
        {
            "name": fleet.name,
            "head": fleet.head,
            "ships": [
                {
                    "lost": ship.lost,
                    "groups": ship.groups,
                    "follows": ship.follows,
                    "line": ship.fleet_line,
                    "rows": row_words(ship.sheet.diagram),
                }
                for ship in fleet.ships
            ],
        }
        for fleet in fleets
    ]
    ids = [hashlib.sha256(repr(each).encode()).hexdigest()[:16] for each in data]
    return html_document(
        "tablet.html",
        "",
        fleets=fleets,
        data=[each | {"id": id} for each, id in zip(data, ids, strict=True)],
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
        "areas": list(_areas(diagram)),
        "panel": panel,
        "legend": legend_pieces([diagram], _WIDTH * 1.2),
    }


def _areas(diagram: Piece) -> Iterator[TapArea]:
    seen: Counter[str] = Counter()
    for key, left, top, width, height, is_frame in _keyed(diagram.shapes, 0, 0):
        across = (f"{100 * n / diagram.width:.2f}%" for n in (left, width))
        down = (f"{100 * n / diagram.height:.2f}%" for n in (top, height))
        box = "left:{};width:{};top:{};height:{}".format(*across, *down)
        yield TapArea(key, seen[key], box, is_frame)
        seen[key] += 1


def _keyed(
    shapes: Iterable[Shape], x: float, y: float
) -> Iterator[tuple[str, float, float, float, float, bool]]:
    for shape in shapes:
        if isinstance(shape, Placed) and SEPARATOR in shape.key and shape.stamp.name != "cross":
            _, width, height, _ = shape.stamp
            yield shape.key, x + shape.x - width / 2, y + shape.y - height / 2, width, height, False
        elif isinstance(shape, Group):
            if shape.key and isinstance(edge := shape.shapes[0], Rect):
                yield shape.key, x + shape.x, y + shape.y, edge.width, edge.height, True
            yield from _keyed(shape.shapes, x + shape.x, y + shape.y)
