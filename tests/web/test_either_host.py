"""What a player does, in Chromium: the same tests for `serve` and for a static site."""

import json
import re
from io import BytesIO

import yaml
from PIL import Image
from pypdf import PdfReader

from support.files import ARES, pdf_text
from support.ftlibship import bare
from support.gothic import cost, force, roster, selection, unit, zipped
from support.page import (
    answer,
    button,
    dialog,
    downloaded,
    drop,
    expect,
    field,
    go_home,
    pick,
    row,
    save,
    start,
    text_shown,
)
from support.ships import CASES, ship_of, ships_in, values_of
from support.tablet import box

ROSTER = roster(
    force(selection("Sloop", unit(), cost(60), number=2), selection("Barge", unit(), cost(100)))
)


def build_ares_vallis(page, host):
    start(page, host, "expanse")
    field(page, "Faction").select_option(label="MCRN")
    figures = {"Mass": 36, "Hull": 9, "Thrust": 6, "Stealth": 1, "ECM": 1, "PDCs": 6}
    for label, value in {"Name": "Ares Vallis", "Class": "Corvette", **figures}.items():
        field(page, label).fill(str(value))
    button(page, "Add systems").click()
    pick(page, "Fire control", "Railgun, class 2", "Salvo launcher", "Breaching pod")
    button(page, "Done").click()
    field(row(page, "Salvo launcher"), "Missiles").fill("12")

    expect(page.locator("#gauge-points")).to_have_text("155 points")
    expect(page.locator("#gauge-left")).to_contain_text("0 mass left")
    expect(page.locator("#sheets")).to_contain_text(re.compile(r"155\s*points"))
    expect(page.locator("#bill .total")).to_have_text("Total36155")
    expect(page.locator("#verdict")).to_have_text("Legal")
    save(page)


def drag(page, shape, across, down):
    """By so many mu, on a table 72 wide."""
    per_mu, at = page.locator("#plan .table").bounding_box()["width"] / 72, shape.bounding_box()
    x, y = at["x"] + at["width"] / 2, at["y"] + at["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across * per_mu, y + down * per_mu, steps=3)
    page.mouse.up()


def make_a_scenario(page):
    button(page, "New scenario").click()
    field(page, "Name").fill("First contact")
    expect(page.locator("#verdict")).to_have_text("Needs ships")
    for side, ship in (("Attackers", "Ares Vallis"), ("Defenders", "Morrigan class")):
        button(row(page, side), "Add ships").click()
        pick(page, ship)
        button(page, "Done").click()
    expect(page.locator("#verdict")).to_have_text("Legal")
    button(page, "Feature").click()
    drag(page, page.locator("#plan .feature circle").first, -6, 4)
    expect(field(page, "At, across")).to_have_value("30")
    drag(page, page.locator("#plan .zone rect").first, 5, -30)  # it stops at the table's edge
    expect(field(row(page, "Attackers"), "From, down")).to_have_value("")  # as any 0 is
    field(page.locator("#words"), "Briefing").fill("They meet at dawn.\nNobody blinks.")
    save(page)

    scenario = yaml.safe_load(text_shown(page).input_value())
    assert scenario["table"]["features"] == [{"name": "Rock", "at": [30, 28], "radius": 2}]
    assert scenario["sides"][0]["zone"] == {"from": [5, 0], "to": [15, 24], "course": 3}


def play_the_game(page):
    button(page.locator("#bar"), "Play").click()
    attackers = page.locator("#play main").first
    expect(attackers.locator("h1")).to_have_text("Attackers")
    box(attackers, "hull:1", 2).click()
    field(attackers, "Orders, turn 5").fill("P2 +1")
    page.reload()
    expect(field(attackers, "Orders, turn 5")).to_have_value("P2 +1")
    button(attackers, "Save for next game").click()
    button(page, "Open it").click()

    expect(page.locator("#file-state")).to_have_text("attackers-game-2.yaml · saved")
    expect(page.locator("#verdict")).to_have_text("Legal")
    (line,) = yaml.safe_load(text_shown(page).input_value())["ships"]
    assert (line["design"]["name"], line["damage"]) == ("Ares Vallis", {"hull": [3, 2, 0]})


def test_a_first_evening_is_all_still_there_offline(page, host):
    build_ares_vallis(page, host)
    built = ship_of(downloaded(page, "The file itself")[1].decode())
    assert values_of(built) == values_of(ships_in(CASES / "expanse" / "ares-vallis.yaml")[0])

    drop(page, {"Patrol.ros": ROSTER})
    answer(page, "Import")
    expect(page.locator("#file-state")).to_have_text("patrol.yaml · saved")
    expect(page.locator("#gauge-points")).to_have_text("160 points")

    go_home(page)
    make_a_scenario(page)
    name, pack = downloaded(page, "Battle pack")
    assert name == "first-contact-pack-organiser.pdf"
    assert all(
        words in pdf_text(pack) for words in ("Nobody blinks.", "Ares Vallis", "Range tables")
    )
    field(page, "Turns").fill("5")
    expect(text_shown(page)).to_have_value(re.compile("turns: 5"))

    go_home(page)
    host.go_offline(page)
    page.reload()

    saved = page.locator(".groups a.card b")
    expect(saved).to_contain_text(["Patrol", "First contact", "Ares Vallis", "Barge", "Sloop"])
    page.locator(".draft a", has_text="First contact").click()
    expect(field(page, "Turns")).to_have_value("5")
    expect(page.locator("#gauges")).to_contain_text("155 points, Attackers")
    assert "Ares Vallis" in pdf_text(downloaded(page, "Record sheets")[1])
    play_the_game(page)


def picture(format, mode):
    Image.new(mode, (300, 100), "teal").save(data := BytesIO(), format)
    return data.getvalue()


def test_every_product_downloads_with_a_dropped_picture_and_emblem(page, host):
    page.goto(host.url)
    drop(page, {"Ares.yaml": ARES + "description: A **bold** ship.\n"})
    expect(page.locator("#file-state")).to_have_text("Ares.yaml · saved")
    for name, data, use in [
        ("Side.png", picture("PNG", "P"), "Its picture"),
        ("Badge.jpg", picture("JPEG", "L"), "Its emblem"),
    ]:
        drop(page, {name: data})
        answer(page, use)
        expect(field(page, use[4:].capitalize())).to_have_value(name.lower())
    expect(page.locator("#sheets image")).to_have_count(3)  # portrait, ghost and emblem

    for product, words in {
        "Record sheets": "155", "Ship cards": "ARES VALLIS", "Quick reference": "Expanse",
        "Range tables": "Class 2 railgun", "Threat tables": "Ares Vallis",
    }.items():  # fmt: skip
        assert words in pdf_text(downloaded(page, product)[1]), product
    sheet = PdfReader(BytesIO(downloaded(page, "Record sheets", Paper="Letter")[1])).pages[0]
    assert sorted(map(round, sheet.mediabox[2:])) == [612, 792]
    assert len(sheet.images) == 3
    assert (
        b"<strong>bold</strong>"
        in downloaded(page, "Fleet book", **{"Format": "HTML"} if hasattr(host, "port") else {})[1]
    )
    assert b'data-key="hull:0"' in downloaded(page, "Tablet sheet")[1]
    assert b"<use " in downloaded(page, "Record sheets", Format="SVG", Theme="Plain")[1]
    assert b"<image " in downloaded(page, "Portraits")[1]
    assert json.loads(downloaded(page, "ftLibShip file")[1])["name"] == "Ares Vallis"


def test_files_are_renamed_deleted_and_brought_back_with_a_warning_where_they_are_used(page, host):
    page.goto(host.url)
    drop(
        page,
        {
            "ships.zip": zipped(
                {"ares.yaml": ARES, "patrol.yaml": "name: Patrol\nships: [ares.yaml]\n"}
            )
        },
    )
    patrol = page.locator("a.card", has_text="patrol.yaml")
    expect(patrol).to_contain_text("155 pts")
    expect(patrol.locator("svg")).to_be_visible()

    button(page, "Rename, duplicate or delete ares.yaml").click()
    answer(page, "Rename…")
    expect(dialog(page)).to_contain_text("patrol.yaml")
    field(page, "File name").fill("flagship")
    page.keyboard.press("Enter")
    button(page, "Rename, duplicate or delete flagship.yaml").click()
    expect(patrol).to_contain_text("155 pts")
    answer(page, "Delete…")
    expect(dialog(page)).to_contain_text("used by 1 file")
    answer(page, "Delete")
    expect(patrol).to_contain_text("has errors")
    button(page.locator(".toast", has_text="Deleted"), "Undo").click()

    expect(patrol).to_contain_text("155 pts")


def test_a_link_brings_a_ship_whose_words_stay_text(page, host):
    name = '<img src=x> & "{{ 7*7 }}" </text>'
    page.goto(host.url)
    drop(page, {"plover.json": json.dumps(bare(name=name))})
    expect(page.locator("#bar h1")).to_have_text(name)
    button(page, "More actions").click()
    answer(page, "Share as a link")
    link = field(page, "Link").input_value()
    answer(page, "Close")

    page.goto(link[:-9])
    expect(page.locator(".toast.error")).to_contain_text("cut short")
    page.goto(link)

    expect(page.locator("#notices")).to_contain_text("came in a link")
    expect(page.locator("#sheets")).to_contain_text(name)
    save(page)
    go_home(page)
    expect(page.locator(".groups a.card b", has_text="img")).to_have_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_two_tabs_follow_each_others_files_and_keep_their_own_work(page, host):
    page.goto(host.url)
    drop(
        page,
        {
            "ares.yaml": ARES.partition("stated")[0],
            "patrol.yaml": "points_limit: 400\nships: [ares.yaml]\n",
        },
    )
    page.locator("a.card", has_text="patrol.yaml").click()
    field(page, "Count").fill("2")
    expect(page.locator("#gauge-points")).to_have_text("310 points")

    other = page.context.new_page()
    other.goto(f"{host.url}#file=ares.yaml")
    field(other, "Mass").fill("100")
    save(other)
    page.bring_to_front()

    expect(page.locator("#findings")).to_contain_text("over its limit of 400")
    expect(page.locator("#file-state")).to_contain_text("unsaved")
