"""The two ways that missiles can work. A rule set with `guidance` has the second."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from shipsheet._arcs import ALL_ROUND, CLOCKWISE
from shipsheet._measure import Band
from shipsheet._numbers import Exact, short
from shipsheet._rules.bands import Fire
from shipsheet._rules.derived import Worked
from shipsheet._rules.dice import FACES, mean_roll
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.mountings import Mounting, fire_controls
from shipsheet._rules.full_thrust.rules_data import FullThrustRules, GuidanceRules
from shipsheet._rules.full_thrust.weapons import weapon_of


class Missiles:
    """Full Thrust's own missiles, which are placed as markers and have bands like any weapon."""

    value_titles: ClassVar[Mapping[str, str]] = {}

    def __init__(self, rules: FullThrustRules) -> None:
        self.rules = rules

    def values(self, design: FullThrustShip) -> Iterator[tuple[str, Worked]]:
        return iter(())

    def fires(self, mountings: Sequence[Mounting], design: FullThrustShip) -> Iterator[Fire]:
        """Their mean damage in a turn, beyond what the mounts' own bands give."""
        return iter(())

    def launched(self, mountings: Sequence[Mounting]) -> Exact:
        """The mean number of missiles, other than heavy ones, that are on target in a turn."""
        return sum(
            mounting.number * min(number, mounting.rounds) * shot.mean_hits()
            for mounting in mountings
            for item, number in mounting.systems
            if item.kind.warhead in self._light_warheads
            for shot in weapon_of(item.id, item.kind, item.variables, self.rules).shots[:1]
        )

    @property
    def _light_warheads(self) -> list[str]:
        return [name for name, warhead in self.rules.warheads.items() if not warhead.heavy]


class GuidedMissiles(Missiles):
    """Single missiles that lock on to a ship and chase it."""

    value_titles: ClassVar[Mapping[str, str]] = {
        "missiles": "Standard missiles carried",
        "heavy_missiles": "Heavy missiles carried",
        "heavy_per_turn": "Heavy missiles that it can guide in one turn",
        "lock_on": "Its lock-on range against each level of stealth, from 0",
        "locked_at": "The range at which a warship can lock on to it",
    }

    def __init__(self, rules: FullThrustRules, guidance: GuidanceRules) -> None:
        super().__init__(rules)
        self.guidance = guidance
        self.flight = guidance.move * guidance.turns

    def lock_on(self, military_sensors: bool) -> list[Fraction]:
        """The range against each level of stealth, from 0."""
        full = self.guidance.lock_on
        most = full if military_sensors else self.guidance.civilian_lock_on
        return [min(full * factor, Fraction(most)) for factor in self.rules.stealth_factors]

    def locked_at(self, design: FullThrustShip) -> Fraction:
        return self.lock_on(military_sensors=True)[: design.stealth + 1][-1]

    def values(self, design: FullThrustShip) -> Iterator[tuple[str, Worked]]:
        full, factors = short(self.guidance.lock_on), self.rules.stealth_factors
        yield "missiles", design.tallied("missiles")
        yield "heavy_missiles", design.tallied("heavy-missiles")
        carried, guided = design.has("heavy-missiles"), design.has("fire-controls")
        working = design.cite(f"{carried} carried, and fire control for {guided}", "heavy_per_turn")
        yield "heavy_per_turn", Worked(heavy_per_turn(design), working)
        working = f"{full} × {', '.join(map(str, factors))} by the target's stealth"
        if not design.military_sensors:
            working += f", but at most {short(self.guidance.civilian_lock_on)} on civilian sensors"
            working = design.cite(working, "civilian_lock_on")
        yield "lock_on", Worked(self.lock_on(design.military_sensors), working)
        working = f"{full} × {factors[: design.stealth + 1][-1]} for stealth {design.stealth}"
        yield "locked_at", Worked(self.locked_at(design), working)

    def fires(self, mountings: Sequence[Mounting], design: FullThrustShip) -> Iterator[Fire]:
        """Arc by arc, since launchers may share a magazine, and heavy missiles a fire control."""
        band = Band(Fraction(0), min(self.flight, self.lock_on(design.military_sensors)[0]))
        chance = Fraction(highest_hit(self.guidance.guided_misses_on, 0), FACES)
        for arc in CLOCKWISE:
            for name, warhead in self.rules.warheads.items():
                number = in_one_turn(mountings, [name], arc)
                if warhead.heavy:
                    number = min(number, int(fire_controls(mountings)))
                if number:
                    mean = number * chance * mean_roll(warhead.damage)
                    yield Fire(frozenset({arc}), ((band, mean),), runs_out=True)

    def launched(self, mountings: Sequence[Mounting]) -> Exact:
        return in_one_turn(mountings, self._light_warheads)


def missiles_of(rules: FullThrustRules) -> Missiles:
    return GuidedMissiles(rules, rules.guidance) if rules.guidance else Missiles(rules)


def highest_hit(misses_on: int, ecm: int) -> int:
    """The highest face that hits, where the die plus the ECM must stay under `misses_on`."""
    return min(FACES, max(0, misses_on - ecm - 1))


def heavy_per_turn(design: FullThrustShip) -> int:
    return int(min(design.has("heavy-missiles"), design.has("fire-controls")))


def in_one_turn(mountings: Sequence[Mounting], warheads: Sequence[str], arc: str = "") -> int:
    """The most missiles with these warheads that can be fired at once, into that arc or any."""
    total = 0
    for mounting in mountings:
        rate = sum(
            number * (item.kind.rate or mounting.rounds)
            for item, number in mounting.systems
            if item.kind.warhead in warheads and (not arc or arc in (item.arcs or ALL_ROUND))
        )
        total += mounting.number * min(mounting.rounds, rate)
    return total
