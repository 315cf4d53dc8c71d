"""Dropping pictures, choosing them again and deleting them, in Chromium."""

import base64
from io import BytesIO

import pytest
from PIL import Image

from support.art import MOST_WRONG, by_rsvg, needs_rsvg, share_wrong
from support.files import ARES
from support.page import answer, button, dialog, drop, expect, field, go_home, open_file, save
from support.ships import CASES

FIGMA = (CASES / "art" / "figma.svg").read_bytes()
P3 = (CASES / "faults" / "pictures" / "display-p3.png").read_bytes()


def jpeg():
    Image.new("RGB", (40, 20), "navy").save(data := BytesIO(), "JPEG")
    return data.getvalue()


def test_a_dropped_pair_is_kept_chosen_again_and_deleted_with_a_warning(page, host):
    page.goto(host.url)
    drop(page, {"hull.svg": FIGMA, "green.png": P3})
    shelf = page.get_by_role("region", name="Pictures")
    expect(shelf.locator(".card svg")).to_have_count(2)

    drop(page, {"ares.yaml": ARES})
    button(page, "Choose a saved picture as the emblem").click()
    answer(page, "green.png")
    expect(field(page, "Emblem")).to_have_value("green.png")
    address = page.locator("#sheets image").get_attribute("xlink:href")
    drawn = Image.open(BytesIO(base64.b64decode(address.partition(",")[2])))
    assert drawn.getpixel((2, 2))[:3] == pytest.approx((0, 170, 61), abs=12)  # 76, 167, 75 in P3
    expect(page.locator("#findings")).not_to_contain_text("profile")
    save(page)

    go_home(page)
    button(shelf, "Rename, duplicate or delete green.png").click()
    expect(dialog(page)).to_contain_text("Used by ares.yaml")
    answer(page, "Delete for good…")
    expect(dialog(page)).to_contain_text("used by 1 file")
    answer(page, "Delete for good")
    expect(shelf.locator(".card")).to_have_count(1)


def test_each_of_a_pair_dropped_on_a_ship_is_asked_about(page, server):
    open_file(page, server, "ares.yaml", ARES)

    drop(page, {"side.jfif": jpeg(), "badge.svg": FIGMA})
    expect(dialog(page)).to_contain_text("Use side.jfif as")
    answer(page, "Its picture")
    expect(dialog(page)).to_contain_text("Use badge.svg as")
    answer(page, "Its emblem")

    expect(field(page, "Picture")).to_have_value("side.jfif")
    expect(field(page, "Emblem")).to_have_value("badge.svg")
    assert Image.open(server.folder / "side.jfif").format == "JPEG"

    drop(page, {"phone.heic": b"\0\0\0\x18ftypheic"})
    answer(page, "Its picture")
    expect(page.locator(".toast.error")).to_contain_text("cannot be read as HEIC")


@needs_rsvg
def test_the_browser_shows_an_export_as_librsvg_does(page, server):
    (server.folder / "hull.svg").write_bytes(FIGMA)
    page.goto(server.url)
    drawn = page.get_by_role("region", name="Pictures").locator(".card svg").first
    expect(drawn).to_be_visible()
    markup = drawn.evaluate("svg => svg.outerHTML")

    page.goto("about:blank")
    page.set_content(f"<style>svg {{ width: 600px; height: auto }}</style>{markup}")

    shown = Image.open(BytesIO(page.screenshot(omit_background=True))).convert("RGBA")
    assert share_wrong(shown, by_rsvg(FIGMA)) <= MOST_WRONG
