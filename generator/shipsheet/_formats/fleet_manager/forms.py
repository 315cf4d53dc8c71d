"""The keys of Fleet Manager's files. One that is not known is refused, unless it says nothing."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from shipsheet._arcs import CLOCKWISE
from shipsheet._formats.fleet_manager.table import TABLE, Parameter
from shipsheet._reading import limits
from shipsheet._reading.field_types import (
    Choice,
    FieldType,
    Flag,
    Lines,
    Raw,
    Report,
    Text,
    Whole,
    number_in,
    refuse,
)
from shipsheet._reading.findings import error
from shipsheet._reading.forms import (
    NO_ENTRIES,
    Field,
    Form,
    ListOf,
    MapOf,
    ParsedRecord,
    pairs_in,
    read_whole,
)
from shipsheet._reading.nodes import Node, is_blank
from shipsheet._reading.words import closest, quoted
from shipsheet._rules.fleet import HIGHEST_LIMIT

NO_RULES = "no-such-rules"
_UNREAD = Field(Raw())
_FLAG = Field(Flag(), default=False)
_TEXT = Field(Text(limits.LETTERS), default="")
_NOTES = Field(Lines(limits.LETTERS), default="")
_NUMBER = Field(Whole(), default=0)
_NODES = Field(ListOf(Raw()), default=())
_BY_UID = Field(MapOf(Whole()), default=NO_ENTRIES)


class KnownKeys(Form):
    """The program adds keys from time to time, and writes each out even where it is not used."""

    def read(self, node: Node, what: str, report: Report) -> ParsedRecord:
        pairs = pairs_in(node, what, report)
        strange = {key: pair for key, pair in pairs.pairs.items() if key not in self._names}
        entry = super().read(pairs.without(*strange), what, report)
        for key, value in strange.values():
            if not says_nothing(value):
                meant = closest(key.text, [name for name in self.fields if not entry.given(name)])
                advice = f"did you mean {meant!r}?" if meant else "if it changes no ship, delete it"
                message = f"the key {quoted(key.text)} of {what} is not known; {advice}"
                report.append(error(key.place, "unknown-field", message))
                entry.broken.add(key.text)
        for name, field in self.fields.items():
            is_null = pairs.get(name) is not None and not entry.given(name)
            if is_null and isinstance(field.type, Whole) and field.default is not None:
                message = f"{name} needs a number, and has none; give one"
                report.append(error(entry.place(name), "bad-number", message))
                entry.broken.add(name)
        return entry


class _Version(Whole):
    def read(self, node: Node, what: str, report: Report) -> int:
        if (version := super().read(node, what, report)) > TABLE.newest_version:
            message = (
                f"this is version {version} of Fleet Manager's format, and shipsheet reads up to "
                f"{TABLE.newest_version}; see if there is a newer shipsheet"
            )
            refuse(report, node.place, "newer-format", message)
        return version


def says_nothing(node: Node | None) -> bool:
    return node is None or is_blank(node) or number_in(node) == 0


def _unread(*keys: str) -> dict[str, Field]:
    return dict.fromkeys(keys, _UNREAD)


def _list_of(fields: Mapping[str, Field | FieldType[Any]]) -> Field:
    return Field(ListOf(KnownKeys(fields)), default=())


def _words(words: Mapping[str, object]) -> Field:
    return Field(ListOf(Choice(words)), default=())


VERSION = Field(_Version(1))
FACTIONS = _list_of({"id": Text(), "name": _TEXT, "race": _UNREAD})
ENVELOPE = KnownKeys(
    {
        "schema_version": VERSION,
        **_unread("kind", "design", "fleet", "campaign", "portraits"),
        "designs": _NODES,
        "fleets": _NODES,
        "factions": FACTIONS,
    }
)

LOADOUT = KnownKeys(
    {
        "fighters": _list_of(
            {
                "hangar": Text(),
                "type": Choice(TABLE.fighters.as_typed()),
                "extras": _words(TABLE.fighter_extras.as_typed()),
                "swing": _UNREAD,
            }
        ),
        "magazines": _list_of(
            {
                "magazine": Text(),
                "salvos": Field(ListOf(Choice(("std", "er"))), default=()),
                "stages": Field(Whole(1, 2), default=1),
            }
        ),
        "pulsers": _list_of({"pulser": Text(), "mode": Choice(TABLE.pulser_modes.as_typed())}),
        "gunboats": _list_of(
            {
                "carrier": Text(),
                "type": _TEXT,
                "types": Field(ListOf(Text()), default=()),
                "extras": _words(TABLE.boat_extras.as_typed()),
                "ecm": Field(Whole()),
            }
        ),
        "craft": _UNREAD,
    }
)

_RULES: dict[str, Field | FieldType[Any]] = {
    "schema_version": VERSION,
    "id": Text(),
    "ruleset": Choice(TABLE.rulesets),
    "race": Field(Choice(TABLE.races), default="human"),
    "name": _TEXT,
    "faction": _TEXT,
    "notes": _NOTES,
    "modified": _UNREAD,
}
_SOURCE = KnownKeys({"npv_book": Field(Whole()), **_unread("kind", "of", "book", "page", "url")})
DESIGN = KnownKeys(
    {
        **_RULES,
        "hull_kind": Field(
            Choice(("warship", "merchant", "starbase", "section")), default="warship"
        ),
        "tmf": Field(Whole(), default=10),
        **dict.fromkeys(("hull_boxes", "armour", "thrust", "stealth_hull"), _NUMBER),
        "hull_rows": Field(Whole(), default=4),
        "armour_layers": Field(ListOf(Whole()), default=()),
        **dict.fromkeys(("ftl", "hull_advanced", "armour_regen"), _FLAG),
        **dict.fromkeys(TABLE.advanced_flags, _FLAG),
        "streamlining": Field(Text(), default="none"),
        "systems": _NODES,
        "default_loadout": Field(LOADOUT),
        "source": Field(_SOURCE),
        **_unread("type_label", "type_code", "ship_mass", "allow_rule_breaking", "layout_hints"),
    }
)

_DAMAGE = KnownKeys(
    {
        **dict.fromkeys(("hull", "armour", "drive_hits"), _NUMBER),
        **dict.fromkeys(("systems_out", "one_shot_used"), _NODES),
        **dict.fromkeys(("fighters_lost", "salvos_spent"), _BY_UID),
    }
)
SHIP = KnownKeys(
    {
        "design_id": Text(),
        **dict.fromkeys(("name", "table_id", "squadron"), _TEXT),
        "notes": _NOTES,
        "status": Field(
            Choice(("ready", "damaged", "docked", "hulk", "destroyed")), default="ready"
        ),
        "loadout": Field(LOADOUT),
        "damage": Field(_DAMAGE),
        **_unread("uid", "location", "repaired_week", "placeholder"),
    }
)
_OPTIONS = (*TABLE.switches, TABLE.overload.option, *TABLE.other_options)
FLEET = KnownKeys(
    {
        **_RULES,
        "admiral": _TEXT,
        "points_limit": Field(Whole(0, HIGHEST_LIMIT)),
        "options": Field(KnownKeys(dict.fromkeys(_OPTIONS, Field(Flag()))), default=NO_ENTRIES),
        "squadrons": _list_of({"id": Text(), "name": _TEXT}),
        "ships": _NODES,
        "dummy_bogeys": _NUMBER,
        **_unread("gunboat_squadrons", "allow_race_mixing", "log", "campaign_id", "campaign_side"),
    }
)


@cache
def system_form(type: str) -> Form:
    row = TABLE.systems[type]
    fields: dict[str, Field | FieldType[Any]] = {"uid": Text(), "type": _UNREAD}
    if row.arcs:
        fields["arcs"] = Field(ListOf(Choice(CLOCKWISE, "bad-arcs")), default=())
    if row.names_them:
        fields["feeds"] = _NODES
    if row.mounts:
        fields["mounts"] = _NODES
    parameters = row.takes.as_typed().items()
    return KnownKeys(fields | {name: _parameter_field(name, each) for name, each in parameters})


def _parameter_field(name: str, parameter: Parameter) -> Field:
    """One that may be left out has a default, or a word that sets nothing."""
    words = parameter.words or parameter.items
    kind: FieldType[Any] = Choice(words) if words else Whole()
    if parameter.default is not None:
        return Field(kind, default=read_whole(kind, parameter.default, name))
    return Field(kind, required="" not in words.values())
