"""What the rules work out for a ship, and how."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._numbers import Exact, short

Value = int | Fraction | str | None | Sequence["Value"] | Mapping[str, "Value"]


class Worked(NamedTuple):
    """A derived value, with its working."""

    value: Value
    working: str  # how it came about, ending with the ruling behind it if there is one
    from_bill: bool = False  # the working repeats the bill


class BillLine(NamedTuple):
    """One purchase, or one step of a conversion. Mass and points are for the whole line."""

    item: str
    working: str
    rule: str = ""  # the rule or ruling behind it
    mass: Exact | None = None
    points: Exact | None = None


class Derived(NamedTuple):
    values: dict[str, Worked]
    bill: tuple[BillLine, ...]


def value_text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Fraction):
        return short(value)
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {value_text(inner)}" for key, inner in value.items())
    words = any(not isinstance(inner, int | Fraction) for inner in value or ())
    return ("; " if words else "/").join(map(value_text, value or ())) or "none"


def plain(value: Value) -> object:
    """The value in types that JSON can hold."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, Mapping):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [plain(inner) for inner in value]
    return value


def bill_totals(bill: Sequence[BillLine]) -> tuple[Exact, Exact]:
    """The bill's total mass and total points."""
    return sum(line.mass or 0 for line in bill), sum(line.points or 0 for line in bill)
