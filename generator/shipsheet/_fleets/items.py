"""Finding, removing and changing the items of a list, whatever game they belong to.

An item is a word (`pds`), a counted word (`3xEB`), or keys with perhaps a `count`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from shipsheet._reading.field_types import Raw, Whole
from shipsheet._reading.findings import InputError, error
from shipsheet._reading.forms import Form, read_whole, required
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, is_empty
from shipsheet._reading.words import closest, fold
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.game import Game
from shipsheet._wording import listed

_COUNTED = re.compile(r"(\d{1,4}) ?[x×*] ?(.+)", re.IGNORECASE)
_NAMING_KEYS = ("name", "id")
_MOST_SHOWN = 8
_CHANGE = Form(
    {
        "from": required(Raw(), "The item to change"),
        "to": required(Raw(), "Its new keys, or the item that takes its place"),
    }
)


class ItemWords(NamedTuple):
    """The other ways in which a game lets its items be written."""

    ids: Mapping[str, str] = {}
    in_full: Callable[[Node], Node] = lambda item: item


def item_words(game: Game[Any] | None) -> ItemWords:
    return ItemWords(game.other_ids(), game.item_in_full) if game else ItemWords()


class _Lot(NamedTuple):
    """An item without its count, and the count if one was given."""

    what: Node
    given: int | None

    @property
    def number(self) -> int:
        return self.given or 1

    def times(self, number: int) -> Node:
        if isinstance(self.what, Pairs):
            count = as_pairs({"count": number}, self.what.place).pairs if number > 1 else {}
            return Pairs(self.what.pairs | count, self.what.place)
        if isinstance(self.what, Scalar) and number > 1:
            return self.what._replace(text=f"{number}x{self.what.text}")
        return self.what


class ItemOutcome(NamedTuple):
    """What a pattern has done to one item. Each part is a list of that item, or is empty."""

    left: list[Node]
    taken: list[Node]  # as they were
    made: list[Node]  # of those taken


def remove_items(items: list[Node], patterns: Sequence[Node], words: ItemWords) -> list[Node]:
    """Each pattern takes out one, or its `count`."""
    for pattern in patterns:
        number = _lot(words.in_full(pattern)).number
        outcomes = _outcomes(items, pattern, number, lambda _lot, _number: [], words)
        items = [item for outcome in outcomes for item in outcome.left]
    return items


def change_items(items: list[Node], changes: Sequence[Node], words: ItemWords) -> list[Node]:
    """Each changes all that fit its pattern, or its `count`."""
    for node in changes:
        outcomes = outcomes_of_change(items, node, words)
        items = [item for outcome in outcomes for item in (*outcome.left, *outcome.made)]
    return items


def outcomes_of_change(items: list[Node], node: Node, words: ItemWords) -> list[ItemOutcome]:
    """One for each item."""
    change = read_whole(_CHANGE, node, "a change")
    pattern = change["from"]
    return _outcomes(
        items, pattern, _lot(words.in_full(pattern)).given, _changer(change["to"]), words
    )


def kind_of(item: Node, words: ItemWords) -> str:
    """Its type, whatever its count and spelling; empty in a list whose items have no types."""
    return fold(_keys(_by_id(_lot(words.in_full(item)).what, words)).text("type"))


def keys_in_common(one: Node, other: Node) -> int:
    theirs = _keys(other)
    return sum(_alike(theirs.get(key), pair.value) for key, pair in _keys(one).pairs.items())


def _changer(to: Node) -> Callable[[_Lot, int], list[Node]]:
    def changed(lot: _Lot, number: int) -> list[Node]:
        new = _lot(to)
        if isinstance(lot.what, Pairs) or isinstance(new.what, Pairs):
            old, keys = _keys(lot.what), _keys(new.what)
            kept = old.pairs if isinstance(new.what, Pairs) else {}
            pairs = {k: pair for k, pair in (kept | keys.pairs).items() if not is_empty(pair.value)}
            new = new._replace(what=Pairs(pairs, to.place))
        return [new.times(new.given or number)]

    return changed


def _outcomes(
    items: list[Node],
    pattern: Node,
    wanted: int | None,
    put: Callable[[_Lot, int], list[Node]],
    words: ItemWords,
) -> list[ItemOutcome]:
    lots, pattern = _fitting(items, pattern, words)
    there = sum(lot.number for lot in lots.values())
    left = wanted or there
    if not there or left > there:
        raise InputError(error(pattern.place, "not-in-base", _too_few(items, pattern, there)))
    kinds = list(dict.fromkeys(flow(_keys(_by_id(lot.what, words))) for lot in lots.values()))
    exact = {at: lot for at, lot in lots.items() if _fits(_lot(pattern).what, lot.what, words)}
    if left < there and left <= sum(lot.number for lot in exact.values()):
        lots = exact  # the pattern gives all their keys, so it means them
    elif left < there and len(kinds) > 1:
        message = f"{flow(pattern)} could be {listed(kinds[:_MOST_SHOWN])}; give more of its keys"
        raise InputError(error(pattern.place, "not-in-base", message))
    result = []
    for index, item in enumerate(items):
        if not (taken := min(left, lots[index].number) if index in lots else 0):
            result.append(ItemOutcome([item], [], []))
            continue
        lot, left = lots[index], left - taken
        rest = [lot.times(lot.number - taken)] if taken < lot.number else []
        result.append(ItemOutcome(rest, [lot.times(taken)], put(lot, taken)))
    return result


def _fitting(items: list[Node], pattern: Node, words: ItemWords) -> tuple[dict[int, _Lot], Node]:
    """The lots that fit, by their place in the list; and the pattern, as they have been matched.

    `beam-2` means only the items that are spelt so, if there are any and none has more words.
    """
    typed = {at: lot for at, lot in enumerate(map(_lot, items)) if _fits(lot.what, pattern, words)}
    whole, full = words.in_full(pattern), [words.in_full(item) for item in items]
    meant = {at: lot for at, lot in enumerate(map(_lot, full)) if _fits(lot.what, whole, words)}
    pairs = [(pattern, whole), *((items[at], full[at]) for at in meant)]
    has_more = any(new is not old and _says_more(old, new) for old, new in pairs)
    return (meant, whole) if meant and (has_more or not typed) else (typed, pattern)


def _says_more(typed: Node, full: Node) -> bool:
    """Whether its words give more than a type and a class."""
    return bool(_keys(full).without("class", *_keys(typed).pairs).pairs)


def _too_few(items: list[Node], pattern: Node, there: int) -> str:
    wanted = flow(_lot(pattern).what)
    if there:
        return f"the base design has only {there} of {wanted}; lower the count"
    known = list(dict.fromkeys(flow(_lot(item).what) for item in items))
    if meant := closest(wanted, [*known, *(_keys(item).text("type") for item in items)]):
        return f"the base design lists no {wanted}; did you mean {meant}?"
    more = ["more"] if len(known) > _MOST_SHOWN else []
    has = listed([*known[:_MOST_SHOWN], *more], "and") or "nothing there"
    return f"the base design lists no {wanted}; it has {has}"


def _lot(item: Node) -> _Lot:
    if isinstance(item, Scalar) and (counted := _COUNTED.fullmatch(item.text.strip())):
        number = read_whole(Whole(1), item._replace(text=counted[1]), "count")
        return _Lot(item._replace(text=counted[2]), number)
    if isinstance(item, Pairs) and (count := item.get("count")) is not None:
        return _Lot(item.without("count"), read_whole(Whole(1), count, "count"))
    return _Lot(item, None)


def _keys(item: Node) -> Pairs:
    return item if isinstance(item, Pairs) else as_pairs({"type": item}, item.place)


def _by_id(item: Node, words: ItemWords) -> Node:
    """`railgun` as `k-gun`."""
    if isinstance(item, Scalar):
        return item._replace(text=words.ids.get(fold(item.text), item.text))
    if isinstance(item, Pairs) and isinstance(kind := item.get("type"), Scalar):
        own = as_pairs({"type": _by_id(kind, words)}, item.place)
        return Pairs(item.pairs | own.pairs, item.place)
    return item


def _fits(item: Node, pattern: Node, words: ItemWords) -> bool:
    keys, typed = _keys(_by_id(item, words)), _lot(pattern).what
    wanted = _by_id(typed, words)
    if not isinstance(wanted, Pairs):
        named = any(_alike(keys.get(key), typed) for key in _NAMING_KEYS)
        return named or _alike(keys.get("type"), wanted)
    return all(_alike(keys.get(key), pair.value) for key, pair in wanted.pairs.items())


def _alike(one: Node | None, other: Node) -> bool:
    """However it is spelt: `FP F FS` is `[f, fs, fp]`."""
    return one is not None and _words(one) == _words(other)


def _words(node: Node) -> list[str]:
    return sorted(re.findall(r"[^\W_]+", fold(flow(node))))
