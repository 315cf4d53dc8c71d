"""Offers of items with the settings that a search names, and which offers are too heavy."""

import pytest
import yaml

SHIP = "ruleset: continuum\nname: Heron\nmass: {mass}\nhull: {hull}\nthrust: 2\n"
ROOMY = SHIP.format(mass=200, hull=40) + "systems: [fire-control, hangar]\n"


@pytest.mark.parametrize(
    ("search", "keys"),
    [
        ("beam 5", {"type": "beam", "class": 5}),
        ("class 6 k-gun", {"type": "k-gun", "class": 6}),
        ("interceptor", {"type": "fighters", "kind": "interceptor"}),
        ("heavy interceptors", {"type": "fighters", "kind": "interceptor", "heavy": True}),
        ("torpedo fighters", {"type": "fighters", "kind": "torpedo"}),
        ("screen 2", {"type": "screen", "level": 2}),
        ("cargo 12", {"type": "cargo-hold", "mass": 12}),
        ("3 pds", {"type": "pds", "count": 3}),
        ("plasma gunboats", {"type": "gunboats", "boats": {"plasma": 1}}),
    ],
)
def test_a_search_may_name_an_items_settings(designer, search, keys):
    first, *_ = designer.offers(ROOMY, search=search).values()

    assert yaml.safe_load(first["entry"]).items() >= keys.items()


def test_such_an_offer_is_priced(designer):
    offer = designer.offers(ROOMY, search="beam 5")["Beam, class 5"]

    assert (offer["mass"], offer["points"]) == ("16", "48")  # the mass doubles with each class


@pytest.mark.parametrize("search", ["5", "beam 99999", "heavy graser 9", "teapot", "-"])
def test_a_setting_that_no_item_has_finds_nothing(designer, search):
    assert designer.offers(ROOMY, search=search) == {}


@pytest.mark.parametrize(
    ("mass", "hull", "too_heavy"),
    [(20, 17, True), (20, 16, False), (20, "fill", False), ("auto", 17, False)],
)
def test_an_offer_is_too_heavy_only_if_the_ship_would_be(designer, mass, hull, too_heavy):
    """At a mass of 20 the drive takes 2, and so does the beam."""
    offer = designer.offers(SHIP.format(mass=mass, hull=hull))["Beam, class 2"]

    assert offer.get("too_heavy", False) is too_heavy


@pytest.mark.parametrize(
    ("search", "keys"),
    [
        ("2 x Beam-2 (FS/AS)", {"type": "beam", "class": 2, "count": 2, "arcs": "FS/AS"}),
        ("PDS*3", {"type": "pds", "count": 3}),
        ("2 FCs", {"type": "fire-control", "count": 2}),
    ],
)  # fmt: skip
def test_a_search_may_be_in_a_players_words(designer, search, keys):
    first, *_ = designer.offers(ROOMY, search=search).values()

    assert yaml.safe_load(first["entry"]) == keys
