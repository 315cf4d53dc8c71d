"""The bill: a line for each purchase, with the working of its mass and points."""

from shipsheet._arcs import describe
from shipsheet._numbers import short
from shipsheet._rules.derived import BillLine
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.formulas import Amount
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.totals import discounts, undiscounted
from shipsheet._wording import capitalised


def bill_of(design: FullThrustShip) -> tuple[BillLine, ...]:
    items = sorted(design.items, key=lambda item: GROUPS.index(item.kind.group))
    parts = [part for item in items for part in item.with_parts()]
    lines = [
        _line(part)
        for part in parts
        if not part.kind.discount or part.mass.value or part.points.value
    ]
    for part, before, after in discounts(design.parts, undiscounted(parts)):
        working = f"{short(part.kind.discount or 0)}% off {short(before)}, rounded"
        lines.append(BillLine(capitalised(part.label), working, part.rule, 0, after - before))
    return tuple(lines)


def _line(item: Item) -> BillLine:
    where = " in a turret" if item.in_turret else f", {describe(item.arcs)}" if item.arcs else ""
    several = item.number > 1
    name = f"{item.number} × {item.label}" if several else capitalised(item.label)
    working = (
        f"{'each: ' if several else ''}{_part('mass', item.mass)}; {_part('points', item.points)}"
    )
    if item.misses:
        working += "; it has no price as it stands, so this is the nearest"
    mass, points = item.mass.value * item.number, item.points.value * item.number
    return BillLine(name + where, working, item.rule, mass, points)


def _part(what: str, amount: Amount) -> str:
    value = short(amount.value)
    return f"{what} {value}" if amount.working == value else f"{what} {value} ({amount.working})"


def sum_text(bill: tuple[BillLine, ...], what: str) -> str:
    """The bill's column of `mass` or `points` on one line."""
    amounts = ((line.item, getattr(line, what)) for line in bill)
    return ", ".join(f"{item} = {short(amount)}" for item, amount in amounts if amount) or "0"
