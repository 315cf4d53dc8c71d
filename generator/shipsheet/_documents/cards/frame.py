"""What stands round a page of cards or tables: margins, masthead and foot."""

import re
from typing import NamedTuple

from shipsheet._documents.cards.lettering import Lines, extent, line_height, literal, wrap
from shipsheet._drawing.paper import Paper

MARGIN = 9.0
GUTTER = 4.5
FOOT_SIZE = 6.2
KIND_SIZE = 9.0
_FOLIO = 12.0  # room for the page number
_INK = "#1f3a5f"


class Frame(NamedTuple):
    title: str
    kind: str  # "Quick reference"
    masthead: Lines
    masthead_size: float
    foot: Lines
    colour: str
    top: float
    width: float
    height: float  # between masthead and foot


def frame_for(title: str, kind: str, foot: list[str], colour: str, paper: Paper) -> Frame:
    width = paper.width - 2 * MARGIN
    room = width - extent(kind, KIND_SIZE)[1] - GUTTER
    size = max(9, min(17, room / (extent(literal(title), 1, bold=True)[1] or 1)))
    masthead = wrap(literal(title), room, size, bold=True)
    lines = tuple(line for text in foot for line in wrap(text, width - _FOLIO, FOOT_SIZE))
    top = MARGIN + len(masthead) * line_height(size) + 3.6
    bottom = paper.height - MARGIN - max(len(lines), 1) * line_height(FOOT_SIZE) - 2.2
    return Frame(title, kind, masthead, size, lines, accent(colour), top, width, bottom - top)


def accent(colour: str) -> str:
    """The rule set's colour, dark enough for type. Nothing but a colour gets into the styles."""
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
        return _INK
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    dimming = min(1, 105 / (0.3 * red + 0.59 * green + 0.11 * blue or 1))
    return "#" + bytes(int(part * dimming) for part in (red, green, blue)).hex()
