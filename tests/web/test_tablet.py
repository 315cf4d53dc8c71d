"""The tablet sheet, in Chromium."""

import json
import random
from collections import Counter

import pytest

import shipsheet
from shipsheet._content.tablet import keyed_by_identity
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.geometry import crossed
from support.layout import lay_out_pages
from support.ships import CASES, figures_of, ships_in, tablet_data

SHIPS = ["expanse/scirocco", "fleet-book/longbow", "continuum/aviary", "gothic/big-rusty"]
SHIPS += ["leviathan/cold-decree", "warp-ships/shrike"]
# Browsers leave storage undefined for file addresses, so the test answers this one with the file.
ADDRESS = "http://sheets.test/"


@pytest.fixture
def tablet(browser, tmp_path):
    context = browser.new_context(viewport={"width": 820, "height": 1180}, has_touch=True)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)

    path = tmp_path / "sheets.html"
    page.route(ADDRESS, lambda route: route.fulfill(path=path))

    def opened(source, address=ADDRESS):
        path.write_bytes(shipsheet.render_sheets(shipsheet.load(source), format="html")[0])
        page.goto(address)
        return page

    yield opened
    context.close()
    assert not faults


def marked(page):
    keys = page.locator("button.crossed").evaluate_all("all => all.map(each => each.dataset.key)")
    return Counter(key for key in keys if not key.startswith("countdown"))


@pytest.mark.parametrize("source", SHIPS)
def test_what_is_marked_is_kept_saved_and_printed(tablet, tmp_path, source):
    page, rng = tablet(source), random.Random(source)
    buttons = page.locator("button[data-key]")
    for at in rng.sample(range(buttons.count()), 12):
        buttons.nth(at).tap()
    page.locator(".log input:not([type])").first.fill("P2 +1")
    before = marked(page)
    page.reload()
    assert before and marked(page) == before
    assert page.locator(".log input:not([type])").first.input_value() == "P2 +1"
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as fleet").tap()
    download.value.save_as(saved := tmp_path / "after.yaml")
    assert [each for each in shipsheet.check(saved) if each.severity != "note"] == []
    (ship,) = ships_in(saved)
    sheet = keyed_by_identity(sheet_of(ship, 1, Measure()), ship.damage)
    pages = lay_out_pages([sheet], paper_named("a4"))
    assert crossed(pages) == before


def test_a_finished_row_shows_its_roll_and_a_second_tap_undoes_it(tablet, tmp_path):
    page = tablet("expanse/corvette", (tmp_path / "sheets.html").as_uri())
    last = page.locator('button[data-key="hull:1"]').last
    assert last.bounding_box()["width"] >= 34
    last.focus()
    page.keyboard.press("Space")
    assert "fails on 5+" in page.get_by_role("status").inner_text()
    assert marked(page) == {"hull:1": 4, "stealth:0": 1}
    last.tap()
    assert marked(page) == {}


def test_fleets_are_kept_apart_and_can_be_cleared(tablet):
    page = tablet("expanse/corvette")
    page.locator('button[data-key="hull:0"]').first.tap()
    page.locator("button.crossed").wait_for()
    assert marked(tablet("expanse/morrigan")) == {}
    page = tablet("expanse/corvette")
    assert marked(page) == {"hull:0": 1}
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="New game").tap()
    assert marked(page) == {}


def test_it_says_so_if_marks_cannot_be_stored(tablet):
    page = tablet("expanse/corvette")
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
    page = tablet(source)
    earlier = {"beam:0": 1, "salvos:1": 3, "craft:1": 6, "armour:1": 4, "drive:0": 1}
    assert marked(page) == earlier | {"hull:0": 5, "hull:1": 1}
    page.locator('button[data-key="salvos:2@1"]').first.tap()
    lost = figures_of(ships_in(source)[0]) | {"salvos": [0, 3, 1]}
    assert figures_of(saved_ship(page, tmp_path)) == lost


def test_marks_that_the_first_release_stored_still_open(tablet, tmp_path):
    source = CASES / "faults/refit/game-2.yaml"
    page = tablet(source)
    marks = {"lost": [{"pds:0": 1, "hull:0": 2, "~:1": 3}], "log": {"0": "12"}}
    stored = [tablet_data(source)["earlierStore"], json.dumps(marks)]
    page.evaluate("([name, marks]) => localStorage.setItem(name, marks)", stored)
    page.reload()
    assert marked(page) == {"pds:1": 1, "hull:0": 2}  # the refit took out the first PDS
    assert page.locator('button.crossed[data-key="countdown:1"]').count() == 3
    assert page.locator(".log input").first.input_value() == "12"
    assert figures_of(saved_ship(page, tmp_path)) == {"pds": [1, 0], "hull": [2, 0, 0, 0]}
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="New game").tap()
    page.reload()
    assert marked(page) == {}
