"""What a new ship, a new fleet or a new entry of a list starts as."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from pathlib import Path
from typing import Any

from shipsheet._jobs.built_ins import built_in_files, find_built_in
from shipsheet._reading import yaml_edits
from shipsheet._reading.findings import InputError, Place, errors_in
from shipsheet._reading.forms import Field, Form
from shipsheet._reading.nodes import Items, Node, Pairs, as_node, as_pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._reading.yaml_writer import write_yaml
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer
from shipsheet._rules.ship import read_ship
from shipsheet._web.blueprint import entry_kind, is_list
from shipsheet._web.controls import schema_of, tallied, widget_of
from shipsheet._web.refusals import RefusedError

NEW_FLEET = "name: New fleet\nships:\n"
TRIAL = Place("trial")  # of an entry that is only being tried

_ARCS = ("F", "FP F FS", "all", "FP F", "FS AS")
_GRADES = 4  # that get a line each; the rest are a click away
_MOST_TRIALS = 24


@lru_cache(maxsize=16)
def examples_of(game: Game[Any]) -> list[Pairs]:
    """The starter, then the ships, of the built-in rule set under these rules."""
    ours = next(layer for layer in reversed(game.rules.layers) if layer.built_in)
    paths = [ours.path.with_name("starter.yaml"), *built_in_files(ours.id, "ships").values()]
    documents = (each for path in paths for each in parse_yaml(path.read_text("utf-8"), str(path)))
    return [document.node for document in documents if isinstance(document.node, Pairs)]


@lru_cache(maxsize=16)
def bare_hull(game: Game[Any]) -> Pairs:
    """The starter with only what a ship must have."""
    starter, fields = examples_of(game)[0], game.ship_form.fields
    needed = {
        key: starter.get(key) or _values(game, f)[0] for key, f in fields.items() if f.required
    }
    bare = as_pairs({"name": "New ship", **needed}, starter.place)
    with suppress(InputError):
        if read_ship(bare, game).legal:
            return bare
    return starter.without("ruleset", "stated", *(key for key, f in fields.items() if is_list(f)))


def new_ship(game: Game[Any], folder: Path) -> str:
    hull = bare_hull(game)
    rules = as_pairs({"ruleset": game.rules.layers[-1].name_from(folder)}, hull.place)
    return write_yaml(Document(Pairs(rules.pairs | hull.pairs, hull.place)))


def copy_of_built_in(name: str) -> str:
    """Without its stated figures, which the first change would make wrong."""
    paths = find_built_in(name)
    if len(paths) != 1:
        raise RefusedError(f"there is no built-in called {name!r}")
    return yaml_edits.remove(paths[0].read_text("utf-8"), (0, "stated"))


@lru_cache(maxsize=2048)
def first_entries(game: Game[Any], model: ItemOnOffer, key: str) -> list[Node]:
    """One for each grade, set as the rules like best when it is tried in the ship's list `key`."""
    grade = model.form.fields.get(model.graded_by)
    grades = (
        [{model.graded_by: value} for value in _values(game, grade)[:_GRADES]] if grade else [{}]
    )
    best = []
    for fixed in grades:
        trials: list[tuple[int, Node]] = []
        for entry in islice(_trials(game, model, fixed), _MOST_TRIALS):
            trials.append((_faults(game, key, entry), entry))
            if not trials[-1][0]:
                break
        best.append(min(trials, key=lambda trial: trial[0]))
    fewest = min(faults for faults, _ in best)
    return [entry for faults, entry in best if faults == fewest]


def first_record(game: Game[Any] | None, record: Form) -> Node:
    needed = {
        key: _values(game, field)[0] for key, field in record.fields.items() if field.required
    }
    return as_node(needed, TRIAL)


def _trials(game: Game[Any], model: ItemOnOffer, fixed: dict[str, object]) -> Iterator[Node]:
    """With what it must have; then with one more figure, such as a launcher's missiles."""
    fields = {k: f for k, f in model.form.fields.items() if k != "type" and k not in fixed}
    needed = {key: _values(game, field) for key, field in fields.items() if field.required}
    open_figures = [
        {key: _values(game, field)[0]}
        for key, field in fields.items()
        if key not in needed
        and field.default is None
        and not is_list(field)
        and widget_of(field.type) == "number"
    ]
    for extra in ({}, *open_figures):
        for values in product(*needed.values()):
            keys = {**fixed, **dict(zip(needed, values, strict=True)), **extra}
            yield as_node({"type": model.id, **keys} if keys else model.id, TRIAL)


def _values(game: Game[Any] | None, field: Field) -> Sequence[object]:
    """Worth trying for a field, the likeliest first."""
    if isinstance(field.type, Form):
        return [first_record(game, field.type)]
    if is_list(field):
        models = game.items_on_offer(entry_kind(field)) if game else ()
        if not (game and models):
            return [[]]
        grade = models[0].form.fields.get(models[0].graded_by)
        fixed = {models[0].graded_by: _values(game, grade)[0]} if grade else {}
        return [[next(_trials(game, models[0], fixed))]]
    widget, schema = widget_of(field.type), schema_of(field.type)
    if widget == "tally":
        return [{word: 1} for word in tallied(field.type)]
    if widget == "number":
        least = schema["minimum"]
        return range(least, min(least + _GRADES, schema["maximum"] + 1))
    fallback = field.type.stand_in()
    plain = list(fallback) if isinstance(fallback, list | tuple) else str(fallback or "New")
    return {"arcs": _ARCS, "choice": schema.get("enum", ()), "flag": (False,)}.get(widget) or [
        plain
    ]


def _faults(game: Game[Any], key: str, entry: Node) -> int:
    ship = yaml_edits.with_value(bare_hull(game), [key], Items((entry,), TRIAL))
    assert isinstance(ship, Pairs)
    try:
        findings = read_ship(ship, game).findings
    except InputError as fault:
        return 100 + len(fault.findings)
    return sum(finding.file == TRIAL.file for finding in errors_in(findings))
