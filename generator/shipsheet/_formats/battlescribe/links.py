"""A catalogue's entries and groups, with their links followed."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from shipsheet._formats.battlescribe.ships import Budget, cost_of, is_unit
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._reading.findings import Finding

_TARGETS = ("selectionEntry", "selectionEntryGroup", "profile", "rule", "infoGroup")
_CHILDREN = ("selectionEntries", "selectionEntryGroups", "entryLinks")


class Option(NamedTuple):
    """An entry or a group in one place. A link adds what it holds to its target's."""

    element: Element  # the entry, the group or the link
    target: Element | None  # the entry or the group; none if the link leads nowhere

    @property
    def parts(self) -> tuple[Element, ...]:
        linked = self.target and self.target is not self.element
        return (self.target, self.element) if self.target and linked else (self.element,)

    @property
    def name(self) -> str:
        return self.parts[0].name or self.element.name

    @property
    def is_group(self) -> bool:
        return self.parts[0].tag == "selectionEntryGroup"

    @property
    def hidden(self) -> bool:
        return any(part.hidden for part in self.parts)


class Links:
    def __init__(self, catalogue: Element, system: Element | None) -> None:
        self.budget = Budget()
        self._files = {root.place.file: _index(root) for root in (catalogue, system) if root}

    def target(self, link: Element) -> Element | None:
        """Ids repeat between files, so a link's own file is tried first."""
        indexes = (self._files[link.place.file], *self._files.values())
        id = link.get("targetId")
        return next((index[id] for index in indexes if id in index), None)

    def _listed(self, element: Element, wrapper: str) -> list[Element]:
        if wrapper not in element.children:
            return []
        found = [*element.listed(wrapper)]
        self.budget.spend(len(found), element.place)
        return found

    def children(self, option: Option) -> list[Option]:
        """In the order of the file, a target's before its link's."""
        options = []
        for part in option.parts:
            found = (child for wrapper in _CHILDREN for child in self._listed(part, wrapper))
            for child in sorted(found, key=lambda each: each.place):
                target = self.target(child) if child.tag == "entryLink" else child
                is_entry = target is not None and target.tag.startswith("selectionEntry")
                options.append(Option(child, target if is_entry else None))
        return options

    def facts(self, option: Option) -> list[Element]:
        """Its own profiles and rules, and those of its links to them that lead nowhere."""
        found, waiting, seen = [], [*option.parts], set()
        while waiting:
            holder = waiting.pop(0)
            links = self._listed(holder, "infoLinks")
            own = (self._listed(holder, each) for each in ("profiles", "rules", "infoGroups"))
            for fact in [*(fact for facts in own for fact in facts), *links]:
                fact = (self.target(fact) if fact.tag == "infoLink" else None) or fact
                if fact.tag != "infoGroup":
                    found.append(fact)
                elif fact not in seen:
                    seen.add(fact)
                    waiting.append(fact)
        return found

    def profiles(self, option: Option) -> list[Element]:
        return [fact for fact in self.facts(option) if fact.tag == "profile"]

    def is_ship(self, option: Option) -> bool:
        return not option.is_group and any(map(is_unit, self.profiles(option)))

    def least(self, option: Option) -> int:
        """How many of it must be taken."""
        return max([0, *self._minimums(option)])

    def _minimums(self, option: Option) -> Iterator[int]:
        for part in option.parts:
            for limit in self._listed(part, "constraints"):
                kind = tuple(map(limit.get, ("type", "scope", "field")))
                value = re.match(r"[0-9]{1,9}", limit.get("value"))
                if value and kind == ("min", "parent", "selections"):
                    yield 1 if limit.get("percentValue") == "true" else int(value[0])

    def cost(self, option: Option, findings: list[Finding]) -> Fraction:
        """A link may repeat its target's cost, or give another in its place."""
        for part in option.parts:
            self._listed(part, "costs")
        costs = (cost_of(part, findings) for part in reversed(option.parts))
        return next(filter(None, costs), Fraction(0))


def _index(root: Element) -> dict[str, Element]:
    index: dict[str, Element] = {}
    waiting = [root]
    for element in waiting:  # which grows: the shared entries, near the top, come first
        if element.tag in _TARGETS and element.get("id"):
            index.setdefault(element.get("id"), element)
        for children in element.children.values():
            waiting += children
    return index
