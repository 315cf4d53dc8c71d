"""What the designer shows of the items that a ship may be fitted with, and of those that it has."""

from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._numbers import Exact
from shipsheet._reading.forms import Form


class ItemOnOffer(NamedTuple):
    """A type of item that a ship's list may hold. A file names it with `type`, or by a bare id."""

    id: str
    name: str
    group: str
    about: str
    also: tuple[str, ...]  # other ids for it
    form: Form
    graded_by: str = ""  # the key, such as `class`, whose values are offered one by one


class PricedItem(NamedTuple):
    """An entry in a ship's list. Its mass and points include all that it holds."""

    label: str
    mass: Exact | None
    points: Exact | None
    arcs: Arcs | None
    symbol: str
    mark: str
