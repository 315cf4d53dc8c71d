"""What only the page itself does with boxes, the list of offers and the plan."""

import json

import yaml

from support.ftlibship import bare
from support.page import button, drop, expect, field, open_file, row, save

SHIP = "ruleset: continuum\nname: Heron\nmass: 200\nhull: fill\nthrust: 0\n"
TURRET = "systems:\n  - {type: turret, arcs: FP F FS, weapons: [{type: beam, class: 1}]}\n"


def saved(page, path):
    save(page)
    return yaml.safe_load(path.read_text("utf-8"))


def test_the_keys_add_what_was_searched_for_to_the_ships_own_list(page, server):
    path = open_file(page, server, "heron.yaml", SHIP + TURRET)
    page.keyboard.press("Control+k")
    expect(page.get_by_role("option").filter(has_text="Beam, class 2").first).to_contain_text(
        "2 mass"
    )
    expect(page.locator("#picker .over")).to_have_count(0)  # the hull gives way to anything
    for search, title in [
        ("fighters", "Fighter group"),
        ("interceptor", "Fighter group, interceptor"),
        ("beam 5", "Beam, class 5"),
    ]:
        page.keyboard.type(search)
        page.keyboard.press("Enter")
        expect(page.locator("#picker-foot")).to_contain_text(f"Added {title}.")
    page.keyboard.press("Control+z")
    page.keyboard.press("Escape")

    turret, *added = saved(page, path)["systems"]
    assert len(turret["weapons"]) == 1
    assert added == [
        "fighters",
        {"type": "fighters", "kind": "interceptor"},
        {"type": "beam", "class": 5},
    ]


def test_a_figure_that_is_typed_beside_a_lone_zero_replaces_it(page, server):
    path = open_file(page, server, "heron.yaml", SHIP)
    field(page, "Thrust").click()
    page.keyboard.press("Home")
    page.keyboard.type("10")

    assert saved(page, path)["thrust"] == 10


def test_a_finding_about_an_absent_key_leads_to_its_box(page, server):
    open_file(page, server, "heron.yaml", SHIP.replace("thrust: 0\n", ""))
    page.locator("#findings").get_by_role("button", name="Thrust").click()

    expect(field(page, "Thrust")).to_be_focused()


def test_a_finding_of_another_ship_in_the_file_leads_to_that_ships_box(page, server):
    egret = SHIP.replace("Heron", "Egret").replace("thrust: 0", "thrust: fast")
    open_file(page, server, "two.yaml", f"{SHIP}---\n{egret}")
    expect(field(page, "Thrust")).not_to_have_attribute("aria-invalid", "true")
    page.locator("#findings").get_by_role("button", name="Egret").click()

    expect(field(page, "Name")).to_have_value("Egret")
    expect(field(page, "Thrust")).to_be_focused()


def test_put_back_undoes_a_change_to_a_variant(page, server):
    (server.folder / "base.yaml").write_text(SHIP + "systems: [{type: beam, class: 1}, pds]\n")
    path = open_file(page, server, "variant.yaml", "based_on: base.yaml\n")
    button(page, "Change Beam").click()
    field(row(row(page, "Added"), "Beam"), "Class").fill("2")
    button(page, "Put back Beam").click()

    variant = saved(page, path)
    assert not variant["add"]
    assert not variant["remove"]


def test_a_zone_that_is_off_the_table_is_still_on_the_plan(page, server):
    sides = "sides:\n  - {fleet: [gothic/spite], zone: {from: [62, 40], to: [72, 48]}}\n"
    open_file(page, server, "game.yaml", f"table: 30 x 20\n{sides}  - fleet: [gothic/spite]\n")

    plan, zone = (page.locator(each).bounding_box() for each in ("#plan > svg", ".zone rect"))
    assert zone["x"] + zone["width"] <= plan["x"] + plan["width"]
    assert zone["y"] + zone["height"] <= plan["y"] + plan["height"]


def test_a_corner_can_be_typed_as_two_zeros(page, server):
    sides = "sides:\n  - {fleet: [gothic/spite], zone: {from: [5, 0], to: [9, 9]}}\n"
    path = open_file(
        page, server, "game.yaml", f"table: 30 x 20\n{sides}  - fleet: [gothic/spite]\n"
    )
    field(page, "From, across").fill("0")
    expect(page.locator(".zone rect")).to_have_attribute("x", "0")
    field(page, "Name").focus()

    assert saved(page, path)["sides"][0]["zone"]["from"] == [0, 0]


def test_damage_that_no_longer_fits_is_cleared_from_its_line(page, server):
    text = "ships: [{design: gothic/spite, damage: {cloak: 1, hull: 1}}]\n"
    path = open_file(page, server, "fleet.yaml", text)
    button(page.locator("#form"), "Clear it").click()

    assert saved(page, path)["ships"][0]["damage"] == {"hull": 1}


def test_what_an_import_leaves_out_is_said(page, server):
    page.goto(server.url)
    drop(page, {"plover.json": json.dumps(bare(shoeSize=9))})

    expect(page.locator(".toast")).to_contain_text(["shoeSize"])
