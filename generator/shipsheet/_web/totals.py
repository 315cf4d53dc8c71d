"""The figures beside the sheet: gauges, the bill and the derived values."""

from collections.abc import Sequence
from typing import Any

from shipsheet._numbers import Exact, short
from shipsheet._rules.derived import bill_totals, value_text
from shipsheet._rules.ship import CheckedShip, total_points
from shipsheet._web.wording import label_of, priced


def _allowance(what: str, used: Exact, limit: Exact) -> dict[str, Any]:
    return {
        "id": "left",
        "of": what,
        "label": f"{what} left" if used <= limit else f"{what} over",
        "value": short(max(limit - used, used - limit)),
        "left": float(limit - used),
        "share": float(used / limit) if limit else 1,
        "note": f"{short(used)} of {short(limit)} used",
    }


def gauges_of(ships: Sequence[CheckedShip], fleet: bool, limit: int | None) -> list[dict[str, Any]]:
    points = total_points(ships)
    gauges = [] if points is None else [{"id": "points", "label": "points", "value": short(points)}]
    if fleet:
        label = "ship" if len(ships) == 1 else "ships"
        gauges.append({"id": "ships", "label": label, "value": str(len(ships))})
        return gauges + ([_allowance("points", points or 0, limit)] if limit else [])
    mass, used = (ships[0].figure(key) if ships else None for key in ("mass", "mass_used"))
    return gauges + ([] if mass is None or used is None else [_allowance("mass", used, mass)])


def bill_of(ship: CheckedShip) -> list[dict[str, str]]:
    bill = ship.derived.bill
    lines = [
        {"item": line.item, "working": line.working, "rule": line.rule}
        | priced(line.mass, line.points)
        for line in bill
    ]
    if any(line.mass or line.points for line in bill):
        mass, points = bill_totals(bill)
        lines.append({"item": "Total", "total": "yes"} | priced(mass, points))
    return lines


def roster_of(ships: Sequence[CheckedShip]) -> list[dict[str, str]]:
    lines = [
        {"item": ship.title, "working": ship.ship_class}
        | priced(ship.figure("mass"), ship.figure("points"))
        for ship in ships
    ]
    points = total_points(ships)
    return lines + (
        [] if points is None else [{"item": "Total", "total": "yes"} | priced(None, points)]
    )


def values_of(ship: CheckedShip) -> list[dict[str, str]]:
    return [
        {
            "item": label_of(key),
            "value": value_text(value),
            "working": "the total of the bill" if from_bill else working,
        }
        for key, (value, working, from_bill) in ship.derived.values.items()
    ]
