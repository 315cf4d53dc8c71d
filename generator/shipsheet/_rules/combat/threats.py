"""What one attack by a whole ship does to a particular enemy."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from shipsheet._measure import Band
from shipsheet._rules.combat.attacks import Offence, Takes
from shipsheet._rules.combat.bearing import (
    Bearer,
    Broadside,
    bands_against,
    broadsides,
    undefended_mean,
)
from shipsheet._rules.combat.defences import Defences, Protection
from shipsheet._rules.combat.harm import Exposure, Outcome, Salvo
from shipsheet._rules.combat.odds import mean_damage
from shipsheet._rules.combat.strikes import Strike

KINDS = ("guns", "ordnance", "all")
MOST_DICE = 600  # that one ship rolls in a turn
MOST_STATES = 200_000  # the hull's boxes, times one more than those of each layer
_MOST_SETTINGS = 8  # ways to set a broadside's weapons that are tried, from the best on average


class TooManyDiceError(ValueError):
    """The odds would take too long to work out."""


class Threat(NamedTuple):
    kind: str
    band: Band
    outcome: Outcome


class HitChances(NamedTuple):
    """For a game with no hull boxes: how bad one weapon's hit is."""

    weapon: str
    kind: str
    chances: dict[str, Fraction]  # by the name of each severity, from the least


class ThreatTarget:
    """A ship as it is shot at. It shows its weaker side, and remembers its answers."""

    def __init__(self, defences: Defences) -> None:
        flanks = defences.flanks
        sides = [each for each in flanks if not any(_is_weaker(other, each) for other in flanks)]
        for side in sides:
            states = math.prod(boxes + 1 for boxes in side.layers) * sum(defences.hull_rows)
            if states > MOST_STATES:
                message = f"its layers and hull can be damaged in over {MOST_STATES:,} ways"
                raise TooManyDiceError(message)
        self._sides = [Exposure(side, defences.hull_rows) for side in sides]
        self.threats = cache(self._threats)
        self.destroyed_from = cache(self._destroyed_from)

    def _threats(self, offence: Offence) -> list[Threat]:
        """For each kind, in bands that break wherever a figure changes."""
        if _dice_of(offence) > MOST_DICE:
            raise TooManyDiceError(f"it rolls over {MOST_DICE} dice in a turn")
        by_kind: dict[str, list[Threat]] = {kind: [] for kind in KINDS}
        for band in self._bands([offence]):
            for kind, outcome in self._best(offence, band.up_to).items():
                found = by_kind[kind]
                if found and (found[-1].band.up_to, found[-1].outcome) == (band.over, outcome):
                    found[-1] = Threat(kind, Band(found[-1].band.over, band.up_to), outcome)
                else:
                    found.append(Threat(kind, band, outcome))
        return [threat for found in by_kind.values() for threat in found]

    def _destroyed_from(self, offences: tuple[Offence, ...]) -> Fraction | None:
        """The greatest range from which all of these together would probably destroy it.

        Each of them fires into the arc where its mean damage is greatest.
        """
        for band, side in product(reversed(self._bands(offences)), self._sides):
            massed = Broadside()
            for offence, ships in Counter(offences).items():
                arcs = broadsides(offence, side.protection, band.up_to).values()
                for bearer, number in max(arcs, key=undefended_mean).items():
                    massed[bearer] += ships * number
            guns, ordnance = (next(_salvos(massed, kind)) for kind in ("guns", "ordnance"))
            if side.is_probably_destroyed(guns, ordnance):
                return band.up_to
        return None

    def _bands(self, offences: Iterable[Offence]) -> list[Band]:
        return bands_against(offences, (side.protection for side in self._sides))

    def _best(self, offence: Offence, distance: Fraction) -> dict[str, Outcome]:
        """Each figure is that of the arc, the settings and the side that make it greatest."""
        found: dict[str, list[Outcome]] = {kind: [] for kind in KINDS}
        for side in self._sides:
            by_choice = (broadsides(each, side.protection, distance) for each in offence.choices())
            for broadside in _fullest(each for by_arc in by_choice for each in by_arc.values()):
                guns, ordnance = (list(_salvos(broadside, kind)) for kind in ("guns", "ordnance"))
                found["guns"] += (side.outcome(each, ()) for each in guns if each)
                found["ordnance"] += (side.outcome((), each) for each in ordnance if each)
                found["all"] += (side.outcome(*pair) for pair in product(guns, ordnance))
        found["all"] += found["guns"] + found["ordnance"]
        return {
            kind: Outcome(*map(max, zip(*outcomes, strict=True)))
            for kind, outcomes in found.items()
            if outcomes
        }


def _is_weaker(one: Protection, other: Protection) -> bool:
    """Whether it is plainly so: the same but for fewer boxes or mounts."""
    if one == other or one.levels != other.levels or len(one.layers) != len(other.layers):
        return False
    mounts = {each._replace(number=1): each.number for each in other.mounts}
    fewer_mounts = all(e.number <= mounts.get(e._replace(number=1), 0) for e in one.mounts)
    return fewer_mounts and all(a <= b for a, b in zip(one.layers, other.layers, strict=True))


def _dice_of(offence: Offence) -> int:
    return sum(
        weapon.number * max((s.dice for each in weapon.settings for s in each.shots), default=0)
        for weapon in offence.weapons
    )


def _fullest(arcs: Iterable[Broadside]) -> list[Broadside]:
    """Those that have any fire, and are not just a part of another."""
    fullest: list[Broadside] = []
    for broadside in sorted(arcs, key=Counter.total, reverse=True):
        if broadside and not any(broadside <= other for other in fullest):
            fullest.append(broadside)
    return fullest


def _salvos(broadside: Broadside, kind: str) -> Iterator[Salvo]:
    """Its fire of that kind, for each way to set its weapons. Like weapons are set alike."""
    bearers: list[Bearer] = [bearer for bearer in broadside if bearer.kind == kind]
    for strikes in islice(product(*(each.strikes for each in bearers)), _MOST_SETTINGS):
        yield _joined(zip(strikes, map(broadside.__getitem__, bearers), strict=True))


def _joined(fired: Iterable[tuple[Strike, int]]) -> Salvo:
    """Like dice are one strike, unless point defence must fire at each mount's apart."""
    together: Counter[Strike] = Counter()
    apart: list[Strike] = []
    for strike, number in fired:
        interception = strike.interception
        if interception and interception.takes is Takes.DAMAGE_DIE:
            apart += [strike._replace(dice=1)] * (number * strike.dice)
        elif interception and not interception.together:
            apart += [strike] * number
        else:
            together[strike._replace(dice=1)] += number * strike.dice
    joined = (strike._replace(dice=dice) for strike, dice in together.items())
    return tuple(sorted([*joined, *apart], key=_order))


def _order(strike: Strike) -> tuple[Fraction, int]:
    """The same fire is the same salvo, in whatever order a file lists its weapons."""
    return -mean_damage(strike), strike.dice
