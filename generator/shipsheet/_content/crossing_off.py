"""A ship's damage, shown on its sheet. Icons and ticks are matched to it by their keys."""

from collections.abc import Callable
from typing import Any

from shipsheet._content.sheet import Block, Icon, Mount, Ticks
from shipsheet._content.walking import rebuilt
from shipsheet._rules.damage import Damage


def crossed_off(diagram: tuple[Block, ...], damage: Damage) -> tuple[Block, ...]:
    marked: tuple[Block, ...] = _marked(diagram, damage.in_turn())
    return marked


def _marked(part: Any, gone: Callable[[str], int]) -> Any:
    """The part of a sheet, at any depth. Each group in it takes the next figure for its key."""
    if isinstance(part, Icon):
        return part._replace(crossed=True) if gone(part.key) else part
    if isinstance(part, Ticks):
        return part._replace(crossed=gone(part.key) or part.crossed) if part.number else part
    if not isinstance(part, tuple):
        return part
    marked = rebuilt(part, lambda each: _marked(each, gone))
    if isinstance(part, Mount) and gone(part.store_key):
        return marked._replace(store_crossed=True)
    return marked
