"""Masses and points are from the books' tables, worked for a ship of mass 100 unless it says."""

from fractions import Fraction

import pytest

from support.full_thrust import FB, PC, SHIPS, design
from support.ships import ship_of, ships_in, values_of

ARCS = ["F", "FS", "AS", "A", "AP", "FP"]


def price(systems="", keys="", ruleset=PC):
    """What these add to a bare hull."""
    ship = design(systems, keys, ruleset)
    bare = {key: ship[key] for key in ("ruleset", "name", "mass", "hull", "thrust")}
    fitted, empty = values_of(ship_of(ship)), values_of(ship_of(bare))
    return fitted["mass_used"] - empty["mass_used"], fitted["points"] - empty["points"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        pytest.param(
            "heavy-cruiser",
            {
                "mass_used": 86,
                "points": 294,
                "cpv": 282,
                "cpv_full": 282,
                "hull_rows": [7, 7, 6, 6],
                "crew_factors": 5,
                "crew_stars": [6, 12, 18, 24, 26],
            },
            id="Continuum 13.14",
        ),
        pytest.param(
            "excalibur",
            {
                "mass_used": 140,
                "points": 472,
                "cpv": 528,
                "hull_rows": [11, 11, 10, 10],
                "crew_stars": [6, 12, 18, 24, 30, 36, 42],
            },
            id="Continuum 18.3",
        ),
        pytest.param(
            "vo-bok",
            {
                "mass_used": 60,
                "points": 238,
                "cpv": 214,
                "cpv_full": 214,
                "hull_rows": [5, 5, 4, 4],
                "crew_stars": [6, 12, 18],
            },
            id="Fleet Book 2 p. 14",
        ),
        pytest.param("tibet", {"mass_used": 48, "points": 162}, id="Fleet Book 1"),
    ],
)
def test_published_ships_come_to_their_totals(name, expected):
    (ship,) = ships_in(SHIPS / f"{name}.yaml")

    assert {key: values_of(ship)[key] for key in expected} == expected
    assert ship.findings == ()


def test_a_small_screen_tells_the_two_rule_sets_apart():
    values = values_of(ship_of((SHIPS / "tibet.yaml").read_text().replace(FB, PC)))

    assert (values["mass_used"], values["points"]) == (47, 159)


def test_fighters_count_in_points_but_not_in_the_ships_own():
    values = values_of(ship_of((SHIPS / "excalibur.yaml").read_text() + "  - fighters\n"))

    assert [values[key] for key in ("points", "ship_points", "cpv", "cpv_full")] == [
        490,
        472,
        546,
        534,
    ]


def test_the_full_cpv_leaves_holds_and_hangars_out_of_the_hull():
    systems = (
        "{type: cargo-hold, mass: 7}, {type: tender-bay, mass: 3}, hangar-bay, fighter-rack, "
        "{type: launch-tube, catapult: true}, gunboat-rack, {type: gunboats, boats: [beam]}, "
        "{type: fighters, kind: multi-role}, {type: fighters, robot: true, long_range: true}"
    )
    hull, boxes, tender, deck, boat = 56, 40, 9, 6 + 6 + 4, 9  # 75² ÷ 100 is 56.25

    assert (
        values_of(ship_of(design(systems)))["cpv_full"]
        == hull + boxes + tender + deck + boat + 60 + 60
    )


def test_a_flaw_comes_off_every_total_last():
    ship = ship_of(design("hangar, fighters", "flawed: true"))
    values = values_of(ship)

    assert (values["points"], values["ship_points"]) == (148, 134)  # of 185 and 167
    assert sum(line.points for line in ship.derived.bill) == 148


BOTH = """
fire-control 1 4 | adfc 2 8 | pds 1 3 | scattergun 1 5 | minesweeper 5 15 | ortillery 3 9 | mkp 1 4
submunition 1 3 | nova-cannon 20 60 | wave-gun 12 36 | salvo-rack 4 12 | hangar 9 27 | ftl 10 20
tuffley-cloak 10 100 | reflex-field 10 60 | salvo-launcher 3 9 | minelayer, mines: 5 7 16
salvo-rack, range: er 5 15 | salvo-magazine, salvos: 3 6 18
salvo-magazine, salvos: 2, range: er 6 18 | salvo-magazine, salvos: 2, er_salvos: 1 7 21
salvo-magazine, salvos: 2, mass: 5 5 15 | cargo-hold, mass: 7 7 0 | boat-bay, mass: 3 3 0
tender-bay, mass: 6 6 18 | troop-berth, mass: 2 2 0 | passenger-berth, mass: 2 2 0
pulse-torpedo, arcs: FP F FS 6 18 | pulser, arcs: all 4 20 | pulser 2 10
plasma-bolt-launcher, class: 3 15 45 | k-gun, class: 2, arcs: F FS 4 16 | k-gun, class: 6 14 56
fighters 0 18 | fighters, kind: interceptor 0 18 | fighters, kind: attack 0 24
fighters, kind: torpedo 0 36 | fighters, fast: true 0 24 | fighters, long_range: true 0 24
"""
CONTINUUM = """
advanced-fire-control 1 5 | advanced-adfc 2 10 | ads 3 9 | ads, arcs: FP F FS 2 6 | grapeshot 1 4
advanced-ftl 10 30 | tug-drive, transfer: 51 11 22 | advanced-screen 8 32
advanced-screen, level: 2 15 60 | area-screen 20 70 | area-screen, level: 2 40 140
advanced-area-screen 30 105 | stealth-field, level: 2 10 60 | holofield 10 50 | ecm, level: 2 2 6
area-ecm, level: 2 4 12 | cloaking-device 1 50 | cloaking-field 1 100 | enhanced-sensors 2 8
superior-sensors 4 16 | weasel-cruiser 2 8 | weasel-capital 4 16 | suicide-charge 1 5
beam, class: 2, arcs: FS AS 1 3 | heavy-graser, class: 2, high_intensity: true 9 36
phaser, class: 2 4 14 | k-gun, class: 3, flak: true 5 22 | pulse-torpedo, range: short 2 6
pulse-torpedo, range: short, arcs: FP F FS 3 9 | pulse-torpedo, range: long, arcs: F FS 10 30
pulse-torpedo, range: variable 8 40 | pulse-torpedo, overload: true 4 16 | gatling 2 8
gatling, arcs: AP FP 5/2 10 | twin-particle-array, arcs: all 4 16
meson-projector, arcs: FP F FS 3 12 | fusion-array, arcs: F FS 4 12
plasma-bolt-launcher, class: 6, arcs: F 18 54 | boarding-torpedo-launcher, torpedoes: 4 6 18
spinal-beam, size: small 8 32 | spinal-plasma, size: medium 16 64
spinal-singularity, size: large 32 160 | salvo-magazine, salvos: 2, range: two-stage 8 24
salvo-rack, range: two-stage 6 24 | heavy-missile 2 6 | heavy-missile, range: er 3 9
heavy-missile, range: two-stage 4 12 | antimatter-missile 2 10 | rocket-pod 1 3 | hangar-bay 6 18
launch-tube 3 9 | launch-tube, catapult: true 3 10 | fighter-rack 6 6 | gunboat-rack 18 0
marines 0 5 | damage-control-party 0 5 | fighters, heavy: true 0 36
fighters, kind: graser, robot: true 0 36 | fighters, kind: plasma, ftl: true 0 48
fighters, kind: mkp 0 36 | fighters, kind: missile 0 24 | fighters, kind: multi-role 0 30
fighters, kind: light 0 18 | fighters, kind: light-interceptor 0 18
fighters, kind: light-attack 0 24 | fighters, kind: light-missile 0 24
fighters, kind: assault-shuttle 0 6 | gunboats, boats: {beam: 2, ads: 1, mkp: 3} 0 75
gunboats, boats: [needle, rocket], ftl: true, protection: screened, ecm: 3 0 57
turret, arcs: FP F FS, weapons: [{type: beam, class: 3, count: 2}, {type: beam, class: 2}] 12 36
"""
FLEET_BOOK = """
mt-missile 2 6 | vapour-shroud 5 15 | needle-beam 2 6 | tug-drive, transfer: 51 10 20
tug-drive, transfer: 2 1 2 | k-gun, class: 8 20 80 | fighters, heavy: true 0 30
minelayer, mines: 1 3 8
"""


def cases(ruleset, table):
    cells = (cell.strip() for line in table.splitlines() for cell in line.split("|"))
    return [(ruleset, *cell.rsplit(" ", 2)) for cell in cells if cell]


@pytest.mark.parametrize(
    ("ruleset", "item", "mass", "points"),
    cases(PC, BOTH + CONTINUUM) + cases(FB, BOTH + FLEET_BOOK),
)
def test_the_price_of_an_item(ruleset, item, mass, points):
    assert price(f"{{type: {item}}}", ruleset=ruleset) == (Fraction(mass), int(points))


def each(more, base, most=6):
    return {arcs: more * arcs + base for arcs in range(1, most + 1)}


LIGHT = [{6: 1}, {3: 2, 6: 3}, each(1, 3), each(2, 6)]
MEDIUM = [{3: 1, 6: 2}, {3: 4, 6: 6}, each(2, 6), each(4, 12)]
BY_CLASS = {
    "beam": [*LIGHT[:2], *(each(2 ** (c - 3), 2 ** (c - 1) - 2 ** (c - 3)) for c in range(3, 10))],
    **dict.fromkeys(("emp", "transporter", "gravitic-gun"), LIGHT),
    **dict.fromkeys(("plasma-cannon", "graser"), MEDIUM),
    "heavy-graser": [{1: 2, 3: 3, 6: 4}, each(3, 6), each(6, 18)],
    "needle-beam": [{2: 2, 3: 3}, each(2, 2, 3), each(4, 4, 3), each(8, 8, 3)],
}


@pytest.mark.parametrize(("id", "classes"), BY_CLASS.items())
def test_weapons_by_class_and_arcs(id, classes):
    for size, masses in enumerate(classes, start=1):
        for arcs in range(1, 7):
            ship = ship_of(design(f"{{type: {id}, class: {size}, arcs: {ARCS[:arcs]}}}"))
            line = ship.derived.bill[-1]

            assert ("bad-arcs" in [found.code for found in ship.findings]) == (arcs not in masses)
            assert arcs not in masses or (line.mass, line.points) == (
                masses[arcs],
                3 * masses[arcs],
            )


@pytest.mark.parametrize(
    ("reach", "masses"),
    [("standard", "2 3 5 8 11 14"), ("short", "3/2 2 3 4 6 7"), ("long", "4 6 10 16 22 28")],
)
def test_k_guns_by_class_and_range(reach, masses):
    for size, mass in enumerate(map(Fraction, masses.split()), start=1):
        assert price(f"{{type: k-gun, class: {size}, range: {reach}}}") == (mass, 4 * mass)


@pytest.mark.parametrize(
    ("ruleset", "keys", "expected"),
    [
        (PC, "armour: [3, 2, 1, 1, 1]", (8, 6 + 8 + 6 + 8 + 10)),
        (PC, "armour: 2, regenerative_armour: [1, 0, 2]", (5, 4 + 4 + 16)),
        (PC, "armour: [3, 2], regenerative_armour: 1, stealth: 2", (6, 14 + 4 + 4 * 26)),
        (PC, "streamlining: partial", (5, 10)),
        (PC, "streamlining: full", (10, 20)),
        (PC, "streamlining: none, orientation: beta, ftl: false", (0, 0)),
        (PC, "hull_rows: 5, hull: 13", (0, 20 - 26)),
        (PC, "mass: 110, screen: 2", (11, 33)),
        (PC, "mass: 8, screen: 1", (1, 3)),
        (FB, "streamlining: partial", (10, 20)),
        (FB, "streamlining: full", (20, 40)),
        (FB, "mass: 30, screen: 1", (3, 9)),
        (FB, "mass: 30, screen: 2", (6, 18)),
        (FB, "mass: 110, screen: 3", (11 + 6, 51)),
        (FB, "orientation: alpha, armour: [4, 2]", (6, 16)),
    ],
)
def test_the_price_of_a_ships_own_keys(ruleset, keys, expected):
    assert price(keys=keys, ruleset=ruleset) == expected


@pytest.mark.parametrize(
    ("ruleset", "systems", "keys", "expected"),
    [
        (PC, "screen", "mass: 110, screen: 1", (11, 33)),
        (PC, "{type: screen, count: 2}", "mass: 110", (11, 33)),
        (PC, "area-screen", "mass: 50", (15, 53)),
        (PC, "advanced-ftl", "ftl: true", (10, 30)),
        (PC, "advanced-drive", "mass: 64, thrust: 6", (0, 19)),
        (PC, "{type: phaser, class: 2}, advanced-fire-control", "", (5, 24 + 5)),
        (PC, "hangar, hangar-bay", "rulings: {hangar-criticals: on}", (15, 30)),
        (PC, "adfc", "rulings: {massless-adfc: on}", (0, 8)),
        (PC, "adfc", "mass: 20, rulings: {massless-adfc: on}", (2, 8)),
        (FB, "reflex-field, tuffley-cloak", "mass: 10", (12, 80)),
    ],
)
def test_prices_that_depend_on_the_rest_of_the_ship(ruleset, systems, keys, expected):
    assert price(systems, keys, ruleset) == expected


def test_a_line_of_the_bill_cites_a_ruling_only_where_it_bears():
    ship = ship_of(design("salvo-rack, {type: salvo-rack, range: two-stage}"))

    assert [line.rule for line in ship.derived.bill[-2:]] == ["", "ruling D15"]
