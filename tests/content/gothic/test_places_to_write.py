"""Where a Gothic player writes down a bay's craft, and a scenario's marks."""

import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from support.fleets import MU, fleet_job
from support.geometry import texts
from support.layout import lay_out_pages
from support.ships import ship_of, ships_in, ships_read_whole


def carrier(craft):
    bay = {"name": "Dorsal launch bay", "range": craft, "strength": 4}
    profile = {"type": "Cruiser/8", "speed": "20cm", "armour": "5+", "weapons": [bay]}
    return {"ruleset": "gothic", "name": "Carrier", **profile}


@pytest.mark.parametrize(
    ("craft", "blanks"), [("Fighters/Bombers", ["Bay 1 craft", "Bay 2 craft"]), ("Bombers", [])]
)
def test_each_bay_has_a_blank_if_there_is_a_choice_of_craft(craft, blanks):
    sheet = sheet_of(ship_of(carrier(craft)), 1, MU)
    printed = " ".join(texts(lay_out_pages([sheet], paper_named("a4"))))

    assert [name for name, _ in sheet.design.to_fill_in] == blanks
    assert printed.count("Craft ____") == len(blanks)


def test_each_side_of_the_tomb_light_has_one_place_for_its_marks():
    ships = ships_in("gothic/tomb-light")
    keepers = [ship for ship in ships if "Beacon marks" in dict(sheet_of(ship, 1, MU).to_fill_in)]

    assert [ship.title for ship in keepers] == ["Litany of Iron", "Dusk Remembered"]


def test_only_a_note_that_ends_in_a_blank_is_filled_in():
    line = {"design": "gothic/spite", "notes": "Flagship\n\nScore: ______"}
    (ship,) = ships_read_whole(fleet_job(line))

    assert [name for name, _ in sheet_of(ship, 1, MU).to_fill_in] == ["Score"]
