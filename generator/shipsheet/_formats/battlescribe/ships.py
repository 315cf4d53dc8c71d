"""From BattleScribe's profiles to the nodes of a ship file. Values are passed on as written."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import islice

from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, Place, warning
from shipsheet._reading.nodes import Items, Pairs, Scalar, as_pairs
from shipsheet._reading.words import fold, quoted

STEPS = 40_000  # a large catalogue takes 2,000
_UNIT = ("type", "hits", "speed", "turns", "shields", "armour", "turrets")
_ARMAMENT = {"range": "range", "strength": "firepower", "arc": "fire-arc"}  # how each one starts
_COST = re.compile(r"-?[0-9]{1,6}(\.[0-9]{0,20})?")
_MOST_POINTS = 100_000
_MOST_VALUES = 20  # a profile has seven at most


class Budget:
    """Links and counts can multiply a small file without end, so the work on one is counted."""

    def __init__(self) -> None:
        self._left = STEPS

    def spend(self, steps: int, place: Place) -> None:
        self._left -= steps
        if self._left < 0:
            what = "this file's links and counts come to too many entries and profiles"
            raise limits.over_limit(place, what, STEPS)


def is_unit(profile: Element) -> bool:
    return _type_of(profile) == "unit"


def is_weapon(profile: Element) -> bool:
    return _type_of(profile) == "armament"


def _type_of(profile: Element) -> str:
    """Files from before BattleScribe 2.02 use the longer attribute."""
    return fold(tidy(profile.get("typeName") or profile.get("profileTypeName")))


def _typed(text: str, place: Place) -> Scalar:
    return Scalar(text, place, plain=text.isdecimal())


def _values(profile: Element, starts: Mapping[str, str]) -> dict[str, Scalar]:
    """A characteristic that is absent is blank, for the rules to report."""
    found = dict.fromkeys(starts, _typed("", profile.place))
    for each in islice(profile.listed("characteristics"), _MOST_VALUES):
        for key, start in starts.items():
            if fold(each.name).startswith(start):
                found[key] = _typed(tidy(each.text or each.get("value")), each.place)
    return found


def weapon_node(profile: Element) -> Pairs:
    values = {key: value for key, value in _values(profile, _ARMAMENT).items() if value.text}
    return as_pairs({"name": profile.name or "Unnamed weapon", **values}, profile.place)


def cost_of(element: Element, findings: list[Finding]) -> Fraction:
    for cost in element.listed("costs"):
        if cost.name.lower() in ("pts", "points"):
            if _COST.fullmatch(value := tidy(cost.get("value"))):
                return Fraction(value)
            message = f"the cost {quoted(value)} is not converted: it is no number, so counts as 0"
            findings.append(warning(cost.place, "not-converted", message))
    return Fraction(0)


class Loadout:
    """What one ship has, gathered from the entries or selections that make it up."""

    def __init__(self) -> None:
        self.unit: Element | None = None
        self.weapons: list[Element] = []
        self.special_rules: list[str] = []
        self.upgrades: list[str] = []
        self.points = Fraction(0)
        self.findings: list[Finding] = []

    def add(self, profiles: Iterable[Element], owner: str) -> None:
        for profile in profiles:
            if is_weapon(profile):
                self.weapons.append(profile)
            elif not is_unit(profile):
                self.special_rules.append(profile.name)
            elif self.unit is None:
                self.unit = profile
            elif profile is not self.unit:
                self.special_rules.append(f"{profile.name} (a second profile)")
                message = f"the profile {quoted(profile.name)} of {owner} is not converted: "
                message += f"a ship has one, and {quoted(self.unit.name)} comes first"
                self.findings.append(warning(profile.place, "not-converted", message))

    def node(self, names: Mapping[str, str], place: Place) -> Pairs:
        """`names` has the ship's name, class and faction."""
        assert self.unit is not None
        upgrades = _counted(self.upgrades)
        named = set(self.upgrades)
        rules = [name for name in dict.fromkeys(self.special_rules) if name not in named]
        lists = {"special_rules": [*filter(None, rules)], "upgrades": upgrades}
        weapons = Items(tuple(map(weapon_node, self.weapons)), place)
        values = {
            **{key: text for key, text in names.items() if text},
            **self._points(place),
            **_values(self.unit, {key: key for key in _UNIT}),
            **{key: names for key, names in lists.items() if names},
            **({"weapons": weapons} if self.weapons else {}),
        }
        return as_pairs(values, place)

    def _points(self, place: Place) -> dict[str, Scalar]:
        if not 0 <= self.points <= _MOST_POINTS:
            message = f"a cost of {short(self.points)} points is not converted: no ship costs that"
            self.findings.append(warning(place, "not-converted", message))
            return {}
        return {"points": Scalar(short(self.points), place)} if self.points else {}


def _counted(names: Sequence[str]) -> list[str]:
    counts = Counter(filter(None, names))
    return [name if count == 1 else f"{name} × {count}" for name, count in counts.items()]
