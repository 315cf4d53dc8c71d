"""The pack's first pages: the cover, the briefing, and all that stays with the organiser."""

from collections.abc import Collection, Sequence

from shipsheet._content.battle import Battle
from shipsheet._content.odds_table import Ranges
from shipsheet._documents.odds_cells import ranges_footer, ranges_subtitle
from shipsheet._documents.pack.after_action import after_action
from shipsheet._documents.pack.briefing import briefing
from shipsheet._documents.pack.charts import charts
from shipsheet._documents.pack.comparison import comparison
from shipsheet._documents.pack.cover import cover, has_room_for_rosters
from shipsheet._documents.pack.frame import banner, bare_frame, reading_frame
from shipsheet._documents.pack.roster import roster
from shipsheet._documents.pack.sections import ContentsLine, PackSection, contents_of, titled
from shipsheet._documents.pack.sharing import SharedPart, shared_pages
from shipsheet._documents.ranges import ranges_strips
from shipsheet._documents.threats import threat_matrix
from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Room, Strip
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.page import PageContent, flow_pages
from shipsheet._typeset.prose import TextStyle, paragraph
from shipsheet._typeset.theme import COLOUR, TYPE, ink, theme

_INTRODUCTORY = {"briefing", "roster", "comparison", "charts"}


def front_pages(
    battle: Battle,
    parts: Collection[str],
    ranges: Sequence[Ranges],
    paper: Paper,
    measure: Measure,
    rest: Sequence[PackSection],
) -> list[PackSection]:
    """There is a cover if the game is introduced, and there are `rest` for it to list too."""
    frame = bare_frame(battle, paper)
    introduced = _INTRODUCTORY.intersection(parts) - (set() if battle.story else {"briefing"})
    briefed = _briefing(battle, parts, paper, measure)

    def kept(less: Collection[str]) -> PackSection:
        return _for_the_organiser(battle, set(parts) - set(less), ranges, paper, measure)

    if not (introduced and rest and set(parts) - _INTRODUCTORY):
        return [section for section in (briefed, kept(())) if section.pages]
    with_rosters = "roster" in parts and has_room_for_rosters(battle, frame.room)
    organisers, under = kept(["roster"] if with_rosters else []), []
    compared = _comparison(battle, parts, frame.room, measure) if with_rosters else []
    if compared and has_room_for_rosters(battle, frame.room, compared):
        shorter = kept(["roster", "comparison"])
        if len(shorter.pages) < len(organisers.pages) or not theme().portraits:
            organisers, under = shorter, compared
    sections = [section for section in (briefed, organisers) if section.pages]
    own = [ContentsLine(1, 1, "Rosters", _whose(battle))] if with_rosters else []
    pages: list[PageContent] = []
    for _ in range(2):  # on small paper, a long cover moves the pages that it lists
        contents = [*own, *contents_of([*sections, *rest], len(pages) + 1)]
        pages = flow_pages(frame, cover(battle, frame.room, contents, with_rosters, under))
    return [titled("Cover", "", pages), *sections]


def _briefing(
    battle: Battle, parts: Collection[str], paper: Paper, measure: Measure
) -> PackSection:
    frame, story = reading_frame(battle, "Briefing", paper), battle.story
    strips = briefing(battle, story, frame.room, measure) if story and "briefing" in parts else []
    return titled("Briefing", "A copy for each player", flow_pages(frame, strips))


def _for_the_organiser(
    battle: Battle, parts: Collection[str], ranges: Sequence[Ranges], paper: Paper, measure: Measure
) -> PackSection:
    frame = bare_frame(battle, paper)
    width, colour = frame.room.width, ink(battle.colour)
    room = Room(width, frame.room.height - banner("", battle.title, colour, width).height - 1)

    def part(title: str, strips: Sequence[Strip]) -> SharedPart:
        return SharedPart(title, banner(title, battle.title, colour, width), strips)

    shared = [part("Forces", _forces(battle, parts, room, measure))]
    if "threats" in parts and battle.threats and battle.threats.pairs:
        shared.append(part("Threats", threat_matrix(battle.threats, room, measure, colour)))
    for each in ranges:
        top = banner(ranges_subtitle(each), each.title, ink(each.colour), width)
        shared.append(SharedPart("Range tables", top, _ranges(each, room)))
    if "after-action" in parts:
        shared.append(part("After action", list(after_action(battle.known, room))))
    shared = [each for each in shared if each.strips]
    return PackSection(_whose(battle), shared_pages(frame, shared) if shared else [])


def _whose(battle: Battle) -> str:
    return "For this side only" if battle.has_strangers else "For the organiser"


def _ranges(ranges: Ranges, room: Room) -> list[Strip]:
    """With the small print that pages of their own would have at the foot."""
    *strips, last = ranges_strips(ranges, room)
    words = f"{ranges_footer(ranges._replace(footer=''))} {ranges.credit}".strip()
    notes = paragraph(words, room.width, TextStyle(TYPE.foot, 1.5, colour=COLOUR.quiet))
    return [*strips, last._replace(keep=ALWAYS) if notes else last, *notes]


def _forces(battle: Battle, parts: Collection[str], room: Room, measure: Measure) -> list[Strip]:
    forces, colour = battle.known, ink(battle.colour)
    strips: list[Strip] = []
    for force in forces if "roster" in parts else ():
        strips += roster(force, room)
    strips += _comparison(battle, parts, room, measure)
    if "charts" in parts:
        strips += charts(forces, room, measure, colour)
    return strips


def _comparison(
    battle: Battle, parts: Collection[str], room: Room, measure: Measure
) -> list[Strip]:
    if "comparison" not in parts or len(battle.known) < 2:
        return []
    with_dangers, colour = "threats" not in parts, ink(battle.colour)
    return list(comparison(battle.known, room, measure, colour, battle.threats, with_dangers))
