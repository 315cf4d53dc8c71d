"""The tablet sheet, in Chromium."""

import random

import pytest

import shipsheet
from shipsheet._content.tablet import keyed_by_identity
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.geometry import crossed
from support.layout import lay_out_pages
from support.ships import CASES, figures_of, ships_in
from support.tablet import Tablet, box, marked

SHIPS = ["expanse/scirocco", "fleet-book/longbow", "continuum/aviary", "gothic/big-rusty"]
SHIPS += ["leviathan/cold-decree", "warp-ships/shrike"]


@pytest.mark.parametrize("source", SHIPS)
def test_what_is_marked_is_kept_saved_and_printed(tablet, tmp_path, source):
    page, rng = tablet.open(source), random.Random(source)
    buttons = page.locator("button[data-key]")
    for at in rng.sample(range(buttons.count()), 12):
        buttons.nth(at).tap()
    page.locator(".chart input:not([type])").first.fill("P2 +1")
    before = marked(page)
    page.reload()
    assert before and marked(page) == before
    assert page.locator(".chart input:not([type])").first.input_value() == "P2 +1"
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as fleet").tap()
    download.value.save_as(saved := tmp_path / "after.yaml")
    assert [each for each in shipsheet.check(saved) if each.severity != "note"] == []
    (ship,) = ships_in(saved)
    sheet = keyed_by_identity(sheet_of(ship, 1, Measure()), ship.damage)
    pages = lay_out_pages([sheet], paper_named("a4"))
    assert crossed(pages) == before


def test_a_finished_row_shows_its_roll_and_a_second_tap_undoes_it(tablet, tmp_path):
    page, path = tablet.open("expanse/corvette"), tmp_path / "sheets.html"
    path.write_bytes(tablet.html)
    page.goto(path.as_uri())
    last = page.locator('button[data-key="hull:1"]').last
    assert last.bounding_box()["width"] >= 34
    last.focus()
    page.keyboard.press("Space")
    assert "fails on 5+" in page.get_by_role("status").inner_text()
    assert marked(page) == {"hull:0": 4, "hull:1": 4, "stealth:0": 1}
    last.tap()
    assert marked(page) == {}


def test_fleets_are_kept_apart_and_can_be_cleared(tablet):
    page = tablet.open("expanse/corvette")
    page.locator('button[data-key="hull:0"]').first.tap()
    page.locator("button.crossed").wait_for()
    assert marked(tablet.open("expanse/morrigan")) == {}
    page = tablet.open("expanse/corvette")
    assert marked(page) == {"hull:0": 1}
    page.get_by_role("button", name="New game").tap()
    assert marked(page) == {}


def test_it_says_so_if_marks_cannot_be_stored(tablet):
    page = tablet.open("expanse/corvette")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.reload()
    assert "cannot store" in page.get_by_role("alert").inner_text()


def saved_ship(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as fleet").tap()
    download.value.save_as(folder / "after.yaml")
    return ships_in(folder / "after.yaml")[0]


def test_earlier_damage_is_shown_and_saved_with_the_new(tablet, tmp_path):
    source = CASES / "faults/refit/add-launcher.yaml"
    page = tablet.open(source)
    earlier = {"beam:0": 1, "salvos:1": 3, "craft:1": 6, "armour:1": 4, "drive:0": 1}
    assert marked(page) == earlier | {"hull:0": 5, "hull:1": 1}
    page.locator('button[data-key="salvos:2@1"]').first.tap()
    lost = figures_of(ships_in(source)[0]) | {"salvos": [0, 3, 1]}
    assert figures_of(saved_ship(page, tmp_path)) == lost


def test_without_its_script_it_shows_the_damage_and_says_what_to_do(browser, tablet):
    tablet.open(CASES / "faults/refit/add-launcher.yaml")
    assert not tablet.page.get_by_text("cannot be marked").count()
    context = browser.new_context(java_script_enabled=False)
    (page := context.new_page()).set_content(tablet.html.decode())
    assert "press Play" in page.locator("body").inner_text()
    assert page.locator('button.crossed[data-key="hull:0"]').count() == 5
    context.close()


SIZES = """() => {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const ticks = boxes(".boxes").map((cell) => cell.height);
    const edges = boxes("article, .chart, nav > *").map((box) => box.right);
    const turns = boxes(".chart td").map((cell) => cell.width);
    const [chart, names] = boxes(".chart, .chart th");
    const sides = boxes("button[data-key], input").flatMap((box) => [box.width, box.height]);
    return {
        page: Math.max(document.documentElement.scrollWidth, ...edges),
        box: Math.min(...sides),
        orders: Math.min(999, ...boxes('[aria-label^="Orders"]').map((box) => box.width)),
        ticks: Math.max(0, ...ticks),
        spare: chart.width - names.width - Math.max(...turns),
    };
}"""


@pytest.mark.parametrize("width", [390, 820])
def test_every_game_fits_a_phone_and_a_tablet(browser, width):
    tablet = Tablet(browser, width)
    for source in [*SHIPS, "expanse/donnager", "gothic/litany-of-iron", "leviathan/last-word"]:
        sizes = tablet.open(source).evaluate(SIZES)
        assert sizes["page"] <= width, source
        assert sizes["box"] >= 24, source  # the least target of WCAG 2.2
        assert sizes["orders"] >= 160 and sizes["ticks"] <= 120, source
        assert sizes["spare"] >= 0, source  # a whole turn shows beside the ships' names
    tablet.close()


@pytest.mark.parametrize(
    ("width", "abreast", "least_box"), [(390, 1, 26), (820, 1, 33), (1024, 2, 30), (1180, 2, 30)]
)
def test_ships_tile_the_screen_with_boxes_for_a_finger(browser, width, abreast, least_box):
    tablet = Tablet(browser, width)
    page = tablet.open(*["expanse/corvette"] * 4)
    tops = [each.bounding_box()["y"] for each in page.get_by_role("article").all()]
    assert tops.count(tops[0]) == abreast
    assert box(page, "hull:0").bounding_box()["width"] >= least_box
    tablet.close()


def test_the_tables_and_the_key_stand_once_for_a_fleet(tablet):
    page = tablet.open("expanse/corvette", "expanse/donnager")
    titles = page.locator("h2").all_text_contents()
    assert len(titles) == len(set(titles)) and titles[-1] == "Key"
    assert titles[0].startswith("Orders")
    tables = page.locator(".topics").inner_text()
    assert (tables.count("Class 2:"), tables.count("Class 6:")) == (1, 1)
    assert page.locator(".key").text_content().count("Turret") == 1


def test_depletion_dice_can_be_filled_in(tablet):
    page = tablet.open("warp-ships/shrike")
    page.get_by_label("Missile launcher depletion").fill("3D6")
    page.reload()
    assert page.get_by_label("Missile launcher depletion").input_value() == "3D6"


@pytest.mark.parametrize(
    ("source", "label"),
    [
        ("warp-ships/shrike", "Gunnery skill"),
        ("warp-ships/shrike", "Order, round 2"),
        ("warp-ships/shrike", "Repair, round 2"),
        ("warp-ships/shrike", "Missiles, round 2"),
        ("gothic/litany-of-iron", "Bay 2 craft"),
        ("gothic/tomb-light", "Beacon marks"),
    ],
)
def test_what_is_written_on_paper_can_be_typed_and_is_kept(tablet, source, label):
    page = tablet.open(source)
    page.get_by_label(label).first.fill("4")
    page.reload()
    assert page.get_by_label(label).first.input_value() == "4"
