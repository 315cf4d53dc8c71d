"""A stat block that is pasted into the designer."""

import re

from support.page import answer, button, dialog, expect, text_shown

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
    expect(text_shown(page)).to_have_value(re.compile("2 x PDS"))
