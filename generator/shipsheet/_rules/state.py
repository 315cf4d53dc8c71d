"""A ship as it is now: its design, less its losses and all that follows from them."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from shipsheet._rules.damage import Damage

Design = TypeVar("Design")


class ShipState(ABC, Generic[Design]):
    """What is left of a ship. Each family adds its own systems, and works them out when asked.

    Sheets, rosters, threats and the tablet all read this, and none of them counts losses itself.
    """

    def __init__(self, design: Design, damage: Damage) -> None:
        self.design = design
        self.damage = damage

    @property
    @abstractmethod
    def hull_rows(self) -> list[int]:
        """The boxes left in each row, from the top. A finished row has 0."""

    @property
    def wrecked(self) -> bool:
        return bool(self.damage) and not any(self.hull_rows)

    def _left(self, key: str, sizes: list[int]) -> list[int]:
        gone = self.damage.in_turn()
        return [size - gone(key) for size in sizes if size]
