"""The laws are only as good as the ships that they are tried on."""

import pytest

import shipsheet
from support.generated import (
    RULE_SETS,
    random_house_rules,
    random_line,
    twin_of,
    with_further_loss,
    write_fleet,
)


@pytest.mark.parametrize("house", [False, True], ids=["built-in rules", "house rules"])
@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_generated_ships_are_legal(ruleset, house, tmp_path):
    rules = random_house_rules(ruleset, 0) if house else None
    lines = [random_line(ruleset, seed, damaged=True, rules=rules) for seed in range(10)]

    ships = shipsheet.load(write_fleet(tmp_path / "a.yaml", [*lines, twin_of(lines[0])], rules))

    assert [ship.findings for ship in ships if not ship.legal] == []


@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_a_seed_fixes_a_ship_and_a_further_loss_changes_only_its_damage(ruleset):
    line = random_line(ruleset, 1, damaged=True)

    hurt = with_further_loss(line, 2)

    assert line == random_line(ruleset, 1, damaged=True)
    assert [key for key in hurt if hurt[key] != line[key]] == ["damage"]
