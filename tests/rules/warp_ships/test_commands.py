import json
import re

import pytest

from shipsheet._rules.derived import value_text
from support.paper import pages_of, print_faults
from support.ships import CASES, ROOT, codes_of, run, ship_of, values_of
from support.warp_ships import warp_ship

HERON = CASES / "warp-ships" / "patient-heron.yaml"
MANUAL = (ROOT / "docs" / "warp-ships.md").read_text("utf-8")
SHIP, *RULES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_show_sets_out_damage_as_a_table(capsys):
    lines = [" ".join(line.split()) for line in run(capsys, "show", HERON).out.splitlines()]

    assert "m 0 I II III IV V" in lines
    assert "PP 8D+20 8D+15 8D+10 8D+5 8D 8D-5 8D-10" in lines


def test_json_has_dice_as_strings_and_null_for_special(capsys):
    [ship] = json.loads(run(capsys, "show", HERON, "--json").out)

    assert (ship["values"]["body"], ship["values"]["crew"]) == ("8D", 120)
    assert ship["values"]["damage_by_size"]["EB-light"]["0"] == "6D+5"
    assert ship["values"]["damage_by_size"]["warp-decoy"] is None


@pytest.mark.parametrize(
    ("id", "words"),
    [("RG", "2D6"), ("warp-mine", "dormant"), ("wild-die", "W4"), ("no-launcher", "Add ML")],
)
def test_explain(capsys, id, words):
    assert words in run(capsys, "explain", id).out


def test_the_starter_is_legal():
    assert codes_of((ROOT / "shipdata" / "warp-ships" / "starter.yaml").read_text("utf-8")) == []


def test_the_manual_gives_its_ships_values():
    for key, value in values_of(ship_of(SHIP)).items():
        [row] = re.findall(rf"\n\| `{key}` .*", MANUAL.partition("## Derived values")[2])
        assert key == "damage_by_size" or row.endswith(f"`{value_text(value)}` |")


@pytest.mark.parametrize("rules", RULES)
def test_the_manuals_rules_files_work(tmp_path, rules):
    (tmp_path / "house.yaml").write_text(rules, "utf-8")

    assert codes_of(warp_ship(), rules=str(tmp_path / "house.yaml")) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_card_fits_one_sheet_of_paper(capsys, tmp_path, paper):
    run(capsys, "cards", "warp-ships", "--paper", paper, "-o", tmp_path / "card.pdf")
    pdf = (tmp_path / "card.pdf").read_bytes()

    assert print_faults(pdf) == []
    assert len(pages_of(pdf)) <= 2
    assert "Missile Scale Agility ECCM Damage" in " ".join(pages_of(pdf))


def test_a_ships_odds_print_and_speak_of_the_wild_die_on_every_page(capsys, tmp_path):
    run(capsys, "ranges", "warp-ships/gadfly", "-o", tmp_path / "odds.pdf")
    pdf = (tmp_path / "odds.pdf").read_bytes()

    assert print_faults(pdf) == []
    assert all("odds with the wild die" in page for page in pages_of(pdf))


def test_explain_gives_an_exo_beams_modes(capsys):
    assert "6D at Scale +10; arrays: ½" in run(capsys, "explain", "EB").out
