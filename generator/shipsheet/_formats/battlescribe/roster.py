"""The ships of a roster, where links are resolved, options chosen and modifiers applied already."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from shipsheet._formats.battlescribe.files import Folder
from shipsheet._formats.battlescribe.profiles import Profile, read_profile
from shipsheet._formats.battlescribe.ships import Budget, Loadout, Worth, cost_of, lends_its_profile
from shipsheet._formats.battlescribe.stacking import Stacking
from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document


class _Setting(NamedTuple):
    """What a selection takes from the force and the squadron that it is in."""

    stacking: Stacking
    faction: str = ""
    squadron: str = ""
    notes: tuple[str, ...] = ()
    home: tuple[str, ...] = ()  # the catalogue's names for the fleet list and the squadron


class _RosterEntry(NamedTuple):
    parts: list[Element]  # the ship's selection, and then its options
    setting: _Setting


class Roster(NamedTuple):
    ships: list[Document]
    others: list[list[Element]]  # each thing that is not a ship: its selection, then its options


class _BesideShips(NamedTuple):
    remarks: list[str]  # the player's words on what is neither a ship nor a squadron
    others: list[list[Element]]


def read_roster(roster: Element, folder: Folder) -> Roster:
    beside = _BesideShips([roster.notes], [])
    found = [*_ships_under(roster, _Setting(Stacking(roster, folder)), folder, beside)]
    if sum(_number(ship.parts[0]) for ship in found) > limits.SHIPS:
        raise limits.over_limit(roster.place, "this roster has too many ships", limits.SHIPS)
    budget = Budget()
    ships = [
        copy
        for at, ship in enumerate(found)
        for copy in _copies(ship, [] if at else beside.remarks, budget)
    ]
    return Roster(ships, beside.others)


def _profiles(selection: Element) -> list[Profile]:
    return [*map(read_profile, selection.listed("profiles"))]


def _has(selection: Element, kind: str) -> bool:
    return any(profile.kind == kind for profile in _profiles(selection))


def _split(selection: Element) -> tuple[list[Element], list[Element]]:
    """The selection with all below it, down to those with a Unit profile; and those."""
    parts, carriers = [selection], []
    for child in selection.listed("selections"):
        own, deeper = ([], [child]) if _has(child, "unit") else _split(child)
        parts += own
        carriers += deeper
    return parts, carriers


def _worth(parts: list[Element]) -> Worth:
    return Worth(cost_of(parts[0], []), any(_has(part, "armament") for part in parts))


def _as_ship(selection: Element) -> tuple[list[Element], list[Element]] | None:
    """Its own parts and the other ships that it carries, if it is a ship."""
    parts, carriers = _split(selection)
    if _has(selection, "unit"):
        return parts, carriers
    options = [_split(each) for each in carriers if _number(each) == _number(selection)]
    if not options:
        return None
    own, carried = min(options, key=lambda option: _worth(option[0])[::-1])
    # Where a ship in a squadron has the option, it is that ship which has the weapons.
    between = [each for each in parts[1:] if own[0] in each.walk()]
    if any(map(_as_ship, between[:1])):
        return None
    if not lends_its_profile(_worth(own), _worth(parts), selection.get("type") == "model"):
        return None
    return parts + own, [each for each in carriers if each is not own[0]] + carried


def _ships_under(
    parent: Element, setting: _Setting, folder: Folder, beside: _BesideShips
) -> Iterator[_RosterEntry]:
    for selection in parent.listed("selections"):
        yield from _ships_of(selection, setting, folder, beside)
    for force in parent.listed("forces"):
        faction = tidy(force.get("catalogueName")) or setting.faction
        beside.remarks.append(_own_words(force))
        own = _Setting(Stacking(force, folder), faction, home=(force.name,))
        yield from _ships_under(force, own, folder, beside)


def _ships_of(
    selection: Element, setting: _Setting, folder: Folder, beside: _BesideShips
) -> Iterator[_RosterEntry]:
    if ship := _as_ship(selection):
        yield _RosterEntry(ship[0], setting)
        for carried in ship[1]:
            yield from _ships_of(carried, setting, folder, beside)
    elif _split(selection)[1]:
        squadron = tidy(selection.get("customName")) or setting.squadron
        notes, home = (*setting.notes, selection.notes), (*setting.home, selection.name)
        setting = setting._replace(squadron=squadron, notes=notes, home=home)
        if cost_of(selection, []):  # a squadron's own price is no ship's
            beside.others.append([selection])
        yield from _ships_under(selection, setting, folder, beside)
    else:
        parts, _ = _split(selection)
        beside.remarks.extend(map(_own_words, parts))
        beside.others.append(parts)


def _own_words(element: Element) -> str:
    """What the player wrote about something, after its name."""
    words = ". ".join(filter(None, [tidy(element.get("customName")), element.notes]))
    return words and f"{element.name}: {words}"


def _number(selection: Element) -> int:
    text = selection.attributes.get("number", "1").strip()
    if not (found := re.fullmatch(r"([0-9]{1,12})(\.0*)?", text)):
        message = f"the number of {quoted(selection.name)} must be whole, not {quoted(text)}"
        raise InputError(error(selection.place, "bad-number", message))
    return int(found[1])


def _copies(entry: _RosterEntry, remarks: list[str], budget: Budget) -> Iterator[Document]:
    """Numbers and costs are totals for all the copies. What does not divide goes to the first."""
    (ship, *options), setting = entry
    findings: list[Finding] = []
    number, parts = _number(ship), [(each, _number(each), _profiles(each)) for each in entry.parts]
    points = sum((cost_of(part, findings) for part in entry.parts), Fraction(0))
    names = {"name": tidy(ship.get("customName")), "class": ship.name or "Unnamed ship"}
    names |= {"faction": setting.faction, "squadron": setting.squadron}
    notes = [ship.notes, *map(_own_words, options), *setting.notes]
    budget.spend(sum(max(total, number) * (1 + len(own)) for _, total, own in parts), ship.place)
    categories = [category.name for category in ship.listed("categories")]
    rules = [rule.name for part in entry.parts for rule in part.listed("rules") if not rule.hidden]
    budget.spend(number * (len(categories) + len(rules)), ship.place)
    for copy in range(number):
        loadout = Loadout()
        loadout.homes = [(*setting.home, tidy(ship.get("group")))]
        loadout.categories, loadout.rules = categories, rules
        each = Fraction(short(points / number))  # as it will be written
        loadout.points = each if copy else points - each * (number - 1)
        for part, total, profiles in parts:
            if share := total // number + (copy < total % number):
                _add(loadout, part, profiles, share, setting.stacking)
                if part is not ship and not any(one.kind == "armament" for one in profiles):
                    loadout.upgrades += [part.name] * share
        text = "\n".join(filter(None, notes if copy else notes + remarks))
        if len(text) > limits.NOTES:
            message = f"the notes are cut at {limits.NOTES:,} letters"
            loadout.findings.append(note(ship.place, "not-carried-over", message))
            text = f"{text[: limits.NOTES - 3]}..."
        node = loadout.node({**names, "notes": text}, ship.place)
        yield Document(node, (*findings, *loadout.findings))


def _add(
    loadout: Loadout, part: Element, profiles: list[Profile], number: int, stacking: Stacking
) -> None:
    for profile in profiles:
        if profile.kind != "armament":
            loadout.add([profile], part.name)
        elif profile.hidden:  # an option that replaces a weapon does so by hiding it
            loadout.special_rules.append(f"{profile.name} (hidden in the roster)")
        else:
            loadout.add([profile] * stacking.copies(profile, part, number, loadout), part.name)
