"""Classes are told apart by their outlines alone, and each is all of a piece."""

from collections import defaultdict
from itertools import combinations
from statistics import mean

import pytest
from PIL import Image

from shipsheet._jobs.looks import ship_looks
from shipsheet._looks import STYLES
from shipsheet._portraits.portrait import hull_of
from shipsheet._rules.layers import built_in_ids
from support.ships import ROOT, job_of_file, ship_of, ships_in, ships_read_whole
from support.silhouettes import SIZE, loose_pixels, overlap, pixel_of, silhouette

SIZES = ("fleet-book/kestrel", "fleet-book/longbow", "fleet-book/sovereign")


def made_up_classes(design, style, number):
    looks = ship_looks(ships_in(design)[0])
    return [looks._replace(style=style, seed=f"class-{at}") for at in range(number)]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_no_two_built_in_classes_of_a_faction_are_alike(ruleset):
    factions = defaultdict(dict)
    for ship in ships_in(*sorted((ROOT / "shipdata" / ruleset / "ships").glob("*.yaml"))):
        factions[ship.entry["faction"]][ship.title] = silhouette(ship_looks(ship))
    for classes in factions.values():
        for one, other in combinations(classes, 2):
            assert overlap(classes[one], classes[other]) < 0.78, (one, other)


@pytest.mark.parametrize("design", SIZES)
@pytest.mark.parametrize("style", STYLES)
def test_classes_of_one_style_and_mass_differ(style, design):
    outlines = [silhouette(looks) for looks in made_up_classes(design, style, 16)]
    most = {"ring": 0.5, "sail": 0.6, "saucer": 0.6}.get(style, 0.69)
    assert mean(overlap(*pair) for pair in combinations(outlines, 2)) < most


@pytest.mark.parametrize("design", SIZES)
@pytest.mark.parametrize("style", STYLES)
def test_nothing_floats_beside_a_hull(style, design):
    for looks in made_up_classes(design, style, 12):
        hull, bare = hull_of(looks), silhouette(looks)
        assert loose_pixels(silhouette(looks, fitted=True)) == 0, looks.seed
        reach = 4 if style == "truss" else 1  # a fitting may bridge a gap in a girder
        for place in (*hull.places, *hull.hangars):
            x, y = map(int, pixel_of(hull, place))
            under = bare.crop((x - reach, y - reach, x + reach + 1, y + reach + 1))
            assert under.getbbox(), looks.seed


@pytest.mark.parametrize(("gap", "loose"), [(2, 0), (3, 7 * 7)])
def test_a_part_is_loose_if_the_contours_do_not_meet(gap, loose):
    picture = Image.new("L", (SIZE, SIZE))
    picture.paste(255, (20, 20, 40, 40))
    picture.paste(255, (40 + gap, 30, 45 + gap, 35))

    assert loose_pixels(picture) == loose


def test_two_classes_of_one_type_differ():
    keys = {"ruleset": "continuum", "class": "Cruiser", "mass": 60, "hull": 18, "thrust": 4}
    heron, magpie = (ship_of(keys | {"name": f"{name} class"}) for name in ("Heron", "Magpie"))
    assert silhouette(ship_looks(heron)) != silhouette(ship_looks(magpie))


def test_a_class_keeps_its_outline_under_any_name_in_a_fleet():
    fleet = """ships:
  - expanse/corvette
  - {design: expanse/corvette, count: 2}
  - {design: expanse/corvette, name: Tachi}
"""
    ships = [*ships_read_whole(job_of_file("fleet.yaml", fleet)), *ships_in("expanse/corvette")]
    assert len({ship_looks(ship).seed for ship in ships}) == 1
