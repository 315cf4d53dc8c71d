"""From a job's ships, fleets and scenario to the sides of one battle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.authors_text import AuthorsText
from shipsheet._content.battle import Battle, Feature, Force, PlayingArea, Story, Zone
from shipsheet._content.game_content import footer_of
from shipsheet._fleets.model import Fleet
from shipsheet._fleets.picking import matching
from shipsheet._jobs.loading import Job
from shipsheet._jobs.looks import ship_emblem
from shipsheet._jobs.roster_ships import roster_ships
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.words import suggestion
from shipsheet._rules.ship import CheckedShip

_SPARE_COLOURS = ("#1f5596", "#a8321f", "#3d6b21", "#8a5a00", "#5b2a86", "#17697a")


class Party(NamedTuple):
    """A side of a scenario, a fleet by itself, or the ships that are in none."""

    name: str
    ships: tuple[CheckedShip, ...]
    fleet: Fleet | None = None
    side: ParsedRecord | None = None


def parties_of(job: Job) -> list[Party]:
    if len(job.scenarios) > 1:
        message = "a pack is for one scenario, and this is a second; pack them one at a time"
        raise InputError(error(job.scenarios[1].entry.place(), "unknown-source", message))
    ships = {s.number or n: s._replace(number=s.number or n) for n, s in enumerate(job.ships, 1)}
    sides = {id(side.fleet): side for scenario in job.scenarios for side in scenario.sides}
    parties = []
    for fleet in job.fleets:
        own = tuple(ships.pop(number) for number in fleet.numbers if number in ships)
        side = sides.get(id(fleet))
        parties.append(
            Party(side.name, own, fleet, side.entry) if side else Party(fleet.name, own, fleet)
        )
    if loose := tuple(ships.values()):
        name = "Other ships" if parties else loose[0].title if len(loose) == 1 else "Fleet"
        parties.append(Party(name, loose))
    return parties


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
    ships = [s for at, party in enumerate(parties) if only in (None, at) for s in party.ships]
    games = list(dict.fromkeys(ship.game for ship in ships))
    printed = AuthorsText(games[0].rules, measure)
    forces = []
    for order, (party, colour) in enumerate(zip(parties, side_colours(parties), strict=True)):
        force = Force(party.name, colour, order, ())
        forces.append(_force(party, force, printed, only in (None, order)))
    footers = (part for game in games for part in footer_of(game, measure).split(" · "))
    names = [party.name for at, party in enumerate(parties) if only in (None, at)]
    title, story = " against ".join(names) if len(names) < 3 else f"{len(names)} fleets", None
    for scenario in job.scenarios:
        title, story = scenario.name, _story(scenario.entry, printed)
        title += "" if only is None else f": {names[0]}"
    colour = games[0].rules.colour or _SPARE_COLOURS[0]
    return Battle(title, " · ".join(dict.fromkeys(footers)), colour, tuple(forces), story)


def side_colours(parties: Sequence[Party]) -> Iterator[str]:
    """As given; or else that of its first ship, unless another side has it."""
    given = [
        (party.side and party.side["colour"]) or (party.fleet and party.fleet.entry["colour"]) or ""
        for party in parties
    ]
    taken = set(given)
    for at, (party, colour) in enumerate(zip(parties, given, strict=True)):
        own = [s.faction.colour for s in party.ships[:1] if s.faction]
        own += [s.game.rules.colour for s in party.ships[:1] if len(parties) == 1]
        free = (each for each in (*own, *_SPARE_COLOURS) if each and each not in taken)
        colour = str(colour or next(free, _SPARE_COLOURS[at % len(_SPARE_COLOURS)]))
        taken.add(colour)
        yield colour


def _force(party: Party, force: Force, printed: AuthorsText, told: bool) -> Force:
    if side := party.side:
        zone = side["zone"]
        force = force._replace(
            briefing=printed(side["briefing"]),
            setup=printed(side["setup"]),
            victory=printed(side["victory"]),
            secret=printed(side["secret"] if told else ()),
            zone=zone and Zone(tuple(zone["from"]), tuple(zone["to"]), zone["course"]),
        )
    if not told:
        return force
    if party.fleet:
        entry = party.fleet.entry
        notes = printed(entry["notes"])
        force = force._replace(points_limit=entry["points_limit"], notes=notes)
    return force._replace(
        ships=tuple(roster_ships(party.ships, force.colour)),
        emblem=ship_emblem(party.ships[0]) if party.ships else "",
    )


def _story(entry: ParsedRecord, printed: AuthorsText) -> Story:
    area = None
    if table := entry["table"]:
        features = (Feature(f["name"], tuple(f["at"]), f["radius"]) for f in table["features"])
        area = PlayingArea(table["width"], table["depth"], table["rolling"], tuple(features))
    briefing, setup, rules, victory = (
        printed(entry[key]) for key in ("briefing", "setup", "special_rules", "victory")
    )
    return Story(briefing, setup, rules, victory, entry["turns"], area)
