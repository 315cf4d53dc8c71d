"""An entry of the catalogue, which remembers what has been worked out for its variants.

A fleet has the same few weapons again and again, and each is priced and worded just once.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.formulas import Formula, names_in
from shipsheet._rules.full_thrust.varying import Cases, Several, Variables
from shipsheet._rules.placeholders import names_in_text

T = TypeVar("T")

ITEM_VARIABLES = ("arcs", "broadside", "in-turret", "mass", "points", "load", "mode")
_TITLES = ("name", "label", "legend", "group", "symbol")  # these are never a variable's name
_MOST_REMEMBERED = 10_000


class ItemType(ParsedRecord):
    def __init__(self, entry: ParsedRecord) -> None:
        super().__init__(entry.node)
        self.update(entry)
        named = (name for key, value in self.items() for name in _names(value, key in _TITLES))
        own = (*ITEM_VARIABLES, *self["options"], *self["figures"])
        self._names = tuple(dict.fromkeys([*own, *named]))
        self._lists = [name for name, option in self["options"].items() if option["many"]]
        self._made: dict[Hashable, Any] = {}

    def once(self, what: Hashable, variables: Variables, make: Callable[[], T]) -> T:
        """What `make` gave before for these variables, but for those that this type never names.

        `what` must tell apart all else that `make` rests on, beside the rule set.
        """
        key = (what, *map(variables.get, self._names))
        for name in self._lists:
            key += (several.words if isinstance(several := variables.get(name), Several) else (),)
        try:
            made: T = self._made[key]
        except KeyError:
            if len(self._made) > _MOST_REMEMBERED:
                self._made.clear()
            made = self._made[key] = make()
        return made


def _names(value: object, is_title: bool) -> Iterator[str]:
    """Whatever in it may name a variable. A name too many costs only time."""
    if isinstance(value, Formula):
        yield from names_in(value)
    elif isinstance(value, Cases):
        yield value.variable
        yield from _names(value.cases, is_title)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _names(inner, is_title) if inner else ()
    elif isinstance(value, str):
        yield from map(fold, names_in_text(value))
        if value and not is_title and " " not in value:
            yield value
