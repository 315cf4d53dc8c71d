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
from shipsheet._documents.pack.sections import PackSection, contents_of, titled
from shipsheet._documents.pack.sharing import SharedPart, shared_pages
from shipsheet._documents.ranges import ranges_strips
from shipsheet._documents.threats import threat_matrix
from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Room, Strip
from shipsheet._typeset.page import PageContent, flow_pages
from shipsheet._typeset.theme import ink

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
    frame = bare_frame(paper, [battle.footer])
    introduced = _INTRODUCTORY.intersection(parts) - (set() if battle.story else {"briefing"})
    has_cover = bool(introduced and rest)
    with_rosters = has_cover and "roster" in parts and has_room_for_rosters(battle, frame.room)
    others = set(parts) - {"roster"} if with_rosters else parts
    sections = [
        _briefing(battle, parts, paper, measure),
        _for_the_organiser(battle, others, ranges, paper, measure),
    ]
    sections = [section for section in sections if section.pages]
    if not has_cover:
        return sections
    pages: list[PageContent] = []
    for _ in range(2):  # on small paper, a long cover moves the pages that it lists
        contents = list(contents_of([*sections, *rest], len(pages) + 1))
        pages = flow_pages(frame, cover(battle, frame.room, contents, with_rosters))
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
    small_print = [text for each in ranges for text in (ranges_footer(each), each.credit)]
    frame = bare_frame(paper, dict.fromkeys(small_print or [battle.footer]))
    width, colour = frame.room.width, ink(battle.colour)
    room = Room(width, frame.room.height - banner("", battle.title, colour, width).height - 1)

    def part(title: str, strips: Sequence[Strip]) -> SharedPart:
        return SharedPart(title, banner(title, battle.title, colour, width), strips)

    shared = [part("Forces", _forces(battle, parts, room, measure))]
    if "threats" in parts and battle.threats and battle.threats.pairs:
        shared.append(part("Threats", threat_matrix(battle.threats, room, measure, colour)))
    for each in ranges:
        top = banner(ranges_subtitle(each), each.title, ink(each.colour), width)
        shared.append(SharedPart("Range tables", top, ranges_strips(each, room)))
    if "after-action" in parts:
        shared.append(part("After action", list(after_action(battle.known, room))))
    shared = [each for each in shared if each.strips]
    advice = "For this side only" if battle.has_strangers else "For the organiser"
    return PackSection(advice, shared_pages(frame, shared) if shared else [])


def _forces(battle: Battle, parts: Collection[str], room: Room, measure: Measure) -> list[Strip]:
    forces, colour = battle.known, ink(battle.colour)
    strips: list[Strip] = []
    for force in forces if "roster" in parts else ():
        strips += roster(force, room)
    if "comparison" in parts and len(forces) > 1:
        strips += comparison(forces, room, measure, colour, battle.threats, "threats" not in parts)
    if "charts" in parts:
        strips += charts(forces, room, measure, colour)
    return strips
