"""A scenario's table, zones and features, for the page to draw and move."""

from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.value_controls import value_of
from shipsheet._jobs.battles import parties_of, side_colours
from shipsheet._reading.field_types import number_in
from shipsheet._reading.nodes import Node, Pairs, items_of
from shipsheet._reading.yaml_edits import node_at
from shipsheet._rules.scenario import SPOT, TABLE, PlayingArea


def plan_of(opened: OpenDocument) -> dict[str, object] | None:
    """As much of it as can be read. There is none without a table."""
    if opened.spec.kind != "scenario":
        return None
    table: PlayingArea | None = value_of(TABLE, opened.node.get("table"))
    if not table or table.parsed.broken & {"width", "depth"}:
        return None
    parties = parties_of(opened.job)
    colours = {
        party.side.place(): colour
        for party, colour in zip(parties, side_colours(parties), strict=True)
    }
    sides = [
        {
            "index": index,
            "name": side.text("name") or f"Side {index + 1}",
            "colour": colours.get(side.place, ""),
            "from": _spot(node_at(side, ["zone", "from"])),
            "to": _spot(node_at(side, ["zone", "to"])),
            "course": _figure(node_at(side, ["zone", "course"])),
        }
        for index, side in enumerate(items_of(opened.node.get("sides")))
        if isinstance(side, Pairs)
    ]
    features = [
        {
            "index": index,
            "name": each.text("name"),
            "at": spot,
            "radius": _figure(each.get("radius")),
        }
        for index, each in enumerate(items_of(node_at(opened.node, ["table", "features"])))
        if isinstance(each, Pairs) and (spot := _spot(each.get("at")))
    ]
    width, depth = float(table.width), float(table.depth)
    return {"width": width, "depth": depth, "sides": sides, "features": features}


def _figure(node: Node | None) -> float:
    return float((node and number_in(node)) or 0)


def _spot(node: Node | None) -> list[float] | None:
    spot = value_of(SPOT, node)
    return [float(each) for each in spot] if spot and len(spot) == 2 else None
