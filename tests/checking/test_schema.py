import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from shipsheet._checking.schema import schema_text
from shipsheet._paths import SHIPDATA
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from support.files import ARES, changed, write
from support.ships import CASES, job_of, run

pytestmark = pytest.mark.usefixtures("folder")


@cache
def validator(ruleset):
    return Draft7Validator(json.loads(schema_text(Library().named(ruleset))))


def faults(text, ruleset="expanse"):
    ships = yaml.safe_load_all(text)
    return [fault.message for ship in ships for fault in validator(ruleset).iter_errors(ship)]


def starter(ruleset):
    return (SHIPDATA / ruleset / "starter.yaml").read_text("utf-8")


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_it_accepts_every_built_in_ship_and_rejects_a_misspelt_key(ruleset):
    Draft7Validator.check_schema(validator(ruleset).schema)
    assert '"enum": []' not in json.dumps(validator(ruleset).schema)  # editors refuse that
    paths = [*SHIPDATA.glob(f"{ruleset}/ships/*.yaml"), *CASES.glob(f"{ruleset}/*.yaml")]
    for path in paths:
        assert faults(path.read_text("utf-8"), ruleset) == [], path
    assert faults(starter(ruleset), ruleset) == []
    assert "'clas'" in faults(changed(starter(ruleset), "\nclass:", "\nclas:"), ruleset)[0]


@pytest.mark.parametrize(
    ("ruleset", "old", "new"),
    [
        ("expanse", "thrust: 5", "Thrust: 5"),
        ("expanse", "mass: 40", 'mass: "40"'),
        ("expanse", "mass: 40", "mass: 40.0"),
        ("expanse", "faction: mcrn", "faction: MCRN"),
        ("expanse", "name: Heron", "name: 1701"),
        ("expanse", "name: Heron", "name:"),
        ("expanse", "name: Heron", "name: Heron\nwarship: 'yes'\nstated:\nrulings:"),
        ("expanse", "name: Heron", "name: Heron\nwaive: {Low Hull: Agreed}"),
        ("expanse", "- fire-control", "- Fire Control"),
        ("expanse", "type: railgun, class: 3", "Type: K_Gun, class: '3', id: main"),
        ("expanse", "arcs: FP F FS", "arcs: [fp, f, fs]"),
        ("leviathan", "armour:", "Armor:"),
        ("leviathan", "[15, 10, 5, 0]", "15/10/5/0"),
        ("warp-ships", "[2xLL, PP, ML]", "2xLL, PP, ML"),
        ("warp-ships", "[2xLL, PP, ML]", "[2 x ll, pp]"),
        ("warp-ships", "[warp-torpedo, warp-decoy]", "Warp Torpedo"),
        ("warp-ships", "# rulings", "rulings"),
        ("gothic", "type: Cruiser", "TYPE: cruiser"),
    ],
)
def test_it_underlines_nothing_that_check_accepts(ruleset, old, new):
    text = changed(starter(ruleset), old, new)
    assert job_of(text).whole
    assert faults(text + "\n---\n", ruleset) == []


def test_a_variant_needs_none_of_a_ships_own_keys():
    assert faults("based_on: expanse/corvette\nname: Tachi\nadd: [pds]") == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mass: 36\n", ""),
        ("name: Ares Vallis\nclass: Corvette\n", ""),
        ("mass: 36", "mass: heavy"),
        ("mass: 36", "Mass: heavy"),
        ("faction: mcrn", "faction: klingon"),
        ("fire-control", "fire-contorl"),
        ("type: k-gun", "type: railgnu"),
        ("missiles: 12", "misiles: 12"),
        ("class: 2", "class: big"),
        ("points: 155", "pionts: 155"),
    ],
)
def test_it_rejects_what_check_cannot_read(old, new):
    text = changed(ARES, old, new)
    assert not job_of(text).whole
    assert faults(text)


def test_house_rules_shape_it(capsys):
    write(
        "club.yaml",
        "extends: expanse\nitems: {shrine: {name: Shrine, mass: 1, points: 1, symbol: cargo-hold}}",
    )
    schema = json.loads(run(capsys, "schema", "club.yaml").out)
    ship = changed(ARES, "breaching-pod", "shrine")
    assert Draft7Validator(schema).is_valid(yaml.safe_load(ship))
    assert faults(ship)


@pytest.mark.parametrize("start", [*built_in_ids(), "expanse/donnager", "rules/club.yaml"])
def test_new_points_an_editor_at_a_schema_that_exists(capsys, start):
    write("rules/club.yaml", "extends: expanse\n")
    assert run(capsys, "new", start, "-o", "ships/mine.yaml").status == 0
    text = Path("ships/mine.yaml").read_text("utf-8")
    name = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
    Draft7Validator(json.loads(Path("ships", name).read_text())).validate(yaml.safe_load(text))
    assert run(capsys, "check", "--strict", "ships").status == 0


def test_schema_renews_the_file_that_new_wrote(capsys):
    run(capsys, "new", "expanse", "-o", "ships/mine.yaml")
    path = write("ships/.expanse.schema.json", "{}")
    assert run(capsys, "schema", "expanse", "-o", "ships").status == 0
    assert "thrust" in json.loads(path.read_text())["properties"]
    assert run(capsys, "schema", "expanse", "-o", "ships/mine.yaml").status == 2
