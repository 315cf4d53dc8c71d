"""A ship's totals as ftLibShip works them out."""

from collections.abc import Iterable
from pathlib import Path

from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.full_thrust.stated_hints import OtherTotal, other_totals
from shipsheet._rules.library import Library
from shipsheet._rules.ship import read_ship


def at_their_prices(ship: Pairs, keys: Iterable[str]) -> dict[str, OtherTotal]:
    """Those derived values of one of our ships; none if it cannot be read."""
    try:
        game = Library(RULESET).for_ship(ship, Path())
        design = read_ship(ship.without("stated"), game, on_trial=True).design
    except InputError:
        return {}
    return other_totals(game, design, keys)
