import json

import pytest

import shipsheet
from support.files import pdf_text
from support.ships import CASES

ARES = CASES / "expanse" / "ares-vallis.yaml"


def changed(tmp_path, old, new):
    path = tmp_path / "ship.yaml"
    path.write_text(ARES.read_text().replace(old, new))
    return path


def test_every_public_name_exists():
    assert all(hasattr(shipsheet, name) for name in shipsheet.__all__)
    assert not hasattr(shipsheet, "load_job")


def test_load_check_derive_render():
    (ship,) = shipsheet.load(ARES)
    assert (ship.name, ship.ship_class, ship.ruleset, ship.legal) == (
        "Ares Vallis",
        "Corvette",
        "expanse",
        True,
    )
    assert shipsheet.check(ARES) == []
    assert shipsheet.derive(ship).values["points"] == 155
    assert shipsheet.render_sheets(ship)[0].startswith(b"%PDF")
    assert b"Ares Vallis" in shipsheet.render_sheets([ship], format="svg")[0]
    assert b"<html" in shipsheet.render_cards(ship, format="html")
    assert json.loads(shipsheet.render_ranges("expanse", format="json"))


def test_an_illegal_ship_loads_but_renders_only_by_force(tmp_path):
    (ship,) = shipsheet.load(changed(tmp_path, "155", "156"))
    assert [finding.code for finding in ship.findings] == ["stated-mismatch"]
    with pytest.raises(shipsheet.InputError, match="stated-mismatch"):
        shipsheet.render_sheets(ship)
    assert b"Not legal" in shipsheet.render_sheets(ship, format="svg", force=True)[0]


def test_an_unreadable_ship_is_raised_by_load_and_returned_by_check(tmp_path):
    path = changed(tmp_path, "thrust", "thrst")
    with pytest.raises(shipsheet.InputError) as raised:
        shipsheet.load(path)
    assert raised.value.findings == shipsheet.check(path)
    assert raised.value.findings[0].severity is shipsheet.Severity.ERROR


@pytest.mark.parametrize(
    "option", [{"paper": "a9"}, {"format": "gif"}, {"unit": "km"}, {"scale": 0}]
)
def test_a_wrong_option_is_a_value_error(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        shipsheet.render_sheets(shipsheet.load(ARES), **option)


def test_house_rules_cannot_be_laid_over_ships_that_are_loaded_already():
    with pytest.raises(ValueError, match="give rules to load"):
        shipsheet.render_cards(shipsheet.load(ARES), rules="club.yaml")


def test_ships_picked_from_a_scenario_fight_as_their_own_sides(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(
        "name: Duel\nsides:\n"
        "  - {name: Red, fleet: [expanse/corvette]}\n"
        "  - {name: Blue, fleet: [expanse/morrigan]}\n"
    )
    red, blue = shipsheet.load(path)

    assert "RED AGAINST BLUE" in pdf_text(shipsheet.render_threats(red, blue))


def test_ships_that_were_loaded_apart_need_enemies():
    ships = [*shipsheet.load(ARES), *shipsheet.load("expanse/morrigan")]

    with pytest.raises(ValueError, match="give enemies"):
        shipsheet.render_threats(ships)
    assert "Morrigan" in pdf_text(shipsheet.render_sheets(ships)[0])
