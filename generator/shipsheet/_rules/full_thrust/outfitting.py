"""The catalogue and a design's items, as the designer shows them."""

from shipsheet._reading.findings import Place
from shipsheet._rules.full_thrust.catalogue import Catalogue, as_key
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.purchases import mass_of
from shipsheet._rules.full_thrust.ship_form import ItemFieldType
from shipsheet._rules.full_thrust.totals import undiscounted
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem
from shipsheet._wording import capitalised

_FIRST = ("weapon", "ordnance")  # what players come for


def items_on_offer(items: ItemFieldType, catalogue: Catalogue) -> list[ItemOnOffer]:
    offers = []
    for id in items.offered:
        kind = catalogue[id]
        graded_by = "class" if "class" in kind.options else ""
        words = (capitalised(kind.name), kind.group, kind.about, tuple(kind.also))
        offers.append(ItemOnOffer(id, *words, items.form(id), graded_by))
    return sorted(offers, key=lambda offer: (*_FIRST, *GROUPS).index(offer.group))


def priced_items(design: FullThrustShip, only: Place | None) -> dict[Place, PricedItem]:
    priced = {}
    for item in (each for outer in design.items for each in (*outer.weapons, outer)):
        if only not in (None, item.entry.place()):
            continue
        parts = item.with_parts()
        mass, points = mass_of(parts), undiscounted(parts)
        symbol, mark = (item.symbol, item.mark) if item.systems else ("", "")
        priced[item.entry.place()] = PricedItem(item.label, mass, points, item.arcs, symbol, mark)
    return priced


def values_in_force(design: FullThrustShip) -> dict[tuple[Place, str], str]:
    values = {
        "warship": "yes" if design.warship else "no",
        "sensors": "military" if design.military_sensors else "civilian",
    }
    listed = {item.id for item in design.listed}
    for name, key in design.catalogue.keys.items():
        if key.item in listed:
            values[as_key(name)] = "as in Systems"
        elif key.words or key.sets:
            values[as_key(name)] = key.words[0] if key.words else "0"
    return {(design.entry.place(), key): value for key, value in values.items()}
