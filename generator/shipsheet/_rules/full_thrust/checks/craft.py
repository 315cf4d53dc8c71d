"""Checks that fighters and gunboats have somewhere to be."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.words import suggestion
from shipsheet._rules.full_thrust.berths import (
    berths,
    holders,
    named_holder,
    room_needed,
    suited_to,
)
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item
from shipsheet._wording import listed, plural


def check_berths(design: FullThrustShip) -> Iterator[Finding]:
    banned = design.catalogue.banned
    if any(holder.id in banned and holder.kind.group == "hangar" for holder in design.items):
        return  # what takes its place will most likely hold them
    adrift = [berth.craft for berth in berths(design) if berth.adrift]
    for craft in design.items:
        number, carried = sum(each is craft for each in adrift), craft.kind.carried
        if carried and number and craft.id not in banned:
            message = _why(craft, carried.key_, number, design)
            yield error(craft.entry.place(carried.key_), carried.code, message)


def _why(craft: Item, key: str, number: int, design: FullThrustShip) -> str:
    name, suited = named_holder(craft), suited_to(craft, design)
    kinds = listed(suited) or "holder"
    if not name:
        what = plural(number, craft.kind.name)
        return f"there is no room for {what}; add a {kinds}, or carry fewer"
    holder = next((each for each in holders(design) if each.entry.get("id") == name), None)
    if holder is None:
        ids = [id for each in design.items if each.id in suited and (id := each.entry.get("id"))]
        advice = suggestion(name, ids) if ids else f"give a {kinds} that id"
        return f"there is no {key} with the id {name!r}; {advice}"
    if holder.id not in suited:
        return f"a {holder.kind.name} cannot carry {craft.label}; use a {kinds}"
    if holder.kind.group == "hold":
        needed = short(room_needed(craft, holder))
        return f"{name!r} has no room for these, which need mass {needed}; make it larger"
    holds = f"a {holder.kind.name} holds one {craft.kind.name}"
    return f"{name!r} is taken, and {holds}; name another"
