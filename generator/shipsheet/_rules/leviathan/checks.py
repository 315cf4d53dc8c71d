"""Checks for slips in copying a Leviathan record sheet."""

from collections.abc import Iterator
from itertools import pairwise

from shipsheet._reading.findings import Finding, error, warning
from shipsheet._rules.derived import value_text
from shipsheet._rules.game import Check
from shipsheet._rules.leviathan.design import LeviathanShip


def check_bays_do_damage(ship: LeviathanShip) -> Iterator[Finding]:
    for bays in ship.bays:
        if not any(bays.entry[bays.key]):
            message = "this bay does no damage at any range; give its figures, or take it out"
            yield error(bays.entry.place(bays.key), "bay-damage", message)


def check_damage_falls(ship: LeviathanShip) -> Iterator[Finding]:
    for bays in ship.bays:
        for near, far in pairwise(bays.entry[bays.key]):
            if far > near:
                message = (
                    f"this bay's damage rises from {near} to {far} as the range grows; "
                    "check the figures, and put the shortest range first"
                )
                yield warning(bays.entry.place(bays.key), "bay-damage-rises", message)
                break


def check_broadsides_match(ship: LeviathanShip) -> Iterator[Finding]:
    port, starboard = ship.arc_dice("P"), ship.arc_dice("S")
    broadsides = [bays for bays in ship.bays if bays.arc in ("P", "S")]
    # A bay with no damage has its own error, and may be the whole of the difference.
    if port != starboard and all(any(bays.entry[bays.key]) for bays in broadsides):
        message = (
            f"the port bays roll {value_text(port)} dice and the starboard bays "
            f"{value_text(starboard)}; look for a missing bay or a wrong count"
        )
        yield warning(broadsides[-1].entry.place(), "uneven-broadsides", message)


# A ship holds only the bays that could be read, so the first two can run on any file.
CHECKS = (
    Check(check_bays_do_damage, uses=()),
    Check(check_damage_falls, uses=()),
    Check(check_broadsides_match, uses=("bays",)),
)
