"""What a ship brings to a pack: its roster line, markers and templates."""

from collections.abc import Iterator

from shipsheet._content.full_thrust.lanes import lanes_of
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.pack_items import (
    UNKNOWN_ORDNANCE,
    Barrage,
    Defence,
    Disc,
    Marker,
    PackItems,
    RosterColumn,
    Stretch,
    blast,
)
from shipsheet._rules.full_thrust.berths import berths
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.firepower import able_to_fire
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.missiles import missiles_of
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.full_thrust.weapons import weapon_of
from shipsheet._wording import capitalised

_LEAST_VOLLEY = 6  # racks have no rate of fire, and are emptied much as a launcher fires
_ABOARD = "A pod's marines are aboard while its marker lies on the target's sheet."


def pack_items(ship: FullThrustState) -> PackItems:
    design = ship.design
    rules, markers = design.rules, tuple(_markers(design))
    launched = missiles_of(rules).launched(able_to_fire(ship.mountings))
    thrust = RosterColumn("Thrust", ship.thrust, adds_up=False)
    return PackItems(
        (thrust, *_roster_columns(design, markers)),
        markers,
        tuple(lanes_of(design)),
        tuple(disc for part in design.parts for disc in _discs(part, design)),
        Barrage("missiles", launched, tuple(_defences(design))),
        counts_as=tuple(f"stealth {level}" for level in range(1, min(design.stealth, 9) + 1)),
        turned=bool(design.has("beta-orientation")),
        drifts=bool(rules.movement.vector and design.thrust),
        map_scale=rules.strategic_map or 0,
    )


def _roster_columns(design: FullThrustShip, markers: tuple[Marker, ...]) -> Iterator[RosterColumn]:
    def carried(title: str, *chosen: Marker) -> RosterColumn:
        keys = tuple(dict.fromkeys(marker.key for marker in chosen))
        return RosterColumn(title, sum(marker.number for marker in chosen), keys=keys)

    armour = ("armour", "regenerative-armour")
    ahead = dict.fromkeys(t.key for t in design.tracks if t.rules.armour and "F" in t.arcs)
    screens = ("screen", "advanced-screen")
    yield RosterColumn("Stealth", design.stealth, adds_up=False, keys=("stealth",))
    yield RosterColumn("ECM", design.has("ecm"), adds_up=False, keys=("ecm",))
    yield RosterColumn("Screen", sum(map(design.has, screens)), adds_up=False, keys=screens)
    yield RosterColumn("Hull", design.hull, keys=("hull",))
    yield RosterColumn("Armour", design.armour_against("F"), keys=(*armour, *ahead))
    title_of, things = (
        missile_content(design.rules).roster_title,
        [m for m in markers if not m.faces],
    )
    for title in dict.fromkeys(map(title_of, things)):
        yield carried(title, *(each for each in things if title_of(each) == title))
    yield carried("Craft groups", *(marker for marker in markers if marker.faces))
    yield RosterColumn("PDS", design.has("pds"), keys=("pds",))


def _markers(design: FullThrustShip) -> Iterator[Marker]:
    turns = missile_content(design.rules).chases
    rate = max((part.kind.rate or 1 for part in design.parts), default=1)
    for part in design.parts:
        symbol = part.symbol if part.kind.symbol else UNKNOWN_ORDNANCE
        fire = if_any(part.kind.fire, part.variables)
        title, ordnance = part.kind.plural_name, part.kind.group == "ordnance"
        chases = turns if ordnance else 0
        volley = max(rate, _LEAST_VOLLEY) if chases else 0
        if ordnance and part.kind.store:
            for store in part.stores:
                key, number = store.rules.of, store.left * part.number
                title = key.replace("er-", "ER ").replace("-", " ")
                label = "ER" if title.startswith("ER ") else ""
                yield Marker(
                    title, key.removesuffix("s"), number, key, label, chases=chases, volley=volley
                )
        elif "breaching-pods" in part.kind.adds:
            yield Marker(title, symbol, part.number, part.id, note=_ABOARD)
        elif not part.kind.magazine and (ordnance or (fire and fire.launch)):
            yield Marker(title, symbol, part.number, part.id, chases=chases, volley=volley)
    for number, (craft, _, _) in enumerate(berths(design), start=1):
        symbol = craft.symbol if craft.kind.symbol else "fighters"
        yield Marker(craft.kind.plural_name, symbol, 1, craft.id, f"G{number}", faces=True)


def _discs(part: Item, design: FullThrustShip) -> Iterator[Disc]:
    name, distances = capitalised(part.kind.name), part.distances
    for id in part.kind.templates:
        if distances.get(id):
            yield blast(f"{name}, {id.replace('-', ' ')}", distances[id])
    weapon = weapon_of(part.id, part.kind, part.variables, design.rules)
    if weapon.fire.launch and not part.kind.warhead:  # it hits all in reach
        one = len(weapon.shots) == 1
        rings = (Stretch(shot.up_to, "" if one else str(shot.damage)) for shot in weapon.shots)
        yield Disc(name, tuple(rings))


def _defences(design: FullThrustShip) -> Iterator[Defence]:
    for part in design.parts:
        if defence := weapon_of(part.id, part.kind, part.variables, design.rules).defence:
            yield Defence(part.id, part.number, defence.dice * defence.die.rolled().mean)
