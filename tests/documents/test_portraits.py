import random
import re
from xml.etree import ElementTree

import pytest

import shipsheet
from shipsheet._jobs.looks import ship_looks
from shipsheet._looks import STYLES
from shipsheet._portraits.portrait import hull_of, portrait
from support.ships import ship_of, ships_in

SHIP = {"ruleset": "continuum", "class": "Heron", "mass": 60, "hull": 18, "thrust": 4}


def looks(**keys):
    return ship_looks(ship_of(SHIP | keys), "")


def points(of):
    return {point for part in hull_of(of).parts for point in part.points}


def test_ships_of_one_class_are_identical():
    assert portrait(looks(name="One"), 90, 40) == portrait(looks(name="Two"), 90, 40)


@pytest.mark.parametrize("style", STYLES)
def test_classes_differ_and_a_refit_changes_little(style):
    plain = points(looks(style=style))
    other = points(looks(style=style, **{"class": "Magpie"}))
    refitted = points(looks(style=style, systems=[{"type": "beam", "class": 2, "arcs": "FP F FS"}]))
    assert len(plain & other) < len(plain) / 2
    assert len(plain & refitted) > len(plain) * 0.9
    assert refitted != plain


@pytest.mark.parametrize(("arcs", "sign"), [("AP FP F", -1), ("F FS AS", 1)])
def test_a_gun_shows_on_the_side_where_it_fires(arcs, sign):
    """The bow is to the right, so port is at the top."""
    armed = looks(systems=[{"type": "beam", "class": 2, "arcs": arcs}])
    added = points(armed) - points(looks())
    assert sum(y for _, y in added) * sign > 0


def test_a_ship_with_no_thrust_is_a_station_unless_it_names_a_style():
    assert (looks(thrust=0).style, looks(thrust=0, style="truss").style) == ("ring", "truss")


def test_each_faction_has_its_style():
    names = ("expanse/corvette", "expanse/truman", "gothic/big-rusty", "gothic/quiet-rain")
    styles = [ship_looks(ship, "").style for ship in ships_in(*names)]
    assert styles == ["wedge", "slab", "ramshackle", "sail"]


@pytest.mark.parametrize("style", STYLES)
def test_any_size_of_ship_fits_its_room(style):
    rng = random.Random(style)
    for mass in (4, 20, 300, 5000):
        width, height = rng.uniform(8, 120), rng.uniform(5, 40)
        stamp = portrait(looks(style=style, mass=mass, hull=mass // 4), width, height)
        assert stamp.width <= width + 0.01 and stamp.height <= height + 0.01
        assert max(stamp.width / width, stamp.height / height) > 0.99


def test_a_portrait_alone_is_a_picture_on_a_clear_ground():
    (svg,) = shipsheet.render_portraits(shipsheet.load("expanse/corvette"))
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert not re.search(rb"<rect[^>]*#fff", svg)
