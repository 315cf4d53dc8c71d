"""A stat block that is pasted into the designer."""

import pytest

from support.page import answer, button, dialog, text_shown

expect = pytest.importorskip("playwright.sync_api").expect

BLOCK = "> Class: Skiff\n> Mass: 20\n> Hull: fill\n> MD: 6\n> 2 x PDS\n"


def test_a_paste_opens_as_a_ship_once_its_wrong_line_is_mended(page, server):
    page.goto(server.url)
    button(page, "Paste…").click()
    dialog(page).locator("textarea").fill(f"{BLOCK}> Cheers\n")
    answer(page, "Import")
    expect(page.locator("#toasts")).to_contain_text("there is no system 'Cheers'")

    button(page, "Paste…").click()
    expect(dialog(page).locator("textarea")).to_have_value(f"{BLOCK}> Cheers\n")
    dialog(page).locator("textarea").fill(BLOCK)
    answer(page, "Import")

    expect(page.locator("#form")).to_contain_text("PDS")
    assert "2 x PDS" in text_shown(page)
