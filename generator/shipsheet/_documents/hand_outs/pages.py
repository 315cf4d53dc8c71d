"""A hand-out as pages. Its front has how to win, the ships, their tables and the turn."""

from shipsheet._content.hand_out import HandOut
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.hand_outs.back import back_strips, fits
from shipsheet._documents.sheets.panel_rows import panel_strips
from shipsheet._documents.sheets.reference import reference_strips
from shipsheet._documents.sheets.tiling import in_squadrons, legend_of_panels, rows_height, tile
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Line, Page
from shipsheet._measure import Measure
from shipsheet._typeset.badges import emblem
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, column, height_of, stack
from shipsheet._typeset.flow import after_gap, flow
from shipsheet._typeset.page import NUMBER_WIDTH, PageFrame, in_columns, page_head, plain_foot
from shipsheet._typeset.prose import TextStyle, heading, paragraph
from shipsheet._typeset.text import Run
from shipsheet._typeset.theme import LENGTH, TYPE, ink, theme, thin_rule
from shipsheet._wording import plural

_EMBLEM = 10.0
_GAP = 1.8
_NOTES_LINE = 9.0


def hand_out_pages(hand_out: HandOut, paper: Paper, measure: Measure) -> list[Page]:
    """Always an even number, so that the next player's starts a fresh sheet of paper."""
    frame = _frame(hand_out, paper)
    room = frame.room
    ways = []
    for fit in fits():
        front = _front(hand_out if fit.is_whole else _briefer(hand_out), room)
        back = back_strips(hand_out, room, measure, fit)
        ways += [
            flow(front, room.height) + flow(back, room.height),
            flow(front + back, room.height),
        ]
        if min(map(len, ways)) <= 2:
            break
    # The back is roomy, and starts a page, unless that would take another sheet of paper.
    sides = min(ways, key=lambda way: len(way) + len(way) % 2)
    if len(sides) % 2:
        sides.append(_notes(room, ink(hand_out.force.colour)))
    names = (
        ["front", "back"]
        if len(sides) == 2
        else [f"{n} / {len(sides)}" for n in range(1, len(sides) + 1)]
    )
    pages = [in_columns(frame, [side]).page(name) for side, name in zip(sides, names, strict=True)]
    first, *rest = (
        page._replace(bookmarks=tuple(mark._replace(level=1) for mark in page.bookmarks))
        for page in pages
    )
    return [first._replace(bookmarks=(Bookmark(hand_out.player), *first.bookmarks)), *rest]


def _briefer(hand_out: HandOut) -> HandOut:
    """Without the tables that are the same for any ship, which the quick reference has too."""
    sheets = []
    for sheet in hand_out.sheets:
        tables = tuple(topic for topic in sheet.design.tables if not topic.general)
        sheets.append(sheet._replace(design=sheet.design._replace(tables=tables)))
    return hand_out._replace(sheets=tuple(sheets))


def _frame(hand_out: HandOut, paper: Paper) -> PageFrame:
    battle, margin = hand_out.battle, LENGTH.margin / paper.zoom
    width, colour = paper.width - 2 * margin, ink(hand_out.force.colour)
    head = page_head(
        hand_out.player, hand_out.title, hand_out.summary, colour, width, TYPE.page_subtitle
    )
    foot = plain_foot([battle.footer], width - NUMBER_WIDTH)
    return PageFrame(paper, margin, stack([head, Piece(0, 1.4)], 0, 0), foot)


def _front(hand_out: HandOut, room: Room) -> list[Strip]:
    """Spare height goes to the panels, and then to the chart."""
    colour, story = ink(hand_out.force.colour), hand_out.battle.story
    opening = _opening(hand_out, room.width)
    below = room._replace(height=room.height - min(height_of(opening), room.height / 4) - _GAP)
    sheets = in_squadrons(hand_out.sheets)
    legend = legend_of_panels(sheets, below)
    turn = set_topic(hand_out.turn, room, TYPE.table, colour) if hand_out.turn.parts else []
    turns = (story and story.turns) or theme().log_turns

    def reference(spare: float = 0, left: float = 0) -> list[Strip]:
        return reference_strips(sheets, legend, room, turns, colour, spare, turn, left)

    after = _GAP + height_of(reference())
    *full, last = tile(sheets, below, True, after)
    spare = max(0, below.height - rows_height(last) - after - 0.1)
    panels = [strip for page in full for strip in panel_strips(page, below, below.height)]
    grown = panel_strips(last, below, rows_height(last) + spare * 0.8)
    spare -= height_of(grown) - rows_height(last)
    return [
        *opening,
        *after_gap(panels + grown, _GAP),
        *reference(max(0, spare), below.height - height_of(grown)),
    ]


def _opening(hand_out: HandOut, width: float) -> list[Strip]:
    """How the player wins, where they start, and how long the game lasts."""
    force, story = hand_out.force, hand_out.battle.story
    victory = force.side.victory or (story.victory if story else ())
    runs = []
    if victory:
        runs += [Run("To win: ", "bold"), Run(f"{' '.join(victory)} ")]
    if hand_out.player != force.name:
        runs += [Run("Your side: ", "bold"), Run(f"{force.name}. ")]
    if force.side.setup:
        runs += [Run("Set-up: ", "bold"), Run(f"{' '.join(force.side.setup)} ")]
    late = (ship for ship in force.ships if ship.arrives and ship.number in _numbers(hand_out))
    runs += [Run(f"{ship.name} arrives in turn {ship.arrives}. ") for ship in late]
    if story and story.turns:
        runs.append(Run(f"The game lasts {plural(story.turns, 'turn')}. "))
    runs.append(Run("How to move, and one attack played through, are at the end."))
    sign = emblem(force.emblem, _EMBLEM, ink(force.colour))
    first, *rest = paragraph(tuple(runs), width - _EMBLEM - 2.5, TextStyle(TYPE.prose, 0, 0.3))
    if rest:  # too long to stand beside the emblem
        return paragraph(tuple(runs), width, TextStyle(TYPE.prose, 0, 0.3))
    return [Strip(beside([sign, column([first])], 2.5))]


def _numbers(hand_out: HandOut) -> set[int]:
    return {sheet.number for sheet in hand_out.sheets}


def _notes(room: Room, colour: str) -> list[Strip]:
    top = heading("Notes", room.width, colour)._replace(bookmarks=())
    rule = Piece(room.width, 0.01, (Line(0, 0, room.width, 0, thin_rule()),))
    lines = int((room.height - top.piece.height) / _NOTES_LINE) - 1
    return [top, *[Strip(rule, _NOTES_LINE)] * lines]
