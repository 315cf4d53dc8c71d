"""Ships whose profile is on an option, other editions, old files and linked catalogues."""

import pytest

import shipsheet
from support.gothic import (
    allowed,
    armament,
    catalogue,
    codes,
    cost,
    element,
    entry,
    force,
    group,
    link,
    needed,
    roster,
    saved,
    selection,
    shared,
    stat_line,
    system,
    unit,
    zipped,
)
from support.ships import ships_in, values_of


def titles(folder, name, text):
    return [ship.title for ship in ships_in(saved(folder, name, text))]


def test_a_choice_of_profiles_is_one_ship(tmp_path):
    prows = (entry("Heavy", unit(armour="6+")), entry("Light", unit()))
    wren = entry("Wren", cost(120), armament("Lance"), group("Prow", needed(), allowed(1), *prows))

    [ship] = ships_in(saved(tmp_path, "a.cat", catalogue(wren)))

    values = values_of(ship)
    assert (ship.title, values["points"], values["lances"]) == ("Wren", 120, 4)
    assert values["armour"]["front"] == 6


def test_a_core_module_with_the_whole_price_is_a_part_of_its_station(tmp_path):
    station = entry("Orbital", entry("Core", unit(), cost(20), needed(), allowed(1)))

    assert titles(tmp_path, "a.cat", catalogue(station)) == ["Orbital"]


@pytest.mark.parametrize("most", [1, 6])
def test_a_choice_among_whole_ships_is_no_ship(most, tmp_path):
    ships = (entry(name, unit(), armament("Lance"), cost(30), allowed(1)) for name in "AB")
    slot = entry("Slot", group("Ships", needed(), allowed(most), *ships), type="model")

    assert titles(tmp_path, "a.cat", catalogue(slot)) == ["A", "B"]


def test_a_roster_ship_takes_its_profile_from_its_option(tmp_path):
    tender = selection("Tender", unit(hits=1), armament("Gunz"), cost(25))
    tubes = selection("Tubes", armament("Torpedoes", strength=2))
    wren = selection("Wren", cost(120), tender, selection("Prow", unit()), tubes, customName="Hour")

    ships = ships_in(saved(tmp_path, "a.ros", roster(force(selection("Squadron", wren)))))

    assert [(s.title, values_of(s)["points"], values_of(s)["torpedoes"]) for s in ships] == [
        ("Hour", 120, 2),
        ("Tender", 25, 0),
    ]


def test_a_squadron_of_one_unarmed_ship_is_still_a_squadron(tmp_path):
    squadron = selection("Squadron", selection("Transport", unit()), type="unit")

    assert titles(tmp_path, "a.ros", roster(force(squadron))) == ["Transport"]


@pytest.mark.parametrize("name", ["", "Ship"])
def test_a_profile_is_known_by_its_characteristics(name, tmp_path):
    text = catalogue(entry("Wren", unit(), armament("Lance")))
    for kind in ("Unit", "Armament"):
        text = text.replace(f'typeName="{kind}"', f'typeName="{name}"')

    [ship] = ships_in(saved(tmp_path, "a.cat", text))

    assert values_of(ship)["lances"] == 4


def test_another_edition_is_read_with_a_note_and_another_game_is_not(tmp_path):
    fork = saved(tmp_path, "a.ros", roster(force(selection("Wren", unit())), game="house"))
    marine = selection("Marine", stat_line("Unit", "Marine", {"M": 6, "W": 2}))
    other = saved(tmp_path, "b.ros", roster(force(marine), game="skirmish"))

    assert [(f.severity, f.code) for f in shipsheet.check(fork)] == [("note", "other-edition")]
    assert [f.code for f in shipsheet.check(other)] == ["not-a-fleet"]


def test_an_edition_finds_its_own_game_system(tmp_path):
    saved(tmp_path, "a.gst", system(shared(entry("Wren", unit(hits=2)))))
    saved(tmp_path, "b.gst", system(shared(entry("Wren", unit(hits=3))), id="house"))

    [ship] = ships_in(saved(tmp_path, "a.cat", catalogue(link("Wren"), game="house")))

    assert values_of(ship)["crew_factors"] == 3


def test_links_to_catalogues_in_the_folder_are_followed(tmp_path):
    def to(id, imported):
        return element("catalogueLink", targetId=id, importRootEntries=imported)

    library = catalogue(shared(entry("Lent", unit())), to("main", "true"), id="lib", library="true")
    saved(tmp_path, "Library.catz", zipped({"x.cat": library}))
    saved(tmp_path, "Allies.cat", catalogue(entry("Ally", unit()), id="allies", name="Orks"))
    main = catalogue(link("Lent"), to("lib", "false"), to("allies", "true"), id="main")

    ships = ships_in(saved(tmp_path, "Main.cat", main))

    assert [(s.title, s.entry["faction"], codes(s)) for s in ships] == [
        ("Lent", "Imperial Reserve", []),
        ("Ally", "Orks", []),
    ]
    assert [ship.title for ship in ships_in(tmp_path)] == ["Ally", "Lent", "Ally"]
