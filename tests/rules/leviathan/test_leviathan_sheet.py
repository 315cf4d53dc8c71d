import pytest

from shipsheet._content.card import Grid
from shipsheet._content.sheet import Table
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure, measure_in
from support.geometry import drawn, faults, placed, texts
from support.layout import lay_out_pages
from support.leviathan import FACINGS, cruiser, random_ship, worked
from support.ships import ship_of, ships_in, values_of

BAY_KEYS = {"F": "fore-bay", "P": "port-bay", "S": "starboard-bay", "A": "aft-bay"}


def pages_of(*ships, paper="a4", compact=False):
    sheets = [sheet_of(ship, 1, Measure()) for ship in ships]
    return lay_out_pages(sheets, paper_named(paper), compact=compact)


def tables_of(ship, unit="mu"):
    design = sheet_of(ship, 1, measure_in(unit)).design
    parts = (*design.own_tables, *(part for topic in design.tables for part in topic.parts))
    return [(part.head, *part.rows) for part in parts if isinstance(part, Table | Grid)]


@pytest.mark.parametrize("seed", range(25))
def test_what_is_drawn_is_what_is_derived(seed):
    ship = ship_of(random_ship(seed))
    values = values_of(ship)

    pages = pages_of(ship, paper=("a4", "letter")[seed % 2], compact=seed % 3 == 0)

    counts = drawn(pages)
    launcher = values["missile_launcher"]
    expected = {
        **{"power": 3, "bridge": 2, "life-support-boxes": 2, "cic": 1, "drive": 2, "ftl": 1},
        "hulk-safe": 1,
        **{f"armour-{arc.lower()}": boxes for arc, boxes in values["armour_boxes"].items()},
        **{f"fighters-{n}": dice for n, dice in enumerate(values["fighter_squadrons"], 1)},
        **{f"small-craft-{n}": dice for n, dice in enumerate(values["small_craft_squadrons"], 1)},
        "hull": values["hull_boxes"],
        "star": values["crew_factors"],
        "pdaf": values["pdaf"],
        "screen": values["screens"],
        "spinal": values["spinal_mount"] is not None,
        "launcher": launcher is not None,
        "salvoes": launcher["salvoes"] if launcher else 0,
        "overdamage": 8,
    }
    assert {key: counts[key] for key in expected} == expected
    for arc, stem in BAY_KEYS.items():
        fitted = sum(bay["count"] for bay in values["bays"] if bay["arc"] == arc)
        assert sum(number for key, number in counts.items() if key.startswith(stem)) == fitted
    assert faults(pages) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("compact", [False, True])
def test_the_built_in_ships_lay_out_with_no_fault(paper, compact):
    assert faults(pages_of(*ships_in("leviathan"), paper=paper, compact=compact)) == []


def test_each_armour_facing_lies_on_its_own_side_of_the_hull():
    (page,) = pages_of(worked("iron-verdict"))

    hull = placed(page, "hull")
    at = {facing: placed(page, f"armour-{facing.lower()}") for facing in FACINGS}
    assert max(m.bottom for m in at["F"]) <= min(m.top for m in hull)
    assert min(m.top for m in at["A"]) >= max(m.bottom for m in hull)
    assert max(m.right for m in at["FP"] + at["AP"]) <= min(m.left for m in hull)
    assert min(m.left for m in at["FS"] + at["AS"]) >= max(m.right for m in hull)
    for fore, aft in (("FP", "AP"), ("FS", "AS")):
        assert max(m.bottom for m in at[fore]) <= min(m.top for m in at[aft])


def test_each_bay_sits_on_its_side_with_its_rating_and_dice():
    bays = [{"arc": arc, "damage": [23, 20, 11, 4]} for arc in "FPSA"]
    (page,) = pages_of(ship_of(cruiser(bays=bays)))

    fore, port, starboard, aft = (placed(page, key)[0] for key in BAY_KEYS.values())
    assert port.x < fore.x < starboard.x
    assert fore.y <= port.y == starboard.y < aft.y
    assert texts([page]).count("5/4/3/1") == 4


def test_the_panel_gives_each_bay_and_each_whole_broadside():
    assert tables_of(worked("iron-verdict"))[0] == (
        ("Dice by range (mu)", "0–5", "5–10", "10–15", "15–20"),
        ("Fore bay", "4", "3", "2", "–"),
        ("Side bay", "5", "4", "3", "1"),
        ("Whole broadside", "10", "8", "6", "2"),
    )


def test_a_lopsided_ship_has_its_sides_listed_apart():
    assert [row[0] for row in tables_of(worked("gadfly"))[0][1:]] == [
        "Fore bay",
        "All fore bays",
        "Port bay",
    ]


def test_the_panel_gives_the_rolls_against_each_screen():
    assert tables_of(worked("gadfly"))[1][1:] == (
        ("1 damage on", "4–5", "5", "5–6", "6"),
        ("2 damage on", "6", "6", "–", "–"),
    )


def test_the_spinal_mount_shows_only_the_bands_that_it_reaches_in_the_players_unit():
    head = ("Hits on, up to", "7.6", "15.2", "25.4")

    assert (head, ("Type C: D8+6", "2+", "3+", "4+")) in tables_of(worked("iron-verdict"), "cm")


@pytest.mark.parametrize(
    ("name", "users"),
    [
        ("iron-verdict", ["Thrust", "Screen", "Port", "Stbd", "Spinal"]),
        ("gadfly", ["Thrust", "Port"]),
    ],
)
def test_the_log_has_a_column_for_each_thing_aboard_that_draws_power(name, users):
    columns = sheet_of(worked(name), 1, Measure()).design.log.columns

    assert [each.title for each in columns] == [*users, "Orders", "Facing", "Speed", "Rolled"]
