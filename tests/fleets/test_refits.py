"""Each loss stays on its own system through a refit."""

import pytest

from support.generated import SHIELDS_BY_FACING, write_fleet, write_yaml
from support.ships import CASES, figures_of, ships_in

REFITS = CASES / "faults" / "refit"
WORN = {
    "beam": [1, 0, 0, 0],
    "salvos": [0, 3],
    "drive": [1],
    "armour": [0, 4],
    "hull": [5, 1, 0, 0],
    "craft": [0, 6],
}
PORT, STARBOARD = "AP FP F", "F FS AS"
HERON = {"ruleset": "continuum", "mass": "auto", "hull": 20, "thrust": 4}
CRUISER = {"ruleset": "gothic", "type": "Cruiser/8", "speed": "20cm", "armour": "5+", "turrets": 3}
FRIGATE = {
    "ruleset": "leviathan",
    "type": "frigate",
    "thrust": 3,
    "armour": dict.fromkeys(("F", "FS", "AS", "A", "AP", "FP"), 40),
}
TRADER = {"ruleset": "warp-ships", "size": "III", "armor": "armored", "agility": 1, "crew": 9}


@pytest.fixture
def refitted(tmp_path):
    def ship(design, damage, *refits, rules=None):
        line = {"design": design | {"name": "Heron"}, "damage": damage}
        path = write_fleet(tmp_path / "0.yaml", [line], rules)
        for game, refit in enumerate(refits, start=1):
            changes = [{"ship": "Heron", "refit": refit}]
            path = write_yaml(
                tmp_path / f"{game}.yaml", {"based_on": path.name, "changes": changes}
            )
        return ships_in(path)[0]

    return ship


def heron(*systems, **keys):
    return HERON | {"systems": ["fire-control", *systems]} | keys


def beam(arcs, size=2):
    return {"type": "beam", "class": size, "arcs": arcs}


def launcher(arcs, **keys):
    return {"type": "salvo-launcher", "arcs": arcs, **keys}


def change(old, new):
    return {"change": [{"from": old, "to": new}]}


def identities(ship, key):
    return [ship.damage.identity(group.slot) for group in ship.state.inventory[key]]


@pytest.mark.parametrize(
    ("file", "lost"),
    [
        ("game-2.yaml", {}),
        ("worn.yaml", WORN),
        ("add-launcher.yaml", WORN | {"salvos": [0, 3, 0]}),
        ("more-armour.yaml", WORN),
        ("new-arcs.yaml", WORN),
    ],
)
def test_a_worn_ship_keeps_each_loss(file, lost):
    assert figures_of(ships_in(REFITS / file)[0]) == lost


@pytest.mark.parametrize("systems", [["pds"] * 3, [{"type": "pds", "count": 3}]])
@pytest.mark.parametrize("lost", range(3))
def test_of_like_systems_a_lost_one_is_taken_out_first(refitted, systems, lost):
    damage = {"pds": [int(at == lost) for at in range(3)]}
    ship = refitted(heron(*systems), damage, {"remove": ["pds"]})
    assert figures_of(ship) == {}
    assert identities(ship, "pds") == [f"pds:{at}" for at in range(3) if at != lost]


def test_a_replacement_is_whole_and_has_an_identity_of_its_own(refitted):
    swap = {"remove": ["pds"], "add": ["pds"]}
    ship = refitted(heron("pds", "pds", "pds"), {"pds": [1, 0, 1]}, swap, {"add": ["pds"]})
    assert figures_of(ship) == {"pds": [1, 0, 0, 0]}
    assert identities(ship, "pds") == ["pds:0", "pds:1", "pds:2@1", "pds:3@2"]


def shared(id, salvos=3):
    return {"type": "salvo-magazine", "id": id, "salvos": salvos}


def turret(arcs, *classes):
    weapons = [{"type": "beam", "class": each} for each in classes]
    return {"type": "turret", "arcs": arcs, "weapons": weapons}


def fighters(kind):
    return {"type": "fighters", "kind": kind}


CARRIER = heron({"type": "hangar", "count": 2}, fighters("standard"), fighters("torpedo"))
FULL_THRUST = {
    "an unlike system goes": (
        heron(beam(PORT), beam(STARBOARD)),
        {"beam": [0, 1]},
        {"remove": [beam(PORT)]},
        {"beam": [1]},
    ),
    "a beam becomes like its neighbour": (
        heron(beam(PORT), beam(STARBOARD)),
        {"beam": [1, 0]},
        change(beam(PORT), {"arcs": STARBOARD}),
        {"beam": [1, 0]},
    ),
    "a beam takes the arcs that another has left": (
        heron(beam(PORT), beam(STARBOARD)),
        {"beam": [0, 1]},
        {
            "change": [
                {"from": beam(STARBOARD), "to": {"arcs": "FP F FS"}},
                {"from": beam(PORT), "to": {"arcs": STARBOARD}},
            ]
        },
        {"beam": [0, 1]},
    ),
    "another kind takes its place": (
        heron(beam(PORT), beam(STARBOARD)),
        {"beam": [1, 1]},
        change(beam(PORT), {"type": "graser", "class": 1}),
        {"beam": [1]},
    ),
    "a lower count, and then a new line": (
        heron({"type": "pds", "count": 2}),
        {"pds": [0, 1]},
        change("pds", {"count": 1}) | {"add": [{"type": "pds", "count": 2}]},
        {},
    ),
    "more of a line": (
        heron({"type": "beam", "class": 1, "count": 2}, beam(PORT)),
        {"beam": [0, 1, 1]},
        change({"type": "beam", "class": 1}, {"count": 3}),
        {"beam": [0, 1, 0, 1]},
    ),
    "the list is typed again in another order": (
        heron(beam(PORT), beam(STARBOARD)),
        {"beam": [1, 0]},
        {"systems": [beam("F", 3), beam(STARBOARD), beam(PORT), "fire-control"]},
        {"beam": [0, 0, 1]},
    ),
    "the emptier of like launchers goes, with its magazine": (
        heron(launcher(PORT, salvos=3, count=2)),
        {"salvos": [1, 3]},
        {"remove": ["salvo-launcher"]},
        {"salvos": [1]},
    ),
    "a larger magazine": (
        heron(launcher(PORT, salvos=3), launcher(STARBOARD, salvos=3)),
        {"salvos": [0, 2]},
        change(launcher(STARBOARD), {"salvos": 5}),
        {"salvos": [0, 2]},
    ),
    "a launcher draws on another magazine": (
        heron(launcher(PORT, magazine="a"), launcher(STARBOARD, magazine="b"), *map(shared, "ba")),
        {"salvo-launcher": [0, 1], "salvos": [2, 0]},
        change(launcher(STARBOARD), {"magazine": "a"}),
        {"salvos": [2, 0], "salvo-launcher": [1, 0]},
    ),
    "a shared magazine goes": (
        heron(launcher(PORT, magazine="b"), *map(shared, "ab")),
        {"salvos": [3, 1]},
        {"remove": ["a"]},
        {"salvos": [1]},
    ),
    "a turret goes, with its guns": (
        heron(turret(PORT, 2), turret(STARBOARD, 2, 1), beam("F", 3)),
        {"beam": [0, 0, 1, 0], "turret": [0, 1]},
        {"remove": [{"type": "turret", "arcs": PORT}]},
        {"beam": [0, 1, 0], "turret": [1]},
    ),
    "a turret has other guns": (
        heron(turret(PORT, 2, 1)),
        {"beam": [0, 1], "turret": 1},
        change("turret", turret(STARBOARD, 1)),
        {"beam": [1], "turret": [1]},
    ),
    "a group goes, and the other keeps its hangar": (
        CARRIER,
        {"hangar": [1, 0], "craft": [1, 4], "endurance": [0, 2]},
        {"remove": [fighters("standard")]},
        {"hangar": [0, 1], "craft": [4], "endurance": [2]},
    ),
    "a lost hangar goes first": (
        CARRIER,
        {"hangar": [0, 1], "craft": [0, 4]},
        {"remove": ["hangar", fighters("standard")]},
        {"craft": [4]},
    ),
    "more thrust": (heron(), {"drive": 1}, {"thrust": 6}, {"drive": [1]}),
    "a second screen": (heron(screen=1), {"screen": 1}, {"screen": 2}, {"screen": [1, 0]}),
    "one screen less": (heron(screen=2), {"screen": 1}, {"screen": 1}, {}),
    "other streamlining": (
        heron(streamlining="partial"),
        {"streamlining": 1},
        {"streamlining": "full"},
        {"streamlining": [1]},
    ),
    "an outer layer": (heron(armour=4), {"armour": 3}, {"armour": [4, 2]}, {"armour": [0, 3]}),
    "no outer layer": (heron(armour=[4, 4]), {"armour": [4, 1]}, {"armour": 6}, {"armour": [1]}),
    "longer rows": (heron(), {"hull": 7}, {"hull": 24}, {"hull": [6, 1, 0, 0]}),
    "more rows": (heron(), {"hull": 7}, {"hull_rows": 5}, {"hull": [4, 3, 0, 0, 0]}),
    "a second hold": (
        heron({"type": "cargo-hold", "mass": 8}),
        {"cargo-hold": 1},
        {"add": [{"type": "cargo-hold", "mass": 4}]},
        {"cargo-hold": [1, 0]},
    ),
}


def guns(arc, strength=4):
    return {"name": "Weapons battery", "range": "30cm", "strength": strength, "arc": arc}


def bays(arc, damage=10):
    return {"arc": arc, "count": 2, "damage": [damage, 5, 5, 0]}


LAUNCH_BAYS = {"name": "Launch bays", "range": "Fighters", "strength": 4}
CONVERSIONS = {
    "a battery goes": (
        CRUISER | {"weapons": [guns("Left"), guns("Right")]},
        {"battery": [0, 0, 0, 1]},
        {"remove": [guns("Left")]},
        {"battery": [0, 1]},
    ),
    "a battery turns": (
        CRUISER | {"weapons": [guns("Left"), guns("Right")]},
        {"battery": [0, 1, 0, 0]},
        change(guns("Left"), {"arc": "Front"}),
        {"battery": [0, 1, 0, 0]},
    ),
    "fewer turrets": (CRUISER, {"pds": [1, 1, 0]}, {"turrets": 2}, {"pds": [1, 0]}),
    "a lost bay goes, with its craft": (
        CRUISER | {"weapons": [LAUNCH_BAYS]},
        {"bay": [1, 0], "fighters": [6, 2]},
        change("Launch bays", {"strength": 2}),
        {"fighters": [2]},
    ),
    "armour in longer rows": (
        CRUISER | {"armour_boxes": 14},
        {"armour": 12},
        {"type": "Battleship/16"},
        {"armour": [12, 0]},
    ),
    "the first line of bays goes": (
        FRIGATE | {"bays": [bays("P"), bays("P", 20)]},
        {"port-bay-2": [0, 1]},
        {"remove": [bays("P")]},
        {"port-bay": [0, 1]},
    ),
    "bays move aft": (
        FRIGATE | {"bays": [bays("F")]},
        {"fore-bay": 1},
        change({"arc": "F"}, {"arc": "A"}),
        {"aft-bay": [1, 0]},
    ),
    "more fighters": (
        FRIGATE | {"fighters": 48},
        {"fighters-2": 1},
        {"fighters": 96},
        {"fighters-2": [1]},
    ),
    "smaller squadrons": (
        FRIGATE | {"fighters": 36},
        {"fighters-1": 5},
        {"squadron": 3},
        {"fighters-1": [3], "fighters-2": [2]},
    ),
    "a lost gun goes first": (
        TRADER | {"weapons": ["3xRG", "EB"]},
        {"rg": 2, "eb": 1},
        {"remove": ["RG"]},
        {"rg": [1], "eb": [1]},
    ),
    "another gun": (TRADER | {"weapons": ["2xRG"]}, {"rg": 2}, {"add": ["RG"]}, {"rg": [2]}),
}
CASES_OF_REFITS = FULL_THRUST | CONVERSIONS


@pytest.mark.parametrize("case", CASES_OF_REFITS)
def test_each_loss_stays_on_its_own_system(refitted, case):
    design, damage, refit, lost = CASES_OF_REFITS[case]
    assert figures_of(refitted(design, damage, refit)) == lost


def test_a_settings_own_boxes_keep_their_damage_when_they_face_another_way(refitted):
    def deflector(arcs):
        return {"type": "deflector", "boxes": 4, "arcs": arcs}

    design, damage = heron(deflector("F"), deflector("A")), {"shields-f": 3, "shields-a": 1}
    refit = change({"type": "deflector", "arcs": "F"}, {"arcs": "FP AP"})
    ship = refitted(design, damage, refit, rules={"extends": "continuum"} | SHIELDS_BY_FACING)
    assert figures_of(ship) == {"shields-fp": [3], "shields-a": [1]}


def test_damage_after_a_refit_goes_by_the_new_sheet(refitted, tmp_path):
    refitted(
        heron(beam(PORT), beam(STARBOARD), beam("F", 3)),
        {"beam": [0, 0, 1]},
        {"remove": [beam(PORT)]},
    )
    changes = [{"ship": "Heron", "damage": {"beam": [1, 0]}, "repairs": {"beam": [0, 1]}}]
    (ship,) = ships_in(write_yaml(tmp_path / "2.yaml", {"based_on": "1.yaml", "changes": changes}))
    assert {identity for identity, lost in ship.damage.lost.items() if lost} == {"beam:1"}
    assert figures_of(ship) == {"beam": [1, 0]}
