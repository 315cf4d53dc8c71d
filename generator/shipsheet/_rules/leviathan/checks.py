"""Slips in copying a record sheet that the ship file's form cannot see."""

from collections.abc import Iterator
from itertools import pairwise

from shipsheet._reading.findings import Finding, error, warning
from shipsheet._rules.derived import value_text
from shipsheet._rules.game import Check
from shipsheet._rules.leviathan.design import Design


def check_bays_do_damage(ship: Design) -> Iterator[Finding]:
    for bay in ship.bays:
        if not any(bay.damage):
            message = "this bay does no damage at any range; give its figures, or take it out"
            yield error(bay.entry.place("damage"), "bay-damage", message)


def check_damage_falls(ship: Design) -> Iterator[Finding]:
    for bay in ship.bays:
        if rise := next(((near, far) for near, far in pairwise(bay.damage) if far > near), None):
            message = (
                f"this bay's damage rises from {rise[0]} to {rise[1]} as the range grows; "
                "check the figures, and put the shortest range first"
            )
            yield warning(bay.entry.place("damage"), "bay-damage-rises", message)


def check_broadsides_match(ship: Design) -> Iterator[Finding]:
    port, starboard = ship.arc_dice["P"], ship.arc_dice["S"]
    broadsides = [bay for bay in ship.bays if bay.arc in ("P", "S")]
    # A bay with no damage has its own error, and may be the whole of the difference.
    if port != starboard and all(any(bay.damage) for bay in broadsides):
        message = (
            f"the port bays roll {value_text(port)} dice and the starboard bays "
            f"{value_text(starboard)}; look for a missing bay or a wrong count"
        )
        yield warning(broadsides[-1].entry.place(), "uneven-broadsides", message)


# A design holds only the bays that could be read, so the first two need nothing else.
CHECKS = (
    Check(check_bays_do_damage, uses=()),
    Check(check_damage_falls, uses=()),
    Check(check_broadsides_match, uses=("bays",)),
)
