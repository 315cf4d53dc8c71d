"""What a Full Thrust design carries."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._reading.nodes import Scalar
from shipsheet._reading.words import fold
from shipsheet._rules.carried import Carried, merged
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.formulas import names_in
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.items import Item, Store, with_initials
from shipsheet._rules.full_thrust.varying import Several, if_any
from shipsheet._rules.placeholders import names_in_text

_STEALTH = "stealth"


def carried_by(design: FullThrustShip) -> tuple[Carried, ...]:
    """In the order of the bill. The hull and the standard drive are among the ship's figures."""
    items = sorted(design.items, key=lambda item: GROUPS.index(item.kind.group))
    return merged(_carried(item, design) for item in items if not _is_bare_ship(item))


def name_of(item: Item) -> str:
    """What one is called: `class 3 beam`, `attack fighter group` or `railgun turret`."""
    return " ".join([*_qualifiers(item), item.kind.name])


def _is_bare_ship(item: Item) -> bool:
    return item.id in ("basic-hull", "hull", "drive")


def _carried(item: Item, design: FullThrustShip) -> Carried:
    kind = item.kind
    plural = " ".join([*_qualifiers(item), kind.plural_name])
    thing = Carried(item.id, name_of(item), plural, item.number, item.arcs, tuple(_details(item)))
    if kind.fitted == _STEALTH:
        return thing._replace(number=design.stealth, is_level=True)
    if kind.store and not item.systems:  # as armour, which is nothing but its boxes
        return thing._replace(number=item.number * item.rounds, is_level=True)
    holds = merged(_holds(item, design))
    return thing._replace(number=item.number * item.levels, holds=holds, is_level=bool(kind.icons))


def _holds(item: Item, design: FullThrustShip) -> Iterator[Carried]:
    yield from (_carried(weapon, design) for weapon in item.weapons)
    yield from map(_stored, item.stores)
    if item.magazine:
        yield from map(_stored, item.magazine.stores)
    for id, boxes in item.kind.tracks.items():
        name = design.catalogue.tracks[id].name.lower()
        yield Carried(id, name, name, max(0, int(item.amount(boxes))), is_level=True)


def _stored(store: Store) -> Carried:
    several, legend = with_initials(store.rules.of.replace("-", " ")), store.rules.legend
    one = legend.removeprefix("One ") if legend.startswith("One ") else several
    return Carried(store.rules.of, one, several, store.left)


def _qualifiers(item: Item) -> Iterator[str]:
    """The words before its name."""
    guns = {weapon.kind.name for weapon in item.weapons}
    if len(guns) == 1:
        yield from guns
    for option in _leading_options(item):
        value = item.variables[option]
        yield f"class {value}" if option == "class" else with_initials(str(value))


def _leading_options(item: Item) -> list[str]:
    """Its class, and each option of one word that its label shows."""
    shown = names_in_text(if_any(item.kind.label, item.variables) or "")
    return [
        name
        for name in item.kind.options
        if name in item.variables
        and (name == "class" or (name in shown and isinstance(item.variables[name], str)))
    ]


def _details(item: Item) -> Iterator[str]:
    yield from _unusual_options(item)
    if item.magazine:
        yield from (f"{detail} magazine" for detail in _unusual_options(item.magazine))
    if item.kind.turret and item.entry["facing"]:
        yield f"facing {item.entry['facing']}"


def _unusual_options(item: Item) -> Iterator[str]:
    """Each choice but the usual one, unless its name, its level or what it holds tells of it."""
    kind = item.kind
    told = {kind.icons, *_leading_options(item), *(store.left for store in kind.store)}
    told |= {name for store in kind.store for name in names_in(store.number)}
    told |= {name for boxes in kind.tracks.values() for name in names_in(boxes)}
    for name, option in kind.options.items():
        value, words = item.entry.get(as_key(name)), with_initials(name.replace("-", " "))
        usual = fold(option.default.text) if isinstance(option.default, Scalar) else None
        if isinstance(value, Several):
            counts = sorted(Counter(value.words).items())
            yield from (f"{number} {with_initials(word)}" for word, number in counts)
        elif value is None or value is False or str(value) == usual:
            continue
        elif value is True:
            yield words
        elif isinstance(value, str):
            if name not in _leading_options(item):
                yield f"{with_initials(value)} {words}"
        elif name not in told:
            yield f"{words} {value}"
