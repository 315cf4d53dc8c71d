"""What a ship still has to lose, each thing with its name and its picture on the ship's sheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from shipsheet._content.sheet import Block, Icon, Mount, Ticks
from shipsheet._reading.words import fold
from shipsheet._rules.inventory import DamageGroup
from shipsheet._rules.state import ShipState

Picture = Icon | Ticks | Mount  # a mount stands for the frame round its stores


class CanLose(NamedTuple):
    """All the like things under one key of a fleet file's `damage`."""

    name: str  # the rules' own, which a file may use for the key
    left: int
    picture: Picture | None
    which: str = ""  # its class or its arcs, where others of that name differ


def can_lose(
    ship: ShipState[Any], diagram: Sequence[Block], other_ids: Mapping[str, str]
) -> Iterator[CanLose]:
    """The hull comes first, and the rest in the order of the inventory."""
    inventory, pictures = ship.inventory, dict(_pictures(tuple(diagram)))
    keys = inventory.keys_by_word(other_ids)
    for groups in sorted(inventory.by_key.values(), key=lambda each: each[0].kind != "hull"):
        alike: dict[str, list[DamageGroup]] = {}
        for group in groups:
            alike.setdefault(group.label, []).append(group)
        for label, (first, *others) in alike.items():
            if not first.derived and (left := ship.left_in([first, *others])):
                which = label if len(alike) > 1 else ""
                yield CanLose(_name(first, keys), left, pictures.get(first.slot), which)


def _name(group: DamageGroup, keys: Mapping[str, str]) -> str:
    """Never one that a file would take for something else."""
    title, _, many = group.name
    names = (many, title) if group.size > 1 or group.kind == "hull" else (title, many)
    meant = (name for name in names if keys.get(fold(name)) == group.key)
    return next(meant, group.key.replace("-", " "))


def _pictures(part: object) -> Iterator[tuple[str, Picture]]:
    """By slot. Of two for one slot, the later is the better."""
    if isinstance(part, Icon | Ticks):
        yield part.slot, part
    elif isinstance(part, tuple):
        for inner in part:
            yield from _pictures(inner)
    if isinstance(part, Mount):
        yield part.store_slot, part
        if part.icons and part.stores and not part.icons[0].slot:  # its hits go in boxes
            yield part.stores[0].slot, part.icons[0]
