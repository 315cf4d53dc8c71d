"""Which hangar, rack or bay carries each fighter group and gunboat squadron."""

from typing import NamedTuple

from shipsheet._numbers import Exact
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.varying import resolve


class Berth(NamedTuple):
    """One group of craft, and where it is."""

    craft: Item
    holder: int | None  # its place among `holders`
    adrift: bool = False  # it needs a berth, and has none


def holders(design: FullThrustShip) -> list[Item]:
    """One for each hangar, rack and hold, however they were listed."""
    items = (item for item in design.items if item.kind.group in ("hangar", "hold"))
    return [item for item in items for _ in range(item.number)]


def suited_to(craft: Item, design: FullThrustShip) -> list[str]:
    """The kinds of holder that can take it, the best first."""
    ids = resolve(craft.kind.carried.in_, dict(craft.variables)) if craft.kind.carried else ()
    return [id for id in ids if id not in design.catalogue.banned]


def named_holder(craft: Item) -> str | None:
    return craft.entry.get(craft.kind.carried.key_) if craft.kind.carried else None


def room_needed(craft: Item, holder: Item) -> Exact:
    """A hold is shared by mass; anything else takes one group."""
    room = craft.kind.carried and craft.kind.carried.room
    return craft.amount(room) if room and holder.kind.group == "hold" else _room_in(holder)


def _room_in(holder: Item) -> Exact:
    return max(1, holder.mass.value) if holder.kind.group == "hold" else 1


def berths(design: FullThrustShip) -> list[Berth]:
    """Groups that name their holder come first, then those with the least choice."""
    places = holders(design)
    free = [_room_in(holder) for holder in places]
    groups = [item for item in design.items if item.kind.carried]
    found = []
    for craft in sorted(groups, key=lambda g: (not named_holder(g), len(suited_to(g, design)))):
        name = named_holder(craft)
        unless = craft.kind.carried and craft.kind.carried.unless
        needs = bool(name) or not craft.variables.get(unless or "")
        choices = [
            at
            for id in (suited_to(craft, design) if needs else ())
            for at, holder in enumerate(places)
            if holder.id == id and name in (None, holder.entry.get("id"))
        ]
        taken = _take(craft, choices, places, free)
        found += [Berth(craft, at) for at in taken]
        found += [Berth(craft, None, needs)] * (craft.number - len(taken))
    return found


def _take(craft: Item, choices: list[int], places: list[Item], free: list[Exact]) -> list[int]:
    taken: list[int] = []
    for at in choices:
        while len(taken) < craft.number and free[at] >= (needed := room_needed(craft, places[at])):
            free[at] -= needed
            taken.append(at)
    return taken
