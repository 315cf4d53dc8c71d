"""A ship's damage, shown on its sheet. Icons and ticks are matched to it by their keys."""

from collections.abc import Callable
from typing import Any, TypeVar

from shipsheet._arcs import describe
from shipsheet._content.sheet import Icon, Mount, Sheet, Ticks
from shipsheet._reading.words import fold
from shipsheet._rules.damage import Damage, DamageGroup

T = TypeVar("T")


def groups_of(sheet: Sheet) -> dict[str, list[DamageGroup]]:
    """All that can be crossed off, by key."""
    groups: dict[str, list[DamageGroup]] = {}

    def count(key: str, group: DamageGroup) -> int:
        groups.setdefault(key, []).append(group)
        return 0

    _marked(sheet._replace(brief=()), count)  # which only repeats some of the panel
    return groups


def crossed_off(sheet: Sheet, damage: Damage) -> Sheet:
    def marked(part: T) -> T:
        lost = {key: iter(numbers) for key, numbers in damage.lost.items()}
        return _marked(part, lambda key, _: next(lost[key], 0) if key in lost else 0)

    return marked(sheet._replace(brief=()))._replace(brief=marked(sheet.brief))


def _marked(part: T, lost: Callable[[str, DamageGroup], int]) -> T:
    """The part of a sheet, at any depth, with each group crossed off as `lost` says."""
    if not isinstance(part, tuple):
        return part
    marked: Any
    if isinstance(part, Icon):
        arcs = describe(part.arcs) if part.arcs else ""
        label = " ".join(filter(None, [part.mark, arcs, part.caption]))
        gone = part.key and lost(fold(part.key), DamageGroup(1, label))
        marked = part._replace(crossed=True) if gone else part
    elif isinstance(part, Ticks):
        number = lost(fold(part.key), DamageGroup(part.number)) if part.key and part.number else 0
        marked = part._replace(crossed=number) if number else part
    else:
        inner = [_marked(each, lost) for each in part]
        marked = type(part)(*inner) if hasattr(part, "_fields") else tuple(inner)
        if (
            isinstance(part, Mount)
            and part.store_key
            and lost(fold(part.store_key), DamageGroup(1))
        ):
            marked = marked._replace(store_crossed=True)
    same_kind: T = marked
    return same_kind
