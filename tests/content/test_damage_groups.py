"""What the rules say that a ship can lose is just what its sheet has to cross off."""

import pytest

from shipsheet._content.crossing_off import crossed_off
from shipsheet._content.game_content import content_of
from shipsheet._content.sheet import Row
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from support.fleets import THARSIS, fleet_job
from support.ships import CASES, drawn_in, ships_in

GAMES_WITH_CASES = ("expanse", "full-thrust", "leviathan", "warp-ships")


def told_apart(things):
    """The keys that have things with different labels."""
    labels = {(each.key, each.label) for each in things}
    return {key for key, label in labels if any(k == key and o != label for k, o in labels)}


@pytest.mark.parametrize(
    "source",
    [*built_in_ids(), *(CASES / game for game in GAMES_WITH_CASES)],
    ids=lambda each: str(each)[-20:],
)
def test_the_rules_and_the_sheet_agree(source):
    for ship in ships_in(source):
        drawn = drawn_in(content_of(ship.game).sheet(ship.design, Measure()).diagram)
        ruled = list(ship.state.inventory)

        assert sorted((each.slot, each.key, each.size) for each in ruled) == sorted(
            (each.slot, each.key, each.size) for each in drawn
        ), ship.title
        assert told_apart(ruled) >= told_apart(drawn), ship.title


def test_a_loss_is_crossed_off_wherever_its_system_is_drawn():
    damage = {"k-gun": [0, 1], "missiles": [0, 5], "pds": 1}
    (ship,) = fleet_job({"design": THARSIS, "damage": damage}).ships
    diagram = content_of(ship.game).sheet(ship.design, Measure()).diagram
    mounts = [mount for block in diagram for mount in getattr(block, "mounts", ())]

    backwards = crossed_off((Row(tuple(reversed(mounts))),), ship.state)

    crossed = {each.slot: each.crossed for each in drawn_in(backwards) if each.crossed}
    assert crossed == {"k-gun:1": 1, "missiles:1": 5, "pds:0": 1}
