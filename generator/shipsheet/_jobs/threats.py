"""From sides of ships to their threat tables."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from typing import NamedTuple

from shipsheet._content.game_content import footer_of
from shipsheet._content.threats import (
    Combatant,
    Danger,
    Matchup,
    Threats,
    threats_csv,
    threats_json,
)
from shipsheet._documents.threats import threat_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._jobs.battles import Party, parties_of, side_colours
from shipsheet._jobs.loading import Job
from shipsheet._jobs.looks import ship_looks
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, error
from shipsheet._rules.ship import CheckedShip
from shipsheet._rules.threats import TooManyDiceError, Weaponry
from shipsheet._typeset.page import bookmarked, numbered, titled_frame
from shipsheet._typeset.theme import ink, using

MOST_PAIRS = 900


class ThreatSide(NamedTuple):
    name: str
    ships: Sequence[CheckedShip]
    colour: str = ""


class _Design:
    """Like ships of one side."""

    def __init__(self, ships: Sequence[CheckedShip], colour: str, side: int) -> None:
        self.ship = ship = ships[0]
        with _refusing(ship):
            self.target = ship.game.as_target(ship.state)
        title = (
            ship.title
            if len(ships) == 1
            else ship.line.design_name or ship.ship_class or ship.title
        )
        looks, hull = ship_looks(ship, colour), self.target.boxes.hull if self.target else 0
        self.combatant = Combatant(
            title, tuple(each.title for each in ships), looks.colour, looks, hull, side
        )
        self._weaponries: dict[_Design, Weaponry] = {}

    def weaponry_of(self, attacker: "_Design") -> Weaponry:
        if self.target and attacker not in self._weaponries:
            ship = attacker.ship
            self._weaponries[attacker] = self.target.weaponry_of(ship.state)
        return self._weaponries.get(attacker, Weaponry(()))

    def under_fire_of(self, attacker: "_Design") -> Matchup:
        ship, weaponry = attacker.ship, self.weaponry_of(attacker)
        hits = list(ship.game.hit_chances(ship.state, self.ship.state))
        with _refusing(ship):
            threats = self.target.threats(weaponry) if self.target else ()
        left_out = [*weaponry.left_out, *(self.target.left_out if self.target else ())]
        left_out += (each.weapon for each in hits if not each.chances)
        reckoned = tuple(each for each in hits if each.chances)
        names = tuple(dict.fromkeys(left_out))
        return Matchup(attacker.combatant, self.combatant, tuple(threats), reckoned, names)


@contextmanager
def _refusing(ship: CheckedShip) -> Iterator[None]:
    try:
        yield
    except TooManyDiceError as fault:
        message = f"{ship.title} is past the limit for threat tables: {fault}"
        raise InputError(error(ship.place, "over-limit", message)) from None


def threats_of(sides: Sequence[ThreatSide], most_pairs: int = MOST_PAIRS) -> Threats:
    """Each side's designs against each other side's. One side alone fights itself."""
    groups = [_alike(side.ships) for side in sides]
    ships = [ship for side in sides for ship in side.ships]
    for ship in (each for each in ships if each.game.rules.family != ships[0].game.rules.family):
        message = f"{ship.title} and {ships[0].title} are of different games, so they cannot fight"
        raise InputError(error(ship.place, "mixed-rulesets", message))
    sizes = [len(each) for each in groups]
    count = (
        sum(a * b for a, b in combinations(sizes, 2))
        if len(sizes) > 1
        else sizes[0] * (sizes[0] + 1) // 2
    )
    if count > most_pairs:
        raise limits.over_limit(ships[0].place, f"there are {count:,} pairs of designs", most_pairs)
    fleets = [
        [_Design(each, sides[at].colour, at) for each in own] for at, own in enumerate(groups)
    ]
    designs = [pair for one, other in combinations(fleets, 2) for pair in product(one, other)]
    designs = designs if len(fleets) > 1 else list(combinations_with_replacement(fleets[0], 2))
    under_fire = cache(_Design.under_fire_of)
    pairs = tuple((under_fire(b, a), under_fire(a, b)) for a, b in designs)
    targets = [each.target for fleet in fleets for each in fleet if each.target]
    dangers = (_danger(side.name, own, fleets) for side, own in zip(sides, fleets, strict=True))
    return Threats(
        pairs,
        tuple(dangers) if targets and len(fleets) > 1 else (),
        any(t.shows_its_side for t in targets),
    )


def _alike(ships: Iterable[CheckedShip]) -> list[list[CheckedShip]]:
    groups: dict[Hashable, list[CheckedShip]] = {}
    for ship in (each for each in ships if not each.state.wrecked):
        groups.setdefault((ship.design_key, repr(ship.damage)), []).append(ship)
    return list(groups.values())


def _danger(side: str, own: Sequence[_Design], fleets: Sequence[Sequence[_Design]]) -> Danger:
    enemies = [
        each for fleet in fleets if fleet is not own for each in fleet for _ in each.combatant.names
    ]
    reaches = (
        (each.combatant, each.target.destroyed_from([*map(each.weaponry_of, enemies)]))
        for each in own
        if each.target
    )
    return Danger(side, tuple((ship, reach) for ship, reach in reaches if reach))


def threat_file(sides: Sequence[ThreatSide], format: str, setup: PageSetup) -> bytes:
    threats = threats_of(sides)
    if format != "pdf":
        return (threats_csv if format == "csv" else threats_json)(threats, setup.measure).encode()
    game, title = sides[0].ships[0].game, " against ".join(side.name for side in sides)
    with using(setup.theme):
        footer = footer_of(game, setup.measure)
        frame = titled_frame(
            setup.paper, title, "Threats", ink(game.rules.colour), [footer], most_lines=2
        )
        pages = bookmarked(title, threat_pages(threats, frame, setup.measure))
        return paint_pdf(numbered(pages), f"{title}: threat tables")


def sides_of(jobs: Sequence[Job]) -> list[ThreatSide]:
    """A side for each job; or, of one job, its scenario's sides or its fleets."""
    if len(jobs) == 1:
        parties = [each for each in parties_of(jobs[0]) if each.ships]
    else:
        parties = [
            Party(_title(job), tuple(job.ships), next(iter(job.fleets), None)) for job in jobs
        ]
    colours = side_colours(parties) if len(parties) > 1 else [""]
    return [ThreatSide(each.name, each.ships, c) for each, c in zip(parties, colours, strict=True)]


def _title(job: Job) -> str:
    return job.title or (
        job.ships[0].title if len(job.ships) == 1 else Path(job.request.sources[0]).stem
    )
