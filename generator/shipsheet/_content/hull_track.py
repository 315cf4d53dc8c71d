"""The hull track and the drive that the conversions keep from Full Thrust, as a sheet has them."""

from collections.abc import Sequence

from shipsheet._content.sheet import Ticks, Track, TrackRow, labelled_boxes, ticks_for
from shipsheet._rules.damage import DRIVE_HITS
from shipsheet._rules.dice import FACES
from shipsheet._rules.hull import stars_by_row
from shipsheet._rules.inventory import DamageGroup
from shipsheet._wording import roll_text


def hull_track(
    rows: Sequence[DamageGroup], stars: Sequence[int], thresholds: Sequence[int], last: str
) -> Track:
    """The hull's rows. Each ends in its threshold roll, but the bottom one ends in `last`."""
    lines = []
    for at, starred in enumerate(stars_by_row([row.size for row in rows], stars)):
        roll = thresholds[min(at, len(thresholds) - 1)]
        is_last = at == len(rows) - 1
        if is_last or roll > FACES:
            note = last if is_last else "no check"
            words = f"Row finished: {note}."
        else:
            note = roll_text(roll)
            words = f"Row finished. Threshold check: each system fails on {note}."
        lines.append(TrackRow((ticks_for(rows[at]),), starred, note, when_finished=words))
    return Track(
        tuple(lines),
        star_legend="Damage control party",
        note_legend="Row finished: each system fails on this",
    )


def drive_boxes(hits: DamageGroup) -> Ticks:
    """A drive that takes two hits has what is left of its thrust in each box."""
    return labelled_boxes(hits, ("½", "0") if hits.size == DRIVE_HITS else ())
