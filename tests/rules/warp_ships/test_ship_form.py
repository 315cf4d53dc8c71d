import pytest

from support.ships import codes_of, findings_of, ship_of, values_of
from support.warp_ships import warp_ship


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        *(
            ({key: None}, "missing-field", key)
            for key in ("name", "size", "armor", "agility", "crew")
        ),
        ({"cargo": 5}, "unknown-field", "cargo"),
        ({"size": "VI"}, "bad-size", "'VI'"),
        ({"size": "???"}, "bad-size", "no Scale"),
        ({"armor": "armred"}, "bad-armor", "did you mean 'armored'"),
        ({"agility": 4}, "bad-agility", "from -2 to 3"),
        ({"agility": 0.5}, "bad-agility", "whole"),
        ({"crew": -1}, "bad-number", "crew"),
        ({"crew": "5-many"}, "bad-number", "each end"),
        ({"crew": "1.5-3"}, "bad-number", "each end"),
        ({"crew": "8-5"}, "bad-number", "write 5-8"),
        ({"passengers": 2.5}, "bad-number", "passengers"),
        ({"tech_level": "high", "weapons": ["EB"]}, "bad-number", "tech_level"),
        ({"weapons": ["0xPP"]}, "bad-number", "count of PP"),
        ({"weapons": ["-2xPP"]}, "bad-number", "count of PP"),
        ({"weapons": ["3000xPP", "3000xLL"]}, "over-limit", "6,000"),
        ({"weapons": ["2xZZ"], "missiles": ["mine"]}, "unknown-weapon", "'ZZ'"),
        ({"weapons": [{"PP": 2}]}, "unknown-weapon", "keys and values"),
        ({"weapons": ["ML"], "missiles": ["warp-torpdo"]}, "unknown-missile", "'warp-torpedo'"),
        ({"weapons": ["ML"], "missiles": ["6xmine"]}, "unknown-missile", "not counted"),
        ({"wepons": ["ML"], "missiles": ["mine"]}, "unknown-field", "did you mean 'weapons'"),
        ({"weapons": ["PP", "2xPP"], "tech_level": 4}, "weapon-tech-level", "level 5, not 4"),
        ({"missiles": ["mine"]}, "no-launcher", "add ML"),
        ({"weapons": ["ML", "ML"]}, "no-missiles", "nothing to launch"),
        ({"weapons": ["GV", "GV"]}, "no-damage-rule", "special"),
    ],
)
def test_one_mistake_gets_one_message(changes, code, words):
    [finding] = findings_of(warp_ship(**changes))

    assert finding.code == code
    assert words in finding.message
    assert finding.severity == ("warning" if code in ("no-missiles", "no-damage-rule") else "error")


def test_all_mistakes_come_in_one_run():
    ship = warp_ship(size="X", tech_level=3, weapons=["ZZ", "PP"])

    assert codes_of(ship) == ["bad-size", "unknown-weapon", "weapon-tech-level"]


@pytest.mark.parametrize(
    ("code", "level"), {"EB": 6, "GV": 4, "HP": 5, "LL": 4, "ML": 3, "PP": 5, "RG": 3}.items()
)
def test_each_weapon_has_its_tech_level(code, level):
    assert "weapon-tech-level" not in codes_of(warp_ship(weapons=[code], tech_level=level))
    assert "weapon-tech-level" in codes_of(warp_ship(weapons=[code], tech_level=level - 1))


@pytest.mark.parametrize(
    ("changes", "key", "value"),
    [
        ({"size": 0}, "scale", 5),
        ({"size": "(m)"}, "scale", 0),
        ({"size": "iv"}, "scale", 25),
        ({"armor": None, "armour": "Heavily armoured"}, "body", "12D"),
        ({"agility": "−1"}, "mnv", "1D"),
        ({"crew": "5-8"}, "crew", "5-8"),
        ({"crew": 0}, "crew", 0),
        ({}, "passengers", 0),
        ({"passengers": 250_000}, "passengers", 250_000),
        ({"weapons": ["PP", "2 x pp", "3×PP", "2x rail gun"]}, "conventional_weapons", 8),
        ({"weapons": "2xLL, RG"}, "conventional_weapons", 3),
    ],
)
def test_other_ways_of_writing(changes, key, value):
    assert values_of(ship_of(warp_ship(**changes)))[key] == value
