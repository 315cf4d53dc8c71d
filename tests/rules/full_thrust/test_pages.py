"""Sheets and cards for Continuum and the Fleet Books: all that is fitted is there, and readable."""

from collections import Counter

import pytest
import yaml

from shipsheet._content.game_content import content_of
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure, measure_in
from shipsheet._rules.full_thrust.varying import leaves
from shipsheet._rules.library import Library
from support.full_thrust import FB, PC, SHIPS, design, house_rules
from support.geometry import drawn, faults
from support.layout import lay_out_pages, table_lines
from support.paper import pages_of, print_faults
from support.ships import run, ship_of

EVERYTHING = yaml.safe_load((SHIPS / "one-of-everything.yaml").read_text())
UNDRAWN = {"basic-hull", "stealth-hull", "beta-orientation"}


def laid_out(ships, paper="a4", **options):
    sheets = [sheet_of(ship, number, Measure()) for number, ship in enumerate(ships, 1)]
    return lay_out_pages(sheets, paper_named(paper), **options)


def sheet(systems="", keys="", ruleset=PC, measure=None):
    return sheet_of(ship_of(design(systems, keys, ruleset)), 1, measure or Measure())


def test_every_item_is_drawn():
    ship = ship_of(EVERYTHING)
    pages = laid_out([ship])

    assert set(ship.game.catalogue.allowed) - set(drawn(pages)) == {*UNDRAWN, "drive"}
    assert faults(pages) == []


@pytest.mark.parametrize("ruleset", [PC, FB])
def test_no_two_items_share_a_symbol(ruleset):
    catalogue = Library().named(ruleset).catalogue
    symbols = Counter(s for id in catalogue.allowed for s in set(leaves(catalogue[id].symbol)))

    assert max(symbols.values()) == 1


def test_every_weapon_has_its_table():
    ship = ship_of(EVERYTHING)
    sheet = sheet_of(ship, 1, Measure())
    text = " ".join([*(topic.title for topic in sheet.design.tables), *table_lines(sheet)]).lower()
    for kind in (part.kind for part in ship.design.parts):
        if kind.fire or kind.point_defence:
            assert kind.name.lower() in text or kind.plural_name.lower() in text


def test_beams_of_all_classes_share_a_table_of_dice_by_range():
    table = table_lines(sheet("{type: beam, class: 3}, {type: beam, class: 2}", ruleset=FB))
    assert table[:3] == ["Up to 12 24 36", "Class 2: dice 2 1 –", "Class 3: dice 3 2 1"]


def test_guns_that_aim_have_their_rolls_over_the_ranges():
    assert table_lines(sheet("{type: k-gun, class: 6}", ruleset=FB))[:4] == [
        "Hits on 2+ 3+ 4+ 5+ 6",
        "Up to 6 12 18 24 30",
        "Class 6: 6 damage; a second die of 1–5 makes it 12.",
        "It is armour-piercing.",
    ]
    assert "Long, no stealth 9 18 27 36 45" in table_lines(
        sheet("{type: k-gun, class: 3, range: long}")
    )


@pytest.mark.parametrize(
    ("systems", "words"),
    [
        ("{type: beam, class: 2}", "No screen – 1 1 2 Screen 1 – – 1 2 Screen 2 – – 1 1"),
        ("{type: beam, class: 2}", "Roll each 6 again"),
        ("{type: fighters, kind: torpedo}", "Die shows 1–3 4 5 6 Hits – 4 5 6"),
        ("submunition", "Only advanced screens count"),
        ("amt", "Each level of screen takes 1 off each damage die"),
    ],
)
def test_the_sheet_explains_its_dice_and_what_screens_do_to_them(systems, words):
    assert words in " ".join(table_lines(sheet(systems)))


def test_an_unset_pulser_shows_every_setting_in_the_players_unit():
    assert table_lines(sheet("pulser", measure=measure_in("cm", 2)))[:4] == [
        "Kind Range Stealth 1 Stealth 2 Dice",
        "Short 24 20 16 6",
        "Medium 48 40 32 2",
        "Long 96 80 64 1",
    ]


def test_no_placeholder_is_left_on_a_sheet():
    assert [
        line for line in table_lines(sheet_of(ship_of(EVERYTHING), 1, Measure())) if "{" in line
    ] == []


@pytest.mark.parametrize(("ruleset", "paper"), [(PC, "a4"), (PC, "letter"), (FB, "letter")])
def test_the_card_fits_one_sheet_or_two_with_continuums_weapons(capsys, tmp_path, ruleset, paper):
    done = run(capsys, "cards", ruleset, "--paper", paper, "-o", tmp_path / "card.pdf")
    pdf = (tmp_path / "card.pdf").read_bytes()
    text = " ".join(sides := pages_of(pdf))

    assert (done.status, len(sides), print_faults(pdf)) == (0, 4 if ruleset == PC else 2, [])
    assert "{" not in text
    assert "6+" not in text.replace("D6+", "")
    assert all(
        topic in text for topic in ("CINEMATIC MOVEMENT", "VECTOR MOVEMENT", "see the rulebook")
    )
    assert ("GRASER" in text) == (ruleset == PC)


@pytest.mark.parametrize(
    ("ruleset", "systems", "words"),
    [
        (PC, "{type: beam, class: 1}", "Only point defence fires through A"),
        (PC, "pds, {type: beam, class: 3}", ""),
        ("expanse", "{type: salvo-rack, arcs: AS A AP}", "no main-drive burn (our ruling X18)"),
    ],
)
def test_a_chart_that_counts_fire_aft_says_when_it_is_allowed(ruleset, systems, words):
    ship = ship_of(design(f"fire-control, {systems}", "faction: unn", ruleset))
    note = content_of(ship.game).firepower(ship.state).note

    assert words in note
    assert bool(note) == bool(words)


@pytest.mark.parametrize(("ruleset", "cited"), [(PC, True), (FB, False), ("expanse", False)])
def test_odds_that_rest_on_a_ruling_name_it(ruleset, cited):
    tables = content_of(Library().named(ruleset)).range_tables((), Measure())
    notes = [table.note for table in tables if table.id == "k-gun"]

    assert {"our ruling F5" in note for note in notes} == {cited}


def test_the_main_drive_stands_first_however_it_is_listed():
    diagram = sheet("advanced-drive", "thrust: 4, ftl: true").diagram
    stern = diagram[-1]

    assert [m.icons[0].symbol for m in (stern.drive, *stern.starboard)] == ["advanced-drive", "ftl"]


@pytest.mark.parametrize(("ruleset", "rests"), [(PC, ", not twice running"), (FB, "")])
def test_the_weakest_drive_rests_between_turns_only_in_continuum(ruleset, rests):
    assert ("Turns up to", f"1{rests}") in sheet("", "thrust: 1", ruleset).design.foot


def test_a_house_weapon_with_fewer_dice_further_out_is_put_in_words(tmp_path):
    fire = "{bands: [8, 16, 24], dice: [3, 2, 1], roll: 4, damage: 2}"
    rules = house_rules(
        tmp_path, f"items: {{dart: {{name: dart, mass: 1, points: 1, fire: {fire}}}}}"
    )
    facts = dict(content_of(Library().named(rules)).explanations()["dart"].lines)

    assert facts["In play"].endswith("mu, roll 1 die, hitting on 4+. Each hit does 2 damage.")
