import random
from collections import Counter

import pytest

from shipsheet._documents.sheets.pages import SheetChoices
from shipsheet._documents.sheets.ship_cards import ship_cards
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.geometry import drawn, faults, placed, texts
from support.layout import lay_out_pages
from support.ships import ship_of, ships_in, values_of
from support.warp_ships import warp_ship, worked

CODES = ["EB", "GV", "HP", "LL", "ML", "PP", "RG"]
MISSILES = ["mine", "missile", "warp-decoy", "warp-drone-explosive", "warp-torpedo-draconian"]
ALWAYS_ABOARD = (
    "coffee-maker food-fabricators communications sensors control-systems main-life-support "
    "auxiliary-life-support warp-generators zero-point-reactors"
)


def pages_of(ships, paper="a4", **options):
    sheets = [sheet_of(ship, number, Measure()) for number, ship in enumerate(ships, start=1)]
    return lay_out_pages(sheets, paper_named(paper), **options)


@pytest.mark.parametrize("seed", range(20))
def test_every_box_is_drawn_once(seed):
    dice = random.Random(seed)
    counts = {code: dice.choice([1, 2, 3, 9, 40]) for code in dice.sample(CODES, seed % 8)}
    agility = dice.randint(-2, 3)
    weapons = [f"{count}x{code}" for code, count in counts.items()]
    missiles = dice.sample(MISSILES, dice.randint(0, 5))
    ship = ship_of(warp_ship(agility=agility, weapons=weapons, missiles=missiles))
    expected = Counter(ALWAYS_ABOARD.split())
    expected.update({code.lower(): count for code, count in counts.items()})
    expected.update({"rg-ammunition": counts.get("RG", 0), "ml-ammunition": "ML" in counts})
    expected.update({"structure": 5, "mnv": agility + 2, "control-systems-penalty": 4})
    expected.update({"weapon": bool(counts.keys() - {"ML"}), "missile-launcher": "ML" in counts})

    pages = pages_of([ship], dice.choice(["a4", "letter", "index"]), compact=seed % 3 == 0)

    assert drawn(pages) == +expected
    assert faults(pages) == []


@pytest.mark.parametrize("paper", ["a4", "letter", "index"])
def test_the_built_in_ships_print_cleanly(paper):
    assert faults(pages_of(ships_in("warp-ships"), paper)) == []


@pytest.mark.parametrize("name", ["gadfly", "penny-whistle", "honest-margin", "shrike"])
def test_a_small_ship_fits_one_index_card(name):
    sheets = [sheet_of(ship, 1, Measure()) for ship in ships_in(f"warp-ships/{name}")]
    assert ship_cards(sheets, "index", paper_named("a4"), SheetChoices(), "duplex").larger == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_compact_fighters_share_a_page(paper):
    assert len(pages_of(ships_in("warp-ships/gadfly") * 6, paper, compact=True)) == 1


def test_the_sheet_has_every_damage_roll():
    ship = worked("patient-heron")
    printed = " ".join(texts(pages_of([ship])))

    for rolls in filter(None, values_of(ship)["damage_by_size"].values()):
        assert " ".join(rolls.values()) in printed


def test_the_sheet_has_the_stat_block_modes_and_missiles():
    printed = " ".join(texts(pages_of([worked("patient-heron")])))

    assert "Scale +20 Body 8D Move 6D MNV 3D" in printed
    assert "Crew 120 · Passengers 30" in printed
    assert "Light ½ +10 6D Super-light ¼ +0 6D" in printed
    assert "Warp torpedo +0 10 24 21 8D (+20) Warp decoy +0 1 18 – special" in printed


def test_the_sheet_has_the_limit_on_weapons_and_the_ammunition():
    printed = " ".join(texts(pages_of([worked("tin-magpie")])))

    assert "At most 3 of 5 conventional weapons" in printed
    assert "Rail gun +20 8D 2D6" in printed
    assert "Grav beam +15 special" in printed


def test_a_page_with_room_says_what_failures_mean_and_how_to_aim():
    printed = " ".join(texts(pages_of([worked("bastion-nine")])))

    assert "9 Main life support Air for 3D6 hours if auxiliary works" in printed
    assert "2 × Body Permanent Until repaired" in printed
    assert "Heavy particle beam −20 −15 −10 −5 +0 +5 +10" in printed
    assert "Fatally damaged Nothing works" in printed


def test_a_system_that_is_not_aboard_has_no_meaning_given():
    printed = " ".join(texts(pages_of([worked("tin-magpie")])))

    assert "8: No missile launcher" in printed and "No coffee" in printed
    assert "Jammed" not in printed


def test_a_compact_sheet_still_names_its_missiles():
    printed = " ".join(texts(pages_of([worked("patient-heron")], compact=True)))

    assert "Warp torpedo · Warp decoy" in printed and "No coffee" not in printed
    assert "Defence if evading: 3 × (Pilot dice + present MNV dice) + pips" in printed


def test_on_the_narrowest_sheet_a_track_keeps_its_boxes_with_their_figures():
    [page] = pages_of(ships_in("warp-ships/gadfly") * 6, "letter", compact=True)

    assert "4D 3D 2D 1D 0D" in " ".join(texts([page]))
    rows_of_ships = {round(box.y) for box in placed(page, "sensors")}
    assert len({round(box.y) for box in placed(page, "mnv")}) == len(rows_of_ships)


def test_there_is_a_place_for_skills_order_of_play_repairs_and_missiles():
    printed = " ".join(texts(pages_of([worked("patient-heron")])))

    assert "Pilot ____ · Gunnery ____ · Computer ____ · Repair ____" in printed
    for meaning in ("order of play", "Repair: the system's number", "type and target"):
        assert meaning in printed


def test_a_ship_with_no_launcher_has_no_place_for_missiles():
    assert "type and target" not in " ".join(texts(pages_of(ships_in("warp-ships/honest-margin"))))
