"""The `items` section: all that a ship can be fitted with, and what this rule set bans."""

from collections.abc import Iterator

from shipsheet._reading.forms import Entry, Field, ListOf, MapOf, Record, pairs_in, read_whole
from shipsheet._reading.kinds import Choice, Flag, Id, Raw, Text, Whole
from shipsheet._reading.nodes import Items, Pairs, Scalar, is_empty
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.fire import FIRE
from shipsheet._rules.full_thrust.formulas import FORMULA
from shipsheet._rules.full_thrust.varying import Varying
from shipsheet._rules.kinds import ArcsKind, Roll
from shipsheet._rules.ruleset import RuleSet

# In the order of the bill. A group also says where its items go on the sheet.
GROUPS = (
    "hull",
    "drive",
    "weapon",
    "ordnance",
    "point-defence",
    "defence",
    "electronics",
    "hold",
    "crew",
)
IDS = ListOf(Id())

_OPTION = Record(
    {
        "about": Field(Text(), default=""),
        "values": Field(IDS, "Words to choose from; without them it is a whole number", ()),
        "banned": Field(IDS, "Values that this rule set does not have", ()),
        "flag": Field(Flag(), "It is true or false", False),
        "least": Field(Whole(), default=1),
        "most": Field(Whole()),
        "default": Field(Raw(), "Without one, the option must be given"),
    }
)
_ARCS = Record(
    {
        "default": Field(Varying(ArcsKind()), "Without one, the arcs must be given"),
        "include": Field(Varying(ArcsKind()), "Arcs that it must cover, outside a turret"),
        "adjacent": Field(Varying(Flag()), "Whether its arcs must be one unbroken run", False),
        "advice": Field(Text(), "Added to a message about its arcs", ""),
    }
)
_STORE = Record({"number": FORMULA, "of": Id(), "legend": Text()})
_POINT_DEFENCE = Record({"die": Id(), "dice": Field(Whole(1, 20), default=1), "heavy": Roll()})

ITEM = Record(
    {
        "name": Field(Text(), "As in a sentence: `fire control`", required=True),
        "plural": Field(Text(), "If it is not the name with an s"),
        "label": Field(Varying(Text()), "Short, for tables: `K-{class}`"),
        "also": Field(IDS, "Other ids for it", ()),
        "about": Field(Text(), "What it does, for `explain`", ""),
        "rule": Field(Text(), "Where its price comes from", ""),
        "group": Field(Choice(GROUPS), default="weapon"),
        "options": Field(MapOf(_OPTION), default={}),
        "arcs": Field(_ARCS, "Given for an item that has arcs"),
        "mass": FORMULA,
        "points": FORMULA,
        "cpv": Field(FORMULA, "Its combat points value, if that is not its points"),
        "adds": Field(MapOf(FORMULA), "To the ship's tallies, which checks and limits count", {}),
        "fitted": Field(Id(), "A ship has it, unlisted, when this figure of the ship is not 0"),
        "replaces": Field(Id(), "Stands in place of an item that is fitted unlisted"),
        "key": Field(Id(), "Its id may be a key of the ship, which sets this option, or `count`"),
        "magazine": Field(Id(), "The item that feeds it"),
        "turret": Field(Flag(), "It holds weapons, whose mass is its `load`", False),
        "needs_fire_control": Field(Flag(), "By default, true for weapons and ordnance"),
        "fire": Field(Varying(FIRE)),
        "point_defence": Field(Varying(_POINT_DEFENCE)),
        "warhead": Field(Id(), "One of `warheads` in figures"),
        "rate": Field(Whole(1), "The most missiles that it fires in a turn"),
        "effect": Field(Varying(Text()), "More for its line in the ship's weapon table"),
        "symbol": Field(Varying(Id()), "Without one it has no icon"),
        "legend": Field(Varying(Text()), "At the foot of the page, if not its name"),
        "mark": Field(Id(), "The option or figure to write in the symbol"),
        "icons": Field(Id(), "The option that says how many icons it has"),
        "store": Field(_STORE, "Circles to tick off"),
    }
)
ITEMS = MapOf(ITEM)


class Catalogue:
    """An item's data is read when a ship first needs it: most ships use few of them."""

    def __init__(self, rules: RuleSet) -> None:
        merged = pairs_in(rules.merged_node("items", ITEMS), "items", [])
        self._nodes = {
            id: pair.value for id, pair in merged.pairs.items() if not is_empty(pair.value)
        }
        self._read: dict[str, Entry] = {}
        self.title = rules.title
        self.banned = _banned(rules)
        self.aliases = {alias: id for id, aliases in self._with("also") for alias in aliases}
        self.fitted = {id: figure for id, (figure,) in self._with("fitted")}
        self.magazines = {id for _, ids in self._with("magazine") for id in ids}
        self.keys = {id: option for id, (option,) in self._with("key")}

    def __getitem__(self, id: str) -> Entry:
        if id not in self._read:
            self._read[id] = read_whole(ITEM, self._nodes[id], id)
        return self._read[id]

    def __contains__(self, id: object) -> bool:
        return id in self._nodes

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def id_of(self, word: str) -> str | None:
        word = fold(word)
        return word if word in self._nodes else self.aliases.get(word)

    def ban_message(self, id: str) -> str:
        node = self._nodes[id]
        name = node.text("name") if isinstance(node, Pairs) else id
        return f"{self.title} has no {name}; take it out"

    @property
    def allowed(self) -> list[str]:
        return [id for id in self._nodes if id not in self.banned]

    @property
    def offered(self) -> list[str]:
        """What a ship may list."""
        return [id for id in self.allowed if id not in self.fitted]

    def _with(self, key: str) -> Iterator[tuple[str, list[str]]]:
        for id, node in self._nodes.items():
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


def plural_name(kind: Entry) -> str:
    return str(kind["plural"] or f"{kind['name']}s")
