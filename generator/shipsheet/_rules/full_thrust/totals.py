"""A design's points: with its craft and without, and the two combat points values."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._numbers import Exact, nearest, short
from shipsheet._rules.derived import Worked
from shipsheet._rules.full_thrust.items import Item


def discounts(parts: Sequence[Item], total: Exact) -> Iterator[tuple[Item, Exact, Exact]]:
    """Each item that takes a share off the total, with the total before it and after."""
    for part in parts:
        if part.kind.discount:
            before, total = total, nearest(Fraction(total) * (100 - part.kind.discount) / 100)
            yield part, before, total


def undiscounted(parts: Sequence[Item]) -> Exact:
    return sum(part.points.value * part.number for part in parts)


def points_of(parts: Sequence[Item]) -> Exact:
    return _discounted(parts, undiscounted(parts), "")[0]


def ship_points(parts: Sequence[Item]) -> Worked:
    craft = undiscounted([part for part in parts if part.kind.group == "craft"])
    total = undiscounted(parts)
    working = f"{short(total)} points" + (
        f" − {short(craft)} for craft" if craft else ", with no craft"
    )
    return Worked(*_discounted(parts, total - craft, working))


def combat_points(parts: Sequence[Item], full: bool = False) -> Worked:
    """The rulebook's combat points value, or the `full` one that ship builders give."""
    total = undiscounted(parts)
    working = f"{short(total)} points"
    changes: dict[str, tuple[Exact, Exact]] = {}
    for part in parts:
        if price := (full and part.kind.cpv_full) or part.kind.cpv:
            was, now = changes.get(part.label, (0, 0))
            changes[part.label] = (
                was + part.points.value * part.number,
                now + part.amount(price) * part.number,
            )
    for label, (was, now) in changes.items():
        total += now - was
        working += f", with {label} at {short(now)} instead of {short(was)}"
    return Worked(*_discounted(parts, total, working))


def _discounted(parts: Sequence[Item], total: Exact, working: str) -> tuple[Exact, str]:
    for part, _, after in discounts(parts, total):
        total = after
        working += f", less {short(part.kind.discount or 0)}% for {part.label}"
    return total, working
