"""Figures as Leviathan players write them, for the working, the sheet, the card and tables."""

from collections.abc import Sequence
from itertools import groupby

from shipsheet._cards.model import Band
from shipsheet._measure import Measure
from shipsheet._numbers import plural
from shipsheet._rules.kinds import Dice, faces_text


def dice_text(dice: Dice) -> str:
    """`D8+6`, not `1D8+6`."""
    return str(dice).removeprefix("1") if dice.number == 1 else str(dice)


def dice_count(number: int) -> str:
    return plural(number, "die", "dice")


def band_text(band: Band, measure: Measure) -> str:
    return f"{measure.number(band.over)}–{measure.number(band.up_to)}"


def scores_text(scores: Sequence[int]) -> str:
    """`4–5 = 1, 6 = 2`."""
    parts = []
    for score, run in groupby(enumerate(scores, start=1), key=lambda face: face[1]):
        faces = [face for face, _ in run]
        if score:
            parts.append(f"{faces_text(faces[0], faces[-1])} = {score}")
    return ", ".join(parts) or "nothing"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
