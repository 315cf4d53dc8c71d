"""Changing content at any depth. It is all made of tuples."""

from collections.abc import Callable
from typing import Any


def rebuilt(part: tuple[Any, ...], change: Callable[[Any], Any]) -> Any:
    """A tuple of the same type, with each of its members changed."""
    inner = [change(each) for each in part]
    return type(part)(*inner) if hasattr(part, "_fields") else tuple(inner)
