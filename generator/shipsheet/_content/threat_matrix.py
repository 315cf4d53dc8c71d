"""What each ship can do to each enemy, as a few bars at ranges that suit the game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import median_low
from typing import NamedTuple

from shipsheet._content.threats import Combatant, Matchup, Threats, settled, whole_percent
from shipsheet._measure import Measure
from shipsheet._numbers import fixed
from shipsheet._rules.combat.attacks import Attack, Offence
from shipsheet._rules.combat.odds import mean_damage
from shipsheet._rules.combat.strikes import strike_of
from shipsheet._wording import capitalised


class Gauge(NamedTuple):
    """One bar. The whole of it is the target's hull, or all the hits of one weapon."""

    shares: tuple[float, ...] = ()  # the part that is lost; or each severity's, from the worst
    kills: float = 0  # the chance that the target is destroyed
    figure: str = ""  # the hull boxes lost, or why there are none

    @property
    def kill_words(self) -> str:
        percent = whole_percent(self.kills)
        return f"kills {percent}%" if percent else ""

    @property
    def is_deadly(self) -> bool:
        return settled(self.kills) > Fraction(1, 2)


class FireLine(NamedTuple):
    """One way for a ship to attack."""

    label: str
    kind: str  # guns or ordnance
    gauges: tuple[Gauge, ...]  # one for each target


class Firer(NamedTuple):
    ship: Combatant
    lines: tuple[FireLine, ...]  # none if it has nothing that can be counted


class SideMatrix(NamedTuple):
    """One side's fire at all its enemies."""

    targets: tuple[Combatant, ...]
    firers: tuple[Firer, ...]


def matrices_of(threats: Threats, measure: Measure) -> list[SideMatrix]:
    ways = {(way.attacker, way.target): way for way in threats.matchups}
    ships = sorted(dict.fromkeys(attacker for attacker, _ in ways), key=lambda ship: ship.side)
    distances = _gun_ranges(ships)
    matrices = []
    for side in dict.fromkeys(ship.side for ship in ships):
        own = [ship for ship in ships if ship.side == side]
        targets = tuple(ship for ship in ships if (own[0], ship) in ways)
        firers = (
            Firer(ship, tuple(_lines([ways[ship, each] for each in targets], distances, measure)))
            for ship in own
        )
        matrices.append(SideMatrix(targets, tuple(firers)))
    return matrices


def severities_in(threats: Threats) -> list[str]:
    """From the worst. There are none in a game with hull boxes."""
    hits = (hit for way in threats.matchups for hit in way.hits)
    return next((list(reversed(hit.chances)) for hit in hits), [])


def _counted(offence: Offence, kind: str) -> list[Attack]:
    own = (attack for attack in offence.attacks if attack.kind == kind)
    return [attack for attack in own if attack.shots and attack.counts == "damage"]


def _gun_ranges(ships: Sequence[Combatant]) -> list[Fraction]:
    """The end of the first band that has the most fire, and a middling one of those beyond it."""
    fire: dict[Fraction, Fraction] = defaultdict(Fraction)
    ends: set[Fraction] = set()
    for ship in ships:
        guns = _counted(ship.offence, "guns")
        ends.update(shot.up_to for attack in guns for shot in attack.shots)
        for weapon in ship.offence.weapons:
            for attack in (each for each in weapon.settings if each in guns):
                mounts = Fraction(len(ship.names) * weapon.number, len(weapon.settings))
                first = attack.shots[0]
                fire[first.up_to] += mounts * mean_damage(strike_of(attack, first))
    if not fire:
        return []
    near = max(sorted(fire), key=fire.__getitem__)
    further = [end for end in ends if end > near]
    further = [end for end in further if end % near == 0] or further
    return [near, median_low(further)] if further else [near]


def _lines(
    ways: Sequence[Matchup], gun_ranges: Sequence[Fraction], measure: Measure
) -> Iterator[FireLine]:
    """All the ways have one attacker."""

    def line(name: str, kind: str, distance: Fraction) -> FireLine:
        gauges = tuple(_hull_gauge(way, kind, distance) for way in ways)
        return FireLine(f"{name} at {measure.number(distance)}".strip(), kind, gauges)

    offence = ways[0].attacker.offence
    if guns := _counted(offence, "guns"):
        near, *further = gun_ranges
        reach = max(attack.shots[-1].up_to for attack in guns)
        yield line("Guns", "guns", min(near, reach))
        yield from (line("", "guns", distance) for distance in further)
    if ordnance := _counted(offence, "ordnance"):
        yield line(_ordnance_name(ordnance), "ordnance", min(map(_full_reach, ordnance)))
    yield from _hit_lines(ways)


def _full_reach(attack: Attack) -> Fraction:
    """How far off it strikes at full strength, in the turn of its launch."""
    reach = attack.launch or attack.flies + attack.shots[0].up_to
    return min(reach, attack.chase.move) if attack.chase else reach


def _ordnance_name(attacks: Sequence[Attack]) -> str:
    if all(attack.chase for attack in attacks):
        return "Salvo"
    return "Craft" if all(attack.flies for attack in attacks) else "Ordnance"


def _hull_gauge(way: Matchup, kind: str, distance: Fraction) -> Gauge:
    threat = way.at(kind, distance)
    if not threat:
        return Gauge(figure="–")
    lost = threat.outcome.hull_lost
    return Gauge((lost / way.target.hull,), threat.outcome.destroyed, fixed(settled(lost), 1))


def _hit_lines(ways: Sequence[Matchup]) -> Iterator[FireLine]:
    """A line for each weapon, where there are no hull boxes."""
    for weapon, kind in dict.fromkeys((hit.weapon, hit.kind) for way in ways for hit in way.hits):
        yield FireLine(capitalised(weapon), kind, tuple(_hit_gauge(way, weapon) for way in ways))


def _hit_gauge(way: Matchup, weapon: str) -> Gauge:
    for hit in way.hits:
        if hit.weapon == weapon:
            shares = tuple(map(float, reversed(hit.chances.values())))
            return Gauge(shares, shares[0])
    return Gauge(figure="–")
