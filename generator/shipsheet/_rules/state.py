"""A ship as it is now: its design, less its losses and all that follows from them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from shipsheet._rules.damage import Damage
from shipsheet._rules.inventory import DamageGroup, Inventory, LossKind, LossName

Design = TypeVar("Design")
_KINDS: tuple[LossKind, ...] = ("hull", "system", "ammunition")


class Loss(NamedTuple):
    name: LossName
    number: int


class ThresholdCheck(NamedTuple):
    """What a ship rolls when it finishes one row of its hull."""

    roll: int  # this or more loses a system
    systems: Sequence[DamageGroup]  # some or all of those that need that roll, the weapons first
    core_roll: int = 0  # for core systems, if it has them


class ShipState(ABC, Generic[Design]):
    """What is left of a ship. Each family adds its own systems, and works them out when asked.

    Sheets, rosters, threats and the tablet all read this, and none of them counts losses itself.
    """

    def __init__(self, design: Design, damage: Damage) -> None:
        self.design = design
        self.damage = damage  # what was lost, without what follows from it

    @cached_property
    @abstractmethod
    def inventory(self) -> Inventory:
        """All that its design can lose."""

    @cached_property
    def with_consequences(self) -> Damage:
        return self.damage.with_consequences(self.inventory) if self.damage else self.damage

    def lost(self, group: DamageGroup) -> int:
        """How many of the group are lost, by themselves or with something else."""
        return self.with_consequences.of(group)

    def left(self, group: DamageGroup) -> int:
        return group.size - max(self.lost(group), group.missing)

    def left_in(self, groups: Iterable[DamageGroup]) -> int:
        return sum(map(self.left, groups))

    def left_of(self, key: str) -> int:
        return self.left_in(self.inventory[key])

    def lost_of(self, key: str) -> int:
        return sum(map(self.lost, self.inventory[key])) if self.damage else 0

    @property
    def lost_by_key(self) -> dict[str, int]:
        """For each key of `damage` that has lost any."""
        return {key: lost for key in self.inventory.by_key if (lost := self.lost_of(key))}

    def losses(self) -> Iterator[Loss]:
        """All that is lost, by name: the hull, then systems, then ammunition."""
        lost = self.lost_by_key
        firsts = [self.inventory[key][0] for key in lost]
        for first in sorted(firsts, key=lambda group: _KINDS.index(group.kind)):
            yield Loss(first.name, lost[first.key])

    @property
    def hull_rows(self) -> list[int]:
        """The boxes left in each row, from the top. A finished row has 0."""
        return [self.left(row) for row in self.inventory.hull]

    def threshold_check(self, row: int) -> ThresholdCheck | None:
        """For a row, from 0, that is not its last. None in a game that has no such checks."""
        return None

    @property
    def wrecked(self) -> bool:
        return bool(self.damage) and not any(self.hull_rows)
