"""Exact numbers: rounding them as the games do, and writing them for people."""

from fractions import Fraction

Exact = int | Fraction


def nearest(number: Exact) -> int:
    """The nearest whole number. Halves go up, where Python's `round` sends them to even."""
    return (2 * number.numerator + number.denominator) // (2 * number.denominator)


def fixed(number: Exact, places: int) -> str:
    above, below = number.numerator, number.denominator  # whole numbers are far quicker
    scaled = (2 * abs(above) * 10**places + below) // (2 * below)
    whole, part = divmod(scaled, 10**places)
    sign = "-" if above < 0 and scaled else ""
    return f"{sign}{whole}.{part:0{places}}" if places else f"{sign}{whole}"


def short(number: Exact, places: int = 2) -> str:
    """The number with no needless zeros: 3, 1.5, 2.67."""
    if number.denominator == 1:
        return str(number.numerator)
    return fixed(number, places).rstrip("0").rstrip(".")
