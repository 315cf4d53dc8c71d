"""Every rule set has a `factions` section of the same form."""

import pytest

import shipsheet
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from support.ships import ROOT


def sheet_under(tmp_path, ruleset, rules, faction):
    (tmp_path / "club.yaml").write_text(f"extends: {ruleset}\n{rules}\n")
    starter = (ROOT / "shipdata" / ruleset / "starter.yaml").read_text().splitlines()
    kept = [line for line in starter if not line.startswith(("faction:", "ruleset:"))]
    (tmp_path / "ship.yaml").write_text("\n".join([*kept, "ruleset: club.yaml", faction]))
    [ship] = shipsheet.load(tmp_path / "ship.yaml")
    return sheet_of(ship._checked, 1, Measure())


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_a_faction_names_and_colours_its_ships(tmp_path, ruleset):
    rules = 'factions: {league: {name: Free League, also: [rebels], colour: "#17697a"}}'
    sheet = sheet_under(tmp_path, ruleset, rules, "faction: Rebels")
    assert sheet.colour == "#17697a"
    # A Gothic ship keeps the words of its catalogue, which often say more than the faction.
    assert ("Rebels" if ruleset == "gothic" else "Free League") == sheet.faction
