"""The pack's own pages, from the parts that were asked for."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from shipsheet._content.battle import Battle
from shipsheet._content.sheet import Table
from shipsheet._documents.pack import flow
from shipsheet._documents.pack.briefing import briefing, sealed_orders
from shipsheet._documents.pack.charts import charts
from shipsheet._documents.pack.comparison import comparison
from shipsheet._documents.pack.counters import counters
from shipsheet._documents.pack.flow import Block
from shipsheet._documents.pack.frame import Frame, mm_per_mu
from shipsheet._documents.pack.roster import roster
from shipsheet._documents.pack.rulers import rulers
from shipsheet._documents.pack.strategic_map import map_pieces, strategic_map
from shipsheet._documents.pack.templates import templates
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Page
from shipsheet._measure import Measure


class Section(NamedTuple):
    """A run of pages that starts on a fresh one."""

    title: str
    advice: str  # on printing it, or who gets it
    pages: Sequence[Page] = ()
    typeset: int = 0  # how many of the typesetter's pages it takes, in place of ours

    @property
    def length(self) -> int:
        return len(self.pages) or self.typeset


def cut_outs(
    battle: Battle, parts: Collection[str], paper: Paper, measure: Measure
) -> list[Section]:
    frame = Frame(battle, "Cut-outs", paper, measure)
    room, colour = frame.room, frame.colour
    blocks: list[Block] = []
    if "counters" in parts:
        blocks += counters(battle.forces, room.width, mm_per_mu(measure), colour)
    if "rulers" in parts:
        blocks += rulers(battle, room.width, measure, colour)
    loose = list(templates(battle, room, measure, colour)) if "templates" in parts else []
    for_map = list(map_pieces(battle, room, measure, colour, loose)) if "map" in parts else []
    blocks += [*loose, *for_map]
    sections = [Section(frame.kind, "On one side, at 100%; card is best", frame.pages(blocks))]
    if "map" in parts:
        frame = Frame(battle, "Strategic map", paper, measure)
        pages = frame.pages(strategic_map(battle, frame.room, measure))
        sections.append(Section(frame.kind, "If you want it; on one side, at 100%", pages))
    return sections


def front_pages(
    battle: Battle,
    parts: Collection[str],
    paper: Paper,
    measure: Measure,
    rest: Sequence[Section],
    beside: Sequence[str],
) -> list[Section]:
    """What is read before the game. It lists the `rest`, and what is `beside` the PDF."""
    frames = [Frame(battle, kind, paper) for kind in ("Briefing", "Forces")]
    story = battle.story if "briefing" in parts else None
    contents = [
        list(briefing(battle, story, frames[0].room, measure)) if story else [],
        _forces(battle, parts, frames[1], measure),
    ]
    if story:  # not on the page that everyone reads, unless only one side has this pack
        shared = len(battle.known) > 1
        contents[shared] += sealed_orders(battle.forces, frames[shared].room)
    used = [(frame, blocks) for frame, blocks in zip(frames, contents, strict=True) if blocks]

    def laid_out(listing: Sequence[Section]) -> list[Section]:
        more = _contents([*listing, *rest], beside, used[0][0]) if listing and rest else []
        return [
            Section(
                frame.kind,
                _advice(frame.kind, battle),
                frame.pages(blocks if at else [*blocks, *more]),
            )
            for at, (frame, blocks) in enumerate(used)
        ]

    # The list may push the pages that it lists along by one, so it is made twice.
    return laid_out(laid_out(laid_out(())))


def _advice(kind: str, battle: Battle) -> str:
    if len(battle.known) < 2:
        return "For this side only"  # its briefing holds its sealed orders
    return "A copy for each player" if kind == "Briefing" else "For the organiser"


def _forces(battle: Battle, parts: Collection[str], frame: Frame, measure: Measure) -> list[Block]:
    forces = battle.known
    blocks: list[Block] = []
    for force in forces if "roster" in parts else ():
        blocks += roster(force, frame.room)
    if "comparison" in parts and len(forces) > 1:
        blocks += comparison(forces, frame.room, measure, frame.colour)
    if "charts" in parts:
        blocks += charts(forces, frame.room, measure, frame.colour)
    return blocks


def _contents(sections: Sequence[Section], beside: Sequence[str], frame: Frame) -> list[Block]:
    rows, first = [], 1
    for section in sections:
        last = first + section.length - 1
        rows.append(
            (f"{first}–{last}" if last > first else str(first), section.title, section.advice)
        )
        first = last + 1
    rows += [("–", title, "Beside this PDF, as HTML; print it from a browser") for title in beside]
    listing = flow.table(
        Table(("Pages", "Part", "Printing"), tuple(rows), "lll"), frame.room, frame.colour
    )
    kept = [block._replace(kept=True) for block in listing]
    needs = flow.small_print(
        "You will also need dice, pencils, scissors and glue.", frame.room.width
    )
    return [flow.heading("In this pack", frame.room.width, frame.colour), *kept, *needs]
