"""A profile: one stat line. Its values are passed on as they are written."""

from collections.abc import Mapping
from itertools import islice
from typing import Literal, NamedTuple

from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._reading.findings import Place
from shipsheet._reading.nodes import Pairs, Scalar, as_pairs
from shipsheet._reading.words import fold
from shipsheet._rules.gothic.printed import is_blank

UNIT_KEYS = ("type", "hits", "speed", "turns", "shields", "armour", "turrets")
_ARMAMENT = {"range": "range", "strength": "firepower", "arc": "fire-arc"}  # how each one starts
_MOST_VALUES = 20  # a profile has seven at most


class Profile(NamedTuple):
    name: str
    kind: Literal["unit", "armament", "other"]
    hidden: bool
    values: Mapping[str, Scalar]  # by the key that our ship file has for each
    keys: Mapping[str, str]  # the same keys, by the ids that modifiers know them by
    place: Place
    others: tuple[Scalar, ...] = ()  # the names of characteristics that no ship file has

    @property
    def texts(self) -> list[str]:
        return [value.text for value in self.values.values()]

    def weapon_node(self) -> Pairs:
        values = {key: value for key, value in self.values.items() if value.text}
        return as_pairs({"name": self.name or "Unnamed weapon", **values}, self.place)

    def with_value(self, key: str, text: str) -> "Profile":
        return self._replace(values={**self.values, key: _typed(text, self.values[key].place)})


def _typed(text: str, place: Place) -> Scalar:
    return Scalar(text, place, plain=text.isdecimal())


def _characteristics(element: Element) -> dict[str, Element]:
    found = islice(element.listed("characteristics"), _MOST_VALUES)
    return {fold(each.name): each for each in found}


def is_gothic(element: Element) -> bool:
    """Whether this is the profile of a Battlefleet Gothic ship, whatever its type is called."""
    return {"hits", "shields", "armour", "turrets"} <= _characteristics(element).keys()


def _type_name(element: Element) -> str:
    return fold(tidy(element.get("typeName") or element.get("profileTypeName")))


def has_type(element: Element, name: str) -> bool:
    """Whether the profile's type has this folded name. Every profile answers to no name."""
    return name in ("", _type_name(element) or read_profile(element).kind)


def read_profile(element: Element) -> Profile:
    """A value that is absent is blank, for the rules to report.

    Old files have longer names for the attributes. Where the type has no name that we know, the
    characteristics tell it.
    """
    named, given = _type_name(element), _characteristics(element)
    if named == "unit" or is_gothic(element):
        profile = Profile(element.name, "unit", element.hidden, {}, {}, element.place)
        starts = {key: key for key in UNIT_KEYS}
    elif named == "armament" or any(name.startswith("firepower") for name in given):
        profile = Profile(element.name, "armament", element.hidden, {}, {}, element.place)
        starts = _ARMAMENT
    else:
        return Profile(element.name, "other", element.hidden, {}, {}, element.place)
    values, keys = dict.fromkeys(starts, _typed("", element.place)), {}
    for key, start in starts.items():
        for each in (each for name, each in given.items() if name.startswith(start)):
            values[key] = _typed(_text_of(each), each.place)
            keys[each.get("typeId") or each.get("characteristicTypeId")] = key
    others = tuple(
        Scalar(each.name, each.place)
        for name, each in given.items()
        if not name.startswith(tuple(starts.values())) and not is_blank(_text_of(each))
    )
    return profile._replace(values=values, keys=keys, others=others)


def _text_of(characteristic: Element) -> str:
    return tidy(characteristic.text or characteristic.get("value"))
