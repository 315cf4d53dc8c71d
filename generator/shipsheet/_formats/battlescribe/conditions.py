"""The conditions and repeats of modifiers, settled for one ship as far as they can be.

A catalogue's ship is in no fleet, so a condition on the fleet has the answer None.
"""

import operator
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import ceil, floor

from shipsheet._formats.battlescribe.links import Links, Option, Trail
from shipsheet._formats.battlescribe.tree import Element

_COMPARISONS = {
    "lessThan": operator.lt,
    "greaterThan": operator.gt,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "atMost": operator.le,
}
_WHOLE_SHIP = ("root-entry", "model", "unit", "model-or-unit", "ancestor")
_NUMBER = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?")


def number_of(element: Element, attribute: str = "value") -> Fraction | None:
    found = _NUMBER.fullmatch(element.get(attribute).strip())
    return Fraction(found[0]) if found else None


class Conditions:
    def __init__(self, links: Links, ship: Option, taken: Mapping[Trail, int]) -> None:
        """`taken` is how many of each entry the ship has."""
        self._links, self._ship, self._taken = links, ship, taken

    def times(self, modifier: Element, trail: Trail) -> int | None:
        """How often a modifier on the last of the trail applies."""
        if not (holds := self._hold(modifier, trail, "and")):
            return None if holds is None else 0
        repeats = [self._repeats(each, trail) for each in self._links.listed(modifier, "repeats")]
        return None if None in repeats else sum(filter(None, repeats)) if repeats else 1

    def _hold(self, holder: Element, trail: Trail, joint: str) -> bool | None:
        listed = self._links.listed
        answers = [self._holds(each, trail) for each in listed(holder, "conditions")]
        answers += [self._hold(g, trail, g.get("type")) for g in listed(holder, "conditionGroups")]
        decisive = joint == "or"
        if decisive in answers:
            return decisive
        return None if None in answers or joint not in ("and", "or") else not (decisive and answers)

    def _holds(self, condition: Element, trail: Trail) -> bool | None:
        comparison = condition.get("type")
        if comparison in ("instanceOf", "notInstanceOf"):
            is_one = self._is_instance(condition, trail)
            return None if is_one is None else is_one == (comparison == "instanceOf")
        count, value = self._count(condition, trail), number_of(condition)
        if count is None or value is None or comparison not in _COMPARISONS:
            return None
        return bool(_COMPARISONS[comparison](count, value))

    def _repeats(self, repeat: Element, trail: Trail) -> int | None:
        count, every = self._count(repeat, trail), number_of(repeat)
        if count is None or not every:
            return None
        rounded = ceil if repeat.get("roundUp") == "true" else floor
        return max(0, rounded(count / every) * int(number_of(repeat, "repeats") or 1))

    def _is_instance(self, condition: Element, trail: Trail) -> bool | None:
        wanted, scope = condition.get("childId"), self._scope(condition, trail)
        if condition.get("scope") == "ancestor":
            return any(wanted in option.ids for option in trail[:-1]) or None
        if scope is not None:
            return bool(scope) and wanted in scope[-1].ids
        if condition.get("scope") != "parent":
            return None
        # The ship's parent is a fleet or a squadron, and so never an entry that holds nothing.
        other = self._links.target(condition, "childId")
        if other and other.tag == "selectionEntry":
            return None if self._links.children(Option(other, other)) else False
        return None if other else False

    def _scope(self, query: Element, trail: Trail) -> Trail | None:
        """Where the query looks: None for outside the ship, or nothing for what it has not got."""
        scope = query.get("scope")
        if scope == "parent":
            entries = [at for at, option in enumerate(trail[:-1]) if not option.is_group]
            return trail[: entries[-1] + 1] if entries else None
        if scope == "self" or scope in _WHOLE_SHIP:
            return trail if scope == "self" else trail[:1]
        for path in (trail, *self._taken):
            for end in range(len(path), 0, -1):
                if any(part.get("id") == scope for part in path[end - 1].parts):
                    return path[:end]
        other = self._links.target(query, "scope")
        return () if other and other.tag.startswith("selectionEntry") else None

    def _count(self, query: Element, trail: Trail) -> int | None:
        wanted, scope = query.get("childId") or "any", self._scope(query, trail)
        deep = query.get("includeChildSelections") == "true"
        if scope is None and query.get("scope") == "parent" and wanted in self._on_offer:
            scope, deep = trail[:1], True
        if (
            scope is None
            or query.get("field") != "selections"
            or query.get("percentValue") == "true"
        ):
            return None
        self._links.budget.spend(len(self._taken), query.place)
        return sum(
            number
            for path, number in self._taken.items()
            if scope and path[: len(scope)] == scope and _counts(path[len(scope) :], wanted, deep)
        )

    @cached_property
    def _on_offer(self) -> set[str]:
        options = self._links.inside(self._ship)
        return {part.get("id") for option in options for part in option.parts} - {""}


def _counts(path: Trail, wanted: str, deep: bool) -> bool:
    """Whether the entry at the end of the path is wanted, by itself or as one of a group."""
    entries = [at for at, option in enumerate(path) if not option.is_group]
    if not entries or (len(entries) > 1 and not deep):
        return False
    own = path[entries[-2] + 1 :] if entries[1:] else path
    return wanted == "any" or any(wanted in option.ids for option in own)
