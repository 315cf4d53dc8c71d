"""Threat tables against worked figures, and against dice that are really rolled."""

import json
import random
from fractions import Fraction as F

import pytest

import shipsheet
from shipsheet._rules.combat.threats import ThreatTarget
from support.paper import text_of
from support.ships import CASES, run, ship_of, ships_in

TRIALS = 6000


def records(capsys, *sources):
    done = run(capsys, "versus", *sources, "--format", "json", "--force")
    assert done.status == 0, done
    return json.loads(done.out)


@pytest.mark.parametrize(
    ("attacker", "target", "kind", "distance", "figures"),
    [
        ("Ares Vallis", "Long Haul", "guns", 6, (F(29, 9), F(164, 243), 0)),
        ("Ares Vallis", "Long Haul", "guns", 12, (F(41, 18), F(799, 1944), 0)),
        ("Ares Vallis", "Long Haul", "guns", 30, (F(4, 9), F(1, 18), 0)),
        ("Ares Vallis", "Long Haul", "ordnance", 24, (F(1967, 108), F(857, 864), F(1673, 1944))),
        ("Ares Vallis", "Ares Vallis", "guns", 5, (F(29, 9), F(164, 243), 0)),
        ("Ares Vallis", "Ares Vallis", "guns", 6, (F(25, 9), F(133, 243), 0)),
        ("Ares Vallis", "Ares Vallis", "ordnance", 45, (10.707948, 0.880522, 0.630090)),
        ("Ares Vallis", "Ares Vallis", "ordnance", 46, (0, 0, 0)),
        ("Ares Vallis", "Montevideo", "ordnance", 24, (6.339361, 0.430301, 0.003273)),
        ("Long Haul", "Ares Vallis", "ordnance", 24, (28.002526, 0.997884, 0.987643)),
    ],
)
def test_the_worked_figures(capsys, attacker, target, kind, distance, figures):
    files = (CASES / "expanse" / f"{n.lower().replace(' ', '-')}.yaml" for n in (attacker, target))
    found = [
        (each["mean"], each["row"], each["destroyed"])
        for each in records(capsys, *files)
        if (each["attacker"], each["kind"]) == (attacker, kind)
        and each["over"] < distance <= each["up_to"]
    ]
    assert (found or [(0, 0, 0)])[0] == pytest.approx([*map(float, figures)], abs=1e-6)


def threat(attacker, target, kind, distance):
    shot_at = ThreatTarget(target.game.defences(target.state))
    threats = shot_at.threats(attacker.game.offence(attacker.state))
    own = (each for each in threats if each.kind == kind)
    return next(each.outcome for each in own if each.band.over < distance <= each.band.up_to)


def continuum(*systems, **keys):
    ship = {"ruleset": "continuum", "name": "A", "mass": "auto", "hull": 16, "thrust": 2}
    return ship_of(ship | keys | {"systems": ["fire-control", *systems]})


@pytest.mark.parametrize(("hull", "chance"), [(1, 1 / 6), (2, 1 / 12)])
def test_one_beam_die_against_one_armour_box(hull, chance):
    """A 6 does 2 and rolls again, and that reroll goes past the armour."""
    found = threat(
        continuum({"type": "beam", "class": 1}), continuum(hull=hull, armour=1), "guns", 6
    )
    assert found.destroyed == pytest.approx(chance)


def assert_agrees(found, turn, row, hull):
    """`turn` rolls one turn's fire, and gives all the damage and that to the hull."""
    rng = random.Random(1)
    rolls = [turn(lambda sides=6: rng.randint(1, sides)) for _ in range(TRIALS)]
    chances = [sum(through >= boxes for _, through in rolls) / TRIALS for boxes in (row, hull)]
    assert sum(total for total, _ in rolls) / TRIALS == pytest.approx(found.mean, rel=0.04)
    assert chances == pytest.approx([found.row, found.destroyed], abs=0.025)
    assert 0.03 < found.row < 0.999


class Ship:
    def __init__(self, *layers):
        self.layers, self.total, self.hull = list(layers), 0, 0

    def take(self, points, depth=0):
        self.total += points
        for at in range(depth, len(self.layers)):
            stopped = min(points, self.layers[at])
            self.layers[at] -= stopped
            points -= stopped
        self.hull += points


def test_full_thrust_agrees_with_real_dice():
    arms = [
        {"type": "beam", "class": 3, "arcs": "F", "count": 2},
        {"type": "k-gun", "class": 3, "arcs": "F"},
    ]
    arms += [{"type": "pulse-torpedo", "arcs": "F"}, {"type": "salvo-rack", "arcs": "FP F FS"}]
    target = continuum("pds", "pds", armour=[3, 4], screen=1)

    def turn(die):
        ship = Ship(4, 3)
        for _ in range(6):
            depth, scores = 0, {5: 1, 6: 2}
            while True:
                ship.take(scores.get(face := die(), 0), depth)
                if face < 6:
                    break
                depth, scores = depth + 1, {4: 1, 5: 1, 6: 2}
        if die() >= 3:
            damage = 6 if die() <= 3 else 3
            for depth, points in enumerate((1, 1, damage - 2)):
                ship.take(points, depth)
        missiles = die()
        for _ in range(2):
            while (face := die()) == 6:
                missiles -= 2
            missiles -= face >= 4
        for _ in range(max(0, missiles) + (die() >= 3)):
            ship.take(((damage := die()) + 1) // 2)
            ship.take(damage // 2, 1)
        return ship.total, ship.hull

    assert_agrees(threat(continuum(*arms), target, "all", 12), turn, 4, 16)


def test_gothic_agrees_with_real_dice():
    """Four batteries and a lance, at a cruiser with side armour 5+ and two shields."""
    (cruiser,) = ships_in("gothic/vigil-unbroken")

    def turn(die):
        ship = Ship(6)
        for _ in range(4 * 3):
            ship.take({5: 1, 6: 2}.get(face := die(), 0))
            while face == 6:
                ship.take({4: 1, 5: 1, 6: 2}.get(face := die(), 0), 1)
        ship.take(3 * (die() >= 4))
        return ship.total, ship.hull

    assert_agrees(threat(cruiser, cruiser, "guns", 12), turn, 6, 24)


def test_leviathan_agrees_with_real_dice():
    """A broadside of 15 dice, at screen 1 and 11 circles of side armour."""
    (cruiser,) = ships_in("leviathan/broken-oath")

    def turn(die):
        ship = Ship(11)
        for _ in range(15):
            ship.take({5: 1, 6: 2}.get(face := die(), 0))
            while face == 6:
                ship.take({5: 1, 6: 2}.get(face := die(), 0), 1)
        return ship.total, ship.hull

    found = threat(cruiser, cruiser, "guns", 5)
    rng = random.Random(2)
    rolls = [turn(lambda: rng.randint(1, 6)) for _ in range(TRIALS)]
    assert sum(hull >= 9 for _, hull in rolls) / TRIALS == pytest.approx(found.row, abs=0.01)
    assert sum(total for total, _ in rolls) / TRIALS == pytest.approx(found.mean, rel=0.03)


def test_warp_ships_agrees_with_real_dice(capsys):
    """A particle beam, 8D at Scale +20, on a ship of Scale +15 and Body 8D."""
    rng = random.Random(3)

    def roll(dice):
        total = sum(rng.randint(1, 6) for _ in range(dice - 1))
        while (wild := rng.randint(1, 6)) == 6:
            total += 6
        return total + wild

    times = [min(3, (roll(8) + 5) // roll(8)) for _ in range(TRIALS)]
    (found,) = (r for r in records(capsys, "warp-ships/shrike") if r["weapon"] == "Particle beam")
    rolled = [times.count(n) / TRIALS for n in (1, 2, 3)]
    assert [found[key] for key in ("temporary", "permanent", "destroyed")] == pytest.approx(
        rolled, abs=0.02
    )


def test_what_cannot_be_reckoned_is_named(capsys):
    found = records(capsys, "continuum/grapnel", "continuum/midge")
    assert "EMP projector" in found[0]["left_out"]


def test_damage_counts_on_both_sides(capsys, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "ships: [{design: expanse/corvette, damage: {hull: 11, k-gun: 1}}]"
    )
    found = [
        r for r in records(capsys, tmp_path / "a.yaml", "expanse/corvette") if r["kind"] == "guns"
    ]
    assert (found[0]["mean"], found[0]["up_to"]) == (1, 6)  # three PDS, which hit on 5–6
    assert all(each["row"] == each["destroyed"] for each in found[2:])


def test_ships_of_different_games_cannot_fight(capsys):
    done = run(capsys, "versus", "gothic/spite", "expanse/corvette", "--format", "json")
    assert (done.status, "different games" in done.err) == (1, True)


def test_too_many_pairs_are_refused(capsys, tmp_path):
    ship = "ruleset: continuum\nname: S{}\nmass: 20\nhull: fill\nthrust: 2\n"
    (tmp_path / "a.yaml").write_text("---\n".join(map(ship.format, range(31))))
    done = run(capsys, "versus", tmp_path / "a.yaml", tmp_path / "a.yaml", "--format", "csv")
    assert (done.status, "961 pairs" in done.err) == (1, True)


def test_only_the_organisers_pack_has_threats():
    whole, own = (
        text_of(shipsheet.render_pack("expanse/ceres-run", parts=["threats", "roster"], **side))
        for side in ({}, {"side": "1"})
    )
    assert ("massed fire" in whole, "massed fire" in own) == (True, False)
