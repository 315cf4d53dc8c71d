"""Stat blocks and players' words in the designer."""

import pytest
import yaml

from shipsheet._designer.errors import DesignerError
from support.designer import as_dropped, control, errors

BLOCK = "Class: Skiff\nMass: 20\nHull: Average\nFTL\nMD: 6\nArmour: 1\nBeam-2\nBeam-1\nPDS\nFC\n"
SHIP = "ruleset: continuum\nclass: Hulk\nmass: 60\nhull: fill\nthrust: 2\nsystems:\n  - 2 FC\n"


def pasted(designer, text, **arguments):
    return designer.ask("import", files=as_dropped({"Pasted ship.txt": text}), **arguments)


def test_a_paste_opens_as_a_ship_file_and_tells_of_assumed_arcs(designer):
    found = pasted(designer, BLOCK, ruleset="fleet-book")
    (ship,) = found["ships"]
    assert (ship["title"], ship["points"], ship["legal"]) == ("Skiff", "66", True)
    assert [f["code"] for f in found["findings"] if f["conversion"]] == ["assumed-arcs"]
    assert errors(designer.ask("view", text=ship["text"])) == []


def test_a_paste_takes_the_rules_whose_words_it_uses(designer):
    found = pasted(designer, "Faction: UNN\nMass: 40\nHull: fill\nMD: 4\nPDCs: 4\nFC\nRailgun-3\n")
    assert found["ruleset"] == "expanse"
    assert "assumed-arcs" in [each["code"] for each in found["findings"]]


def test_a_line_that_is_not_understood_is_named(designer):
    with pytest.raises(DesignerError, match="11: there is no system 'Cheers'"):
        pasted(designer, f"{BLOCK}Cheers\n")


def test_a_downloaded_block_can_be_pasted(designer):
    made = designer.ask("download", text=SHIP, what="text")
    (ship,) = pasted(designer, made.data)["ships"]
    assert yaml.safe_load(ship["text"])["systems"] == ["2 x Fire controls"]


def test_an_item_in_words_has_a_form_that_keeps_the_rest(designer):
    text = f"{SHIP}  - 2 x Class 3 batteries (FP/F)\n"
    assert control(designer.ask("view", text=text), "systems", 1, "count")["value"] == "2"
    after = yaml.safe_load(designer.edit(text, "set", ["systems", 1, "class"], 4)["text"])
    assert after["systems"][1] == {"type": "beam", "class": 4, "count": 2, "arcs": "FP/F"}


def test_a_gothic_weapon_is_edited_under_its_column_heads(designer):
    text = (
        "ruleset: gothic\nclass: Lantern\nType/Hits: Cruiser/8\nspeed: 20cm\narmour: 5+\n"
        "Armament:\n  - {name: Port Weapons Battery, range: 30cm, firepower: 6, arc: Left}\n"
    )
    view = designer.edit(text, "set", ["armament", 0, "firepower"], "8")
    assert (errors(view), "firepower: 8" in view["text"].replace('"', "")) == ([], True)
