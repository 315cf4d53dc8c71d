"""The Full Thrust hull track, which most of the conversions keep."""

from collections.abc import Sequence
from itertools import accumulate


def split_evenly(boxes: int, rows: int) -> list[int]:
    """The length of each row. Spare boxes go to the upper rows; empty rows are left out."""
    each, spare = divmod(boxes, rows)
    return [length for row in range(rows) if (length := each + (row < spare))]


def crew_stars(boxes: int, crew: int) -> list[int]:
    """The boxes, from 1, that hold a crew star. Stars share a box only when all are taken."""
    if not (boxes and crew):
        return []
    step = -(-boxes // crew)
    stars = {min(star * step, boxes) for star in range(1, crew)} | {boxes}
    free = [box for box in range(boxes, 0, -1) if box not in stars]
    spare = free + [boxes - index % boxes for index in range(crew)]
    return sorted([*stars, *spare[: crew - len(stars)]])


def stars_by_row(rows: Sequence[int], stars: Sequence[int]) -> list[tuple[int, ...]]:
    """The crew stars of each row, counted from its start."""
    return [
        tuple(star - (end - length) for star in stars if end - length < star <= end)
        for length, end in zip(rows, accumulate(rows), strict=True)
    ]
