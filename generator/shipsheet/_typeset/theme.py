"""The colours and sizes in layouts/theme.yaml."""

from typing import NamedTuple

from shipsheet._drawing.shapes import Style
from shipsheet._layouts import settings_in


class Colours(NamedTuple):
    accent: str
    quiet: str
    rule: str
    alert: str


class Tints(NamedTuple):
    plating: float
    outline: float
    bells: float
    heading: float
    bars: float


class TypeSizes(NamedTuple):
    title: float
    long_title: float
    headline: float
    body: float
    table: float
    chart: float
    small: float


class Lengths(NamedTuple):
    margin: float
    card_margin: float
    between_sheets: float
    padding: float
    sheet: float
    compact_sheet: float
    icon: float
    box: float
    small_box: float
    circle: float
    log_line: float
    orders: float


class LogTurns(NamedTuple):
    fewest: int
    usual: int
    most: int


_theme = settings_in("theme.yaml")
COLOUR = Colours(**_theme["colours"])
TINT = Tints(**_theme["tints"])
TYPE = TypeSizes(**_theme["type"])
LENGTH = Lengths(**_theme["lengths"])
TURNS = LogTurns(**_theme["log_turns"])

RULE = Style(COLOUR.rule, width=0.15)
