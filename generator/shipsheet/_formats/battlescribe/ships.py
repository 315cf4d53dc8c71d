"""What a ship has, as the nodes of a ship file."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._formats.battlescribe.factions import FactionSigns, faction_of
from shipsheet._formats.battlescribe.profiles import Profile
from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, Place, warning
from shipsheet._reading.nodes import Items, Pairs, Scalar, as_pairs
from shipsheet._reading.words import quoted

STEPS = 60_000  # a large catalogue takes a twentieth of this
POINTS_NAMES = ("pts", "points")
_COST = re.compile(r"-?[0-9]{1,6}(\.[0-9]{0,20})?")
_MOST_POINTS = 100_000


class Budget:
    """Links and counts can multiply a small file without end, so the work on one is counted."""

    def __init__(self) -> None:
        self._left = STEPS

    def spend(self, steps: int, place: Place) -> None:
        self._left -= steps
        if self._left < 0:
            what = "this file's links and counts come to too many entries and profiles"
            raise limits.over_limit(place, what, STEPS)


class Worth(NamedTuple):
    """What an entry brings by itself."""

    points: Fraction
    armed: bool


def lends_its_profile(option: Worth, owner: Worth, owner_is_single: bool) -> bool:
    """Whether an option with a Unit profile is a part of its owner, and not a ship in a squadron.

    A squadron has neither weapons nor a price of its own, and it may hold several ships.
    """
    return owner.armed or option.points < owner.points or (owner_is_single and not option.armed)


def points_element(element: Element) -> Element | None:
    costs = element.listed("costs")
    return next((cost for cost in costs if cost.name.lower() in POINTS_NAMES), None)


def cost_of(element: Element, findings: list[Finding]) -> Fraction:
    if cost := points_element(element):
        if _COST.fullmatch(value := tidy(cost.get("value"))):
            return Fraction(value)
        message = f"the cost {quoted(value)} is not converted: it is no number, so counts as 0"
        findings.append(warning(cost.place, "not-converted", message))
    return Fraction(0)


def not_understood(place: Place, what: str) -> Finding:
    message = (
        f"{what} is not understood, so it is not applied; see that the ship is right without it"
    )
    return warning(place, "not-understood", message)


class Loadout:
    """What one ship has, gathered from the entries or selections that make it up."""

    def __init__(self) -> None:
        self.unit: Profile | None = None
        self.weapons: list[Profile] = []
        self.special_rules: list[str] = []
        self.upgrades: list[str] = []
        self.points = Fraction(0)
        self.findings: list[Finding] = []
        self.rules: list[str] = []  # names of rules that the file only describes
        self.hidden_rules: set[str] = set()  # those of them that it does not show
        self.categories: list[str] = []
        self.homes: list[Sequence[str]] = []  # for each place where it stands, the names above it

    def add(self, profiles: Iterable[Profile], owner: str) -> None:
        for profile in profiles:
            if profile.hidden and profile.kind != "unit":
                continue
            for other in profile.others:
                what = f"the characteristic {quoted(other.text)} of {profile.name}"
                self.findings.append(not_understood(other.place, what))
            if profile.kind == "armament":
                self.weapons.append(profile)
            elif profile.kind != "unit":
                self.special_rules.append(profile.name)
            elif self.unit is None or self.unit.hidden > profile.hidden:
                self.unit = profile
            elif profile != self.unit and not profile.hidden:
                self.special_rules.append(f"{profile.name} (a second profile)")
                message = f"the profile {quoted(profile.name)} of {owner} is not converted: "
                message += f"a ship has one, and {quoted(self.unit.name)} comes first"
                self.findings.append(warning(profile.place, "not-converted", message))

    def node(self, names: Mapping[str, str], place: Place) -> Pairs:
        """`names` has the ship's name, class and catalogue's faction, and any other words."""
        assert self.unit is not None
        faction, doubts = faction_of(names["faction"], self._signs(names["class"]), place)
        self.findings += doubts
        upgrades = _counted(self.upgrades)
        named = set(self.upgrades)
        rules = [name for name in dict.fromkeys(self.special_rules) if name not in named]
        lists = {"special_rules": [*filter(None, rules)], "upgrades": upgrades}
        weapons = Items(tuple(map(Profile.weapon_node, self.weapons)), place)
        values = {
            **{key: text for key, text in {**names, "faction": faction}.items() if text},
            **self._points(place),
            **self.unit.values,
            **{key: names for key, names in lists.items() if names},
            **({"weapons": weapons} if self.weapons else {}),
        }
        return as_pairs(values, place)

    def _signs(self, ship_class: str) -> FactionSigns:
        arms = (text for each in self.weapons for text in (each.name, *each.texts))
        shown = (name for name in self.rules if name not in self.hidden_rules)
        aboard = list(dict.fromkeys([*shown, *self.special_rules, *self.upgrades, *arms]))
        names = [ship_class, *self.categories]
        return FactionSigns(names, self.homes, aboard, sorted(self.hidden_rules))

    def _points(self, place: Place) -> dict[str, Scalar]:
        if not 0 <= self.points <= _MOST_POINTS:
            message = f"a cost of {short(self.points)} points is not converted: no ship costs that"
            self.findings.append(warning(place, "not-converted", message))
            return {}
        return {"points": Scalar(short(self.points), place)} if self.points else {}


def _counted(names: Sequence[str]) -> list[str]:
    counts = Counter(filter(None, names))
    return [name if count == 1 else f"{name} × {count}" for name, count in counts.items()]
