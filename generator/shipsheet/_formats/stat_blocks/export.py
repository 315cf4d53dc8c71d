"""A ship as a stat block, which a player can read and `block.py` reads back."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from shipsheet._arcs import ALL_ROUND, Arcs, in_order
from shipsheet._formats.ftlibship.forms import LOST
from shipsheet._formats.stat_blocks.doubts import keyed_items
from shipsheet._formats.stat_blocks.lines import (
    AFTER_A_NAME,
    BETWEEN_SHIPS,
    MARKUP,
    PROSE_KEYS,
    BlockLine,
)
from shipsheet._reading.field_types import Text, UnreadableError
from shipsheet._reading.findings import Finding, InputError, Place, error, warning
from shipsheet._reading.nodes import Pairs, Scalar, as_node, is_empty, items_of
from shipsheet._reading.picture_sources import is_own_emblem, picture_path
from shipsheet._reading.yaml_habits import in_curly_quotes
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.damage import NO_DAMAGE
from shipsheet._rules.derived import value_text
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.full_thrust.items import with_initials
from shipsheet._rules.full_thrust.ship_form import ListedItem
from shipsheet._rules.full_thrust.varying import Several
from shipsheet._rules.rules_in_place import written_out
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import capitalised

_LAST = ("style", "colour", "emblem", "rulings", "waive", "description")  # after the items
_APART = ("format", "ruleset", "systems", "picture", "notes", "stated", *_LAST)
_NOWHERE = Place("")

Settings = dict[str, Any]  # an item's keys, as values


def file_of(blocks: Iterable[str]) -> bytes:
    return f"\n{BETWEEN_SHIPS}\n\n".join(blocks).encode()


def export_ship(ship: CheckedShip) -> tuple[str, list[Finding]]:
    """Its block, and a warning for each thing that the block leaves out."""
    game, design = ship.game, ship.design
    if not isinstance(game, FullThrust):
        message = (
            f"{ship.title} is built for {game.rules.title}, and a stat block holds only a "
            "Full Thrust design; share its file instead"
        )
        raise InputError(error(ship.place, "not-in-ruleset", message)._replace(ship=ship.title))
    lost = list(_left_out(ship))

    def as_named(picture: Scalar) -> Scalar:
        if picture_path(picture):
            lost.append((picture.place, f"the rules' picture {picture.text}, which it only names"))
        return picture

    own = [key for key in game.ship_form.fields if key not in _APART]
    lines = [
        *_key_lines(ship, own),
        f"Points: {value_text(design.points)}",
        *_item_lines(design, game),
        *(f"Notes: {_text(line, 'notes')}".rstrip() for line in ship.entry["notes"].splitlines()),
        *_key_lines(ship, _LAST),
        f"Rules: {flow(written_out(game.rules.layers, as_named))}",
    ]
    findings = [warning(at, LOST, f"a stat block has no place for {what}") for at, what in lost]
    return "\n".join(lines) + "\n", [each._replace(ship=ship.title) for each in findings]


def _left_out(ship: CheckedShip) -> Iterator[tuple[Place, str]]:
    if ship.damage != NO_DAMAGE:
        yield ship.place, "damage, so the ship is written as it was built"
    if ship.entry.given("picture"):
        yield ship.entry.place("picture"), "a picture"
    if _has_own_emblem(ship):
        yield ship.entry.place("emblem"), "an emblem of your own"


def _has_own_emblem(ship: CheckedShip) -> bool:
    emblem = ship.entry.node.get("emblem")
    return isinstance(emblem, Scalar) and is_own_emblem(emblem)


def _key_lines(ship: CheckedShip, keys: Sequence[str]) -> Iterator[str]:
    for key in keys:
        if value := _value_of(ship, key):
            yield f"{capitalised(with_initials(key.replace('_', ' ')))}: {value}"


def _value_of(ship: CheckedShip, key: str) -> str:
    """Empty for a key that needs no line."""
    design, node, value = ship.design, ship.entry.node.get(key), ship.entry[key]
    if node is None or is_empty(node) or (key == "emblem" and _has_own_emblem(ship)):
        return ""
    if key == "mass":
        return str(design.mass)
    if key == "hull":
        rows = design.hull_row_lengths
        return f"{design.hull} ({value_text(rows)})" if len(rows) > 1 else str(design.hull)
    if key == "waive" and isinstance(node, Pairs):  # the block states only what is so
        return flow(rest) if (rest := node.without("stated-mismatch")).pairs else ""
    if isinstance(ship.game.ship_form.fields[key].type, Text):
        typed = "\n\n".join(each.text for each in items_of(node) if isinstance(each, Scalar))
        return _text(value if isinstance(value, str) else typed, key)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value_text(value) if isinstance(value, int | str | list) else flow(node)


def _text(text: str, key: str) -> str:
    """In quotes, if any of it could be read as something else."""
    is_safe = text.isprintable() and not text.startswith('"') and in_curly_quotes(text) is None
    misleads = MARKUP.search(text) or (key not in PROSE_KEYS and AFTER_A_NAME.search(text))
    return text if is_safe and not misleads else json.dumps(text, ensure_ascii=False)


def _item_lines(design: FullThrustShip, game: FullThrust) -> Iterator[str]:
    """In the file's order, by which a fleet's damage knows them. Each weapon gives its arcs."""
    arcs = {id(item.entry): item.arcs for item in design.items}
    keyed = keyed_items(design)
    for item in design.listed:
        settings = _settings(item, game, arcs.get(id(item.entry)))
        yield _in_braces(settings) if item.id in keyed else _line_for(settings, game)


def _settings(item: ListedItem, game: FullThrust, arcs: Arcs | None = None) -> Settings:
    """Those that are not the default."""
    fields, values = game.item_type.form(item.id).fields, {**item.entry, "type": item.id}
    if arcs:
        values["arcs"] = arcs
    if item.entry.get("weapons"):
        values["weapons"] = [_settings(each, game) for each in item.entry["weapons"]]
    feed = game.catalogue[item.id].magazine
    loads = game.catalogue[feed].options if feed else {}  # to give any of these is to have one
    kept = {key for key in fields if key.replace("_", "-") in loads and item.entry.given(key)}
    return {
        key: value.words if isinstance(value, Several) else value
        for key, field in fields.items()
        if (value := values.get(key)) is not None and (value != field.default or key in kept)
    }


def _line_for(settings: Settings, game: FullThrust) -> str:
    """The first that reads back the same: by its name, by its id, or as in a ship file."""
    for by_name in (True, False):
        phrase = _phrase(settings, game, by_name)
        with suppress(UnreadableError):
            read = game.item_type.read(Scalar(phrase, _NOWHERE), "", [])
            is_one_part = len(BlockLine(phrase, _NOWHERE).parts()) == 1
            if (
                _settings(read, game) == settings
                and is_one_part
                and not set(phrase) & set(":{}[]`")
            ):
                return phrase
    return _in_braces(settings)


def _in_braces(settings: Settings) -> str:
    return flow(as_node(_as_in_a_file(settings), _NOWHERE))


def _phrase(settings: Settings, game: FullThrust, by_name: bool) -> str:
    rest = dict(settings)
    id, count, weapons = rest.pop("type"), rest.pop("count", 1), rest.pop("weapons", ())
    kind = game.catalogue[id]
    name = (kind.name if count == 1 else kind.plural_name) if by_name else id
    if "class" in rest:
        name = f"class {rest.pop('class')} {name}"
    in_turn = sorted(rest, key=lambda key: key != "arcs")
    details = ", ".join(_detail(key, rest[key]) for key in in_turn)
    held = " + ".join(_phrase(each, game, by_name) for each in weapons)
    phrase = f"{count} x {capitalised(name)}"
    phrase += f" ({details})" if details else ""
    return f"{phrase} with {held}" if held else phrase


def _detail(key: str, value: object) -> str:
    words = key.replace("_", " ")
    if isinstance(value, frozenset):
        return "all round" if value == ALL_ROUND else "/".join(in_order(value))
    if isinstance(value, tuple):
        return ", ".join(f"{len(list(run))} {word}" for word, run in groupby(value))
    return words if value is True else f"{words} {value}"


def _as_in_a_file(settings: Settings) -> Settings:
    plain = dict(settings)
    if "arcs" in plain:
        plain["arcs"] = in_order(plain["arcs"])
    if "weapons" in plain:
        plain["weapons"] = [_as_in_a_file(each) for each in plain["weapons"]]
    return plain
