"""What a fleet says of one of its ships."""

from typing import NamedTuple

from shipsheet._art import Emblem


class FleetLine(NamedTuple):
    """What a fleet says of one of its ships, beside its name and its damage."""

    squadron: str = ""
    design_name: str = ""  # which the ship's own name has replaced
    style: str | None = None
    emblem: Emblem | None = None
    fleet: str = ""  # its name
    description: str = ""  # the fleet's
    colour: str = ""
    number: int = 0  # on its sheet and its counter
    arrives: int = 0  # the turn
    turns: int = 0  # that its scenario lasts
