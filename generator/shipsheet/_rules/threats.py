"""What one turn of fire does to a particular ship. Each family says what it rolls."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._measure import Band
from shipsheet._rules.bands import bands_ending_at
from shipsheet._rules.harm import Boxes, Chances, Harm, less, mean_of, summed, surely

State = TypeVar("State")
KINDS = ("guns", "ordnance", "all")
_MOST_DICE = 600  # that one ship rolls in a turn
MOST_STATES = 200_000  # the hull's boxes, times one more than those of each layer
SHARING = (
    "The target's point defence is dealt out mount by mount, each to the attack where it stops "
    "the most "
    "damage."
)


class TooManyDiceError(ValueError):
    """The odds would take too long to work out."""


@dataclass(frozen=True, eq=False)
class DamageRoll:
    """One die or missile, as it harms one target."""

    harm: Harm
    mean: float


class Strike(NamedTuple):
    roll: DamageRoll
    times: tuple[float, ...]  # the chances of each number of them
    stops: tuple[tuple[float, ...], ...] = ()  # how many each of the target's kinds of mount stops
    pooled: bool = False  # kills count against all such that reach the target
    lands: float = 1  # the chance that what is left is not cancelled

    @property
    def mean(self) -> float:
        return self.roll.mean * mean_of(self.times) * self.lands


class AimedWeapon(NamedTuple):
    """What a mount does in one band. Of those that share a `choice`, only the best is used."""

    kind: str
    arcs: Arcs
    band: Band
    strike: Strike
    choice: Hashable = None


class Weaponry(NamedTuple):
    weapons: tuple[AimedWeapon, ...]
    left_out: tuple[str, ...] = ()


class Threat(NamedTuple):
    kind: str
    band: Band
    mean: float
    row: float
    destroyed: float


class ThreatTarget(ABC, Generic[State]):
    """A ship as it is shot at. It remembers what it has worked out, for the next attacker."""

    shows_its_side = False
    left_out: tuple[str, ...] = ()

    def __init__(self, layers: Sequence[int], rows: Sequence[int], mounts: Sequence[int]) -> None:
        """`mounts` has the number of each kind of point defence."""
        if math.prod(boxes + 1 for boxes in layers) * sum(rows) > MOST_STATES:
            raise TooManyDiceError(
                f"its layers and hull can be damaged in over {MOST_STATES:,} ways"
            )
        self.boxes, self._mounts = Boxes(layers, rows), mounts
        self._rolls: dict[Hashable, DamageRoll] = {}
        self._harms: dict[tuple[Strike, ...], Harm] = {(): self.boxes.unharmed}
        self._runs: dict[DamageRoll, list[Harm]] = {}
        self._defended: dict[tuple[Strike, ...], tuple[Strike, ...]] = {}

    @abstractmethod
    def weaponry_of(self, attacker: State) -> Weaponry:
        """All that the attacker can fire at it."""

    def roll(self, key: Hashable, make: Callable[[], tuple[Harm, Fraction | float]]) -> DamageRoll:
        if key not in self._rolls:
            harm, mean = make()
            self._rolls[key] = DamageRoll(harm, float(mean))
        return self._rolls[key]

    def threats(self, weaponry: Weaponry) -> list[Threat]:
        """For each kind, in bands that break wherever a figure changes."""
        if (
            sum(len(each.strike.times) - 1 for each in weaponry.weapons if not each.band.over)
            > _MOST_DICE
        ):
            raise TooManyDiceError(f"it rolls over {_MOST_DICE} dice in a turn")
        found: list[Threat] = []
        for kind, band in product(KINDS, bands_of_all([weaponry])):
            if not (strikes := self._through(self._best(weaponry, kind, band))):
                continue
            figures = sum(each.mean for each in strikes), *self.boxes.outcome(self._harm(strikes))
            last = found[-1] if found else None
            if last and (last.kind, last.band.up_to, *last[2:]) == (kind, band.over, *figures):
                band = Band(found.pop().band.over, band.up_to)
            found.append(Threat(kind, band, *figures))
        return found

    def destroyed_from(self, weaponries: Sequence[Weaponry]) -> Fraction | None:
        """The greatest range from which all of these together would probably destroy it."""
        for band in reversed(bands_of_all(weaponries)):
            strikes = self._through(
                [s for each in weaponries for s in self._best(each, "all", band)]
            )
            if self.boxes.outcome(self._harm(strikes))[1] > 0.5:
                return band.up_to
        return None

    def _best(self, weaponry: Weaponry, kind: str, band: Band) -> tuple[Strike, ...]:
        """The fire in the best arc, before point defence."""
        near = (w for w in weaponry.weapons if w.band.over < band.up_to <= w.band.up_to)
        weapons = sorted((w for w in near if kind in (w.kind, "all")), key=lambda w: w.strike.mean)
        chosen = {
            id(each) if each.choice is None else each.choice: each for each in weapons
        }.values()
        by_arc = dict.fromkeys(
            tuple(w.strike for w in chosen if arc in w.arcs) for arc in CLOCKWISE
        )
        return max(by_arc, key=lambda strikes: sum(each.mean for each in self._through(strikes)))

    def _through(self, strikes: Iterable[Strike]) -> tuple[Strike, ...]:
        """What is left after point defence, with like rolls joined and the most numerous first."""
        alike: dict[Strike, list[Chances]] = {}
        stoppable = []
        for each in strikes:
            if (each.stops and not each.pooled) or each.lands < 1:
                stoppable.append(each)
            else:
                alike.setdefault(each._replace(times=()), []).append(each.times)
        joined = [each._replace(times=_total(times)) for each, times in alike.items()]
        stoppable += (each for each in joined if each.stops)
        sure = sorted(
            (each for each in joined if not each.stops), key=lambda each: -len(each.times)
        )
        return (*sure, *self._defend(tuple(stoppable)))

    def _defend(self, strikes: tuple[Strike, ...]) -> tuple[Strike, ...]:
        if strikes not in self._defended:
            left = list(strikes)
            for kind, number in enumerate(self._mounts if strikes else ()):
                after = [_stopped(each, kind) for each in left]
                for _ in range(number):
                    at = max(range(len(left)), key=lambda at: left[at].mean - after[at].mean)
                    left[at], after[at] = after[at], _stopped(after[at], kind)
            self._defended[strikes] = tuple(left)
        return self._defended[strikes]

    def _harm(self, strikes: tuple[Strike, ...]) -> Harm:
        harm, boxes = self.boxes.unharmed, self.boxes
        for at, (roll, times, _, _, lands) in enumerate(strikes, start=1):
            if strikes[:at] not in self._harms:
                if at == 1:  # many attackers roll the same kind of die
                    runs = self._runs.setdefault(roll, [harm])
                    while len(runs) < len(times):
                        runs.append(boxes.both(runs[-1], roll.harm))
                    after = boxes.either(zip(times, runs, strict=False))
                else:
                    after = boxes.repeated(roll.harm, times, harm)
                cases = (lands, after), (1 - lands, harm)
                self._harms[strikes[:at]] = after if lands == 1 else boxes.either(cases)
            harm = self._harms[strikes[:at]]
        return harm


def _total(times: Sequence[Chances]) -> tuple[float, ...]:
    if all(each[-1] == 1 for each in times):
        return surely(sum(len(each) - 1 for each in times))
    return summed(*times)


def _stopped(strike: Strike, kind: int) -> Strike:
    return strike._replace(times=less(strike.times, strike.stops[kind])) if strike.stops else strike


def bands_of_all(weaponries: Iterable[Weaponry]) -> list[Band]:
    limits = {limit for each in weaponries for weapon in each.weapons for limit in weapon.band}
    return bands_ending_at(sorted(limits - {0}))


class HitChances(NamedTuple):
    """For a game with no hull boxes: how bad one weapon's hit is."""

    weapon: str
    kind: str
    chances: dict[str, Fraction]  # by the name of each severity, from the least
