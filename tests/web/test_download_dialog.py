"""The download dialog shows only the fields that make sense, and sends only those."""

from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import shipsheet
from support.page import answer, button, dialog, expect, field, open_file

DUEL = """\
name: Duel
sides:
  - {name: Red, fleet: [expanse/corvette]}
  - {name: Blue, fleet: [expanse/morrigan]}
"""


def choose(page, product):
    dialog(page).get_by_role("radio", name=product).check()


def fetched(page):
    with page.expect_download() as download:
        answer(page, "Download")
    return Path(download.value.path()).read_bytes()


@pytest.fixture
def duel(page, server):
    path = open_file(page, server, "duel.yaml", DUEL)
    button(page.locator("#bar"), "Download").click()
    return path


def test_a_choice_made_for_one_product_is_not_sent_for_another_that_refuses_it(page, server, duel):
    field(dialog(page), "A page for each ship").check()
    choose(page, "Ship cards")
    field(dialog(page), "Size").select_option(label="Tarot")
    expect(field(dialog(page), "A page for each ship")).to_have_count(0)
    choose(page, "Tablet sheet")
    expect(field(dialog(page), "Size")).to_have_count(0)
    field(dialog(page), "Paper").select_option(label="A5")

    assert [fetched(page)] == shipsheet.render_sheets(
        shipsheet.load(duel), format="html", paper="a5"
    )


def test_a_packs_fields_follow_its_parts(page, server, duel):
    choose(page, "Battle pack")
    field(dialog(page), "A pack for each side").check()
    expect(field(dialog(page), "For")).to_have_count(0)
    field(dialog(page), "A pack for each side").uncheck()
    field(dialog(page), "For").select_option(label="Blue")
    field(dialog(page), "Paper").select_option(label="A4")
    field(dialog(page), "Add a page of rulings").check()
    field(dialog(page), "Cards").uncheck()
    expect(field(dialog(page), "Add a page of rulings")).to_have_count(0)

    assert fetched(page) == shipsheet.render_pack(duel, side="Blue", without="cards", paper="a4")


def test_a_book_takes_a_title_and_a_scale(page, server, duel):
    choose(page, "Fleet book")
    field(dialog(page), "Format").select_option(label="HTML")
    field(dialog(page), "Paper").select_option(label="A4")
    field(dialog(page), "Title").fill("The Outer League")
    expect(field(dialog(page), "Inches or cm to the mu")).to_have_count(0)
    field(dialog(page), "Distances in").select_option(label="cm")
    field(dialog(page), "Inches or cm to the mu").fill("2")

    assert fetched(page) == shipsheet.render_book(
        shipsheet.load(duel),
        format="html",
        paper="a4",
        title="The Outer League",
        unit="cm",
        scale=2,
    )


def test_a_browser_shows_large_print_larger_and_prints_it_on_the_same_paper(page, server):
    def heading_height(**choices):
        html = shipsheet.render_ranges("leviathan", format="html", paper="a4", **choices)
        page.set_content(html.decode())
        return page.locator("h1").first.bounding_box()["height"]

    usual = heading_height()

    assert heading_height(large_print=True) == pytest.approx(1.5 * usual, rel=0.05)
    printed = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages[0].mediabox
    assert [printed.width, printed.height] == pytest.approx([595, 842], abs=1.5)


def test_a_refused_download_keeps_its_choices_and_says_why(page, server, duel):
    choose(page, "Range tables")
    field(dialog(page), "Format").select_option(label="CSV")
    field(dialog(page), "Distances in").select_option(label="cm")
    field(dialog(page), "Inches or cm to the mu").fill("500")

    button(dialog(page), "Download").click()

    expect(dialog(page).get_by_role("alert")).to_contain_text("scale must be from 0.1 to 100")
    field(dialog(page), "Inches or cm to the mu").fill("2")
    assert fetched(page) == shipsheet.render_ranges(
        shipsheet.load(duel), format="csv", unit="cm", scale=2
    )


def test_the_screen_keeps_a_downloads_scale_with_its_unit(page, server, duel):
    field(dialog(page), "Distances in").select_option(label="cm")
    field(dialog(page), "Inches or cm to the mu").fill("3")
    fetched(page)

    page.reload()

    expect(page.locator("svg text", has_text="Fly 72 cm").first).to_be_attached()  # 24 mu
