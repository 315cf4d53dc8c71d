"""What a record sheet borrows from the card where the page has room, the most useful first."""

from collections.abc import Iterator

from shipsheet._content.sheet import Table
from shipsheet._content.warp_ships.card_values import severity_rows, structure_rows, system_rows
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.rules_data import LAUNCHER
from shipsheet._wording import signed


def extras(design: WarpShip) -> Iterator[Table]:
    rules = design.rules
    failures = system_rows(filter(design.has, rules.systems_in_order.values()))
    yield Table((f"{rules.system_dice}D", "System", "If it fails"), failures, "cll")
    yield Table(("Damage roll reaches", "Severity", "Lasts"), severity_rows(rules), "lll")
    if aims := tuple(_aims(design)):
        yield Table(("Add to Gunnery at size", *rules.sizes_in_order), aims)
    yield Table(("Structure", "State"), structure_rows(rules), "ll")


def _aims(design: WarpShip) -> Iterator[tuple[str, ...]]:
    """A missile makes no attack roll (W9)."""
    sizes = design.rules.sizes_in_order.values()
    for attack in design.usable_attacks:
        if attack.kind != LAUNCHER and attack.scale is not None:
            yield (attack.name, *(signed(size.scale - attack.scale) for size in sizes))
