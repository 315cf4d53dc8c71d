"""All that the reader understands of a catalogue's entries. Whatever is not listed here is told."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shipsheet._formats.battlescribe.reach import reach_of, reaches_out
from shipsheet._formats.battlescribe.ships import POINTS_NAMES
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._reading.findings import Place
from shipsheet._reading.words import fold, quoted

NUMBER = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?")
AMOUNTS = re.compile(r"[0-9]{1,9}(, ?[0-9]{1,9}){0,99}")
WHOLE_SHIP = ("root-entry", "model", "unit", "model-or-unit")  # scopes
_FLEET = ("force", "roster", "primary-catalogue", "primary-category")
_ENTRY_TYPES = ("any", "model", "unit", "upgrade")
_ENTRIES = ("selectionEntry", "selectionEntryGroup", "entryLink")
_COMPARISONS = "lessThan|greaterThan|equalTo|notEqualTo|atLeast|atMost"
_CATEGORY_CHANGES = ("add", "remove", "set-primary", "unset-primary")


class _KnownTag(NamedTuple):
    attributes: Mapping[str, re.Pattern[str] | None]  # with the values known, or None for any
    lists: Mapping[str, str]  # each wrapper, with the tag of what it lists


def _tag(attributes: str, lists: Mapping[str, str] | None = None, /, **values: str) -> _KnownTag:
    """`attributes` may have any value, and each of `values` what its pattern allows."""
    bookkeeping = ["id", "name", "page", "book", "publicationId", "sortIndex", "comment", "noindex"]
    free = dict.fromkeys([*bookkeeping, *attributes.split()])
    return _KnownTag(free | {name: re.compile(each) for name, each in values.items()}, lists or {})


_FLAG = "true|false"
_WORDS_ALONE = ("comment", "description", "alias")  # tags that hold text for people to read
_MODIFIERS = {"modifiers": "modifier", "modifierGroups": "modifierGroup"}
_CONDITIONS = {
    "conditions": "condition",
    "conditionGroups": "conditionGroup",
    "localConditionGroups": "localConditionGroup",
}
_DETAILS = {
    "profiles": "profile",
    "rules": "rule",
    "infoGroups": "infoGroup",
    "infoLinks": "infoLink",
}
_IN_AN_ENTRY = {
    **_MODIFIERS,
    **_DETAILS,
    "constraints": "constraint",
    "categoryLinks": "categoryLink",
    "costs": "cost",
    "selectionEntries": "selectionEntry",
    "selectionEntryGroups": "selectionEntryGroup",
    "entryLinks": "entryLink",
}
_ENTRY = "type subType import collective collapsible flatten categoryEntryId"
_AMOUNTS = f"({AMOUNTS.pattern})?"
_QUERY = "field scope shared includeChildForces childName"
_QUERY_VALUES = {"percentValue": _FLAG, "includeChildSelections": _FLAG, "value": NUMBER.pattern}
_KNOWN = {
    "selectionEntry": _tag(_ENTRY, _IN_AN_ENTRY, hidden=_FLAG, defaultAmount=_AMOUNTS),
    "selectionEntryGroup": _tag(f"{_ENTRY} defaultSelectionEntryId", _IN_AN_ENTRY, hidden=_FLAG),
    "entryLink": _tag(
        f"{_ENTRY} targetId defaultSelectionEntryId",
        _IN_AN_ENTRY,
        hidden=_FLAG,
        defaultAmount=_AMOUNTS,
    ),
    "profile": _tag(
        "typeId typeName profileTypeId profileTypeName",
        {**_MODIFIERS, "characteristics": "characteristic"},
        hidden=_FLAG,
    ),
    "characteristic": _tag("typeId characteristicTypeId value"),
    "rule": _tag("hidden", _MODIFIERS),
    "infoGroup": _tag("", _DETAILS, hidden="false"),
    "infoLink": _tag("targetId type", _MODIFIERS, hidden=_FLAG),
    "categoryLink": _tag(
        "targetId primary hidden type", {**_MODIFIERS, "constraints": "constraint"}
    ),
    "cost": _tag("typeId costTypeId value hidden"),
    "constraint": _tag(
        f"{_QUERY} automatic message", type="min|max", negative="false", **_QUERY_VALUES
    ),
    "modifier": _tag(
        "field value join scope affects",
        {**_CONDITIONS, "repeats": "repeat"},
        type="|".join(("set", "increment", "decrement", "append", "prepend", *_CATEGORY_CHANGES)),
    ),
    "modifierGroup": _tag("", {**_CONDITIONS, **_MODIFIERS, "repeats": "repeat"}, type="and"),
    "condition": _tag(
        f"{_QUERY} childId", type=f"{_COMPARISONS}|instanceOf|notInstanceOf", **_QUERY_VALUES
    ),
    "conditionGroup": _tag("", _CONDITIONS, type="and|or"),
    "localConditionGroup": _tag(
        _QUERY, _CONDITIONS, type=_COMPARISONS, repeats="1", roundUp="false", **_QUERY_VALUES
    ),
    "repeat": _tag(
        f"{_QUERY} childId type", repeats=NUMBER.pattern, roundUp=_FLAG, **_QUERY_VALUES
    ),
}

# What a modifier may change: by name, and by the kind of thing whose id its `field` is.
_REMARKS = (
    "name",
    "page",
    "publicationId",
    "description",
    "annotation",
    "error",
    "warning",
    "info",
)
_FIELDS_OF_ENTRIES = (*_REMARKS, "hidden", "defaultAmount", "defaultSelectionEntryId")
_FIELDS_OF_PROFILES = (*_REMARKS, "hidden")
_TYPES_NAMED_BY = {"cost": "costType", "characteristic": "characteristicType"}


class Oddity(NamedTuple):
    """Something that is not understood."""

    place: Place
    what: str


class Vocabulary:
    """The known list, with the ids that some files define."""

    def __init__(self, files: Sequence[Element]) -> None:
        self._tags = {"points": "costType"}  # of what each id stands for
        self._profile_types = {"", "unit", "armament"}
        self._oddities: dict[Element, list[Oddity]] = {}
        self.points_id = "points"  # by which modifiers know a price
        self.changing_categories: set[str] = set()  # that some modifier gives or takes away
        for root in files:
            for element in root.walk():
                self._learn(element)

    def _learn(self, element: Element) -> None:
        tag = element.tag
        if id := element.get("id"):
            self._tags.setdefault(id, tag)
        if tag in _TYPES_NAMED_BY:
            named = _TYPES_NAMED_BY[tag]
            self._tags[element.get("typeId") or element.get(f"{named}Id")] = named
        elif tag == "costType" and element.name.lower() in POINTS_NAMES:
            self.points_id = id
        elif tag == "profileType":
            self._profile_types.add(fold(element.name))
        elif tag == "profile":
            self._profile_types.add(fold(element.get("typeName")))
        elif tag == "modifier" and element.get("field") == "category":
            self.changing_categories.add(element.get("value"))

    def understands(self, element: Element) -> bool:
        return not self.oddities(element)

    def oddities(self, element: Element) -> list[Oddity]:
        """In the element's own tag, and in the tags of what it holds."""
        if element not in self._oddities:
            found = [*_strange_names(element)]
            if element.tag in ("condition", "localConditionGroup", "repeat"):
                found += self._in_query(element)
            elif element.tag == "modifier":
                found += self._in_modifier(element)
            self._oddities[element] = found
        return self._oddities[element]

    def _in_query(self, query: Element) -> Iterator[Oddity]:
        scope = query.get("scope")
        named = scope in ("self", "parent", "ancestor", *WHOLE_SHIP) or scope in self._tags
        if not (named or self.is_of_the_fleet(scope)):
            yield odd_attribute(query, "scope")
        field = query.get("field")
        if field not in ("selections", "forces") and not self._is_a_cost(field):
            yield odd_attribute(query, "field")

    def _is_a_cost(self, field: str) -> bool:
        return self._tags.get(field.removeprefix("limit::")) == "costType"

    def is_of_the_fleet(self, scope: str) -> bool:
        """Whether the scope lies beyond any ship. So does the id of something that is gone."""
        if scope in self._tags:
            return self._tags[scope] not in _ENTRIES
        return scope in _FLEET or any(letter.isdigit() for letter in scope)

    def _in_modifier(self, modifier: Element) -> Iterator[Oddity]:
        if (modifier.get("field") == "category") != (modifier.get("type") in _CATEGORY_CHANGES):
            yield odd_attribute(modifier, "type")
        if not reaches_out(modifier):
            return
        reach, scope = reach_of(modifier), modifier.get("scope") or "self"
        if not (
            reach
            and (reach.only in _ENTRY_TYPES or reach.only in self._tags)
            and reach.profile_type in self._profile_types
        ):
            yield odd_attribute(modifier, "affects")
        if scope not in ("self", "parent", *WHOLE_SHIP, *_FLEET) and scope not in self._tags:
            yield odd_attribute(modifier, "scope")

    def can_change(self, modifier: Element, owner: Element) -> bool:
        """Whether its `field` is one that the entries or the profiles in its reach have."""
        field, of_entries = modifier.get("field"), owner.tag in (*_ENTRIES, "categoryLink")
        if field == "category":
            return of_entries and not reaches_out(modifier)
        if reaches_out(modifier) and (reach := reach_of(modifier)):
            of_entries = not reach.part
        if of_entries:
            return field in _FIELDS_OF_ENTRIES or self._tags.get(field) in (
                "constraint",
                "costType",
            )
        return field in _FIELDS_OF_PROFILES or self._tags.get(field) == "characteristicType"


def odd_counts(query: Element) -> Iterator[Oddity]:
    """Within a ship, only selections can be counted, and only one by one."""
    if query.get("field") != "selections":
        yield odd_attribute(query, "field")
    if query.get("percentValue") == "true":
        yield odd_attribute(query, "percentValue")


def odd_attribute(element: Element, name: str) -> Oddity:
    return Oddity(element.place, f"{name}={quoted(element.get(name))} in this <{element.tag}>")


def known_children(element: Element) -> Iterator[Element]:
    for wrapper, tag in _KNOWN[element.tag].lists.items():
        if wrapper in element.children:
            yield from (child for child in element.listed(wrapper) if child.tag == tag)


def _strange_names(element: Element) -> Iterator[Oddity]:
    if not (known := _KNOWN.get(element.tag)):
        yield Oddity(element.place, f"this <{element.tag}>")
        return
    for name, value in element.attributes.items():
        if name.startswith("xml"):
            continue
        pattern = known.attributes.get(name)
        if name not in known.attributes or (pattern and not pattern.fullmatch(value.strip())):
            yield odd_attribute(element, name)
    for tag, children in element.children.items():
        if tag in known.lists:
            strange = [each for each in element.listed(tag) if each.tag != known.lists[tag]]
        elif tag in _WORDS_ALONE:
            strange = []
        else:  # an empty list says nothing
            strange = [
                each
                for each in children
                if each.children or each.attributes or not tag.endswith("s")
            ]
        yield from (Oddity(each.place, f"<{each.tag}> in a <{element.tag}>") for each in strange)
