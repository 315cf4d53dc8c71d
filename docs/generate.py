"""Writes the manual's reference pages from the text that `explain` and `--help` print."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from shipsheet._content.game_content import Explanation
from shipsheet._drawing.shapes import WHITE, Page, Placed, Rect, Shape, Style, TextLine
from shipsheet._drawing.svg import paint_svg
from shipsheet._drawing.symbols import symbol_names, symbol_stamp
from shipsheet._jobs import options
from shipsheet._jobs.explaining import checks_of, rulings_of
from shipsheet._reading.field_types import FieldType
from shipsheet._reading.forms import Form, MapOf
from shipsheet._reading.nodes import Node, Pairs, is_empty
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.common_keys import FORMAT
from shipsheet._rules.full_thrust.formulas import FORMULA
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.full_thrust.varying import Varying, leaves
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._rules.rules_check import HEAD_KEYS, SHARED_SECTIONS
from shipsheet._rules.sections import SWITCHES
from shipsheet._wording import capitalised, listed

GENERATED = "<!-- Written by `make docs` from shipdata/. Change the text there. -->"
FROM_OPTIONS = "<!-- Written by `make docs` from _jobs/options.py. Change the text there. -->"
FROM_FIELDS = "<!-- Written by `make docs` from the fields in _rules/, and from generate.py. -->"

LABELS = {"Switch": "**Switch** {}.", "Why": "*Why:* {}"}  # for the parts of a ruling

# The outermost keys of a rules file are not fields of a record, and so have their meanings here.
OUTER_KEYS = {
    "format": FORMAT.about,
    "family": "The [family of games](architecture.md#a-new-family-of-games) that works out its "
    "ships. House rules take it from what they extend",
    "extends": "A built-in rule set, or another rules file. Here and after any `ruleset:`, a "
    "file's keys may stand in place of its name",
    "title": "Its name, for the head and foot of its pages",
    "credit": "Whose game it is, for cards, range tables and books",
    "colour": "The colour of its pages, and of ships that get none from elsewhere",
    "style": "The [portrait style](portraits.md#styles) of ships that get none from elsewhere",
    "emblem": "The [emblem](portraits.md#emblems) of ships that get none from elsewhere",
    "description": "Words on it for [a fleet book](book.md), in Markdown",
    "rulings": "How switches are set, as in `rulings: {movement: vector}`",
    "switches": "[Rules that players may read in several ways](house-rules.md#switches), by id",
    "key_aliases": "Other words for the keys of a ship file, as in `{tmf: mass}`",
    "symbols": "[Drawings for items](settings.md#symbols), by name",
    "card": "The [topics](cards.md#writing-a-topic) of the quick reference, by id",
    "checks": "What `explain` says of each finding, and whether it may be waived, by code",
    "open_points": "The rulings on what the game's text leaves open, by id",
    "fleet_limits": "[Bounds on a whole fleet](house-rules.md#fleet-limits), by id",
    "figures": "The game's numbers",
    "factions": "The navies or peoples that a ship's `faction` may name, by id",
    "items": "All that a ship can be fitted with, by id. A new one needs `name`, `mass` and "
    "`points`",
    "tracks": "[Rows of boxes](settings.md#tracks) that items give, by id",
    "keys": "Keys of a ship file that stand for an item, as `screen: 2` does",
    "limits": "Bounds on every ship, by id",
    "stat_blocks": "The words of a [stat block](stat-blocks.md) that a ship file does not have",
    "only": "Ids of items. Every other item of the rules that you extend is banned",
    "bans": "Ids of items that ships may not have",
    "allow": "Ids of items whose ban is lifted",
}


def _table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = list(head)
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def _by_rule_sets(explain) -> Iterator[tuple[str, dict[str, Explanation]]]:
    """Each entry once, under a heading that names the rule sets that share it."""
    owners: dict[Explanation, dict[str, None]] = {}
    ids: dict[Explanation, str] = {}
    for name in built_in_ids():
        for id, explanation in explain(Library().named(name)):
            owners.setdefault(explanation, {})[name] = None
            ids.setdefault(explanation, id)
    groups: dict[tuple[str, ...], dict[str, Explanation]] = {}
    for explanation, names in owners.items():
        groups.setdefault(tuple(names), {})[ids[explanation]] = explanation
    for names in sorted(groups, key=lambda names: (-len(names), names)):
        everyone = len(names) == len(built_in_ids())
        yield "Every rule set" if everyone else ", ".join(f"`{n}`" for n in names), groups[names]


def checks_page() -> Iterator[str]:
    yield "# Checks"
    yield (
        "Each finding ends in one of these codes. Errors fail `shipsheet check` and stop printing; "
        "warnings fail only with `--strict`; notes never fail."
    )
    for heading, checks in _by_rule_sets(checks_of):
        rows = ([f"`{code}`", *(text for _, text in check.lines)] for code, check in checks.items())
        yield f"## {heading}"
        yield _table(("Code", "Level", "When", "To mend it"), rows)


def rulings_page() -> Iterator[str]:
    yield "# Rulings"
    yield (
        "Where a game's text is silent or says two things, shipsheet has to choose. These "
        "choices are ours, not the authors'. Set a switch under `rulings:` in a ship, fleet or "
        "house-rules file, as in `rulings: {pdc-fire: mkp}`; sheets, cards and tables follow it."
    )
    for heading, rulings in _by_rule_sets(rulings_of):
        rows = []
        for id, ruling in rulings.items():
            point, *rest = ruling.lines
            text = " ".join(LABELS.get(name, "{}").format(text) for name, text in rest)
            rows.append([id.upper(), point[1], text])
        yield f"## {heading}"
        yield _table(("Id", "Open point", "Our ruling"), rows)


def symbols_page() -> Iterator[str]:
    yield "# Symbols"
    yield (
        "Every symbol that a sheet can show. An item in [house rules](house-rules.md) may take "
        "any of them, as in `symbol: lance`. Those shown with a 2 have room for a `mark`; on the "
        "others it is written underneath."
    )
    yield "![Every symbol, with its name](symbols.svg)"
    yield "## In Full Thrust"
    items: dict[str, dict[str, None]] = {}
    for name in built_in_ids():
        game = Library().named(name)
        for id in game.catalogue.allowed if isinstance(game, FullThrust) else ():
            for symbol in leaves(game.catalogue[id].symbol):
                items.setdefault(symbol, {})[f"`{id}`"] = None
    yield _table(("Symbol", "Item"), ([f"`{s}`", ", ".join(items[s])] for s in sorted(items)))


def keys_page() -> Iterator[str]:
    yield "# Keys of a rules file"
    yield (
        "Every key, with an example from a built-in rule set. `ID` is a name of your choice, and "
        "the keys under a list are those of each entry. [House rules](house-rules.md) shows how "
        "to write such a file, and `shipsheet rules RULESET` prints all the values."
    )
    full_thrust = [Library().named(name) for name in ("continuum", "expanse")]
    head = dict.fromkeys(("format", "family", *HEAD_KEYS))
    yield "## Every rule set"
    yield _sections_table(head | {"switches": SWITCHES} | SHARED_SECTIONS, full_thrust)
    yield "## Full Thrust family"
    yield _sections_table(FullThrust.sections, full_thrust)
    yield "### Keys of a formula"
    yield "[House rules](house-rules.md#formulas-and-tables) has examples, and the names to count."
    fields = FORMULA.inner_type._record.fields
    yield _table(("Key", "Meaning"), ([f"`{name}`", each.about] for name, each in fields.items()))
    for game in map(Library().named, ("gothic", "leviathan", "warp-ships")):
        yield f"## {game.rules.title}"
        yield _sections_table(game.sections, [game])


def _sections_table(sections: Mapping[str, FieldType[Any] | None], games: list[Game[Any]]) -> str:
    """A key with no type is a single value at the head of the file."""
    rows = []
    for name, kind in sections.items():
        rows.append([f"`{name}`", OUTER_KEYS[name], ""])
        if kind is not None:
            rows += _keys(name, kind, [game.rules.merged_node(name, kind) for game in games])
    return _table(("Key", "Meaning", "Example"), rows)


def _keys(path: str, kind: object, nodes: list[Node]) -> Iterator[list[str]]:
    """A row for each key under this one. `nodes` are its values in built-in rules."""
    if form := kind if isinstance(kind, Form) else getattr(kind, "form", None):
        for name, field in form.fields.items():
            given = (node.get(name) for node in nodes if isinstance(node, Pairs))
            inner = [node for node in given if node is not None and not is_empty(node)]
            example = next((text for text in map(flow, inner) if len(text) <= 60), "")
            yield [f"`{path}.{name}`", field.about, example and f"`{example}`"]
            yield from _keys(f"{path}.{name}", field.type, inner)
    elif isinstance(kind, MapOf):
        inner = [
            pair.value for node in nodes if isinstance(node, Pairs) for pair in node.pairs.values()
        ]
        yield from _keys(f"{path}.ID", kind.field_type, inner)
    elif isinstance(kind, Varying):
        yield from _keys(path, kind.inner_type, nodes)
    elif wrapped := getattr(kind, "field_type", None):  # a list, or a topic's steps
        inner = [each for node in nodes for each in getattr(node, "items", [node])]
        yield from _keys(path, wrapped, inner)


def options_page() -> Iterator[str]:
    yield "# Options"
    yield (
        "The [commands](commands.md), the [Python API](api.md) and [the designer's](designer.md) "
        "downloads take the same options, and make the same bytes of them. In Python, "
        "`--large-print` is `large_print=True`."
    )
    yield "## Reading sources"
    yield _table(
        ("Flag", "Does"),
        ([_spelt(each), capitalised(each.help)] for each in options.SOURCE_OPTIONS),
    )
    yield f"`check` also takes {_spelt(options.EVENT)}, [for an event](ci.md#running-an-event)."
    yield "## Formats"
    yield (
        "`--format` chooses, or else the ending of `-o FILE`. The first is the default. `export` "
        "goes by `--to ftlibship` or `--to text`."
    )
    yield _table(("Command", "In Python", "Formats"), map(_format_row, options.JOBS))
    yield "## Other options"
    others = dict.fromkeys(option for job in options.JOBS for option in job.own_options)
    yield _table(("Flag", "Does", "For", "In the designer"), map(_option_row, others))
    yield "## Options that do not go together"
    yield (
        "A refusal is exit status 2, or a `ValueError`. After a note the job goes on. The designer "
        "hides the field in both cases."
    )
    clashes = dict.fromkeys(clash for job in options.JOBS for clash in job.clashes)
    yield _table(("For", "Flag", "When", "Gets"), map(_clash_row, clashes))


def _spelt(option: options.JobOption) -> str:
    value = "|".join(option.choices) or option.metavar
    return f"`{option.flag} {value}`" if value else f"`{option.flag}`"


def _commands(jobs: Iterable[options.JobKind]) -> str:
    return ", ".join(dict.fromkeys(f"`{job.command}`" for job in jobs))


def _format_row(job: options.JobKind) -> list[str]:
    function = f"`{job.function}`" if job.function else ""
    return [_commands([job]), function, ", ".join(f"`{format}`" for format in job.formats)]


def _option_row(option: options.JobOption) -> list[str]:
    does = capitalised(option.help)
    if option.choices:
        does += f" (default: {option.default})"
    if option in options.NOT_IN_THE_API:
        does += ". Not in Python"
    jobs = (job for job in options.JOBS if option in job.own_options)
    label = "" if option in options.NOT_IN_THE_DESIGNER else option.label
    return [_spelt(option), does, _commands(jobs), label]


def _clash_row(clash: options.Clash) -> list[str]:
    jobs = [job for job in options.JOBS if clash in job.clashes]
    flags = {option.name: f"`{option.flag}`" for option in jobs[0].options}
    tests = (
        f"{flags[test.option]} {test.test} {listed(test.values)}".strip() for test in clash.when
    )
    outcome = f"{'A refusal' if clash.refused else 'A note'}: {clash.message.format_map(flags)}"
    return [_commands(jobs), flags[clash.option], ", and ".join(tests), outcome]


def symbols_picture(across: int = 7, width: float = 28, height: float = 18) -> str:
    names = symbol_names()
    size = (across * width, -(-len(names) // across) * height + 2)
    shapes: list[Shape] = [Rect(0, 0, *size, Style(WHITE, WHITE))]
    for at, name in enumerate(names):
        x, y = (at % across + 0.5) * width, at // across * height + 7
        shapes.append(Placed(x, y, symbol_stamp(name, 10, "2")))
        shapes.append(TextLine(x, y + 8.5, name, 6, anchor="middle"))
    return paint_svg(Page(*size, tuple(shapes)), embed_font=False)


def pages() -> dict[str, str]:
    parts = {"checks.md": checks_page(), "rulings.md": rulings_page(), "symbols.md": symbols_page()}
    texts = {name: "\n\n".join([GENERATED, *blocks]) + "\n" for name, blocks in parts.items()}
    texts["rules-keys.md"] = "\n\n".join([FROM_FIELDS, *keys_page()]) + "\n"
    texts["options.md"] = "\n\n".join([FROM_OPTIONS, *options_page()]) + "\n"
    return texts | {"symbols.svg": symbols_picture()}


if __name__ == "__main__":
    for name, text in pages().items():
        Path(__file__).with_name(name).write_text(text, encoding="utf-8")
