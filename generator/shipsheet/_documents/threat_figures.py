"""The full figures of threats: a block for each pair of designs, with a column for each band."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from shipsheet._content.threats import MODEL, Combatant, Matchup, Threats, settled, whole_percent
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing.faces import Face
from shipsheet._drawing.shapes import BLACK, Line, Rect, Shape, Style, TextLine, tint
from shipsheet._measure import Measure
from shipsheet._numbers import fixed, nearest
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, column, stack, widened
from shipsheet._typeset.flow import columns_in, flow, kept_with_next
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.table import TableStyle, TextTable, lay_out_table
from shipsheet._typeset.text import baseline, centred, line, shortened
from shipsheet._typeset.theme import COLOUR, TINT, TYPE, ink, thin_rule
from shipsheet._wording import capitalised, listed

_BLOCK = 88.0  # its least width
_LABEL = 27.0
_CELL = 5.6  # its least width
_LINE = 3.9
_GUTTER = 5.0
_ROWS = ("Mean damage", "Finishes a row, %", "Destroys it, %", "… by guns alone, %")
_Cell = tuple[str, float]  # its text, and the chance that shades it


def threat_figures(threats: Threats, room: Room, measure: Measure, colour: str) -> list[Strip]:
    across, width = columns_in(room.width, _BLOCK, _GUTTER)
    words = "How bad a hit by each weapon is, in per cent. It must hit first."
    if not any(each.hits for each in threats.matchups):
        words = MODEL
    strips = [heading("The full figures", room.width, colour)]
    strips += kept_with_next(paragraph(words, room.width, small_print()))
    blocks = [
        piece for pair in threats.pairs for piece in _block(pair, Room(width, room.height), measure)
    ]
    strips += [
        Strip(beside(blocks[at : at + across], _GUTTER, 0), 4)
        for at in range(0, len(blocks), across)
    ]
    return strips


def _block(pair: tuple[Matchup, Matchup], room: Room, measure: Measure) -> list[Piece]:
    first, width = pair[0], room.width
    heads = [_head(each, width / 2 - 1) for each in (first.attacker, first.target)]
    rule = Piece(width, 0.8, (Line(0, 0, width, 0, Style(BLACK, width=0.4)),))
    strips = [Strip(stack([rule, beside(heads, 2, 1)], 0, 0))]
    ways = pair[:1] if pair[0] is pair[1] else pair
    if any(each.hits for each in ways):
        strips += [strip for each in ways for strip in _severities(each, room)]
    else:
        strips += map(Strip, _grid(ways, width, measure))
    if left_out := dict.fromkeys(name for each in ways for name in each.left_out):
        strips += paragraph(f"Not counted: {listed(left_out, 'and')}.", width, small_print())
    return [widened(column(part, 0), width, 0) for part in flow(strips, room.height * 0.8)]


def _head(ship: Combatant, width: float) -> Piece:
    picture = portrait_piece(ship.looks, width * 0.42, 8.5, 0.5)
    room = width - picture.width - 1.5
    names = [
        line(each, TYPE.prose, "bold", ink(ship.colour))
        for each in shortened(ship.title, room, TYPE.prose, 2, "bold")
    ]
    about = [f"× {len(ship.names)}"] if len(ship.names) > 1 else []
    if ship.hull:
        about.append(f"hull {ship.hull}")
    words = stack([*names, line(", ".join(about), TYPE.small, colour=COLOUR.quiet)], -0.5, 0)
    return widened(beside([picture, words], 1.5), width, 0)


def _percent(chance: float) -> _Cell:
    if whole := whole_percent(chance):
        return str(whole), chance
    return "<1" if settled(chance) else "–", chance


def _cells(matchup: Matchup, distance: Fraction) -> tuple[_Cell, ...]:
    every, guns = matchup.at("all", distance), matchup.at("guns", distance)
    if not every:
        return (("–", 0),) * len(_ROWS)
    mean = settled(every.outcome.mean)
    return (
        (fixed(mean, 1 if nearest(10 * mean) < 100 else 0), 0),
        _percent(every.outcome.row),
        _percent(every.outcome.destroyed),
        _percent(guns.outcome.destroyed if guns else 0),
    )


def _grid(ways: Sequence[Matchup], width: float, measure: Measure) -> Iterator[Piece]:
    """Bands that would read alike share a column. Those that do not fit go on underneath."""
    ends = sorted({limit for way in ways for each in way.threats for limit in each.band} - {0})
    by_end = [(end, [_cells(way, end) for way in ways]) for end in ends]
    runs = groupby(by_end, key=lambda each: [text for cells in each[1] for text, _ in cells])
    columns = [list(run)[-1] for _, run in runs]
    if not columns:
        yield line("Neither can harm the other.", TYPE.table)
        return
    parts = math.ceil(len(columns) / max(1, (width - _LABEL) // _CELL))
    number = math.ceil(len(columns) / parts)
    cell = (width - _LABEL) / number
    for some in (columns[at : at + number] for at in range(0, len(columns), number)):
        limits = [(measure.number(end), 0.0) for end, _ in some]
        rows = [_row(f"Up to ({measure.unit_name})", limits, cell, BLACK, "bold")]
        for at, way in enumerate(ways):
            colour = ink(way.attacker.colour)
            (title,) = shortened(f"{way.attacker.title} fires", width, TYPE.table, 1, "bold")
            rows.append(line(title, TYPE.table, "bold", colour))
            lines = [[cells[at][n] for _, cells in some] for n in range(len(_ROWS))]
            has_ordnance = any(each.kind == "ordnance" for each in way.threats)
            shown = len(_ROWS) if has_ordnance else len(_ROWS) - 1
            if way.threats:
                for n in range(shown):
                    face: Face = "bold" if n == 2 else "regular"
                    rows.append(_row(_ROWS[n], lines[n], cell, colour, face))
            else:
                rows.append(line("It has nothing that can be counted.", TYPE.table))
        yield stack(rows, 0, 0)


def _row(label: str, cells: Sequence[_Cell], width: float, colour: str, face: Face) -> Piece:
    shapes: list[Shape] = [TextLine(0, baseline(_LINE / 2, TYPE.table), label, TYPE.table, face)]
    for at, (text, chance) in enumerate(cells):
        x = _LABEL + at * width
        if chance >= 0.01 and TINT.heading:
            shade = Style("", tint(colour, 0.06 + 0.44 * chance))
            shapes.append(Rect(x + 0.1, 0.1, width - 0.2, _LINE - 0.2, shade))
        shapes.append(centred(text, x + width / 2, _LINE / 2, TYPE.table, face))
    end = _LABEL + len(cells) * width
    return Piece(end, _LINE, (*shapes, Line(0, _LINE, end, _LINE, thin_rule())))


def _severities(way: Matchup, room: Room) -> list[Strip]:
    if not way.hits:
        return paragraph(f"{way.attacker.title} has nothing that can be counted.", room.width)
    head = (f"{way.attacker.title} fires", *map(capitalised, way.hits[0].chances))
    rows = [
        (each.weapon, *(_percent(float(c))[0] for c in each.chances.values())) for each in way.hits
    ]
    style = TableStyle(ink(way.attacker.colour), TYPE.table)
    return lay_out_table(TextTable(head, rows), room._replace(height=room.height / 3), style)
