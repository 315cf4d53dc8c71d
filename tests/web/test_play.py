"""Play, in the designer's page."""

import shutil

import yaml

from support.generated import write_fleet
from support.page import button, expect, field, open_file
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


def test_a_reload_returns_to_the_game_and_back_leaves_it(page, server):
    open_file(page, server, "dust.yaml", "name: Dust\nships: [expanse/corvette]\n")
    sheets = play(page)
    field(sheets, "Orders, turn 1").press_sequentially("P1/S1")
    page.reload()
    expect(field(sheets, "Orders, turn 1")).to_have_value("P1/S1")

    page.go_back()

    expect(sheets).to_have_count(0)
    expect(page.locator("#file-state")).to_have_text("dust.yaml · saved")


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
