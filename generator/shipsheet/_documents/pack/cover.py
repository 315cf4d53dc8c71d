"""The pack's first page: its title, and each side with its ships."""

from collections.abc import Sequence

from shipsheet._content.battle import Battle, Force
from shipsheet._documents.pack.roster import force_summary
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Group, Line, Style
from shipsheet._typeset.badges import badge, emblem
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, height_of, stack, widened
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.page import NUMBER_WIDTH, PageFrame, plain_foot
from shipsheet._typeset.prose import TextStyle, paragraph
from shipsheet._typeset.text import line, shortened, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink

_MOST_ESCORTS = 4  # the designs shown under a side's largest
_LARGEST = 3.2  # times the size that a ship's mass gives it


def cover_frame(battle: Battle, paper: Paper) -> PageFrame:
    width = paper.width - 2 * LENGTH.page_margin
    foot = plain_foot([battle.footer], width - NUMBER_WIDTH)
    return PageFrame(paper, LENGTH.page_margin, foot=foot)


def cover(battle: Battle, room: Room, contents: Sequence[Strip]) -> list[Strip]:
    """The sides share the height that the title and the contents leave."""
    colour, forces = ink(battle.colour), battle.known
    fitting = 1.8 * room.width / (text_width(battle.title, 1, "bold") or 1)
    size = max(TYPE.headline, min(TYPE.cover_title, fitting, room.width / 4))
    names = shortened(battle.title, room.width, size, 3, "bold")
    versus = " against ".join(force.name for force in battle.forces) * (len(battle.forces) > 1)
    top = [
        Strip(widened(badge("BATTLE PACK", 9, colour, TYPE.heading + 2), room.width, 0)),
        *(Strip(widened(line(name, size, "bold"), room.width, 0), 1) for name in names),
        *paragraph(versus, room.width, TextStyle(TYPE.heading + 1, 0.5)),
    ]
    each = (room.height - height_of([*top, *contents]) - 8) / len(forces) - 5
    sides = [Strip(_side(force, room.width, min(each, room.width * 0.7)), 5) for force in forces]
    return [*top, *sides, *after_gap(contents, 7)]


def _side(force: Force, width: float, height: float) -> Piece:
    """Sides face each other: every second one is seen with its bows to the left."""
    colour = ink(force.colour)
    sign = emblem(force.emblem, 13, colour)
    room = width - sign.width - 3
    names = [
        line(each, TYPE.page_title, "bold", colour)
        for each in shortened(force.name, room, TYPE.page_title, 1, "bold")
    ]
    about = text_box(force_summary(force), room, TYPE.prose, colour=COLOUR.quiet)
    head = widened(beside([sign, stack([*names, about], -0.5, 0)], 3), width, 0)
    rule = Piece(width, 1.5, (Line(0, 0, width, 0, Style(colour, width=0.5)),))
    ships = sorted(force.ships, key=lambda ship: -(ship.looks.build.mass if ship.looks else 0))
    first, *others = dict.fromkeys(ship.looks for ship in ships)
    others, left = others[:_MOST_ESCORTS], height - head.height - rule.height - 2
    share = width / max(2, len(others)) - 3
    escorts = beside([portrait_piece(each, share, left * 0.3, _LARGEST / 2) for each in others], 3)
    pictures = stack([portrait_piece(first, width, left - escorts.height, _LARGEST), escorts], 1)
    if force.order % 2 and not any(each and each.picture for each in (first, *others)):
        turned = Group(pictures.width, pictures.height, pictures.shapes, angle=180)
        pictures = pictures._replace(shapes=(turned,))
    return stack([rule, head, pictures], 0.5)
