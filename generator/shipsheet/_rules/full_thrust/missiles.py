"""The two ways that missiles can work. A rule set with `guidance` has the second."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import ClassVar

from shipsheet._numbers import short
from shipsheet._rules.combat.attacks import Attack, Chase, HitDie, Interception, Shot, Takes
from shipsheet._rules.derived import Worked
from shipsheet._rules.dice import FACES, steady_die
from shipsheet._rules.full_thrust.attacks import ECM, INTERCEPTIONS, MISSILES, STEALTH
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.formulas import work_out
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.rules_data import FullThrustRules, GuidanceRules

ONE_BY_ONE = Interception(MISSILES, Takes.DIE, together=True)  # each rolls to hit afterwards


class Missiles:
    """Full Thrust's own missiles, which are placed as markers and have bands like any weapon."""

    value_titles: ClassVar[Mapping[str, str]] = {}

    def __init__(self, rules: FullThrustRules) -> None:
        self.rules = rules

    def values(self, design: FullThrustShip) -> Iterator[tuple[str, Worked]]:
        return iter(())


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
        self.chase = Chase(guidance.move, guidance.turns)

    def lock_on(self, military_sensors: bool) -> list[Fraction]:
        """The range against each level of stealth, from 0."""
        full = self.guidance.lock_on
        most = full if military_sensors else self.guidance.civilian_lock_on
        return [min(full * factor, Fraction(most)) for factor in self.rules.stealth_factors]

    def locked_at(self, stealth: int) -> Fraction:
        return self.lock_on(military_sensors=True)[self._level_of(stealth)]

    def _level_of(self, stealth: int) -> int:
        return min(stealth, len(self.rules.stealth_factors) - 1)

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
        working = f"{full} × {factors[self._level_of(design.stealth)]} for stealth {design.stealth}"
        yield "locked_at", Worked(self.locked_at(design.stealth), working)

    def hit_die(self, misses_on: int) -> HitDie:
        """It hits where the die plus the target's ECM stays under `misses_on`."""
        faces = range(1, FACES + 1)
        by_ecm = (
            (1 if face + ecm < misses_on else 0 for face in faces) for ecm in range(misses_on)
        )
        return HitDie(tuple(map(steady_die, by_ecm)))

    def attack(self, warhead: str, military_sensors: bool = True, misses_on: int = 0) -> Attack:
        """One missile. Unless `misses_on` says otherwise, it is guided all the way."""
        rules, die = self.rules, self.hit_die(misses_on or self.guidance.guided_misses_on)
        reaches, heavy = self.lock_on(military_sensors), rules.warheads[warhead].heavy
        damage = rules.warheads[warhead].damage
        return Attack(
            f"{warhead} missile",
            (Shot(reaches[0], 1, die, damage, roll_weakened_by=ECM),),
            kind="ordnance",
            chase=self.chase,
            shortened_by=STEALTH,
            range_left=tuple(reach / reaches[0] if reach else reach for reach in reaches),
            interception=INTERCEPTIONS["heavy-missile"] if heavy else ONE_BY_ONE,
        )


def missiles_of(rules: FullThrustRules) -> Missiles:
    return GuidedMissiles(rules, rules.guidance) if rules.guidance else Missiles(rules)


def fire_control_kinds(catalogue: Catalogue) -> Iterator[tuple[ItemType, int]]:
    """Each kind that the rules allow, with the heavy missiles that one of them guides."""
    for kind in map(catalogue.__getitem__, catalogue.allowed):
        if formula := kind.adds.get("fire-controls"):
            yield kind, int(work_out(formula, {}).value)


def heavy_per_turn(design: FullThrustShip) -> int:
    return int(min(design.has("heavy-missiles"), design.has("fire-controls")))
