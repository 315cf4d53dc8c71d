"""Adding up a ship's mean damage by range and arc."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._measure import Band
from shipsheet._rules.bands import Fire


class Firepower(NamedTuple):
    """A ship's mean damage by range and arc."""

    ship: str
    target: str  # what it is reckoned against
    fires: tuple[Fire, ...]
    note: str = ""  # a condition on some of that fire


class MeanDamage(NamedTuple):
    """The mean damage of one turn, from guns and from weapons that run out."""

    steady: Fraction
    runs_out: Fraction

    @property
    def total(self) -> Fraction:
        return self.steady + self.runs_out


class ArcFire(NamedTuple):
    """Arcs that have the same fire, with its mean damage in each band."""

    arcs: Arcs
    damage: tuple[MeanDamage, ...]


def bands_of(fires: Iterable[Fire]) -> list[Band]:
    """Bands so fine that no weapon's damage changes within one."""
    limits = {limit for fire in fires for band, _ in fire.means for limit in band}
    return [Band(*pair) for pair in pairwise(sorted(limits | {Fraction(0)}))]


def damage_in(fires: Iterable[Fire], arc: str, band: Band) -> MeanDamage:
    sums = [Fraction(0), Fraction(0)]
    for fire in fires:
        if arc in fire.arcs:
            for reach, mean in fire.means:
                if reach.over <= band.over and band.up_to <= reach.up_to:
                    sums[fire.runs_out] += mean
    return MeanDamage(*sums)


def profiles(fires: Sequence[Fire], bands: Sequence[Band]) -> list[ArcFire]:
    """The fire in each arc, clockwise from the bow. Arcs with the same fire share a profile."""
    alike: dict[tuple[MeanDamage, ...], list[str]] = {}
    for arc in CLOCKWISE:
        alike.setdefault(tuple(damage_in(fires, arc, band) for band in bands), []).append(arc)
    return [ArcFire(frozenset(arcs), damage) for damage, arcs in alike.items()]
