"""Checking rules data, ours and a club's, as carefully as a ship."""

from collections.abc import Iterable, Iterator
from typing import Any

from shipsheet._reading.field_types import FieldType, Raw, Report
from shipsheet._reading.findings import Finding, InputError, error
from shipsheet._reading.forms import Field, Form, read_whole
from shipsheet._reading.words import suggestion
from shipsheet._rules.common_keys import FORMAT
from shipsheet._rules.fleet_limits import FLEET_LIMITS, check_fleet_limits
from shipsheet._rules.game import Game
from shipsheet._rules.key_aliases import KEY_ALIASES
from shipsheet._rules.sections import CARD, CHECKS, OPEN_POINTS
from shipsheet._rules.symbols import SYMBOLS

HEAD_KEYS = (
    "extends",
    "title",
    "credit",
    "colour",
    "style",
    "emblem",
    "description",
    "rulings",
    "switches",
)
SHARED_SECTIONS: dict[str, FieldType[Any]] = {
    "key_aliases": KEY_ALIASES,
    "symbols": SYMBOLS,
    "card": CARD,
    "checks": CHECKS,
    "open_points": OPEN_POINTS,
    "fleet_limits": FLEET_LIMITS,
}


def check_rules(game: Game[Any]) -> list[Finding]:
    report: Report = []
    sections = {**game.sections, **SHARED_SECTIONS}
    fields = {name: Field(Raw()) for name in (*HEAD_KEYS, *sections)}
    form = Form({"format": FORMAT, "family": Field(Raw(), offered=False), **fields})
    for layer in game.rules.layers:
        form.read(layer.node, "a rules file", report)
    for name, field_type in sections.items():
        try:
            read_whole(field_type, game.rules.merged_node(name, field_type), name)
        except InputError as fault:
            report += fault.findings
    if not report:  # the deeper checks need data that reads
        report += _check_switches(game)
        report += _check_changes(game, sections)
        report += game.check_rules()
        report += check_fleet_limits(game)
    return sorted(dict.fromkeys(report))


def _check_switches(game: Game[Any]) -> Iterator[Finding]:
    rulings = [id.upper() for id in game.rules.section("open_points", OPEN_POINTS)]
    for name, switch in game.rules.switches.items():
        if switch.default not in switch.options:
            advice = suggestion(switch.default, switch.options)
            message = f"the default of {name} is not one of its options; {advice}"
            yield error(switch.place("default"), "bad-rules", message)
        if switch.ruling.upper() not in rulings:
            message = f"{name} names a ruling that open_points lacks; add {switch.ruling} there"
            yield error(switch.place("ruling"), "bad-rules", message)


def _check_changes(game: Game[Any], sections: Iterable[str]) -> Iterator[Finding]:
    """Checks only the sections' names. Their content is checked when the option is chosen."""
    form = Form({name: Field(Raw()) for name in sections})
    options = (each for s in game.rules.switches.values() for each in s.options.values())
    for changes in (option.changes for option in options if option.changes is not None):
        try:
            read_whole(form, changes, "changes")
        except InputError as fault:
            yield from fault.findings
