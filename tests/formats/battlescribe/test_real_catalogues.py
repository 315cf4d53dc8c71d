"""The community's own files, which have no licence and so are not in the project."""

import re

import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.geometry import faults
from support.gothic import saved
from support.layout import lay_out_pages
from support.paper import text_of
from support.ships import OUTSIDE, run, ships_in, values_of

pytestmark = pytest.mark.outside
DATA = OUTSIDE / "battlescribe"
CATALOGUES = [DATA / name for name in ("Eldar.cat", "Imperium.cat", "Orks.cat")]
COUNTS = ("pds", "batteries", "gunz", "heavy_gunz", "lances", "pulsars", "nova_cannon")
COUNTS += ("torpedoes", "bays")


@pytest.fixture(scope="module")
def ships():
    return ships_in(*CATALOGUES)


@pytest.mark.parametrize(
    ("file", "number", "boxes", "counts", "left_out"),
    [
        ("Imperium.cat", 38, 777, [91, 204, 0, 0, 86, 0, 5, 82, 22], 2),
        ("Eldar.cat", 17, 213, [0, 51, 0, 0, 0, 20, 0, 12, 12], 0),
        ("Orks.cat", 16, 441, [32, 0, 125, 50, 6, 0, 0, 53, 22], 2),
    ],
)
def test_a_catalogue_comes_to_its_totals(file, number, boxes, counts, left_out):
    values = [values_of(ship) for ship in ships_in(DATA / file)]

    assert (len(values), sum(sum(each["hull_rows"]) for each in values)) == (number, boxes)
    assert [sum(each[key] for each in values) for key in COUNTS] == counts
    names = [name.lower() for each in values for name in each["not_converted"]]
    assert ["bombardment cannon" in name for name in names] == [True] * left_out


@pytest.mark.parametrize(
    ("title", "points", "thrust", "turn_limit", "counts"),
    [
        ("Lunar Class Cruiser", 180, 4, 2, [2, 6, 0, 0, 4, 0, 0, 6, 0]),
        ("Retribution Class Battleship", 345, 4, 1, [4, 12, 0, 0, 3, 0, 0, 9, 0]),
        ("Sword Rapid Strike Vessel", 35, 5, 4, [2, 2, 0, 0, 0, 0, 0, 0, 0]),
        ("Void Stalker Class Battleship", 380, None, None, [0, 5, 0, 0, 0, 4, 0, 0, 2]),
        ("Ork Terror Ship", 185, 4, 2, [1, 0, 7, 0, 0, 0, 0, 6, 2]),
    ],
)
def test_the_worked_ships(title, points, thrust, turn_limit, counts, ships):
    [values] = (values_of(ship) for ship in ships if ship.title == title)

    assert [values[key] for key in ("points", "thrust", "turn_limit", *COUNTS)] == [
        *(points, thrust, turn_limit),
        *counts,
    ]


def test_every_ship_imports_to_the_same_values(ships, tmp_path, capsys):
    paths = run(capsys, "import", *CATALOGUES, "-o", tmp_path).out.splitlines()

    assert [ship.derived for ship in ships_in(*paths)] == [ship.derived for ship in ships]


def test_all_the_ships_lay_out_without_a_fault(ships):
    pages = lay_out_pages([sheet_of(ship, 1, Measure()) for ship in ships], paper_named("letter"))

    assert (sum(len(page.bookmarks) for page in pages), faults(pages)) == (
        71 + 1,
        [],
    )  # and the chart


def test_the_sample_roster_prints_a_lunar_and_three_swords(tmp_path, capsys):
    described = (OUTSIDE.parent / "formats" / "battlescribe.md").read_text("utf-8")
    path = saved(tmp_path, "Patrol.ros", re.search(r"(?s)```xml\n(.*?)```", described)[1])

    assert run(capsys, "print", path, "-o", tmp_path / "o.pdf").status == 0

    words = text_of((tmp_path / "o.pdf").read_bytes())
    assert words.count("Lunar Class Cruiser") == 1
    assert words.count("Sword Rapid Strike Vessel") >= 3
    found = [values_of(ship) for ship in ships_in(path)]
    assert [(v["points"], v["nova_cannon"], v["torpedoes"]) for v in found] == [
        (200, 1, 0),
        *[(35, 0, 0)] * 3,
    ]
