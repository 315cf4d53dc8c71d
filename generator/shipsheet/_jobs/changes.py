"""One line of what `diff` reports."""

from collections.abc import Mapping
from typing import NamedTuple

from shipsheet._rules.derived import Value, plain

Values = Mapping[str, Value]


class Difference(NamedTuple):
    key: str
    before: Value
    after: Value


def changes_in(old: Values, new: Values, absent: Value = None) -> list[Difference]:
    every = (Difference(key, old.get(key, absent), new.get(key, absent)) for key in {**old, **new})
    return [each for each in every if plain(each.before) != plain(each.after)]
