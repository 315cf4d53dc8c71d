"""Figures as Leviathan players write them, for the working, the sheet, the card and tables."""

from shipsheet._measure import Band, Measure
from shipsheet._rules.dice import Dice

ROUNDED = {"nearest": "to the nearest", "up": "rounded up", "down": "rounded down"}


def dice_text(dice: Dice) -> str:
    """`D8+6`, not `1D8+6`."""
    return str(dice).removeprefix("1") if dice.number == 1 else str(dice)


def band_text(band: Band, measure: Measure) -> str:
    return f"{measure.number(band.over)}–{measure.number(band.up_to)}"
