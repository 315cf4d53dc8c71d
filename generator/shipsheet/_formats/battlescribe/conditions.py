"""The conditions and repeats of modifiers, settled for one ship as far as they can be.

A catalogue's ship is in no fleet, so a condition on the fleet has the answer None. So has one that
is not understood, of which `audit.py` warns.
"""

import operator
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import ceil, floor, prod

from shipsheet._formats.battlescribe.links import Links, Modifier, Option, Trail
from shipsheet._formats.battlescribe.reach import reaches_out
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._formats.battlescribe.vocabulary import NUMBER, WHOLE_SHIP, Oddity, odd_counts

_COMPARISONS = {
    "lessThan": operator.lt,
    "greaterThan": operator.gt,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "atMost": operator.le,
}


def number_of(element: Element, attribute: str = "value") -> Fraction | None:
    found = NUMBER.fullmatch(element.get(attribute).strip())
    return Fraction(found[0]) if found else None


def depth_of(path: Trail) -> int:
    """How many levels of entries it goes down. A group is no level."""
    return sum(not option.is_group for option in path)


class Conditions:
    def __init__(self, links: Links, ship: Option, taken: Mapping[Trail, int]) -> None:
        """`taken` is how many of each entry the ship has."""
        self._links, self._ship, self.taken = links, ship, taken
        self._understands = links.vocabulary.understands
        self._settling_category = False
        self.uncounted: list[Oddity] = []  # counts within the ship that could not be made

    def times(self, modifier: Modifier, trail: Trail) -> int | None:
        """How often a modifier on the last of the trail applies."""
        counts = [self._times(each, trail) for each in (modifier.element, *modifier.groups)]
        if 0 in counts:
            return 0
        return None if None in counts else prod(filter(None, counts))

    def _times(self, holder: Element, trail: Trail) -> int | None:
        if not (holds := self._hold(holder, trail, "and")):
            return None if holds is None else 0
        repeats = [self._repeats(each, trail) for each in self._links.listed(holder, "repeats")]
        if not repeats:
            return 1
        return None if None in repeats else sum(filter(None, repeats))

    def _hold(self, holder: Element, trail: Trail, joint: str) -> bool | None:
        if not self._understands(holder) or joint not in ("and", "or"):
            return None
        listed = self._links.listed
        answers = [self._holds(each, trail) for each in listed(holder, "conditions")]
        answers += [self._hold(g, trail, g.get("type")) for g in listed(holder, "conditionGroups")]
        answers += [self._enough_fit(g, trail) for g in listed(holder, "localConditionGroups")]
        if joint == "or" and answers:
            return _any(answers)
        if False in answers:
            return False
        return None if None in answers else True

    def _holds(self, condition: Element, trail: Trail) -> bool | None:
        if not self._understands(condition):
            return None
        comparison = condition.get("type")
        if comparison in ("instanceOf", "notInstanceOf"):
            is_one = self._is_instance(condition, trail)
            return None if is_one is None else is_one == (comparison == "instanceOf")
        return _compared(self._count(condition, trail), condition)

    def _enough_fit(self, group: Element, trail: Trail) -> bool | None:
        """A local group counts the entries in its scope for which its own conditions all hold."""
        scope = self.scope(group, trail)
        if scope is None or not self._can_count(group):
            return None
        paths = self._taken_under(scope, group.get("includeChildSelections") == "true")
        fits = {path: self._hold(group, path, "and") for path in paths}
        return _compared(self._number_that(fits), group)

    def _repeats(self, repeat: Element, trail: Trail) -> int | None:
        count, every = self._count(repeat, trail), number_of(repeat)
        if count is None or not every:
            return None
        rounded = ceil if repeat.get("roundUp") == "true" else floor
        return max(0, rounded(count / every) * int(number_of(repeat, "repeats") or 1))

    def is_a(self, trail: Trail, wanted: str) -> bool | None:
        """Whether the last of the trail has that id, type or category, after its modifiers."""
        answer: bool | None = wanted == "any" or wanted in trail[-1].ids
        if wanted not in self._links.vocabulary.changing_categories:
            return answer
        if self._settling_category:  # one that rests on another could go round in a circle
            return None
        self._settling_category = True
        for modifier in self._links.modifiers(trail[-1]):
            change = modifier.element
            if (change.get("field"), change.get("value")) != ("category", wanted):
                continue
            if change.get("type") != "unset-primary" and not reaches_out(change):
                times, given = self.times(modifier, trail), change.get("type") != "remove"
                if times != 0 and answer != given:
                    answer = given if times else None
        self._settling_category = False
        return answer

    def _is_instance(self, condition: Element, trail: Trail) -> bool | None:
        wanted, scope = condition.get("childId"), self.scope(condition, trail)
        if condition.get("scope") == "ancestor":
            return _any(self.is_a(trail[:end], wanted) for end in range(1, len(trail))) or None
        if scope is not None:
            return self.is_a(scope, wanted) if scope else False
        if condition.get("scope") != "parent":
            return None
        # The ship's parent is a fleet or a squadron, and so never an entry that holds nothing.
        other = self._links.target(condition, "childId")
        if other and other.tag == "selectionEntry":
            return None if self._links.children(Option(other, other)) else False
        return None if other else False

    def scope(self, query: Element, trail: Trail) -> Trail | None:
        """Where the query looks: None for outside the ship, or nothing for what it has not got."""
        scope = query.get("scope") or "self"
        if scope == "parent":
            entries = [at for at, option in enumerate(trail[:-1]) if not option.is_group]
            return trail[: entries[-1] + 1] if entries else None
        if scope in ("self", "ancestor", *WHOLE_SHIP):
            return trail if scope == "self" else trail[:1]
        for path in (trail, *self.taken):
            for end in range(len(path), 0, -1):
                if any(part.get("id") == scope for part in path[end - 1].parts):
                    return path[:end]
        other = self._links.target(query, "scope")
        return () if other and other.tag.startswith("selectionEntry") else None

    def _count(self, query: Element, trail: Trail) -> int | None:
        wanted, scope = query.get("childId") or "any", self.scope(query, trail)
        deep = query.get("includeChildSelections") == "true"
        if scope is None and query.get("scope") == "parent" and wanted in self._on_offer:
            scope, deep = trail[:1], True
        if scope is None or not self._can_count(query):
            return None
        paths = self._taken_under(scope, deep)
        return self._number_that({path: self._counts_as(wanted, path, scope) for path in paths})

    def _can_count(self, query: Element) -> bool:
        oddities = [*odd_counts(query)]
        self.uncounted += oddities
        return not oddities and self._understands(query)

    def _taken_under(self, scope: Trail, deep: bool) -> Iterator[Trail]:
        self._links.budget.spend(len(self.taken), self._ship.element.place)
        for path in self.taken:
            if scope and path[: len(scope)] == scope:
                depth = depth_of(path[len(scope) :])
                if depth == 1 or (deep and depth > 1):
                    yield path

    def _counts_as(self, wanted: str, path: Trail, scope: Trail) -> bool | None:
        """Whether the entry at the end of the path is wanted, by itself or as one of a group."""
        answers = [self.is_a(path, wanted)]
        while len(path := path[:-1]) > len(scope) and path[-1].is_group:
            answers.append(self.is_a(path, wanted))
        return _any(answers)

    def _number_that(self, answers: Mapping[Trail, bool | None]) -> int | None:
        if None in answers.values():
            return None
        return sum(self.taken[path] for path, counts in answers.items() if counts)

    @cached_property
    def _on_offer(self) -> set[str]:
        options = self._links.inside(self._ship)
        return {part.get("id") for option in options for part in option.parts} - {""}


def _any(answers: Iterable[bool | None]) -> bool | None:
    given = set(answers)
    if True in given:
        return True
    return None if None in given else False


def _compared(count: int | None, query: Element) -> bool | None:
    value, compare = number_of(query), _COMPARISONS.get(query.get("type"))
    if count is None or value is None or compare is None:
        return None
    return bool(compare(count, value))
