"""A catalogue ship's usual loadout, and a record of the options that were passed over."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from shipsheet._formats.battlescribe.conditions import Conditions
from shipsheet._formats.battlescribe.links import Links, Option, Trail
from shipsheet._formats.battlescribe.modifiers import Modifiers, adds_up
from shipsheet._formats.battlescribe.reach import reaches_out
from shipsheet._formats.battlescribe.ships import Loadout
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, note, warning
from shipsheet._reading.words import quoted

_USUAL = "standard"
_ROUNDS = 5


class Decision(NamedTuple):
    group: Trail
    taken: list[Option]
    others: list[Option]


def broken_link(link: Element, fault: str = "leads nowhere") -> Finding:
    name = quoted(link.name or link.get("targetId"))
    message = f"the link to {name} {fault}, so whatever it stands for is missing"
    return warning(link.place, "broken-link", message)


class Outfitter:
    """Takes a ship's options, with its conditions settled by what was taken the time before."""

    def __init__(self, links: Links, ship: Option, before: Mapping[Trail, int]) -> None:
        self.links, self.ship, self.before = links, ship, before
        self.conditions = Conditions(links, ship, before)
        self.modifiers = Modifiers(links, self.conditions)
        self.taken: Counter[Trail] = Counter()
        self.carriers: list[Trail] = []  # taken options with a Unit profile
        self.loadout = Loadout()
        self.decisions: list[Decision] = []
        self.spare: list[Trail] = []  # optional, and not taken
        self.offered: set[Option] = set()  # each entry and group that it took or passed over
        self.broken: list[Element] = []

    @property
    def name(self) -> str:
        return self.modifiers.name((self.ship,)) or "Unnamed ship"

    def take(self, trail: Trail, number: int) -> None:
        """So many of the entry or the group at the trail's end, and all that must come too."""
        entry, loadout = trail[-1], self.loadout
        if len(trail) > limits.NESTING:
            what = "links and entries are nested too deep here"
            raise limits.over_limit(entry.element.place, what, limits.NESTING)
        self.links.budget.spend(number, entry.element.place)
        if entry.is_group:
            self._open(trail, number, least=1)
            return
        if trail[1:] and self.links.has(entry, "unit"):
            self.carriers.append(trail)
            if loadout.unit:  # its weapons are not this ship's
                loadout.upgrades += [f"{entry.name} (another ship)"] * number
                return
        self.taken[trail] += number
        armed = len(loadout.weapons)
        has_profiles = self._fit(trail, number)
        children = [*self._children(trail)]
        if trail[1:] and not has_profiles and self._all_spare_weapons(trail, children):
            self._choose(trail, children, number, 1)
        else:
            self._take_needed(trail, children, number)
        if trail[1:] and len(loadout.weapons) == armed and entry.name.lower() != _USUAL:
            loadout.upgrades += [self.modifiers.name(trail)] * number

    def _fit(self, trail: Trail, number: int) -> bool:
        """Adds the entry's own price and profiles, and says whether it has any of those."""
        entry, loadout, profiles = trail[-1], self.loadout, False
        loadout.points += number * self.modifiers.cost(trail, loadout.findings)
        for detail in self.links.details(entry):
            if detail.target is None:
                self._lose(detail.element, needed=detail.element.get("type") != "rule")
            elif detail.target.tag == "rule":
                loadout.rules.append(detail.name)
                if detail.hidden:
                    loadout.hidden_rules.add(detail.name)
            elif detail.target.tag == "profile":
                profile, profiles = self.modifiers.profile(detail, trail, loadout.findings), True
                copies = 1 if number == 1 or adds_up(entry, detail, self.links) else number
                self.links.budget.spend(copies, detail.element.place)
                loadout.add([profile] * copies, entry.name)
        return profiles

    def _lose(self, link: Element, needed: bool, fault: str = "leads nowhere") -> None:
        self.broken += [link] if fault == "leads nowhere" else []
        self.loadout.findings.append(broken_link(link, fault))
        if needed:
            self.loadout.special_rules.append(f"{link.name or 'A link'} (not in the catalogue)")

    def _children(self, trail: Trail) -> Iterator[Option]:
        for child in self.links.children(trail[-1]):
            if child.target is None:
                self._lose(child.element, needed=self._least((*trail, child)) > 0)
            elif any(child.target is each.target for each in trail):
                self._lose(child.element, needed=False, fault="leads back to itself")
            else:
                self.offered.add(child)
                yield child

    def _least(self, trail: Trail) -> int:
        """How many of it must be taken, or are by default."""
        doubts: list[Finding] = []
        least = self.modifiers.limit(trail, "min", doubts) or 0
        if not trail[-1].is_group and (amount := self.modifiers.amount(trail, doubts)) > least:
            most = self.modifiers.limit(trail, "max", doubts)
            least = amount if most is None else max(least, min(amount, most))
        if least and self.modifiers.hidden(trail, doubts):
            least = 0
        if doubts and self._matters(trail):
            self.loadout.findings += doubts
        return least

    def _matters(self, trail: Trail) -> bool:
        """Whether weapons, figures or points hang on the option."""
        links = self.links
        options = [trail[-1], *links.inside(trail[-1])]
        return (
            any(links.has(each, "armament") for each in options)
            or any(reaches_out(m.element) for each in options for m in links.modifiers(each))
            or self.modifiers.cost(trail, []) != 0
        )

    def _all_spare_weapons(self, trail: Trail, children: list[Option]) -> bool:
        """Some catalogues write a choice of weapons as an entry, not as a group."""
        return len(children) > 1 and all(
            not self._least((*trail, child)) and self.links.has(child, "armament")
            for child in children
        )

    def _take_needed(self, trail: Trail, children: list[Option], number: int) -> int:
        """Takes what is needed for each of `number` parents, and gives how many that is for one."""
        took = 0
        for inner in ((*trail, child) for child in children):
            least = self._least(inner)
            if inner[-1].is_group:
                if least or not self.modifiers.hidden(inner, []):
                    took += self._open(inner, number, least)
            elif least:
                took += least
                self.take(inner, least * number)
            else:
                self.spare.append(inner)
        return took

    def _open(self, trail: Trail, number: int, least: int) -> int:
        if len(trail) > limits.NESTING:
            self.take(trail, number)  # which refuses it
        spare, children = len(self.spare), [*self._children(trail)]
        took = self._take_needed(trail, children, number)
        if took >= least or not children:
            return took
        del self.spare[spare:]  # they are this choice's other options
        self._choose(trail, children, number, least - took)
        return least

    def _choose(self, trail: Trail, children: list[Option], number: int, wanted: int) -> None:
        """Takes the usual option as often as it is wanted and allowed, and then the next."""
        # The default is often the id of something that is not in the group.
        defaults = self.modifiers.defaults(trail)

        def rank(child: Option) -> tuple[bool, ...]:
            return (
                not any(part.get("id") in defaults for part in child.parts),
                self.modifiers.hidden((*trail, child), []),
                _USUAL not in child.name.lower(),
                _USUAL not in child.name.lower() and bool(self.modifiers.cost((*trail, child), [])),
            )

        chosen: dict[Option, int] = {}
        for child in sorted(children, key=rank):
            most = self.modifiers.limit((*trail, child), "max", [])
            room = wanted if most is None else most - self._least((*trail, child))
            if (more := min(wanted, room)) > 0:
                chosen[child], wanted = more, wanted - more
        if chosen and (others := [child for child in children if child not in chosen]):
            self.decisions.append(Decision(trail, list(chosen), others))
        for child, more in chosen.items():
            self.take((*trail, child), more * number)

    def trial(self, trail: Trail) -> Loadout:
        """What one of this option would have brought."""
        other = Outfitter(self.links, self.ship, {**self.before, trail: 1})
        other.loadout.unit = self.loadout.unit
        other.take(trail, 1)
        return other.loadout


def outfitted(ship: Option, links: Links) -> Outfitter:
    """What is taken changes what is needed, so options are taken afresh until nothing changes."""
    taken: Mapping[Trail, int] = {(ship,): 1}
    for _ in range(_ROUNDS):
        outfitter = Outfitter(links, ship, taken)
        outfitter.take((ship,), 1)
        if outfitter.taken == taken:
            return outfitter
        taken = outfitter.taken
    message = f"the options of {ship.name} undo each other; see that its weapons are right"
    outfitter.loadout.findings.append(note(ship.element.place, "unsettled-modifier", message))
    return outfitter
