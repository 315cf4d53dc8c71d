"""An option's profiles, price, limits and visibility, once its modifiers are applied."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import prod

from shipsheet._formats.battlescribe.conditions import Conditions, number_of
from shipsheet._formats.battlescribe.links import Links, Option, Trail
from shipsheet._formats.battlescribe.profiles import Profile, read_profile
from shipsheet._formats.battlescribe.ships import cost_of, points_element
from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, note
from shipsheet._reading.words import quoted

_LEADING_NUMBER = re.compile(r"(-?[0-9]{1,9}(?:\.[0-9]{1,9})?(?![0-9]|[dD][0-9])|-$|$)(.*)")
_MOST_TIMES = 1000


class Modifiers:
    """Each method takes the trail to an option. `doubts` gets a note on what cannot be settled."""

    def __init__(self, links: Links, conditions: Conditions) -> None:
        self._links, self._conditions = links, conditions

    def hidden(self, trail: Trail, doubts: list[Finding]) -> bool:
        return self._hidden(trail[-1], trail, doubts)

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
        field = (given and (given.get("typeId") or given.get("costTypeId"))) or "points"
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
        name = self._changed(profile.name, "name", detail, trail, "", [])
        return profile._replace(name=name, hidden=self._hidden(detail, trail, doubts))

    def _hidden(self, holder: Option, trail: Trail, doubts: list[Finding]) -> bool:
        text, what = str(holder.hidden).lower(), f"whether {holder.name} is hidden"
        return self._changed(text, "hidden", holder, trail, what, doubts) == "true"

    def _changed(
        self, text: str, field: str, holder: Option, trail: Trail, what: str, doubts: list[Finding]
    ) -> str:
        for modifier, *groups in modifiers_of(holder, self._links):
            if not field or modifier.get("field") != field:
                continue
            counts = [self._conditions.times(each, trail) for each in (modifier, *groups)]
            if 0 in counts:
                continue
            times = min(_MOST_TIMES, prod(count or 1 for count in counts))
            new = _applied(modifier, text, times)
            if new is not None and None not in counts:
                text = new
            elif new != text:
                doubts.append(_doubt(modifier, what, text, new))
        return text


def modifiers_of(holder: Option, links: Links) -> Iterator[tuple[Element, ...]]:
    """Each modifier in turn, followed by the groups whose conditions it shares."""

    def under(element: Element, groups: tuple[Element, ...]) -> Iterator[tuple[Element, ...]]:
        yield from ((each, *groups) for each in links.listed(element, "modifiers"))
        for group in links.listed(element, "modifierGroups"):
            yield from under(group, (group, *groups))

    for part in holder.parts:
        yield from under(part, ())


def adds_up(entry: Option, detail: Option, links: Links) -> bool:
    """Whether a weapon's one profile grows with the number of its entry that is taken."""
    ids = {part.get("id") for part in entry.parts} - {""}
    fields = [id for id, key in read_profile(detail.parts[0]).keys.items() if key == "strength"]
    waiting = [
        each
        for found in modifiers_of(detail, links)
        if found[0].get("field") in fields or not any(fields)
        for each in found
    ]
    for holder in waiting:  # which grows
        waiting += holder.listed("conditionGroups")
        queries = [*holder.listed("conditions"), *holder.listed("repeats")]
        if any(query.get("childId") in ids for query in queries):
            return True
    return False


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
        cause = f"cannot be made ({modifier.get('type')} by {quoted(modifier.get('value'))})"
    else:
        cause = f"to {quoted(new)} depends on the fleet that the ship is in"
    message = f"a change in {what} {cause}, so {quoted(text)} stands; a roster has it settled"
    return note(modifier.place, "unsettled-modifier", message)
