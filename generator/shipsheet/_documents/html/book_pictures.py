"""The drawings in a fleet book, each at its true size."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from shipsheet._content.book import BookClass, Chapter
from shipsheet._content.card import Topic
from shipsheet._content.looks import HullFitting, Looks
from shipsheet._content.sheet import Sheet
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.firepower_chart import bar_chart_of
from shipsheet._documents.portraits import portrait_piece
from shipsheet._documents.sheets.heads import colour_of
from shipsheet._documents.sheets.legend import legend_strips
from shipsheet._documents.sheets.panel import draw_in_parts, draw_panel, with_a_border
from shipsheet._documents.sheets.tiling import shapes_of
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Path, Point, Shape, Style
from shipsheet._measure import Measure
from shipsheet._portraits.outline import hull_length
from shipsheet._portraits.portrait import spots_on
from shipsheet._typeset.boxes import NOTHING, Piece, Room, height_of, legend_of, stacks_of
from shipsheet._typeset.chart import draw_bar_chart
from shipsheet._typeset.theme import TYPE
from shipsheet._wording import capitalised

_MOST_CALL_OUTS = 8
_LEADER = 4.0  # the room for call-out lines, above and below the portrait
_LONGEST_IN_A_CHART = 88.0
_LEAST_PORTRAIT = 32.0
_LEAST_FOR_THREE_PANELS = 165.0
_ROW = 3.6  # about the height of a row of a table
_HEADS = 66.0  # and of all the headings and call-outs on a class's page
_LETTERS_TO_A_LINE = 125
_LETTERS_OF_A_NAME, _LETTERS_OF_A_VALUE = 36, 17  # to a line of the technical data
_RANKS = ("keel-gun", "turret", "launcher", "gun", "tube", "hangar", "point-defence")


class CallOut(NamedTuple):
    title: str
    text: str
    spot: Point  # from the middle of the portrait


class Plate(NamedTuple):
    """A portrait, with lines to the words that stand evenly spaced above and below it."""

    picture: Piece
    above: list[CallOut]
    below: list[CallOut]


class ClassPictures(NamedTuple):
    plate: Plate
    charts: list[Piece]
    diagram: list[Piece]
    topics: list[Topic]  # as many of its tables as there is room for
    legend: list[Piece]  # if there is room for that too
    two_pages: bool  # the diagram has a page of its own
    leading: float  # what may be added over and under each row of a table


def is_narrow(room: Room) -> bool:
    """Whether a class's tables and its chart must stand one under another."""
    return room.width < _LEAST_FOR_THREE_PANELS


def chart_width(room: Room) -> float:
    return min(room.width, 80 if is_narrow(room) else max(54, room.width * 0.29))


def class_pictures(each: BookClass, room: Room, measure: Measure) -> ClassPictures:
    """The portrait takes the height that the rest is likely to leave."""
    sheet, colour = each.sheet, colour_of(each.sheet)
    chart = bar_chart_of(each.firepower, measure) if each.firepower else None
    charts = draw_bar_chart(chart, chart_width(room), colour, room.height - 6) if chart else []
    rows = _rows(each)
    middle = max(rows * _ROW, sum(piece.height for piece in charts) + 16 * bool(charts))
    if is_narrow(room):
        middle = 2 * rows * _ROW + _height(charts)
    words = (len(each.description) // _LETTERS_TO_A_LINE + 1 + each.description.count("\n\n")) * 4.8
    diagram, left = _diagram(sheet, room, 72), room.height - _HEADS - middle - words
    if two_pages := left - _height(diagram) < _LEAST_PORTRAIT:
        diagram = _diagram(sheet, room, room.height * 0.7, is_alone=True)
    low = _height(diagram)
    height = min(room.width * 0.46, left - (0 if two_pages else low) - 4)
    plate = _plate(each, room.width, max(_LEAST_PORTRAIT, height))
    left -= plate.picture.height - 2 * _LEADER
    below = room.height - 20 if two_pages else left
    rest = room.width - diagram[0].width - 5
    topics, high = (
        _fitting(sheet, rest, max(low, below - 24 * two_pages)) if rest >= 55 else ([], 0)
    )
    below -= max(high, low)
    legend = legend_pieces(diagram, room.width)
    legend = legend if _height(legend) + 4 < below else []
    spare = left if two_pages else below - _height(legend) - 4
    leading = round(max(0, min(1.8, spare / rows / 2.6)), 2)
    return ClassPictures(plate, charts, diagram, topics, legend, two_pages, leading)


def _height(pieces: Iterable[Piece]) -> float:
    return sum(piece.height for piece in pieces)


def _rows(each: BookClass) -> float:
    """About how many lines the longer of its two tables takes."""
    phrases = each.sheet.design.details
    lines = (
        max(math.ceil(len(name) / _LETTERS_OF_A_NAME), math.ceil(len(value) / _LETTERS_OF_A_VALUE))
        for name, value in each.data
    )
    data = sum(lines) + sum(map(len, phrases)) / 36 + 1
    bill = sum(
        1 if line.points is not None else len(line.item + line.working) // 48 + 1
        for line in each.bill
    )
    return max(data, bill + 1)


def _fitting(sheet: Sheet, width: float, height: float) -> tuple[list[Topic], float]:
    topics, used = [], 0.0
    for topic in (each for each in sheet.design.tables if not each.general):
        needed = 1.15 * height_of(set_topic(topic, Room(width, 1000), TYPE.table, BLACK)) + 2
        if used + needed <= height:
            topics.append(topic)
            used += needed
    return topics, used


def _diagram(sheet: Sheet, room: Room, highest: float, is_alone: bool = False) -> list[Piece]:
    """As narrow as it can be and not be too high. On a page of its own, it grows to that height."""
    sheet = sheet._replace(diagram=sheet.design.diagram)
    shapes = shapes_of(sheet, Room(room.width - 1, room.height), charted=False)
    panel = next((each for each in shapes if each.height <= highest), shapes[-1])
    width = max(panel.width, room.width * (0.62 if is_alone else 0.45))
    if is_alone and panel.height < highest:
        return [with_a_border(draw_panel(panel, width, highest))]
    return [with_a_border(part) for part in draw_in_parts(panel, width, room.height * 0.8)]


def _plate(each: BookClass, width: float, height: float) -> Plate:
    sheet = each.sheet
    picture = portrait_piece(sheet.looks, width * 0.9, height, 7)
    if not (sheet.looks and picture.width):
        return Plate(NOTHING, [], [])
    above, below = _call_outs(sheet.looks, each.call_outs, picture.width)
    whole, ink_of = picture.height + 2 * _LEADER, colour_of(sheet)
    shapes: list[Shape] = [picture.at((width - picture.width) / 2, _LEADER)]
    for row, edge, bend in ((above, 0, _LEADER / 2), (below, whole, whole - _LEADER / 2)):
        for at, (_, _, (x, y)) in enumerate(() if sheet.looks.picture else row):
            start, end = width * (at + 0.5) / len(row), (width / 2 + x, whole / 2 + y)
            points = [
                (start, edge),
                (start, (edge + bend) / 2),
                (end[0], bend + (bend - edge)),
                end,
            ]
            shapes.append(Path(paths.polyline(points), Style(BLACK, "", 0.2)))
            shapes.append(Circle(*end, 0.75, Style(WHITE, ink_of, 0.3)))
    return Plate(Piece(width, whole, tuple(shapes)), above, below)


def _call_outs(
    looks: Looks, texts: Mapping[str, str], width: float
) -> tuple[list[CallOut], list[CallOut]]:
    """The weightiest systems, shared between the two sides, each from stern to bow."""
    spots: dict[str, list[Point]] = {}
    drive = "main drive"

    def rank(each: tuple[HullFitting | None, Point]) -> int:
        return -1 if not each[0] else (*_RANKS, each[0].kind).index(each[0].kind)

    for fitting, spot in sorted(spots_on(looks, width), key=rank):
        spots.setdefault(fitting.name if fitting else drive, []).append(spot)
    spots.pop("", None)
    chosen = sorted([*spots.items()][:_MOST_CALL_OUTS], key=lambda each: each[1][0][0])
    rows: tuple[list[CallOut], list[CallOut]] = [], []
    for name, places in chosen:
        side = len(rows[0]) > len(rows[1])
        spot = (max if side else min)(places, key=lambda place: place[1])
        text = looks.build.drive_words if name == drive else texts[name]
        rows[side].append(CallOut(capitalised(name), text, spot))
    return sorted(rows[0], key=lambda c: c.spot), sorted(rows[1], key=lambda c: c.spot)


def recognition_chart(chapter: Chapter, width: float) -> list[Piece]:
    """Each class, all to one scale."""
    looks = [each.sheet.looks for each in chapter.classes]
    longest = 1.15 * max(hull_length(each.build.mass) if each else 1 for each in looks)
    room = _LONGEST_IN_A_CHART * (1 if len(looks) > 12 else 1.3 if len(looks) > 5 else 1.7)
    return [portrait_piece(each, width, 1000, min(room, width) / longest) for each in looks]


def legend_pieces(diagrams: Iterable[Piece], width: float) -> list[Piece]:
    return stacks_of(
        [strip.piece for strip in legend_strips(legend_of(diagrams), width)], 0.2, 60, 0
    )
