"""Profiles are typed by many hands: what is plain must be read, and what is not, reported."""

import pytest

from support.gothic import codes, converted, weapon
from support.ships import values_of


@pytest.mark.parametrize(
    ("name", "kind", "mount"),
    [
        ("Nova Lance", "lance", "prow"),
        ("Nova Weapons Battery", "battery", "prow"),
        ("Transport Weapons Battery", "battery", "prow"),
        ("Starbord Weapons Batterie", "battery", "starboard"),
        ("STARBOAD WEAPPONS BATTERIES", "battery", "starboard"),
        ("Port Wpns. Batt.", "battery", "port"),
        ("Dorsal weapon-battery", "battery", "dorsal"),
        ("Prow Batteries", "battery", "prow"),
        ("Keel Pulser Lances", "pulsar", "keel"),
        ("Prow orpedoes", "torpedo", "prow"),
        ("Mounted Torpedos*", "torpedo", "prow"),
        ("Aft Gunz Gunz Battery", "gunz", "aft"),
        ("Port 'Eavy Gunz", "heavy-gunz", "port"),
        ("Prow Heavy Gun Battery", "heavy-gunz", "prow"),
        ("Heavy Gunship Weapons Battery", "battery", "prow"),
        ("Vigilance Weapons Battery", "battery", "prow"),
    ],
)
def test_a_name_tells_the_kind_and_the_mount(name, kind, mount):
    ship = converted(weapon(name))

    assert [(each.id, each.mount) for each in ship.design.weapons] == [(kind, mount)]
    assert "not-converted" not in codes(ship)


@pytest.mark.parametrize(
    "name",
    [
        "Dorsal Bombardment Cannon",
        "Impaler",
        "Lightning Arc",
        "Gauss Particle Whip",
        "Portal",
        "Star Pulse Generator",
        "Sepulchre",
        "Prow Railgun Battery",
        "Port Rail Gun Battery",
        "Ion Cannon",
        "Prow Gravitic Launcher",
        "Gravitic Hook",
        "Cutting Beam",
        "Prow Pyro-acid Battery",
        "Thorax Bio-plasma",
        "Feeder Tentacles",
        "Massive Claws",
        "Port Railgun Battery",
    ],
)
def test_a_weapon_without_a_conversion_is_reported_as_written(name):
    ship = converted(weapon(name, "45cm", 6, "Left/Front"), weapon("Lance"))

    assert values_of(ship)["not_converted"] == [name]
    assert [each.id for each in ship.design.weapons] == ["lance"]
    [finding] = ship.findings
    assert (finding.severity, finding.code) == ("warning", "not-converted")
    assert f"Test: {name} (range 45cm, strength 6, arc Left/Front)" in finding.message


def test_kind_and_mount_overrule_the_name():
    ship = converted(weapon("Prow Bombardment Cannon", kind="battery", mount="keel"))

    assert [(w.id, w.number, w.mount) for w in ship.design.weapons] == [("battery", 2, "keel")]


def test_a_phantom_lance_is_a_lance_and_says_so():
    ship = converted(weapon("Prow Phantom Lance"))

    assert (values_of(ship)["lances"], codes(ship)) == (4, ["approximation"])


@pytest.mark.parametrize(
    ("key", "text"),
    [
        *(("strength", text) for text in ("Special", "-", "", "4+", "4-6", "2x3", "1.5", "4/6")),
        *(("strength", text) for text in ("D6x2", "D0", "D3-3", "1000", "-2", "D6+D3", "2 or 4")),
        *(("range", text) for text in ("Contact", "-", '12"', "12 in", "0cm", "15-30cm", "30/45")),
        *(("arc", text) for text in ("-", "", "Special", "Left or Right", "Frnt")),
    ],
)
def test_a_known_weapon_with_an_unreadable_value_is_not_guessed(key, text):
    ship = converted(weapon("Lance", **{key: text}))

    assert (values_of(ship)["not_converted"], ship.design.weapons) == (["Lance"], ())
    assert f"its {key}" in ship.findings[0].message


@pytest.mark.parametrize(
    ("strength", "lances", "found"),
    [
        ("2d6", 7, []),
        ("d6 + 2", 6, []),
        ("2+D6", 6, []),
        ("1D6-1", 3, []),
        ("2/Special", 2, ["not-converted"]),
        ("6 (3 if crippled)", 6, ["not-converted"]),
        ("2*", 2, ["not-converted"]),
    ],
)
def test_strengths(strength, lances, found):
    ship = converted(weapon("Lance", strength=strength))

    assert (values_of(ship)["lances"], codes(ship)) == (lances, found)


@pytest.mark.parametrize("text", ["30", "30cm", "30 CM", "Range: 30cm", "30 cms", "30cm."])
def test_ranges(text):
    ship = converted(weapon("Lance", text))

    assert (ship.design.weapons[0].reach, codes(ship)) == (24, [])


@pytest.mark.parametrize("text", ["30-150", "30–150cm", "30cm - 150cm", "30 to 150 cm"])
def test_a_nova_cannon_has_a_least_range(text):
    [nova] = converted(weapon("Nova Cannon", text, 1)).design.weapons

    assert (nova.least, nova.reach) == (24, 120)


@pytest.mark.parametrize(
    ("speed", "boarding", "found"),
    [
        ("Speed: 30cm", False, []),
        ("", False, []),
        ("Torpedoes: 30cm Boarding: 30cm", True, []),
        ("20-40cm", False, ["approximation"]),
        ("15cm", False, ["approximation"]),
    ],
)
def test_torpedoes_have_one_speed(speed, boarding, found):
    ship = converted(weapon("Torpedoes", speed))

    assert [(each.reach, each.boarding) for each in ship.design.weapons] == [(24, boarding)]
    assert codes(ship) == found


@pytest.mark.parametrize(
    ("text", "arcs", "mount"),
    [
        ("Left", "FP AP", "port"),
        ("right", "FS AS", "starboard"),
        ("Rear", "A", "aft"),
        ("Front, Left", "F FP AP", "dorsal"),
        ("L/F/R", "F FS AS AP FP", "dorsal"),
        ("Left and right", "FS AS AP FP", "dorsal"),
        ("All-round", "F FS AS A AP FP", "dorsal"),
        ("All Around", "F FS AS A AP FP", "dorsal"),
        ("360°", "F FS AS A AP FP", "dorsal"),
    ],
)
def test_arcs_and_the_mount_that_they_imply(text, arcs, mount):
    [lance] = converted(weapon("Lance", arc=text)).design.weapons

    assert (lance.arcs, lance.mount) == (set(arcs.split()), mount)


@pytest.mark.parametrize(
    ("text", "rolls", "reported"),
    [
        ("5+", [5, 5, 5], False),
        ("5", [5, 5, 5], False),
        ("5+ all round", [5, 5, 5], False),
        ("5+/ 6+Front", [6, 5, 5], False),
        ("6+ front / 5+", [6, 5, 5], False),
        ("Prow 6+, 5+", [6, 5, 5], False),
        ("5+ (6+ prow)", [6, 5, 5], False),
        ("6+ (prow) / 5+", [6, 5, 5], False),
        ("6+Prow/ 5+Sides/ 4+Rear", [6, 5, 4], False),
        ("6+ Prow 5+ Sides 4+ Rear", [6, 5, 4], False),
        ("5+/4+ rear", [5, 5, 4], False),
        ("6+/4+ Save", [6, 6, 6], True),
        ("6+ Front", [6, None, None], True),
        ("3+ Front/5+", [None, 5, 5], True),
        ("6+/5+", [None] * 3, True),
        ("Front/Sides 6+/4+", [None] * 3, True),
        ("Special", [None] * 3, True),
        ("", [None] * 3, True),
    ],
)
def test_armour(text, rolls, reported):
    ship = converted(armour=text)

    assert list(values_of(ship)["armour"].values()) == rolls
    assert codes(ship) == ["not-converted"] * reported


@pytest.mark.parametrize(
    ("text", "shields", "holofields", "found"),
    [
        ("-", 0, False, []),
        ("", 0, False, []),
        ("Holofield", 0, True, []),
        ("Holo-Fields", 0, True, []),
        ("Shadow fields", 0, True, ["approximation"]),
        ("4+ Save", 0, False, ["not-converted"]),
        ("6 + save", 0, False, ["not-converted"]),
        ("Spores", 0, False, ["not-converted"]),
        ("2 Spores", 2, False, ["not-converted"]),
    ],
)
def test_shields(text, shields, holofields, found):
    ship = converted(shields=text)

    assert (ship.design.shields, ship.design.holofields, codes(ship)) == (
        shields,
        holofields,
        found,
    )


@pytest.mark.parametrize(
    ("text", "strength", "craft", "unknown"),
    [
        ("Furies: 30 cm Starhawks: 20 cm", "2 Squadrons", "interceptor bomber", []),
        ("Fighta-Bommerz:25cm Assault Boats:30cm", 2, "fighta-bomba assault-boat", []),
        ("Fighta Bombers", 2, "fighta-bomba", []),
        ("Swiftdeaths Doomfires Dreadclaws", 2, "interceptor bomber assault-boat", []),
        ("Fighters (30cm), Torpedo Bombers (20cm)", 2, "interceptor", ["Torpedo Bombers"]),
        ("Barracudas: 25cm Mantas: 20cm", 2, "", ["Barracudas", "Mantas"]),
        ("Thunderhawk Fighters: 20cm", 2, "", ["Thunderhawk Fighters"]),
        ("20cm", "2 Thunderhawks", "", ["Thunderhawks"]),
        ("Fighters: 30cm", "2/Special", "interceptor", ["“Special”"]),
        ("20cm", 2, "", ["The craft"]),
    ],
)
def test_a_bay_counts_whatever_its_craft(text, strength, craft, unknown):
    ship = converted(weapon("Launch Bays", text, strength, "n/a"))

    assert [(bays.number, tuple(bays.craft)) for bays in ship.design.bays] == [
        (1, tuple(craft.split()))
    ]
    assert len(ship.findings) == len(unknown)
    assert all(
        f"Test: {name} " in f.message for name, f in zip(unknown, ship.findings, strict=True)
    )
    assert values_of(ship)["not_converted"] == []
