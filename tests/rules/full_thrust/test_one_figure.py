"""A figure stands once: change the stealth penalty in one line, and every page follows."""

import json
import re

import pytest

from support.paper import text_of
from support.ships import run

SHIP = """
ruleset: expanse
name: Wren
faction: mcrn
mass: 36
hull: 9
thrust: 6
stealth: 1
systems: [fire-control, {type: k-gun, class: 2}, {type: salvo-launcher, missiles: 6}]
stated: {locked_at: 45}
"""


@pytest.mark.parametrize(
    ("line", "lock_on", "bands"),
    [
        ("", 45, "5 10 15 20 25"),
        ("figures: {stealth: {range_left: [1/2, 1/3]}}", 27, "3 6 9 12 15"),
    ],
)
def test_sheet_card_table_and_check_agree(capsys, tmp_path, line, lock_on, bands):
    (tmp_path / "wren.yaml").write_text(SHIP)
    (tmp_path / "house.yaml").write_text(f"extends: expanse\n{line}")
    job = (tmp_path / "wren.yaml", "--rules", tmp_path / "house.yaml")

    def made(command, name):
        run(capsys, command, *job, "--force", "-o", tmp_path / name)
        return (tmp_path / name).read_bytes()

    sheet, card = text_of(made("print", "sheet.pdf")), text_of(made("cards", "card.pdf"))
    cells = json.loads(made("ranges", "ranges.json"))
    findings = json.loads(run(capsys, "check", *job, "--format", "json").out)

    assert f"Stealth 1 {bands}" in sheet
    assert f"lock on within {lock_on}" in sheet
    assert f"Stealth 1 {bands}" in card
    assert f"Military sensors 54 {lock_on}" in card
    limits = [str(cell["up_to"]) for cell in cells if cell["target"] == "stealth 1"]
    assert limits == bands.split()
    assert [cell["up_to"] for cell in cells if cell["column"] == "Stealth 1"] == [lock_on]
    stale = [each["message"] for each in findings if each["code"] == "stated-mismatch"]
    assert [bool(re.search(r"\b27\b", message)) for message in stale] == ([True] if line else [])
