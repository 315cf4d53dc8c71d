"""An option's value, from what a user typed, passed or picked."""

import os
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import Any

from shipsheet._jobs.options import JobOption, OptionKind
from shipsheet._reading.field_types import number_in
from shipsheet._reading.findings import Place
from shipsheet._reading.nodes import Scalar


class OptionError(ValueError):
    """An option is wrong, or makes no sense beside another."""


def value_of(option: JobOption, given: Any, called: str) -> Any:
    """`None` stands for the default. `called` is the caller's own word for the option."""
    if given is None:
        return option.default
    match option.kind:
        case OptionKind.FLAG:
            return bool(given)
        case OptionKind.CHOICE:
            return _choice(given, option.choices, called)
        case OptionKind.TEXT:
            return _text(given)
        case OptionKind.NUMBER:
            return _number(given, called)
        case OptionKind.PATH:
            return Path(given)
        case OptionKind.NAMES:
            return _texts(given)
        case OptionKind.WORDS:
            return tuple(" ".join(_texts(given)).replace(",", " ").split())


def _choice(given: object, choices: tuple[str, ...], called: str) -> str:
    word = str(given).lower()
    if word not in choices:
        raise OptionError(f"{called} must be one of {', '.join(choices)}, not {given!r}")
    return word


def _text(given: object) -> str:
    return os.fspath(given) if isinstance(given, os.PathLike) else str(given)


def _texts(given: object) -> tuple[str, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        return (_text(given),)
    return tuple(map(_text, given))


def _number(given: object, called: str) -> Fraction:
    """Text is read as a number in a file is. A float counts as it is written, so 0.1 is exact."""
    number = number_in(Scalar(given, Place(""))) if isinstance(given, str) else given
    try:
        return Fraction(str(number))
    except ValueError:
        message = f"{called} must be a number such as 2, 0.5 or 2/3, not {given!r}"
        raise OptionError(message) from None
