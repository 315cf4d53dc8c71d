"""From checked ships to their record sheets."""

from collections.abc import Hashable, Sequence

from shipsheet._content.crossing_off import crossed_off
from shipsheet._content.game_content import content_of, footer_of
from shipsheet._content.own_symbols import with_own_symbols
from shipsheet._content.rulings import marked
from shipsheet._content.sheet import Sheet, SheetDesign, Words, blanks_in
from shipsheet._documents.sheets.pages import PlannedPage, SheetChoices, SheetTitles, plan_pages
from shipsheet._jobs.emblems import ship_emblem
from shipsheet._jobs.looks import ship_colour, ship_looks
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.findings import errors_in
from shipsheet._reading.words import fold
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import capitalised, plural


def sheet_of(
    ship: CheckedShip,
    number: int,
    measure: Measure,
    colour: str = "",
    design: SheetDesign | None = None,
) -> Sheet:
    """`colour` is its side's, if it has one. `design` saves working that out again."""
    design = design or _design_of(ship, measure)
    broken = dict.fromkeys(finding.code for finding in errors_in(ship.findings))
    # An opponent should know that the ship is legal only by agreement.
    waived = (f"Waived, {code}: {why}" for code, why in ship.excused)
    lines = [*ship.entry["notes"].split("\n\n"), *waived]
    diagram = crossed_off(design.diagram, ship.state) if ship.damage else design.diagram
    colour = ship.entry["colour"] or colour or ship.line.colour or ship_colour(ship)
    class_name, subtitle = _class_words(ship, design.kind)
    footer = footer_of(ship.game, measure)
    return Sheet(
        ship.title,
        design,
        (*diagram, *(Words((line,), style="small") for line in lines if line)),
        subtitle,
        _faction_words(ship, design.faction),
        ship.line.squadron or design.squadron,
        colour,
        ship.shown_number or number,
        f"Not legal: {', '.join(broken)}" if broken else "",
        footer,
        ship_looks(ship, colour),
        ship_emblem(ship),
        class_name,
        content_of(ship.game).foot(ship.state, measure),
        blanks_in(lines),
    )


def _design_of(ship: CheckedShip, measure: Measure) -> SheetDesign:
    design = content_of(ship.game).sheet(ship.design, measure)
    return with_own_symbols(marked(design, ship.game), ship.game)


def _faction_words(ship: CheckedShip, own: str) -> str:
    name = ship.game.faction_name(ship.entry["faction"] or "")
    return own if own and fold(own) != fold(name) else name


def _class_words(ship: CheckedShip, kind: str) -> tuple[str, str]:
    """`Corvette`, and `Corvette class light frigate`."""
    named = ship.line.design_name
    words = ship.ship_class
    if named.endswith(" class") and named not in (ship.title, words):
        words = f"{named} {words[:1].lower()}{words[1:]}"
    if kind and kind.casefold() not in words.casefold():
        words = f"{words} {kind.lower()}" if words else capitalised(kind)
    return (named if named.endswith(" class") else ship.ship_class).removesuffix(" class"), words


def sheets_of(ships: Sequence[CheckedShip], setup: PageSetup, colour: str = "") -> list[Sheet]:
    designs: dict[Hashable, SheetDesign] = {}
    sheets = []
    for done, ship in enumerate(ships):
        setup.progress("Record sheets", done, len(ships))
        key = ship.design_key
        sheets.append(sheet_of(ship, done + 1, setup.measure, colour, designs.get(key)))
        designs[key] = sheets[-1].design
    return sheets


def pages_of_sheets(
    ships: Sequence[CheckedShip], setup: PageSetup, title: str, colour: str = ""
) -> list[PlannedPage]:
    """Each fleet starts a page, and so do ships under other rules, which cannot share tables."""
    groups: dict[Hashable, list[tuple[CheckedShip, Sheet]]] = {}
    for at, (ship, sheet) in enumerate(zip(ships, sheets_of(ships, setup, colour), strict=True)):
        key = at if setup.one_per_page else (ship.line.in_fleet.numbers, sheet.footer)
        groups.setdefault(key, []).append((ship, sheet))
    several_fleets = len({ship.line.in_fleet.numbers for ship in ships}) > 1
    pages = []
    for group in groups.values():
        own, sheets = [ship for ship, _ in group], [sheet for _, sheet in group]
        name = _fleet_title(own[0]) if several_fleets else title
        titles = SheetTitles(name, summary_of(own, with_points=bool(name)))
        choices = SheetChoices(setup.compact, own[0].line.turns)
        pages += plan_pages(sheets, setup.paper, choices, titles)
    return pages


def summary_of(ships: Sequence[CheckedShip], with_points: bool) -> str:
    points = fleet_points(ships) if with_points else None
    return plural(len(ships), "ship") + (f" · {short(points)} points" if points else "")


def _fleet_title(ship: CheckedShip) -> str:
    fleet = ship.line.in_fleet
    return f"{fleet.scenario}: {fleet.side}" if fleet.scenario else fleet.name
