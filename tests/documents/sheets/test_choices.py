"""Whole jobs with the choices of size, theme and paper."""

import re

import pytest

import shipsheet
from shipsheet._documents.sheets.pages import SheetChoices
from shipsheet._documents.sheets.ship_cards import ship_cards
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from support.fleets import built_in_pack
from support.geometry import drawn, faults, marks, modelled, texts
from support.layout import frames
from support.paper import pages_of, print_faults, text_of, type_size
from support.pdf_pages import read_pages
from support.ships import run, ships_in


def cards_of(*sources, size="poker", paper="a4"):
    sheets = [sheet_of(ship, 1, Measure()) for ship in ships_in(*sources)]
    return sheets, ship_cards(sheets, size, paper_named(paper), SheetChoices(), "duplex")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cruiser_and_three_corvettes_fit_one_page(paper):
    (pdf,) = shipsheet.render_sheets(shipsheet.load("expanse/task-force-tharsis"), paper=paper)
    assert (len(pages_of(pdf)), print_faults(pdf)) == (1, [])
    assert "DUST SQUADRON" in text_of(pdf)


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_every_built_in_ship_is_whole_on_its_card(ruleset):
    sheets, cards = cards_of(ruleset)
    wanted = modelled([(each.diagram, each.design.without_chart) for each in sheets])
    assert (drawn(cards.pages), faults(cards.pages)) == (wanted, [])


def test_a_ship_too_big_for_a_card_takes_one_that_folds_to_the_same_size():
    _, cards = cards_of("expanse/morrigan", "expanse/scirocco", "expanse/donnager")
    sizes = {
        (round(frame.right - frame.left + 5.2, 1), round(frame.bottom - frame.top + 5.2, 1))
        for page in cards.pages
        for frame in frames(page)
    }
    assert sizes == {(63.5, 88.9), (127, 88.9), (127, 177.8)}
    assert [took for _, took in cards.larger] == ["a folded card", "a card that is folded twice"]


@pytest.mark.parametrize("backs", ["duplex", "none"])
@pytest.mark.parametrize("ruleset", built_in_ids())
def test_every_table_of_a_ship_is_on_its_back_or_on_the_key_cards(ruleset, backs):
    sheets = [sheet_of(ship, 1, Measure()) for ship in ships_in(ruleset)][:4]
    pages = ship_cards(sheets, "poker", paper_named("a4"), SheetChoices(), backs).pages
    words = " ".join(texts(pages))
    assert [each.title for s in sheets for each in s.design.tables if each.title not in words] == []


@pytest.mark.parametrize("options", [{"compact": True}, {"size": "tarot"}], ids=str)
def test_with_no_chart_what_is_counted_down_stays_on_the_panel(options):
    def words(source, **options):
        return text_of(shipsheet.render_sheets(shipsheet.load(source), **options)[0])

    for source, mark in (
        ("expanse/corvette", "∞"),
        ("leviathan/pilum", "∞"),
        ("gothic/spite", "each turn"),
    ):
        assert mark in words(source, **options)
        assert mark not in words(source).partition("ORDERS")[0]


def test_each_fleet_and_each_rule_set_has_its_own_pages_chart_and_tables():
    ships = shipsheet.load("expanse/task-force-tharsis", "expanse/un-patrol", "fleet-book/gnat")
    pages = pages_of(shipsheet.render_sheets(ships, paper="a3")[0])
    assert [(page.count("ORDERS"), page.count("KEY")) for page in pages] == [(1, 1)] * 3
    assert ["PHOBOS" in page for page in pages] == [True, False, False]
    assert ["BEAMS" in page for page in pages] == [False, False, True]


def test_one_per_page_gives_each_ship_its_own_chart():
    ships = shipsheet.load("expanse/task-force-tharsis")
    pages = pages_of(shipsheet.render_sheets(ships, one_per_page=True)[0])
    assert [page.count("ORDERS") for page in pages] == [1] * 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cards_back_is_behind_its_front(paper):
    _, cards = cards_of("expanse/morrigan", paper=paper)
    front, back = (
        next(m for m in marks(page) if getattr(m.shape, "text", "") == "Morrigan class")
        for page in cards.pages[:2]
    )
    left = (cards.pages[0].width - 3 * 63.5) / 2
    assert ((front.x - left) // 63.5, (back.x - left) // 63.5) == (0, 2)


@pytest.mark.parametrize("command", ["print", "cards", "ranges", "pack"])
@pytest.mark.parametrize(
    "flags", [["--large-print"], ["--theme", "plain"], ["--paper", "210x148mm"]], ids=" ".join
)
def test_every_page_takes_every_choice(capsys, tmp_path, command, flags):
    out = tmp_path / "out.pdf"
    assert run(capsys, command, "expanse/task-force-tharsis", *flags, "-o", out).status == 0
    assert print_faults(out.read_bytes()) == []


def test_large_print_is_half_as_large_again():
    def smallest(**options):
        (pdf,) = shipsheet.render_sheets(shipsheet.load("expanse/corvette"), **options)
        return min(map(type_size, read_pages(pdf)[0].letters))

    assert (smallest(), smallest(large_print=True)) == pytest.approx((7, 10.5), abs=0.05)


def test_a_theme_file_changes_only_what_it_names(tmp_path):
    (tmp_path / "club.yaml").write_text("log_turns: 12")
    ships = shipsheet.load("expanse/corvette")
    themed, usual = (
        text_of(shipsheet.render_sheets(ships, theme=theme)[0])
        for theme in (tmp_path / "club.yaml", None)
    )
    assert ("Turn 12" in themed, "Turn 12" in usual) == (True, False)


def test_a_wrong_theme_gets_a_located_message(capsys, tmp_path):
    (tmp_path / "club.yaml").write_text("tints: {headng: 0}")
    done = run(
        capsys,
        "print",
        "expanse/corvette",
        "--theme",
        tmp_path / "club.yaml",
        "-o",
        tmp_path / "a.pdf",
    )
    assert (done.status, "club.yaml:1:9" in done.err, "'heading'" in done.err) == (1, True, True)


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_no_ruling_number_stands_in_the_text_but_they_can_be_listed(ruleset):
    scenario = next(name for name in built_in_files(kind="scenarios") if name.startswith(ruleset))
    for pdf in (
        shipsheet.render_cards(ruleset),
        shipsheet.render_ranges(ruleset),
        built_in_pack(scenario, "a4"),
    ):
        assert re.findall(r"\((?:our ruling )?[DFGLWX]\d+[),]|§|BD\*", text_of(pdf)) == []
    assert "OUR RULINGS" in text_of(shipsheet.render_cards(ruleset, rulings=True))


@pytest.mark.parametrize(
    ("design", "damage", "figures"),
    [
        # Its stealth goes with the second row, and 54 mu is the range against no stealth.
        (
            "expanse/donnager",
            "{hull: 50}",
            {"Stealth": "0", "Enemies lock on within": "54\u00a0mu"},
        ),
        (
            "expanse/corvette",
            "{drive: 1, ecm: 1}",
            {"Thrusters": "3 at full thrust", "Identified within": None},
        ),
        ("gothic/vigil-unbroken", "{shield: 1}", {"Diamonds left each turn": "3"}),
        (
            "leviathan/broken-oath",
            "{screen: 1, power: 1}",
            {"Screens": "0", "Thrust by blocks": "3/6"},
        ),
        ("warp-ships/gadfly", "{mnv: 2}", {"MNV": "3D"}),
    ],
)
def test_the_foot_has_the_figures_that_are_left_after_damage(tmp_path, design, damage, figures):
    (tmp_path / "fleet.yaml").write_text(f"ships: [{{design: {design}, damage: {damage}}}]")
    foot = dict(sheet_of(*ships_in(str(tmp_path / "fleet.yaml")), 1, Measure()).foot)
    assert {name: foot.get(name) for name in figures} == figures


def test_a_card_and_a_page_of_one_ship_still_say_whose_it_is():
    ships = shipsheet.load("expanse/task-force-tharsis")
    assert text_of(shipsheet.render_sheets(ships, size="tarot")[0]).count("Squadron: Dust") == 3
    pages = pages_of(
        shipsheet.render_sheets(shipsheet.load("expanse/ceres-run"), one_per_page=True)[0]
    )
    assert "THE CERES RUN: MARTIAN CONVOY" in pages[0]
    assert "THE CERES RUN: UN PATROL" in pages[-1]
