"""The figures here are those of the conversion's worked ships and look-up tables."""

import pytest

from support.gothic import codes, converted, profile, weapon
from support.ships import codes_of, findings_of, run, ship_of, ships_in, values_of

THREE = "Left/Front/Right"
PORT, STARBOARD, NOT_AFT = "FP AP", "FS AS", "F FS AS AP FP"
ORK_CRAFT = "Fighta Bommas:25cm Assault Boats:30cm"


def broadsides(name, *values):
    return [weapon(f"Port {name}", *values, "Left"), weapon(f"Starboard {name}", *values, "Right")]


def both(kind, number, reach):
    return [(kind, number, reach, PORT), (kind, number, reach, STARBOARD)]


WORKED = {
    "Lunar": (
        profile(
            *broadsides("lance battery", "30cm", 2),
            *broadsides("weapons battery", "30cm", 6),
            weapon("Prow torpedoes", "30cm", 6),
            armour="6+Front/ 5+",
        ),
        (4, 2, [6, 6, 6, 6], 8, 2, 6, [6, 5, 5], 2, 0, 6),
        [*both("lance", 2, 24), *both("battery", 3, 24), ("torpedo", 6, 24, "F")],
    ),
    "Retribution": (
        profile(
            *broadsides("weapons battery", "60cm", 12),
            weapon("Dorsal lance battery", "60cm", 3, THREE),
            weapon("Prow torpedoes", "30cm", 9),
            **{"type": "Battleship", "hits": 12, "shields": 4, "turrets": 4},
            armour="6+Front/ 5+",
        ),
        (4, 1, [9, 9, 9, 9], 12, 4, 12, [6, 5, 5], 4, 0, 9),
        [*both("battery", 6, 48), ("lance", 3, 48, NOT_AFT), ("torpedo", 9, 24, "F")],
    ),
    "Sword": (
        profile(
            weapon("Weapons battery", "30 cm", 4, "Left/right/front"),
            **{"type": "Escort/1", "hits": 1, "speed": "25 cm", "shields": 1},
        ),
        (5, 4, [1, 1, 1], 1, 1, 3, [5, 5, 5], 2, 0, 0),
        [("battery", 2, 24, NOT_AFT)],
    ),
    "Void Stalker": (
        profile(
            weapon("Keel weapons battery", "45cm", 8, THREE),
            weapon("Prow L pulsar lances", "45cm", 2, "Front/Left"),
            weapon("Prow R pulsar lances", "45cm", 2, "Front/Right"),
            weapon("Keel launch bay", "Darkstar: 30cm Eagle: 20cm", 4, "-"),
            **{"type": "Battleship", "hits": 10, "speed": "10/20/25cm", "turrets": 0},
            **{"shields": "Holofields", "armour": "4+"},
        ),
        (None, None, [8, 8, 7, 7], 10, 0, 0, [4, 4, 4], 0, 2, 0),
        [("battery", 5, 36, NOT_AFT), ("pulsar", 2, 36, "F FP AP"), ("pulsar", 2, 36, "F FS AS")],
    ),
    "Terror Ship": (
        profile(
            *broadsides("gunz", "30cm", "D6"),
            weapon("Prow gunz", "45cm", "D6+2"),
            *broadsides("launch bays", ORK_CRAFT, 2),
            weapon("Torpedo launcha", "30cm", "D6+2"),
            **{"hits": 10, "shields": 1, "turrets": 1, "armour": "6+Front/ 5+Sides/ 4+ Rear"},
        ),
        (4, 2, [8, 8, 7, 7], 10, 1, 3, [6, 5, 4], 1, 2, 6),
        [*both("gunz", 2, 24), ("gunz", 3, 36, "F"), ("torpedo", 6, 24, "F")],
    ),
}
KEYS = "thrust turn_limit hull_rows crew_factors shields diamonds armour pds bays torpedoes"


@pytest.mark.parametrize("name", WORKED)
def test_a_worked_conversion(name):
    file, figures, weapons = WORKED[name]

    ship = ship_of(file)

    values = values_of(ship)
    values["armour"] = list(values["armour"].values())
    assert tuple(values[key] for key in KEYS.split()) == figures
    assert [(each.id, each.number, each.reach, each.arcs) for each in ship.design.weapons] == [
        (*rest, frozenset(arcs.split())) for *rest, arcs in weapons
    ]
    assert values["crew_stars"] == list(range(3, sum(values["hull_rows"]) + 1, 3))
    assert codes(ship) == (["approximation"] if name == "Void Stalker" else [])


def test_the_worked_options():
    nova = weapon("Prow nova cannon", "30-150 cm", 1)
    ship = converted(nova, weapon("Prow heavy gunz", "15cm", 6))

    found = [(each.id, each.number, each.least, each.reach) for each in ship.design.weapons]

    assert found == [("nova-cannon", 1, 24, 120), ("heavy-gunz", 3, 0, 12)]


@pytest.mark.parametrize(
    ("firepower", "half", "two_thirds"),
    list(
        zip(
            [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 14, 16],
            [0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 7, 8],
            [0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11],
            strict=True,
        )
    ),
)
def test_batteries_by_firepower(firepower, half, two_thirds):
    battery = weapon("Weapons battery", strength=firepower)

    assert values_of(converted(battery))["batteries"] == half
    assert values_of(converted(battery, shields="Holofields"))["batteries"] == two_thirds


@pytest.mark.parametrize(
    ("dice", "halved", "torpedoes"),
    list(
        zip(
            ["D3+1", "D6", "D6+2", "2D6", "D6+4", "D6+6", "2D6+6"],
            [2, 2, 3, 4, 4, 5, 7],
            [3, 4, 6, 7, 8, 10, 13],
            strict=True,
        )
    ),
)
def test_dice_are_averaged_before_rounding(dice, halved, torpedoes):
    lines = [weapon(name, strength=dice) for name in ("Gunz", "Torpedoes")]

    values = values_of(converted(*lines, weapon("Launch bay", "Fighters", dice)))

    assert (values["gunz"], values["bays"], values["torpedoes"]) == (halved, halved, torpedoes)


@pytest.mark.parametrize(
    ("hits", "rows"),
    [
        (1, [1, 1, 1]),
        (4, [3, 3, 3, 3]),
        (6, [5, 5, 4, 4]),
        (8, [6, 6, 6, 6]),
        (10, [8, 8, 7, 7]),
        (12, [9, 9, 9, 9]),
        (40, [30, 30, 30, 30]),
    ],
)
def test_hull_rows_by_hits(hits, rows):
    assert values_of(converted(hits=hits))["hull_rows"] == rows


def test_like_weapons_are_rounded_one_by_one():
    battery = weapon("Weapons battery", strength=5)

    assert values_of(converted(battery, battery))["batteries"] == 6


@pytest.mark.parametrize(("strengths", "bays"), [([1, 1], 1), ([3], 2), ([2, 3], 3), ([0], 0)])
def test_bays_are_rounded_for_the_whole_ship(strengths, bays):
    lines = [weapon("Launch bay", "Fighters", strength) for strength in strengths]

    assert values_of(converted(*lines))["bays"] == bays


def test_holofields_change_only_batteries():
    lines = [weapon(name, strength=6) for name in ("Gunz", "Lance", "Weapons battery")]

    values = values_of(converted(*lines, shields="Shadowfield"))

    assert (values["gunz"], values["lances"], values["batteries"]) == (3, 6, 4)


@pytest.mark.parametrize(
    ("type", "speed", "thrust", "limit", "found"),
    [
        ("Grand Cruiser", "20cm", 4, 2, []),
        ("Battlecruiser", "22cm", 4, 2, []),
        ("Battle Kroozer", "12.5cm", 3, 2, []),
        ("Escort", "15cm", 3, 3, []),
        ("Escort", "40", 8, 4, []),
        ("Defence", "10cm", 2, 1, ["approximation"]),
        ("Defense", "None", 0, 0, ["approximation"]),
        ("Kraken", "25cm", 5, 2, ["not-converted"]),
        ("Cruiser", "Special", 0, 0, ["not-converted"]),
        ("Cruiser", "10cm/20cm/30cm", None, None, []),
    ],
)
def test_thrust_and_turn_limit(type, speed, thrust, limit, found):
    ship = converted(type=type, speed=speed)

    assert (ship.design.thrust, ship.design.turn_limit, codes(ship)) == (thrust, limit, found)


def test_the_type_may_give_the_hits():
    assert converted(type="Cruiser/6", hits=None).design.crew == 6
    assert codes_of(profile(hits=None)) == ["missing-field"]


@pytest.mark.parametrize(("type", "crew"), [("Cruiser/6", 6), ("Cruiser", 1)])
def test_unreadable_hits_fall_back_and_are_reported(type, crew):
    ship = converted(type=type, hits="Many")

    assert (ship.design.crew, codes(ship)) == (crew, ["not-converted"])


def test_heavy_gunz_can_be_one_for_each_point():
    gunz = weapon("Heavy gunz", strength=6)

    assert values_of(converted(gunz, rulings={"heavy_gunz": "one-per-point"}))["heavy_gunz"] == 6


def test_eldar_legs_can_be_scaled():
    fixed = converted(speed="10/20/25cm")
    scaled = converted(speed="10/20/25cm", rulings={"eldar_speed": "scaled"})

    assert (values_of(fixed)["legs"], codes(fixed)) == ([8, 16, 24], ["approximation"])
    assert (values_of(scaled)["legs"], codes(scaled)) == ([8, 16, 20], [])


@pytest.mark.parametrize(
    ("faction", "boarding", "found"),
    [
        ("Imperial Navy", 0, []),
        ("Orks", 1, []),
        ("Chaos Space Marines", 1, []),
        ("Craftworld Eldar", 0, []),
        ("Space Marines", 2, ["other-fleet"]),
        ("Dark Eldar", 0, ["other-fleet"]),
        ("Tau Empire", 0, ["other-fleet"]),
    ],
)
def test_a_faction_is_known_by_its_words(faction, boarding, found):
    ship = converted(faction=faction)

    assert (ship.design.boarding, codes(ship)) == (boarding, found)


def test_every_mistake_is_found_in_one_run():
    file = profile(weapon("Death ray"), weapon("Lance", kind="lanse"), armour="thick", turets=1)

    assert sorted(codes_of(file)) == ["bad-value", "not-converted", "unknown-field"]


def test_a_ship_too_large_to_draw_is_refused():
    [finding] = findings_of(profile(*[weapon("Lance", strength=999)] * 6))

    assert finding.code == "over-limit"
    assert "5,000" in finding.message


def test_stated_values_are_compared():
    assert codes_of(profile(stated={"thrust": 4, "hull_rows": "6/6/6/6"})) == []
    assert codes_of(profile(stated={"turn_limit": 4})) == ["stated-mismatch"]


def test_show_gives_each_step_with_its_ruling(capsys):
    out = " ".join(run(capsys, "show", "gothic/big-rusty").out.split())

    assert "Speed 15cm 15 ÷ 5 gives thrust 3 [G9]" in out
    assert "D6+3 (on average 6.5) × 1/2 gives 3 gunz; range 24 mu" in out


def test_each_fleet_has_examples_with_nothing_to_report():
    ships = ships_in("gothic")
    factions = [ship.entry["faction"] for ship in ships]

    assert all(factions.count(name) >= 2 for name in ("Imperial", "Chaos", "Ork", "Eldar"))
    assert [finding for ship in ships for finding in ship.findings] == []
