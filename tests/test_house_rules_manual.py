"""The tutorial in docs/house-rules.md, run from its own text."""

import json
import re
import shlex
from pathlib import Path

import pytest

from support.ships import ROOT, run, ships_in, values_of

PAGE = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
FILES = dict(re.findall(r"as `(\S+\.yaml)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL))
SLIPS = re.findall(r"(?m)^\| `(\S+\.yaml)` \| `(.+)` \| `(.+)` \| `(.+)` \|$", PAGE)
COMMANDS = re.findall(r"(?m)^shipsheet (.+)$", PAGE)


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    assert (len(FILES), len(SLIPS), len(COMMANDS)) == (3, 10, 7)
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")


def test_every_command_works(capsys):
    for command in COMMANDS:
        done = run(capsys, *shlex.split(command, comments=True))
        assert done.status == 0, done
    card = Path("output/drift-cards.html").read_text("utf-8")
    assert "Dust banks" in card
    assert "dust_sight" not in card


def test_the_raider_costs_what_the_page_says():
    hull, drive, lance, beams, pds, fire_control = 40 + 21, 24, 20, 18, 8, 4
    points = hull + drive + lance + beams + pds + fire_control
    assert values_of(ships_in("magpie.yaml")[0])["points"] == points
    assert f"{points} points" in PAGE


def means(capsys, row):
    cells = json.loads(run(capsys, "ranges", "magpie.yaml", "--format", "json", "-o", "-").out)
    found = {}
    for cell in (cell for cell in cells if cell["row"] == row):
        found.setdefault(cell["target"], []).append((cell["up_to"], cell["mean"]))
    return next(iter(found.values()))  # against a ship with no defences


def test_the_odds_follow_the_rules_and_the_switch(capsys):
    assert means(capsys, "Ion lance") == [(8, 3), (16, 2), (24, 1)]
    assert means(capsys, "Beam-2") == [(9, 1.6), (18, 0.8)]
    stormy = FILES["magpie.yaml"].replace("drift.yaml", "storm.yaml\nrulings: {weather: storm}")
    Path("magpie.yaml").write_text(stormy, "utf-8")
    assert means(capsys, "Ion lance") == [(4, 3), (8, 2), (12, 1)]


@pytest.mark.parametrize(("name", "right", "wrong", "words"), SLIPS)
def test_a_slip_gets_the_message_that_the_page_gives(name, right, wrong, words, capsys):
    assert FILES[name].count(right) == 1
    Path(name).write_text(FILES[name].replace(right, wrong), "utf-8")
    done = run(capsys, "check", "magpie.yaml")
    assert done.status == 1
    assert any(line.startswith(name) and words in line for line in done.out.splitlines()), done.out
