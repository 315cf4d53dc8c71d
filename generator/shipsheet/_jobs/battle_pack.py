"""From a job to the bytes of its battle pack."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.battle import Battle
from shipsheet._content.threats import Threats
from shipsheet._documents.cards.two_sides import reference_pages
from shipsheet._documents.pack.after_action import after_action
from shipsheet._documents.pack.frame import reading_frame
from shipsheet._documents.pack.parts import PackSection, cut_outs, front_pages, pack_pages
from shipsheet._documents.ranges import ranges_pages
from shipsheet._documents.threats import threat_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._jobs.battles import Party, battle_of, parties_of
from shipsheet._jobs.loading import Job
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import pages_of_sheets
from shipsheet._jobs.subjects import ranges_of, references_of, subjects_of
from shipsheet._jobs.threats import ThreatSide, threats_of
from shipsheet._reading.findings import InputError, Place, Severity, error
from shipsheet._reading.words import fold, suggestion
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.page import flow_pages
from shipsheet._typeset.theme import ink, using

PARTS = (
    *(
        "briefing",
        "roster",
        "comparison",
        "charts",
        "threats",
        "sheets",
        "cards",
        "ranges",
        "after-action",
    ),
    *("counters", "templates", "rulers", "map"),
)
_MOST_PAIRS = 150
GROUPS = {"cut-outs": PARTS[-4:]}


class PackParts(NamedTuple):
    names: Collection[str] = PARTS
    picked: bool = False  # they were named one by one, so none is left out as needless


def parts_from(wanted: Iterable[str] | None, unwanted: Iterable[str] = ()) -> PackParts:
    """Raises `ValueError` for a name that is no part, and if nothing is left."""

    def spelt(names: Iterable[str]) -> Iterator[str]:
        for name in [names] if isinstance(names, str) else names:
            if fold(name) not in (*PARTS, *GROUPS):
                raise ValueError(
                    f"a pack has no part {name!r}; {suggestion(name, [*PARTS, *GROUPS])}"
                )
            yield from GROUPS.get(fold(name), [fold(name)])

    chosen = set(PARTS if wanted is None else spelt(wanted)) - set(spelt(unwanted))
    if not chosen:
        raise ValueError("no part of the pack is left to print")
    return PackParts([part for part in PARTS if part in chosen], wanted is not None)


def make_pack(job: Job, setup: PageSetup, wanted: PackParts, side: int | None = None) -> bytes:
    """The PDF of a job that is `printable`. `side` counts from 0 in `parties_of(job)`."""
    with using(setup.theme):
        return _pack(job, setup, wanted, side)


def _pack(job: Job, setup: PageSetup, wanted: PackParts, side: int | None) -> bytes:
    place = Place(job.request.sources[0])
    parties = parties_of(job)
    told = [(at, party) for at, party in enumerate(parties) if side in (None, at) and party.ships]
    if not told:
        raise InputError(error(place, "unknown-source", "there is no ship here"))
    setup.progress("Roster", 0, 0)
    battle = battle_of(job, parties, setup.measure, side)
    ships = [ship for _, party in told for ship in party.ships]
    parts = set(wanted.names)
    sections: list[PackSection] = []
    if len(told) > 1 and parts & {"threats", "comparison"}:
        setup.progress("Threats", 0, 0)
        battle = battle._replace(threats=_threats(told, battle, setup))
    if "threats" in parts and battle.threats and battle.threats.pairs:
        frame = reading_frame(battle, "Threats", setup.paper)
        pages = threat_pages(battle.threats, frame, setup.measure)
        sections.append(PackSection("Threats", "For the organiser", pages))
    sections += _sheets(told, battle, setup) if "sheets" in parts else ()
    setup.progress("Quick reference and range tables", 0, 0)
    sections += _rules(ships, setup, parts, battle.has_strangers)
    if "after-action" in parts:
        frame = reading_frame(battle, "After action", setup.paper)
        pages = flow_pages(frame, after_action(battle.known, frame.room, ink(battle.colour)))
        sections.append(PackSection("After action", "One copy, for the end of the game", pages))
    setup.progress("Cut-outs", 0, 0)
    if battle.area and not battle.area.rolling and not wanted.picked:
        parts.discard("map")  # nothing ever leaves a fixed table
    sections += cut_outs(
        battle, parts, setup.paper.enlarged(1), setup.measure, setup.single_markers
    )
    sections = [each for each in sections if each.pages]
    sections[:0] = front_pages(battle, parts, setup.paper, setup.measure, sections)
    if not sections:
        message = f"these ships have nothing under {', '.join(wanted.names)}; ask for other parts"
        raise InputError(error(place, "unknown-source", message))
    return paint_pdf(pack_pages(sections), battle.title, show_bookmarks=True)


def _threats(told: Sequence[tuple[int, Party]], battle: Battle, setup: PageSetup) -> Threats | None:
    """Past a limit, the rest of the pack is still worth having."""
    sides = [ThreatSide(party.name, party.ships, battle.forces[at].colour) for at, party in told]
    try:
        return threats_of(sides, _MOST_PAIRS)
    except InputError as fault:
        for found in fault.findings:
            message = f"{found.message}; so the pack has no threat tables"
            setup.tell(found._replace(severity=Severity.NOTE, message=message))
        return None


def _sheets(
    told: Sequence[tuple[int, Party]], battle: Battle, setup: PageSetup
) -> Iterator[PackSection]:
    """Each side's sheets start on a fresh page, so that they can be handed out."""
    for at, party in told:
        colour = battle.forces[at].colour if party.fleet else ""
        pages = pages_of_sheets(party.ships, setup, party.name, colour)
        title = f"Record sheets: {party.name}" if len(told) > 1 else "Record sheets"
        yield PackSection(title, "On one side of the paper", pages)


def _rules(
    ships: Sequence[CheckedShip], setup: PageSetup, parts: Collection[str], meets_strangers: bool
) -> Iterator[PackSection]:
    subjects, paper, measure = subjects_of(ships), setup.paper, setup.measure
    if "cards" in parts:
        # A side needs the rules for whatever it may meet, but must not learn what that is.
        wide = [subject._replace(ships=()) for subject in subjects] if meets_strangers else subjects
        cards = references_of(wide, measure, setup.rulings)
        pages = [page for each in cards for page in reference_pages(each, paper)]
        yield PackSection("Quick reference", "A copy for each player", pages)
    if "ranges" in parts:
        tables = (ranges_of(subject, measure, with_charts=False) for subject in subjects)
        pages = [page for each in tables if each.tables for page in ranges_pages(each, paper)]
        yield PackSection("Range tables", "One copy", pages)
