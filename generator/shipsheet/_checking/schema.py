"""JSON Schema for our files, from the forms that `check` reads them with.

A form's own schema gives the usual way to write each thing. An editor should offer just that, but
underline only what `check` would refuse, so the other spellings are added here as patterns.
"""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from shipsheet._arcs import CLOCKWISE
from shipsheet._reading.field_types import FLAGS, Schema
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.rules_check import HEAD_KEYS, SHARED_SECTIONS
from shipsheet._rules.sections import SWITCHES
from shipsheet._wording import listed

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that every editor knows
_WHOLE = r"^\s*[+−-]?\d+(\.0*)?\s*$"
_VARIANT_KEYS = {
    "based_on": "A file or a built-in name: the design that this one changes",
    "pick": "The name or class of the base, where its file holds several ships",
    "remove": "Items of the base to take out",
    "change": "Items of the base to change",
    "add": "Items to add to those of the base",
}


def schema_name(game: Game[Any], kind: str = "ship") -> str:
    """For a file beside the ships. It is hidden, so that a check of their folder passes it by."""
    ending = "" if kind == "ship" else f".{kind}"
    return f".{re.sub(r'[^0-9A-Za-z_-]+', '-', game.rules.id)}{ending}.schema.json"


def schema_text(game: Game[Any]) -> str:

    return json.dumps(ship_schema(game), indent=1) + "\n"


def other_schema_text(title: str, form: Schema) -> str:
    """For a fleet or a scenario."""
    return json.dumps({"$schema": _DRAFT, "title": title, **_loose(form, "#")}, indent=1) + "\n"


def rules_schema_text(game: Game[Any]) -> str:
    """A rules file gives only what changes, in many forms. So only its keys are held to."""
    sections = {**game.sections, "switches": SWITCHES, **SHARED_SECTIONS}
    keys: Schema = {name: {} for name in ("format", "family", *HEAD_KEYS)} | {
        name: field_type.schema() for name, field_type in sections.items()
    }
    form = _keys_only({"properties": keys, "additionalProperties": False})
    whole = {"$schema": _DRAFT, "title": f"House rules for {game.rules.title}", **form}
    return json.dumps(whole | {"type": "object", "required": ["extends"]}, indent=1) + "\n"


def _keys_only(schema: Schema) -> Schema:
    kept: Schema = {key: schema[key] for key in ("description", "examples") if key in schema}
    kept |= {"examples": schema["enum"]} if schema.get("enum") else {}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            kept[key] = _keys_only(schema[key])
    options = [schema, *schema.get("anyOf", ())]
    if record := next((each for each in options if "properties" in each), None):
        names = record["properties"]
        kept["properties"] = {name: _keys_only(field) for name, field in names.items()}
        kept["propertyNames"] = {"pattern": f"^({_spellings(names)}|by[-_ ].+|<<)$"}
    return kept


def ship_schema(game: Game[Any]) -> Schema:
    form = game.ship_form.schema()
    form["properties"] |= {key: {"description": about} for key, about in _VARIANT_KEYS.items()}
    needed = _needs(form["required"])
    needed.append({"if": _lacks("name"), "then": {"allOf": _needs(["class"])}})
    ship = _loose(form | {"required": []}, "#")
    return {
        "$schema": _DRAFT,
        "title": f"A ship for {game.rules.title}",
        **ship,
        "type": ["object", "null"],  # a file may hold empty documents
        "if": {"type": "object", **_lacks("based_on")},
        "then": {"allOf": needed},
    }


def _loose(schema: Schema, at: str) -> Schema:
    """`at` is where the result will stand, for others to refer to."""
    loose = {key: value for key, value in schema.items() if key not in ("aliases", "format")}
    if schema.get("format") == "arcs":
        arc = {"anyOf": [{"enum": list(CLOCKWISE)}, {"type": "string"}]}
        return loose | {"items": arc, "examples": ["all", "F", "FP F FS"]}
    for key in ("if", "then", "else", "items", "additionalProperties", "propertyNames"):
        if isinstance(schema.get(key), dict):
            loose[key] = _loose(schema[key], f"{at}/{key}")
    for key in ("allOf", "anyOf"):
        if key in schema:
            loose[key] = [_loose(each, f"{at}/{key}/{n}") for n, each in enumerate(schema[key])]
    if "properties" in schema.get("if", ()):  # or it would hold for an item that lacks the key
        loose["if"]["allOf"] = _needs(schema["if"]["properties"])
    if bare := schema.get("then", {}).get("enum"):  # editors offer nothing from under an `if`
        loose["examples"] = bare
    if "properties" in schema:
        return _loose_record(schema, loose, at)
    if schema.get("type") == "array":
        del loose["type"]  # one entry needs no list round it, and figures may be joined as text
        one = [{"type": "array"}, {"$ref": f"{at}/items"}, {"type": "string", "pattern": r"[,/\s]"}]
        return loose | {"anyOf": one}
    return _loose_value(schema, loose)


def _loose_value(schema: Schema, loose: Schema) -> Schema:
    if schema.get("enum") == []:  # editors refuse a whole schema for that
        return {"not": {}}
    if "enum" in schema:
        words = [str(word) for word in (*schema["enum"], *schema.get("aliases", ()))]
        others: list[Schema] = [{"type": "string", "pattern": f"^{_spellings(words)}$"}]
        others += [{"type": "boolean"}] if {"on", "off", "true"} & set(words) else []
        return {"anyOf": [{"enum": list(dict.fromkeys(loose.pop("enum")))}, *others]} | loose
    if schema.get("type") == "integer":
        others_too = f"|^{_spellings(schema['aliases'])}$" if "aliases" in schema else ""
        return loose | _or_text("integer", _WHOLE + others_too, "Expected a whole number.")
    if schema.get("type") == ["integer", "array"]:
        return loose | {"type": ["integer", "array", "string"], "pattern": r"^[\d\s.,/]+$"}
    if schema.get("type") == "boolean":
        return loose | _or_text("boolean", f"^{_spellings(FLAGS)}$", "Expected true or false.")
    if "examples" in schema and "pattern" in schema:  # a word that may have a count before it
        words = [*schema["examples"], *schema.get("aliases", ())]
        pattern = rf"^(\d+ ?[xX×*] ?)?{_spellings(words)}$"
        return loose | _or_text("string", pattern, f"Expected {listed(schema['examples'])}.")
    return loose


def _or_text(type: str, pattern: str, message: str) -> Schema:
    """Without a message of ours, an editor would show the pattern."""
    types = list(dict.fromkeys([type, "string"]))
    return {"type": types, "pattern": pattern, "patternErrorMessage": message}


def _loose_record(schema: Schema, loose: Schema, at: str) -> Schema:
    needed = loose.pop("required", [])
    closed = schema.get("additionalProperties") is False
    properties: Schema = {}
    patterns: Schema = {f"^{_spellings([name])}$": {} for name in schema.get("aliases", ())}
    for name, field in schema["properties"].items():
        here = f"{at}/properties/{_pointer(name)}"
        if closed and name not in needed and field.keys() - {"description", "default"}:
            properties[name] = _or_blank(field, here)
        else:
            properties[name] = _loose(field, here)
        patterns[f"^(?!{_escaped(name)}$){_spellings([name])}$"] = {"$ref": here}
        if field.get("format") == "arcs":  # to YAML, `{arcs: FP, F}` has an empty key F
            patterns[f"^{_spellings(CLOCKWISE)}$"] = {"type": "null"}
    loose |= {"properties": properties, "patternProperties": patterns}
    return loose | ({"allOf": [*loose.get("allOf", ()), *_needs(needed)]} if needed else {})


def _or_blank(field: Schema, at: str) -> Schema:
    """A key with no value counts as absent."""
    notes = {key: field[key] for key in ("description", "default") if key in field}
    rest = {key: value for key, value in field.items() if key not in notes}
    return notes | {"anyOf": [_loose(rest, f"{at}/anyOf/0"), {"type": "null"}]}


def _needs(names: Iterable[str]) -> list[Schema]:
    return [{"if": _lacks(name), "then": {"required": [name]}} for name in names]


def _lacks(name: str) -> Schema:
    return {"propertyNames": {"not": {"pattern": f"^{_spellings([name])}$"}}}


def _spellings(words: Iterable[str]) -> str:
    """A pattern for all that `fold` takes for these words. JSON Schema has no flag for case."""
    return f"({'|'.join(dict.fromkeys(map(_spelling, words)))})"


def _spelling(word: str) -> str:
    if word.isdecimal():
        return rf"0*{word}(\.0*)?"
    letters = "".join(
        "[-_ ]" if c == "-" else f"[{c}{c.upper()}]" if "a" <= c <= "z" else _escaped(c)
        for c in fold(word)
    )
    for start in ("[aA][rR][mM][oO]", "[cC][oO][lL][oO]"):
        letters = letters.replace(f"{start}[uU]", f"{start}[uU]?")
    return letters


def _escaped(text: str) -> str:
    """`re.escape` escapes more than JavaScript allows."""
    return re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", text)


def _pointer(name: str) -> str:

    return quote(name.replace("~", "~0").replace("/", "~1"), safe="")
