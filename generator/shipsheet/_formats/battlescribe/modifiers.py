"""An option's profiles, price, limits and visibility, once its modifiers are applied."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from shipsheet._formats.battlescribe.conditions import Conditions, depth_of, number_of
from shipsheet._formats.battlescribe.links import Links, Modifier, Option, Trail
from shipsheet._formats.battlescribe.profiles import Profile, has_type, read_profile
from shipsheet._formats.battlescribe.reach import Reach, reach_of, reaches_out
from shipsheet._formats.battlescribe.ships import cost_of, not_understood, points_element
from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._formats.battlescribe.vocabulary import AMOUNTS
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, note
from shipsheet._reading.words import quoted

_LEADING_NUMBER = re.compile(r"(-?[0-9]{1,9}(?:\.[0-9]{1,9})?(?![0-9]|[dD][0-9])|-$|$)(.*)")
_MOST_TIMES = 1000


class _SentModifier(NamedTuple):
    modifier: Modifier
    owner: Trail  # to the entry that it stands on
    reach: Reach


class Modifiers:
    """Each method takes the trail to an option. `doubts` gets a note on what cannot be settled."""

    def __init__(self, links: Links, conditions: Conditions) -> None:
        self._links, self._conditions = links, conditions

    def hidden(self, trail: Trail, doubts: list[Finding]) -> bool:
        return self._hidden(trail[-1], trail, doubts)

    def name(self, trail: Trail) -> str:
        return self._changed(trail[-1].name, "name", trail[-1], trail, "", [])

    def amount(self, trail: Trail, doubts: list[Finding]) -> int:
        """How many of an entry its parent starts with. `1,2` is a lot of one and a lot of two."""
        option = trail[-1]
        given = next(filter(None, (part.get("defaultAmount") for part in option.parts[::-1])), "0")
        what = f"the number of {option.name}"
        text = self._changed(given, "defaultAmount", option, trail, what, doubts)
        return sum(map(int, text.split(","))) if AMOUNTS.fullmatch(text) else 0

    def defaults(self, trail: Trail) -> set[str]:
        """The ids that a group, or the link to it, gives for its default."""
        group, field = trail[-1], "defaultSelectionEntryId"
        given = (part.get(field) for part in group.parts)
        return {self._changed(id, field, group, trail, "", []) for id in given} - {""}

    def limit(self, trail: Trail, kind: str, doubts: list[Finding]) -> int | None:
        """The least (`min`) or the most (`max`) of it that its parent may take, if given."""
        option, values = trail[-1], []
        for part in option.parts:
            for limit in self._links.listed(part, "constraints"):
                wanted = (kind, "parent", "selections")
                if tuple(map(limit.get, ("type", "scope", "field"))) != wanted:
                    continue
                what = f"the number of {option.name}"
                text = self._changed(
                    limit.get("value"), limit.get("id"), option, trail, what, doubts
                )
                if found := re.match(r"[0-9]{1,9}", text):  # -1 is no limit
                    percent = limit.get("percentValue") == "true"
                    values.append(min(1, int(found[0])) if percent else int(found[0]))
        return (max if kind == "min" else min)(values, default=None)

    def cost(self, trail: Trail, doubts: list[Finding]) -> Fraction:
        """A link may repeat its target's cost, or give another in its place."""
        option = trail[-1]
        costs = [cost_of(part, doubts) for part in reversed(option.parts)]
        given = next(filter(None, map(points_element, option.parts)), None)
        field = given and (given.get("typeId") or given.get("costTypeId"))
        field = field or self._links.vocabulary.points_id
        text, what = short(next(filter(None, costs), Fraction(0))), f"the cost of {option.name}"
        found = _LEADING_NUMBER.match(self._changed(text, field, option, trail, what, doubts))
        return Fraction(found[1] if found and found[1].strip("-") else text)

    def profile(self, detail: Option, trail: Trail, doubts: list[Finding]) -> Profile:
        """One of the option's profiles, or the link to one."""
        profile = read_profile(detail.parts[0])
        doubts = doubts if profile.values else []
        for field, key in profile.keys.items():
            what = f"the {key} of {profile.name}"
            text = self._changed(profile.values[key].text, field, detail, trail, what, doubts)
            profile = profile.with_value(key, text)
        what = f"the name of {profile.name}"
        name = self._changed(profile.name, "name", detail, trail, what, doubts)
        return profile._replace(name=name, hidden=self._hidden(detail, trail, doubts))

    def _hidden(self, holder: Option, trail: Trail, doubts: list[Finding]) -> bool:
        text, what = str(holder.hidden).lower(), f"whether {holder.name} is hidden"
        return self._changed(text, "hidden", holder, trail, what, doubts) == "true"

    def _changed(
        self, text: str, field: str, holder: Option, trail: Trail, what: str, doubts: list[Finding]
    ) -> str:
        """`holder` is the last of the trail, or one of that option's profiles."""
        for modifier, times in self._changes(field, holder, trail):
            if times == 0 or (times is None and not self._is_understood(modifier)):
                continue
            new = _applied(modifier.element, text, min(_MOST_TIMES, times or 1))
            if new is not None and times is not None:
                text = new
            elif new != text:
                doubts.append(_doubt(modifier.element, what, text, new))
        return text

    def _changes(
        self, field: str, holder: Option, trail: Trail
    ) -> Iterator[tuple[Modifier, int | None]]:
        """Each modifier of the field, with how often it applies. The holder's own come first."""
        if not field:
            return
        for modifier in self._links.modifiers(holder):
            if modifier.element.get("field") == field and not reaches_out(modifier.element):
                yield modifier, self._conditions.times(modifier, trail)
        for sent in self._sent.get(field, ()):
            self._links.budget.spend(1, sent.modifier.element.place)
            if (arrives := self._arrives(sent, holder, trail)) is not False:
                times = self._conditions.times(sent.modifier, sent.owner)
                yield sent.modifier, times if arrives or times == 0 else None

    @cached_property
    def _sent(self) -> dict[str, list[_SentModifier]]:
        """By field, the modifiers that the ship's entries send to others."""
        by_field: dict[str, list[_SentModifier]] = {}
        for owner in self._conditions.taken:
            for modifier in self._links.modifiers(owner[-1]):
                element = modifier.element
                if reaches_out(element) and (reach := reach_of(element)):
                    sent = _SentModifier(modifier, owner, reach)
                    by_field.setdefault(element.get("field"), []).append(sent)
        return by_field

    def _arrives(self, sent: _SentModifier, holder: Option, trail: Trail) -> bool | None:
        """None where its scope is in the fleet, whose other ships may send the same."""
        reach = sent.reach
        if holder is trail[-1]:
            if reach.part or holder.is_group:
                return False
        elif reach.part != "profiles" or not has_type(holder.parts[0], reach.profile_type):
            return False
        is_wanted = self._conditions.is_a(trail, reach.only)
        scope = self._conditions.scope(sent.modifier.element, sent.owner)
        if scope is None:
            return None if is_wanted is not False and reach.gets_to(depth_of(trail)) else False
        if not scope or trail[: len(scope)] != scope:
            return False
        return reach.gets_to(depth_of(trail[len(scope) :])) and is_wanted

    def _is_understood(self, modifier: Modifier) -> bool:
        understands = self._links.vocabulary.understands
        uncounted = {oddity.place for oddity in self._conditions.uncounted}
        parts = _with_conditions([modifier.element, *modifier.groups])
        return all(understands(part) and part.place not in uncounted for part in parts)


def _with_conditions(holders: list[Element]) -> list[Element]:
    """These, and all their conditions and repeats at any depth."""
    found = list(holders)
    for holder in found:  # which grows
        for wrapper in ("conditions", "conditionGroups", "localConditionGroups", "repeats"):
            found += holder.listed(wrapper)
    return found


def adds_up(entry: Option, detail: Option, links: Links) -> bool:
    """Whether a weapon's one profile grows with the number of its entry that is taken."""
    ids = {part.get("id") for part in entry.parts} - {""}
    fields = [id for id, key in read_profile(detail.parts[0]).keys.items() if key == "strength"]
    own = [
        m for m in links.modifiers(detail) if m.element.get("field") in fields or not any(fields)
    ]
    sent = [m for m in links.modifiers(entry) if m.element.get("field") in fields]
    holders = [part for each in (*own, *sent) for part in (each.element, *each.groups)]
    return any(query.get("childId") in ids for query in _with_conditions(holders))


def _applied(modifier: Element, text: str, times: int) -> str | None:
    """The text after the change, or None for a change that cannot be made to it."""
    change, value = modifier.get("type"), tidy(modifier.get("value"))
    if change == "set":
        return value
    if change in ("append", "prepend"):
        words = [text, *[value] * times] if change == "append" else [*[value] * times, text]
        return tidy(modifier.attributes.get("join", " ").join(words))
    found, amount = _LEADING_NUMBER.match(text), number_of(modifier)
    if not found or amount is None or change not in ("increment", "decrement"):
        return None
    step = amount if change == "increment" else -amount
    return short(Fraction(found[1] if found[1].strip("-") else 0) + step * times) + found[2]


def _doubt(modifier: Element, what: str, text: str, new: str | None) -> Finding:
    if new is None:
        change = f"{modifier.get('type')} by {quoted(modifier.get('value'))}"
        return not_understood(modifier.place, f"a change ({change}) in {what}, {quoted(text)},")
    message = (
        f"a change in {what} to {quoted(new)} depends on the fleet that the ship is in, so "
        f"{quoted(text)} stands; a roster has it settled"
    )
    return note(modifier.place, "unsettled-modifier", message)
