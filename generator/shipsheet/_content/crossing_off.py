"""A ship's damage, shown on its sheet. Icons and ticks are matched to it by their keys."""

from collections.abc import Iterator, Mapping
from typing import Any

from shipsheet._content.sheet import Icon, Mount, Sheet, Ticks
from shipsheet._reading.words import fold
from shipsheet._rules.damage import Damage


def crossed_off(sheet: Sheet, damage: Damage) -> Sheet:
    def marked(part: Any) -> Any:
        return _marked(part, {key: iter(numbers) for key, numbers in damage.lost.items()})

    # The brief only repeats some of the panel, so it is counted afresh.
    whole: Sheet = marked(sheet._replace(brief=()))
    return whole._replace(brief=marked(sheet.brief))


def _marked(part: Any, lost: Mapping[str, Iterator[int]]) -> Any:
    """The part of a sheet, at any depth. Each group in it takes the next figure for its key."""

    def gone(key: str) -> int:
        return next(lost[fold(key)], 0) if fold(key) in lost else 0

    if isinstance(part, Icon):
        return part._replace(crossed=True) if gone(part.key) else part
    if isinstance(part, Ticks):
        return part._replace(crossed=gone(part.key) or part.crossed) if part.number else part
    if not isinstance(part, tuple):
        return part
    inner = [_marked(each, lost) for each in part]
    marked: Any = type(part)(*inner) if hasattr(part, "_fields") else tuple(inner)
    if isinstance(part, Mount) and gone(part.store_key):
        return marked._replace(store_crossed=True)
    return marked
