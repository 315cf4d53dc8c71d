"""What a tablet sheet tells its script. These need no browser."""

import pytest
import yaml

from support.generated import RULE_SETS, random_line, write_fleet, write_yaml
from support.ships import CASES, ROOT, tablet_data

RELEASED = yaml.safe_load((ROOT / "tests/upgrades/released_tablet_stores.yaml").read_text("utf-8"))


def released_store(source):
    return tablet_data(source)["ships"][0]["released"]["store"]


@pytest.mark.parametrize("ruleset", RULE_SETS)
@pytest.mark.parametrize("seed", range(2))
def test_a_sheet_starts_with_the_damage_of_earlier_games(ruleset, seed, tmp_path):
    line = random_line(ruleset, seed, damaged=True)
    write_fleet(tmp_path / "1.yaml", [line])

    (ship,) = tablet_data(write_yaml(tmp_path / "2.yaml", {"based_on": "1.yaml"}))["ships"]

    lists = {key: [ship["lost"].get(each, 0) for each in ids] for key, ids in ship["lists"].items()}
    assert ship["lost"]
    for key, typed in line["damage"].items():
        # Rounds that went with their magazine are lost too.
        assert lists[key] == typed if isinstance(typed, list) else sum(lists[key]) >= typed


def test_what_follows_from_a_loss_is_not_marked_as_one(tmp_path):
    line = {"design": "expanse/corvette", "damage": {"hull": 8}}
    (ship,) = tablet_data(write_fleet(tmp_path / "fleet.yaml", [line]))["ships"]
    assert ship["lost"] == {"hull:0": 4, "hull:1": 4}
    assert ship["follows"]["hull:1"] == {"stealth:0": 1}


def test_a_refitted_ship_is_marked_by_the_identities_of_its_first_game():
    (ship,) = tablet_data(CASES / "faults/refit/game-2.yaml")["ships"]
    assert (ship["lists"]["pds"], ship["lists"]["salvos"]) == (["pds:1", "pds:2"], ["salvos:1"])
    assert ship["follows"]["salvo-magazine:1"] == {"salvos:1": 3}


def test_it_finds_where_the_first_release_kept_the_marks_of_each_built_in_ship():
    stores = {source: released_store(source) for source in RELEASED["built_in"]}
    assert stores == RELEASED["built_in"]


@pytest.mark.parametrize("store", RELEASED["fleets"])
def test_it_finds_where_the_first_release_kept_the_marks_of_a_damaged_fleet(store, tmp_path):
    path = write_yaml(tmp_path / "fleet.yaml", RELEASED["fleets"][store])
    assert released_store(path) == store
