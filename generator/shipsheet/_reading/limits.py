"""Sizes far above real use. Past one, a file is refused before it can exhaust the machine."""

from shipsheet._reading.findings import InputError, Place, error

FILE_BYTES = 20_000_000
NESTING = 50
MASS = 10_000
ITEMS = 5_000
JOB_ITEMS = 500_000  # on all the ships of a job
BOXES_TO_AN_ITEM = 10
SHIPS = 5_000
DOCUMENT_VALUES = 200_000  # room for a ship with all the items that it may have
FILE_VALUES = 900_000  # room for a file with all the ships that it may have
LINES = 2_000_000
NOTES = 2_000  # letters in the text of one key
DESCRIPTION_LETTERS = 20_000
PIXELS = 50_000_000
SVG_BYTES = 2_000_000
SVG_ELEMENTS = 10_000  # with each <use> spelt out
SVG_STEPS = 100_000
SVG_EFFORT = 300_000  # steps for its clips, masks and gradients; the rest are left out, and named
LETTERS = 100_000  # in any one key or value; most have a far lower limit of their own

FILE_SIZE = f"{FILE_BYTES // 1_000_000} MB"


class TooManyShipsError(InputError):
    """A job has too many ships, so no more of it is read."""


def over_limit(place: Place, what: str, limit: int | str) -> InputError:
    shown = f"{limit:,}" if isinstance(limit, int) else limit
    return InputError(error(place, "over-limit", f"{what}; the limit is {shown}"))


def too_deep(place: Place) -> InputError:
    return over_limit(place, "this is nested too deep", f"{NESTING} levels")


def too_many_ships(place: Place, what: str) -> InputError:
    return TooManyShipsError(*over_limit(place, what, SHIPS).findings)


def too_long(place: Place) -> InputError:
    return over_limit(place, "this text is too long", f"{LETTERS:,} letters")
