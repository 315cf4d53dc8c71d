"""Distances on the table, in the unit that the players measure with."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._numbers import Exact, short

UNITS = ("mu", "in", "cm")
_CM_PER_INCH = Fraction(254, 100)


class Band(NamedTuple):
    """A range band: over one distance and up to another, in mu."""

    over: Fraction
    up_to: Fraction


class Measure(NamedTuple):
    """The players' unit. Rules count in mu, and `scale` is how many of `unit` make one."""

    unit: str = "mu"
    scale: Fraction = Fraction(1)

    def convert(self, mu: Exact) -> Fraction:
        return mu * self.scale

    def number(self, mu: Exact) -> str:
        return short(mu if self.scale == 1 else self.convert(mu), places=1)

    def length(self, mu: Exact) -> str:
        return f"{self.number(mu)}\N{NO-BREAK SPACE}{self.unit}"

    def band(self, band: Band) -> str:
        """The band's limits, as in `6–12`."""
        return f"{self.number(band.over)}–{self.number(band.up_to)}"

    @property
    def unit_name(self) -> str:
        """The unit as a word, for where no figure stands before it."""
        return "inches" if self.unit == "in" else self.unit

    @property
    def inches_per_mu(self) -> Fraction:
        return self.scale / _CM_PER_INCH if self.unit == "cm" else self.scale

    @property
    def explained(self) -> str:
        """The unit in a sentence or two, for a card."""
        if self.unit != "mu":
            return f"Distances are in {self.unit_name}."
        return "Distances are in measuring units (**mu**). One mu is one inch."

    @property
    def note(self) -> str:
        """The scale, for a page's foot. It is empty where distances are in mu."""
        return "" if self.unit == "mu" else f"1 mu = {short(self.scale)} {self.unit}"


def measure_in(unit: str, scale: Fraction | None = None) -> Measure:
    """The measure for a unit. A mu is an inch long unless a scale says otherwise."""
    if unit not in UNITS:
        raise ValueError(f"unit must be one of {', '.join(UNITS)}, not {unit!r}")
    if scale is None:
        return Measure(unit, _CM_PER_INCH if unit == "cm" else Fraction(1))
    if not Fraction(1, 10) <= scale <= 100:
        raise ValueError(f"scale must be from 0.1 to 100, not {short(scale)}")
    return Measure("in" if unit == "mu" and scale != 1 else unit, scale)
