"""`diff` reports any change to what a ship carries or can do, and nothing where there is none."""

import json
from fractions import Fraction

import pytest
import yaml

from shipsheet._content.combat_facts import attack_facts
from shipsheet._rules.combat.attacks import (
    Attack,
    Blur,
    Chase,
    HitDie,
    Interception,
    Piercing,
    Save,
    Shot,
    Takes,
)
from shipsheet._rules.dice import Dice, steady_die
from support.files import write
from support.generated import (
    RULE_SETS,
    random_house_rules,
    random_line,
    twin_of,
    with_further_loss,
    write_fleet,
)
from support.leviathan import cruiser
from support.ships import CASES, run

pytestmark = pytest.mark.usefixtures("folder")

FAULTS = CASES / "faults" / "diff"
LARK = {"ruleset": "continuum", "name": "Lark", "mass": 60, "hull": 20, "thrust": 4}
BEAM = {"type": "beam", "class": 2, "arcs": "FP F FS"}
TRADER = {"ruleset": "warp-ships", "name": "T", "size": "II", "armor": "armored", "agility": 0}
TRADER |= {"crew": 4, "weapons": ["LL", "ML"], "missiles": ["mine"]}
ESCORT = {"ruleset": "gothic", "name": "E", "type": "Escort/1", "speed": "25cm", "shields": 1}
ESCORT |= {"armour": "5+", "turrets": 1}
BATTERY = {"name": "Weapons battery", "range": "30cm", "strength": 4, "arc": "Front"}


@pytest.fixture
def diff(capsys):
    """What changes, as `{key: (before, after)}`."""

    def changes(*argv):
        done = run(capsys, "diff", *argv, "--format", "json")
        assert done.status == 0, done.err
        return {each["key"]: (each["before"], each["after"]) for each in json.loads(done.out)}

    return changes


def saved(name, data):
    return write(name, yaml.safe_dump(data, sort_keys=False))


def test_other_weapons_at_the_same_price_are_a_change(diff):
    assert diff(FAULTS / "old.yaml", FAULTS / "new.yaml") == {
        "carries class 1 beam, all round": (2, 0),
        "carries class 2 beam, FP F FS": (0, 1),
    }


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_it_is_worded_in_each_format(capsys, format):
    out = run(capsys, "diff", FAULTS / "old.yaml", FAULTS / "new.yaml", "--format", format).out

    assert "carries class 2 beam, FP F FS: 0 → 1 (+1)" in out


@pytest.mark.parametrize(
    ("ship", "old", "new", "key", "change"),
    [
        (LARK, {"systems": [BEAM]}, {"systems": [BEAM | {"arcs": "F FS AS"}]},
         "carries class 2 beam, F FS AS", (0, 1)),
        (LARK, {"armour": [4, 2]}, {"armour": [3, 3]}, "carries armour (layer 2)", (2, 3)),
        (LARK, {"ecm": 1}, {"ecm": 2}, "carries ECM", (1, 2)),
        (LARK, {"mass": 8, "hull": 3, "thrust": 1}, {"mass": 8, "hull": 3, "thrust": 2},
         "thrust", (1, 2)),
        (LARK, {"systems": [{"type": "salvo-launcher", "salvos": 2, "mass": 6}]},
         {"systems": [{"type": "salvo-launcher", "salvos": 3, "mass": 6}]},
         "carries salvo launcher (mass 6 magazine, with 3 salvos), FP F FS", (0, 1)),
        (LARK, {"systems": ["hangar", "fighters"]},
         {"systems": ["hangar", {"type": "fighters", "kind": "interceptor"}]},
         "carries interceptor fighter group (with 6 craft and 6 endurance)", (0, 1)),
        (ESCORT, {"weapons": [BATTERY]}, {"weapons": [BATTERY | {"range": "45cm"}]},
         "carries battery (prow, 36\N{NO-BREAK SPACE}mu), F", (0, 2)),
        (ESCORT, {}, {"upgrades": ["Ram"]},
         "special rules and upgrades, not converted", (None, ["Ram"])),
        (cruiser(), {"missiles": "C"}, {"missiles": "F"},
         "carries missile launcher (type F, with 2 salvoes), all round", (0, 1)),
        (TRADER, {}, {"missiles": ["mine", "warp-decoy"]},
         "carries missile launcher (fires mine or warp decoy)", (0, 1)),
    ],
)  # fmt: skip
def test_a_change_to_a_design_is_reported(diff, ship, old, new, key, change):
    assert diff(saved("old.yaml", ship | old), saved("new.yaml", ship | new))[key] == change


def test_the_same_systems_in_another_order_are_no_change(diff):
    old = saved("old.yaml", LARK | {"systems": ["pds", BEAM, "pds", "fire-control"]})
    new = saved("new.yaml", LARK | {"systems": ["fire-control", {"type": "pds", "count": 2}, BEAM]})

    assert diff(old, new) == {}


@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_a_fleet_does_not_differ_from_its_copy(diff, ruleset, folder):
    rules = random_house_rules(ruleset, 1)
    lines = [random_line(ruleset, seed, damaged=True, rules=rules) for seed in range(3)]
    for name in ("old", "new"):
        (folder / name).mkdir()
        write_fleet(folder / name / "fleet.yaml", [*lines, twin_of(lines[0])], rules)

    assert diff("old/fleet.yaml", "new/fleet.yaml") == {}


def test_a_rule_that_only_the_sheet_tells_of_is_reported(diff):
    figures = {"hull": {"thresholds": [5, 5, 4, 3, 2]}, "pods": {"range": 9}}
    rules = saved("club.yaml", {"extends": "expanse", "figures": figures})

    changes = diff("expanse/anubis", "--rules", rules)

    assert changes.pop("on its sheet, diagram") == (
        "hull rows end in 6, 5+, lost",
        "hull rows end in 5+, 5+, lost",
    )
    (before, after), *others = changes.values()
    assert ("within 6" in before, "within 9" in after, others) == (True, True, [])


def test_a_rule_for_what_a_ship_lacks_does_not_change_it(diff):
    rules = saved(
        "club.yaml", {"extends": "warp-ships", "figures": {"weapons": {"HP": {"damage": "9D"}}}}
    )

    assert diff(saved("trader.yaml", TRADER), "--rules", rules) == {}


def fleet(name, *ships, **keys):
    return saved(name, {"name": "Patrol", **keys, "ships": list(ships)})


def test_a_fleets_ships_and_extras_are_compared(diff):
    old = fleet("old.yaml", {"design": "expanse/corvette", "name": "Tachi"})
    new = fleet(
        "new.yaml",
        {"design": "expanse/corvette", "name": "Rocinante"},
        extras=[{"name": "Admiral"}],
    )

    assert diff(old, new) == {
        "ship Tachi": ("Corvette class", None),
        "ship Rocinante": (None, "Corvette class"),
        "extra Admiral": (None, "no points"),
    }


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ({}, {"hull": 7}, {"hull boxes lost": (None, 7)}),
        ({"pds": [1, 0]}, {"pds": [0, 1]}, {}),
        (
            {"beam": [1, 0]},
            {"beam": [0, 1]},
            {"beams lost (3 FP)": (1, None), "beams lost (3 FS)": (None, 1)},
        ),
        ({"salvos": [2, 0]}, {"salvos": [1, 1]}, {"salvos lost": ([2, 0], [1, 1])}),
    ],
)
def test_a_fleets_damage_is_compared_ship_by_ship(diff, old, new, changes):
    beams = [{"type": "beam", "class": 3, "arcs": arc} for arc in ("FP", "FS")]
    launchers = [{"type": "salvo-launcher", "salvos": number} for number in (2, 3)]
    design = LARK | {"systems": ["pds", "pds", "fire-control", *beams, *launchers]}

    def patrol(name, damage):
        hurt = {"design": design, "name": "Two"} | ({"damage": damage} if damage else {})
        return fleet(name, {"design": dict(design), "name": "One"}, hurt)

    assert diff(patrol("old.yaml", old), patrol("new.yaml", new)) == {
        f"ship Two, {what}": change for what, change in changes.items()
    }


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_any_further_loss_is_reported(diff, ruleset, seed, folder):
    line = random_line(ruleset, seed, damaged=True)
    old = write_fleet(folder / "old.yaml", [line], name="Patrol")
    new = write_fleet(folder / "new.yaml", [with_further_loss(line, seed)], name="Patrol")

    assert {key.partition(",")[0] for key in diff(old, new)} == {f"ship Ship {seed}"}


def test_a_house_rule_that_halves_a_range_is_a_change(diff):
    assert diff(FAULTS / "new.yaml", "--rules", FAULTS / "half-range.yaml") == {
        "beam (FP F FS), bands end at": ("12/24", "6/12")
    }


@pytest.mark.parametrize(
    ("ship", "rules", "key", "change"),
    [
        ("expanse/corvette", {"figures": {"guidance": {"move": 18}}},
         "standard missile (FP F FS), chases",
         ("24 a turn, for 2 turns", "18 a turn, for 2 turns")),
        ("expanse/corvette", {"items": {"salvo-launcher": {"rate": 4}}},
         "standard missile (FP F FS), shots in a turn", (6, 4)),
        ("expanse/corvette", {"items": {"pds": {"point_defence": {"heavy": 4}}}},
         "PDS (all round), kills at heavy missiles", ("1 on 5–6", "1 on 4–6")),
        ("expanse/corvette", {"items": {"pds": {"fire": None}}},
         "PDS (all round), shots in a turn", (3, 0)),
        ("gothic/vigil-unbroken", {"figures": {"weapons": {"lance": {"hits_on": 5}}}},
         "lance (AP FP), hits", ("4+", "5+")),
        ("gothic/vigil-unbroken", {"figures": {"shields": {"diamonds": 4}}},
         "boxes over the hull", ("6/0", "8/0")),
        ("leviathan/pilum", {"figures": {"spinals": {"types": {"A": {"damage": "D4+9"}}}}},
         "spinal mount A (F), damage", ("1D4+6", "1D4+9")),
        ("warp-ships/honest-margin", {"figures": {"attack": {"defence": 18}}}, "defence", (20, 18)),
    ],
)  # fmt: skip
def test_a_house_rule_on_how_it_fires_or_defends_is_reported(diff, ship, rules, key, change):
    club = saved("club.yaml", {"extends": ship.partition("/")[0]} | rules)

    assert diff(ship, "--rules", club)[key] == change


def test_a_new_rule_is_reported_beside_a_new_system(diff):
    old = saved("old.yaml", LARK | {"systems": [BEAM, "fire-control"]})
    rules = str(FAULTS / "half-range.yaml")
    new = saved("new.yaml", LARK | {"ruleset": rules, "systems": [BEAM, "fire-control", "pds"]})

    assert {"carries PDS", "beam (FP F FS), bands end at"} <= diff(old, new).keys()


DIE = HitDie((steady_die([0, 0, 0, 1, 1, 2], 6),))
OTHER_SHOT = Shot(Fraction(9), 2, DIE, Dice(2), 1, 2, 3, 4, DIE, "screen", "screen")
OTHER_ATTACK = Attack(
    *("gun", (), "ordnance", Piercing(skips=1), Fraction(1), Fraction(2), Fraction(3)),
    *(Chase(Fraction(4), 2), "ecm", (Fraction(1, 2),), Blur("holofield", Fraction(6))),
    *("protected", Interception("missiles", Takes.HIT), Save("holofield", 2), "hits", ("slow",)),
)


def test_every_field_of_an_attack_has_its_words():
    shot = Shot(Fraction(6), 1, 4)
    attack = Attack("gun", (shot,), shortened_by="stealth")
    others = [attack._replace(**{name: getattr(OTHER_ATTACK, name)}) for name in Attack._fields]
    for name in Shot._fields:
        others.append(attack._replace(shots=(shot._replace(**{name: getattr(OTHER_SHOT, name)}),)))

    unworded = [each for each in others if attack_facts(each) == attack_facts(attack)]

    assert unworded == [attack, attack]  # which have only had their own name or label again
