"""Ships as the books and their players write them."""

import re

import pytest

from shipsheet import load
from shipsheet._api import render_cards, render_ranges, render_sheets
from shipsheet._arcs import describe
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.cards import range_file
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import sheet_of
from shipsheet._jobs.subjects import Subject
from shipsheet._measure import Measure
from support.files import ARES, changed
from support.fleets import fleet_job
from support.geometry import placed
from support.layout import lay_out_pages
from support.paper import text_of
from support.ships import AS_TYPED, codes_of, ship_of, typed_job, values_of


def test_the_fleet_books_own_terms():
    job = typed_job("fleet-book-words.yaml")
    assert job.findings == []
    assert values_of(job.ships[0])["points"] == 66


@pytest.mark.parametrize(
    ("more", "code"), [("NPV: 67", "stated-mismatch"), ("mass: 20", "duplicate-key")]
)
def test_an_alias_is_checked_as_its_key_is(more, code):
    text = (AS_TYPED / "fleet-book-words.yaml").read_text().replace("NPV: 66", more)
    assert codes_of(text) == [code]


def test_a_row_of_the_authors_list_of_warp_ships():
    values = values_of(typed_job("warp-author-row.yaml").ships[0])
    keys = ("scale", "body", "move", "mnv", "missile_depletion", "warp", "passengers")
    assert [values[key] for key in keys] == [15, "8D", "6D", "3D", "3D6", 2, 3]


def test_a_dash_in_that_list_is_none():
    row = "ruleset: warp-ships\nclass: Pod\nWarp: -\nSize: I\nArmor: Unarmored\nAgility: 0\n"
    values = values_of(ship_of(f"{row}Crew: 1\nPsg: -\nWeapons: -\n"))
    assert (values["warp"], values["passengers"], values["conventional_weapons"]) == (0, 0, 0)


def test_launchers_share_one_supply_and_older_damage_still_opens():
    ship = {"ruleset": "warp-ships", "class": "X", "size": "II", "armor": "armored", "agility": 0}
    ship |= {"crew": 1, "weapons": ["2xML"], "missiles": ["mine"], "damage": {"ml-ammunition": 2}}
    assert fleet_job(ship).ships[0].state.lost_by_key == {"ml-ammunition": 1}


def test_one_armour_figure_is_for_every_facing():
    values = values_of(typed_job("leviathan-armour-per-side.yaml").ships[0])
    assert list(values["armour_boxes"].values()) == [6] * 6


def test_a_bay_may_have_any_rating_and_a_squadron_any_size():
    ship = (AS_TYPED / "leviathan-armour-per-side.yaml").read_text()
    bays = "bays: [{arc: F, dice: 1/1/1/1/1/1/1/1/1/1}, {arc: F, dice: [5]}]"
    ship = ship_of(f"{ship}{bays}\nfighters: 60\nsquadron: 4")
    values = values_of(ship)
    assert [(bay["rating"], bay["range"]) for bay in values["bays"]] == [("1/10", 50), ("5/1", 5)]
    assert values["arc_dice"]["F"] == [6] + [1] * 9
    assert values["fighter_squadrons"] == [4, 4, 2]
    assert "45–50" in text_of(
        range_file([Subject(ship.game, (ship,))], "pdf", PageSetup(paper_named("a4")))
    )


def gothic(*weapons, **keys):
    profile = {
        "ruleset": "gothic",
        "name": "X",
        "type": "Cruiser/8",
        "speed": "20cm",
        "armour": "5+",
    }
    lines = [{"name": name, "range": "30cm", "strength": 6} for name in weapons]
    return ship_of(profile | keys | {"weapons": lines})


def test_a_gothic_weapons_name_gives_its_arc():
    ship = gothic("Port batteries", "Starboard lances", "Prow torpedoes")
    assert ship.findings == ()
    assert [(each.id, each.number, describe(each.arcs)) for each in ship.design.weapons] == [
        ("battery", 3, "AP FP"),
        ("lance", 6, "FS AS"),
        ("torpedo", 6, "F"),
    ]
    assert [each.code for each in gothic("Port and starboard lances").findings] == ["not-converted"]


def test_eldar_get_two_thirds_without_holofields():
    assert gothic("Prow weapons battery", faction="Eldar").design.weapons[0].number == 4


def test_a_gothic_sheet_says_how_to_stop_eldar_torpedoes():
    sheet = sheet_of(gothic(turrets=2), 1, Measure())
    assert "5+ on both of 2 dice" in repr(sheet)


@pytest.mark.parametrize(("size", "mass"), [(2, 4), (3, 7), (4, 10), (5, 14), (6, 18)])
def test_a_keel_gun_of_any_class_may_have_two_arcs(size, mass):
    ship = ship_of(changed(ARES, "class: 2, arcs: F}", f"class: {size}, arcs: F FS}}"))
    (line,) = (line for line in ship.derived.bill if line.item.startswith("K-"))
    assert (line.mass, line.points) == (mass, 4 * mass)
    assert "bad-arcs" not in [each.code for each in ship.findings]


@pytest.mark.parametrize(
    ("ruleset", "words"),
    [
        (
            "warp-ships",
            ["8D (+20)", "once for each target", "one supply", "Warp Factor", "take 1D"],
        ),
        (
            "gothic",
            [
                "each side rolls",
                "hit-and-run attack",
                "into the fore arc",
                "5+ with 2 or 4+ with 3",
            ],
        ),
        ("leviathan", ["fighters or missiles that attack", "Neither attacks a ship that turn"]),
        ("fleet-book", ["Launch missiles", "6 with one party, 5+ with 2 or 4+ with 3"]),
        ("expanse", ["target is destroyed", "ship's velocity", "blocks guns"]),
    ],
)
def test_the_cards_follow_the_authors(ruleset, words):
    text = text_of(render_cards(ruleset))
    assert [each for each in words if each not in text] == []


def test_a_ban_on_stealth_reaches_the_sheet_and_the_card():
    rules = str(AS_TYPED / "no-stealth-rules.yaml")
    assert "at stealth 1" in text_of(render_sheets(load("continuum/javelin"))[0])
    ships = load("continuum/javelin", rules=rules)
    pages = (render_sheets(ships)[0], render_cards(ships), render_ranges(ships))
    assert [re.findall(r"(?i)stealth \d|target's stealth", text_of(each)) for each in pages] == [
        []
    ] * 3


def test_a_defence_with_arcs_is_drawn_on_its_own_side():
    sheet = sheet_of(typed_job("shields.yaml").ships[0], 1, Measure())
    icons = placed(lay_out_pages([sheet], paper_named("a4"))[0], "deflector")
    fore, port, starboard, aft = sorted(icons, key=lambda icon: (round(icon.top), icon.left))
    assert port.right <= fore.left < fore.right <= starboard.left
    assert fore.top < port.top < aft.top
