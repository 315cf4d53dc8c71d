"""Play, in the designer's page."""

import re
import shutil

import yaml

from support.generated import write_fleet
from support.page import answer, button, dialog, expect, field, open_file, save, text_shown
from support.ships import CASES, figures_of, ships_in
from support.tablet import box

FAULTS = CASES / "faults/tablet"


def play(page):
    button(page.locator("#bar"), "Play").click()
    return page.locator("#play")


def test_the_next_game_names_the_folders_pictures_and_rules(page, server):
    (club := server.folder / "club").mkdir()
    shutil.copy(FAULTS / "badge.svg", club)
    rules = {"extends": "expanse", "title": "Club rules"}
    write_fleet(club / "dust.yaml", ["expanse/corvette"], rules, name="Dust", emblem="badge.svg")
    open_file(page, server, "club/dust.yaml")
    sheets, saved = play(page), server.folder / "dust-game-2.yaml"

    for boxes in (2, 3):  # the second save replaces the first
        box(sheets, "hull:0", boxes).click()
        with page.expect_response("**/save"):
            button(sheets, "Save for next game").click()
        assert figures_of(ships_in(saved)[0]) == {"hull": [boxes, 0, 0]}

    keys = yaml.safe_load(saved.read_text("utf-8"))
    assert (keys["ruleset"], keys["emblem"]) == ("club/house-rules.yaml", "club/badge.svg")
    assert list(server.folder.glob("*.yaml")) == [saved]


def test_a_game_saved_again_replaces_its_file_and_a_new_game_does_not(page, server):
    def mark_and_save(boxes):
        box(sheets, "hull:0", boxes).click()
        with page.expect_response("**/save"):
            button(sheets, "Save for next game").click()
        saved = sorted(server.folder.glob("dust-game-*.yaml"), key=lambda path: path.stem)
        return [figures_of(ships_in(path)[0])["hull"][0] for path in saved]

    open_file(page, server, "dust.yaml", "name: Dust\nships: [expanse/corvette]\n")
    sheets = play(page)
    assert mark_and_save(1) == [1]
    expect(page.locator(".toast")).to_contain_text("the fleet for game 2")
    page.reload()
    assert mark_and_save(3) == [3]

    page.on("dialog", lambda dialog: dialog.accept())
    button(sheets, "New game").click()

    assert mark_and_save(2) == [3, 2]


def test_a_name_that_counts_the_games_counts_on(page, server):
    (server.folder / "dust.yaml").write_text("name: Dust\nships: [expanse/corvette]\n")
    open_file(page, server, "two.yaml", "based_on: dust.yaml\nname: Dust, game 2\n")
    with page.expect_response("**/save"):
        button(play(page), "Save for next game").click()
    assert ships_in(server.folder / "dust-game-3.yaml")[0].line.fleet == "Dust, game 3"


def test_the_next_game_follows_a_picture_that_another_tab_has_renamed(page, server):
    shutil.copy(FAULTS / "badge.svg", server.folder)
    open_file(page, server, "dust.yaml", "emblem: badge.svg\nships: [expanse/corvette]\n")
    text = text_shown(page)
    box(sheets := play(page), "hull:0").click()
    other = page.context.new_page()
    other.goto(server.url)
    button(other, "Rename, duplicate or delete badge.svg").click()
    answer(other, "Rename…")
    field(other, "File name").fill("crest")
    button(dialog(other), "Rename").click()
    expect(text).to_have_value(re.compile("crest.svg"))

    with page.expect_response("**/save"):
        button(sheets, "Save for next game").click()

    saved = (server.folder / "dust-game-2.yaml").read_text("utf-8")
    assert yaml.safe_load(saved)["emblem"] == "crest.svg"


def test_saving_says_if_a_picture_has_moved_during_the_game(page, server):
    shutil.copy(FAULTS / "badge.svg", server.folder)
    open_file(page, server, "dust.yaml", "emblem: badge.svg\nships: [expanse/corvette]\n")
    box(sheets := play(page), "hull:0").click()
    server.post("rename", file="badge.svg", name="crest")

    button(sheets, "Save for next game").click()

    expect(page.locator(".toast.warning")).to_contain_text("dust-game-2.yaml, but it has errors")


def test_saving_an_earlier_game_warns_if_a_later_one_may_lose_the_wrong_ship(page, server):
    (server.folder / "two.yaml").write_text("based_on: one.yaml\nlost: [Banshee (1st)]\n")
    others = "  - expanse/donnager\n  - expanse/corvette\n"
    first = "  - {design: expanse/morrigan, name: Banshee}\n"
    open_file(page, server, "one.yaml", f"ships:\n{first}{others}")

    text_shown(page).fill(f"ships:\n{others}")
    save(page)

    expect(page.locator(".toast.warning")).to_contain_text("In two.yaml, a loss or damage may")


def test_a_reload_returns_to_the_game_and_back_leaves_it(page, server):
    open_file(page, server, "dust.yaml", "name: Dust\nships: [expanse/corvette]\n")
    sheets = play(page)
    field(sheets, "Orders, turn 1").press_sequentially("P1/S1")
    page.reload()
    expect(field(sheets, "Orders, turn 1")).to_have_value("P1/S1")

    page.go_back()

    expect(sheets).to_have_count(0)
    expect(page.locator("#file-state")).to_have_text("dust.yaml · saved")


def test_the_chart_is_within_reach_and_opens_at_the_latest_turn(page, server):
    open_file(page, server, "dust.yaml", "ships: [{design: expanse/corvette, count: 6}]\n")
    sheets = play(page)
    page.set_viewport_size({"width": 390, "height": 800})
    last, last_orders = sheets.get_by_role("article").last, sheets.locator(".chart tr").last
    box(last, "hull:0").click()
    for control in sheets.locator("nav > *").all():
        expect(control).to_be_in_viewport(ratio=1)

    button(sheets.locator("nav"), "Orders").click()
    expect(last_orders.locator("th")).to_be_in_viewport(ratio=1)
    field(last_orders, "Orders, turn 6").fill("P2")
    button(sheets, "Ships").click()
    expect(last).to_be_in_viewport()

    page.reload()
    button(sheets.locator("nav"), "Orders").click()
    expect(field(sheets, "Orders, turn 6")).to_be_in_viewport(ratio=0.99)


def test_it_plays_what_has_been_typed_and_is_within_reach_on_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    open_file(page, server, "dust.yaml", "name: Dust\nships: [expanse/corvette]\n")
    field(page, "Name").fill("Grit")
    button(page, "More actions").click()
    page.locator("#question").get_by_role("button", name="Play").click()
    expect(page.locator("#play h1")).to_have_text("Grit")
    assert box(page.locator("#play"), "hull:0").bounding_box()["width"] >= 24


def test_a_fleet_that_cannot_be_read_says_why(page, server):
    open_file(page, server, "dust.yaml", "ships: [missing.yaml]\n")
    play(page)
    expect(page.locator(".toast.error")).to_contain_text("missing.yaml")
