import pytest

from shipsheet._content.sheet import Icon, Mount
from shipsheet._rules.layers import built_in_ids
from support.fleets import ARES, THARSIS, battle_in, fleet_job, pack_of
from support.paper import print_faults, text_of
from support.ships import ships_in


def lines_of(*ships, **keys):
    (force,) = battle_in(fleet_job(*ships, **keys)).forces
    return [{(each.name, each.which): each for each in ship.can_lose} for ship in force.ships]


def test_systems_are_named_as_the_rules_do_and_drawn_as_on_the_sheet():
    (lines,) = lines_of("expanse/corvette")
    assert next(iter(lines)) == ("hull boxes", "")
    assert lines["railgun", ""].picture.symbol == "k-gun"
    assert isinstance(lines["main drive hits", ""].picture, Icon)
    assert isinstance(lines["salvo magazine", ""].picture, Mount)
    assert ("stealth", "") not in lines


def test_the_page_has_no_ids_and_no_yaml():
    text = text_of(pack_of(fleet_job(ARES, THARSIS), ["after-action"]))
    assert "fit withdrew lost Hull boxes" in text
    assert not any(word in text.lower() for word in ("k-gun", "salvo-", "based_on", "{", "_"))


def test_earlier_damage_is_taken_off_one_twin_and_not_the_other():
    hurt = {"design": ARES, "damage": {"hull": 2, "pds": 1, "salvo-magazine": 1}}
    first, second, third = lines_of(ARES, hurt, ARES)
    assert first == third
    # The worked ship has 9 hull boxes, 3 PDS and 12 missiles, which go with their magazine.
    assert [first[name, ""].left for name in ("hull boxes", "PDS", "missiles")] == [9, 3, 12]
    assert [second[name, ""].left for name in ("hull boxes", "PDS")] == [7, 2]
    assert not {("missiles", ""), ("salvo magazine", "")} & second.keys()


def test_unlike_items_of_one_name_have_a_box_each():
    guns = [{"type": "beam", "class": size, "arcs": "all"} for size in (2, 1, 1)]
    design = {"ruleset": "continuum", "mass": 60, "hull": 18, "thrust": 2, "systems": guns}
    (lines,) = lines_of({"design": {"name": "Odd", **design}})
    beams = [each for each in lines.values() if each.name == "beam"]
    assert [(each.picture.mark, each.left) for each in beams] == [("2", 1), ("1", 2)]


def test_a_house_rules_item_has_its_own_name_and_symbol():
    rules = {"extends": "expanse", "items": {"pds": {"name": "Flak gun", "symbol": "scattergun"}}}
    (lines,) = lines_of("expanse/corvette", ruleset=rules)
    (flak,) = (each for each in lines.values() if each.name.lower() == "flak gun")
    assert flak.picture.symbol == "scattergun"


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_the_names_as_printed_are_enough_to_write_down_every_loss(ruleset):
    for ship in ships_in(ruleset):
        (lines,) = lines_of(ship.place.file)
        assert all(each.picture for each in lines.values())
        damage = {name.capitalize(): "all" for name, _ in lines}
        (wreck,) = fleet_job({"design": ship.place.file, "damage": damage}).ships
        assert wreck.state.left_in(wreck.state.inventory) == 0


@pytest.mark.parametrize("paper", ["a5", "index"])
def test_it_prints_cleanly_on_small_paper(paper):
    ship = {"design": "leviathan/cold-decree", "name": "Unconscionably long name " * 4}
    assert print_faults(pack_of(fleet_job(ship), ["after-action"], paper)) == []
