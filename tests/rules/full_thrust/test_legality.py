"""Each mistake gets its one message, and the nearest legal ship gets none."""

import pytest

from support.full_thrust import FB, PC, design
from support.ships import findings_of, ships_in

GUNS = "fire-control, "
BAYS = "{type: hangar, id: a}, {type: fighter-rack, id: r}, "
RACK = "{type: gunboat-rack, id: r}, "


def found(systems="", keys="", ruleset=PC):
    findings = findings_of(design(systems, keys, ruleset))
    return [each for each in findings if each.code != "unused-mass"]


@pytest.mark.parametrize(
    ("code", "systems", "keys"),
    [
        ("mass-range", "", "mass: 0"),
        ("over-mass", "{type: cargo-hold, mass: 81}", ""),
        ("low-hull", "", "hull: 9"),
        ("hull-rows", "", "hull_rows: 7"),
        ("armour-layers", "", "armour: [1, 1, 1, 1, 1, 1]"),
        ("unknown-system", "beem", ""),
        ("not-in-ruleset", "vapour-shroud", ""),
        ("unknown-field", "", "civilian: true"),
        ("bad-class", GUNS + "{type: graser, class: 5}", ""),
        ("bad-class", GUNS + "{type: k-gun, class: 7}", ""),
        ("bad-class", GUNS + "{type: k-gun, class: 1, flak: true}", ""),
        ("bad-arcs", GUNS + "{type: beam, class: 2, arcs: F FS}", ""),
        ("bad-arcs", GUNS + "{type: meson-projector, arcs: FS AS}", ""),
        ("bad-arcs", GUNS + "{type: nova-cannon, arcs: A}", ""),
        ("bad-arcs", GUNS + "{type: turret, arcs: F, weapons: [mkp]}", ""),
        ("bad-arcs", GUNS + "{type: turret, arcs: F FS, facing: A, weapons: [mkp]}", ""),
        ("bad-value", GUNS + "{type: pulse-torpedo, range: short, overload: true}", ""),
        ("bad-value", "{type: area-screen, count: 3}", ""),
        ("duplicate-id", "{type: hangar, id: a}, {type: hangar, id: a}", ""),
        ("design-limit", "{type: advanced-drive, count: 2}", "thrust: 2"),
        ("magazine-link", GUNS + "boarding-torpedo-launcher", ""),
        (
            "magazine-link",
            GUNS
            + "{type: salvo-launcher, magazine: m}, "
            + "{type: boarding-torpedo-magazine, id: m, torpedoes: 2}",
            "",
        ),
        ("magazine-load", GUNS + "{type: salvo-launcher, salvos: 2, er_salvos: 1, mass: 6}", ""),
        (
            "magazine-load",
            GUNS + "{type: salvo-launcher, salvos: 2, er_salvos: 1, range: two-stage}",
            "",
        ),
        ("too-few-mines", "{type: minelayer, mines: 1}", ""),
        (
            "spinal-limit",
            GUNS + "{type: spinal-beam, size: large}, {type: spinal-plasma, size: small}",
            "",
        ),
        ("turret-limit", GUNS + "{type: turret, arcs: all, weapons: [mkp], count: 3}", ""),
        ("pbl-limit", GUNS + "{type: pbl, class: 1, count: 3}", ""),
        (
            "turret-mount",
            GUNS + "{type: turret, arcs: all, weapons: [{type: spinal-beam, size: small}]}",
            "",
        ),
        ("mixed-screens", "advanced-screen", "screen: 1"),
        ("mixed-screens", "advanced-screen, area-screen", ""),
        ("field-clash", "holofield, stealth-field", ""),
        ("field-clash", "holofield, cloaking-device", ""),
        ("field-clash", "cloaking-device", "screen: 1"),
        ("stealth-limit", "{type: stealth-field, level: 2}", "stealth: 1"),
        ("flak-all", GUNS + "{type: k-gun, class: 2, flak: true}, {type: k-gun, class: 3}", ""),
        ("catapult-all", "launch-tube, {type: launch-tube, catapult: true}", ""),
        ("overload-all", GUNS + "pulse-torpedo, {type: pulse-torpedo, overload: true}", ""),
        ("crew-limit", "{type: marines, count: 9}, {type: troop-berth, mass: 1}", ""),
        ("fighter-space", "hangar, {type: fighters, count: 2}", ""),
        ("fighter-space", "fighter-rack, fighters", ""),
        ("fighter-space", BAYS + "{type: fighters, hangar: r}", ""),
        ("fighter-space", BAYS + "{type: fighters, hangar: b}", ""),
        (
            "fighter-space",
            BAYS + "hangar, {type: fighters, hangar: a}, {type: fighters, hangar: a}",
            "",
        ),
        ("no-launch-tube", "hangar-bay, fighters", ""),
        ("fighter-mods", "hangar, {type: fighters, kind: light-attack, heavy: true}", ""),
        ("fighter-mods", "hangar, {type: fighters, kind: light, long_range: true}", ""),
        ("bad-number", "hangar, {type: fighters, number: 7}", ""),
        ("gunboat-space", RACK + "{type: gunboats, boats: {beam: 7}}", ""),
        ("gunboat-space", "{type: gunboats, boats: [beam]}", ""),
        ("gunboat-space", RACK + "{type: gunboats, boats: [beam], count: 2}", ""),
        ("gunboat-space", RACK + "{type: gunboats, boats: [beam], ftl: true, rack: r}", ""),
        ("gunboat-space", "{type: boat-bay, mass: 11}, {type: gunboats, boats: {beam: 2}}", ""),
        ("flawed-size", "", "mass: 59, flawed: true"),
        ("flawed-size", "", "hull_rows: 3, flawed: true"),
        ("stated-mismatch", "", "stated: {cpv_full: 1}"),
    ],
)
def test_errors_in_continuum(code, systems, keys):
    assert [(each.code, each.severity) for each in found(systems, keys)] == [(code, "error")]


@pytest.mark.parametrize(
    ("code", "systems", "keys"),
    [
        ("mass-advice", "", "mass: 301, hull: 40"),
        ("nova-size", GUNS + "nova-cannon", "mass: 90"),
        ("spare-levels", "", "screen: 3"),
        ("spare-levels", "area-ecm", "ecm: 3"),
        ("half-pair", GUNS + "{type: k-gun, class: 1, range: short}", ""),
        ("half-pair", GUNS + "{type: gatling, arcs: FS AS, count: 3}", ""),
        ("no-fire-control", "{type: beam, class: 1}", ""),
        ("tug-without-ftl", "{type: tug-drive, transfer: 5}", ""),
    ],
)
def test_warnings_in_continuum(code, systems, keys):
    assert [(each.code, each.severity) for each in found(systems, keys)] == [(code, "warning")]


@pytest.mark.parametrize(
    ("code", "severity", "systems", "keys"),
    [
        ("hull-rows", "error", "", "hull_rows: 3"),
        ("not-in-ruleset", "error", "", "stealth: 1"),
        ("not-in-ruleset", "error", "", "mass: 20, flawed: true"),
        ("not-in-ruleset", "error", "", "regenerative_armour: 2"),
        ("not-in-ruleset", "error", "holofield", "screen: 1"),
        ("not-in-ruleset", "error", "hangar-bay, fighters", ""),
        ("not-in-ruleset", "error", "{type: marines, count: 20}", ""),
        ("not-in-ruleset", "error", "hangar, {type: fighters, kind: graser}", ""),
        ("not-in-ruleset", "error", GUNS + "{type: k-gun, class: 1, range: short}", ""),
        ("bad-arcs", "error", GUNS + "{type: beam, class: 2, arcs: FS AS}", ""),
        ("bad-arcs", "error", GUNS + "{type: beam, class: 2, arcs: F AS AP}", ""),
        ("bad-arcs", "error", GUNS + "{type: pulse-torpedo, arcs: F A}", ""),
        ("bad-arcs", "error", GUNS + "{type: k-gun, class: 2, arcs: F A}", ""),
        ("bad-arcs", "error", GUNS + "{type: pbl, class: 2, arcs: F}", ""),
        ("fighter-mods", "error", "hangar, {type: fighters, kind: attack, fast: true}", ""),
        ("bad-arcs", "warning", GUNS + "{type: submunition, arcs: FP F FS}", ""),
        ("design-limit", "warning", "ftl", "ftl: true"),
        ("armour-layers", "error", "", "armour: [2, 1]"),
        ("armour-layers", "error", "", "armour: [1, 1, 1, 1, 1, 1]"),
    ],
)
def test_findings_in_the_fleet_books(code, severity, systems, keys):
    assert [(each.code, each.severity) for each in found(systems, keys, FB)] == [(code, severity)]


@pytest.mark.parametrize(
    ("ruleset", "systems", "keys"),
    [
        (PC, GUNS + "{type: beam, class: 2, arcs: F AS AP}", ""),
        (PC, GUNS + "{type: spinal-beam, size: large}, nova-cannon, wave-gun", ""),
        (PC, GUNS + "{type: k-gun, class: 2, flak: true}, {type: k-gun, class: 1}", ""),
        (PC, GUNS + "{type: gatling, arcs: FS AS}, {type: gatling, arcs: AP FP}", ""),
        (FB, GUNS + "pulser", "armour: [2, 1]"),
        (FB, GUNS + "{type: pbl, class: 1}", "armour: [2, 1]"),
        (FB, "shroud", "armour: [2, 1]"),
        (PC, "holofield", "ecm: 3, stealth: 2"),
        (PC, "stealth-field", "stealth: 1, mass: 60, flawed: true"),
        (PC, "", "armour: 3, regenerative_armour: [0, 2]"),
        (PC, "", "armour: [0, 2], regenerative_armour: 3"),
        (PC, "{type: armour, boxes: 3}", "armour: [0, 2]"),
        (PC, "", "armour: [2, 0]"),
        (PC, "minelayer, suicide-charge, pds", ""),
        (PC, "{type: marines, count: 8}, {type: troop-berth, mass: 1}", ""),
        (PC, BAYS + "{type: fighters, robot: true}, {type: fighters, kind: light, number: 8}", ""),
        (PC, BAYS + "hangar, fighters, {type: fighters, hangar: a}", ""),
        (PC, "{type: gunboats, boats: {beam: 6}, ftl: true}", ""),
        (PC, "{type: boat-bay, mass: 12}, {type: gunboats, boats: [beam], count: 2}", ""),
        (FB, GUNS + "{type: beam, class: 3, arcs: F A}", "mass: 400, hull: 40"),
        (FB, GUNS + "pulser", "armour: [4, 3, 2, 1]"),
    ],
)
def test_what_is_just_legal(ruleset, systems, keys):
    assert found(systems, keys, ruleset) == []


@pytest.mark.parametrize(
    ("layer", "systems", "keys"),
    [
        (1, "", "armour: [0, 2]"),
        (1, "", "armour: [0, 2], regenerative_armour: [0, 2]"),
        (1, "{type: armour, boxes: 2, layer: 2}", ""),
        (2, "", "armour: 3, regenerative_armour: [0, 0, 2]"),
    ],
)
def test_a_layer_with_no_armour_of_any_kind_under_another_gets_one_note(layer, systems, keys):
    (finding,) = found(systems, keys)

    assert (finding.code, finding.severity) == ("empty-layer", "note")
    assert finding.message.startswith(f"layer {layer} has no boxes")


def test_a_message_gives_the_figures_and_a_way_out():
    (finding,) = found(GUNS + "{type: spinal-beam, size: large}", "mass: 50, hull: 5")
    (banned,) = found("shroud")

    assert "mass 50 allows spinal weapons of mass 16, not 32; fit smaller" in finding.message
    assert "fleet-book" in banned.message


@pytest.mark.parametrize("ruleset", [PC, FB])
def test_the_built_in_designs_are_legal_and_varied(ruleset):
    ships = ships_in(ruleset)

    assert [finding for ship in ships for finding in ship.findings] == []
    assert len(ships) >= 8
    assert any(ship.design.mass == 300 for ship in ships)
    assert any(ship.design.has("fighters") >= 4 for ship in ships)
