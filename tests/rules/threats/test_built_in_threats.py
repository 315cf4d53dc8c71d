"""Threats between built-in ships, and in whole games."""

import json

import pytest

import shipsheet
from support.generated import write_yaml
from support.paper import text_of
from support.ships import run
from support.threats import ROUNDING, close_to, distances_in, full_thrust_ship, threat


def near(sampled):
    """Another fair way to share out point defence may move a figure by a tenth."""
    return pytest.approx(sampled, rel=0.1, abs=0.05)


@pytest.mark.parametrize(
    ("attacker", "target", "kind", "distance", "mean"),
    [
        ("fleet-book/rookery", "fleet-book/bulwark", "all", 12, 19.2),
        ("fleet-book/nautilus", "fleet-book/flint", "ordnance", 30, 1.0),
        ("continuum/shrike", "continuum/anvil", "ordnance", 6, 0.32),
        ("continuum/paramount", "continuum/warden", "ordnance", 24, 1.63),
        ("gothic/toofpulla", "gothic/litany-of-iron", "ordnance", 24, 17.2),
        ("leviathan/fair-warning", "leviathan/broken-oath", "ordnance", 10, 5.76),
    ],
)
def test_means_agree_with_20000_turns_rolled_by_the_full_rules(
    attacker, target, kind, distance, mean
):
    assert threat(attacker, target).at(kind, distance).mean == near(mean)


def test_a_carriers_chance_to_destroy_an_escort_agrees_with_rolled_turns():
    found = threat("fleet-book/rookery", "fleet-book/bulwark")
    assert found.at("all", 12).destroyed == near(0.31)


def test_torpedoes_in_another_arc_do_not_lower_the_chance_that_a_broadside_destroys():
    found = threat("gothic/vigil-unbroken", "gothic/quiet-rain")

    assert found.at("guns", 12).destroyed == pytest.approx(0.93, abs=0.005)
    for distance in distances_in(found):
        assert (
            found.at("all", distance).destroyed >= found.at("guns", distance).destroyed - ROUNDING
        )


def write_game(folder, red, blue):
    sides = [{"name": "Red", "fleet": red}, {"name": "Blue", "fleet": blue}]
    return write_yaml(folder / "game.yaml", {"sides": sides})


def test_a_carrier_with_no_craft_left_has_only_its_guns(capsys, tmp_path):
    carrier = {"design": "fleet-book/rookery", "name": "Empty", "damage": {"craft": "all"}}
    game = write_game(tmp_path, [carrier], ["fleet-book/kestrel"])

    records = json.loads(run(capsys, "versus", game, "--format", "json").out)

    def most(kind):
        means = [r["mean"] for r in records if (r["attacker"], r["kind"]) == ("Empty", kind)]
        return max(means, default=0)

    assert (most("ordnance"), most("all")) == close_to((0, most("guns")))
    assert most("guns") > 0


def test_enemies_that_look_alike_each_count_in_the_comparison(tmp_path):
    """Blue's ships differ by one PDS, which does next to nothing to a ship."""
    beam = {"type": "beam", "class": 2, "arcs": "all"}
    wren = full_thrust_ship("pds", beam, mass="auto") | {"class": "Wren"}
    write_yaml(tmp_path / "wren.yaml", wren)
    hurt = {"design": "wren.yaml", "damage": {"pds": 1}}
    game = write_game(tmp_path, ["wren.yaml", "wren.yaml"], ["wren.yaml", hurt])

    text = text_of(shipsheet.render_pack(game, parts=["comparison"]))

    assert "PDS (× 2)" in text
    assert "gunfire (×" not in text
