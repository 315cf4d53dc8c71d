"""The crew of a ship with a Full Thrust hull track, which most of the conversions keep."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from shipsheet._rules.hull import stars_by_row
from shipsheet._rules.inventory import named
from shipsheet._rules.state import Design, Loss, ShipState


class CrewedState(ShipState[Design]):
    """A ship whose crew are stars in its hull boxes."""

    @property
    @abstractmethod
    def crew_stars(self) -> Sequence[int]:
        """The boxes that hold one, from 1."""

    @property
    def crew(self) -> int:
        """The stars that are left. A row is crossed off from its start."""
        rows = self.inventory.hull
        stars = stars_by_row([row.size for row in rows], self.crew_stars)
        starred = zip(rows, stars, strict=True)
        return len([box for row, boxes in starred for box in boxes if box > self.lost(row)])

    def hindered_without(self, key: str) -> tuple[str, ...]:
        """Names the loss of all systems of that kind, for odds that cannot count it."""
        return (f"the loss of its {key}",) if self.inventory[key] and not self.left_of(key) else ()

    def losses(self) -> Iterator[Loss]:
        yield from super().losses()
        if lost := len(self.crew_stars) - self.crew:
            yield Loss(named("crew factor"), lost)
