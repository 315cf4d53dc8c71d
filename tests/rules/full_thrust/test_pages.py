"""Sheets and cards for Continuum and the Fleet Books: all that is fitted is there, and readable."""

import random
from collections import Counter

import pytest
import yaml

from shipsheet._content.game_content import content_of
from shipsheet._content.sheet import Armament, Row, Table, Track, Words
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure, measure_in
from shipsheet._rules.full_thrust.varying import leaves
from shipsheet._rules.library import Library
from support.full_thrust import FB, PC, SHIPS, design, house_rules
from support.geometry import crossed, drawn, faults
from support.layout import lay_out_pages
from support.paper import pages_of, print_faults
from support.ships import run, ship_of, ships_in

EVERYTHING = yaml.safe_load((SHIPS / "one-of-everything.yaml").read_text())
UNDRAWN = {"basic-hull", "stealth-hull", "beta-orientation"}


def laid_out(ships, paper="a4", **options):
    sheets = [sheet_of(ship, number, Measure()) for number, ship in enumerate(ships, 1)]
    return lay_out_pages(sheets, paper_named(paper), **options)


def sheet(systems="", keys="", ruleset=PC, measure=None):
    return sheet_of(ship_of(design(systems, keys, ruleset)), 1, measure or Measure())


def lines(sheet):
    rows = (row for table in sheet.panel for row in (table.head, *table.rows))
    return [" ".join(row).replace("\u00a0", " ").strip() for row in rows]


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


def test_every_weapon_has_its_line():
    ship = ship_of(EVERYTHING)
    text = " ".join(lines(sheet_of(ship, 1, Measure()))).lower()

    for part in ship.design.parts:
        if part.kind.fire or part.kind.point_defence:
            assert part.label.partition(" (")[0].lower() in text


@pytest.mark.parametrize("seed", range(12))
def test_any_ship_is_drawn_whole_and_tidily(seed):
    dice = random.Random(seed)
    repeatable = [s for s in EVERYTHING["systems"][1:] if isinstance(s, dict) or "ftl" not in s]
    picked = [
        s if isinstance(s, dict) else {"type": s}
        for s in dice.sample(repeatable, dice.randint(1, 25))
    ]
    systems = [each | {"count": dice.randint(1, 4)} for each in picked if "weapons" not in each]
    armour = [dice.randint(1, 30) for _ in range(dice.randint(0, 5))]
    ship = design() | {"hull": dice.randint(1, 120), "armour": armour, "systems": systems}
    expected = Counter(hull=ship["hull"], armour=sum(armour))
    for each in systems:
        expected[each["type"]] += each["count"]

    pages = laid_out([ship_of(ship)], dice.choice(["a4", "letter"]), compact=seed % 3 == 0)

    assert {key: drawn(pages).get(key, 0) for key in expected} == dict(expected)
    assert faults(pages) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("compact", [False, True])
def test_the_built_in_ships_fit_their_pages(paper, compact):
    assert faults(laid_out(ships_in(PC, FB), paper, compact=compact)) == []


def test_the_outer_layer_of_armour_is_on_top():
    diagram = sheet(keys="armour: [5, 3], regenerative_armour: [0, 2]").diagram
    (track,) = (block for block in diagram if isinstance(block, Track))

    assert [[(ticks.key, ticks.number) for ticks in row.ticks] for row in track.rows[:3]] == [
        [("armour", 3), ("regenerative-armour", 2)],
        [("armour", 5)],
        [("hull", 5)],
    ]


def test_groups_have_their_craft_and_endurance_to_tick_off():
    systems = "{type: fighters, kind: light, number: 5}, {type: fighters, long_range: true}"
    (table,) = (block for block in sheet(systems).diagram if isinstance(block, Table))

    assert [[ticks.number for ticks in row[1:]] for row in table.rows] == [[8, 4], [6, 9]]
    assert crossed(laid_out([ship_of(design(systems))])) == {"craft": 3}


def test_beta_orientation_turns_the_arcs():
    (guns,) = (b for b in sheet("mkp", "orientation: beta").diagram if isinstance(b, Armament))

    assert guns.turned


def test_the_fleet_books_draw_one_great_hold_as_four():
    hold = "{type: cargo-hold, mass: 10}"

    def holds(systems, ruleset):
        return drawn(laid_out([ship_of(design(systems, ruleset=ruleset))]))["cargo-hold"]

    assert (holds(hold, FB), holds(f"{hold}, {hold}", FB), holds(hold, PC)) == (4, 2, 1)


def test_weapons_share_columns_by_range():
    table = lines(sheet("{type: beam, class: 3, count: 2}, {type: k-gun, class: 3}", ruleset=FB))

    assert table[:3] == [
        "Range in mu 6 12 18 24 30 36 Dice, damage",
        "2 × beam-3 3 3 2 2 1 1 BD*, P",
        "K-3 2+ 3+ 4+ 5+ 6 – 3 AP, doubled on 1–3",
    ]


def test_guns_that_aim_alike_have_their_rolls_over_the_ranges():
    assert lines(sheet("{type: k-gun, class: 6}, pulse-torpedo", ruleset=FB))[:5] == [
        "Each gun hits on 2+ 3+ 4+ 5+ 6",
        "Up to (mu) 6 12 18 24 30",
        "Weapon Effect",
        "K-6 6 damage, AP; 12 on a second roll of 1–5",
        "Pulse torpedo 1D6 damage, SAP",
    ]
    mixed = sheet("{type: k-gun, class: 3}, {type: k-gun, class: 3, range: long}")
    assert lines(mixed)[0].startswith("Range in mu")


@pytest.mark.parametrize(
    ("systems", "line"),
    [
        (
            "{type: beam, class: 2}",
            "Beam dice (BD*) A 4–5 is one hit, a 6 is two; a 6 rolls again, ignoring screens. "
            "At screen 1, a 4 misses. At screen 2, a 4 misses, a 6 is one hit",
        ),
        ("gatling, {type: transporter, class: 1}", "Beam dice (BD*) As BD; a 6 rolls again"),
        ("{type: fighters, kind: torpedo}", "Torpedo dice (FT) A roll of 4–6 is that many hits"),
        ("submunition", "Against screens Submunition pack: only advanced screens count"),
        ("gatling, scattergun", "Against screens Scattergun: screens do not count"),
        ("scattergun", "Beam dice (BD*) A 4–5 is one hit, a 6 is two; a 6 rolls again"),
        ("{type: pulser, count: 3}", "3 × pulser (if medium) 2 2 – BD*, P"),
        ("amt", "Against screens Antimatter missile: −1 on each damage die for each level"),
    ],
)
def test_the_sheet_explains_its_dice_and_what_screens_do_to_them(systems, line):
    assert line in lines(sheet(systems))


def test_an_unset_pulser_shows_every_setting_in_the_players_unit():
    table = lines(sheet("pulser", measure=measure_in("cm", 2)))

    assert table[:2] == ["Range in cm 24 48 96 Dice, damage", "Stealth 1 20 40 80"]
    assert [line.split(") ")[1] for line in table[3:6]] == [
        "6 – – BD*, P",
        "2 2 – BD*, P",
        "1 1 1 BD*, P",
    ]


def test_no_placeholder_is_left_on_a_sheet():
    assert [
        line for line in lines(sheet_of(ship_of(EVERYTHING), 1, Measure())) if "{" in line
    ] == []


@pytest.mark.parametrize(("ruleset", "paper"), [(PC, "a4"), (PC, "letter"), (FB, "letter")])
def test_the_card_fits_one_sheet(capsys, tmp_path, ruleset, paper):
    done = run(capsys, "cards", ruleset, "--paper", paper, "-o", tmp_path / "card.pdf")
    pdf = (tmp_path / "card.pdf").read_bytes()
    text = " ".join(sides := pages_of(pdf))

    assert (done.status, len(sides), print_faults(pdf)) == (0, 2, [])
    assert "{" not in text
    assert "6+" not in text.replace("D6+", "")
    assert all(
        topic in text for topic in ("Cinematic movement", "Vector movement", "see the rulebook")
    )
    assert ("Graser" in text) == (ruleset == PC)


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
    note = content_of(ship.game).firepower(ship.design).note

    assert words in note
    assert bool(note) == bool(words)


@pytest.mark.parametrize(("ruleset", "cited"), [(PC, True), (FB, False), ("expanse", False)])
def test_odds_that_rest_on_a_ruling_name_it(ruleset, cited):
    tables = content_of(Library().named(ruleset)).range_tables((), Measure())
    notes = [table.note for table in tables if table.id == "k-gun"]

    assert {"our ruling F5" in note for note in notes} == {cited}


def test_the_main_drive_stands_first_however_it_is_listed():
    diagram = sheet("advanced-drive", "thrust: 4, ftl: true").diagram
    (row,) = (block for block in diagram if isinstance(block, Row))

    assert [mount.icons[0].symbol for mount in row.mounts[:2]] == ["advanced-drive", "ftl"]


@pytest.mark.parametrize(("ruleset", "rests"), [(PC, ", not twice running"), (FB, "")])
def test_the_weakest_drive_rests_between_turns_only_in_continuum(ruleset, rests):
    (words,) = (b for b in sheet("", "thrust: 1", ruleset).diagram if isinstance(b, Words))

    assert words[0][0] == f"Turns up to 1{rests}"


def test_a_house_weapon_with_fewer_dice_further_out_is_put_in_words(tmp_path):
    fire = "{bands: [8, 16, 24], dice: [3, 2, 1], roll: 4, damage: 2}"
    rules = house_rules(
        tmp_path, f"items: {{dart: {{name: dart, mass: 1, points: 1, fire: {fire}}}}}"
    )
    facts = dict(content_of(Library().named(rules)).explanations()["dart"].lines)

    assert facts["In play"].endswith("3/2/1 dice at 4+ for 2 damage")
