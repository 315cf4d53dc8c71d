"""The manual's second setting is built, printed and altered here."""

import json
import re
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import shipsheet
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._rules.layers import built_in_ids
from support.files import write_files_of
from support.geometry import crossed, drawn, faults, in_the_chart, placed, texts
from support.layout import lay_out_pages
from support.paper import text_of
from support.ships import ROOT, run, ships_in, values_of

PAGE = (ROOT / "docs" / "settings.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(write_files_of(PAGE)) == 3


def change(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), "utf-8")


def pages(source="wick.yaml", **options):
    sheets = [sheet_of(ship, 1, Measure()) for ship in ships_in(source)]
    return lay_out_pages(sheets, paper_named("a4"), **options)


def test_every_command_works(capsys):
    for command in re.findall(r"(?m)^shipsheet (.+)$", PAGE):
        done = run(capsys, *shlex.split(command, comments=True))
        assert (done.status, "warning:" in done.err + done.out) == (0, False), done
    card = text_of(Path("output/beacon-cards.pdf").read_bytes())
    for words in ("gets one box back", "once in every 2 turns", "Lamp Wardens never 6 5+ 5+ 5+"):
        assert words in card
    assert list(Path("output").glob("wick-book.*"))


def test_shields_are_drawn_on_their_sides_and_the_first_row_has_no_check():
    (page,) = pages()
    fore, port, starboard = (placed(page, f"shields-{side}") for side in ("f", "fp", "fs"))
    hull = placed(page, "hull")
    assert [len(each) for each in (fore, port, starboard)] == [8, 6, 6]
    assert fore[0].y < hull[0].y and port[-1].x < hull[0].x < hull[-1].x < starboard[0].x
    words = texts([page])
    assert words[words.index("no check") :][:4] == ["no check", "6", "5+", "lost"]
    assert faults([page]) == []


@pytest.mark.parametrize(
    ("by", "key", "number"), [("layer", "shields", 20), ("facing", "shields-fp", 6)]
)
def test_a_track_carries_damage_and_counts_as_armour(by, key, number):
    change("beacon.yaml", "by: facing", f"by: {by}")
    Path("fleet.yaml").write_text(f"ships: [{{design: wick.yaml, damage: {{{key}: 4}}}}]")
    assert (drawn(pages("fleet.yaml"))[key], crossed(pages("fleet.yaml"))) == (number, {key: 4})
    (ship,) = ships_in("wick.yaml")
    assert [ship.design.armour_against(arc) for arc in ("AP", "A")] == [
        number,
        20 * (by == "layer"),
    ]


def test_a_track_by_turn_has_fresh_boxes_for_each_turn():
    change("beacon.yaml", "by: facing", "by: turn")
    change("beacon.yaml", "{shields: {per: boxes}}", "{shields: 2}")
    assert (in_the_chart(pages())["shields"], drawn(pages(compact=True))["shields"]) == (8 * 6, 6)


def test_an_items_thresholds_stand_over_the_factions():
    change(
        "beacon.yaml",
        "    symbol: flare",
        "    symbol: flare\n    thresholds: [5, none]\n    checks: none",
    )
    (ship,) = ships_in("wick.yaml")
    assert ship.design.thresholds == [5, 7, 7, 7]
    assert "It makes no threshold check." in " ".join(texts(pages()))


def test_what_adds_armour_is_drawn_and_what_adds_nothing_gets_a_warning():
    change("beacon.yaml", "    symbol: flare", "    symbol: flare\n    adds: {armour: 4, glow: 1}")
    assert drawn(pages())["armour"] == 4
    (found,) = shipsheet.check("wick.yaml")
    assert (found.code, "glow" in found.message) == ("no-effect", True)


def test_a_copy_of_the_expanse_rules_gets_no_warning_for_what_the_rules_count(tmp_path):
    copy = shutil.copytree(SHIPDATA / "expanse", tmp_path / "expanse")
    assert list(shipsheet.check(copy / "rules.yaml")) == []


def test_two_clubs_may_draw_one_symbol_in_two_ways():
    def outline():
        return placed(pages()[0], "flare-torpedo")[0].shape.stamp

    first = outline()
    change(
        "beacon.yaml", "flare: M 0 -10 L 3 -3 10 0 3 3 0 10 -3 3 -10 0 -3 -3 Z", "flare: lamp.svg"
    )
    assert outline() != first
    assert "#ffd966" in str(outline())


@pytest.mark.parametrize("symbol", ["hello", "M 1", "{parts: [{line: circle 0}]}", "{}", "no.svg"])
def test_a_symbol_that_cannot_be_drawn_gets_one_message(symbol):
    change("beacon.yaml", "M 0 -10 L 3 -3 10 0 3 3 0 10 -3 3 -10 0 -3 -3 Z", symbol)
    assert [(each.file, each.line) for each in shipsheet.check("wick.yaml")] == [("beacon.yaml", 6)]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_a_rule_sets_whole_data_reads_back_the_same(capsys, ruleset):
    assert run(capsys, "rules", ruleset, "-o", "all.yaml").status == 0
    assert shipsheet.check("all.yaml") == []
    before, after = ships_in(ruleset), ships_in(ruleset, rules="all.yaml")
    assert [*map(values_of, before)] == [*map(values_of, after)]
    schema = json.loads(run(capsys, "schema", ruleset, "--for", "rules").out)
    jsonschema.validate(
        json.loads(json.dumps(yaml.safe_load(Path("all.yaml").read_text("utf-8")))), schema
    )
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"extends": ruleset, "card": {"a": {"titel": "A"}}}, schema)


@pytest.mark.parametrize("kind", ["fleet", "scenario"])
def test_our_fleets_and_scenarios_suit_their_schema(capsys, kind):
    schema = json.loads(run(capsys, "schema", "expanse", "--for", kind).out)
    for path in built_in_files(kind=f"{kind}s").values():
        jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"nmae": "A"}, schema)
