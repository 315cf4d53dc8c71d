"""The catalogue and a design's items, as the designer shows them."""

from shipsheet._content.full_thrust.mounts import icons_of
from shipsheet._reading.findings import Place
from shipsheet._rules.full_thrust.catalogue import GROUPS, Catalogue
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.ship_form import ItemKind
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem
from shipsheet._wording import capitalised

_FIRST = ("weapon", "ordnance")  # what players come for


def models_of(items: ItemKind, catalogue: Catalogue) -> list[ItemOnOffer]:
    models = []
    for id in items.offered:
        kind = catalogue[id]
        graded_by = "class" if "class" in kind["options"] else ""
        facts = (capitalised(kind["name"]), kind["group"], kind["about"], tuple(kind["also"]))
        models.append(ItemOnOffer(id, *facts, items.form(id), graded_by))
    return sorted(models, key=lambda model: (*_FIRST, *GROUPS).index(model.group))


def fittings_of(design: Design) -> dict[Place, PricedItem]:
    fittings = {}
    for item in (each for outer in design.items for each in (*outer.weapons, outer)):
        parts = list(item.with_parts())
        mass = sum(part.mass.value * part.number for part in parts)
        points = sum(part.points.value * part.number for part in parts)
        symbol, mark = next(((icon.symbol, icon.mark) for icon in icons_of(item)), ("", ""))
        fittings[item.entry.place()] = PricedItem(item.label, mass, points, item.arcs, symbol, mark)
    return fittings
