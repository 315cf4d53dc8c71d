import json
from pathlib import Path

import pytest

from support.ships import run

SHIP = "ruleset: continuum\nname: {}\nmass: auto\nhull: 16\nthrust: 4\nsystems: [{}]\n"
FLEET = "name: Patrol\npoints_limit: 140\nships: [{design: heron.yaml, names: [One, Two]}]\n"


@pytest.fixture(autouse=True)
def _folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder, systems in (("old", "pds"), ("new", "pds, fire-control, fire-control")):
        Path(folder).mkdir()
        Path(folder, "heron.yaml").write_text(SHIP.format("Heron", systems))
        Path(folder, "wren.yaml").write_text(SHIP.format("Wren", "pds"))
        Path(folder, "patrol.yaml").write_text(FLEET)


def points(capsys, *argv):
    found = json.loads(run(capsys, "diff", *argv, "--format", "json").out)
    return [
        (each["ship"], each["before"], each["after"]) for each in found if each["key"] == "points"
    ]


def test_each_design_is_there_once_with_the_largest_change_first(capsys):
    """Mass 21: 21 + 32 + 8 + 3 points. Mass 24: 24 + 32 + 10 + 3 + 8."""
    assert points(capsys, "old", "new") == [("Patrol", 128, 154), ("Heron", 64, 77)]
    text = run(capsys, "diff", "old", "new").out
    assert "no longer legal" in text and "ire control: none → mass" in text


def test_house_rules_are_compared_with_none(capsys):
    Path("club.yaml").write_text("extends: continuum\nitems: {pds: {points: 5}}")
    assert points(capsys, "old/wren.yaml", "--rules", "club.yaml") == [("Wren", 64, 66)]


def test_a_name_stays_text_in_markdown(capsys):
    Path("new/odd.yaml").write_text(SHIP.format('"a|b <i> @c"', "pds"))
    out = run(capsys, "diff", "old", "new", "--format", "markdown").out
    assert "| a&#124;b &#60;i&#62; &#64;c<br>odd.yaml | added<br>" in out


def test_nothing_is_compared_while_a_ship_cannot_be_read(capsys):
    Path("new/wren.yaml").write_text("mass: [")
    assert run(capsys, "diff", "old", "new")[:2] == (1, "")


def test_a_fleets_total_and_what_is_left_are_given(capsys):
    total = "Patrol: 2 ships, 128 points of 140, 12 left."
    assert total in run(capsys, "show", "old/patrol.yaml").out
    assert total in run(capsys, "check", "old/patrol.yaml").err
    listing = run(capsys, "list", "old").out
    assert (total in listing, listing.count("Heron"), "Wren" in listing) == (True, 1, True)
    assert (
        json.loads(run(capsys, "show", "old/wren.yaml", "--json").out)[0]["file"] == "old/wren.yaml"
    )
