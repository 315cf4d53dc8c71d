"""The `key_aliases` section: the books' own words for the keys of a ship file."""

from collections.abc import Mapping

from shipsheet._reading.field_types import Report, Text
from shipsheet._reading.findings import error
from shipsheet._reading.forms import MapOf
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, items_of
from shipsheet._reading.words import fold, quoted
from shipsheet._rules.ruleset import RuleSet

KEY_ALIASES = MapOf(Text())


def with_usual_keys(ship: Pairs, rules: RuleSet, report: Report) -> Pairs:
    """The ship with each alias changed for its key.

    As a meaning, `stated.points` is a key within a key. As an alias, `weapons.firepower` is a
    word in each entry of that list.
    """
    aliases = rules.section("key_aliases", KEY_ALIASES)
    ship = _renamed(ship, aliases, report)
    for key in {word.partition(".")[0] for word in aliases if "." in word} & ship.pairs.keys():
        word, value = ship.pairs[key]
        entries = [entry_with_usual_keys(each, key, rules, report) for each in items_of(value)]
        if any(new is not old for new, old in zip(entries, items_of(value), strict=True)):
            ship = Pairs(
                ship.pairs | {key: Pair(word, Items(tuple(entries), value.place))}, ship.place
            )
    return ship


def entry_with_usual_keys(entry: Node, key: str, rules: RuleSet, report: Report) -> Node:
    """The same for one entry of the list `key`."""
    aliases = aliases_within(key, rules.section("key_aliases", KEY_ALIASES))
    return _renamed(entry, aliases, report) if isinstance(entry, Pairs) else entry


def usual_key(word: str, rules: RuleSet) -> str:
    return rules.section("key_aliases", KEY_ALIASES).get(fold(word), word)


def without_stated(ship: Pairs, rules: RuleSet) -> Pairs:
    """Without its stated figures, whether under `stated` or under a word such as `NPV`."""
    meanings = {word: usual_key(word, rules).partition(".")[0] for word in ship.pairs}
    return ship.without(*(word for word, key in meanings.items() if key == "stated"))


def aliases_within(key: str, aliases: Mapping[str, str]) -> dict[str, str]:
    """Those for the entries of one list."""
    start = f"{fold(key)}."
    return {word.removeprefix(start): to for word, to in aliases.items() if word.startswith(start)}


def _renamed(node: Pairs, aliases: Mapping[str, str], report: Report) -> Pairs:
    for word in [word for word in node.pairs if word in aliases]:
        node = _with(node.without(word), aliases[word].split("."), node.pairs[word], report)
    return node


def _with(node: Pairs, path: list[str], pair: Pair, report: Report) -> Pairs:
    key, old = Scalar(path[0], pair.key.place), node.get(path[0])
    if old is not None and not (path[1:] and isinstance(old, Pairs)):
        message = f"{quoted(pair.key.text)} is another word for {'.'.join(path)}; keep one of them"
        report.append(error(key.place, "duplicate-key", message))
        return node
    value = pair.value
    if path[1:]:
        value = _with(
            old if isinstance(old, Pairs) else Pairs({}, key.place), path[1:], pair, report
        )
    return Pairs(node.pairs | {fold(key.text): Pair(key, value)}, node.place)
