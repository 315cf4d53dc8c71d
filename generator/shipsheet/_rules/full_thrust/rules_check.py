"""Faults in Full Thrust rules data that its form cannot see."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from shipsheet._paths import SHIPDATA
from shipsheet._reading.findings import Finding, error, warning
from shipsheet._reading.folder_guard import lies_in
from shipsheet._reading.forms import read_whole
from shipsheet._reading.nodes import Node, Pairs, Scalar
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.catalogue import Catalogue, as_key
from shipsheet._rules.full_thrust.design import SHIP_VARIABLES
from shipsheet._rules.full_thrust.item_check import check_item, check_limits, known
from shipsheet._rules.full_thrust.item_type import IDS
from shipsheet._rules.full_thrust.rules_data import FullThrustFaction, FullThrustRules
from shipsheet._rules.ruleset import RuleSet

# Ships have these whatever `keys` says.
_OWN_KEYS = (
    *("format", "ruleset", "name", "class", "notes", "rulings", "stated", "based_on", "faction"),
    *("warship", "mass", "hull", "hull_rows", "thrust", "stealth", "sensors", "pdcs", "systems"),
)
# The rules, or a built-in rule set's limits, count these by name, whichever items add to them.
_RULES_TALLIES = (
    *("breaching-pods", "heavy-missiles", "missiles"),
    *("outer-armour", "passenger-places", "troop-places"),
)


def check_data(
    rule_set: RuleSet,
    rules: FullThrustRules,
    factions: Mapping[str, FullThrustFaction],
    catalogue: Catalogue,
) -> Iterator[Finding]:
    names = list(dict.fromkeys([*SHIP_VARIABLES, *catalogue.names_counted]))
    for layer in rule_set.layers:
        for key in ("only", "bans", "allow"):
            if not layer.built_in and (node := layer.section(key)):
                for id in read_whole(IDS, node, key):
                    yield from known("item", id, list(catalogue), node.place)
    for id in catalogue:
        yield from check_item(catalogue[id], names, rules, catalogue)
    yield from _check_aliases(catalogue)
    rule_set.doubts += _idle_tallies(rule_set, catalogue)
    for name in catalogue.keys:
        yield from _check_key(name, catalogue)
    for limits in (catalogue.limits, *(faction.limits for faction in factions.values())):
        yield from check_limits(limits, names)
    for name in rules.useful_levels:
        yield from known("item or figure", name, names, rules.useful_levels.place(name))
    unlisted = [*catalogue.fitted, *(key.item for key in catalogue.keys.values())]
    if rules.pdcs:
        yield from known("item", "pds", list(catalogue), rules.place("pdcs"))
        unlisted.append("pds")
    yield from _check_unlisted(unlisted, catalogue)


def _idle_tallies(rule_set: RuleSet, catalogue: Catalogue) -> Iterator[Finding]:
    """What house rules add to, where that changes nothing."""
    own = [each for each in rule_set.layers if not lies_in(each.path, SHIPDATA)]
    nodes = [node for layer in own for node in layer.nodes]
    ours = (each.section("items") for each in rule_set.layers if each not in own)
    counted = {*catalogue, *_RULES_TALLIES, *_words_in(nodes), *_tallies_in(ours)}
    files = {node.place.file for node in nodes}
    for adds in (catalogue[id].adds for id in catalogue):
        for name in (each for each in adds if each in SHIP_VARIABLES or each not in counted):
            message = (
                f"adding to {name} has no effect; for boxes to cross off, use `tracks`, and for a "
                "bound, name it in `limits`"
            )
            if adds.place(name).file in files:
                yield warning(adds.place(name), "no-effect", message)


def _tallies_in(sections: Iterable[Node | None]) -> Iterator[str]:
    for items in (each for each in sections if isinstance(each, Pairs)):
        for _, item in items.pairs.values():
            adds = item.get("adds") if isinstance(item, Pairs) else None
            yield from adds.pairs if isinstance(adds, Pairs) else ()


def _words_in(nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, Scalar):
            yield from map(fold, re.findall(r"[\w-]+", node.text))
        elif isinstance(node, Pairs):
            yield from (key.removeprefix("by-") for key in node.pairs if key.startswith("by-"))
            yield from _words_in(pair.value for pair in node.pairs.values())
        else:
            yield from _words_in(node.items)


def _check_aliases(catalogue: Catalogue) -> Iterator[Finding]:
    for id in catalogue:
        for alias in catalogue[id].also:
            other = catalogue.aliases[alias]
            together = catalogue.layer_of_aliases(other) == catalogue.layer_of_aliases(id)
            if other != id and together and alias not in catalogue:
                message = f"{alias!r} is another id for {other} too; keep it for one item"
                yield error(catalogue[id].place("also"), "bad-rules", message)


def _check_key(name: str, catalogue: Catalogue) -> Iterator[Finding]:
    key = catalogue.keys[name]
    if as_key(name) in _OWN_KEYS:
        message = f"a ship has the key {as_key(name)!r} already; choose another"
        yield error(catalogue.keys.place(name), "bad-rules", message)
    if key.item not in catalogue:
        yield from known("item", key.item, list(catalogue), key.place("item"))
        return
    options = catalogue[key.item].options
    numbers = [option for option, form in options.items() if not (form.values or form.flag)]
    worded = [option for option, form in options.items() if form.values and not form.many]
    what, fitting = ("option with words", worded) if key.words else ("numeric option", numbers)
    yield from known(what, key.sets, fitting, key.place("sets"))
    yield from known("numeric option", key.list_by, numbers, key.place("list_by"))
    if key.sets is not None and key.sets in worded:
        for word in key.words[1:]:
            yield from known("value", word, options[key.sets].values, key.place("words"))


def _check_unlisted(ids: Collection[str], catalogue: Catalogue) -> Iterator[Finding]:
    """What a ship gets without listing it cannot name other items."""
    for id in (id for id in ids if id in catalogue):
        kind = catalogue[id]
        if kind.turret or kind.magazine or kind.carried or id in catalogue.magazines:
            message = (
                f"{id} follows from a key of the ship, so it cannot be a turret, a launcher, "
                "a magazine or craft; make a new item for that"
            )
            yield error(kind.place(), "bad-rules", message)
