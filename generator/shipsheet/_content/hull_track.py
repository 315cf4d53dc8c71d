"""A plain Full Thrust hull track, as a record sheet shows it."""

from collections.abc import Sequence

from shipsheet._content.sheet import Ticks, Track, TrackRow
from shipsheet._rules.dice import FACES
from shipsheet._rules.hull import stars_by_row
from shipsheet._wording import roll_text


def hull_track(
    lengths: Sequence[int], stars: Sequence[int], thresholds: Sequence[int], last: str
) -> Track:
    """The hull's rows. Each ends in its threshold roll, but the bottom one ends in `last`."""
    rolls = (thresholds[min(row, len(thresholds) - 1)] for row in range(len(lengths) - 1))
    notes = [*(roll_text(roll) if roll <= FACES else "no check" for roll in rolls), last]
    rows = tuple(
        TrackRow((Ticks(length, "hull", "box"),), starred, note)
        for length, starred, note in zip(lengths, stars_by_row(lengths, stars), notes, strict=True)
    )
    return Track(
        rows, star_legend="Damage control party", note_legend="Row lost: each system fails on this"
    )
