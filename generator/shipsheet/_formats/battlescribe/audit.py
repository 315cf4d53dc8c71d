"""Finds all that bears on a catalogue's ship and is not understood, so that none is passed over."""

from collections.abc import Iterable, Iterator

from shipsheet._formats.battlescribe.conditions import number_of
from shipsheet._formats.battlescribe.links import Links, Option
from shipsheet._formats.battlescribe.outfitting import Outfitter
from shipsheet._formats.battlescribe.profiles import read_profile
from shipsheet._formats.battlescribe.reach import reaches_out
from shipsheet._formats.battlescribe.ships import not_understood
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._formats.battlescribe.vocabulary import Oddity, known_children, odd_attribute
from shipsheet._reading.findings import Finding
from shipsheet._reading.words import quoted

_SEEN_APART = (  # each of these is looked at only if the ship comes to it
    *("selectionEntry", "selectionEntryGroup", "entryLink"),
    *("profile", "rule", "infoGroup", "infoLink"),
)


class Audit:
    def __init__(self, links: Links) -> None:
        self._links, self._vocabulary = links, links.vocabulary
        self._found: dict[tuple[Element, bool], list[Oddity]] = {}

    def warnings(self, outfitter: Outfitter, containers: Iterable[Option]) -> list[Finding]:
        """`containers` are the squadrons and groups in which the catalogue offers the ship."""
        found = [oddity for option in outfitter.offered for oddity in self._in_offer(option)]
        found += outfitter.conditions.uncounted
        for entry in dict.fromkeys(trail[-1] for trail in outfitter.taken):
            found += self._in_taken(entry)
        for container in containers:
            found += self._reaching_in(container)
        self._links.budget.spend(len(found), outfitter.ship.element.place)
        name = outfitter.name
        return [not_understood(place, f"{name}: {what}") for place, what in sorted(set(found))]

    def _in_offer(self, option: Option) -> Iterator[Oddity]:
        """What decides whether an option is taken."""
        for part in option.parts:
            yield from self._in_element(part, may_reach_out=not option.is_group)
            for limit in part.listed("constraints"):
                yield from self._in_least(limit)
        if option.is_group:
            yield from self._unfitted_profiles(option, "group")
            amounts = (part for part in option.parts if part.get("defaultAmount"))
            yield from (odd_attribute(part, "defaultAmount") for part in amounts)

    def _in_least(self, limit: Element) -> Iterator[Oddity]:
        """Only a least number that the option's parent must take is followed."""
        scope = limit.get("scope")
        if limit.get("type") != "min" or number_of(limit) == 0:
            return
        if scope == "parent" and limit.get("field") != "selections":
            yield odd_attribute(limit, "field")
        elif scope != "parent" and not self._vocabulary.is_of_the_fleet(scope):
            yield odd_attribute(limit, "scope")

    def _in_taken(self, entry: Option) -> Iterator[Oddity]:
        for part in entry.parts:
            yield from self._in_element(part, may_reach_out=True)
            for link in part.listed("categoryLinks"):
                if target := self._links.target(link):
                    category = Option(target, target)
                    yield from self._reaching_in(category)
                    yield from self._unfitted_profiles(category, "category")
        for detail in self._links.details(entry, with_groups=True):
            for part in detail.parts:
                yield from self._in_element(part, may_reach_out=False)
            if detail.parts[0].tag == "infoGroup":  # all that such a group holds is fitted
                link = detail.element
                yield from [odd_attribute(link, "hidden")] if link.hidden else []
                for modifier in self._links.modifiers(Option(link, link)):
                    yield odd_attribute(modifier.element, "field")

    def _reaching_in(self, holder: Option) -> Iterator[Oddity]:
        """Modifiers are followed from the ship's own entries, and from no other place."""
        for modifier in self._links.modifiers(holder):
            if reaches_out(modifier.element):
                yield _odd_reach(modifier.element)

    def _unfitted_profiles(self, holder: Option, kind: str) -> Iterator[Oddity]:
        for detail in self._links.details(holder):
            if (target := detail.target) and read_profile(target).kind != "other":
                what = f"the profile {quoted(detail.name)} of a {kind}"
                yield Oddity(detail.element.place, what)

    def _in_element(self, element: Element, may_reach_out: bool) -> list[Oddity]:
        if (key := (element, may_reach_out)) not in self._found:
            self._found[key] = [*self._under(element, element, may_reach_out)]
        return self._found[key]

    def _under(self, element: Element, owner: Element, may_reach_out: bool) -> Iterator[Oddity]:
        """`owner` is the entry, the link or the profile that its modifiers stand on."""
        own = self._vocabulary.oddities(element)
        yield from own
        if element.tag == "modifier" and not own:
            if reaches_out(element) and not may_reach_out:
                yield _odd_reach(element)
            elif not self._vocabulary.can_change(element, owner):
                yield odd_attribute(element, "field")
        for child in known_children(element):
            if child.tag == "categoryLink":
                yield from self._under(child, child, may_reach_out=False)
            elif child.tag not in _SEEN_APART:
                yield from self._under(child, owner, may_reach_out)


def _odd_reach(modifier: Element) -> Oddity:
    return odd_attribute(modifier, "affects" if modifier.get("affects") else "scope")
