"""From a job to the bytes of its battle pack."""

from collections.abc import Collection, Iterator, Sequence

from shipsheet._content.battle import Battle
from shipsheet._content.game_content import content_of
from shipsheet._content.odds_table import Ranges
from shipsheet._content.pack_parts import ON_REQUEST, PARTS, PackParts
from shipsheet._content.threats import Threats
from shipsheet._documents.cards.two_sides import reference_pages
from shipsheet._documents.pack.cut_outs import cut_outs
from shipsheet._documents.pack.front import front_pages
from shipsheet._documents.pack.sections import PackSection, pack_pages, titled
from shipsheet._documents.sheets.pages import drawn_in_turn
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._jobs.battles import Party, battle_of, parties_of, side_called
from shipsheet._jobs.choices import JobChoices
from shipsheet._jobs.hand_outs import make_hand_outs
from shipsheet._jobs.loading import Job
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import pages_of_sheets
from shipsheet._jobs.subjects import ranges_of, references_of, subjects_of
from shipsheet._jobs.threats import ThreatSide, threats_of
from shipsheet._reading.findings import InputError, Place, Severity, error
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.theme import using
from shipsheet._writing import file_stem

_MOST_PAIRS = 150


def sides_chosen(job: Job, choices: JobChoices) -> list[int | None]:
    """The side of each pack to make. None stands for the whole pack."""
    if choices.per_side:
        return [at for at, party in enumerate(parties_of(job)) if party.ships]
    return [None if choices.side is None else side_called(choices.side, job)]


def pack_file(job: Job, choices: JobChoices, side: int | None) -> bytes:
    """The pack, or the hand-outs in its place."""
    if choices.hand_outs:
        return make_hand_outs(job, choices.setup, side)
    return make_pack(job, choices.setup, choices.parts, side)


def side_stem(job: Job, side: int, taken: Collection[str] = ()) -> str:
    """A side's part of a file's name. It has the side's number if two names would give one file."""
    stems = [file_stem(party.name) for party in parties_of(job)]
    if len({*stems, *taken}) == len(stems) + len(taken):
        return stems[side]
    return f"{side + 1}-{stems[side]}"


def possible_parts(job: Job) -> list[str]:
    """Less those that only a scenario, a second side or a game with a strategic map can have."""
    of_each_game = {ship.game: ship for ship in job.ships}.values()
    has_enemies = sum(1 for party in parties_of(job) if party.ships) > 1
    has = {
        "briefing": bool(job.scenarios),
        "comparison": has_enemies,
        "threats": has_enemies,
        "map": any(content_of(each.game).pack_items(each.state).map_scale for each in of_each_game),
    }
    return [part for part in PARTS if has.get(part, True)]


def usual_parts(job: Job) -> list[str]:
    """Those that are printed without being named. Nothing leaves a fixed table for the map."""
    tables = (scenario.keys.table for scenario in job.scenarios)
    is_fixed = any(table and not table.rolling for table in tables)
    needless = (*ON_REQUEST, "map") if is_fixed else ON_REQUEST
    return [part for part in PARTS if part not in needless]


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
    parts = set(wanted.names) if wanted.picked else set(wanted.names) & set(usual_parts(job))
    sections: list[PackSection] = []
    if len(told) > 1 and parts & {"threats", "comparison"}:
        setup.progress("Threats", 0, 0)
        battle = battle._replace(threats=_threats(told, battle, setup))
    if "sheets" in parts:
        sections += _sheets(told, battle, setup)
    setup.progress("Quick reference and range tables", 0, 0)
    if "cards" in parts:
        sections.append(_quick_reference(ships, setup, battle.has_strangers))
    ranges = _range_tables(ships, setup, battle) if "ranges" in parts else []
    setup.progress("Cut-outs", 0, 0)
    sections += cut_outs(
        battle, parts, setup.paper.enlarged(1), setup.measure, setup.single_markers
    )
    sections = [each for each in sections if each.pages]
    _check_true_to_scale(sections, setup, place)
    sections = front_pages(battle, parts, ranges, setup.paper, setup.measure, sections) + sections
    if not sections:
        message = f"these ships have nothing under {', '.join(wanted.names)}; ask for other parts"
        raise InputError(error(place, "unknown-source", message))
    return paint_pdf(pack_pages(sections), battle.title, show_bookmarks=True)


def _check_true_to_scale(sections: Sequence[PackSection], setup: PageSetup, place: Place) -> None:
    if any(page.scale < 1 for each in sections if each.is_to_scale for page in each.pages):
        message = (
            f"{setup.paper.name} paper is too small for the cut-outs, which must be true to "
            "scale; leave them out, and print them on larger paper"
        )
        raise InputError(error(place, "over-limit", message))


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
        pages = list(drawn_in_turn(pages_of_sheets(party.ships, setup, party.name, colour)))
        title = f"Record sheets: {party.name}" if len(told) > 1 else "Record sheets"
        yield titled(title, "One side of the paper", pages)


def _quick_reference(
    ships: Sequence[CheckedShip], setup: PageSetup, meets_strangers: bool
) -> PackSection:
    subjects = subjects_of(ships)
    # A side needs the rules for whatever it may meet, but must not learn what that is.
    wide = [subject._replace(ships=()) for subject in subjects] if meets_strangers else subjects
    cards = references_of(wide, setup.measure, setup.rulings)
    pages = [page for each in cards for page in reference_pages(each, setup.paper)]
    return titled("Quick reference", "A copy for each player", pages)


def _range_tables(ships: Sequence[CheckedShip], setup: PageSetup, battle: Battle) -> list[Ranges]:
    targets = ships if len(battle.known) > 1 and not battle.has_strangers else ()
    every = (
        ranges_of(subject, setup.measure, with_charts=False, targets=targets)
        for subject in subjects_of(ships)
    )
    return [ranges for ranges in every if ranges.tables]
