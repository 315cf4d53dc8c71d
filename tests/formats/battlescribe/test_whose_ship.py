"""Ships of another faction than their catalogue's. Space Marines board at +2."""

import pytest

from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.gothic import (
    armament,
    catalogue,
    codes,
    cost,
    element,
    entry,
    force,
    group,
    link,
    roster,
    saved,
    selection,
    shared,
    unit,
)
from support.ships import OUTSIDE, run, ships_in

THEIRS, NOT_THEIRS, UNTOLD = (2, False), (0, False), (0, True)


def reading(ship):
    """Its boarding modifier, and whether there is a warning that this may be wrong."""
    return ship.design.boarding, "which-faction" in codes(ship)


def rule(name, **attributes):
    return element("rule", name=name, **attributes)


SHIPS = [
    ("Strike Cruiser", [], THEIRS),
    ("Venerable Battle-Barge", [], THEIRS),
    ("Nova Class Frigate", [], THEIRS),
    ("Space Marine Lander", [], THEIRS),
    ("Vanguard", [armament("Launch bay", "Thunderhawks: 20cm", 1, "-")], THEIRS),
    ("Vanguard", [rule("Space Marine Crew")], THEIRS),
    ("Vanguard", [rule("Space Marine Crew", hidden="true")], UNTOLD),
    ("Vanguard", [rule("May carry Space Marine allies")], UNTOLD),
    ("Sabre Rapid Strike Vessel", [], UNTOLD),
    ("Line Cruiser", [armament("Prow Nova Cannon", "30-150cm", 1)], NOT_THEIRS),
]


@pytest.mark.parametrize(("name", "aboard", "expected"), SHIPS)
def test_a_ship_in_an_imperial_catalogue(name, aboard, expected, tmp_path):
    [ship] = ships_in(saved(tmp_path, "Navy.cat", catalogue(entry(name, unit(), *aboard))))

    assert reading(ship) == expected


@pytest.mark.parametrize(
    ("faction", "expected"), [("Chaos", (1, False)), ("Inquisition", UNTOLD), ("Astartes", THEIRS)]
)
def test_a_class_is_a_sure_sign_only_in_an_imperial_catalogue(faction, expected, tmp_path):
    text = catalogue(entry("Strike Cruiser", unit()), name=faction)

    assert reading(*ships_in(saved(tmp_path, "Fleet.cat", text))) == expected


def test_a_category_or_the_group_that_offers_a_ship_tells_whose_it_is(tmp_path):
    text = catalogue(
        entry("Filed", unit(), element("categoryLink", targetId="c")),
        element("categoryEntry", id="c", name="Adeptus Astartes"),
        group("Space Marine Escorts", link("Own"), link("Lent")),
        group("Navy Escorts", link("Lent")),
        group("Imperial and Space Marine Transports", entry("Mixed", unit())),
        *(shared(entry(name, unit())) for name in ("Own", "Lent")),
    )

    ships = ships_in(saved(tmp_path, "Navy.cat", text))

    assert {ship.title: reading(ship) for ship in ships} == {
        "Filed": THEIRS,
        "Own": THEIRS,
        "Lent": UNTOLD,
        "Mixed": UNTOLD,
    }


def test_a_ship_in_a_roster_goes_by_its_class_and_not_by_the_players_name_for_it(tmp_path):
    ships = (
        selection("Strike Cruiser", unit()),
        selection("Sabre Rapid Strike Vessel", unit()),
        selection("Line Cruiser", unit(), customName="Friend of the Astartes"),
    )

    found = ships_in(saved(tmp_path, "Navy.ros", roster(force(*ships))))

    assert [reading(ship) for ship in found] == [THEIRS, UNTOLD, NOT_THEIRS]


def test_a_rosters_categories_rules_squadrons_and_fleet_lists_tell_whose_a_ship_is(tmp_path):
    def escort(*more):
        return selection("Sabre Rapid Strike Vessel", unit(), cost(40), *more)

    navy = force(
        escort(element("category", name="Adeptus Astartes")),
        escort(rule("Space Marine Vessel")),
        selection("Space Marine Escorts", escort()),
        selection("Escorts", escort()),
    )
    text = roster(navy, force(escort(), name="Space Marine Crusade"))

    found = ships_in(saved(tmp_path, "Navy.ros", text))

    assert [reading(ship) for ship in found] == [THEIRS, THEIRS, THEIRS, UNTOLD, THEIRS]


def test_the_bonus_is_on_the_sheet_and_survives_an_import(tmp_path, capsys):
    path = saved(tmp_path, "Navy.cat", catalogue(entry("Strike Cruiser", unit())))

    [imported] = ships_in(*run(capsys, "import", path, "-o", tmp_path).out.splitlines())

    assert "**Space Marines** ships board at +2" in repr(sheet_of(imported, 1, Measure()))


@pytest.mark.outside
def test_the_real_catalogues():
    imperial = ships_in(OUTSIDE / "battlescribe" / "Imperium.cat")
    eldar = ships_in(OUTSIDE / "battlescribe" / "Eldar.cat")

    def first_words(wanted):
        return sorted(ship.title.split()[0] for ship in imperial if reading(ship) == wanted)

    assert first_words(THEIRS) == ["Battlebarge", "Gladius", "Hunter", "Nova", "Strike"]
    assert first_words(UNTOLD) == ["Cobra", "Falchion", "Firestorm", "Sword"]
    assert [ship.faction.name for ship in eldar].count("Dark Eldar") == 2
    assert [ship.title for ship in (*imperial, *eldar) if "not-understood" in codes(ship)] == []
