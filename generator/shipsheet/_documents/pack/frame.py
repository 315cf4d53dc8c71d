"""What the pack's own pages share: their frames, with a bar to check the printer, and styles."""

from shipsheet._content.battle import Battle
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import BLACK, WHITE, Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room, Strip, stack
from shipsheet._typeset.flow import kept_with_next
from shipsheet._typeset.page import NUMBER_WIDTH, PageFrame, page_head, plain_foot, titled_frame
from shipsheet._typeset.prose import paragraph, small_print
from shipsheet._typeset.table import TableStyle, TextTable, lay_out_table
from shipsheet._typeset.text import text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink

MM_PER_INCH = 25.4
NARROWEST_COLUMN = 73.0
_LEAST_BESIDE_THE_BAR = 25.0


def mm_per_mu(measure: Measure) -> float:
    return float(measure.inches_per_mu) * MM_PER_INCH


def advice_over(text: str, width: float) -> list[Strip]:
    """Small print that stays with what follows it."""
    return kept_with_next(paragraph(text, width, small_print()))


def set_table(table: TextTable, room: Room, colour: str) -> list[Strip]:
    return lay_out_table(table, Room(room.width, room.height / 3), TableStyle(colour, TYPE.table))


def reading_frame(battle: Battle, subtitle: str, paper: Paper) -> PageFrame:
    return titled_frame(paper, battle.title, subtitle, ink(battle.colour), [battle.footer], 20)


def bare_frame(battle: Battle, paper: Paper) -> PageFrame:
    """A frame with no head, for pages whose body has its own titles."""
    foot = plain_foot([battle.footer], paper.width - 2 * LENGTH.page_margin - NUMBER_WIDTH)
    return PageFrame(paper, LENGTH.page_margin, foot=foot)


def banner(tab: str, title: str, colour: str, width: float) -> Piece:
    """The head of a part that may start anywhere on a page."""
    return stack([page_head(tab, title, "", colour, width, 12), Piece(0, 2)], 0, 0)


def cutting_frame(battle: Battle, subtitle: str, paper: Paper, measure: Measure) -> PageFrame:
    """The frame of a page that is to be cut up: its title is small, and it has a scale bar."""
    frame = titled_frame(paper, battle.title, subtitle, ink(battle.colour), [battle.footer], 12, 1)
    bar = _scale_bar(measure, frame.room.width)
    return frame._replace(foot=stack([Piece(0, 2), bar, frame.foot], -0.4, 0))


def _scale_bar(measure: Measure, width: float) -> Piece:
    """A bar in the unit that the players' own tape shows."""
    step, steps, unit = (10.0, 10, "cm") if measure.unit == "cm" else (MM_PER_INCH, 4, "in")
    steps //= 2 if width < 150 else 1
    length = step * steps
    shapes: list[Shape] = [
        Rect(at * step, 0.6, step, 1.6, Style(BLACK, WHITE if at % 2 else BLACK, 0.1))
        for at in range(steps)
    ]
    exact = f"{steps} {unit}" + (f" ({length:.1f} mm)" if unit == "in" else "")
    advice = f"Print at 100%, on one side. This bar must be {exact} long."
    if width - length < _LEAST_BESIDE_THE_BAR:
        words = text_box(advice, width, TYPE.small + 0.5)
        return Piece(width, 2.8 + words.height, (*shapes, words.at(0, 2.8)))
    words = text_box(advice, width - length - 3, TYPE.small + 0.5)
    return Piece(width, max(2.8, words.height), (*shapes, words.at(length + 3, 0)))


def cut_line() -> Style:
    return Style(COLOUR.quiet, width=0.15)
