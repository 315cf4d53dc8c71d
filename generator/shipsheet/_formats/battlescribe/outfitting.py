"""A catalogue ship's usual loadout, and a record of the options that were passed over."""

from collections.abc import Iterator
from typing import NamedTuple

from shipsheet._formats.battlescribe.links import Links, Option
from shipsheet._formats.battlescribe.ships import Loadout, is_weapon
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, warning
from shipsheet._reading.words import quoted

_USUAL = "standard"
Trail = tuple[Element | None, ...]  # the entries and groups that lead here


class Decision(NamedTuple):
    group: Option
    taken: Option
    others: list[Option]
    trail: Trail


def broken_link(link: Element, fault: str = "leads nowhere") -> Finding:
    name = quoted(link.name or link.get("targetId"))
    message = f"the link to {name} {fault}, so whatever it stands for is missing"
    return warning(link.place, "broken-link", message)


class Outfitter:
    def __init__(self, links: Links) -> None:
        self.links = links
        self.loadout = Loadout()
        self.decisions: list[Decision] = []
        self.spare: list[tuple[Option, Trail]] = []  # optional, and not taken
        self.rules: list[str] = []  # names of rules that the catalogue only describes
        self.broken: list[Element] = []

    def take(self, entry: Option, trail: Trail = ()) -> None:
        """The entry, and all that must come with it."""
        links, loadout = self.links, self.loadout
        links.budget.spend(1, entry.element.place)
        armed = len(loadout.weapons)
        facts = links.facts(entry)
        profiles = [fact for fact in facts if fact.tag == "profile"]
        loadout.add(profiles, entry.name)
        loadout.points += links.cost(entry, loadout.findings)
        self.rules += [fact.name for fact in facts if fact.tag == "rule"]
        for link in (fact for fact in facts if fact.tag == "infoLink"):
            self._lose(link, needed=link.get("type") != "rule")
        inside = _deeper(trail, entry)
        children = [*self._children(entry, inside)]
        if trail and not profiles and self._all_spare_weapons(children):
            self._choose(entry, children, inside)
        else:
            self._take_needed(children, inside)
        if trail and len(loadout.weapons) == armed and entry.name.lower() != _USUAL:
            loadout.upgrades.append(entry.name)

    def _lose(self, link: Element, needed: bool, fault: str = "leads nowhere") -> None:
        self.broken += [link] if fault == "leads nowhere" else []
        self.loadout.findings.append(broken_link(link, fault))
        if needed:
            self.loadout.special_rules.append(f"{link.name or 'A link'} (not in the catalogue)")

    def _children(self, parent: Option, trail: Trail) -> Iterator[Option]:
        for child in self.links.children(parent):
            if child.target is None:
                self._lose(child.element, needed=self.links.least(child) > 0)
            elif child.target in trail:
                self._lose(child.element, needed=False, fault="leads back to itself")
            else:
                yield child

    def _all_spare_weapons(self, children: list[Option]) -> bool:
        """Some catalogues write a choice of weapons as an entry, not as a group."""
        return len(children) > 1 and all(
            not self.links.least(child) and any(map(is_weapon, self.links.profiles(child)))
            for child in children
        )

    def _take_needed(self, children: list[Option], trail: Trail) -> bool:
        """Whether there was any."""
        took = False
        for child in children:
            if child.is_group:
                took |= self._open(child, trail, needed=self.links.least(child) > 0)
            elif least := self.links.least(child):
                took = True
                self.links.budget.spend(least, child.element.place)
                for _ in range(least):
                    self._take_part(child, trail)
            else:
                self.spare.append((child, trail))
        return took

    def _take_part(self, part: Option, trail: Trail) -> None:
        if part.is_group:
            self._open(part, trail, needed=True)
        elif self.links.is_ship(part):  # its weapons are not this ship's
            self.links.budget.spend(1, part.element.place)
            self.loadout.upgrades.append(f"{part.name} (another ship)")
        else:
            self.take(part, trail)

    def _open(self, group: Option, trail: Trail, needed: bool) -> bool:
        inside, spare = _deeper(trail, group), len(self.spare)
        children = [*self._children(group, inside)]
        if self._take_needed(children, inside):
            return True
        if needed and children:
            del self.spare[spare:]  # they are this choice's other options
            self._choose(group, children, inside)
        return needed and bool(children)

    def _choose(self, group: Option, children: list[Option], trail: Trail) -> None:
        # The default is often the id of something that is not in the group.
        defaults = {part.get("defaultSelectionEntryId") for part in group.parts} - {""}
        shown = [child for child in children if not child.hidden] or children
        taken = (
            next((c for c in children if any(p.get("id") in defaults for p in c.parts)), None)
            or next((child for child in shown if _USUAL in child.name.lower()), None)
            or next((child for child in shown if not self.links.cost(child, [])), shown[0])
        )
        if others := [child for child in children if child is not taken]:
            self.decisions.append(Decision(group, taken, others, trail))
        self._take_part(taken, trail)

    def trial(self, option: Option, trail: Trail) -> Loadout:
        """What this option would have brought."""
        other = Outfitter(self.links)
        other._take_part(option, trail)
        return other.loadout


def _deeper(trail: Trail, option: Option) -> Trail:
    if len(trail) >= limits.NESTING:
        what = "links and entries are nested too deep here"
        raise limits.over_limit(option.element.place, what, limits.NESTING)
    return (*trail, option.target)
