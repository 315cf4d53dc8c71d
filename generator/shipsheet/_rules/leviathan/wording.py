"""Figures as Leviathan players write them, for the working, the sheet, the card and tables."""

from collections.abc import Sequence
from itertools import groupby

from shipsheet._cards.model import Band
from shipsheet._measure import Measure
from shipsheet._numbers import plural
from shipsheet._rules.kinds import Dice, faces_text

ROUNDED = {"nearest": "to the nearest", "up": "rounded up", "down": "rounded down"}


def dice_text(dice: Dice) -> str:
    """`D8+6`, not `1D8+6`."""
    return str(dice).removeprefix("1") if dice.number == 1 else str(dice)


def dice_count(number: int) -> str:
    return plural(number, "die", "dice")


def band_text(band: Band, measure: Measure) -> str:
    return f"{measure.number(band.over)}–{measure.number(band.up_to)}"


def faces_scoring(score: int, scores: Sequence[int]) -> str:
    """`4–5`, or nothing if no face gives that score."""
    runs = groupby(range(1, len(scores) + 1), key=lambda face: scores[face - 1] == score)
    spans = [list(faces) for scoring, faces in runs if scoring]
    return " or ".join(faces_text(faces[0], faces[-1]) for faces in spans)


def scores_text(scores: Sequence[int]) -> str:
    """`1 on 4–5, 2 on 6`."""
    amounts = sorted(set(scores) - {0})
    return ", ".join(f"{score} on {faces_scoring(score, scores)}" for score in amounts) or "none"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
