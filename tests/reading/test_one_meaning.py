"""What is typed has one meaning, or gets a message that gives both."""

from fractions import Fraction

import pytest
import yaml

from shipsheet import check
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure, measure_in
from shipsheet._reading import yaml_nodes
from shipsheet._reading.field_types import Number
from shipsheet._reading.forms import ListOf, read_whole
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._rules.dice import Dice
from shipsheet._rules.field_types import DiceType, Distance, Roll
from support.files import write
from support.fleets import ARES, THARSIS, battle_in, duel
from support.geometry import texts
from support.layout import lay_out_pages
from support.ships import findings_of, job_of, ship_of, typed_job, values_of

SHIP = "ruleset: continuum\nname: X\nmass: 60\nhull: 20\nthrust: 2\n"


def read(field_type, text):
    return read_whole(field_type, parse_yaml(f"k: {text}", "")[0].node.get("k"), "k")


def found(job):
    return [(each.severity, each.code) for each in job.findings if each.code != "unused-mass"]


@pytest.mark.parametrize(
    "typed", ["8/4", "8 / 4", "8, 4", "8 4", "8;4", "[8/4]", '"8/4"', "[8, 4]"]
)
def test_layers_of_armour_cost_the_same_however_they_are_parted(typed):
    bill = ship_of(f"{SHIP}armour: {typed}").derived.bill
    assert [(n.mass, n.points) for n in bill if "Armour" in n.item] == [(8, 16), (4, 16)]


@pytest.mark.parametrize(
    ("field_type", "text", "value"),
    [
        (ListOf(Distance()), "6/12", [6, 12]),
        (ListOf(Roll()), "3+/4+/5+", [3, 4, 5]),
        (ListOf(Number(most=1)), "5/6", [Fraction(5, 6)]),
        (ListOf(Number()), "[1/2, 3]", [Fraction(1, 2), 3]),
        (ListOf(DiceType()), "2D6/D6", [Dice(2), Dice(1)]),
    ],
)
def test_every_list_may_have_slashes(field_type, text, value):
    assert read(field_type, text) == value


@pytest.mark.parametrize(
    "line", ["screen: 4/2", "armour: 1,000", "armour: 1 000", "systems: [{type: beam, class: 4/2}]"]
)
def test_no_whole_number_is_a_division_or_half_of_a_thousand(line):
    assert found(job_of(SHIP + line)) in ([("error", "bad-number")], [("error", "bad-class")])


def test_a_point_that_may_mark_thousands_gets_both_readings():
    ship = "{ruleset: gothic, name: X, type: Escort/1, speed: 20cm, armour: 5+, points: 1.500}"
    (finding,) = findings_of(ship)
    assert finding.code == "two-readings"
    assert "read as 1.5; if it is 1500" in finding.message


@pytest.mark.parametrize("arcs", ["FP-FS", "FP – FS", "FP..FS", "FP>FS", "[FP-FS]"])
def test_a_dash_between_arcs_gets_both_readings(arcs):
    job = job_of(f"{SHIP}systems:\n- fire-control\n- type: beam\n  class: 3\n  arcs: {arcs}")
    assert found(job) == [("warning", "two-readings")]
    assert "write FP FS for those two, or FP F FS for all" in job.findings[-1].message


@pytest.mark.parametrize(
    ("arcs", "codes"), [("FP-F-FS", 0), ("-A", 1), ('"!A"', 1), ("[F, -A]", 1)]
)
def test_an_arc_cannot_be_taken_away(arcs, codes):
    job = job_of(f"{SHIP}systems: [fire-control, {{type: beam, class: 3, arcs: {arcs}}}]")
    assert found(job) == [("error", "bad-arcs")] * codes


def test_a_doubt_in_house_rules_is_reported_too(folder):
    write("club.yaml", "extends: continuum\nitems: {mkp: {arcs: {default: FP-FS}}}")
    assert [each.code for each in check("club.yaml")] == ["two-readings"]


def test_hits_that_disagree_with_the_type_are_both_named():
    job = typed_job("gothic-hits-conflict.yaml")
    assert found(job) == [("warning", "two-readings")]
    assert "hits is 8, but the type Cruiser/6 gives 6" in job.findings[0].message


def test_an_ampersand_does_not_eat_a_word():
    (finding,) = typed_job("name-ampersand.yaml").findings
    assert (finding.line, finding.code) == (2, "bad-value")
    assert '"&Co Ltd"' in finding.message
    assert ship_of(SHIP.replace("X", "&n Heron\nclass: *n")).ship_class == "Heron"


def test_notes_keep_their_lines():
    (ship,) = typed_job("notes-with-lines.yaml").ships
    assert ship.entry["notes"] == "Refits:\n\n- New drive cone\n- Second magazine hoist"
    pages = lay_out_pages([sheet_of(ship, 1, Measure())], paper_named("a4"))
    assert {"Refits:", "- New drive cone", "- Second magazine hoist"} <= set(texts(pages))
    fleet = job_of({"ships": ["expanse/corvette"], "notes": ship.entry["notes"]}).fleets[0]
    assert fleet.keys.notes == ["Refits:", "- New drive cone", "- Second magazine hoist"]


@pytest.mark.parametrize("loader", ["SafeLoader", "CSafeLoader"])
def test_a_tab_after_a_colon_needs_no_libyaml(loader, monkeypatch):
    monkeypatch.setattr(yaml_nodes, "LOADER", getattr(yaml, loader, yaml.SafeLoader))
    assert values_of(typed_job("tab-after-colon.yaml").ships[0])["pds"] == 1


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("6–12 mu", "15.2–30.5 cm"),
        ("between 6 and 12 mu", "between 15.2 and 30.5 cm"),
        ("6 to 12 mu, 6 x 12 mu", "15.2 to 30.5 cm, 15.2 x 30.5 cm"),
        ("6, 12 or 1/2 mu", "15.2, 30.5 or 1.3 cm"),
        ("On turn 3, 12 mu", "On turn 3, 30.5 cm"),
    ],
)
def test_every_figure_of_a_range_follows_the_unit(typed, printed):
    battle = battle_in(job_of(duel([ARES], [THARSIS], briefing=typed)), measure_in("cm"))
    assert battle.story.briefing[0].replace("\N{NO-BREAK SPACE}", " ") == printed
