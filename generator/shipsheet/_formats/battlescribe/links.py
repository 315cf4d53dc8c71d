"""A catalogue's entries and groups, with their links followed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._formats.battlescribe.profiles import Profile, read_profile
from shipsheet._formats.battlescribe.ships import Budget
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._formats.battlescribe.vocabulary import Vocabulary

_TARGETS = ("selectionEntry", "selectionEntryGroup", "profile", "rule", "infoGroup")
_TARGETS_OF_CONDITIONS = ("forceEntry", "categoryEntry")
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

    @property
    def ids(self) -> set[str]:
        """All that a condition may call it by: its ids, its categories and its type."""
        links = (link for part in self.parts for link in part.listed("categoryLinks"))
        own = (part.get("id") for part in self.parts)
        return {*own, *(link.get("targetId") for link in links), self.parts[0].get("type")} - {""}


Trail = tuple[Option, ...]  # the entries and groups that lead from a ship to one of its options


class Modifier(NamedTuple):
    element: Element
    groups: tuple[Element, ...]  # that it stands in, and whose conditions it shares


class Links:
    def __init__(self, files: Sequence[Element]) -> None:
        """`files` are a catalogue, those that it links to, and the game system."""
        self.budget = Budget()
        self.vocabulary = Vocabulary(files)
        self._files = {root.place.file: _index(root) for root in files}

    def target(self, link: Element, attribute: str = "targetId") -> Element | None:
        """Ids repeat between files, so a link's own file is tried first."""
        indexes = (self._files[link.place.file], *self._files.values())
        id = link.get(attribute)
        return next((index[id] for index in indexes if id in index), None)

    def listed(self, element: Element, wrapper: str) -> list[Element]:
        if wrapper not in element.children:
            return []
        found = [*element.listed(wrapper)]
        self.budget.spend(len(found), element.place)
        return found

    def children(self, option: Option) -> list[Option]:
        """In the order of the file, a target's before its link's."""
        options = []
        for part in option.parts:
            found = (child for wrapper in _CHILDREN for child in self.listed(part, wrapper))
            for child in sorted(found, key=lambda each: each.place):
                target = self.target(child) if child.tag == "entryLink" else child
                is_entry = target is not None and target.tag.startswith("selectionEntry")
                options.append(Option(child, target if is_entry else None))
        return options

    def modifiers(self, holder: Option) -> Iterator[Modifier]:
        """In the order in which they apply."""

        def under(element: Element, groups: tuple[Element, ...]) -> Iterator[Modifier]:
            yield from (Modifier(each, groups) for each in self.listed(element, "modifiers"))
            for group in self.listed(element, "modifierGroups"):
                yield from under(group, (group, *groups))

        for part in holder.parts:
            yield from under(part, ())

    def details(self, option: Option, with_groups: bool = False) -> Iterator[Option]:
        """Its profiles and rules, own or linked. A link that leads nowhere has no target."""
        waiting, seen = [*option.parts], set()
        for holder in waiting:  # which grows
            for wrapper in ("profiles", "rules", "infoGroups", "infoLinks"):
                for element in self.listed(holder, wrapper):
                    target = self.target(element) if element.tag == "infoLink" else element
                    is_group = target is not None and target.tag == "infoGroup"
                    if with_groups or not is_group:
                        yield Option(element, target)
                    if target and is_group and target not in seen:
                        seen.add(target)
                        waiting.append(target)

    def profiles(self, option: Option) -> list[Profile]:
        """Its profiles as they are written, before any modifier."""
        found = (detail.target for detail in self.details(option))
        return [read_profile(each) for each in found if each and each.tag == "profile"]

    def has(self, option: Option, kind: str) -> bool:
        return not option.is_group and any(each.kind == kind for each in self.profiles(option))

    def inside(self, option: Option) -> Iterator[Option]:
        """All the entries and groups under it, each once."""
        waiting, seen = [option], {option.element}
        for parent in waiting:  # which grows
            for child in self.children(parent):
                if child.element not in seen:
                    seen.add(child.element)
                    waiting.append(child)
                    yield child


def _index(root: Element) -> dict[str, Element]:
    index: dict[str, Element] = {}
    for element in root.walk():  # the shared entries, near the top, come first
        if element.tag in _TARGETS + _TARGETS_OF_CONDITIONS and element.get("id"):
            index.setdefault(element.get("id"), element)
    return index
