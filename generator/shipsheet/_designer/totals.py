"""The figures beside the sheet: gauges, the bill and the derived values."""

from collections.abc import Sequence

from shipsheet._designer.wording import label_of, price_of
from shipsheet._fleets.standings import Standing, standings
from shipsheet._numbers import Exact, short
from shipsheet._rules.derived import bill_totals, value_text
from shipsheet._rules.fleet_points import extras_with, fleet_points
from shipsheet._rules.ship import CheckedShip

Gauge = dict[str, object]
TableLine = dict[str, str]


def ship_gauges(ship: CheckedShip) -> list[Gauge]:
    gauges = _points_gauge(ship.points_in_play)
    mass, used = ship.figure("mass"), ship.figure("mass_used")
    if mass is not None and used is not None:
        gauges.append(_left_gauge("mass", used, mass))
    return gauges


def fleet_gauges(
    ships: Sequence[CheckedShip], points_limit: int | None, whole: bool
) -> list[Gauge]:
    """Unless every ship could be read, the figures are only a part, and say so."""
    points = fleet_points(ships)
    gauges = _points_gauge(points)
    gauges.append({"id": "ships", "label": _ship_or_ships(ships), "value": str(len(ships))})
    if not whole:
        return [each | {"value": f"{each['value']}+", "partial": True} for each in gauges]
    if points_limit:
        gauges.append(_left_gauge("points", points or 0, points_limit))
    return [*gauges, *map(_limit_gauge, standings(ships))]


def _limit_gauge(standing: Standing) -> Gauge:
    """The meter fills towards the limit's `most`, or else towards its `least`."""
    limit, full = standing.limit, max(standing.amounts.values())
    counted = f"{limit.among} {limit.of}" if limit.among else limit.of
    value = short(standing.found) if standing.percent is None else f"{short(standing.percent, 1)}%"
    return {
        "id": f"limit-{standing.name}",
        "label": standing.name,
        "value": f"{value}+" if standing.doubt else value,
        "left": float(standing.to_spare),
        "share": float(standing.found / full) if full else 1,
        "note": f"{counted}: {limit.allowed}",
        "partial": bool(standing.doubt),
    }


def side_gauge(index: int, name: str, ships: Sequence[CheckedShip], whole: bool) -> Gauge:
    points = fleet_points(ships)
    figure = str(len(ships)) if points is None else short(points)
    unit = _ship_or_ships(ships) if points is None else "points"
    value = figure if whole else f"{figure}+"
    return {"id": f"side-{index}", "label": f"{unit}, {name}", "value": value, "partial": not whole}


def _ship_or_ships(ships: Sequence[CheckedShip]) -> str:
    return "ship" if len(ships) == 1 else "ships"


def _points_gauge(points: Exact | None) -> list[Gauge]:
    return [] if points is None else [{"id": "points", "label": "points", "value": short(points)}]


def _left_gauge(what: str, used: Exact, limit: Exact) -> Gauge:
    return {
        "id": "left",
        "label": f"{what} left" if used <= limit else f"{what} over",
        "value": short(max(limit - used, used - limit)),
        "left": float(limit - used),
        "share": float(used / limit) if limit else 1,
        "note": f"{short(used)} of {short(limit)} used",
    }


def bill_of(ship: CheckedShip) -> list[TableLine]:
    bill = ship.derived.bill
    lines = [
        {"item": line.item, "working": line.working, "rule": line.rule}
        | price_of(line.mass, line.points)
        for line in bill
    ]
    has_prices = any(line.mass or line.points for line in bill)
    return [*lines, _total_line(*bill_totals(bill))] if has_prices else lines


def roster_of(ships: Sequence[CheckedShip], whole: bool) -> list[TableLine]:
    lines = [
        {"item": ship.title, "working": ship.ship_class}
        | price_of(ship.figure("mass"), ship.figure("points"))
        for ship in ships
    ]
    lines += [
        {"item": extra.name, "working": ""} | price_of(None, extra.points)
        for extra in extras_with(ships)
    ]
    points = fleet_points(ships)
    partial = {} if whole else {"item": "Total, without the ships that cannot be read"}
    return lines if points is None else [*lines, _total_line(None, points) | partial]


def _total_line(mass: Exact | None, points: Exact) -> TableLine:
    return {"item": "Total", "total": "yes"} | price_of(mass, points)


def values_of(ship: CheckedShip) -> list[TableLine]:
    return [
        {
            "item": label_of(key),
            "value": value_text(value),
            "working": "the total of the bill" if from_bill else working,
        }
        for key, (value, working, from_bill) in ship.derived.values.items()
    ]
