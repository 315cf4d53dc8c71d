"""The colours and sizes in layouts/theme.yaml, with a user's own laid over them.

`COLOUR`, `TINT`, `TYPE` and `LENGTH` are those of the theme in force, which `using` sets.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, lru_cache, reduce, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from shipsheet._drawing.shapes import Style, tint
from shipsheet._layouts import settings_in
from shipsheet._paths import LAYOUTS
from shipsheet._reading.encodings import decode
from shipsheet._reading.field_types import Colour, FieldType, Flag, Number, Report, Schema, Whole
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError
from shipsheet._reading.forms import read_whole
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._reading.records import Record, RecordOf, key
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._typeset.retired_keys import without_retired_keys

P = ParamSpec("P")
T = TypeVar("T")
BUILT_IN_THEMES = ("colour", "plain")


class _Size(FieldType[float]):
    def __init__(self, least: int | Fraction, most: int) -> None:
        self._number = Number(least, most)

    def read(self, node: Node, what: str, report: Report) -> float:
        return float(self._number.read(node, what, report))

    def schema(self) -> Schema:
        return self._number.schema()

    def stand_in(self) -> float:
        return float(self._number.stand_in())


class Colours(Record):
    accent = key(Colour())
    quiet = key(Colour())
    rule = key(Colour())
    alert = key(Colour())


class Tints(Record):
    heading = key(_Size(0, 1))
    bars = key(_Size(0, 1))
    sides = key(_Size(0, 1))


class TypeSizes(Record):
    cover_title = key(_Size(5, 48))
    page_title = key(_Size(5, 48))
    page_subtitle = key(_Size(5, 20))
    heading = key(_Size(5, 20))
    long_title = key(_Size(5, 20))
    headline = key(_Size(5, 20))
    prose = key(_Size(5, 14))
    odds = key(_Size(5, 14))
    note = key(_Size(5, 14))
    foot = key(_Size(5, 14))
    body = key(_Size(5, 14))
    table = key(_Size(5, 14))
    chart = key(_Size(5, 14))
    small = key(_Size(5, 14))


class Lengths(Record):
    page_margin = key(_Size(5, 20))
    margin = key(_Size(5, 20))
    card_margin = key(_Size(5, 20))
    gutter = key(_Size(1, 8))
    between_sheets = key(_Size(1, 8))
    padding = key(_Size(1, 8))
    sheet = key(_Size(40, 200))
    icon = key(_Size(4, 10))
    box = key(_Size(2, 8))
    small_box = key(_Size(2, 8))
    circle = key(_Size(2, 8))
    log_line = key(_Size(4, 12))
    orders = key(_Size(10, 50))


class Theme(Record):
    portraits = key(Flag())
    filled = key(Flag())
    coloured = key(Flag())
    colours = key(RecordOf(Colours))
    tints = key(RecordOf(Tints))
    type = key(RecordOf(TypeSizes))
    lengths = key(RecordOf(Lengths))
    log_turns = key(Whole(1, 100))


def is_theme(node: Node) -> bool:
    keys = set(map(fold, settings_in("theme.yaml")))
    return isinstance(node, Pairs) and bool(node.pairs) and node.pairs.keys() <= keys


def theme_named(name: str | None, notes: Report | None = None) -> Theme:
    """`colour`, `plain` or a file, which is read as by `theme_of`."""
    word = fold(name or "colour")
    if word in BUILT_IN_THEMES:
        return _built_in(word)
    return theme_of(_documents_in(Path(name or "")), notes)


@cache
def _built_in(name: str) -> Theme:
    return theme_of(_documents_in(LAYOUTS / "plain.yaml") if name == "plain" else [])


def _documents_in(path: Path) -> list[Document]:
    return parse_yaml(decode(read_bytes(path), str(path)), str(path))


def theme_of(documents: list[Document], notes: Report | None = None) -> Theme:
    """The usual theme with these laid over it. Raises `InputError` if they have mistakes.

    A note on each key that no longer does anything is added to `notes`.
    """
    form, nodes = RecordOf(Theme), []
    for document in (*_documents_in(LAYOUTS / "theme.yaml"), *documents):
        if document.findings:
            raise InputError(*document.findings)
        nodes.append(without_retired_keys(document.node, [] if notes is None else notes))
    return read_whole(form, reduce(form.merge, nodes), "a theme")


_IN_FORCE: ContextVar[Theme] = ContextVar("theme", default=_built_in("colour"))  # noqa: B039
theme = _IN_FORCE.get


@contextmanager
def using(chosen: Theme) -> Iterator[None]:
    token = _IN_FORCE.set(chosen)
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


class _SectionInForce:
    def __init__(self, section: str) -> None:
        self._section = section

    def __getattr__(self, name: str) -> Any:
        return getattr(getattr(theme(), self._section), name)


COLOUR = cast(Colours, _SectionInForce("colours"))
TINT = cast(Tints, _SectionInForce("tints"))
TYPE = cast(TypeSizes, _SectionInForce("type"))
LENGTH = cast(Lengths, _SectionInForce("lengths"))


def cached_by_theme(lay_out: Callable[P, T]) -> Callable[P, T]:
    """Remembers the latest results of a function whose result rests on the theme too."""
    remembered: Any = lru_cache(maxsize=2048)(lambda _theme, *args, **keys: lay_out(*args, **keys))

    @wraps(lay_out)
    def cached(*args: P.args, **keys: P.kwargs) -> T:
        return cast(T, remembered(theme(), *args, **keys))

    return cached


def thin_rule() -> Style:
    return Style(COLOUR.rule, width=0.15)


@cached_by_theme
def ink(colour: str) -> str:
    """The colour, darkened if it is too pale for type. Anything but a colour gives the accent."""
    if not (theme().coloured and re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour)):
        return COLOUR.accent
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    dimming = min(1, 105 / (0.3 * red + 0.59 * green + 0.11 * blue or 1))
    return "#" + bytes(int(part * dimming) for part in (red, green, blue)).hex()


def shade(colour: str, share: float) -> str:
    """A tint for an area, or white in a theme that has none."""
    return tint(colour, share if TINT.heading else 0)
