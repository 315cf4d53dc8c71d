"""What a ship has lost in earlier games, by the identity of each system.

An identity is the slot that a system had in the ship's first game, such as `pds:1`. It stays the
same when a refit moves the system to another slot. What the ship's second refit adds in the slot
`pds:1` is `pds:1@2`, so no identity is ever used again.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shipsheet._rules.inventory import DamageGroup, Inventory


class Damage(NamedTuple):
    lost: Mapping[str, int] = {}  # by identity
    identities: Mapping[str, str] = {}  # by slot, where the two differ

    def __bool__(self) -> bool:
        return any(self.lost.values())

    def identity(self, slot: str) -> str:
        return self.identities.get(slot, slot)

    def of(self, group: DamageGroup) -> int:
        return self.lost.get(self.identity(group.slot), 0)

    def with_figures(self, figures: Mapping[DamageGroup, int]) -> "Damage":
        """With those groups at those figures, and the rest as they were."""
        changed = {self.identity(group.slot): number for group, number in figures.items()}
        return self._replace(lost={**self.lost, **changed})

    def with_consequences(self, inventory: Inventory, lasting: bool = False) -> "Damage":
        """With all that follows from it; or only the `lasting` part, which no repair undoes."""
        gone = [
            other
            for group, others in inventory.follows.items()
            for other in others
            if self.of(group) == group.size and not (lasting and other.derived)
        ]
        return self.with_figures({group: group.size for group in gone})


NO_DAMAGE = Damage()
DRIVE_HITS = 2  # in the conversions that take their drive from Full Thrust


def thrust_after(thrust: int, hits: int, most: int = DRIVE_HITS) -> int:
    """Each hit halves a drive's thrust, rounded down, and the last stops it."""
    return 0 if hits >= most else thrust // 2**hits


def from_the_first(number: int, sizes: Sequence[int]) -> list[int]:
    """That many, shared out so that each size is filled before the next."""
    shares = []
    for size in sizes:
        shares.append(min(size, number))
        number -= shares[-1]
    return shares
