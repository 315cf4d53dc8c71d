"""Factions and sides that name no emblem are still told apart."""

from collections import Counter

import pytest
import yaml

from shipsheet._jobs.battles import battle_of, parties_of
from shipsheet._jobs.emblems import ship_emblem
from shipsheet._jobs.sheets import sheet_of
from shipsheet._looks import emblem_names
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from shipsheet._typeset.badges import emblem
from support.ships import ROOT, job_of_file, ship_of, ships_in, ships_read_whole

SHIP = {"ruleset": "continuum", "class": "Heron", "mass": 60, "hull": 18, "thrust": 4}


def club_emblems(tmp_path, factions):
    rules = tmp_path / f"club-{len(list(tmp_path.iterdir()))}.yaml"
    listed = {id: {"name": id.title()} | keys for id, keys in factions.items()}
    rules.write_text(yaml.safe_dump({"extends": "continuum", "factions": listed}, sort_keys=False))
    ships = tmp_path / f"ships-of-{rules.name}"
    ships.write_text(
        yaml.safe_dump_all(SHIP | {"ruleset": rules.name, "faction": id} for id in factions)
    )
    return dict(zip(factions, map(ship_emblem, ships_in(ships)), strict=True))


def side_emblems(*fleets):
    """Each side's, which its cover, its counters and its sheets must all show."""
    sides = [{"name": f"Side {at}", "fleet": fleet} for at, fleet in enumerate(fleets)]
    job = job_of_file("battle.yaml", yaml.safe_dump({"name": "Battle", "sides": sides}))
    ships_read_whole(job)
    parties = parties_of(job)
    forces = battle_of(job, parties, Measure(), None).forces
    for party, force in zip(parties, forces, strict=True):
        on_sheets = {sheet_of(ship, 1, Measure()).emblem for ship in party.ships}
        assert on_sheets == {ship.emblem for ship in force.ships} == {force.emblem}
    return [force.emblem for force in forces]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_built_in_factions_have_different_emblems(ruleset):
    starter = yaml.safe_load((ROOT / "shipdata" / ruleset / "starter.yaml").read_text())
    factions = ship_of(starter).game.factions.values()
    emblems = [ship_emblem(ship_of(starter | {"faction": each.name})) for each in factions]
    assert len(set(emblems)) == len(emblems)


def test_a_clubs_factions_differ_until_the_emblems_run_out(tmp_path):
    factions = {f"navy-{at}": {} for at in range(len(emblem_names()) - 2)}
    emblems = club_emblems(tmp_path, factions | {"last": {"emblem": "anchor"}})
    assert emblems["last"] == "anchor"
    assert sorted([*emblems.values(), ship_emblem(ship_of(SHIP))]) == sorted(emblem_names())


def test_too_many_factions_share_the_emblems_evenly(tmp_path):
    emblems = club_emblems(tmp_path, {f"navy-{at}": {} for at in range(len(emblem_names()) + 5)})
    assert max(Counter(emblems.values()).values()) == 2


def test_a_new_faction_leaves_the_others_their_emblems(tmp_path):
    before = club_emblems(tmp_path, {"league": {}, "union": {}})
    after = club_emblems(tmp_path, {"league": {}, "union": {}, "pirates": {}})
    assert before.items() < after.items()


def test_a_ships_own_emblem_comes_before_its_factions():
    assert ship_emblem(ship_of(SHIP | {"faction": "NAC", "emblem": "peak"})) == "peak"


def test_a_faction_that_the_rules_do_not_list_has_one_emblem_however_it_is_typed():
    upper, lower = (ship_emblem(ship_of(SHIP | {"faction": word})) for word in ("NAC", "nac"))
    assert upper == lower != ship_emblem(ship_of(SHIP))
    assert side_emblems([SHIP], [SHIP | {"faction": "NAC"}])[1] == upper


def test_unlisted_factions_differ_in_a_battle_even_if_they_would_not_alone():
    by_emblem = {}
    for number in range(len(emblem_names())):
        ship = SHIP | {"faction": f"Navy {number}"}
        by_emblem.setdefault(ship_emblem(ship_of(ship)), []).append([ship])
    assert len(set(side_emblems(*max(by_emblem.values(), key=len)[:2]))) == 2


def test_sides_with_no_faction_differ_and_the_first_keeps_the_rule_sets():
    emblems = side_emblems([SHIP, SHIP], [SHIP, SHIP], [SHIP])
    assert emblems[0] == "star"
    assert len(set(emblems)) == 3


def test_a_side_gives_way_to_one_that_names_the_rule_sets_emblem():
    first, second = side_emblems([SHIP], {"emblem": "star", "ships": [SHIP]})
    assert first != second == "star"


def test_two_sides_of_one_faction_both_keep_its_emblem():
    assert side_emblems(["expanse/corvette"], ["expanse/raptor"]) == ["peak", "peak"]


@pytest.mark.parametrize("name", emblem_names())
def test_each_emblem_is_drawn_and_in_the_manual(name):
    assert emblem(name, 7, "#000000").shapes
    assert f"`{name}`" in (ROOT / "docs" / "portraits.md").read_text()
