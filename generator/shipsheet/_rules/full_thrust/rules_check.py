"""Faults in Full Thrust rules data that its form cannot see."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Any

from shipsheet._drawing.symbols import symbol_names
from shipsheet._reading.findings import Finding, InputError, Place, error
from shipsheet._reading.forms import Entry, read_whole
from shipsheet._reading.words import way_out
from shipsheet._rules.full_thrust.catalogue import IDS, Catalogue
from shipsheet._rules.full_thrust.design import SHIP_VARIABLES
from shipsheet._rules.full_thrust.fire import BY_BAND
from shipsheet._rules.full_thrust.items import ITEM_VARIABLES
from shipsheet._rules.full_thrust.ship_form import option_fields
from shipsheet._rules.full_thrust.varying import leaves, tables
from shipsheet._rules.ruleset import RuleSet


def check_data(
    rules: RuleSet, figures: Entry, factions: Entry, catalogue: Catalogue
) -> Iterator[Finding]:
    tallies = (name for id in catalogue for name in catalogue[id]["adds"])
    names = list(dict.fromkeys([*SHIP_VARIABLES, *catalogue, *tallies]))
    for layer in rules.layers:
        for key in ("only", "bans", "allow"):
            if node := layer.section(key):
                for id in read_whole(IDS, node, key):
                    yield from _known("item", id, list(catalogue), node.place)
    for id in catalogue:
        yield from _check_item(catalogue[id], names, figures, catalogue)
    for faction in factions.values():
        for limit in faction["limits"].values():
            for key in ("of", "with"):
                yield from _known("item or figure", limit[key], names, limit.place(key))
            if limit["least"] is None and limit["most"] is None:
                yield error(limit.place(), "bad-rules", "a limit needs `least`, `most` or both")


def _known(
    what: str, name: str | None, names: Collection[str], place: Place, code: str = "bad-rules"
) -> Iterator[Finding]:
    if name is not None and name not in names:
        yield error(place, code, f"there is no {what} {name!r}; {way_out(name, names)}")


def _check_item(
    kind: Entry, names: list[str], figures: Entry, catalogue: Catalogue
) -> Iterator[Finding]:
    try:
        option_fields(kind)
    except InputError as fault:
        yield from fault.findings
    numbers = [name for name, option in kind["options"].items() if not option["values"]]
    variables = [*kind["options"], *ITEM_VARIABLES, *names]
    references: dict[str, tuple[str, Collection[str]]] = {
        "magazine": ("item", list(catalogue)),
        "replaces": ("item", list(catalogue)),
        "fitted": ("figure of the ship", SHIP_VARIABLES),
        "warhead": ("warhead", figures["warheads"]),
        "key": ("numeric option", ["count", *numbers]),
        "icons": ("numeric option", numbers),
        "mark": ("option or figure", variables),
    }
    for key, (what, known) in references.items():
        yield from _known(what, kind[key], known, kind.place(key))
    for symbol in leaves(kind["symbol"]):
        yield from _known("symbol", symbol, symbol_names(), kind.place("symbol"), "unknown-symbol")
    for table in (table for value in kind.values() for table in tables(value)):
        yield from _known("option or figure", table.variable, variables, table.place)
    stored = [kind["store"]["number"]] if kind["store"] else []
    for formula in (kind["mass"], kind["points"], kind["cpv"], *kind["adds"].values(), *stored):
        yield from _check_formula(formula, variables)
    for fire in leaves(kind["fire"]):
        yield from _check_fire(fire, numbers, figures)
    for defence in leaves(kind["point_defence"]):
        yield from _known("die", defence["die"], figures["dice"], defence.place("die"))


def _check_formula(price: Any, variables: list[str]) -> Iterator[Finding]:
    for formula in leaves(price):
        for name in (*formula.per, formula.times):
            yield from _known("option or figure", name, variables, formula.place)
        yield from _check_formula(formula.plus, variables)


def _check_fire(fire: Entry, numbers: list[str], figures: Entry) -> Iterator[Finding]:
    bands = fire["bands"]
    if any(near >= far for near, far in pairwise([0, *bands])):
        message = "each band must end further out than the one before; put them in order"
        yield error(fire.place("bands"), "bad-rules", message)
    for key in BY_BAND:
        if len(fire[key]) not in (1, len(bands)):
            message = (
                f"{key} has {len(fire[key])} values for {len(bands)} bands; give one, or one a band"
            )
            yield error(fire.place(key), "bad-rules", message)
    for key, what, known in (
        ("roll", "die", figures["dice"]),
        ("damage", "numeric option", numbers),
    ):
        for name in fire[key]:
            if isinstance(name, str):
                yield from _known(what, name, known, fire.place(key))
