"""The manual's three games, and their mistakes."""

import re
import shlex
from pathlib import Path

import pytest

import shipsheet
from support.files import write_files_of
from support.paper import text_of
from support.ships import ROOT, run, ships_in

PAGE = (ROOT / "docs" / "campaigns.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(write_files_of(PAGE)) == 3


def state(source):
    return [(ship.shown_number, ship.name, ship.state.lost_by_key) for ship in ships_in(source)]


def test_damage_has_its_consequences_and_numbers_stay():
    assert state("game-2.yaml") == [
        (1, "Arsia Mons", {"hull": 25, "pds": 2, "missiles": 20, "stealth": 1}),
        (2, "Phobos", {"hull": 3, "salvo-magazine": 1, "missiles": 12}),
        (4, "Banshee", {}),
    ]


def test_repairs_reloads_and_a_refit():
    assert state("game-3.yaml") == [
        (1, "Arsia Mons", {"hull": 7}),
        (2, "Phobos", {"missiles": 6}),
        (4, "Banshee", {}),
    ]
    banshee = ships_in("game-3.yaml")[2]
    assert (banshee.design.has("fire-controls"), banshee.line.arrives) == (2, 0)


def test_every_command_works(capsys):
    for command in re.findall(r"(?m)^shipsheet (.+)$", PAGE):
        assert run(capsys, *shlex.split(command)).status == 0
    text = text_of(Path("output/game-2-pack.pdf").read_bytes())
    assert "Arrives in turn 3" in text and "Hull boxes of 11" in text


def test_points_lost_come_from_the_bill():
    """Three boxes at 3 points, and a magazine of twelve at 6 for each six."""
    phobos = ships_in("game-2.yaml")[1]
    assert phobos.game.points_lost(phobos.state) == 9 + 12


@pytest.mark.parametrize(
    ("name", "old", "new", "code", "line"),
    [
        ("game-2.yaml", "[Deimos]", "[Deimoss]", "not-in-base", 2),
        ("game-2.yaml", "game-1.yaml", "game-3.yaml", "circular-design", 1),
        ("game-2.yaml", "game-1.yaml", "game-0.yaml", "unknown-source", 1),
        ("game-3.yaml", "hull: 20", "hull: 28", "bad-damage", 3),
        ("game-3.yaml", "{hull: 2}", "{hull: 12}", "bad-damage", 3),
        ("game-1.yaml", "number: 2", "number: 1", "bad-value", 4),
    ],
)
def test_a_mistake_gets_one_located_message(name, old, new, code, line):
    Path(name).write_text(Path(name).read_text("utf-8").replace(old, new))
    errors = [each for each in shipsheet.check(name) if each.severity == "error"]
    assert [(each.code, each.line) for each in errors] == [(code, line)]


def test_a_fleet_that_changes_nothing_is_still_a_fleet():
    Path("game-4.yaml").write_text("based_on: game-3.yaml\nname: Again")
    assert state("game-4.yaml") == state("game-3.yaml")
