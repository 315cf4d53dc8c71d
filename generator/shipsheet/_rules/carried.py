"""What a design carries, in words. Each family lists it once, for all that tells of it."""

from collections.abc import Iterable
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs, describe
from shipsheet._measure import Band, Measure
from shipsheet._wording import listed


class Carried(NamedTuple):
    """Like things with the same arcs."""

    id: str  # of its kind, as the ship's file or its `damage` has it
    name: str  # of one, as in a sentence: `class 3 beam`
    plural: str
    number: int
    arcs: Arcs | None = None
    details: tuple[str, ...] = ()  # what tells it from others of its name: `long range`
    holds: tuple["Carried", ...] = ()  # in each: a turret's guns, or a launcher's missiles
    reach: Band | None = None  # where a ship's file gives it, and not the rules
    is_level: bool = False  # its number is a level or a depth, as in `ECM 2` and `armour 6`

    @property
    def noun(self) -> str:
        return self.name if self.is_level or self.number == 1 else self.plural

    def particulars(self, measure: Measure) -> list[str]:
        """All that is said of one of them, but for its name and arcs."""
        held = [each.words(measure) for each in self.holds]
        reach = [_reach_text(self.reach, measure)] if self.reach else []
        return [*self.details, *reach, *([f"with {listed(held, 'and')}"] if held else [])]

    def title(self, measure: Measure) -> str:
        """What one of them is: `salvo launcher (with 12 missiles)`."""
        return _with_brackets(self.name, self.particulars(measure))

    def words(self, measure: Measure) -> str:
        """The whole of it: `2 class 3 beams (FP F FS)`, or `ECM 2`."""
        counted = f"{self.name} {self.number}" if self.is_level else f"{self.number} {self.noun}"
        arcs = [describe(self.arcs)] if self.arcs else []
        particulars = self.particulars(measure)
        if self.holds and self.number > 1:
            particulars[-1] = f"each {particulars[-1]}"
        return _with_brackets(counted, [*arcs, *particulars])


def merged(things: Iterable[Carried]) -> tuple[Carried, ...]:
    """Those that differ only in number become one entry, in the place of the first."""
    numbers: dict[Carried, int] = {}
    for thing in things:
        kind = thing._replace(number=0)
        numbers[kind] = numbers.get(kind, 0) + thing.number
    return tuple(kind._replace(number=number) for kind, number in numbers.items() if number)


def numbers_by_arcs(things: Iterable[Carried]) -> str:
    """How many there are, and where: `5 in FP AP; 5 in FS AS`."""
    numbers: dict[Arcs | None, int] = {}
    for thing in things:
        numbers[thing.arcs] = numbers.get(thing.arcs, 0) + thing.number
    return "; ".join(_placed(number, arcs) for arcs, number in numbers.items())


def _placed(number: int, arcs: Arcs | None) -> str:
    if not arcs:
        return str(number)
    return f"{number} all round" if arcs == ALL_ROUND else f"{number} in {describe(arcs)}"


def _reach_text(reach: Band, measure: Measure) -> str:
    start = f"{measure.number(reach.over)}–" if reach.over else ""
    return start + measure.length(reach.up_to)


def _with_brackets(text: str, notes: list[str]) -> str:
    return f"{text} ({', '.join(notes)})" if notes else text
