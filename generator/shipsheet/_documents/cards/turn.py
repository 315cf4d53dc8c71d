"""The turn as a picture: a chevron for each phase, in a row if there is room, or else a column."""

from shipsheet._content.card import Phase, Turn
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.paths import polygon
from shipsheet._drawing.shapes import Path, Point, Style
from shipsheet._typeset.boxes import Piece, Strip, beside, column, stack, widened
from shipsheet._typeset.prose import TextStyle, numbered_item, paragraph
from shipsheet._typeset.text import line_height, marked_up, text_box
from shipsheet._typeset.theme import TINT, shade

_NARROWEST_PHASE = 3.1  # millimetres for each point of type
_POINT = 1.8  # how far a chevron's point stands out
_GAP = 0.9  # between chevrons
_PADDING = 1.1
_STRENGTH = 0.17


def set_turn(turn: Turn, width: float, size: float, colour: str) -> list[Strip]:
    if width / len(turn.phases) >= _NARROWEST_PHASE * size:
        return [Strip(_across(turn, width, size, colour))]
    return _down(turn, width, size, colour)


def _across(turn: Turn, width: float, size: float, colour: str) -> Piece:
    pitch = (width - _POINT + _GAP) / len(turn.phases)
    room = pitch - 2 * _PADDING - _POINT
    names = [text_box(phase.name, room, size + 1.5, "bold") for phase in turn.phases]
    height, end = max(name.height for name in names) + 1.5, pitch - _GAP
    cells = []
    for at, (phase, name) in enumerate(zip(turn.phases, names, strict=True)):
        notch = _POINT if at else 0
        corners = [(0, 0), (end, 0), (end + _POINT, height / 2), (end, height), (0, height)]
        chevron = _chevron([*corners, (notch, height / 2)], colour)
        title = name.at(notch + _PADDING, (height - name.height) / 2)
        words = column(_words(phase, pitch - _PADDING - 1.4, size), 0)
        shapes = (chevron, title, words.at(_PADDING, height + 0.9))
        cells.append(Piece(pitch, height + 0.9 + words.height, shapes))
    return stack([Piece(width, 0.5), widened(beside(cells, 0, 0), width, 0)], 0, 0)


def _down(turn: Turn, width: float, size: float, colour: str) -> list[Strip]:
    """Each phase is a strip, so that the turn may run on to the next face of a card."""
    longest = max(text_width(phase.name, size, "bold") for phase in turn.phases)
    tab, point = min(longest + 2 * _PADDING, width / 3), _POINT * 0.6
    strips = []
    for at, phase in enumerate(turn.phases):
        notch = point if at else 0
        name = text_box(phase.name, tab - _PADDING, size, "bold", align=0.5)
        words = column(_words(phase, width - tab - 1.5, size), 0)
        end = max(words.height + 0.4, name.height + point + 0.4)
        tip = 0 if at == len(turn.phases) - 1 else point
        corners = [(0, 0), (tab / 2, notch), (tab, 0), (tab, end), (tab / 2, end + tip), (0, end)]
        shapes = (
            _chevron(corners, colour),
            name.at((tab - name.width) / 2, (end + notch - name.height) / 2),
            words.at(tab + 1.5, (end - words.height) / 2),
        )
        strips.append(Strip(Piece(width, end, shapes), _GAP))
    return strips


def _chevron(corners: list[Point], colour: str) -> Path:
    """In a theme without tints it has an outline."""
    return Path(polygon(corners), Style("" if TINT.heading else colour, shade(colour, _STRENGTH)))


def _words(phase: Phase, width: float, size: float) -> list[Strip]:
    style = TextStyle(size, line_height(size) * 0.15)
    if phase.summary:
        return paragraph(marked_up(phase.summary), width, style)
    return [
        strip
        for number, text in phase.steps
        for strip in numbered_item(number, marked_up(text), width, style, phase.steps[-1].number)
    ]
