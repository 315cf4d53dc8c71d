"""The pack's own pages, from the parts that were asked for."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.battle import Battle
from shipsheet._documents.pack.briefing import briefing, sealed_orders
from shipsheet._documents.pack.charts import charts
from shipsheet._documents.pack.comparison import comparison
from shipsheet._documents.pack.counters import counters
from shipsheet._documents.pack.cover import cover, cover_frame
from shipsheet._documents.pack.frame import cutting_frame, mm_per_mu, reading_frame, set_table
from shipsheet._documents.pack.markers import markers
from shipsheet._documents.pack.roster import roster
from shipsheet._documents.pack.rulers import rulers
from shipsheet._documents.pack.strategic_map import map_pieces, strategic_map
from shipsheet._documents.pack.templates import templates
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Page
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Room, Strip
from shipsheet._typeset.flow import kept_with_next
from shipsheet._typeset.page import PageContent, bookmarked, flow_pages, numbered
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.table import TextTable
from shipsheet._typeset.theme import ink


class PackSection(NamedTuple):
    """A run of pages that starts on a fresh one."""

    title: str
    advice: str  # on printing it, or who gets it
    pages: Sequence[PageContent]
    is_to_scale: bool = False  # it is measured with, so it must never be shrunk


def pack_pages(sections: Sequence[PackSection]) -> list[Page]:
    """The pack as one document, numbered right through, with a bookmark for each section."""
    return numbered([page for each in sections for page in bookmarked(each.title, each.pages)])


def cut_outs(
    battle: Battle,
    parts: Collection[str],
    paper: Paper,
    measure: Measure,
    single_markers: bool = False,
) -> Iterator[PackSection]:
    frame = cutting_frame(battle, "Cut-outs", paper, measure)
    room, colour = frame.room, ink(battle.colour)
    strips: list[Strip] = []
    if "counters" in parts:
        strips += counters(battle.forces, room.width, mm_per_mu(measure), colour)
        strips += markers(battle.forces, room.width, colour, single_markers)
    if "rulers" in parts:
        strips += rulers(battle, room.width, measure, colour)
    loose = list(templates(battle, room, measure, colour)) if "templates" in parts else []
    for_map = list(map_pieces(battle, room, measure, colour, loose)) if "map" in parts else []
    pages = flow_pages(frame, [*strips, *loose, *for_map])
    yield PackSection("Cut-outs", "On one side, at 100%; card is best", pages, is_to_scale=True)
    if "map" in parts:
        frame = cutting_frame(battle, "Strategic map", paper, measure)
        pages = flow_pages(frame, strategic_map(battle, frame.room, measure))
        advice = "If you want it; on one side, at 100%"
        yield PackSection("Strategic map", advice, pages, is_to_scale=True)


def front_pages(
    battle: Battle,
    parts: Collection[str],
    paper: Paper,
    measure: Measure,
    rest: Sequence[PackSection],
) -> list[PackSection]:
    """What is read before the game. The cover lists these sections and the `rest`."""
    frames = {title: reading_frame(battle, title, paper) for title in ("Briefing", "Forces")}
    story = battle.story if "briefing" in parts else None
    contents = {
        "Briefing": [*briefing(battle, story, frames["Briefing"].room, measure)] if story else [],
        "Forces": _forces(battle, parts, frames["Forces"].room, measure),
    }
    if story:  # not on the page that everyone reads, unless only one side has this pack
        private = "Forces" if len(battle.known) > 1 else "Briefing"
        contents[private] += sealed_orders(battle.forces, frames[private].room)
    sections = [
        PackSection(title, _advice(title, battle), flow_pages(frames[title], strips))
        for title, strips in contents.items()
        if strips
    ]
    if not (sections and rest):
        return sections
    frame, pages = cover_frame(battle, paper), list[PageContent]()
    for _ in range(2):  # on small paper, a long cover moves the pages that it lists
        listing = _contents([*sections, *rest], len(pages) + 1, frame.room, ink(battle.colour))
        pages = flow_pages(frame, cover(battle, frame.room, listing))
    return [PackSection("Cover", "", pages), *sections]


def _advice(title: str, battle: Battle) -> str:
    if len(battle.known) < 2:
        return "For this side only"  # its briefing holds its sealed orders
    return "A copy for each player" if title == "Briefing" else "For the organiser"


def _forces(battle: Battle, parts: Collection[str], room: Room, measure: Measure) -> list[Strip]:
    forces, colour = battle.known, ink(battle.colour)
    strips: list[Strip] = []
    for force in forces if "roster" in parts else ():
        strips += roster(force, room)
    if "comparison" in parts and len(forces) > 1:
        strips += comparison(forces, room, measure, colour, battle.threats)
    if "charts" in parts:
        strips += charts(forces, room, measure, colour)
    return strips


def _contents(sections: Sequence[PackSection], first: int, room: Room, colour: str) -> list[Strip]:
    rows = []
    for section in sections:
        last = first + len(section.pages) - 1
        pages = f"{first}–{last}" if last > first else str(first)
        rows.append((pages, section.title, section.advice))
        first = last + 1
    table = set_table(TextTable(("Pages", "Part", "Printing"), rows, "lll"), room, colour)
    needs = "You will also need dice, pencils, scissors and glue."
    top = heading("In this pack", room.width, colour)._replace(bookmarks=())
    return [top, *kept_with_next(table), *paragraph(needs, room.width, small_print())]
