"""Why a ship's author may have come to another total: a ruling of ours, or another rule set."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from shipsheet._numbers import Exact, short
from shipsheet._reading.field_types import number_in
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.nodes import Node
from shipsheet._rules.derived import Value
from shipsheet._rules.full_thrust.derive import derive
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_ids, find_layers
from shipsheet._rules.library import Library, make_game
from shipsheet._rules.ship import read_ship
from shipsheet._rules.stated import mismatches
from shipsheet._wording import listed

_OTHER_PRICES = "other-prices.yaml"  # beside the built-in rule set that it differs from
_TOTALS = ("points", "ship_points", "cpv", "cpv_full", "mass_used")


class OtherTotal(NamedTuple):
    """As ftLibShip works it out, with the rulings by which ours is different."""

    value: Exact
    rulings: list[str]

    @property
    def cited(self) -> str:
        return f"ruling{'s' if self.rulings[1:] else ''} {listed(self.rulings, 'and')}"


def stated_hint(game: Game[FullThrustShip], design: FullThrustShip, key: str, stated: Node) -> str:
    if key not in _TOTALS:
        return ""
    hints = []
    if (other := other_totals(game, design, [key]).get(key)) and other.rulings:
        hints.append(
            f"the stated figure is ftLibShip's, and we differ by {other.cited}"
            if other.value == number_in(stated)
            else f"ftLibShip would give {short(other.value)}, since we differ by {other.cited}"
        )
        hints.append(f"see `shipsheet explain {other.rulings[0]}`")
    if id := next(_matching_rulesets(game, design), None):
        way = f"write `ruleset: {id}`" if design.entry["ruleset"] else f"give --ruleset {id}"
        hints.append(f"under {id} all that is stated is right, so {way}")
    return "; ".join(hints)


def other_totals(
    game: Game[FullThrustShip], design: FullThrustShip, keys: Iterable[str]
) -> dict[str, OtherTotal]:
    if not (other := _at_other_prices(game)):
        return {}
    theirs = other.design(design.entry)
    values = derive(theirs).values
    return {key: _other_total(design, theirs, key, values[key].value) for key in keys}


def _other_total(
    design: FullThrustShip, theirs: FullThrustShip, key: str, value: Value
) -> OtherTotal:
    assert isinstance(value, int | Fraction)
    rulings = [
        _ruling(ours, part, key, theirs)
        for ours, part in zip(design.parts, theirs.parts, strict=True)
        if _share(ours, key) != _share(part, key)
    ]
    for part in design.parts if key != "mass_used" else ():
        if part.id == "flawed-design" and part.kind.discount:
            exact = Fraction(value) * (100 - part.kind.discount) / 100
            value = ceil(exact)
            rulings += [theirs.rules.rulings_on["flaw"]] * (value - exact > Fraction(1, 2))
    return OtherTotal(value, list(dict.fromkeys(filter(None, rulings))))


def _share(part: Item, key: str) -> Exact:
    if key == "mass_used":
        return part.mass.value
    if key == "ship_points" and part.kind.group == "craft":
        return 0
    price = part.kind.cpv_full if key == "cpv_full" else None
    return part.points.value if price is None else part.amount(price)


def _ruling(ours: Item, theirs: Item, key: str, design: FullThrustShip) -> str:
    if key == "cpv_full" and ours.points.value == theirs.points.value:
        return design.rules.rulings_on["cpv-full"]
    return theirs.rule.removeprefix("ruling ")


@lru_cache(maxsize=8)
def _at_other_prices(game: Game[FullThrustShip]) -> Game[FullThrustShip] | None:
    """Not under house rules, whose own prices may be the cause."""
    layers = game.rules.layers
    folders = [layer.path.parent for layer in layers]
    folder = next((folder for folder in folders if (folder / _OTHER_PRICES).is_file()), None)
    if not (folder and layers[-1].built_in):
        return None
    readings = {switch: game.rules.reading(switch) for switch in game.rules.switches}
    return make_game((*layers, *find_layers(_OTHER_PRICES, folder, Place(""))), readings)


def _matching_rulesets(game: Game[FullThrustShip], design: FullThrustShip) -> Iterator[str]:
    """Those of this family under which the ship is legal, and all that it states is so."""
    if not game.rules.layers[-1].built_in:
        return
    node, library = design.entry.node.without("stated", "ruleset"), Library()
    for id in built_in_ids():
        if id == game.rules.id or library.named(id).rules.family != game.rules.family:
            continue
        try:
            other = Library(id).for_ship(node, game.rules.layers[-1].path)
            ship = read_ship(node, other, on_trial=True)
        except InputError:
            continue
        stated = design.entry["stated"]
        known = all(key in ship.derived.values for key in stated if stated[key] is not None)
        if ship.legal and known and not any(mismatches(stated, ship.derived)):
            yield id
