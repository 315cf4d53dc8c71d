"""A Fleet Manager design and a stat block open when dropped, under `serve` and on a site."""

import pytest

from support.fleet_manager import SCOUT, SCOUT_POINTS, design_file
from support.page import drop, expect

BLOCK = """\
Rules: fleet-book
Class: Stint
Mass: 20
Hull: 7
MD: 8
FTL: standard
Class 1 battery (all round), 1 PDS, 1 FC
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [("Stint.FTDesign", design_file(SCOUT)), ("stint.txt", BLOCK)],
    ids=["fm", "txt"],
)
def test_a_dropped_ship_opens_at_its_price(page, host, name, text):
    page.goto(host.url)
    drop(page, {name: text})

    expect(page.locator("#sheets")).to_contain_text("STINT")
    expect(page.locator("#sheets")).to_contain_text(str(SCOUT_POINTS))
