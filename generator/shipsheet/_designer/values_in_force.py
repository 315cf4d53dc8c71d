"""What the rules use where a box is left empty, to be shown in that box."""

from collections.abc import Iterable

from shipsheet._designer.controls import every_control, id_of
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.value_controls import Control
from shipsheet._jobs.emblems import ship_emblem
from shipsheet._jobs.looks import ship_looks
from shipsheet._reading.yaml_edits import Steps, node_at
from shipsheet._rules.ship import CheckedShip


def show_values_in_force(controls: list[Control], opened: OpenDocument) -> None:
    """The job must have been read."""
    ships = opened.job.ships
    if not ships:
        return
    is_ship = opened.spec.kind == "ship"
    by_id = _of_ship(ships[0]) if is_ship else _of_fleet(ships)
    by_place = ships[0].game.values_in_force(ships[0].design) if is_ship else {}
    for control in every_control(controls):
        if "value" in control and control["value"] in ("", None):
            *mapping, key = control["path"]
            owner = node_at(opened.node, mapping)
            if value := by_id.get(control["id"]) or (owner and by_place.get((owner.place, key))):
                control["in_force"] = value
            elif is_ship and control["widget"] == "choice" and not control["required"]:
                control["in_force"] = "none"


def _of_ship(ship: CheckedShip) -> dict[str, str]:
    game = ship.game
    values: dict[Steps, str] = {
        **{("rulings", name): game.rules.reading(name) for name in game.rules.switches},
        ("ruleset",): game.rules.id,
        ("style",): ship_looks(ship).style,
        ("emblem",): _emblem_of(ship),
        ("picture",): "its portrait",
    }
    return {id_of(path): value for path, value in values.items()}


def _of_fleet(ships: list[CheckedShip]) -> dict[str, str]:
    return {
        id_of(("ruleset",)): _shared(ship.game.rules.id for ship in ships),
        id_of(("style",)): _shared(ship_looks(ship).style for ship in _one_of_each(ships)),
        id_of(("emblem",)): _shared(map(_emblem_of, ships)),
    }


def _one_of_each(ships: list[CheckedShip]) -> Iterable[CheckedShip]:
    return {ship.design_key: ship for ship in ships}.values()


def _emblem_of(ship: CheckedShip) -> str:
    emblem = ship_emblem(ship)
    return (emblem or "none") if isinstance(emblem, str) else "a picture"


def _shared(values: Iterable[str]) -> str:
    first, *others = set(values)
    return "each ship's own" if others else first
