"""Reading one ship under its rules: the steps that are the same for every game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from fractions import Fraction
from functools import cache, partial
from typing import Any, NamedTuple

from shipsheet._numbers import Exact
from shipsheet._reading.field_types import Report
from shipsheet._reading.findings import Finding, InputError, Place, error, errors_in, gap_for, note
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Items, Node, Pairs
from shipsheet._reading.words import closest
from shipsheet._rules import waivers
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.derived import Derived
from shipsheet._rules.factions import Faction
from shipsheet._rules.fleet_line import FleetLine
from shipsheet._rules.game import Game
from shipsheet._rules.history import DamageStep, damage_after
from shipsheet._rules.key_aliases import with_usual_keys
from shipsheet._rules.state import ShipState
from shipsheet._rules.stated import mismatch, mismatches

_NO_PART_OF_A_DESIGN = {
    *("name", "class", "style", "colour", "picture", "emblem"),
    *("description", "notes", "stated", "waive"),
}


class CheckedShip(NamedTuple):
    """A ship that was read whole. It may still break the rules."""

    name: str
    ship_class: str
    entry: ParsedRecord
    game: Game[Any]
    state: ShipState[Any]  # the ship as it is now, of the game's own type
    derivation: Callable[[], Derived]  # put off, since neither a check nor a sheet needs it
    findings: tuple[Finding, ...]
    number: int = 0  # given in a job that has a fleet
    excused: tuple[tuple[str, str], ...] = ()  # the code and the reason of each waived error
    line: FleetLine = FleetLine()

    @property
    def design(self) -> Any:
        """Of the game's own type."""
        return self.state.design

    @property
    def damage(self) -> Damage:
        return self.state.damage

    def undamaged(self) -> "CheckedShip":
        if self.damage == NO_DAMAGE:
            return self  # with all that its state has worked out
        return self._replace(state=self.game.state(self.design))

    @property
    def derived(self) -> Derived:
        return self.derivation()

    @property
    def shown_number(self) -> int:
        return self.line.number or self.number

    @property
    def title(self) -> str:
        return self.name or self.ship_class

    @property
    def place(self) -> Place:
        return self.entry.place("name" if self.name else "class")

    @property
    def legal(self) -> bool:
        return not errors_in(self.findings)

    @property
    def faction(self) -> Faction | None:
        return self.game.faction_called(self.entry["faction"] or "")

    @property
    def design_key(self) -> Hashable:
        """The same for a fleet's copies of one design, since they share its nodes."""
        pairs = self.entry.node.without("name", "class", "notes").pairs.values()
        return self.game, *(id(pair.value) for pair in pairs)

    def damaged(self, history: Sequence[DamageStep]) -> "CheckedShip":
        """The ship with the damage that fleets give it. Raises `InputError` if it cannot be."""
        try:
            damage, notes = damage_after(history, self.game, self.state.inventory)
        except InputError as fault:
            raise InputError(*(each._replace(ship=self.title) for each in fault.findings)) from None
        state = self.game.state(self.design, damage)
        if state.wrecked:
            hull = state.inventory.hull[0].name.title
            message = f"{self.title} has no {hull} left, so it is a wreck and counts in no total"
            notes.append(note(history[-1].node.place, "wreck", message))
        notes = [each._replace(ship=self.title) for each in notes]
        return self._replace(state=state, findings=(*self.findings, *notes))

    @property
    def points_in_play(self) -> Exact | None:
        """What it adds to a fleet's points. Damage lowers nothing, but a wreck counts for 0."""
        points = self.figure("points")
        return points and (0 if self.state.wrecked else points)

    def figure(self, key: str) -> Exact | None:
        """A derived number, such as `points`. None where its game, or its file, gives it none."""
        worked = self.derived.values.get(key)
        return worked.value if worked and isinstance(worked.value, int | Fraction) else None


def total_points(ships: Iterable[CheckedShip]) -> Exact | None:
    """The ships' total price, or None if not one of them has a price."""
    prices = [ship.points_in_play for ship in ships if ship.points_in_play is not None]
    return sum(prices) if prices else None


def read_ship(
    node: Pairs, game: Game[Any], earlier: tuple[Finding, ...] = (), *, on_trial: bool = False
) -> CheckedShip:
    """The ship, checked. Raises `InputError`, with every finding, if part of it is unreadable.

    `earlier` is what was found in turning its file into nodes. A ship `on_trial` is not the
    user's own, so its findings may lack their advice.
    """
    report: Report = list(earlier)
    entry = game.ship_form.read(with_usual_keys(node, game.rules, report), "a ship", report)
    if not (entry["name"] or entry["class"] or entry.broken & {"name", "class"}):
        message = "a ship needs a 'name', a 'class' or both"
        report.append(error(entry.place("name"), "missing-field", message))
        entry.broken.add("name")
    return _checked(entry, game, report, not errors_in(earlier), on_trial)


def with_one_more(ship: CheckedShip, key: str, item: Node) -> CheckedShip:
    """The ship on trial, with another item in the list `key`. The rest is not read again."""
    report: Report = []
    entry, field = copy(ship.entry), ship.game.ship_form.fields[key]
    entry[key] = [*entry[key], *field.type.read(Items((item,), item.place), key, report)]
    if errors_in(report):
        raise InputError(*report)
    return _checked(entry, ship.game, report, with_checks=True, on_trial=True)


def _checked(
    entry: ParsedRecord, game: Game[Any], report: Report, with_checks: bool, on_trial: bool
) -> CheckedShip:
    unread = errors_in(report)
    doubtful = entry.broken - _NO_PART_OF_A_DESIGN
    design = game.design(entry)
    if with_checks:
        for check in game.checks:
            if not doubtful or (check.uses is not None and doubtful.isdisjoint(check.uses)):
                run = check.brief if on_trial and check.brief else check.run
                report.extend(run(design))
    title = entry["name"] or entry["class"] or None
    if unread := unread or [found for found in report if found.code == "over-limit"]:
        rest = sorted(set(report) - set(unread))
        rest = waivers.waived(rest, entry["waive"], game.rules)
        report = [*unread, *rest, *waivers.powerless(entry["waive"], unread)]
        raise InputError(*_in_order(report, title))
    derivation = cache(partial(game.derive, design))
    if entry["stated"]:
        derived = derivation()
        for key, stated in mismatches(entry["stated"], derived):
            report.append(mismatch(key, stated, derived, game.stated_hint(design, key, stated)))
    broken = {found.code for found in errors_in(report)}
    report = waivers.waived(report, entry["waive"], game.rules)
    excused = {f.code: f.waiver for f in report if f.waiver and f.code in broken}
    report += list(waivers.unused(entry["waive"], report, game.rules))
    findings = _in_order(report, title)
    ship = CheckedShip(
        entry["name"], entry["class"], entry, game, game.state(design), derivation, findings
    )
    return ship._replace(excused=tuple(excused.items()))


def missing_ruleset(node: Pairs, known: list[str]) -> InputError:
    keys = {pair.key.text: pair.key.place for pair in node.pairs.values()}
    if misspelt := closest("ruleset", keys):
        message = f"a ship has no key {misspelt!r}; did you mean 'ruleset'?"
        if "ruleset" not in node.pairs:
            return InputError(error(keys[misspelt], "unknown-field", message))
    message = f"a ship needs a 'ruleset' ({', '.join(known)}); add it, or give --ruleset"
    return InputError(error(gap_for("ruleset", node.place), "missing-field", message))


def _in_order(report: Report, ship: str | None) -> tuple[Finding, ...]:
    ordered = sorted(
        dict.fromkeys(report), key=lambda found: (found.file, found.line, found.column)
    )
    return tuple(finding._replace(ship=ship) for finding in ordered)
