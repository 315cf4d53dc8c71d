"""Finding, removing and changing the items of a list, whatever game they belong to.

An item is a word (`pds`), a counted word (`3xEB`), or keys with perhaps a `count`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from shipsheet._arcs import in_order
from shipsheet._reading.field_types import Raw, Report, UnreadableError, Whole
from shipsheet._reading.findings import InputError, error, warning
from shipsheet._reading.forms import Form, read_whole, required
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, is_empty
from shipsheet._reading.words import closest, fold
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.field_types import ArcsType
from shipsheet._rules.game import Game
from shipsheet._rules.key_aliases import entry_with_usual_keys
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
    with_usual_keys: Callable[[Node], Node] = lambda item: item
    takes_arcs: Callable[[str], bool] = lambda _kind: False
    joins_ids: bool = True  # if not, a type's other ids are tried only when its own finds too few


def item_words(game: Game[Any] | None, key: str) -> ItemWords:
    """Those for the ship's list `key`."""
    if game is None:
        return ItemWords()

    def with_usual_keys(item: Node) -> Node:
        faults: Report = []
        item = entry_with_usual_keys(item, key, game.rules, faults)
        if faults:
            raise InputError(*faults)
        return item

    return ItemWords(game.other_ids(), game.item_in_full, with_usual_keys, game.takes_arcs)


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
    for pattern in map(words.with_usual_keys, patterns):
        outcomes = _outcomes(items, pattern, _lot(words.in_full(pattern)).number, words)
        items = [item for outcome in outcomes for item in outcome.left]
    return items


def change_items(
    items: list[Node], changes: Sequence[Node], words: ItemWords, report: Report
) -> list[Node]:
    """Each changes all that fit its pattern, or its `count`."""
    for node in changes:
        outcomes = outcomes_of_change(items, node, words, report)
        items = [item for outcome in outcomes for item in (*outcome.left, *outcome.made)]
    return items


def outcomes_of_change(
    items: list[Node], node: Node, words: ItemWords, report: Report
) -> list[ItemOutcome]:
    """One for each item."""
    change = read_whole(_CHANGE, node, "a change")
    pattern, to = words.with_usual_keys(change["from"]), words.with_usual_keys(change["to"])
    outcomes = _outcomes(items, pattern, _lot(words.in_full(pattern)).given, words)
    taken = {at: _lot(item) for at, outcome in enumerate(outcomes) for item in outcome.taken}
    made = {at: _changed(lot, to, words, report) for at, lot in taken.items()}
    count = _lot(words.in_full(to)).given
    if count and len(made) > 1 and not (isinstance(to, Pairs) and "count" in to.pairs):
        if all(_counts_by_line(items[at], pattern, to, words) for at in made):
            message = (
                f"{flow(to)} takes the place of each of {len(made)} lines, which makes "
                f"{count * len(made)}; for {count} in all, use remove and add"
            )
            report.append(warning(to.place, "two-readings", message))
        elif count == sum(lot.number for lot in taken.values()):
            made = {at: lot._replace(given=taken[at].number) for at, lot in made.items()}
        else:
            made = _as_one_line(made, to, words)
    for at, lot in made.items():
        outcomes[at].made.append(lot.times(lot.number))
    return outcomes


def kind_of(item: Node, words: ItemWords) -> str:
    """Its type, whatever its count and spelling; empty in a list whose items have no types."""
    return fold(_keys(_by_id(_lot(words.in_full(item)).what, words)).text("type"))


def keys_in_common(one: Node, other: Node) -> int:
    theirs = _keys(other)
    return sum(_alike(theirs.get(key), pair.value) for key, pair in _keys(one).pairs.items())


def _changed(lot: _Lot, to: Node, words: ItemWords, report: Report) -> _Lot:
    """What one line becomes."""
    new, old = _lot(words.in_full(to)), _keys(words.in_full(lot.what))
    keys, number = _keys(new.what), new.given or lot.number
    if isinstance(to, Pairs):
        # The class in a name such as `beam-2` goes with that name.
        is_renamed = "type" in to.pairs and _is_plain(lot.what, words)
        kept = (_keys(lot.what) if is_renamed else old).pairs
    elif kind_of(to, words) == kind_of(old, words) and not _is_plain(to, words):
        kept = old.pairs
    else:
        kept, arcs = {}, old.get("arcs")
        if arcs and "arcs" not in keys.pairs and words.takes_arcs(keys.text("type")):
            message = (
                f"{flow(to)} is a new item, so the arcs {flow(arcs)} are lost; give its arcs in "
                "brackets, or keep them by giving only the keys that change, as in to: {class: 3}"
            )
            report.append(warning(to.place, "two-readings", message))
    if not isinstance(lot.what, Pairs) and not isinstance(new.what, Pairs):
        return _Lot(new.what, number)
    pairs = {key: pair for key, pair in (kept | keys.pairs).items() if not is_empty(pair.value)}
    return _Lot(Pairs(pairs, to.place), number)


def _is_plain(item: Node, words: ItemWords) -> bool:
    """Whether its words give no more than a type, a class and a count such as `2 x`."""
    what = _lot(item).what
    return not _says_more(what, words.in_full(what))


def _counts_by_line(item: Node, pattern: Node, to: Node, words: ItemWords) -> bool:
    """Whether this change needs no players' words. Stored files count such a one line by line."""
    is_plain = all(_is_plain(each, words) for each in (item, pattern, to))
    needs_no_words = isinstance(item, Pairs) or _lot(to).given == 1 or words.in_full(to) is to
    return is_plain and needs_no_words and _fits(_lot(item).what, pattern, words)


def _as_one_line(made: dict[int, _Lot], to: Node, words: ItemWords) -> dict[int, _Lot]:
    (at, first), *others = made.items()
    one = _with_arcs_named(first.what)
    for other in (_with_arcs_named(lot.what) for _, lot in others):
        if not (_fits(one, other, words) and _fits(other, one, words)):
            message = (
                f"{flow(to)} could be {flow(one)} or {flow(other)}, since the items that it "
                "replaces differ; use remove and add"
            )
            raise InputError(error(to.place, "two-readings", message))
    return {at: first}


def _outcomes(
    items: list[Node], pattern: Node, wanted: int | None, words: ItemWords
) -> list[ItemOutcome]:
    """With nothing made yet."""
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
        result.append(ItemOutcome(rest, [lot.times(taken)], []))
    return result


def _fitting(items: list[Node], pattern: Node, words: ItemWords) -> tuple[dict[int, _Lot], Node]:
    """The lots that fit, by their place in the list; and the pattern, as they have been matched.

    `beam-2` means only the items that are spelt so, if there are enough and none has more words.
    """
    spelt = words if words.joins_ids else words._replace(ids={})
    typed = {at: lot for at, lot in enumerate(map(_lot, items)) if _fits(lot.what, pattern, spelt)}
    whole, *full = (_with_arcs_named(words.in_full(each)) for each in (pattern, *items))
    meant = {at: lot for at, lot in enumerate(map(_lot, full)) if _fits(lot.what, whole, words)}
    is_plain = _is_plain(pattern, words) and not any(
        _says_more(items[at], full[at]) for at in meant
    )
    are_enough = sum(lot.number for lot in typed.values()) >= _lot(pattern).number
    return (typed, pattern) if not meant or (is_plain and are_enough) else (meant, whole)


def _with_arcs_named(item: Node) -> Node:
    """`3 arcs` as `FP F FS`, and `all round` as all six."""
    if not isinstance(item, Pairs) or (typed := item.get("arcs")) is None:
        return item
    try:
        arcs = " ".join(in_order(ArcsType().read(typed, "arcs", [])))
    except UnreadableError:
        return item
    named = as_pairs({"arcs": arcs}, typed.place)
    is_named = _alike(named.get("arcs"), typed)
    return item if is_named else Pairs(item.pairs | named.pairs, item.place)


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
