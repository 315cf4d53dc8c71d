"""A club may have copied a release's own rules, card or theme, and kept it as its own.

Each zip holds a release's `rules/RULESET/`, its `themes/`, and what `shipsheet rules` `printed/`.
"""

import re
import shutil
import zipfile
from pathlib import Path

import pytest

import shipsheet
from support.files import pdf_text, write
from support.ships import ROOT
from support.threats import threat

RULESETS = ("continuum", "expanse", "fleet-book", "gothic", "leviathan", "warp-ships")


@pytest.fixture(
    autouse=True, params=sorted(ROOT.glob("tests/released/built-in-*.zip")), ids=lambda p: p.stem
)
def _copies(request, folder):
    with zipfile.ZipFile(request.param) as archive:
        archive.extractall(folder)


def complaints(*sources, **options):
    """What would fail `check --strict`."""
    return [str(each) for each in shipsheet.check(*sources, **options) if each.severity != "note"]


def starter_under(rules, ruleset):
    text = (ROOT / "shipdata" / ruleset / "starter.yaml").read_text("utf-8")
    kept = [line for line in text.splitlines() if not line.startswith("ruleset:")]
    return write("ship.yaml", "\n".join([f"ruleset: {rules}", *kept]))


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("copy", ["rules/{}/rules.yaml", "printed/{}.yaml"])
def test_a_copy_of_a_rule_set_is_sound_and_prints_a_ship(copy, ruleset):
    ship = starter_under(copy.format(ruleset), ruleset)

    assert complaints(ship) == []
    assert shipsheet.render_sheets(shipsheet.load(ship))[0].startswith(b"%PDF")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_copy_of_a_card_is_sound_and_has_every_figure(ruleset):
    shutil.copy(f"rules/{ruleset}/card.yaml", "card.yaml")
    club = write("club.yaml", f"extends: {ruleset}\ncard: card.yaml\n")

    assert complaints(club) == []
    page = shipsheet.render_cards(str(club), format="html").decode()
    assert re.findall(r"\{[a-z][\w.:+*-]*\}", page.partition("<body")[2]) == []


@pytest.mark.parametrize("theme", ["themes/theme.yaml", "themes/plain.yaml"])
def test_a_copy_of_a_theme_is_sound_and_prints(theme):
    (pdf,) = shipsheet.render_sheets(shipsheet.load("expanse/corvette"), theme=theme)

    assert complaints(theme) == []
    assert "corvette" in pdf_text(pdf).lower()


def test_a_copy_of_gothic_thrust_takes_guns_offline_as_the_built_in_rules_do():
    guns = {"name": "Port weapons battery", "range": "30cm", "strength": 8, "arc": "Left"}
    ship = {"ruleset": str(Path("printed/gothic.yaml").resolve()), "faction": "Imperial"}
    ship |= {"type": "Cruiser", "hits": 4, "speed": "20cm", "armour": "4+", "shields": 0}
    ship |= {"turrets": 0, "weapons": [guns]}

    found = threat(ship | {"damage": {"critical-3": 1}}, ship)

    assert found.at("guns", 1).mean == pytest.approx(2 * 3 * 0.8)
