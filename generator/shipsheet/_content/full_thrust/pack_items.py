"""What a ship brings to a pack: its roster line, markers and templates."""

from collections import Counter
from collections.abc import Iterable, Iterator

from shipsheet._content.full_thrust.lanes import lanes_of
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.pack_items import (
    UNKNOWN_ORDNANCE,
    Disc,
    Marker,
    PackItems,
    RosterColumn,
    Stretch,
    barrages_of,
    blast,
)
from shipsheet._rules.full_thrust.attacks import HEAVY_MISSILE, MISSILES
from shipsheet._rules.full_thrust.defences import defences_of
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, with_initials
from shipsheet._rules.full_thrust.mountings import Mounting
from shipsheet._rules.full_thrust.offence import offence_of
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.full_thrust.weapons import weapon_of
from shipsheet._wording import capitalised

_LEAST_VOLLEY = 6  # racks have no rate of fire, and are emptied much as a launcher fires
_ABOARD = "A pod's marines are aboard while its marker lies on the target's sheet."


def pack_items(ship: FullThrustState) -> PackItems:
    design = ship.design
    rules, markers = design.rules, (*_ordnance(ship, ship.mountings), *_craft(ship))
    thrust = RosterColumn("Thrust", ship.thrust, adds_up=False)
    return PackItems(
        (thrust, *_roster_columns(ship)),
        markers,
        tuple(lanes_of(design)),
        tuple(disc for part in design.parts for disc in _discs(part, design)),
        barrages_of(offence_of(ship), defences_of(ship), MISSILES, HEAVY_MISSILE),
        counts_as=tuple(f"stealth {level}" for level in range(1, min(ship.stealth_hull, 9) + 1)),
        turned=bool(design.has("beta-orientation")),
        drifts=bool(rules.movement.vector and design.thrust),
        map_scale=rules.strategic_map or 0,
    )


def _roster_columns(ship: FullThrustState) -> Iterator[RosterColumn]:
    screens = ship.tally("screen") + ship.tally("advanced-screen")
    yield RosterColumn("Stealth", ship.stealth_hull, adds_up=False)
    yield RosterColumn("ECM", ship.tally("ecm"), adds_up=False)
    yield RosterColumn("Screen", screens, adds_up=False)
    yield RosterColumn("Hull", sum(ship.hull_rows))
    yield RosterColumn("Armour", sum(ship.armour_against("F")))
    carried: Counter[str] = Counter()
    working = [each for each in ship.mountings if any(number for _, number in each.systems)]
    for marker in _ordnance(ship, working):
        carried[missile_content(ship.design.rules).roster_title(marker)] += marker.number
    yield from (RosterColumn(title, number) for title, number in carried.items())
    flying = [group for group in ship.craft_groups if group.craft and not group.hangar_lost]
    yield RosterColumn("Craft groups", len(flying))
    yield RosterColumn("PDS", ship.tally("pds") or ship.working("pds"))


def _ordnance(ship: FullThrustState, mountings: Iterable[Mounting]) -> Iterator[Marker]:
    design = ship.design
    turns = missile_content(design.rules).chases
    rate = max((part.kind.rate or 1 for part in design.parts), default=1)
    volley = max(rate, _LEAST_VOLLEY) if turns else 0
    lots: Counter[tuple[int, Marker]] = Counter()  # one for each line of the ship's file
    for mounting in mountings:
        line = id(mounting.main_item.entry)
        for marker in _launched_by(mounting, turns, volley):
            lots[line, marker._replace(number=0)] += marker.number * mounting.number
    yield from (marker._replace(number=number) for (_, marker), number in lots.items())


def _craft(ship: FullThrustState) -> Iterator[Marker]:
    for group in ship.craft_groups:
        craft = group.item
        symbol = craft.symbol if craft.kind.symbol else "fighters"
        yield Marker(craft.kind.plural_name, symbol, 1, craft.id, f"G{group.number}", faces=True)


def _launched_by(mounting: Mounting, turns: int, volley: int) -> Iterator[Marker]:
    """Its markers. Those of ordnance chase for so many `turns`, and go in such a `volley`."""
    holders = [mounting.magazine] if mounting.magazine else [item for item, _ in mounting.systems]
    if any(item.kind.group == "ordnance" and item.kind.store for item in holders):
        for store in mounting.stores:
            key = store.rules.of
            title = with_initials(key.replace("-", " "))
            label = "ER" if title.startswith("ER ") else ""
            symbol = key.removesuffix("s")
            yield Marker(title, symbol, store.left, key, label, chases=turns, volley=volley)
    for item, number in mounting.systems:
        kind = item.kind
        symbol = item.symbol if kind.symbol else UNKNOWN_ORDNANCE
        marker = Marker(kind.plural_name, symbol, number, item.id)
        fire = if_any(kind.fire, item.variables)
        if kind.group == "ordnance" and kind.store:
            continue
        if "breaching-pods" in kind.adds:
            yield marker._replace(note=_ABOARD)
        elif kind.group == "ordnance" and not kind.magazine:
            yield marker._replace(chases=turns, volley=volley)
        elif fire and fire.launch and not kind.magazine:
            yield marker


def _discs(part: Item, design: FullThrustShip) -> Iterator[Disc]:
    name, distances = capitalised(part.kind.name), part.distances
    for id in part.kind.templates:
        if distances.get(id):
            yield blast(f"{name}, {id.replace('-', ' ')}", distances[id])
    weapon = weapon_of(part.id, part.kind, part.variables, design.rules)
    if weapon.attack.launch and not part.kind.warhead:  # it hits all in reach
        one = len(weapon.shots) == 1
        rings = (Stretch(shot.up_to, "" if one else str(shot.damage)) for shot in weapon.shots)
        yield Disc(name, tuple(rings))
