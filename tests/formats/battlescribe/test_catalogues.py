import pytest

from support.gothic import (
    armament,
    catalogue,
    codes,
    cost,
    element,
    entry,
    group,
    info,
    link,
    needed,
    saved,
    shared,
    stat_line,
    system,
    unit,
    weapon_names,
    zipped,
)
from support.ships import run, ships_in, values_of


@pytest.fixture
def read(tmp_path):
    def ships(*children, **request):
        return ships_in(saved(tmp_path, "Fleet.cat", catalogue(*children)), **request)

    return ships


def option(name, *children, **attributes):
    return entry(name, armament(f"{name} lance"), *children, **attributes)


def test_ships_are_found_once_each_at_any_depth(read):
    ships = read(
        entry("Barge ", unit(), hidden="true"),
        entry("Squadron", group("Kinds", link("Cutter"), entry("Sloop", unit()))),
        link("Cutter"),
        shared(entry("Cutter", info("Hull"))),
        shared(entry("Withdrawn", unit())),
        shared(stat_line("Unit", "Hull", {"Type": "Escort", "Hits": 1}, id="Hull")),
    )

    assert [ship.title for ship in ships] == ["Barge", "Cutter", "Sloop"]


def test_values_are_placed_at_their_lines(tmp_path):
    text = catalogue(entry("Barge", unit(shields="4+ Save"), armament("Death ray")))

    [ship] = ships_in(saved(tmp_path, "a.cat", text))

    lines = [text.splitlines()[finding.line - 1] for finding in ship.findings]
    assert ["4+ Save" in lines[0], "Death ray" in lines[1]] == [True, True]


def test_only_what_is_needed_is_taken(read):
    [ship] = read(
        entry(
            "Barge",
            *(unit(), armament("Own lance"), armament("Own lance"), info("Nova"), cost(100)),
            option("Spare", cost(7)),
            option("Fleet-wide", needed(scope="roster")),
            option("Twin", needed(2), cost("2.5")),
            group("Extras", option("Idle"), group("Deep", option("Inner", needed()))),
            link("Ram", needed(), cost(5), armament("Link lance")),
            entry("Tender", unit(), armament("Its lance"), needed()),
        ),
        shared(entry("Ram", cost(5))),
        shared(armament("Nova cannon", "30-150cm", 1, id="Nova")),
    )

    assert sorted(weapon_names(ship)) == sorted(
        [*["Own lance", "Twin lance"] * 2, "Nova cannon", "Inner lance", "Link lance"]
    )
    assert (ship.entry["points"], ship.entry["upgrades"]) == (110, ["Tender (another ship)"])


@pytest.mark.parametrize(
    ("default", "options", "taken"),
    [
        ("B", [option("A Standard"), option("B", cost(9), hidden="true")], "B"),
        ("Elsewhere", [option("A"), option("B Standard", cost(9))], "B Standard"),
        ("", [option("A", cost(20)), option("B", cost(0)), option("C")], "B"),
        ("", [option("A", cost(20)), option("B", cost(-5))], "A"),
        ("", [option("A Standard", hidden="true"), option("B", cost(9))], "B"),
        ("", [option("A", cost(9), hidden="true"), option("B", hidden="true")], "B"),
        ("", [option("A"), option("B", needed())], "B"),
    ],
)
def test_the_usual_option_of_a_group(default, options, taken, read):
    prow = group("Prow", needed(), *options, defaultSelectionEntryId=default)

    [ship] = read(entry("Barge", unit(), prow), shared(option("Elsewhere")))

    assert weapon_names(ship) == [f"{taken} lance"]


def test_an_entry_of_optional_weapons_is_a_choice(read):
    [ship] = read(entry("Barge", unit(), entry("Guns", needed(), option("Long"), option("Short"))))

    assert weapon_names(ship) == ["Long lance"]
    [note] = ship.findings
    assert note.message == "Barge: for 'Guns', 'Long' is taken, not 'Short'"


def test_an_import_converts_alike_and_offers_the_other_options(tmp_path, capsys):
    odd = armament("No: 'Fire & Fury' #2 <II>", "null", "~", "1:30")
    bay = armament("Launch bay", "Fighters: 30cm\n Bombers: 20cm", "2 Squadrons", "-")
    prow = group("Prow", needed(), option("Short"), option("Long", cost(20)))
    rule = stat_line("Special Rule", "Yes", {})
    barge = entry("007", unit(hits="", turrets="null"), odd, bay, prow, rule, entry("Ram", cost(5)))
    source = saved(tmp_path, "My fleet.cat", catalogue(barge))

    assert run(capsys, "import", source, "-o", tmp_path / "out").status == 0

    [before], [after] = ships_in(source), ships_in(tmp_path / "out")
    assert (after.title, after.derived) == ("007", before.derived)
    [file] = (tmp_path / "out").iterdir()
    text = file.read_text("utf-8")
    assert "Long (+20 points)" in text and "Ram (+5 points)" in text
    file.write_text(text.replace("#   - {", "  - {"), "utf-8")
    assert weapon_names(ships_in(file)[0])[-2:] == ["Short lance", "Long lance"]


def test_only_picks_ships(read):
    ships = read(entry("Barge Class Cruiser", unit()), entry("Sloop", unit()), only=["barge"])

    assert [ship.title for ship in ships] == ["Barge Class Cruiser"]


def test_the_latest_game_system_for_this_game_is_found(tmp_path, read):
    def with_hits(hits, **attributes):
        return system(shared(entry("Barge", unit(hits=hits))), **attributes)

    saved(tmp_path, "A.gst", with_hits(1, id="another game", revision=99))
    saved(tmp_path, "B.gst", with_hits(2, revision=9))
    saved(tmp_path, "C.GSTZ", zipped({"x.gst": with_hits(3, revision=10)}))
    saved(tmp_path, "D.gstz", b"PK damaged")

    assert values_of(read(link("Barge"))[0])["crew_factors"] == 3
    assert len(ships_in(tmp_path)) == 1


def test_without_the_game_system_there_is_no_short_list(tmp_path, capsys):
    path = saved(tmp_path, "a.cat", catalogue(entry("Sloop", unit()), link("Barge")))

    status, out, err = run(capsys, "show", path)

    assert (status, out) == (1, "")
    assert "[missing-game-system]" in err


def test_a_link_that_leads_nowhere_is_reported_and_on_the_sheet(tmp_path, read):
    saved(tmp_path, "Gothic.gst", system())

    [ship] = read(
        entry("Barge", unit(), info("Nova cannon")),
        link("Sloop"),
        element("catalogueLink", name="Allies", targetId="x"),
    )

    assert codes(ship) == ["broken-link"] * 3
    assert ship.entry["special_rules"] == ["Nova cannon (not in the catalogue)"]


def test_links_in_a_circle_are_followed_once(read):
    [ship] = read(
        link("Squadron"),
        shared(entry("Squadron", link("Squadron"), entry("Barge", unit(), link("A", needed())))),
        shared(option("A", link("B", needed()))),
        shared(option("B", link("A", needed()))),
    )

    assert (weapon_names(ship), codes(ship)) == (["A lance", "B lance"], ["broken-link"])


def test_an_unreadable_cost_or_a_second_profile_does_not_stop_the_ship(read):
    [ship] = read(entry("Barge", unit(), unit(hits=2), cost("many")))

    assert (ship.design.crew, ship.entry["points"]) == (8, None)
    assert codes(ship) == ["not-converted"] * 2
