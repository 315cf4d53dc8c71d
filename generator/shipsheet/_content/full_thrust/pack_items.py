"""What a ship brings to a pack: its roster line, markers and templates."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._content.full_thrust.firepower import in_one_turn
from shipsheet._content.full_thrust.lanes import distances_of, lanes_of
from shipsheet._content.full_thrust.mounts import store_of
from shipsheet._content.pack_items import (
    Barrage,
    Defence,
    Disc,
    Marker,
    PackItems,
    RosterColumn,
    Stretch,
    blast,
)
from shipsheet._drawing.symbols import symbol_names
from shipsheet._numbers import Exact
from shipsheet._rules.full_thrust import odds
from shipsheet._rules.full_thrust.berths import berths
from shipsheet._rules.full_thrust.catalogue import plural_name
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.weapons import weapon_of
from shipsheet._wording import capitalised

_ABOARD = "A pod's marines are aboard while its marker lies on the target's sheet."


def kit(design: Design) -> PackItems:
    figures, markers = design.figures, tuple(_markers(design))
    return PackItems(
        tuple(_figures(design, markers)),
        markers,
        tuple(lanes_of(design)),
        tuple(disc for part in design.parts for disc in _discs(part, design)),
        Barrage("missiles", _launched(design), tuple(_defences(design))),
        counts_as=tuple(f"stealth {level}" for level in range(1, min(design.stealth, 9) + 1)),
        turned=bool(design.has("beta-orientation")),
        drifts=bool(figures["movement"]["vector"] and design.thrust),
        map_scale=figures["strategic_map"] or 0,
    )


def _figures(design: Design, markers: tuple[Marker, ...]) -> Iterator[RosterColumn]:
    def carried(title: str, *chosen: Marker) -> RosterColumn:
        keys = tuple(dict.fromkeys(marker.key for marker in chosen))
        return RosterColumn(title, sum(marker.number for marker in chosen), keys=keys)

    armour = ("armour", "regenerative-armour")
    screens = ("screen", "advanced-screen")
    yield RosterColumn("Thrust", design.thrust, adds_up=False)
    yield RosterColumn("Stealth", design.stealth, adds_up=False, keys=("stealth",))
    yield RosterColumn("ECM", design.has("ecm"), adds_up=False, keys=("ecm",))
    yield RosterColumn("Screen", sum(map(design.has, screens)), adds_up=False, keys=screens)
    yield RosterColumn("Hull", design.hull, keys=("hull",))
    yield RosterColumn("Armour", design.has("armour"), keys=armour)
    things = [marker for marker in markers if not marker.faces]
    if design.figures["guidance"]:  # each is counted, and each kind has its own rules
        for title in dict.fromkeys(marker.title for marker in things):
            yield carried(capitalised(title), *(each for each in things if each.title == title))
    else:
        yield carried("Ordnance", *things)
    yield carried("Craft groups", *(marker for marker in markers if marker.faces))
    yield RosterColumn("PDS", design.has("pds"), keys=("pds",))


def _markers(design: Design) -> Iterator[Marker]:
    guidance = design.figures["guidance"]
    for part in design.parts:
        symbol, fire = part.data("symbol") or "salvo-launcher", part.data("fire")
        title, ordnance = plural_name(part.kind), part.kind["group"] == "ordnance"
        chases = guidance["turns"] if guidance and ordnance else 0
        if ordnance and part.kind["store"]:
            for store in store_of(part):
                own = store.key.removesuffix("s")
                symbol = own if own in symbol_names() else "salvo-launcher"
                number = (store.number - store.crossed) * part.number
                title = store.key.replace("er-", "ER ").replace("-", " ")
                label = "ER" if title.startswith("ER ") else ""
                yield Marker(title, symbol, number, store.key, label, chases=chases)
        elif "breaching-pods" in part.kind["adds"]:
            yield Marker(title, symbol, part.number, part.id, note=_ABOARD)
        elif not part.kind["magazine"] and (ordnance or (fire and fire["launch"])):
            yield Marker(title, symbol, part.number, part.id, chases=chases)
    for number, (craft, _, _) in enumerate(berths(design), start=1):
        symbol = craft.data("symbol") or "fighters"
        yield Marker(plural_name(craft.kind), symbol, 1, craft.id, f"G{number}", faces=True)


def _discs(part: Item, design: Design) -> Iterator[Disc]:
    name, distances = capitalised(part.kind["name"]), distances_of(part)
    for id in part.kind["templates"]:
        if distances.get(id):
            yield blast(f"{name}, {id.replace('-', ' ')}", distances[id])
    weapon = weapon_of(part.id, part.kind, part.variables, design.figures)
    if weapon.fire and weapon.fire["launch"] and not part.kind["warhead"]:  # it hits all in reach
        one = len(weapon.shots) == 1
        rings = (Stretch(shot.up_to, "" if one else str(shot.damage)) for shot in weapon.shots)
        yield Disc(name, tuple(rings))


def _launched(design: Design) -> Exact:
    """Standard missiles: singly where they are guided, and otherwise those on target in a salvo."""
    figures = design.figures
    heavy = {name for name, warhead in figures["warheads"].items() if warhead["heavy"]}
    launchers = [item for item in design.items if item.kind["warhead"] not in {None, *heavy}]
    if figures["guidance"]:
        return in_one_turn(launchers, design)
    total = Fraction(0)
    for item in launchers:
        for shot in weapon_of(item.id, item.kind, item.variables, figures).shots[:1]:
            salvos = min(item.number, design.rounds_for([item]))
            total += salvos * odds.mean_number_of_hits(shot, figures)
    return total


def _defences(design: Design) -> Iterator[Defence]:
    figures = design.figures
    for part in design.parts:
        if defence := weapon_of(part.id, part.kind, part.variables, figures).defence:
            stops = defence["dice"] * odds.mean_hits(figures["dice"][defence["die"]])
            yield Defence(part.id, part.number, stops)
