"""What the pages of the conversions say, against those games' rules."""

import re

import pytest
import yaml

import shipsheet
from shipsheet._content.game_content import content_of
from shipsheet._documents.pack.rulers import lanes_of
from support.cards import card_of, topic_of, words_of
from support.fleets import MU, battle_in, fleet_job
from support.leviathan import cruiser
from support.paper import text_of
from support.ships import ROOT, ship_of, ships_in


def test_gothic_turrets_roll_sixes_again():
    assert "Roll each 6 again." in words_of(topic_of("gothic", "Turrets"))


def test_fighters_meet_a_holofields_save_and_not_its_armour():
    eldar = ships_in("gothic/dusk-remembered")[0]
    sheet = content_of(eldar.game).sheet(eldar.design, MU)

    assert "Holofields give their save, and no better line" in words_of(
        topic_of("gothic", "Fighters")
    )
    assert "against batteries, but not fighters" in words_of(sheet.tables)


def test_a_fighter_group_rolls_by_the_craft_and_not_a_fixed_number():
    carrier = ships_in("fleet-book/rookery")[0]
    words = words_of(content_of(carrier.game).sheet(carrier.design, MU).tables)

    assert "each rolls 1 beam die" in words
    assert "each rolls 1 torpedo die" in words
    assert "6 beam dice" not in words


def test_a_hulk_rolls_only_when_it_is_attacked():
    ship = ships_in("leviathan/pilum")[0]
    words = words_of(content_of(ship.game).sheet(ship.design, MU).tables)

    assert "once for the last box, and once for each attack in later turns" in words


def test_torpedo_markers_have_a_course_and_no_target():
    text = text_of(shipsheet.render_pack("gothic/vigil-unbroken", parts=["counters"]))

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
        "It counts as aboard meanwhile",
    ],
)
def test_leviathans_card_marks_what_its_conversion_does_not_say(ours):
    assert f"{ours}.†" in words_of(card_of("leviathan").topics)


@pytest.mark.parametrize("ruleset", ["gothic", "leviathan", "expanse", "warp-ships"])
def test_no_rulings_number_is_left_in_place_of_its_mark(ruleset):
    assert re.findall(r"\([A-Z]\d+\b", words_of(card_of(ruleset).topics)) == []


def test_an_expanse_missile_that_misses_twice_is_removed():
    said = words_of(topic_of("expanse", "Missile hits"))

    assert "If no enemy is that near, or it misses again, remove it." in said


def test_launching_needs_a_fire_control_and_the_authors_two_heavies_have_no_mark():
    said = words_of(topic_of("expanse", "Launching missiles").parts[-1])

    assert "You need a working fire control to launch." in said
    assert "An advanced one guides 2." in said
    assert "†" not in said


def briefing_of(scenario):
    return text_of(shipsheet.render_pack(scenario, parts=["briefing"]))


@pytest.mark.parametrize("scenario", ["expanse/ceres-run", "expanse/station-raid"])
def test_a_briefing_says_where_the_first_facing_goes(scenario):
    sheet = text_of(shipsheet.render_sheets(shipsheet.load("expanse/corvette"))[0])

    assert "under Start in the orders chart" in briefing_of(scenario)
    assert {"Start", "Facing", "Velocity"} <= set(sheet.split())


def test_a_ship_that_crosses_a_rock_is_lost():
    assert "A ship whose move crosses one is destroyed" in briefing_of("expanse/station-raid")


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("shipdata/*/scenarios/*.yaml")), ids=lambda p: p.stem
)
def test_no_briefing_types_a_range_that_the_threats_work_out(path):
    warnings = [each for each in yaml.safe_load(path.read_text())["briefing"] if "destroy" in each]

    assert re.findall(r"\d+ mu", " ".join(warnings)) == []


@pytest.mark.parametrize(
    ("boxes", "words"),
    [(1, "1 hull box"), (4, "4 hull boxes in 4 rows"), (7, "7 hull boxes in 6 rows")],
)
def test_the_bill_has_the_hull_rows_that_the_sheet_has(boxes, words):
    hopper = {"ruleset": "expanse", "class": "T", "faction": "belter", "mass": 10, "thrust": 2}

    assert words in [line.item for line in ship_of(hopper | {"hull": boxes}).derived.bill]


def test_the_anubis_loses_its_stealth_a_level_at_a_time():
    (anubis,) = ships_in("expanse/anubis")

    assert anubis.design.stealth_rows == [1, 3]
    assert "costs it a level of stealth" in anubis.entry["description"]


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("Dice and words", "In skill, damage and Body rolls, one die is wild"),
        ("Damage", "System 6 (weapon) or 7 (control systems) has a track as well"),
        ("Attack", "3 × (Pilot + MNV dice) + pips, with the MNV that it has now"),
        ("Size and Scale", "The conversion leaves cargo undefined."),
        ("Warp missiles", "Warp mine 1 Stays where it was launched"),
        ("Movement and range", "stays where it was launched, and so does a warp mine"),
    ],
)
def test_the_warp_ships_card_follows_its_conversion(topic, words):
    assert words in words_of(topic_of("warp-ships", topic))


def test_a_beam_that_seldom_hits_is_not_said_to_do_harm_usually():
    assert "usually does lasting harm if it hits" in briefing_of("warp-ships/cold-start")


def test_the_key_calls_a_row_finished_and_only_the_ship_lost():
    text = text_of(shipsheet.render_sheets(shipsheet.load("expanse/corvette"))[0])

    assert "Row finished: each system fails on this" in text
    assert "Row lost" not in text


def test_a_warp_ships_sheet_says_that_a_hit_marks_one_box():
    (ship,) = ships_in("warp-ships/far-lantern")
    tables = content_of(ship.game).sheet(ship.design, MU).tables

    assert any("mark one box" in table.hint for table in tables)
