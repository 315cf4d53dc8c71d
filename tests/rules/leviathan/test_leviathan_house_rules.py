"""Every table of the game is data: a club may change it, and no change may crash a page."""

import random
import re

import pytest
import yaml

from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.explaining import explanations
from shipsheet._jobs.sheets import sheet_of
from shipsheet._jobs.subjects import Subject, ranges_of, references_of
from shipsheet._measure import Measure
from support.geometry import drawn, modelled
from support.layout import lay_out_pages
from support.leviathan import cruiser
from support.ships import ROOT, job_of, values_of

FIGURES = yaml.safe_load((ROOT / "shipdata/leviathan/rules.yaml").read_text("utf-8"))["figures"]


@pytest.fixture
def under(tmp_path):
    """The job for a ship under house rules that change these figures."""

    def job(figures, **changes):
        path = tmp_path / "club.yaml"
        path.write_text(yaml.safe_dump({"extends": "leviathan", "figures": figures}))
        return job_of(cruiser(ruleset=str(path), **changes))

    return job


def test_a_new_type_of_ship_and_of_missile_reach_the_values_and_the_tables(under):
    figures = {
        "types": {"corvette": {"mass": 35, "screens": 0, "pdaf": 1, "detonation": "D6"}},
        "missiles": {
            "types": {"H": {"salvoes": 4, "hit_die": "D8", "damage_die": "D4", "range": 12}}
        },
        "armour": {"rounding": "up"},
    }

    (ship,) = under(figures, type="corvette", missiles="H").ships

    values = values_of(ship)
    assert (values["hull_rows"], values["crew_stars"]) == ([3, 3, 3, 2], [6, 11])
    assert values["armour_boxes"]["A"] == 9
    tables = {table.id: table for table in ranges_of(Subject(ship.game), Measure()).tables}
    assert tables["missiles"].rows[-1].cells[4].mean == 4.5 * 2.5
    assert tables["blast"].rows[-1].labels == ("Corvette", "D6")
    card = repr(references_of([Subject(ship.game)], Measure()))
    assert repr(("H", "4", "D8", "D4", "12")) in card


@pytest.mark.parametrize(
    ("figures", "code", "words"),
    [
        ({"bays": {"bands": [{"hexes": "1", "up_to": 5}] * 2}}, "bad-rules", "list bands in order"),
        ({"spinals": {"types": {"E": {"range": 20}}}}, "bad-rules", "bands end at 15"),
        ({"types": {"cruiser": {"screens": 4}}}, "bad-rules", "stop at level 3"),
        ({"types": dict.fromkeys(FIGURES["types"])}, "bad-rules", "no ship type"),
        ({"hulk": {"safe_up_to": 10}}, "bad-rules", "every face"),
        ({"hulk": {"blast_range": 500}}, "bad-rules", "30 steps"),
        ({"missiles": {"types": {"A": {"hit_die": "2D6"}}}}, "bad-dice", "one die"),
        ({"spinals": {"types": {"A": {"damage": "D4-6"}}}}, "bad-dice", "0 to 100 added"),
        ({"reroll_on": 1}, "bad-number", "from 2 to 6"),
    ],
)
def test_figures_that_cannot_be_played_are_refused(under, figures, code, words):
    (finding,) = under(figures).findings

    assert finding.code == code
    assert finding.file.endswith("club.yaml")
    assert words in finding.message


def shaken(value, dice):
    """The same figures, with about one in twelve replaced by an extreme."""
    if isinstance(value, dict):
        return {key: shaken(inner, dice) for key, inner in value.items()}
    if isinstance(value, list):
        return [shaken(inner, dice) for inner in (value if dice.random() > 0.05 else value[:1])]
    if dice.random() > 1 / 12:
        return value
    if isinstance(value, int):
        return dice.choice([1, 2, 3, 6, value + 1, value and value - 1])
    return dice.choice(["D1", "D20"]) if re.match(r"\d?D\d", value) else value


def test_whatever_figures_pass_the_check_can_be_printed(under):
    passed = 0
    for seed in range(40):
        job = under(shaken(FIGURES, random.Random(seed)))
        for ship in job.ships:
            passed += 1
            sheet = sheet_of(ship, 1, Measure())
            assert drawn(lay_out_pages([sheet], paper_named("a4"))) == modelled(sheet)
            assert ranges_of(Subject(ship.game, (ship,)), Measure()).tables
            assert references_of([Subject(ship.game)], Measure())[0].topics
            assert "{" not in str([*explanations(ship.game)])

    assert passed >= 5
