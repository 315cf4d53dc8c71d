"""What a new ship, a new fleet or a new entry of a list starts as."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._designer.errors import DesignerError
from shipsheet._designer.open_document import base_of
from shipsheet._designer.value_controls import (
    entry_type,
    is_list,
    schema_of,
    tally_words,
    widget_of,
)
from shipsheet._fleets.campaigns import counted_on
from shipsheet._jobs.built_ins import built_in_files, find_built_in
from shipsheet._paths import SHIPDATA
from shipsheet._reading import yaml_edits
from shipsheet._reading.findings import InputError, Place, errors_in
from shipsheet._reading.forms import Field, Form
from shipsheet._reading.nodes import Items, Node, Pairs, as_node, as_pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._reading.yaml_writer import write_yaml
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer
from shipsheet._rules.ship import read_ship

NEW_FLEET = "name: New fleet\nships:\n"
NEW_SCENARIO = """\
name: New scenario
table:
  width: 72
  depth: 48
turns: 8
sides:
  - name: Attackers
    zone: {from: [0, 12], to: [10, 36], course: 3}
    fleet:
      ships:
  - name: Defenders
    zone: {from: [62, 12], to: [72, 36], course: 9}
    fleet:
      ships:
"""
TRIAL = Place("trial")  # the place of an entry that is only being tried

_ARCS = ("F", "FP F FS", "all", "FP F", "FS AS")
_GRADES = 4  # an item is offered once for each of its first classes
_MOST_TRIALS = 24


@lru_cache(maxsize=16)
def example_ships(game: Game[Any]) -> list[Pairs]:
    """The starter, then the ships, of the built-in rule set under these rules."""
    return [_starter(game), *_ships_in(built_in_files(base_of(game), "ships").values())]


def _starter(game: Game[Any]) -> Pairs:
    return _ships_in([SHIPDATA / base_of(game) / "starter.yaml"])[0]


def _ships_in(paths: Iterable[Path]) -> list[Pairs]:
    documents = (each for path in paths for each in parse_yaml(path.read_text("utf-8"), str(path)))
    return [document.node for document in documents if isinstance(document.node, Pairs)]


@lru_cache(maxsize=16)
def _bare_ship(game: Game[Any]) -> Pairs:
    """The starter ship, with only what a ship must have."""
    starter, fields = _starter(game), game.ship_form.fields
    needed = {
        key: starter.get(key) or _values_to_try(game, f)[0]
        for key, f in fields.items()
        if f.required
    }
    bare = as_pairs({"name": "New ship", **needed}, starter.place)
    with suppress(InputError):
        if read_ship(bare, game).legal:
            return bare
    lists = (key for key, field in fields.items() if is_list(field))
    plain = starter.without("ruleset", "class", "points", "stated", *lists)
    return Pairs(plain.pairs | bare.pairs, bare.place)


def new_ship(game: Game[Any], folder: Path) -> str:
    ship = _bare_ship(game)
    rules = as_pairs({"ruleset": game.rules.layers[-1].name_from(folder)}, ship.place)
    return write_yaml(Document(Pairs(rules.pairs | ship.pairs, ship.place)))


def based_on(source: str, pick: str, kind: str, title: str) -> str:
    """A new variant of a ship, or a fleet for its next game."""
    own = {"class": f"{title.removesuffix(' class')} variant"}
    if kind == "fleet":
        name = counted_on(title)
        own = {"name": name if name != title else f"{title or 'Fleet'}, game 2"}
    keys = {"based_on": source, **({"pick": pick} if pick else {}), **own}
    return write_yaml(Document(as_pairs(keys, TRIAL)))


def copy_of_built_in(name: str) -> str:
    """A built-in's text, without the stated figures that the first change would make wrong."""
    paths = find_built_in(name)
    if len(paths) != 1:
        raise DesignerError(f"there is no built-in called {name!r}")
    return yaml_edits.remove(paths[0].read_text("utf-8"), (0, "stated"))


@lru_cache(maxsize=2048)
def first_entries(game: Game[Any], item: ItemOnOffer, key: str) -> list[Node]:
    """An entry for each of the item's first grades, but for those with more errors than others."""
    best = [best_trial(game, item, key, fixed) for fixed in _grades(game, item)]
    fewest = min(trial.errors for trial in best)
    return [trial.entry for trial in best if trial.errors == fewest]


class Trial(NamedTuple):
    entry: Node
    errors: int


def best_trial(game: Game[Any], item: ItemOnOffer, key: str, fixed: dict[str, object]) -> Trial:
    """The item with these settings, and with such others as give the fewest errors.

    Each entry is tried in the list `key` of a bare ship.
    """
    trials = []
    for entry in islice(_entries_to_try(game, item, fixed), _MOST_TRIALS):
        trials.append(Trial(entry, _error_count(game, key, entry)))
        if not trials[-1].errors:
            break
    return min(trials, key=lambda trial: trial.errors)


def _grades(game: Game[Any], item: ItemOnOffer) -> list[dict[str, object]]:
    """The settings that each get an offer of their own, such as `{class: 2}`."""
    if field := item.form.fields.get(item.graded_by):
        return [{item.graded_by: value} for value in _values_to_try(game, field)[:_GRADES]]
    return [{}]


def first_record(game: Game[Any] | None, form: Form) -> Node:
    needed = {
        key: _values_to_try(game, field)[0] for key, field in form.fields.items() if field.required
    }
    return as_node(needed, TRIAL)


def _entries_to_try(game: Game[Any], item: ItemOnOffer, fixed: dict[str, object]) -> Iterator[Node]:
    """Entries with just the required keys, then with one more, such as a launcher's missiles."""
    fields = {k: f for k, f in item.form.fields.items() if k != "type" and k not in fixed}
    needed = {key: _values_to_try(game, field) for key, field in fields.items() if field.required}
    open_figures = [
        {key: _values_to_try(game, field)[0]}
        for key, field in fields.items()
        if key not in needed
        and field.default is None
        and not is_list(field)
        and widget_of(field.type) in ("number", "layers")
    ]
    for extra in ({}, *open_figures):
        for values in product(*needed.values()):
            keys = {**fixed, **dict(zip(needed, values, strict=True)), **extra}
            yield as_node({"type": item.id, **keys} if keys else item.id, TRIAL)


def _values_to_try(game: Game[Any] | None, field: Field) -> Sequence[object]:
    """The values that are worth trying in a field, the likeliest first."""
    if isinstance(field.type, Form):
        return [first_record(game, field.type)]
    if is_list(field):
        items = game.items_on_offer(entry_type(field)) if game else ()
        if not (game and items):
            return [[]]
        return [[next(_entries_to_try(game, items[0], _grades(game, items[0])[0]))]]
    widget, schema = widget_of(field.type), schema_of(field.type)
    if widget == "tally":
        return [{word: 1} for word in tally_words(field.type)]
    if widget in ("number", "layers"):
        least = schema["minimum"]
        return range(least, min(least + _GRADES, schema["maximum"] + 1))
    stand_in = field.type.stand_in()
    plain = list(stand_in) if isinstance(stand_in, list | tuple) else str(stand_in or "New")
    choices = {"arcs": _ARCS, "choice": schema.get("enum", ()), "flag": (False,)}
    return choices.get(widget) or [plain]


def _error_count(game: Game[Any], key: str, entry: Node) -> int:
    ship = yaml_edits.with_value(_bare_ship(game), [key], Items((entry,), TRIAL))
    assert isinstance(ship, Pairs)
    try:
        findings = read_ship(ship, game, on_trial=True).findings
    except InputError as fault:
        return 100 + len(fault.findings)  # worse than any ship that can be read
    return sum(finding.file == TRIAL.file for finding in errors_in(findings))
