"""The keys of a Full Thrust ship file, and of each item in it, as the rules data shapes them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from shipsheet._arcs import CLOCKWISE
from shipsheet._reading import limits
from shipsheet._reading.field_types import (
    Choice,
    FieldType,
    Flag,
    Id,
    Raw,
    Report,
    Schema,
    Text,
    UnreadableError,
    Whole,
    refuse,
)
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Field, Form, ListOf, MapOf, ParsedRecord, read_whole, required
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_pairs, shown
from shipsheet._reading.words import closest, fold, quoted, suggestion
from shipsheet._rules.field_types import ArcsType
from shipsheet._rules.full_thrust.catalogue import Catalogue, ShipKey, as_key
from shipsheet._rules.full_thrust.fitting import HullBoxes, WholeOrWord
from shipsheet._rules.full_thrust.item_type import ItemOption, ItemType
from shipsheet._rules.full_thrust.phrases import ItemPhrases, PhraseError
from shipsheet._rules.full_thrust.rules_data import FullThrustFaction, FullThrustRules
from shipsheet._rules.full_thrust.varying import Several

_CODES = {"class": "bad-class"}
_LETTERED = re.compile(r"(\d{1,4})[ (-]{0,2}([A-Za-z][A-Za-z ]{0,30})\.?\)?")
_SLIP = 2  # letters
_SENSORS = {"active": "military", "passive": "civilian"}  # as the conversion calls them


class ListedItem(NamedTuple):
    """An item as the file gives it."""

    id: str
    entry: ParsedRecord


class _Variant(Choice):
    """A banned value is read, so that the message can say that the setting has none."""

    def __init__(self, values: Sequence[str], banned: Sequence[str], code: str) -> None:
        allowed = [value for value in values if value not in banned]
        super().__init__(allowed or values, code, {value: value for value in banned})


class _Many(FieldType[Several]):
    """`[beam, beam, plasma]`, or `{beam: 2, plasma: 1}`."""

    def __init__(self, word: Choice) -> None:
        self._word, self._list, self._number = word, ListOf(word, least=1), Whole(1, 100)

    def read(self, node: Node, what: str, report: Report) -> Several:
        if not (isinstance(node, Pairs) and node.pairs):
            return Several(self._list.read(node, what, report))
        return Several(
            word
            for key, value in node.pairs.values()
            for word in [self._word.read(key, what, report)]
            * self._number.read(value, key.text, report)
        )

    def schema(self) -> Schema:
        counted = {**MapOf(self._number).schema(), "propertyNames": self._word.schema()}
        return {"anyOf": [self._list.schema(), counted]}

    def stand_in(self) -> Several:
        return Several([self._word.stand_in()])


class _Layers(ListOf[int]):
    """A number, or one for each layer."""

    def schema(self) -> Schema:
        return {**self.field_type.schema(), **super().schema(), "type": ["integer", "array"]}


class _Thrust(Whole):
    """The letter of `4A` names a kind of drive, which is an item."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(0)
        self._catalogue = catalogue

    def read(self, node: Node, what: str, report: Report) -> int:
        if isinstance(node, Scalar) and (found := _LETTERED.fullmatch(node.text)):
            for id in self._catalogue.offered:
                replaced = self._catalogue.fitted.get(self._catalogue[id].replaces or "")
                if replaced == "thrust" and id.startswith(fold(found[2])):
                    message = (
                        f"{what} must be a number, not {shown(node)}; "
                        f"write {found[1]}, and list `{id}` with the ship's systems"
                    )
                    refuse(report, node.place, self.code, message)
        return super().read(node, what, report)


def option_field(name: str, option: ItemOption) -> Field:
    code = _CODES.get(name, "bad-value" if option.values else "bad-number")
    kind: FieldType[Any] = Whole(option.least, option.most, code)
    if option.values:
        word = _Variant(option.values, option.banned, code)
        kind = _Many(word) if option.many else word
    elif option.flag:
        return Field(Flag(), option.about, False, offered=not option.banned)
    if option.default is None:
        return Field(kind, option.about, required=not option.optional)
    choices = len(kind.options) if isinstance(kind, Choice) else 2
    return Field(kind, option.about, read_whole(kind, option.default, name), offered=choices > 1)


def option_fields(kind: ItemType) -> dict[str, Field]:
    return {as_key(name): option_field(name, option) for name, option in kind.options.items()}


class ItemFieldType(FieldType[ListedItem]):
    """A bare id, or `{type: …}` with the keys that this type has."""

    def __init__(self, catalogue: Catalogue, in_turret: bool = False) -> None:
        self._catalogue = catalogue
        self._in_turret = in_turret
        self._forms: dict[str, Form] = {}
        self.phrases = ItemPhrases(catalogue, lambda id: self.form(id).fields)

    def read(self, node: Node, what: str, report: Report) -> ListedItem:
        try:
            node = self.in_full(node)
        except PhraseError as fault:
            refuse(report, node.place, fault.code, fault.message)
        if isinstance(node, Scalar):
            node = as_pairs({"type": node}, node.place)
        name = node.get("type") if isinstance(node, Pairs) else None
        if not isinstance(name, Scalar):
            refuse(report, node.place, *self._untyped(node))
        id = self._id(name, report)
        before = len(report)
        entry = self.form(id).read(node, self._catalogue[id].name, report)
        if entry.broken and id in self._catalogue.banned:
            del report[before:]  # how it is written does not matter, since it has to go
            refuse(report, name.place, "not-in-ruleset", self._catalogue.ban_message(id))
        if entry.broken:
            raise UnreadableError
        return ListedItem(id, entry)

    def in_full(self, node: Node) -> Node:
        """The item as keys, if it is in a player's words. Raises `PhraseError`."""
        name = node.get("type") if isinstance(node, Pairs) else node
        if not isinstance(name, Scalar) or self._catalogue.id_of(name.text):
            return node
        keys = self.phrases.keys_in(name.text)
        said = as_pairs(
            {key: _as_typed(value, name.place) for key, value in keys.items()}, name.place
        )
        if not isinstance(node, Pairs):
            return said
        if twice := sorted(said.without("type").pairs.keys() & node.pairs.keys()):
            message = f"{shown(name)} gives its {twice[0]}, and so does a key beside it; keep one"
            raise PhraseError("duplicate-key", message)
        return Pairs(node.pairs | said.pairs, node.place)

    def _untyped(self, node: Node) -> tuple[str, str]:
        keys = [pair.key.text for pair in node.pairs.values()] if isinstance(node, Pairs) else []
        if "type" not in keys and (misspelt := closest("type", keys)):
            advice = "put a space after the colon" if ":" in misspelt else "did you mean 'type'?"
            return "unknown-field", f"an item has no key {quoted(misspelt)}; {advice}"
        id = next(filter(None, map(self._catalogue.id_of, keys)), "pds")
        return (
            "missing-field",
            f"an item needs a type; write an id alone, or like this: {{type: {id}, count: 2}}",
        )

    def _id(self, name: Scalar, report: Report) -> str:
        catalogue = self._catalogue
        id = catalogue.id_of(name.text)
        if id is None:
            aliases = [
                alias for alias, id in catalogue.aliases.items() if id not in catalogue.banned
            ]
            nearest = closest(name.text, [*aliases, *catalogue, *catalogue.aliases]) or ""
            meant = catalogue.id_of(nearest)
            # `missile` is no slip for `mt-missile`; it is better told of those that there are.
            slip = abs(len(nearest) - len(name.text)) <= _SLIP or not closest(
                name.text, catalogue.offered
            )
            if meant and meant in catalogue.banned and slip:
                typed = "" if _is_misspelt(name.text, nearest) else shown(name)
                refuse(report, name.place, "not-in-ruleset", catalogue.ban_message(meant, typed))
            advice = suggestion(name.text, catalogue.offered, aliases)
            refuse(
                report, name.place, "unknown-system", f"there is no system {shown(name)}; {advice}"
            )
        if id in catalogue.fitted and id not in catalogue.banned:
            key = catalogue.fitted[id].removeprefix("ship-")
            message = f"{id} is not listed; it follows from the ship's own key {key!r}"
            refuse(report, name.place, "unknown-system", message)
        return id

    @property
    def offered(self) -> list[str]:
        catalogue = self._catalogue
        return [
            id for id in catalogue.offered if not self._in_turret or catalogue[id].goes_in_turrets
        ]

    def form(self, id: str) -> Form:
        if id not in self._forms:
            self._forms[id] = Form(self._fields(id))
        return self._forms[id]

    def _fields(self, id: str) -> dict[str, Field]:
        kind = self._catalogue[id]
        referred_to = id in self._catalogue.magazines or kind.group in ("hangar", "hold")
        fields = {
            "type": required(Text()),
            "count": Field(Whole(1), "How many", 1),
            **option_fields(kind),
            "id": Field(Id(), "A name for other items to refer to", offered=referred_to),
        }
        if kind.arcs:
            needed = kind.arcs.default is None and not self._in_turret
            fields["arcs"] = Field(ArcsType(), "Where it fires", None, needed, not self._in_turret)
        if kind.magazine:
            own = option_fields(self._catalogue[kind.magazine])
            fields |= {name: field._replace(required=False) for name, field in own.items()}
            fields["magazine"] = Field(Id(), "The id of a shared magazine")
        if kind.carried:
            fields[as_key(kind.carried.key_)] = Field(Id(), "The id of what carries it")
        if kind.turret:
            fields["facing"] = Field(Choice(CLOCKWISE, "bad-arcs"), "Where it points at the start")
        if kind.turret and not self._in_turret:
            weapons = ListOf(ItemFieldType(self._catalogue, in_turret=True), least=1)
            fields["weapons"] = required(weapons, "What it holds")
        elif kind.turret:
            fields["weapons"] = Field(Raw())
        return fields

    def schema(self) -> Schema:
        """Each type's keys apply once `type` names it, so that an editor reports just one fault."""
        catalogue, ids = self._catalogue, self.offered
        names = {id: [id, *catalogue[id].also] for id in ids}
        bare = [
            n for id in ids if self.form(id).schema()["required"] == ["type"] for n in names[id]
        ]
        by_type = [
            {
                "if": {"properties": {"type": {"enum": names[id]}}},
                "then": {"title": catalogue[id].name, **self.form(id).schema()},
            }
            for id in ids
        ]
        every = {"type": {"enum": [name for id in ids for name in names[id]]}}
        typed = {"type": "object", "required": ["type"], "properties": every, "allOf": by_type}
        return {"if": {"type": "string"}, "then": {"enum": bare}, "else": typed}

    def stand_in(self) -> ListedItem:
        return ListedItem("", ParsedRecord(Pairs({}, Place(""))))


def _as_typed(value: str | list[str], place: Place) -> Node:
    if isinstance(value, str):
        return Scalar(value, place)
    return Items(tuple(Scalar(each, place) for each in value), place)


def _is_misspelt(word: str, id: str) -> bool:
    """`sheild` is a shield, but a `laser` is no pulser."""
    return word[:1].lower() == id[:1] and abs(len(word) - len(id)) <= _SLIP


def ship_fields(
    rules: FullThrustRules,
    factions: Mapping[str, FullThrustFaction],
    catalogue: Catalogue,
    item_type: ItemFieldType,
) -> dict[str, Field]:
    fields = {
        "faction": _faction_field(rules, factions),
        "warship": Field(Flag(), "False for a civilian ship, with a smaller crew"),
        "mass": required(
            WholeOrWord("auto", "mass-range"),
            "The total mass, or `auto` for the least that holds it all",
        ),
        "hull": required(
            HullBoxes(rules.hull.percent_by_word),
            "Hull boxes, or `fill` to take up the mass that is left",
        ),
        "hull_rows": Field(Whole(1, code="hull-rows"), "Rows of hull boxes"),
        "thrust": required(_Thrust(catalogue), "The thrust rating"),
        "stealth": Field(
            Whole(0), "The level of stealth hull", 0, offered="stealth-hull" not in catalogue.banned
        ),
    }
    for name, key in catalogue.keys.items():
        kind = _key_type(key)
        default = False if isinstance(kind, Flag) else None
        offered = key.item not in catalogue.banned
        fields[as_key(name)] = Field(kind, key.about, default, offered=offered)
    if rules.sensors:
        fields["sensors"] = Field(
            Choice(_SENSORS.values(), aliases=_SENSORS), "By default, as `warship` says"
        )
    if rules.pdcs:
        fields["pdcs"] = Field(Whole(0), "PDCs on the ship as seen on screen; PDS follow from them")
    fields["systems"] = Field(ListOf(item_type, most=limits.ITEMS), "What it is fitted with", ())
    return fields


def _key_type(key: ShipKey) -> FieldType[Any]:
    if key.words:
        return Choice(key.words)
    if key.list_by:
        return _Layers(Whole(0), most=100)
    return Whole(0) if key.sets else Flag(key.also)


def _faction_field(rules: FullThrustRules, factions: Mapping[str, FullThrustFaction]) -> Field:
    if not factions:
        return Field(Text(longest=200), "Whose ship it is")
    aliases = {alias: id for id, faction in factions.items() for alias in faction.also}
    about = f"Whose ship it is: {', '.join(factions)}"
    titles = {id: faction.name for id, faction in factions.items()}
    kind = Choice(factions, "unknown-faction", aliases, titles)
    return Field(kind, about, required=rules.needs_faction)


def refused_keys(rules: FullThrustRules, catalogue: Catalogue) -> Mapping[str, tuple[str, str]]:
    """Items written as keys of the ship are told where to go; a banned one, that it must go."""
    advice = {id: f"list it under systems, as `- {{type: {id}}}`" for id in catalogue.offered}
    advice["civilian"] = "write `warship: false`"
    if rules.pdcs:  # a player who was only told "did you mean pdcs?" would lose half of them
        each = rules.pdcs.per_pds
        advice["pds"] = f"give `pdcs` (each PDS is {each} PDCs), or list pds under systems"
    misplaced = {
        key: ("unknown-field", f"a ship has no key {key!r}; {way}") for key, way in advice.items()
    }
    ids = {id: id for id in catalogue} | catalogue.aliases
    return misplaced | {
        word: ("not-in-ruleset", catalogue.ban_message(id))
        for key, id in ids.items()
        if id in catalogue.banned
        for word in (key, f"{key}s")
    }
