import json
import random

import pytest

from support.files import write
from support.ships import codes_of, findings_of, job_of, ship_of, ships_read_whole, values_of


def design(seed, **keys):
    rng = random.Random(seed)
    systems = [
        {"type": "beam", "class": 2, "arcs": "FP F FS", "count": rng.randint(1, 5)},
        "fire-control",
    ]
    ship = {
        "ruleset": "continuum",
        "name": "A",
        "hull": rng.randint(8, 25),
        "thrust": rng.randint(0, 7),
    }
    return (
        ship | {"ftl": rng.random() < 0.5, "screen": rng.randint(0, 2), "systems": systems} | keys
    )


def used(ship):
    return values_of(ship_of(ship))["mass_used"]


@pytest.mark.parametrize("seed", range(8))
def test_auto_is_the_least_mass_that_a_plain_search_finds(seed):
    least = next(mass for mass in range(1, 200) if used(design(seed, mass=mass)) <= mass)
    assert values_of(ship_of(design(seed, mass="auto")))["mass"] == least


@pytest.mark.parametrize("seed", range(4))
def test_fill_takes_up_the_mass_that_is_left(seed):
    ship = ship_of(design(seed, mass=90, hull="fill"))
    assert (values_of(ship)["mass_used"], ship.findings) == (90, ())


def test_fill_goes_past_a_hull_at_which_an_item_is_heavier():
    heavy_in_a_weak_hull = {"fire-control": {"mass": {"by_hull": {"1-11": 9, "other": 1}}}}
    rules = {"extends": "continuum", "items": heavy_in_a_weak_hull}
    ship = {"ruleset": rules, "name": "A", "mass": 26, "hull": "fill", "thrust": 4}

    filled = ship_of(ship | {"systems": ["fire-control", {"type": "pds", "count": 6}]})

    assert filled.design.hull == 26 - 5 - 1 - 6  # less the drive, the fire control and the PDS


def test_both_at_once_is_one_error():
    assert codes_of(design(0, mass="auto", hull="fill")) == ["bad-value"]


def test_a_ship_that_no_mass_can_hold_says_so():
    assert "no mass holds" in " ".join(
        f.message for f in findings_of(design(0, mass="auto", thrust=25))
    )


@pytest.mark.parametrize(("mass", "boxes"), [(18, 14), (30, 24)])
def test_a_wrong_mass_is_told_what_would_fit(mass, boxes):
    """Thrust 4 takes a fifth of the mass, so 16 boxes need mass 20."""
    ship = {"ruleset": "continuum", "name": "A", "mass": mass, "hull": 16, "thrust": 4}
    (found,) = findings_of(ship)
    assert f"make the mass 20, or have {boxes} hull boxes" in found.message


@pytest.mark.parametrize(
    "items",
    [
        pytest.param({"hull": {"mass": {"each": 1.5, "per": "hull"}}}, id="heavier boxes"),
        pytest.param({"beam": {"mass": {"percent": 2}}}, id="a share of the ship"),
        pytest.param(
            {"fire-control": {"mass": {"each": "1/8", "per": "combat-mass"}}}, id="a growing tally"
        ),
        pytest.param(
            {"fire-control": {"figures": {"bulk": {"per": "hull"}}, "mass": {"per": "bulk"}}},
            id="a figure of its own",
        ),
    ],
)
def test_what_would_fit_follows_house_rules_that_weigh_an_item_by_the_ship(items, folder):
    write(folder / "club.yaml", json.dumps({"extends": "continuum", "items": items}))
    sizes = [*((mass, 12) for mass in range(1, 120)), *((120, hull) for hull in range(1, 120))]
    texts = (json.dumps(design(1, ruleset="club.yaml", mass=m, hull=h)) for m, h in sizes)
    ships = dict(zip(sizes, ships_read_whole(job_of("\n---\n".join(texts))), strict=True))
    fitting = [size for size, ship in ships.items() if ship.design.mass_used <= size[0]]

    (found,) = (each for each in ships[120, 12].findings if each.code == "unused-mass")

    mass, boxes = min(m for m, h in fitting if h == 12), max(h for m, h in fitting if m == 120)
    assert f"make the mass {mass}, or have {boxes} hull boxes" in found.message
