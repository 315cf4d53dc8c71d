"""What one ship, as it is now, brings to the table. Distances are in mu."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._numbers import Exact
from shipsheet._rules.combat.attacks import Offence
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.combat.firepower import launched, stopped

UNKNOWN_ORDNANCE = "salvo-launcher"  # the symbol of a marker that names none that exists


class RosterColumn(NamedTuple):
    """A column of the roster. One that `adds_up` is totalled, and compared between sides."""

    title: str
    value: Exact | str
    adds_up: bool = True


class Marker(NamedTuple):
    """Identical markers for a ship's missiles, pods or fighters."""

    title: str  # in the plural
    symbol: str
    number: int
    key: str = ""  # what it stands for, so that it can be counted
    label: str = ""  # after the ship's number: which of its squadrons this is
    faces: bool = False  # it has a front
    chases: int = 0  # turns for which it follows a target, which is written on it
    note: str = ""  # a sentence on its use
    volley: int = 0  # how many are launched together, where one marker may stand for them all


class Stretch(NamedTuple):
    """A band on a ruler or a ring on a template, with the words written in it."""

    up_to: Fraction
    words: str


class Lane(NamedTuple):
    """One line of bands along the ruler."""

    title: str
    stretches: tuple[Stretch, ...]
    against: str = ""  # left out unless some ship `counts_as` this


class Disc(NamedTuple):
    """A round template. Its rings run from the centre outwards."""

    title: str
    rings: tuple[Stretch, ...]
    stays: bool = False  # it is left on the table, so each weapon needs its own


class Barrage(NamedTuple):
    """The missiles of one kind that a ship launches in one turn, and its defences against them."""

    what: str  # in the plural
    launched: Exact  # with every launcher firing
    stopped: Exact  # by its point defence, on average, with no lack of targets


def barrages_of(offence: Offence, defences: Defences, *targets: str) -> tuple[Barrage, ...]:
    """Each of `targets` is one that its game's point defence has a roll for."""
    return tuple(
        Barrage(what, launched(offence, what), stopped(defences, what)) for what in targets
    )


class PackItems(NamedTuple):
    """All that one ship adds to a pack."""

    roster_columns: tuple[RosterColumn, ...] = ()
    markers: tuple[Marker, ...] = ()
    lanes: tuple[Lane, ...] = ()
    discs: tuple[Disc, ...] = ()
    barrages: tuple[Barrage, ...] = ()
    counts_as: tuple[str, ...] = ()
    arcs: bool = True  # its facing matters
    turned: bool = False  # every arc lies half an arc further clockwise
    drifts: bool = False  # its course is not its facing, and needs a marker
    shadow: str = ""  # what a second counter shows, if it needs one
    map_scale: Exact = 0  # of a strategic map: so many mu to one


def lane(title: str, *stretches: tuple[Exact, str], against: str = "") -> Lane:
    """A lane with its stretches in order of distance, however house rules have listed them."""
    words: dict[Exact, list[str]] = {}
    for up_to, text in sorted(stretches, key=lambda stretch: stretch[0]):
        words.setdefault(up_to, []).append(text)
    merged = (Stretch(Fraction(at), ", ".join(texts)) for at, texts in words.items() if at > 0)
    return Lane(title, tuple(merged), against)


def blast(title: str, diameter: Exact, words: str = "", stays: bool = False) -> Disc:
    return Disc(title, (Stretch(Fraction(diameter, 2), words),), stays)
