"""Older spellings in stored files, turned into the present ones as the files are read.

No other module knows an older spelling. A step takes nodes and gives nodes, which keep their
places, so that a message still points at what was typed. Each has a row in CHANGELOG.md, and a
test in tests/upgrades/ that the file means what it meant.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from shipsheet._reading.field_types import Raw
from shipsheet._reading.forms import MapOf
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, is_empty, items_of
from shipsheet._reading.words import fold
from shipsheet._rules.inventory import Inventory

# Rules files

WrittenSections = Callable[[str], Node | None]
"""The sections of one rules file, or of one switch's `changes`, by name and as they were typed."""


def upgraded_section(name: str, written: WrittenSections, family: str) -> Node | None:
    """A section of a rules file for that family of games, in the present spelling."""
    section = written(name)
    for step in _RULES_STEPS:
        if step.section == name and step.family == fold(family):
            section = step.upgrade(section, written)
    return section


class RulesStep(NamedTuple):
    family: str
    section: str
    upgrade: Callable[[Node | None, WrittenSections], Node | None]


def _factions_from_figures(factions: Node | None, written: WrittenSections) -> Node | None:
    """Factions stood under `figures`, and said `title` for `name`."""
    earlier = _each_value(_at(written("figures"), "factions"), _title_as_name)
    later = _each_value(factions, _title_as_name)
    if earlier is None or later is None:
        return later or earlier
    return MapOf(MapOf(Raw())).merge(earlier, later)


def _title_as_name(faction: Node) -> Node:
    if not isinstance(faction, Pairs) or "name" in faction.pairs:
        return faction
    pairs = {"name" if word == "title" else word: pair for word, pair in faction.pairs.items()}
    return Pairs(pairs, faction.place)


def _figures_without_factions(figures: Node | None, _written: WrittenSections) -> Node | None:
    return figures.without("factions") if isinstance(figures, Pairs) else figures


def _card_with_faction_names(card: Node | None, _written: WrittenSections) -> Node | None:
    """A card said `{factions.ork.title}` for `{factions.ork.name}`."""
    title = re.compile(r"(?<=\{factions\.)([\w-]+)\.(?i:title)(?=[:}])")
    return _each_text(card, partial(title.sub, r"\1.name"))


class _DroppedFigure(NamedTuple):
    """A figure that no rule reads. A card that names it prints its number."""

    group: str
    key: str
    usual: int

    def out_of_figures(self, figures: Node | None, _written: WrittenSections) -> Node | None:
        group = _at(figures, self.group)
        if isinstance(figures, Pairs) and isinstance(group, Pairs):
            return _with(figures, self.group, group.without(self.key))
        return figures

    def into_card(self, card: Node | None, written: WrittenSections) -> Node | None:
        own = _at(_at(written("figures"), self.group), self.key)
        number = own.text if isinstance(own, Scalar) and own.text.isdecimal() else str(self.usual)
        path = rf"{self.group}\.{self.key.replace('_', '[_-]')}"
        return _each_text(card, partial(re.compile(rf"\{{{path}(:n)?\}}").sub, number))


_WEAPON_ROWS = {"{other_weapon_rows}": "weapon", "{ordnance_rows}": "ordnance"}


def _card_with_weapon_topics(card: Node | None, _written: WrittenSections) -> Node | None:
    """A table's row stood for all the weapons that have no topic, as the key `weapons` does."""
    if not isinstance(card, Pairs):
        return card
    for id, (_, topic) in card.pairs.items():
        table = _at(topic, "table")
        if not (isinstance(topic, Pairs) and isinstance(table, Items)):
            continue
        groups = [group for row in table.items if (group := _weapons_in(row))]
        others = tuple(row for row in table.items if not _weapons_in(row))
        topic = _with(topic, "table", Items(others, table.place))
        for group in groups:
            weapons = _at(topic, "weapons")
            if weapons is None or is_empty(weapons):
                topic = _with(topic, "weapons", group)
            else:  # a topic has room for one group, so another follows it
                bare = topic.without("diagram", "text", "steps", "table", "points")
                card = _with(card, f"{id}-{group.text}", _with(bare, "weapons", group))
        card = _with(card, id, topic)
    return card


def _weapons_in(row: Node) -> Scalar | None:
    match items_of(row):
        case [Scalar(text, place)] if text in _WEAPON_ROWS:
            return Scalar(_WEAPON_ROWS[text], place)
    return None


def _card_with_turn_as_table(card: Node | None, _written: WrittenSections) -> Node | None:
    """The Expanse's turn was a table and had no steps, so a file's own table is the whole turn."""
    turn = _at(card, "sequence")
    if not (isinstance(card, Pairs) and isinstance(turn, Pairs)) or "steps" in turn.pairs:
        return card
    match items_of(turn.get("table")):
        case [Items([Scalar(heading), *_]), *_] if fold(heading) == "step":
            return _with(card, "sequence", _with(turn, "steps", Scalar("", turn.place)))
    return card


def _items_without_unprotected_note(items: Node | None, _written: WrittenSections) -> Node | None:
    """A `note` repeated `only_unprotected` in words, which are now printed from that key."""
    note = "only at a ship with no armour, screen or field left"

    def without_note(item: Node) -> Node:
        fire = _at(item, "fire")
        if not (isinstance(item, Pairs) and isinstance(fire, Pairs)):
            return item
        repeats = fire.text("note") == note and fold(fire.text("only_unprotected")) == "true"
        return _with(item, "fire", fire.without("note")) if repeats else item

    return _each_value(items, without_note)


_OFFLINE = {  # the keys that go with each result's words
    "Half the starboard guns offline": {"offline": "starboard", "half": "true"},
    "Half the port guns offline": {"offline": "port", "half": "true"},
    "Half the prow guns or ordnance offline": {
        "offline": "prow",
        "half": "true",
        "ordnance": "true",
    },
    "Half the dorsal weapons offline": {"offline": "dorsal", "half": "true", "ordnance": "true"},
    "Keel weapons offline": {"offline": "keel", "ordnance": "true"},
    "Prow weapons offline": {"offline": "prow", "ordnance": "true"},
}


def _figures_with_weapons_offline(figures: Node | None, _written: WrittenSections) -> Node | None:
    """A critical said only in words which weapons it takes offline."""

    def with_keys(result: Node) -> Node:
        if isinstance(result, Pairs) and "offline" not in result.pairs:
            for key, value in _OFFLINE.get(result.text("text"), {}).items():
                result = _with(result, key, Scalar(value, result.place))
        return result

    def table_with_keys(table: Node) -> Node:
        if not isinstance(table, Items):
            return table
        return Items(tuple(map(with_keys, table.items)), table.place)

    tables = _each_value(_at(figures, "criticals"), table_with_keys)
    return _with(figures, "criticals", tables) if isinstance(figures, Pairs) and tables else figures


_CLOCK_POINTS = _DroppedFigure("movement", "clock_points", usual=12)
_DIAMOND_LINES = _DroppedFigure("shields", "turns", usual=9)  # for each shield generator
_RULES_STEPS = (
    RulesStep("full-thrust", "card", _card_with_weapon_topics),
    RulesStep("full-thrust", "card", _card_with_turn_as_table),
    RulesStep("full-thrust", "items", _items_without_unprotected_note),
    RulesStep("gothic", "factions", _factions_from_figures),
    RulesStep("gothic", "figures", _figures_without_factions),
    RulesStep("gothic", "figures", _figures_with_weapons_offline),
    RulesStep("gothic", "card", _card_with_faction_names),
    RulesStep("gothic", "figures", _DIAMOND_LINES.out_of_figures),
    RulesStep("gothic", "card", _DIAMOND_LINES.into_card),
    RulesStep("leviathan", "figures", _CLOCK_POINTS.out_of_figures),
    RulesStep("leviathan", "card", _CLOCK_POINTS.into_card),
)


# Fleet files


def upgraded_damage(damage: Node, inventory: Inventory, family: str) -> Node:
    """A ship's `damage`, `repairs` or `reloads`, in the present spelling."""
    if not isinstance(damage, Pairs):
        return damage
    if fold(family) == "gothic" and inventory["shield"]:
        return damage.without("diamonds")  # they return each turn, so they never were damage
    if fold(family) == "warp-ships":
        return _with_one_supply(damage, inventory)
    return damage


def _with_one_supply(damage: Pairs, inventory: Inventory) -> Pairs:
    """Launchers share one supply of missiles, but a file could count one for each of them."""
    for word, (_, value) in damage.pairs.items():
        match inventory[word], inventory[word.removesuffix("-ammunition")], items_of(value):
            case [supply], [launchers], [Scalar(text, place)] if text.isdecimal():
                if supply.size < int(text[:9]) <= launchers.size:
                    damage = _with(damage, word, Scalar(str(supply.size), place))
    return damage


def as_released(design: str) -> str:
    """A design's text, with the words of a built-in ship as release 0.1.0 had them."""
    return design.replace("hit costs it a level of stealth,", "hit strips its stealth,")


def released_list_lengths(inventory: Inventory, family: str) -> dict[str, int]:
    """How many figures each key of `damage` took in release 0.1.0, in that release's order."""
    lengths = {}
    for key, groups in inventory.by_key.items():
        lengths[key] = len(groups)
        if key == "hull" and fold(family) == "gothic" and inventory["shield"]:
            lengths["diamonds"] = len(inventory["shield"]) * _DIAMOND_LINES.usual
    return lengths


# Changing nodes. One of the wrong shape is passed on, for its form to report.


def _at(node: Node | None, key: str) -> Node | None:
    return node.get(key) if isinstance(node, Pairs) else None


def _with(node: Pairs, key: str, value: Node) -> Pairs:
    typed = node.pairs.get(fold(key))
    pair = Pair(typed.key if typed else Scalar(key, value.place), value)
    return Pairs(node.pairs | {fold(key): pair}, node.place)


def _each_value(node: Node | None, change: Callable[[Node], Node]) -> Node | None:
    if not isinstance(node, Pairs):
        return node
    pairs = {word: Pair(pair.key, change(pair.value)) for word, pair in node.pairs.items()}
    return Pairs(pairs, node.place)


def _each_text(node: Node | None, change: Callable[[str], str]) -> Node | None:
    def changed(inner: Node) -> Node:
        if isinstance(inner, Scalar):
            return inner._replace(text=change(inner.text))
        if isinstance(inner, Items):
            return Items(tuple(map(changed, inner.items)), inner.place)
        return _each_value(inner, changed) or inner

    return _each_value(node, changed)
