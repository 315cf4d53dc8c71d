"""Sheets, cards and range tables, under the rules as they stand and under a club's."""

import random
import re

import pytest
import yaml

from shipsheet._content.game_content import content_of
from shipsheet._content.quick_reference import reference
from shipsheet._content.sheet import Table
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure, measure_in
from shipsheet._rules.library import Library
from support.geometry import drawn, faults, in_the_chart, placed, texts
from support.gothic import converted, profile, weapon
from support.layout import lay_out_pages
from support.paper import pages_of, print_faults
from support.ships import ROOT, codes_of, run, ship_of, ships_in, values_of

ICONS = {
    "battery": "batteries",
    "gunz": "gunz",
    "heavy-gunz": "heavy_gunz",
    "lance": "lances",
    "pulsar": "pulsars",
    "nova-cannon": "nova_cannon",
    "torpedo": "torpedoes",
    "bay": "bays",
    "pds": "pds",
    "shield": "shields",
    "holofields": "holofields",
    "armour": "armour_boxes",
    "star": "crew_factors",
}


def pages_for(*ships, paper="a4", measure=None, **options):
    sheets = [sheet_of(ship, 1, measure or Measure()) for ship in ships]
    return lay_out_pages(sheets, paper_named(paper), **options)


def words_on(ship, **options):
    return " ".join(" ".join(texts(pages_for(ship, **options))).split())


def generated(seed):
    pick = random.Random(seed).choice
    names = ["Weapons battery", "Gunz", "Heavy gunz", "Lance", "Pulsar", "Torpedoes", "Ray"]
    arcs = ["Left", "Right", "Front", "Rear", "Front/Left", "Left/Front/Right", "All round"]
    lines = [
        weapon(pick(names), pick(["15cm", "20cm", "60cm"]), pick([0, 1, 5, "2D6"]), pick(arcs))
        for _ in range(pick([0, 1, 4, 9]))
    ]
    lines += [weapon("Launch bay", "Fighters/Boats", pick([1, 9]))] * pick([0, 1])
    lines += [weapon("Nova cannon", "30-150", 1)] * pick([0, 1])
    return converted(
        *lines,
        hits=pick([1, 2, 7, 40]),
        speed=pick(["None", "25cm", "10/20/25cm"]),
        shields=pick([0, 1, 6, "Holofields"]),
        armour=pick(["4+", "6+Front/5+", "odd"]),
        armour_boxes=pick([0, 0, 13]),
        turrets=pick([0, 5]),
    )


def assert_drawn_as_derived(ship, paper="a4"):
    pages, values = pages_for(ship, paper=paper), values_of(ship)
    found = drawn(pages)
    assert {key: found[key] for key in ICONS} == {key: values[of] for key, of in ICONS.items()}
    assert found["hull"] == sum(values["hull_rows"])
    assert in_the_chart(pages)["diamonds"] == 8 * values["diamonds"] * (values["diamonds"] <= 12)
    assert found["fighters"] == found["endurance"] == 6 * values["bays"]
    assert found["drive"] == 2 * bool(values["thrust"])
    assert [found[f"critical-{face}"] for face in range(1, 7)] == [0, 1, 1, 1, 1, 1]
    assert faults(pages) == []


def test_the_examples_are_drawn_as_derived():
    for ship in ships_in("gothic"):
        assert_drawn_as_derived(ship)


@pytest.mark.parametrize("seed", range(12))
def test_any_ship_is_drawn_as_derived(seed):
    assert_drawn_as_derived(generated(seed), paper=("a4", "letter")[seed % 2])


def test_port_weapons_are_on_the_left():
    [page] = pages_for(converted(weapon("Lance", arc="Left"), weapon("Gunz", arc="Right")))

    assert max(m.x for m in placed(page, "lance")) < min(m.x for m in placed(page, "gunz"))


@pytest.mark.parametrize(
    ("range", "mu", "dice"),
    [("15cm", "12", "3"), ("30cm", "24", "32"), ("45cm", "36", "321"), ("60cm", "48", "321")],
)
def test_a_battery_has_dice_only_within_its_range(range, mu, dice):
    sheet = sheet_of(
        converted(
            *(weapon("Weapons battery", range, 2, arc) for arc in ("Front", "Left", "Right"))
        ),
        1,
        Measure(),
    )

    table = next(block for block in sheet.design.own_tables if isinstance(block, Table))

    assert [cell for cell in table.rows[0] if cell != "–"] == ["Port: 1 battery", mu, *dice]


def test_what_was_left_out_is_on_even_a_compact_sheet():
    ship = converted(weapon("Death ray", "9cm", "D3"), shields="4+ Save", upgrades=["Ram"])

    words = words_on(ship, compact=True)

    for text in (
        "Not converted",
        "Death ray (range 9cm, strength D3, arc Front)",
        "4+ Save",
        "Ram",
    ):
        assert text in words


@pytest.mark.parametrize("speed", ["20cm", "10/20/30cm"])
def test_a_compact_sheet_has_its_criticals_to_tick_and_names_its_craft(speed):
    ship = converted(weapon("Launch bay", "Fighters/Boats", 2), speed=speed)

    pages = pages_for(ship, compact=True)

    assert [drawn(pages)[f"critical-{face}"] for face in range(1, 7)] == [0, 1, 1, 1, 1, 1]
    assert "Each bay holds interceptors or assault boats" in words_on(ship, compact=True)
    assert faults(pages) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["candle-bearer", "gitchasa", "quiet-rain", "spite"])
def test_six_compact_escorts_share_a_page(name, paper):
    assert len(pages_for(*ships_in(f"gothic/{name}") * 6, paper=paper, compact=True)) == 1


def test_the_card_says_how_to_convert_a_ship():
    topic = reference(Library().named("gothic"), (), Measure()).topics[-1]

    points, shares = sorted(topic.parts, key=lambda part: hasattr(part, "rows"))
    assert "speed ÷ 5" in points.lines[0] and "30 cm on the profile becomes 24" in points.lines[2]
    assert ("Batteries", "1/2; 2/3 for Eldar†") in shares.rows
    assert ("Heavy gunz", "1/2†") in shares.rows


def test_eldar_have_a_sun_rose_and_their_own_criticals():
    eldar = words_on(converted(speed="10/20/30cm", shields="Holofields"))
    dark = words_on(converted(speed="35cm", shields="Shadowfield"))

    assert "by the sun" in eldar and "Keel weapons offline" in eldar and "Turns up to" not in eldar
    assert "Turns up to" in dark and "drive hit" in dark and "played as holofields" in dark


def test_distances_are_in_the_players_unit():
    ship = converted(weapon("Torpedoes"), weapon("Lance", "45cm"), speed="10/20/30cm")

    words = words_on(ship, measure=measure_in("cm", 2))

    assert "48 cm a turn" in words and "shorter by 8 cm" in words
    assert "36" not in words.split()
    assert "72" in words.split()


def test_six_escorts_fit_a_compact_page():
    escorts = ships_in("gothic/candle-bearer", "gothic/quiet-rain", "gothic/gitchasa")

    pages = pages_for(*escorts, *escorts, compact=True)

    assert len(pages) == 1
    assert drawn(pages)["diamonds"] == 4 * 3


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["candle-bearer", "gitchasa", "quiet-rain", "spite"])
def test_six_escorts_fit_a_page_with_their_logs(name, paper):
    assert len(pages_for(*ships_in(f"gothic/{name}") * 6, paper=paper)) == 1


def test_the_card_has_all_the_rules_and_no_placeholder():
    card = reference(Library().named("gothic"), (), Measure())

    assert not re.search(r"\{[a-z][\w.]*(:.)?\}", repr(card))
    titles = " ".join(topic.title for topic in card.topics).lower()
    assert all(word in titles for word in ("thrust", "eldar", "batter", "lances", "nova", "holo"))
    assert all(word in titles for word in ("fighters", "torpedoes", "criticals", "boarding"))
    assert "('Loser', '5+', '4+', '3+', '2+', 'Always')" in repr(card)
    assert "('Winner', '5+', '5+', '6', '6', 'Never')" in repr(card)


@pytest.mark.parametrize(("command", "paper"), [("cards", "letter"), ("ranges", "a4")])
def test_cards_and_tables_print_on_one_sheet(command, paper, tmp_path, capsys):
    assert run(capsys, command, "gothic", "--paper", paper, "-o", tmp_path / "o.pdf").status == 0

    pdf = (tmp_path / "o.pdf").read_bytes()
    assert len(pages_of(pdf)) <= 2
    assert print_faults(pdf) == []


def house_rules(folder, figures):
    path = folder / "club.yaml"
    path.write_text(yaml.safe_dump({"extends": "gothic", "figures": figures}))
    return str(path)


def test_a_club_can_add_a_weapon(tmp_path):
    cannon = {"title": "bombard", "plural": "bombards", "fires": "hits", "symbol": "k-gun"}
    cannon |= {"share": "1/2", "hits_on": 5, "damage": 2, "words": ["bombardment"]}
    rules = house_rules(tmp_path, {"weapons": {"bombard": cannon}})

    ship = ship_of(profile(weapon("Bombardment Lance", strength=6)), rules=rules)

    assert (ship.findings, drawn(pages_for(ship))["bombard"]) == ((), 3)
    assert "5+ does 2" in repr(reference(ship.game, (), Measure()))
    assert "Bombard" in repr(list(content_of(ship.game).range_tables((), Measure())))


@pytest.mark.parametrize(
    "figures",
    [
        {"bands": [24, 12]},
        {"bands": [6, 12, 24]},
        {"damage": {"thick": [0] * 6}},
        {"damage": {4: None}},
        {"unknown_type": "barge"},
        {"usual_mount": "mast"},
        {"facings": {"rear": None}},
        {"nova": {"damage": 7}},
        {"weapons": {"lance": {"fires": "dice"}}},
    ],
)
def test_house_rules_that_cannot_work_are_refused(figures, tmp_path):
    assert set(codes_of(profile(), rules=house_rules(tmp_path, figures))) == {"bad-rules"}


def _leaves(value, path=()):
    for key, inner in value.items():
        yield (*path, key), inner
        if isinstance(inner, dict):
            yield from _leaves(inner, (*path, key))


@pytest.mark.parametrize("seed", range(10))
def test_no_house_rule_that_passes_the_check_breaks_a_page(seed, tmp_path):
    pick = random.Random(seed).choice
    figures = yaml.safe_load((ROOT / "shipdata/gothic/rules.yaml").read_text("utf-8"))["figures"]
    path, old = pick([*_leaves(figures)])
    change = pick([None, 1, 6]) if isinstance(old, int) else None
    for key in reversed(path):
        change = {key: change}
    rules = house_rules(tmp_path, change)

    if errors := set(codes_of(profile(), rules=rules)) - {"not-converted"}:
        assert errors <= {"bad-rules", "missing-field", "bad-number"}
        return
    for ship in ships_in("gothic/litany-of-iron", "gothic/thorn-of-morning", rules=rules):
        assert faults(pages_for(ship)) == []
        assert reference(ship.game, (), Measure()).topics
        assert (
            list(content_of(ship.game).range_tables((), Measure()))
            and content_of(ship.game).explanations()
        )


@pytest.mark.parametrize(("craft", "rows"), [("Bombers/Boats", ["Bombers"]), ("Fighters", [])])
def test_a_ships_tables_have_only_the_craft_that_it_carries(craft, rows):
    ship = converted(weapon("Launch bay", craft, 2))

    tables = content_of(ship.game).range_tables([ship.design], Measure())

    assert [row.labels[0] for each in tables if each.id == "craft" for row in each.rows] == rows


def test_arcs_may_be_shortened():
    assert "F FS AS" in words_on(converted(weapon("Torpedoes", arc="Fwd/Stbd")))


@pytest.mark.parametrize("words", ["gunz count as batteries", "assault boat", "boarding torpedo"])
def test_the_card_names_a_weapon_only_if_it_may_be_in_play(words):
    (ship,) = ships_in("gothic/litany-of-iron")

    assert words in repr(reference(ship.game, (), Measure()))
    assert words not in repr(reference(ship.game, (ship.design,), Measure()))
