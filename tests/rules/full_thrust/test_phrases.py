"""Items and keys in players' words. Each price is worked from the Fleet Books' tables."""

import pytest

from support.generated import write_yaml
from support.ships import findings_of, ship_of, ships_in, values_of

SKIFF = {"ruleset": "fleet-book", "class": "Skiff", "mass": 20, "hull": 6, "thrust": 6, "ftl": True}
ROOMY = {"ruleset": "continuum", "class": "Hulk", "mass": 200, "hull": "fill", "thrust": 2}
FORWARD = frozenset({"FP", "F", "FS"})
GOTHIC = "ruleset: gothic\nclass: Lantern\nType/Hits: Cruiser / 8\nSpeed: 20cm\nArmour: 5+\n"


def read(item, ship=ROOMY):
    (listed,) = ship_of(ship | {"systems": [item]}).design.listed
    return {**listed.entry, "type": listed.id}


@pytest.mark.parametrize(
    "typed",
    ["3 x PDS", "3 × PDS", "3xPDS", "3 PDS", "x3 PDS", "PDS x3", "PDS*3", "PDS (x3)", "３ PDS",
     "3 Point Defence Systems", "3\u00a0point defense systems"],
)  # fmt: skip
def test_a_count_may_stand_on_either_side(typed):
    assert read(typed).items() >= {"type": "pds", "count": 3}.items()


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("2 x Class 2 batteries (FP/F/FS)", {"class": 2, "count": 2, "arcs": FORWARD}),
        ("Beam 3 (FP, F, FS) x2", {"class": 3, "count": 2, "arcs": FORWARD}),
        ("Beam-3 x2 (3 arcs)", {"class": 3, "count": 2, "arcs": FORWARD}),
        ("Beam-3 (3 arcs, AP/A/AS)", {"arcs": {"AP", "A", "AS"}}),
        ("Pulse Torpedo (F)", {"type": "pulse-torpedo", "arcs": {"F"}}),
        ("2 long pulse torpedoes (overload)", {"count": 2, "range": "long", "overload": True}),
        ("K-3 (long range)", {"type": "k-gun", "class": 3, "range": "long"}),
        ("FC", {"type": "fire-control"}),
        ("2 Firecons", {"type": "fire-control", "count": 2}),
        ("SML (1 salvo, ER)", {"type": "salvo-launcher", "salvos": 1, "range": "er"}),
        ("2 SMRs", {"type": "salvo-rack", "count": 2}),
        ("Level 2 screens", {"type": "screen", "level": 2, "count": 1}),
        ("2 heavy attack fighter groups", {"count": 2, "heavy": True, "kind": "attack"}),
        ("Gunboat squadron (4 beam, 2 plasma)", {"type": "gunboats", "boats": 6}),
        ({"type": "2 x Beam-2", "arcs": 3}, {"class": 2, "count": 2, "arcs": FORWARD}),
    ],
)  # fmt: skip
def test_a_phrase_gives_the_items_keys(typed, keys):
    assert read(typed).items() >= keys.items()


def test_a_turret_holds_phrases():
    weapons = read("Turret (all round) with 2 x K-2 + Beam-1")["weapons"]
    found = [(id, entry["class"], entry["count"]) for id, entry in weapons]
    assert found == [("k-gun", 2, 2), ("beam", 1, 1)]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Beam-3 (2 arcs)", ["FP F or F FS"]),
        ("Beam-3 (4 arcs)", ["AP FP F FS or FP F FS AS"]),
        ("Beam-2 (3)", ["(arcs 3)", "(count 3)"]),
        ("2 x Beam-2 (FP/F/FS, AP/A/AS)", ["one weapon or of several"]),
        ("2 x Beam-2 (FP, F, FS; AP, A, AS)", ["one weapon or of several"]),
        ("2 x Beam-2 (FP/F/FS AP/A/AS)", ["one weapon or of several"]),
        ("2 x Beam-3 (AP/FP + FS/AS)", ["one weapon or of several"]),
        ("Beam-3 (2 arcs, F)", ["'2 arcs' and 'F'"]),
        ("Beam-3 FP/F/FS", ["(FP/F/FS)"]),
        ("2 PDS and ADFC", ["more than one item"]),
        ("-2 PDS", ["'-2'", "no sign"]),
        ("Cargo hold 4", ["4 x cargo-hold", "(mass 4)"]),
        ("6 fighters", ["single fighters or groups"]),
        ("2 x PDS x3", ["count twice"]),
        ({"type": "2 PDS", "count": 3}, ["keep one"]),
        ("Beam-2 (FP", ["bracket"]),
        ("Beam-2 (FP/G)", ["no arc 'G'"]),
        ("Beam-2 (rusty)", ["'rusty' is no setting"]),
        ("PDS (F)", ["no key 'arcs'"]),
        ("0 PDS", ["count must be"]),
        ("3 PDZ", ["'PDZ'", "'pds'"]),
        ("heavy beam-2", ["no system"]),
    ],
)
def test_a_doubtful_phrase_gets_one_error(typed, words):
    (found,) = findings_of(ROOMY | {"systems": [typed]})
    assert found.severity == "error"
    assert [word for word in words if word not in found.message] == []


def test_a_figure_in_an_items_name_is_not_taken_for_a_count():
    names = {"big": "88 gun", "gun": "gun", "twin": "gun x2", "odd": "75 mortar"}
    items = {id: {"name": name, "mass": 1, "points": 1} for id, name in names.items()}
    ship = ROOMY | {"ruleset": {"extends": "continuum", "items": items}}
    for typed in ("88 gun", "88 guns", "gun x2"):
        assert [found.code for found in findings_of(ship | {"systems": [typed]})] == [
            "two-readings"
        ]
    clear = ["1 x 88 gun", "88 x gun", "3 x gun x2", "75 mortar", "75 mortar x2"]
    found = [(each["type"], each["count"]) for each in (read(typed, ship) for typed in clear)]
    assert found == [("big", 1), ("gun", 88), ("twin", 3), ("odd", 1), ("odd", 2)]


@pytest.mark.parametrize("thrust", ["4A", "4 (advanced)"])
def test_a_lettered_thrust_is_told_of_its_drive(thrust):
    (found,) = findings_of(ROOMY | {"thrust": thrust})
    assert "write 4, and list `advanced-drive`" in found.message


def test_counted_pdcs_are_not_taken_for_as_many_pds():
    ship = ROOMY | {"ruleset": "expanse", "faction": "unn", "systems": ["6 PDCs"]}
    assert "two-readings" in [found.code for found in findings_of(ship)]


def test_arcs_as_a_count_face_forward_with_a_note():
    beams = [{"type": "beam", "class": 2, "arcs": arcs} for arcs in (3, 6)]
    ship = ship_of(SKIFF | {"systems": [*beams, "fire-control"]})
    assert [len(item.entry["arcs"]) for item in ship.design.listed[:2]] == [3, 6]
    assert [found.code for found in ship.findings] == ["arc-count"]
    assert values_of(ship)["points"] == 20 + 12 + 12 + 4 + 6 + 9 + 4


def test_counts_before_names_are_priced():
    ship = ship_of(SKIFF | {"hull": 7, "systems": ["2 × Beam-1", "2 Point Defence Systems", "FC"]})
    assert (values_of(ship)["mass_used"], values_of(ship)["points"]) == (20, 66)


def test_the_mailing_lists_words_for_a_hull_and_drives():
    ship = ship_of(
        "ruleset: fleet-book\nclass: Skiff\nMass: 20\nHull: Average\nFTL: standard\nMD: 6\n"
        "Armour: 1\nsystems: [beam-2, beam-1, pds, fire-control]\n"
    )
    assert (ship.design.hull, values_of(ship)["points"], ship.findings) == (6, 66, ())


@pytest.mark.parametrize(
    ("word", "boxes"), [("fragile", 5), ("weak", 9), ("average", 14), ("strong", 18), ("super", 23)]
)
def test_a_hulls_word_is_a_share_of_mass_45_with_halves_up(word, boxes):
    assert ship_of(ROOMY | {"mass": 45, "hull": word}).design.hull == boxes


def test_a_hulls_word_follows_an_automatic_mass():
    ship = ROOMY | {"mass": "auto", "hull": "super", "thrust": 0, "systems": ["10 PDS"]}
    design = ship_of(ship).design
    assert (design.mass, design.hull) == (20, 10)


def test_a_variant_finds_items_in_any_words(tmp_path):
    write_yaml(tmp_path / "base.yaml", ROOMY | {"systems": ["3 PDS", "Class 2 batteries x2", "FC"]})
    steps = {"remove": ["PDS x2", "beam-2"], "add": ["2 Beam-1"]}
    (ship,) = ships_in(write_yaml(tmp_path / "new.yaml", {"based_on": "base.yaml"} | steps))
    found = [(id, entry["count"]) for id, entry in ship.design.listed]
    assert found == [("pds", 1), ("beam", 1), ("fire-control", 1), ("beam", 2)]


def test_gothic_takes_a_profiles_column_heads():
    line = "  - {name: Port Weapons Battery, range: 30cm, firepower: 6, fire arc: Left}\n"
    design = ship_of(f"{GOTHIC}Armament:\n{line}").design
    assert (sum(design.hull_rows), [each.number for each in design.weapons]) == (24, [3])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("  - name: Port Launch Bay\n    arc: -\n", "a dash alone"),
        ("  - {name: Bay, range: Fighters: 30cm Bombers: 20cm}\n", "the colon after 'Fighters'"),
    ],
)
def test_printed_text_that_yaml_refuses_is_told_to_take_quotes(line, cause):
    (found,) = findings_of(f"{GOTHIC}weapons:\n{line}")
    assert cause in found.message
    assert "in quotes" in found.message
