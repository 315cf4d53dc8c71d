"""A document's controls, with what the rules have worked out for each."""

from collections import defaultdict
from collections.abc import Sequence

from shipsheet._designer.base_rows import with_base_lists
from shipsheet._designer.controls import FormControls, every_control
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.store import FileStore
from shipsheet._designer.value_controls import Control
from shipsheet._designer.values_in_force import show_values_in_force
from shipsheet._designer.wording import price_of
from shipsheet._reading.yaml_edits import Steps
from shipsheet._rules.derived import plain
from shipsheet._rules.ship import CheckedShip, total_points


def form_of(store: FileStore, opened: OpenDocument) -> list[Control]:
    """The job must have been read."""
    spec, ships = opened.spec, opened.job.ships
    priced = spec.game.priced_items(ships[0].design) if spec.game and ships else {}
    controls = FormControls(spec, priced).controls(opened.node)
    if spec.base:
        controls = with_base_lists(controls, opened, priced)
    if spec.game and ships:
        _show_worked_figures(controls, ships[0])
    for control in every_control(controls):
        if control.get("widget") == "source":
            control["link"] = store.link_to(opened.path.parent / control["value"])
    if spec.kind != "ship":
        _head_fleet_lines(controls, opened)
    show_values_in_force(controls, opened)
    return controls


def _show_worked_figures(controls: Sequence[Control], ship: CheckedShip) -> None:
    """A figure that is left out, or left to the rules, shows what they chose."""
    figures = {key: plain(worked.value) for key, worked in ship.derived.values.items()}
    hull = ship.state.inventory.hull
    figures |= {row.key: sum(each.size for each in hull) for row in hull}
    for control in (each for each in controls if each["widget"] == "number"):
        if value := figures.get(control["path"][0]):
            control["worked"] = len(value) if isinstance(value, list) else value
            control["usual"] = control["worked"] if control["usual"] == "" else control["usual"]


def _head_fleet_lines(controls: list[Control], opened: OpenDocument) -> None:
    lines = {draft.number: opened.line_of(draft) for draft in opened.job.drafts}
    by_line: dict[Steps, list[CheckedShip]] = defaultdict(list)
    for ship in opened.job.ships:
        by_line[lines[ship.number]].append(ship)
    for row in (each for each in every_control(controls) if each.get("line")):
        row["link"] = next((each["link"] for each in row["fields"] if "link" in each), "")
        if ships := by_line[row["path"]]:
            design = ships[0].line.design_name or ships[0].ship_class
            words = [ships[0].name if len(ships) == 1 else "", design, ships[0].ship_class]
            row["title"] = ", ".join(dict.fromkeys(filter(None, words)))
            row |= price_of(None, total_points(ships)) | {"ship": ships[0].number}
            for box in (each for each in row["fields"] if each["path"][-1] == "name"):
                box["in_force"] = ships[0].name if len(ships) == 1 else ""
        else:
            row["unread"] = True
