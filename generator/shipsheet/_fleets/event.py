"""An event's rules, and what an entry may not bring to them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from shipsheet._fleets.model import Draft
from shipsheet._numbers import short
from shipsheet._paths import SHIPDATA
from shipsheet._reading.field_types import Report
from shipsheet._reading.findings import Finding, InputError, Place, error, note, warning
from shipsheet._reading.nodes import Node, Pairs, Scalar, is_empty, shown
from shipsheet._reading.words import fold, quoted
from shipsheet._reading.yaml_edits import walk
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.fleet_limits import MASS, POINTS
from shipsheet._rules.game import Game
from shipsheet._rules.key_aliases import without_stated
from shipsheet._rules.layers import Layer, built_in_base, find_layers, layers_in_place
from shipsheet._rules.library import Library
from shipsheet._rules.rules_in_place import said_by
from shipsheet._rules.ship import CheckedShip, read_ship


class Event:
    def __init__(self, name: str, library: Library) -> None:
        """Raises `InputError` if its rules are at fault."""
        self._library = library
        self._found: dict[tuple[Place, Path], Sequence[Layer]] = {}
        self.game = library.named(name)
        layers = self.game.rules.layers
        built_in = sum(layer.built_in for layer in layers)
        self._base = layers[built_in - 1].id if built_in > 1 else self.game.rules.id
        # An entry may name the event's rules, a true copy, or what they extend.
        self._allowed = {said_by(layers[:end]) for end in range(built_in, len(layers) + 1)}
        self.files = {Path(node.place.file).resolve() for each in layers for node in each.nodes}

    def admitted(self, draft: Draft) -> Draft:
        """The ship with no rules of its own. Stated figures hold only under those it had."""
        has_had_others = draft.usual_ruleset or draft.node.get("ruleset") or self._rulings(draft)
        node = without_stated(draft.node, self.game.rules) if has_had_others else draft.node
        return draft._replace(node=node.without("ruleset", "rulings", "waive"))

    def refuse_another_game(self, draft: Draft) -> None:
        """Such a ship is not read, since each of its keys could be a further mistake."""
        name = draft.node.get("ruleset")
        if name is not None and not is_empty(name):
            base = built_in_base(self._layers_named(name, draft.folder))
            if base and base != built_in_base(self.game.rules.layers):
                raise InputError(self._built_for(base, _in_entry(name, draft)))
        elif usual := draft.usual_ruleset:  # its format names no rule set, but only a family
            family = self._library.named(usual).rules.family
            if family != self.game.rules.family:
                raise InputError(self._built_for(usual, draft.line.in_fleet.keys.place()))

    def _built_for(self, base: str, place: Place) -> Finding:
        message = (
            f"this is built for {base}, but the event is played under {self._base}; "
            "enter ships that are built for that"
        )
        return error(place, "event-rules", message)

    def brought_by_ship(self, draft: Draft) -> Iterator[Finding]:
        """Its own rules and waivers."""
        if (name := draft.node.get("ruleset")) is not None:
            yield from self._own_rules(name, draft.folder, _in_entry(name, draft))
        waivers = draft.node.get("waive")
        if waivers is not None and not is_empty(waivers):
            codes = ", ".join(waivers.pairs) if isinstance(waivers, Pairs) else shown(waivers)
            message = f"an entry may waive nothing, but this waives {codes}; take out `waive`"
            if codes:
                yield error(_in_entry(waivers, draft), "event-waiver", message)

    def brought_by_fleet(self, fleet: Fleet) -> Iterator[Finding]:
        for game in fleet.games:
            if (name := game.node("ruleset")) is not None:
                yield from self._own_rules(name, Path(name.place.file).parent, name.place)
        if fleet.whole and not fleet.numbers:
            yield error(fleet.keys.place(), "not-an-entry", "this entry has no ship; list some")
        for extra in fleet.keys.extras:
            found = f"{quoted(extra.name)} costs {short(extra.points or 0)} points"
            if extra.points and extra.points < 0:
                message = f"{found}, but an entry may give itself no discount; take it out"
                yield error(extra.place("points"), "event-extra", message)
            elif extra.points and POINTS not in self.game.ship_form.fields:
                message = (
                    f"{found}, which counts in the fleet's total, but the event's rules price "
                    "only ships; take it out, or agree it with the organiser"
                )
                yield warning(extra.place("points"), "event-extra", message)

    def _own_rules(self, name: Node, folder: Path, place: Place) -> Iterator[Finding]:
        if is_empty(name) or self.has_rules(layers := self._layers_named(name, folder)):
            return
        if layers and layers[-1].built_in:
            yield self._built_for(layers[-1].id, place)
            return
        which = f" ({shown(name)})" if isinstance(name, Scalar) else ""
        message = (
            f"this brings house rules of its own{which}, but only the event's count; "
            "take out `ruleset`, or name the event's file"
        )
        yield error(place, "event-rules", message)

    def _layers_named(self, name: Node, folder: Path) -> Sequence[Layer]:
        """Read once, however many ships share the name."""
        if (name.place, folder) not in self._found:
            self._found[name.place, folder] = _find_layers(name, folder)
        return self._found[name.place, folder]

    def has_rules(self, layers: Sequence[Layer]) -> bool:
        """Whether these say just what the event's rules do, or those that it extends."""
        try:
            return bool(built_in_base(layers)) and said_by(layers) in self._allowed
        except InputError:  # a part of them cannot be read
            return False

    def _rulings(self, draft: Draft) -> Node | None:
        node = draft.node.get("rulings")
        return None if node is None or is_empty(node) else node

    def switches_of(self, draft: Draft, ship: CheckedShip) -> Report:
        """On each switch that it sets otherwise than the event. `ship` has the event's readings."""
        report: Report = []
        rules, node = self.game.rules, self._rulings(draft)
        if node is None:
            return report
        if not isinstance(node, Pairs):
            message = f"rulings must be written as `key: value`, not {shown(node)}"
            return [error(node.place, "bad-value", message)]
        chosen = rules.rulings_form.read(node, "rulings", report)
        for switch, option in chosen.items():
            if not option or option == rules.reading(switch):
                continue
            place = _in_entry(node.pairs[fold(switch)].value, draft)
            found = f"this sets {switch} to {option}, but the event has {rules.reading(switch)}"
            if change := self._changed_by(switch, option, ship):
                message = f"{found}, and that switch changes {change}; take it out"
                report.append(error(place, "event-switch", message))
            else:
                message = f"{found}; no price changes, and the event's reading holds"
                report.append(note(place, "event-switch", message))
        return report

    def _changed_by(self, switch: str, option: str, ship: CheckedShip) -> str:
        other = self._library.game(self.game.rules.layers, {switch: option})
        if any(_names_a_price(game, switch) for game in (self.game, other)):
            return "a price"
        try:
            switched = read_ship(ship.entry.node, other, on_trial=True)
        except InputError:
            return "what a ship may carry"
        if switched.figure(POINTS) != ship.figure(POINTS):
            return "a price"
        if other.carried(switched.design) != self.game.carried(ship.design):
            return "what a ship carries"
        return ""


def damage_to(draft: Draft, ship: CheckedShip) -> Iterator[Finding]:
    """A wreck costs nothing, so an entry could carry any ship as one."""
    if ship.damage:
        step = next(step for step in reversed(draft.history) if step.what == "damage")
        message = f"this gives {ship.title} damage, but an entry's ships start whole; take it out"
        yield error(step.node.place, "event-damage", message)


def _names_a_price(game: Game[Any], switch: str) -> bool:
    changes = game.rules.option(switch).changes
    paths = (path for path, _ in walk(changes)) if changes is not None else ()
    return any(POINTS in path or MASS in path for path in paths)


def _find_layers(name: Node, folder: Path) -> Sequence[Layer]:
    """None, if they cannot be read: their faults are not the event's business."""
    try:
        if isinstance(name, Pairs):
            return layers_in_place(name)
        return find_layers(name.text, folder, name.place) if isinstance(name, Scalar) else ()
    except InputError:
        return ()


def _in_entry(node: Node, draft: Draft) -> Place:
    """The node's place; but for a built-in design's, the line that lists the design."""
    is_built_in = Path(node.place.file).is_relative_to(SHIPDATA)
    return draft.listed_at if is_built_in and draft.listed_at else node.place
