import pytest

from support.ships import codes_of, ship_of, ships_in, values_of
from support.warp_ships import warp_ship, worked

SIZES = ["m", "0", "I", "II", "III", "IV", "V"]
KEYS = (
    "scale body move mnv evasion_bonus conventional_weapons max_per_target "
    "exo_beam_arrays exo_beam_shots missile_launchers skill"
)


@pytest.mark.parametrize(
    ("name", "expected", "codes"),
    [
        ("patient-heron", [20, "8D", "6D", "3D", 9, 1, 1, 3, [1, 3, 6, 12], 2, "Pilot"], []),
        (
            "tin-magpie",
            [15, "4D", "2D", "1D", 3, 5, 3, 0, [0, 0, 0, 0], 0, "Pilot"],
            ["no-damage-rule", "no-launcher", "weapon-tech-level"],
        ),
        (
            "bastion-nine",
            [30, "12D", "1D", "0D", 0, 4, 2, 0, [0, 0, 0, 0], 1, "Pilot"],
            ["no-missiles"],
        ),
    ],
)
def test_worked_conversions(name, expected, codes):
    ship = worked(name)

    assert [values_of(ship)[key] for key in KEYS.split()] == expected
    assert sorted(finding.code for finding in ship.findings) == codes
    assert list(ship.derived.values) == list(ship.game.value_titles())


@pytest.mark.parametrize(
    ("ids", "rolls"),
    [
        ("HP EB-super-heavy warp-torpedo-draconian", "12D+20 12D+15 12D+10 12D+5 12D 12D-5 12D-10"),
        ("PP RG EB-heavy warp-torpedo mine", "8D+20 8D+15 8D+10 8D+5 8D 8D-5 8D-10"),
        ("LL", "5D+15 5D+10 5D+5 5D 5D-5 5D-10 5D-15"),
        ("EB-light", "6D+10 6D+5 6D 6D-5 6D-10 6D-15 6D-20"),
        ("EB-super-light", "6D 6D-5 6D-10 6D-15 6D-20 6D-25 6D-30"),
    ],
)
def test_damage_by_size(ids, rolls):
    weapons = ["HP", "PP", "RG", "LL", "2xEB", "ML"]
    missiles = ["warp-torpedo", "mine", "warp-torpedo-draconian"]

    by_size = values_of(ship_of(warp_ship(weapons=weapons, missiles=missiles)))["damage_by_size"]

    for id in ids.split():
        assert list(by_size[id].items()) == list(zip(SIZES, rolls.split(), strict=True))


def test_special_damage_has_no_rolls():
    ship = ship_of(warp_ship(weapons=["GV", "ML"], missiles=["warp-decoy", "warp-drone"]))

    assert values_of(ship)["damage_by_size"] == dict.fromkeys(["GV", "warp-decoy", "warp-drone"])


def test_a_grav_beam_has_its_ships_scale():
    [line] = [line for line in worked("tin-magpie").derived.bill if "GV" in line.item]

    assert (line.working, line.rule) == ("Scale +15, damage special", "W7")


def test_every_size_and_agility_converts():
    scales = [values_of(ship_of(warp_ship(size=size)))["scale"] for size in SIZES]
    nimble = [values_of(ship_of(warp_ship(agility=agility))) for agility in range(-2, 4)]

    assert scales == [0, 5, 10, 15, 20, 25, 30]
    assert [each["move"] for each in nimble] == ["1D", "2D", "4D", "6D", "8D", "10D"]
    assert [each["mnv"] for each in nimble] == ["0D", "1D", "2D", "3D", "4D", "5D"]


def test_stated_figures_are_compared():
    right = {"body": "8D", "exo_beam_shots": "1/3/6/12", "scale": "+15"}

    assert codes_of(warp_ship(weapons=["3xEB"], stated=right)) == []
    assert codes_of(warp_ship(stated={"body": "9D"})) == ["stated-mismatch"]


def test_the_built_in_ships_are_legal():
    ships = ships_in("warp-ships")

    assert len(ships) >= 4
    assert [finding for ship in ships for finding in ship.findings] == []
