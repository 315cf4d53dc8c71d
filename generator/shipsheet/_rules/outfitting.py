"""What the designer shows of the things that a ship is fitted with, where a game sells any."""

from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._numbers import Exact
from shipsheet._reading.forms import Form


class Model(NamedTuple):
    """One type of thing that a list may hold. A file names it with `type`, or by a bare id."""

    id: str
    name: str
    group: str
    about: str
    also: tuple[str, ...]  # other ids for it
    form: Form
    graded_by: str = ""  # the key whose values players think of as different things


class Fitting(NamedTuple):
    """One entry of such a list, as the rules took it. Mass and points are for all that it holds."""

    label: str
    mass: Exact | None
    points: Exact | None
    arcs: Arcs | None
    symbol: str
    mark: str
