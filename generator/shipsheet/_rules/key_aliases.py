"""The `key_aliases` section: the books' own words for the keys of a ship file."""

from shipsheet._reading.field_types import Report, Text
from shipsheet._reading.findings import error
from shipsheet._reading.forms import MapOf
from shipsheet._reading.nodes import Pair, Pairs, Scalar
from shipsheet._reading.words import fold, quoted
from shipsheet._rules.ruleset import RuleSet

KEY_ALIASES = MapOf(Text())


def with_usual_keys(ship: Pairs, rules: RuleSet, report: Report) -> Pairs:
    """The ship with each alias changed for its key. `stated.points` is a key within a key."""
    aliases = rules.section("key_aliases", KEY_ALIASES)
    for word in [word for word in ship.pairs if word in aliases]:
        ship = _with(ship.without(word), aliases[word].split("."), ship.pairs[word], report)
    return ship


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
