"""Their turrets name weapons that stand elsewhere; ours hold them."""

from collections import defaultdict
from collections.abc import Mapping

from shipsheet._formats.ftlibship.fittings import Fitting
from shipsheet._formats.ftlibship.forms import LOST
from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._reading.field_types import Report
from shipsheet._reading.findings import error, warning
from shipsheet._reading.nodes import Node, Scalar, shown
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.formulas import work_out
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.varying import Variable
from shipsheet._rules.library import Library
from shipsheet._wording import plural


def turret_loads(fittings: list[Fitting], report: Report) -> dict[Fitting, list[Fitting]]:
    by_id: dict[str, list[Fitting]] = defaultdict(list)
    for fitting in fittings:
        if fitting.id and fitting.row.section in ("weapons", "ordnance"):
            by_id[fitting.id].append(fitting)
    loads: dict[Fitting, list[Fitting]] = {}
    taken: set[str] = set()
    for turret in (fitting for fitting in fittings if fitting.type == "turret"):
        loads[turret] = []
        if not turret.entry["weapons"]:
            message = "this turret is empty; name a weapon's id in its weapons, or take it out"
            report.append(error(turret.place, "turret-mount", message))
        for node in turret.entry["weapons"]:
            id = node.text if isinstance(node, Scalar) else ""
            if fault := _fault(node, len(by_id[id]), id in taken):
                report.append(error(node.place, "turret-mount", fault))
            else:
                taken.add(id)
                loads[turret].append(by_id[id][0])
                _drop_arcs(by_id[id][0], report)
    return loads


def _fault(id: Node, weapons: int, taken: bool) -> str:
    if not weapons:
        return f"no weapon has the id {shown(id)}; name one that has, or take this out"
    if weapons > 1:
        return f"{weapons} weapons have the id {shown(id)}; give each its own"
    return f"the weapon {shown(id)} is in a turret already; keep it in one" if taken else ""


def fewest_arcs(kind: ItemType, options: Mapping[str, Variable]) -> int:
    """What a weapon in a turret is bought with: pricing moves 0 arcs to the table's nearest row."""
    variables = {**options, "arcs": 0, "broadside": False}
    work_out(kind.mass, variables)
    return max(1, int(variables["arcs"]))


def _drop_arcs(weapon: Fitting, report: Report) -> None:
    weapon.keys.pop("arcs", None)
    if not (given := weapon.entry.get("numArcs")):
        return
    game = Library().named(RULESET)
    assert isinstance(game, FullThrust)
    options: dict[str, Variable] = {"range": "standard"}
    for key, node in weapon.keys.items():
        if isinstance(node, Scalar):
            options[fold(key)] = int(node.text) if node.text.isdecimal() else node.text
    kind = game.catalogue[weapon.row.ours]
    if given != (fewest := fewest_arcs(kind, options)):
        message = (
            f"this {kind.name} fires where its turret faces, so it is bought with "
            f"{plural(fewest, 'arc')}, not {given}; the totals may differ until you change numArcs"
        )
        report.append(warning(weapon.entry.place("numArcs"), LOST, message))
