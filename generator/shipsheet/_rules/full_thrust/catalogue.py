"""The `items` section: all that a ship can be fitted with, and what this rule set bans."""

from collections.abc import Iterator
from functools import cached_property, reduce

from shipsheet._reading.field_types import Flag, Id, Text
from shipsheet._reading.forms import MapOf, read_whole
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty
from shipsheet._reading.records import Record, RecordOf, entries, key, optional
from shipsheet._reading.words import fold, singulars
from shipsheet._rules.full_thrust.item_type import IDS, ItemType
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.full_thrust.track_rules import TRACKS
from shipsheet._rules.ruleset import RuleSet
from shipsheet._wording import listed

_FEW = 6  # weapons, which a message can list
_ITEM = RecordOf(ItemType)


class ShipKey(Record):
    item = key(Id(), "The id of the item that this key of a ship stands for")
    about = key(Text(), "A few words on it, for the designer and editors", default="")
    sets = optional(
        Id(), "The item's option that takes the key's value. With none, the key is true or false"
    )
    words = key(IDS, "The words that the key takes, of which the first means no item", default=[])
    also = entries(MapOf(Flag()), "Other words for true and false")
    list_by = optional(
        Id(), "The key may be a list, and this option of the item numbers its entries"
    )


ITEMS = MapOf(_ITEM)
KEYS = MapOf(RecordOf(ShipKey))


class Catalogue:
    """An item's data is read when a ship first needs it: most ships use few of them."""

    def __init__(self, rules: RuleSet, guided: bool) -> None:
        """Where missiles are `guided`, that rule replaces the `fire` of an item with a warhead."""
        self._guided = guided
        self._layers = [node.pairs for node in rules.nodes("items") if isinstance(node, Pairs)]
        kept = {id: not is_empty(layer[id].value) for layer in self._layers for id in layer}
        self.order = {id: at for at, id in enumerate(filter(kept.get, kept))}
        self._read: dict[str, ItemType] = {}
        self._doubts = rules.doubts
        self.title = rules.title
        self.banned = _banned(rules)
        self.fitted = {id: names[0] for id, names in self._with("fitted") if names}
        self.magazines = {id for _, ids in self._with("magazine") for id in ids}
        self.keys = rules.section("keys", KEYS)
        self.tracks = rules.section("tracks", TRACKS)
        self.limits = rules.section("limits", LIMITS)

    def __getitem__(self, id: str) -> ItemType:
        if id not in self._read:
            kind = read_whole(_ITEM, self._node(id), id, self._doubts)
            chases = self._guided and kind.warhead and kind.fire
            self._read[id] = kind.with_values(fire=None) if chases else kind
        return self._read[id]

    def __contains__(self, id: object) -> bool:
        return id in self.order

    def __iter__(self) -> Iterator[str]:
        return iter(self.order)

    def _node(self, id: str) -> Node:
        if id not in self.order:
            raise KeyError(id)
        return reduce(_ITEM.merge, [layer[id].value for layer in self._layers if id in layer])

    @cached_property
    def aliases(self) -> dict[str, str]:
        """Of two items that claim a word, it means the one that a later layer gave it to."""
        claims = sorted(self._with("also"), key=lambda each: self.layer_of_aliases(each[0]))
        return {alias: id for id, aliases in claims for alias in aliases}

    def layer_of_aliases(self, id: str) -> int:
        """The number of the last layer that gives the item an `also`."""
        nodes = ((at, layer[id].value) for at, layer in enumerate(self._layers) if id in layer)
        return max(at for at, node in nodes if isinstance(node, Pairs) and "also" in node.pairs)

    @cached_property
    def names_counted(self) -> list[str]:
        """The ids of the items, and the tallies that they add to."""
        tallies = (name for id in self for name in self[id].adds)
        return list(dict.fromkeys([*self, *tallies]))

    def id_of(self, word: str) -> str | None:
        word = fold(word)
        return word if word in self.order else self.aliases.get(word)

    def called(self, word: str, has_class: bool = False) -> tuple[str, str] | None:
        """The id that a player means by a folded word, and the catalogue's own form of that word.

        With a class after it, the word may be the start of a label, as the K of `K-3` is.
        """
        for each in singulars(word):
            if id := self.id_of(each) or self._by_name.get(each):
                return id, each
        id = self._by_name.get(f"{word}-{{class}}") if has_class else None
        return (id, word) if id else None

    @cached_property
    def _by_name(self) -> dict[str, str]:
        """Where two items share a name, it stands for the one that is allowed."""
        named = [each for key in ("label", "plural", "name") for each in self._with(key)]
        named.sort(key=lambda each: each[0] not in self.banned)
        return {name: id for id, names in named for name in names}

    def ban_message(self, id: str, typed: str = "") -> str:
        """`typed` is a word of the user's that is only like this id."""
        node = self._node(id)
        name, instead = (
            node.text(key) if isinstance(node, Pairs) else "" for key in ("name", "instead")
        )
        if not instead and id in self._armament:
            instead = self._other_arms
        advice = f"take it out, {instead}" if instead else "take it out"
        return f"{self.title} has no {typed or name}; {advice}"

    @cached_property
    def _armament(self) -> set[str]:
        """From the nodes: reading every item would slow the start."""
        return {
            id
            for id in self.order
            if isinstance(node := self._node(id), Pairs)
            and node.text("group") in ("", "weapon", "ordnance")
            and not node.pairs.keys().isdisjoint(("fire", "warhead"))
        }

    @cached_property
    def _other_arms(self) -> str:
        others = [id for id in self.offered if id in self._armament]
        return f"or use {listed(others)}" if 0 < len(others) <= _FEW else ""

    @property
    def allowed(self) -> list[str]:
        return [id for id in self.order if id not in self.banned]

    @property
    def offered(self) -> list[str]:
        """What a ship may list."""
        return [id for id in self.allowed if id not in self.fitted]

    def _with(self, key: str) -> Iterator[tuple[str, list[str]]]:
        for id in self.order:
            node = self._node(id)
            pair = node.pairs.get(key) if isinstance(node, Pairs) else None
            if pair and not is_empty(pair.value):
                values = pair.value.items if isinstance(pair.value, Items) else (pair.value,)
                yield id, [fold(value.text) for value in values if isinstance(value, Scalar)]


def _banned(rules: RuleSet) -> set[str]:
    """`only` bans all else that lower layers define; `bans` adds to that, and `allow` lifts it."""
    defined: set[str] = set()
    banned: set[str] = set()
    for layer in rules.layers:
        only, bans, allow = (
            set(read_whole(IDS, node, key)) if (node := layer.section(key)) else None
            for key in ("only", "bans", "allow")
        )
        banned = (defined - only if only is not None else banned) | (bans or set())
        banned -= allow or set()
        if isinstance(items := layer.section("items"), Pairs):
            defined.update(items.pairs)
    return banned


def as_key(name: str) -> str:
    """Ids have hyphens, and the keys of a ship file underscores."""
    return name.replace("-", "_")


def variant_words(kind: ItemType) -> Iterator[str]:
    """The flags and values of its options that are not banned: `flak`, `short`."""
    for name, option in kind.options.items():
        yield from [name] * (option.flag and not option.banned)
        yield from option.allowed
