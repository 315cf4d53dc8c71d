"""What each ship can do to each enemy, as a few bars at ranges that suit the game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._content.threats import Combatant, Matchup, Threats, settled, whole_percent
from shipsheet._measure import Measure
from shipsheet._numbers import fixed
from shipsheet._rules.combat.attacks import Attack, Offence
from shipsheet._rules.combat.defences import BARE
from shipsheet._rules.combat.odds import mean_damage
from shipsheet._rules.combat.strikes import strike_at
from shipsheet._wording import capitalised

_FAIR_SHARE = Fraction(1, 3)  # of the fire at close range


class Gauge(NamedTuple):
    """One bar. The whole of it is the target's hull, or all the hits of one weapon."""

    shares: tuple[float, ...] = ()  # the part that is lost; or each severity's, from the worst
    kills: float = 0  # the chance that the target, or else the part that is hit, is destroyed
    figure: str = ""  # the hull boxes lost, or why there are none
    verb: str = "kills"

    @property
    def kill_words(self) -> str:
        percent = whole_percent(self.kills)
        return f"{self.verb} {percent}%" if percent else ""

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

    side: str  # its name, unless it is the only one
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
        name = threats.sides[side] if len(threats.sides) > 1 else ""
        matrices.append(SideMatrix(name, targets, tuple(firers)))
    return matrices


def severities_in(threats: Threats) -> list[str]:
    """From the worst. There are none in a game with hull boxes."""
    hits = (hit for way in threats.matchups for hit in way.hits)
    return next((list(reversed(hit.chances)) for hit in hits), [])


def _counted(offence: Offence, kind: str) -> list[Attack]:
    own = (attack for attack in offence.attacks if attack.kind == kind)
    return [attack for attack in own if attack.shots and attack.counts == "damage"]


def _gun_ranges(ships: Sequence[Combatant]) -> list[Fraction]:
    """Where the first band of most of the fire ends; and the last band that keeps a fair share."""
    mounts: dict[Attack, Fraction] = defaultdict(Fraction)
    for ship in ships:
        guns = _counted(ship.offence, "guns")
        for weapon in ship.offence.weapons:
            for attack in (each for each in weapon.settings if each in guns):
                mounts[attack] += Fraction(len(ship.names) * weapon.number, len(weapon.settings))
    if not mounts:
        return []

    def fire_at(distance: Fraction, attacks: Iterable[Attack]) -> Fraction:
        strikes = ((mounts[each], strike_at(each, BARE, distance)) for each in attacks)
        return sum((number * mean_damage(s) for number, s in strikes if s), Fraction(0))

    def fire_first_ending_at(end: Fraction) -> Fraction:
        return fire_at(end, (each for each in mounts if each.shots[0].up_to == end))

    ends = sorted({shot.up_to for attack in mounts for shot in attack.shots})
    near = max(ends, key=fire_first_ending_at)
    further = [end for end in ends if end > near]
    further = [end for end in further if end % near == 0] or further
    strong = [end for end in further if fire_at(end, mounts) >= _FAIR_SHARE * fire_at(near, mounts)]
    return [near, *(strong[-1:] or further[:1])]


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
            return Gauge(shares, shares[0], verb="wrecks")
    return Gauge(figure="–")
