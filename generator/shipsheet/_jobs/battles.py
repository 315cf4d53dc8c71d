"""From a job's ships, fleets and scenario to the sides of one battle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from shipsheet._content.authors_text import AuthorsText
from shipsheet._content.battle import Battle, Force
from shipsheet._content.game_content import footer_of
from shipsheet._fleets.picking import matching
from shipsheet._jobs.emblems import ship_emblem, with_battle_emblems
from shipsheet._jobs.loading import Job
from shipsheet._jobs.roster_ships import roster_ships
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.paragraphs import Paragraphs
from shipsheet._reading.records import Record
from shipsheet._reading.words import suggestion
from shipsheet._rules.fleet import NO_FLEET, Fleet, FleetKeys
from shipsheet._rules.fleet_points import extras_with, fleet_points
from shipsheet._rules.scenario import NO_SIDE, OpenSide, SideKeys, Story
from shipsheet._rules.ship import CheckedShip

R = TypeVar("R", bound=Record)

_COLOUR_NAMED = {
    "blue": "#1f5596",
    "red": "#a8321f",
    "green": "#3d6b21",
    "gold": "#8a5a00",
    "purple": "#5b2a86",
    "teal": "#17697a",
}
_SPARE_COLOURS = tuple(_COLOUR_NAMED.values())


class Party(NamedTuple):
    """A side of a scenario, a fleet by itself, or the ships that are in none."""

    name: str
    ships: tuple[CheckedShip, ...]
    fleet: Fleet | None = None
    side: SideKeys = NO_SIDE

    @property
    def given_colour(self) -> str:
        return self.side.colour or (self.fleet or NO_FLEET).keys.colour


def parties_of(job: Job) -> list[Party]:
    if len(job.scenarios) > 1:
        message = "a pack is for one scenario, and this is a second; pack them one at a time"
        raise InputError(error(job.scenarios[1].keys.place(), "unknown-source", message))
    ships = {s.number or n: s._replace(number=s.number or n) for n, s in enumerate(job.ships, 1)}
    sides = {side.fleet: side for scenario in job.scenarios for side in scenario.sides}
    parties = []
    for fleet in job.fleets:
        own = tuple(ships.pop(number) for number in fleet.numbers if number in ships)
        side = sides.get(fleet)
        parties.append(
            Party(side.name, own, fleet, side.keys) if side else Party(fleet.name, own, fleet)
        )
    if loose := tuple(ships.values()):
        name = "Other ships" if parties else loose[0].title if len(loose) == 1 else "Fleet"
        parties.append(Party(name, loose))
    marked = with_battle_emblems([party.ships for party in parties])
    return [party._replace(ships=own) for party, own in zip(parties, marked, strict=True)]


def side_called(name: str, job: Job) -> int:
    """Its place in `parties_of(job)`."""
    parties, place = parties_of(job), Place(job.request.sources[0])
    found = matching(str(name), [(party.name, str(at)) for at, party in enumerate(parties, 1)])
    if len(found) != 1:
        advice = suggestion("" if found else name, [party.name for party in parties])
        message = f"{name!r} is not the name or number of just one side; {advice}"
        raise InputError(error(place, "unknown-source", message))
    return found[0]


def battle_of(job: Job, parties: Sequence[Party], measure: Measure, only: int | None) -> Battle:
    """With `only`, nothing of another party is in it but what its scenario tells everyone."""
    told = parties if only is None else [parties[only]]
    games = list(dict.fromkeys(ship.game for party in told for ship in party.ships))
    printed = AuthorsText(games[0].rules, measure)
    forces = []
    for order, (party, colour) in enumerate(zip(parties, side_colours(parties), strict=True)):
        force = Force(party.name, colour, order, _as_printed(OpenSide, party.side, printed))
        is_told = only in (None, order)
        forces.append(_told_all(force, party, printed, measure) if is_told else force)
    footers = (part for game in games for part in footer_of(game, measure).split(" · "))
    names = [party.name for party in told]
    title, story = " against ".join(names) if len(names) < 3 else f"{len(names)} fleets", None
    for scenario in job.scenarios:
        title = scenario.name if only is None else f"{scenario.name}: {names[0]}"
        story = _as_printed(Story, scenario.keys, printed)
    colour = games[0].rules.colour or _SPARE_COLOURS[0]
    return Battle(title, " · ".join(dict.fromkeys(footers)), colour, tuple(forces), story)


def side_colours(parties: Sequence[Party]) -> Iterator[str]:
    """As given; or else that of its first ship, unless another side has it.

    A side such as Red Fleet, whose ships have no colour, gets the one in its name.
    """
    taken = {party.given_colour for party in parties}
    named = [
        [_COLOUR_NAMED[word] for word in party.name.lower().split() if word in _COLOUR_NAMED]
        for party in parties
    ]
    spare = sorted(_SPARE_COLOURS, key=lambda colour: any(colour in each for each in named))
    for at, party in enumerate(parties):
        own = [s.faction.colour for s in party.ships[:1] if s.faction]
        own += [s.game.rules.colour for s in party.ships[:1] if len(parties) == 1]
        free = (each for each in (*own, *named[at], *spare) if each and each not in taken)
        colour = party.given_colour or next(free, _SPARE_COLOURS[at % len(_SPARE_COLOURS)])
        taken.add(colour)
        yield colour


def _told_all(force: Force, party: Party, printed: AuthorsText, measure: Measure) -> Force:
    """The force with what only its own side, and the organiser, may know."""
    return force._replace(
        secret=printed(party.side.secret),
        fleet=_as_printed(FleetKeys, (party.fleet or NO_FLEET).keys, printed),
        ships=tuple(roster_ships(party.ships, force.colour, measure)),
        extras=extras_with(party.ships),
        points=fleet_points(party.ships),
        emblem=ship_emblem(party.ships[0]) if party.ships else "",
    )


def _as_printed(kind: type[R], record: R, printed: AuthorsText) -> R:
    """Those keys of the record that a `kind` has, with their prose as the players will read it."""
    prose = (name for name, field in kind.fields.items() if isinstance(field.type, Paragraphs))
    values = {name: list(printed(getattr(record, name))) for name in prose}
    return kind(record.parsed).with_values(**values)
