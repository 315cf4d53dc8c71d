"""What the pages of Gothic Thrust and Leviathan say, against those games' rules."""

import re

import pytest

import shipsheet
from shipsheet._content.game_content import content_of
from shipsheet._documents.pack.rulers import lanes_of
from support.cards import card_of, topic_of, words_of
from support.fleets import MU, battle_in, fleet_job
from support.leviathan import cruiser
from support.paper import text_of
from support.ships import ships_in


def test_gothic_turrets_roll_sixes_again():
    assert "Roll each 6 again." in words_of(topic_of("gothic", "Turrets"))


def test_fighters_meet_a_holofields_save_and_not_its_armour():
    eldar = ships_in("gothic/dusk-remembered")[0]
    sheet = content_of(eldar.game).sheet(eldar.design, MU)

    assert "Holofields give their save, and no better line" in words_of(
        topic_of("gothic", "Fighters")
    )
    assert "against batteries and gunz, but not fighters" in words_of(sheet.tables)


def test_torpedo_markers_have_a_course_and_no_target():
    text = text_of(shipsheet.render_pack("gothic/litany-of-iron", parts=["counters"]))

    assert "on one course" in text
    assert "target" not in text.lower()


def test_a_bays_table_names_its_screen_levels():
    grid = next(part for part in topic_of("leviathan", "Laser bays").parts if hasattr(part, "head"))

    assert [row[0] for row in grid.rows] == ["No screen", "Screen 1", "Screen 2", "Screen 3"]


def test_the_ruler_has_only_the_bands_that_the_ships_have():
    bays = [{"arc": "F", "damage": [12, 6, 0, 0]}]
    job = fleet_job(cruiser(spinal="B", bays=bays, missiles=None, small_craft=None))
    lanes = lanes_of(battle_in(job).items)

    assert {lane.title: [each.up_to for each in lane.stretches] for lane in lanes} == {
        "Laser bays": [5, 10],
        "Spinal mount": [3, 6],
        "Fighters": [3, 12],
        "PDAF": [3],
    }


@pytest.mark.parametrize(
    "ours",
    [
        "are core systems",
        "one kill takes it",
        "but rerolls ignore screens",
        "Extra blocks add thruster points too",
        "Screens with no power are level 0",
        "A larger squadron takes several turns",
    ],
)
def test_leviathans_card_marks_what_its_conversion_does_not_say(ours):
    assert f"{ours}.†" in words_of(card_of("leviathan").topics)


@pytest.mark.parametrize("ruleset", ["gothic", "leviathan", "expanse", "warp-ships"])
def test_no_rulings_number_is_left_in_place_of_its_mark(ruleset):
    assert re.findall(r"\([A-Z]\d+\b", words_of(card_of(ruleset).topics)) == []
