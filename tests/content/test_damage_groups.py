"""What the rules say that a ship can lose is just what its sheet has to cross off."""

import pytest

from shipsheet._content.game_content import content_of
from shipsheet._measure import Measure
from shipsheet._rules.damage import gathered
from shipsheet._rules.layers import built_in_ids
from support.ships import AS_TYPED, CASES, groups_of, ships_in


def sizes(groups):
    return {key: [group.size for group in each] for key, each in groups.items()}


def told_apart(groups):
    return {key for key, each in groups.items() if len({group.label for group in each}) > 1}


@pytest.mark.parametrize(
    "source",
    [*built_in_ids(), *sorted(set(CASES.iterdir()) - {AS_TYPED})],
    ids=lambda each: str(each)[-20:],
)
def test_the_rules_and_the_sheet_agree(source):
    for ship in ships_in(source):
        drawn = groups_of(content_of(ship.game).sheet(ship.design, Measure()))
        ruled = gathered(ship.game.damage_groups(ship.design))

        ruled.pop("diamonds", None)  # they are in the log, and come back each turn
        assert sizes(ruled) == sizes(drawn), ship.title
        assert told_apart(ruled) >= told_apart(drawn), ship.title
