"""Range bands."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from shipsheet._measure import Band
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, Place, error


def bands_ending_at(ends: Iterable[Fraction]) -> list[Band]:
    """Bands with these ends. The first starts at 0, and each other where the last one ended."""
    return [Band(*pair) for pair in pairwise([Fraction(0), *ends])]


def bands_within(reach: Fraction, ends: Iterable[Fraction]) -> list[Band]:
    """The bands that a weapon reaches into. The last of them ends at its reach."""
    return bands_ending_at([*(end for end in ends if end < reach), reach])


def check_band_order(ends: Sequence[tuple[Fraction, Place]]) -> Iterator[Finding]:
    """Checks that each band ends beyond the one before. Each end comes with its place."""
    near = Fraction(0)
    for far, place in ends:
        if far <= near:
            message = (
                f"a band from {short(near)} cannot end at {short(far)}; "
                "list bands in order, each ending further out than the one before"
            )
            yield error(place, "bad-rules", message)
            return
        near = far
