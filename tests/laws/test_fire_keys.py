"""A change to any key of an item's `fire` shows on every page that tells of it, and in `diff`."""

import json
from random import Random

import pytest

import shipsheet
from shipsheet._content.game_content import content_of
from shipsheet._content.quick_reference import reference
from shipsheet._jobs.subjects import Subject, ranges_of
from shipsheet._rules.full_thrust.fire_rules import FireRules
from support.fleets import MU
from support.generated import write_yaml
from support.ships import run, ships_in

GUN = {"bands": [8, 16], "dice": 2, "roll": [3, 4], "damage": 3}
WITH_A_DIE = GUN | {"roll": "ours"}
# For each key: a `fire` on which it has an effect, and other values that it may take.
CHANGES = {
    "bands": (GUN, [[6, 16], [8, 20]]),
    "falls_from": (GUN | {"bands": [8], "dice": 1, "roll": 3}, ["class"]),
    "launch": (GUN, [6, 12]),
    "dice": (GUN, [1, 3, [2, 1], "class"]),
    "roll": (GUN, [2, 5, [3, 5], "ours"]),
    "damage": (GUN, [2, "1D6", [3, 1], "standard"]),
    "modifier": (WITH_A_DIE, [-1, 1]),
    "damage_die": (GUN, ["ours"]),
    "doubles": (GUN, [True]),
    "stealth": (GUN, [False]),
    "screens": (WITH_A_DIE, ["all", "advanced"]),
    "armour": (WITH_A_DIE, ["P", "SAP", "AP", "ignores"]),
    "counts": (GUN, ["hits", "unknown"]),
    "only_unprotected": (GUN, [True]),
    "stopped_as": (
        GUN | {"damage": "2D6"},
        ["missiles", "heavy-missile", "blast", "bolt", "fighters"],
    ),
    "every": (GUN, [2, 3]),
    "note": (GUN, ["it scorches the paint"]),
}
OUR_DIE = {"name": "lance die", "hits": [0, 0, 0, 1, 1, 2], "reroll": True}
OUR_DIE["screened"] = [[0, 0, 0, 0, 1, 2], [0, 0, 0, 0, 1, 1]]
DEFENCES = {
    "continuum": {"armour": 14, "stealth": 1, "systems": ["pds", "advanced-screen"]},
    "fleet-book": {"armour": 14, "screen": 1, "systems": ["pds"]},
    "expanse": {"stealth": 1, "systems": ["pds"]},
}
# What a rule set has no such defence for changes nothing in it.
NO_EFFECT = {
    "expanse": {"screens", "armour", "only_unprotected"},
    "fleet-book": {"stealth"},
}


def test_every_key_of_fire_is_tried():
    assert set(CHANGES) == set(FireRules.fields)


def write_game(folder, ruleset, fire):
    """A ship with a club's own weapon, against a target with every defence of its rule set."""
    lance = {"name": "lance", "mass": 2, "points": 6, "arcs": {"default": "F"}, "fire": fire}
    lance["options"] = {"class": {"default": 3, "most": 3}}
    rules = {"extends": ruleset, "items": {"lance": lance}, "figures": {"dice": {"ours": OUR_DIE}}}
    write_yaml(folder / "club.yaml", rules)
    hull = {"ruleset": "club.yaml", "mass": "auto", "hull": 8, "thrust": 5}
    if ruleset == "expanse":
        hull["faction"] = "mcrn"
    write_yaml(folder / "target.yaml", hull | {"name": "Target"} | DEFENCES[ruleset])
    return write_yaml(
        folder / "ship.yaml", hull | {"name": "Ship", "systems": ["fire-control", "lance"]}
    )


def pages_of(path):
    (ship,) = ships_in(path)
    both = shipsheet.load(path, path.with_name("target.yaml"))
    return {
        "sheet": content_of(ship.game).sheet(ship.design, MU).tables,
        "card": reference(ship.game, [ship.design], MU).topics,
        "range table": ranges_of(Subject(ship.game, (ship,)), MU).tables,
        "threats": json.loads(shipsheet.render_threats(both, format="json")),
    }


def cases():
    """Every value in Continuum, which has every defence; and one in another rule set."""
    for key, (fire, values) in CHANGES.items():
        dice = Random(key)
        other = dice.choice([name for name, keys in NO_EFFECT.items() if key not in keys])
        usual = dice.choice([value for value in values if value != "advanced"])
        for ruleset, value in [(other, usual), *(("continuum", each) for each in values)]:
            yield pytest.param(ruleset, fire, {key: value}, id=f"{ruleset}-{key}-{value}")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The ship's file and its pages. Many changes start from one `fire`."""
    made = {}

    def with_fire(ruleset, fire):
        key = ruleset, repr(fire)
        if key not in made:
            path = write_game(tmp_path_factory.mktemp("game"), ruleset, fire)
            made[key] = path, pages_of(path)
        return made[key]

    return with_fire


@pytest.mark.parametrize(("ruleset", "fire", "change"), list(cases()))
def test_a_change_to_fire_shows_on_every_page_and_in_diff(ruleset, fire, change, printed, capsys):
    (old, before), (new, after) = printed(ruleset, fire), printed(ruleset, fire | change)

    changes = json.loads(run(capsys, "diff", old, new, "--format", "json").out)

    assert [page for page in before if before[page] == after[page]] == []
    assert any(each["key"].startswith("lance (F), ") for each in changes)
