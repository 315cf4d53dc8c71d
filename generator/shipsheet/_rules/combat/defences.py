"""A ship's defences, as data."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._rules.combat.attacks import Interception
from shipsheet._rules.dice import ScoringDie

FLANKS = ("FS", "AS", "AP", "FP")


class Level(NamedTuple):
    """How much a ship has of a defence that attacks name, such as screens."""

    name: str
    value: int
    beyond: Fraction = Fraction(0)  # it works only against fire from further off than this

    def works_at(self, distance: Fraction | None) -> bool:
        return distance is None or not self.beyond or distance > self.beyond


class KillRoll(NamedTuple):
    """What one point-defence mount rolls at one kind of target."""

    target: str
    die: ScoringDie  # scores kills
    dice: int = 1
    variant: str = ""  # it is for only this variant of the target
    needs_all: bool = False  # it makes one kill, and only if every die scores


class DefensiveMounts(NamedTuple):
    """Like mounts that can fire at missiles or craft."""

    name: str
    rolls: tuple[KillRoll, ...]
    number: int = 1
    arcs: Arcs = ALL_ROUND

    def roll_for(self, target: str, variant: str = "") -> KillRoll | None:
        """None if they cannot fire at such a target."""
        rolls = {roll.variant: roll for roll in self.rolls if roll.target == target}
        return rolls.get(variant) or rolls.get("")

    def roll_at(self, interception: Interception) -> KillRoll | None:
        return self.roll_for(interception.target, interception.variant)


class Protection(NamedTuple):
    """What fire from one direction meets. With nothing given, it is a bare hull."""

    levels: tuple[Level, ...] = ()
    layers: tuple[int, ...] = ()  # the boxes left in each, from the outermost
    mounts: tuple[DefensiveMounts, ...] = ()

    def level(self, name: str, distance: Fraction | None = None) -> int:
        """The level in force against fire from that distance, or else from any."""
        own = [each.value for each in self.levels if each.name == name and each.works_at(distance)]
        return max(own) if own else 0


BARE = Protection()


def with_level(name: str, value: int) -> Protection:
    """A target that has that one defence."""
    return Protection((Level(name, value),))


class Defences(NamedTuple):
    """All that protects a ship as it is now."""

    by_arc: tuple[tuple[str, Protection], ...]  # for each of the six arcs
    hull_rows: tuple[int, ...]  # the boxes left in each
    mounts: tuple[DefensiveMounts, ...] = ()  # all of its point defence, whatever the arc
    left_out: tuple[str, ...] = ()  # the names of defences that the odds do not count
    covers_friends: tuple[str, ...] = ()  # the names of what can defend other ships

    @property
    def flanks(self) -> list[Protection]:
        """Each different protection that it can show side-on."""
        return list(dict.fromkeys(each for arc, each in self.by_arc if arc in FLANKS))


def covering(arc: str, mounts: tuple[DefensiveMounts, ...]) -> tuple[DefensiveMounts, ...]:
    """The mounts that can fire into that arc. Those that then differ in nothing are joined."""
    numbers: dict[DefensiveMounts, int] = {}
    for each in mounts:
        if arc in each.arcs and each.number:
            kind = DefensiveMounts(each.name, each.rolls)
            numbers[kind] = numbers.get(kind, 0) + each.number
    ordered = sorted(numbers.items(), key=lambda pair: pair[0].name)
    return tuple(kind._replace(number=number) for kind, number in ordered)
