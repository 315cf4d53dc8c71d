"""The pack's first page: its title, each side with its ships, and the list of contents."""

import math
from collections.abc import Sequence

from shipsheet._content.battle import Battle, Force
from shipsheet._content.looks import Looks
from shipsheet._documents.pack.frame import NARROWEST_COLUMN
from shipsheet._documents.pack.roster import force_summary, roster_lines
from shipsheet._documents.pack.sections import ContentsLine
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Group, Line, Style
from shipsheet._typeset.badges import badge, emblem
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, column, height_of, stack, widened
from shipsheet._typeset.flow import columns_in, kept_with_next
from shipsheet._typeset.prose import heading
from shipsheet._typeset.table import TableStyle, TextTable, lay_out_table
from shipsheet._typeset.text import line, shortened, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink, theme
from shipsheet._wording import listed

_MOST_ESCORTS = 4  # the designs shown with a side's largest
_LARGEST = 3.2  # times the size that a ship's mass gives it
_LOWEST_SIDE = 16.0  # its name and its pictures, over its roster
_LOWEST_STACKED = 60.0  # under this, a side's pictures stand beside its name and not under it
_BETWEEN_SIDES = 4.0
_USUAL_CONTENTS = 40.0  # their height
_NEEDS = ("dice", "pencils", "scissors")


def has_room_for_rosters(battle: Battle, room: Room, under: Sequence[Strip] = ()) -> bool:
    """`under` is what else would follow them on the cover."""
    rosters = [strip for force in battle.known for strip in roster_lines(force, room)]
    spare = (
        room.height - height_of([*_title(battle, room.width), *rosters, *under]) - _USUAL_CONTENTS
    )
    is_wide = room.width > 2 * NARROWEST_COLUMN
    return is_wide and spare >= (_LOWEST_SIDE + _BETWEEN_SIDES) * len(battle.known)


def cover(
    battle: Battle,
    room: Room,
    contents: Sequence[ContentsLine],
    with_rosters: bool,
    under: Sequence[Strip],
) -> list[Strip]:
    """The sides' pictures share the height that all else leaves."""
    forces, top = battle.known, _title(battle, room.width)
    foot = [*under, *_contents(battle, contents, room)]
    rosters = [list(roster_lines(force, room)) if with_rosters else [] for force in forces]
    spare = room.height - height_of([*top, *(strip for each in rosters for strip in each), *foot])
    height = min(spare / len(forces) - _BETWEEN_SIDES - 0.6, room.width * 0.7)
    sides = []
    for force, lines in zip(forces, rosters, strict=True):
        marks = (force.name,) if lines else ()
        sides += [Strip(_side(force, room.width, height), _BETWEEN_SIDES, bookmarks=marks), *lines]
    return [*top, *sides, *foot]


def _title(battle: Battle, width: float) -> list[Strip]:
    fitting = 1.8 * width / (text_width(battle.title, 1, "bold") or 1)
    size = max(TYPE.headline, min(TYPE.cover_title, fitting, width / 4))
    tab = badge("BATTLE PACK", 8, ink(battle.colour), TYPE.heading + 1)
    versus = " against ".join(force.name for force in battle.forces) if battle.forces[1:] else ""
    if tab.width + 3 + text_width(versus, TYPE.heading + 1) <= width:
        heads = [beside([tab, line(versus, TYPE.heading + 1)], 3)]
    else:
        heads = [tab, text_box(versus, width, TYPE.heading + 1)]
    names = [line(name, size, "bold") for name in shortened(battle.title, width, size, 3, "bold")]
    return [Strip(widened(piece, width, 0), 1) for piece in (*heads, *names)]


def _side(force: Force, width: float, height: float) -> Piece:
    colour = ink(force.colour)
    rule = Piece(width, 1.2, (Line(0, 0, width, 0, Style(colour, width=0.5)),))
    height -= rule.height
    ships = sorted(force.ships, key=lambda ship: -(ship.looks.build.mass if ship.looks else 0))
    first, *others = dict.fromkeys(ship.looks for ship in ships)
    others = others[:_MOST_ESCORTS]
    head = widened(_name(force, width, most_lines=1), width, 0)
    pictures = _stacked(first, others, Room(width, height - head.height - 0.5))
    body = stack([head, _facing(force, pictures)], 0.5)
    is_cramped = height < _LOWEST_STACKED or pictures.width < width / 3
    if is_cramped and theme().portraits and width > 2 * NARROWEST_COLUMN:
        head = _name(force, width * 0.3, most_lines=2)
        pictures = _facing(force, _abreast(first, others, Room(width * 0.69, height)))
        body = beside([widened(head, width * 0.31, 0), widened(pictures, width * 0.69)], 0)
    if body.height < height and pictures.height:
        body = Piece(width, height, (body.at(0, (height - body.height) / 2),))
    return stack([rule, body], 0, 0)


def _name(force: Force, width: float, most_lines: int) -> Piece:
    colour = ink(force.colour)
    sign = emblem(force.emblem, 13, colour)
    room, size = width - sign.width - 3, TYPE.page_title
    while size > TYPE.heading and "…" in shortened(force.name, room, size, most_lines, "bold")[-1]:
        size -= 1
    texts = shortened(force.name, room, size, most_lines, "bold")
    names = [line(text, size, "bold", colour) for text in texts]
    about = text_box(force_summary(force), room, TYPE.prose, colour=COLOUR.quiet)
    return beside([sign, stack([*names, about], -0.5, 0)], 2.5)


def _stacked(first: Looks | None, others: Sequence[Looks | None], room: Room) -> Piece:
    share = room.width / max(2, len(others)) - 3
    escorts = [portrait_piece(each, share, room.height * 0.3, _LARGEST / 2) for each in others]
    row = beside(escorts, 3)
    return stack(
        [portrait_piece(first, room.width, room.height - row.height - 1, _LARGEST), row], 1
    )


def _abreast(first: Looks | None, others: Sequence[Looks | None], room: Room) -> Piece:
    """The largest leads, and its escorts follow in one file."""
    others = others[: max(1, int(room.height / 11))]
    each = Room(room.width * 0.3, min(room.height * 0.6, room.height / max(1, len(others)) - 1))
    escorts = stack([portrait_piece(looks, *each, _LARGEST / 2) for looks in others], 1)
    leader = portrait_piece(first, room.width - escorts.width - 4, room.height, _LARGEST)
    return beside([escorts, leader], 4)


def _facing(force: Force, pictures: Piece) -> Piece:
    """Sides face each other: every second one is seen with its bows to the left."""
    if force.order % 2 and not any(ship.looks and ship.looks.picture for ship in force.ships):
        turned = Group(pictures.width, pictures.height, pictures.shapes, angle=180)
        return pictures._replace(shapes=(turned,))
    return pictures


def _contents(battle: Battle, contents: Sequence[ContentsLine], room: Room) -> list[Strip]:
    colour = ink(battle.colour)
    needs = (*_NEEDS, "a tape measure") if any(items.arcs for items in battle.items) else _NEEDS
    rows = [
        (f"{first}–{last}" if last > first else str(first), title, advice)
        for first, last, title, advice in contents
    ]
    across, width = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter)
    depth = math.ceil(len(rows) / across)
    head, style = ("Pages", "Part", "Printing"), TableStyle(colour, TYPE.table)
    halves = [TextTable(head, rows[at : at + depth], "lll") for at in range(0, len(rows), depth)]
    tables = [lay_out_table(each, Room(width, room.height / 3), style, halves) for each in halves]
    hint = f"You will also need {listed(needs, 'and')}."
    top = heading("In this pack", room.width, colour, hint=hint)._replace(bookmarks=())
    if across == 1:
        return [top, *kept_with_next(tables[0][:-1]), tables[0][-1]]
    return [top, Strip(beside([column(table, 0) for table in tables], LENGTH.gutter, 0), 1.5)]
