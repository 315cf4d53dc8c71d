"""What a record sheet borrows from the card where the page has room, the most useful first."""

from collections.abc import Iterator

from shipsheet._content.sheet import Table
from shipsheet._content.warp_ships.card_values import severity_rows, structure_rows, system_rows
from shipsheet._rules.warp_ships.design import Design
from shipsheet._rules.warp_ships.figures import LAUNCHER, sizes_of, systems_of
from shipsheet._wording import signed


def extras(design: Design) -> Iterator[Table]:
    figures = design.figures
    failures = system_rows(filter(design.has, systems_of(figures).values()))
    yield Table((f"{figures['system_dice']}D", "System", "If it fails"), failures, "cll")
    yield Table(("Damage roll reaches", "Severity", "Lasts"), severity_rows(figures), "lll")
    if aims := tuple(_aims(design)):
        yield Table(("Add to Gunnery at size", *sizes_of(figures)), aims)
    yield Table(("Structure", "State"), structure_rows(figures), "ll")


def _aims(design: Design) -> Iterator[tuple[str, ...]]:
    """A missile makes no attack roll (W9)."""
    sizes = sizes_of(design.figures).values()
    for attack in design.usable_attacks:
        if attack.kind != LAUNCHER and attack.scale is not None:
            yield (attack.name, *(signed(size["scale"] - attack.scale) for size in sizes))
