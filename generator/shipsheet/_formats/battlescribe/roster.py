"""The ships of a roster, where links are resolved and options chosen already."""

import re
from collections.abc import Iterator
from fractions import Fraction

from shipsheet._formats.battlescribe.ships import Budget, Loadout, cost_of, is_unit, is_weapon
from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, error
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document


def roster_ships(roster: Element) -> list[Document]:
    found = [(ship, faction, _number(ship)) for ship, faction in _ships_under(roster, "")]
    if sum(number for *_, number in found) > limits.SHIPS:
        raise limits.over_limit(roster.place, "this roster has too many ships", limits.SHIPS)
    budget = Budget()
    return [copy for each in found for copy in _copies(*each, budget)]


def _is_ship(selection: Element) -> bool:
    return any(map(is_unit, selection.listed("profiles")))


def _ships_under(parent: Element, faction: str) -> Iterator[tuple[Element, str]]:
    for selection in parent.listed("selections"):
        if _is_ship(selection):
            yield selection, faction
        yield from _ships_under(selection, faction)
    for force in parent.listed("forces"):
        yield from _ships_under(force, tidy(force.get("catalogueName")) or faction)


def _parts(selection: Element) -> Iterator[Element]:
    """The selection and all below it, up to any other ship."""
    yield selection
    for child in selection.listed("selections"):
        if not _is_ship(child):
            yield from _parts(child)


def _number(selection: Element) -> int:
    text = selection.attributes.get("number", "1").strip()
    if not (found := re.fullmatch(r"([0-9]{1,12})(\.0*)?", text)):
        message = f"the number of {quoted(selection.name)} must be whole, not {quoted(text)}"
        raise InputError(error(selection.place, "bad-number", message))
    return int(found[1])


def _copies(ship: Element, faction: str, number: int, budget: Budget) -> Iterator[Document]:
    """Numbers and costs are totals for all the copies. What does not divide goes to the first."""
    findings: list[Finding] = []
    parts = [(part, _number(part), [*part.listed("profiles")]) for part in _parts(ship)]
    points = sum((cost_of(part, findings) for part, *_ in parts), Fraction(0))
    names = {"name": tidy(ship.get("customName")), "class": ship.name or "Unnamed ship"}
    budget.spend(sum(max(total, number) * (1 + len(own)) for _, total, own in parts), ship.place)
    for copy in range(number):
        loadout = Loadout()
        loadout.points = points / number
        for part, total, profiles in parts:
            for _ in range(total // number + (copy < total % number)):
                _add(loadout, part, profiles, upgrade=part is not ship)
        node = loadout.node({**names, "faction": faction}, ship.place)
        yield Document(node, (*findings, *loadout.findings))


def _add(loadout: Loadout, part: Element, profiles: list[Element], upgrade: bool) -> None:
    # An option that replaces a weapon does so by hiding it.
    hidden = [each for each in profiles if each.hidden and is_weapon(each)]
    loadout.special_rules += [f"{each.name} (hidden in the roster)" for each in hidden]
    loadout.add((each for each in profiles if is_unit(each) or not each.hidden), part.name)
    if upgrade and not any(map(is_weapon, profiles)):
        loadout.upgrades.append(part.name)
