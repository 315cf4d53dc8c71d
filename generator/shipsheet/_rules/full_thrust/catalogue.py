"""The `items` section: all that a ship can be fitted with, and what this rule set bans."""

from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Any

from shipsheet._reading.field_types import Choice, Flag, Id, Number, Raw, Text, Whole
from shipsheet._reading.forms import Field, Form, ListOf, MapOf, ParsedRecord, read_whole
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty
from shipsheet._reading.words import fold
from shipsheet._rules.field_types import ArcsType, Distance, Roll
from shipsheet._rules.full_thrust.fire import FIRE
from shipsheet._rules.full_thrust.formulas import FORMULA
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.full_thrust.varying import Varying
from shipsheet._rules.ruleset import RuleSet
from shipsheet._wording import listed

# In the order of the bill. A group also says where its items go on the sheet.
GROUPS = (
    "hull",
    "drive",
    "weapon",
    "ordnance",
    "point-defence",
    "defence",
    "electronics",
    "equipment",
    "hangar",
    "craft",
    "hold",
    "crew",
)
IDS = ListOf(Id())
_FEW = 6  # weapons, which a message can list
_WORDS = Varying(Text())


class _Phrases(ListOf[Any]):
    def _unbracketed(self, node: Node) -> tuple[Node, ...]:
        return (node,)  # its commas are punctuation


_OPTION = Form(
    {
        "about": Field(Text(), default=""),
        "values": Field(IDS, "Words to choose from; without them it is a whole number", ()),
        "many": Field(Flag(), "It lists any number of its values", False),
        "banned": Field(IDS, "Values that this rule set does not have", ()),
        "flag": Field(Flag(), "It is true or false", False),
        "least": Field(Whole(), default=1),
        "most": Field(Whole()),
        "tabled": Field(Whole(1), "The largest that a rule set's tables show"),
        "default": Field(Raw(), "Without one, the option must be given"),
        "optional": Field(Flag(), "It may be left open", False),
    }
)
_ARCS = Form(
    {
        "default": Field(Varying(ArcsType()), "Without one, the arcs must be given"),
        "include": Field(Varying(ArcsType()), "Arcs that it must cover, outside a turret"),
        "adjacent": Field(Varying(Flag()), "Whether its arcs must be one unbroken run", False),
        "advice": Field(_WORDS, "Added to a message about its arcs", ""),
    }
)
_STORE = Form(
    {
        "number": FORMULA,
        "of": Id(),
        "left": Field(Id(), "An option that says how many are not yet crossed off"),
        "shape": Field(Choice(("circle", "box", "diamond", "double-circle")), default="circle"),
        "legend": Field(Text(), default=""),
        "caption": Field(_WORDS),
    }
)
_POINT_DEFENCE = Form(
    {
        "die": Id(),
        "dice": Field(Whole(1, 20), default=1),
        "heavy": Roll(),
        "note": Field(Text(), default=""),
    }
)
_CARRIED = Form(
    {
        "key": Field(Id(), "The key by which it names its holder's id", required=True),
        "in": Field(Varying(IDS), "What can hold it, the best first", required=True),
        "room": Field(FORMULA, "The mass of a hold that it takes up"),
        "unless": Field(Id(), "With this option it needs no holder"),
        "code": Field(Id(), default="fighter-space"),
    }
)

ITEM = Form(
    {
        "name": Field(Text(), "As in a sentence: `fire control`", required=True),
        "plural": Field(Text(), "If it is not the name with an s"),
        "label": Field(_WORDS, "Short, for tables: `K-{class}`"),
        "also": Field(IDS, "Other ids for it", ()),
        "about": Field(Text(), "What it does, for `explain`", ""),
        "rule": Field(_WORDS, "Where its price comes from", ""),
        "instead": Field(Text(), "More advice, where it is banned"),
        "group": Field(Choice(GROUPS), default="weapon"),
        "options": Field(MapOf(_OPTION), default={}),
        "figures": Field(MapOf(FORMULA), "Worked out from its options, for its other keys", {}),
        "distances": Field(MapOf(Varying(Distance())), "For its words to name", {}),
        "templates": Field(
            IDS, "Those of its distances that are the widths of discs in a pack", ()
        ),
        "arcs": Field(_ARCS, "Given for an item that has arcs"),
        "mass": FORMULA,
        "points": FORMULA,
        "cpv": Field(FORMULA, "Its combat points value, if that is not its points"),
        "cpv_full": Field(FORMULA, "Its full combat points value, if that is not its `cpv`"),
        "discount": Field(Number(most=100), "Per cent off the ship's total"),
        "adds": Field(MapOf(FORMULA), "To the ship's tallies, which checks and limits count", {}),
        "limits": Field(LIMITS, "On its own options", {}),
        "once": Field(Flag(), "A ship has no more than one", False),
        "fitted": Field(Id(), "A ship has it, unlisted, when this figure of the ship is not 0"),
        "replaces": Field(Id(), "Stands in place of an item that is fitted unlisted"),
        "magazine": Field(Id(), "The item that feeds it"),
        "carried": Field(_CARRIED, "For craft"),
        "turret": Field(Flag(), "It holds weapons, whose mass is its `load`", False),
        "fits_turret": Field(Flag(), "False to keep a weapon out of turrets", True),
        "needs_fire_control": Field(Flag(), "By default, true for weapons and ordnance"),
        "one_shot": Field(Flag(), default=False),
        "fire": Field(Varying(FIRE)),
        "point_defence": Field(Varying(_POINT_DEFENCE)),
        "warhead": Field(Id(), "One of `warheads` in figures"),
        "rate": Field(Whole(1), "The most missiles that it fires in a turn"),
        "effect": Field(_Phrases(_WORDS), "Phrases for its line in the ship's weapon table", ()),
        "symbol": Field(Varying(Id()), "Without one it is a plain shape, with its name"),
        "legend": Field(_WORDS, "At the foot of the page, if not its name"),
        "mark": Field(_WORDS, "Written in the symbol: `{class}`"),
        "caption": Field(_WORDS, "Written under it"),
        "icons": Field(Id(), "Its levels: an icon each, and all on a ship are priced as one"),
        "drawn_as": Field(Whole(1, 12), "A ship's only such hold is drawn as this many", 1),
        "store": Field(ListOf(_STORE, most=4), "Things to tick off", ()),
    }
)
ITEMS = MapOf(ITEM)
KEYS = MapOf(
    Form(
        {
            "item": Field(Id(), "What this key of a ship stands for", required=True),
            "about": Field(Text(), default=""),
            "sets": Field(Id(), "The option that takes its value; with none it is true or false"),
            "words": Field(IDS, "Its values, of which the first means no item", ()),
            "list_by": Field(Id(), "It may be a list, and this option numbers the entries"),
        }
    )
)


class Catalogue:
    """An item's data is read when a ship first needs it: most ships use few of them."""

    def __init__(self, rules: RuleSet) -> None:
        self._layers = [node.pairs for node in rules.nodes("items") if isinstance(node, Pairs)]
        kept = {id: not is_empty(layer[id].value) for layer in self._layers for id in layer}
        self.order = {id: at for at, id in enumerate(filter(kept.get, kept))}
        self._read: dict[str, ItemType] = {}
        self.title = rules.title
        self.banned = _banned(rules)
        self.fitted = {id: figures[0] for id, figures in self._with("fitted") if figures}
        self.magazines = {id for _, ids in self._with("magazine") for id in ids}
        self.keys = rules.section("keys", KEYS)
        self.limits = rules.section("limits", LIMITS)

    def __getitem__(self, id: str) -> ItemType:
        if id not in self._read:
            self._read[id] = ItemType(read_whole(ITEM, self._node(id), id))
        return self._read[id]

    def __contains__(self, id: object) -> bool:
        return id in self.order

    def __iter__(self) -> Iterator[str]:
        return iter(self.order)

    def _node(self, id: str) -> Node:
        if id not in self.order:
            raise KeyError(id)
        return reduce(ITEM.merge, [layer[id].value for layer in self._layers if id in layer])

    @cached_property
    def aliases(self) -> dict[str, str]:
        return {alias: id for id, aliases in self._with("also") for alias in aliases}

    def id_of(self, word: str) -> str | None:
        word = fold(word)
        return word if word in self.order else self.aliases.get(word)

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


def plural_name(kind: ParsedRecord) -> str:
    return str(kind["plural"] or f"{kind['name']}s")


def variant_words(kind: ParsedRecord) -> Iterator[str]:
    """The flags and values of its options that are not banned: `flak`, `short`."""
    for name, option in kind["options"].items():
        yield from [name] * (option["flag"] and not option["banned"])
        yield from (value for value in option["values"] if value not in option["banned"])
