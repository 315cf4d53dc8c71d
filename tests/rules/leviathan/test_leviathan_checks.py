import pytest

from shipsheet._jobs.explaining import explanations
from shipsheet._rules.library import Library
from support.leviathan import FACINGS, cruiser, worked
from support.ships import CASES, codes_of, findings_of

ARMOUR = dict.fromkeys(FACINGS, 50)


def with_bay(**changes):
    bay = {"arc": "F", "damage": [20, 14, 9, 0]} | changes
    return cruiser(bays=[{key: value for key, value in bay.items() if value is not None}])


def port_bay_changed(**changes):
    ship = cruiser()
    ship["bays"][1] |= changes
    return ship


MISTAKES = [
    (cruiser(type=None), "missing-field", "'type'"),
    (cruiser(thrust=None), "missing-field", "'thrust'"),
    (cruiser(armour=None), "missing-field", "'armour'"),
    (with_bay(arc=None), "missing-field", "'arc'"),
    (with_bay(damage=None), "missing-field", "'damage'"),
    (cruiser(mass=120), "unknown-field", "'mass'"),
    (cruiser(thrust=None, thurst=3), "unknown-field", "did you mean 'thrust'"),
    (with_bay(cuont=2), "unknown-field", "did you mean 'count'"),
    (cruiser(type="crusier"), "bad-type", "did you mean 'cruiser'"),
    (cruiser(missiles="H"), "unknown-missile", "A, B, C, D, E, F or G"),
    (cruiser(spinal="F"), "unknown-spinal", "A, B, C, D or E"),
    (cruiser(thrust=-1), "bad-number", "0 or more"),
    (cruiser(fighters=2.5), "bad-number", "whole"),
    (cruiser(small_craft=True), "bad-number", "whole"),
    (cruiser(armour=ARMOUR | {"A": -5}), "bad-number", "0 or more"),
    (with_bay(count=0), "bad-number", "1 or more"),
    (with_bay(damage=[20, "lots", 9, 0]), "bad-number", "'lots'"),
    (cruiser(armour="thick"), "armour-facings", "each of F, FS, AS, A, AP and FP"),
    (cruiser(armour=[50] * 6), "armour-facings", "each of F, FS"),
    (cruiser(armour=ARMOUR | {"AP": None}), "armour-facings", "lacks AP"),
    (cruiser(armour=ARMOUR | {"P": 50}), "armour-facings", "no facing 'P'"),
    (cruiser(armour=ARMOUR | {"FP": None, "PF": 50}), "armour-facings", "'PF', and lacks FP"),
    (with_bay(arc="AP"), "bad-arcs", "FP and AP; write P"),
    (with_bay(arc="fs"), "bad-arcs", "FS and AS; write S"),
    (with_bay(arc=["F", "P"]), "bad-arcs", "F, P, S or A"),
    (with_bay(damage=[20, 14, 9]), "bay-damage", "4 figures, not 3"),
    (with_bay(damage=[20, 14, 9, 4, 1]), "bay-damage", "1, 7–10, 11–15 and 16–20"),
    (with_bay(damage=20), "bay-damage", "4 figures, not 1"),
    (with_bay(damage=[0, 0, 0, 0]), "bay-damage", "no damage"),
    (with_bay(damage=[20, 14, 15, 0]), "bay-damage-rises", "from 14 to 15"),
    (port_bay_changed(count=1), "uneven-broadsides", "5/4/3/1 dice and the starboard bays 10/8"),
    (port_bay_changed(arc="Q"), "bad-arcs", "'Q'"),
    (port_bay_changed(count="two"), "bad-number", "'two'"),
    (port_bay_changed(damage=[0, 0, 0, 0]), "bay-damage", "no damage"),
    (with_bay(count=5001), "over-limit", "5,001 bays"),
]


@pytest.mark.parametrize(("ship", "code", "words"), MISTAKES, ids=[m[1] for m in MISTAKES])
def test_one_mistake_gets_one_message(ship, code, words):
    (finding,) = findings_of(ship)

    doubtful = code in ("bay-damage-rises", "uneven-broadsides")
    assert (finding.code, finding.severity) == (code, "warning" if doubtful else "error")
    assert words in finding.message


def test_explain_knows_every_code_and_ruling():
    known = dict(explanations(worked("gadfly").game))

    assert {code for _, code, _ in MISTAKES} <= known.keys()
    assert {f"l{n}" for n in range(1, 19)} | {"bay", "missile-g", "spinal-e"} <= known.keys()


def test_all_mistakes_come_in_one_run_each_at_its_line():
    text = (CASES / "leviathan" / "iron-verdict.yaml").read_text()
    for right, wrong in [
        ("cruiser", "carrier"),
        ("A: 84, ", ""),
        ("FS: 95", "FS: x"),
        ("20, 14, 9, 0", "0, 0, 0, 0"),
        ("arc: P", "arc: FP"),
        ("S, count: 2, damage: [23", "S, count: 2, damage: [2"),
        ("spinal: C", "spinal: Z"),
    ]:
        text = text.replace(right, wrong)

    assert [(finding.line, finding.code) for finding in findings_of(text)] == [
        (5, "bad-type"),
        (7, "armour-facings"),
        (7, "bad-number"),
        (9, "bay-damage"),
        (10, "bad-arcs"),
        (11, "bay-damage-rises"),
        (13, "unknown-spinal"),
    ]


def test_broadsides_are_compared_by_their_dice_and_not_their_bays():
    bays = [
        {"arc": "P", "count": 2, "damage": [10, 9, 1, 0]},
        {"arc": "S", "damage": [16, 16, 6, 0]},
    ]

    assert codes_of(cruiser(bays=bays)) == []


def test_a_ship_needs_no_weapons():
    assert codes_of(cruiser(bays=None, missiles=None, spinal=None, fighters=None)) == []


@pytest.mark.parametrize(
    ("id", "words"),
    [("cic", "add 1"), ("power", "12 on 2D6"), ("bridge", "'2'"), ("life-support", "2 boxes")],
)
def test_explain_knows_what_every_ship_has(id, words):
    assert words in repr(dict(explanations(Library().named("leviathan")))[id])
