"""The colours and sizes in layouts/theme.yaml."""

import re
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
    page_title: float
    page_subtitle: float
    heading: float
    prose: float
    odds: float
    note: float
    foot: float
    title: float
    long_title: float
    headline: float
    body: float
    table: float
    chart: float
    small: float


class Lengths(NamedTuple):
    page_margin: float
    gutter: float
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


def ink(colour: str) -> str:
    """The colour, darkened if it is too pale for type. Anything but a colour gives the accent."""
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
        return COLOUR.accent
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    dimming = min(1, 105 / (0.3 * red + 0.59 * green + 0.11 * blue or 1))
    return "#" + bytes(int(part * dimming) for part in (red, green, blue)).hex()
