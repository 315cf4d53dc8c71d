"""The content of cards and range tables, for a rule set or for some of its ships."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from shipsheet._content.card import Reference
from shipsheet._content.game_content import content_of, footer_of
from shipsheet._content.odds_table import OddsTable, Ranges
from shipsheet._content.quick_reference import reference
from shipsheet._content.rulings import marked
from shipsheet._jobs.loading import Job
from shipsheet._measure import Measure
from shipsheet._reading import limits
from shipsheet._reading.findings import Place
from shipsheet._rules.game import Game
from shipsheet._rules.ship import CheckedShip

_DIGITS = 4000  # Python refuses to write a number much longer


class Subject(NamedTuple):
    """A rule set, narrowed to what some ships need; with no ships, the whole of it."""

    game: Game[Any]
    ships: tuple[CheckedShip, ...] = ()

    @property
    def place(self) -> Place:
        return self.game.rules.layers[-1].node.place


def subjects_of(ships: Sequence[CheckedShip], whole: Sequence[Game[Any]] = ()) -> list[Subject]:
    """One for each rule set, or for each reading of it where ships set its switches apart.

    The `whole` rule sets count only where there are no ships.
    """
    games = dict.fromkeys(ship.game for ship in ships)
    narrowed = [Subject(game, tuple(s for s in ships if s.game is game)) for game in games]
    return narrowed or [*map(Subject, dict.fromkeys(whole))]


def references_of(
    subjects: Sequence[Subject], measure: Measure, rulings: bool = False
) -> list[Reference]:
    return [
        reference(game, [s.design for s in ships], measure, rulings) for game, ships in subjects
    ]


def ships_of_a_whole_game(job: Job) -> Sequence[CheckedShip]:
    """A scenario's ships, if every side's are there. Any others may meet anything."""
    sides = [side for scenario in job.scenarios for side in scenario.sides]
    is_whole = len(sides) > 1 and all(side.fleet.numbers for side in sides)
    return job.ships if is_whole and not job.request.only else ()


def ranges_of(
    subject: Subject,
    measure: Measure,
    with_charts: bool = True,
    targets: Sequence[CheckedShip] = (),
) -> Ranges:
    """`targets` are all the ships in the game, where those are known."""
    game, rules = subject.game, subject.game.rules
    designs = [ship.design for ship in subject.ships]
    states = [ship.undamaged().state for ship in targets if ship.game.rules.family == rules.family]
    tables = tuple(content_of(game).range_tables(designs, measure, states))
    bands = content_of(game).band_chart(designs, measure, states)
    powers = (
        (ship, content_of(game).firepower(ship.undamaged().state))
        for ship in subject.ships
        if with_charts
    )
    charts = tuple(
        power._replace(ship=ship.title) for ship, power in powers if power and power.fire.bands
    )
    if any(map(_too_fine, tables)):
        place = subject.ships[0].place if subject.ships else subject.place
        what = "so many dice are rolled at once that the exact odds are too long to write"
        raise limits.over_limit(place, what, f"{_DIGITS:,} digits")
    tables, charts, footer = marked(tables, game), marked(charts, game), footer_of(game, measure)
    return Ranges(rules.title, measure, tables, charts, footer, rules.credit, rules.colour, bands)


def _too_fine(table: OddsTable) -> bool:
    cells = (cell for row in table.rows for cell in row.cells if cell)
    odds = (number for cell in cells for number in (cell.chance, cell.mean) if number)
    most = 10**_DIGITS
    return any(number.denominator > most for number in odds)
