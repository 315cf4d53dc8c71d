"""How far a card's tables need to go for the ships in play."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.rules_data import FullThrustRules


class CardLevels(NamedTuple):
    """Each count of levels includes level 0."""

    stealth: int
    ecm: int
    checked_rows: int  # the hull rows that end in a threshold check
    screens: bool


def card_levels(
    catalogue: Catalogue, rules: FullThrustRules, designs: Sequence[FullThrustShip]
) -> CardLevels:
    """With no ships, as far as the rules go."""
    most = CardLevels(
        len(rules.stealth_factors),
        len(rules.ecm_levels),
        len(rules.hull.thresholds),
        "screen" not in catalogue.banned,
    )
    if not designs:
        return most
    stealth = max(each.stealth + int(each.has("stealth-field")) for each in designs)
    ecm = max(int(each.has("ecm")) for each in designs)
    rows = max(each.hull_rows for each in designs)
    is_screened = any(part.kind.group == "defence" for each in designs for part in each.parts)
    return CardLevels(
        min(most.stealth, stealth + 1),
        min(most.ecm, ecm + 1),
        min(most.checked_rows, max(1, rows - 1)),
        most.screens and is_screened,
    )
