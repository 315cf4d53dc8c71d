"""The fleet that a tablet sheet saves is the next game, and prints on any machine."""

import base64
import re
import shutil

import pytest
import yaml
from PIL import Image

import shipsheet
from support.generated import write_fleet, write_yaml
from support.ships import CASES, codes_of, figures_of, ships_in
from support.tablet import box, saved_fleets, ship

FAULTS = CASES / "faults/tablet"


def sheets(*sources, **choices):
    return shipsheet.render_sheets(shipsheet.load(*sources, **choices), format="svg")


def test_a_variant_with_a_picture_prints_once_it_is_moved(tablet, tmp_path):
    club = shutil.copytree(FAULTS, tmp_path / "club")
    (saved,) = saved_fleets(tablet.open(club / "paths.yaml"), tmp_path / "elsewhere")
    picture = ships_in(club / "paths.yaml")[0].entry["picture"]
    shutil.rmtree(club)

    assert vars(ships_in(saved)[0].entry["picture"]) == vars(picture)
    assert str(tmp_path) not in saved.read_text("utf-8") + tablet.html.decode()


def test_house_rules_go_along_with_all_the_files_that_they_name(tablet, tmp_path):
    (rules := tmp_path / "club/rules").mkdir(parents=True)
    shutil.copy(FAULTS / "badge.svg", rules)
    write_yaml(rules / "marks.yaml", {"symbols": {"pds": "badge.svg"}})
    base = {"extends": "expanse", "title": "Base", "symbols": "marks.yaml", "emblem": "badge.svg"}
    write_yaml(rules / "base.yaml", base)
    top = write_yaml(rules / "top.yaml", {"extends": "base.yaml", "title": "Club rules"})
    fleet = write_fleet(rules.parent / "fleet.yaml", ["expanse/corvette"], name="Dust")
    expected = sheets(fleet, rules=top)

    (saved,) = saved_fleets(tablet.open(fleet, rules=top), tmp_path / "elsewhere")
    shutil.rmtree(rules.parent)

    assert sheets(saved) == expected
    (again,) = saved_fleets(tablet.open(saved), tmp_path / "third")
    assert sheets(again) == expected


def test_a_saved_fleet_meets_one_that_still_names_the_house_rules(tablet, tmp_path):
    rules = {"extends": "expanse", "title": "Club rules"}
    blue = write_fleet(tmp_path / "blue.yaml", ["expanse/corvette"], rules)
    (red,) = saved_fleets(tablet.open(blue), tmp_path)
    game = write_yaml(
        tmp_path / "game.yaml", {"sides": [{"fleet": red.name}, {"fleet": blue.name}]}
    )
    assert shipsheet.check(game) == []

    write_fleet(blue, ["expanse/corvette"], rules | {"title": "Other rules"})
    assert [each.code for each in shipsheet.check(game)] == ["mixed-rulesets"]


def test_a_large_photo_is_saved_once_and_without_its_camera_data(tablet, tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "SPYCAM"
    Image.effect_noise((700, 700), 80).save(tmp_path / "side.jpg", exif=exif)
    design = {"based_on": "expanse/corvette", "picture": "side.jpg"}
    fleet = write_fleet(tmp_path / "fleet.yaml", [{"design": design, "count": 2}], name="Dust")

    (saved,) = saved_fleets(tablet.open(fleet), tmp_path / "elsewhere")

    (photo,) = re.findall(r"base64,([^\"]+)", saved.read_text("utf-8"))
    assert len(photo) > 100_000 and b"SPYCAM" not in base64.b64decode(photo)
    assert sheets(saved) == sheets(fleet)


def test_a_picture_that_was_cut_short_is_refused_at_its_line():
    design = {"based_on": "expanse/corvette", "picture": "data:image/png;base64,iVBOR"}
    assert codes_of(design) == ["bad-picture"]


def test_the_fleets_own_keys_and_its_ships_classes_are_kept(tablet, tmp_path):
    (saved,) = saved_fleets(tablet.open(FAULTS / "keys.yaml"), tmp_path)
    keys = ships_in(saved)[0].line.in_fleet.keys
    assert (keys.points_limit, keys.notes, keys.description) == (400, ["Owes the yard 50"], "Ours")
    assert sheets(saved) == sheets(FAULTS / "keys.yaml")


def test_stealth_comes_back_with_the_hull_and_a_lost_number_is_not_used_again(tablet, tmp_path):
    line = {"design": "expanse/corvette", "names": ["Phobos", "Deimos"]}
    write_fleet(tmp_path / "1.yaml", [line])
    hurt = {"ship": "Phobos", "damage": {"hull": 8}}
    second = {"based_on": "1.yaml", "lost": ["Deimos"], "changes": [hurt]}
    page = tablet.open(write_yaml(tmp_path / "2.yaml", second))
    box(page, "stealth:0").tap()
    (saved,) = saved_fleets(page, tmp_path)

    mended = {"ship": "Phobos", "repairs": {"hull": 8}}
    later = {"based_on": saved.name, "changes": [mended], "ships": ["expanse/morrigan"]}
    phobos, newcomer = ships_in(write_yaml(tmp_path / "4.yaml", later))

    assert (figures_of(phobos), newcomer.shown_number) == ({}, 3)


def test_a_name_with_an_emoji_can_be_read_again(tablet, tmp_path):
    (saved,) = saved_fleets(tablet.open(FAULTS / "emoji.yaml"), tmp_path)
    assert (saved.name, ships_in(saved)[0].line.fleet) == ("dust-after.yaml", "Dust 🚀")


def test_two_sides_with_one_fleet_are_saved_as_two(tablet, tmp_path):
    page = tablet.open(FAULTS / "mirror.yaml")
    box(page.locator("main").last, "pds:0").tap()

    red, blue = saved_fleets(page, tmp_path)

    assert (red.name, blue.name) == ("red-after.yaml", "blue-after.yaml")
    assert b"SECRET" not in tablet.html
    again = {"sides": [{"fleet": red.name}, {"fleet": blue.name}]}
    ships = ships_in(write_yaml(tmp_path / "again.yaml", again))
    before = ships_in(FAULTS / "mirror.yaml")
    assert [(s.title, s.shown_number) for s in ships] == [(s.title, s.shown_number) for s in before]
    assert [each.shown_number for each in ships if each.damage] == [2]


@pytest.mark.parametrize("name", ["two-rosters/red.json", "admiral.ros"])
def test_another_programs_fleet_is_saved_as_it_was(tablet, tmp_path, name):
    source = CASES / "faults" / name
    (saved,) = saved_fleets(tablet.open(source), tmp_path)
    assert sheets(saved) == sheets(source)
    assert [each for each in shipsheet.check(saved) if each.severity != "note"] == []


def test_the_fleets_rulings_stay_its_own_to_change(tablet, tmp_path):
    lines = [{"design": "warp-ships/shrike", "name": "Kite"}]
    page = tablet.open(write_fleet(tmp_path / "1.yaml", lines, rulings={"wild-die": "off"}))
    box(ship(page, "Kite"), "structure:0").tap()
    keys = yaml.safe_load(saved_fleets(page, tmp_path)[0].read_text("utf-8"))
    assert list(keys["rulings"]) == ["wild-die"] and "rulings" not in keys["ships"][0]["design"]
