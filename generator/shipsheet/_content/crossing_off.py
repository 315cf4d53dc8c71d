"""A ship's damage, shown on its sheet."""

from typing import Any

from shipsheet._content.sheet import Block, Icon, Mount, Ticks
from shipsheet._content.walking import rebuilt
from shipsheet._rules.state import ShipState


def crossed_off(diagram: tuple[Block, ...], ship: ShipState[Any]) -> tuple[Block, ...]:
    gone = {group.slot: group.size - ship.left(group) for group in ship.inventory}

    def marked(part: Any) -> Any:
        if isinstance(part, Icon):
            return part._replace(crossed=True) if gone.get(part.slot) else part
        if isinstance(part, Ticks):
            return part._replace(crossed=gone.get(part.slot, 0))
        if isinstance(part, Mount) and gone.get(part.store_slot):
            part = part._replace(store_crossed=True)
        return rebuilt(part, marked) if isinstance(part, tuple) else part

    return tuple(map(marked, diagram))
