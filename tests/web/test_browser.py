"""The designer as a player uses it, in Chromium."""

import json
import re

import pytest
import yaml

from shipsheet._rules.layers import built_in_ids
from support.files import ARES
from support.ftlibship import bare
from support.gothic import catalogue, entry, link, shared, system, unit
from support.page import (
    answer,
    button,
    dialog,
    drop,
    expect,
    field,
    open_file,
    row,
    save,
    start,
    text_shown,
)
from support.ships import CASES, ships_in

MINE = "# Mine.\n" + ARES.replace("mass: 36", "mass: 36  # as built").partition("stated")[0]


def open_mine(page, server):
    return open_file(page, server, "ares.yaml", MINE)


def test_a_finding_is_shown_at_its_line_and_its_control(page, server):
    open_mine(page, server)
    button(page, "YAML").click()
    field(row(page, "Railgun"), "A").click()
    field(row(page, "Railgun"), "F").click()

    expect(row(page, "Railgun")).to_contain_text("a keel gun fires into F")
    expect(page.locator(".line.error", has_text="k-gun")).to_contain_text("fires into F")
    page.keyboard.press("F8")
    page.keyboard.press("Enter")
    expect(field(row(page, "Railgun"), "F")).to_be_focused()


def test_a_file_with_an_error_opens_at_it_and_one_in_another_file_opens_that(page, server):
    (server.folder / "ares.yaml").write_text(MINE.replace("thrust: 6", "thrust: fast"))
    open_file(page, server, "patrol.yaml", "ships: [ares.yaml]")

    expect(page.locator("#findings button")).to_be_focused()
    expect(page.locator(".row.error")).to_contain_text("not in the total")
    page.keyboard.press("Enter")

    expect(field(page, "Thrust")).to_be_focused()


@pytest.mark.parametrize("touch", [False, True])
def test_a_saved_ship_takes_the_focus_unless_that_would_raise_a_keyboard(browser, server, touch):
    with browser.new_context(has_touch=touch) as context:
        page = context.new_page()
        open_mine(page, server)
        focused = field(page, "Name").evaluate("element => element === document.activeElement")
    assert focused != touch


def test_the_keyboard_alone_is_enough(page, server):
    keys = page.keyboard

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        pytest.fail("Tab never reached it")

    page.goto(server.url)
    tab_to(page.locator(".card.start", has_text="fleet-book"))
    keys.press("Enter")
    expect(field(page, "Name")).to_be_focused()
    keys.type("Quick Fingers")
    tab_to(field(page, "Mass"))
    mass = int(field(page, "Mass").input_value())
    keys.press("PageUp")
    keys.press("ArrowDown")
    keys.press("Control+k")
    keys.type("beam 3")
    keys.press("Enter")
    expect(page.locator("#picker-foot")).to_contain_text("Added Beam, class 3")
    keys.press("Escape")
    tab_to(field(row(page, "Beam"), "F"))
    keys.press("ArrowRight")
    keys.press("Space")
    keys.press("Control+s")
    expect(page.locator("#file-state")).to_contain_text("· saved")

    ship = yaml.safe_load((server.folder / "quick-fingers.yaml").read_text())
    assert ship["mass"] == mass + 9
    assert ship["systems"] == [{"type": "beam", "class": 3, "arcs": "F FS"}]


def test_the_form_follows_the_yaml(page, server):
    open_mine(page, server)
    button(page, "YAML").click()

    field(page, "The file's text").fill(MINE.replace("stealth", "stelth"))
    expect(page.locator(".line.error")).to_contain_text("did you mean 'stealth'?")
    field(page, "The file's text").fill(MINE.replace("thrust: 6", "thrust: 5"))

    expect(field(page, "Thrust")).to_have_value("5")
    expect(page.locator(".line.error")).to_have_count(0)


def test_ships_go_into_a_fleet_with_a_running_total(page, server):
    open_mine(page, server)

    button(page, "Add to fleet").click()
    answer(page, "A new fleet")
    answer(page, "Make the fleet")
    expect(page.locator("#file-state")).to_have_text("new-fleet.yaml · saved")
    expect(button(page, "Undo (Ctrl+Z)")).to_be_enabled()
    field(page, "Points limit").fill("400")
    expect(page.locator("#gauge-left")).to_contain_text("245 points left")
    button(page, "Add ships").click()
    for left in ("90 points left", "65 points over"):
        page.get_by_role("option", name="Ares Vallis").click()
        expect(page.locator("#gauge-left")).to_contain_text(left)

    expect(page.locator("#findings")).to_contain_text("over-points-limit")
    button(page, "Done").click()
    page.get_by_role("link", name="Open ares.yaml").click()
    button(page, "Add to fleet").click()
    expect(dialog(page)).to_contain_text("new-fleet.yaml · its unsaved changes will be saved too")


def test_a_dropped_ftlibship_file_opens_as_a_ship(page, server):
    page.goto(server.url)

    drop(page, {"broken.json": "{"})
    expect(page.locator(".toast.error")).to_contain_text("broken.json:1")
    drop(page, {"plover.json": json.dumps(bare())})

    expect(field(page, "Name")).to_have_value("Plover")
    expect(field(page, "Hull")).to_have_value("30")
    assert not list(server.folder.iterdir())


def test_ships_are_picked_from_a_dropped_catalogue(page, server):
    ships = catalogue(entry("Sloop", unit()), entry("Cutter", unit()), link("Barge"))
    page.goto(server.url)

    drop(page, {"Fleet.cat": ships, "Gothic.gst": system(shared(entry("Barge", unit())))})
    page.get_by_label("Cutter").uncheck()
    answer(page, "Import")

    expect(page.locator("a.card b")).to_have_text(["Barge", "Sloop"])
    assert [ship.title for ship in ships_in(server.folder)] == ["Barge", "Sloop"]


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_each_rule_set_can_be_fitted_out_on_a_tablet(page, server, ruleset):
    page.set_viewport_size({"width": 768, "height": 1024})
    start(page, server, ruleset)

    page.locator(".add").first.click()
    page.locator(".offer").nth(1).click()
    button(page, "Done").click()

    expect(page.locator(".row")).to_have_count(1)
    for part in (button(page, "Save"), page.locator("#verdict"), page.locator("#sheets svg")):
        expect(part).to_be_in_viewport()
    widths = "[document.documentElement, ...document.querySelectorAll('#form, #paper')]"
    assert page.evaluate(f"{widths}.every(each => each.scrollWidth <= each.clientWidth)")


def test_a_second_layer_of_armour_is_typed_without_losing_the_box(page, server):
    start(page, server, "continuum")
    field(page, "Armour").fill("4")
    button(page, "Add an outer layer of armour").click()
    outer = field(page, "Armour, layer 2")
    outer.fill("")
    outer.press_sequentially("12", delay=300)

    expect(outer).to_be_focused()
    expect(text_shown(page)).to_have_value(re.compile(r"armour: \[4, 12\]"))


def test_one_button_fits_the_mass_and_another_fills_the_hull(page, server):
    open_file(page, server, "ares.yaml", MINE.replace("mass: 36", "mass: 50"))

    button(page, "Fit mass").click()
    expect(button(page, "Fit mass")).to_have_text("Fit: 36")
    button(page, "Fill hull").click()

    expect(button(page, "Fill hull")).to_have_text("Fill: 9")
    expect(text_shown(page)).to_have_value(MINE.replace("hull: 9", "hull: fill"))


def test_damage_is_marked_by_clicking_the_sheet(page, server):
    path = open_file(
        page, server, "patrol.yaml", "ships:\n  - {design: expanse/corvette, names: [A, B]}\n"
    )

    button(page, "Mark damage").click()
    field(page, "Ship to mark").select_option(label="B")
    expect(page.locator("#sheets title")).to_have_text("B")
    page.locator('.area[data-group="hull:0"][data-box="1"]').click()
    save(page)

    assert [ship.state.lost_by_key for ship in ships_in(path)] == [{}, {"hull": 2}]


def test_a_variant_is_made_from_a_ship_and_given_a_style(page, server):
    open_mine(page, server)
    button(page, "More actions").click()
    answer(page, "Make a variant")

    button(page, "Take out Breaching pod").click()
    expect(page.locator("#gauge-points")).to_have_text("152 points")
    button(page, "See all styles").click()
    expect(dialog(page).locator(".portrait svg")).to_have_count(9)
    answer(page, "saucer")
    save(page)

    assert yaml.safe_load((server.folder / "ares-vallis-variant.yaml").read_text()) == {
        "based_on": "ares.yaml",
        "class": "Ares Vallis variant",
        "style": "saucer",
        "remove": ["breaching-pod"],
    }


def test_a_search_finds_plurals_accents_and_names_in_fleets(page, server):
    page.goto(server.url)
    expect(page.locator(".nothing")).to_contain_text("No ships yet")
    (server.folder / "patrol.yaml").write_text(
        "ships: [{design: expanse/corvette, name: Éclair}]", "utf-8"
    )
    field(page, "Find a ship").fill("eclair")
    expect(page.locator("a.card")).to_contain_text("patrol.yaml")

    open_mine(page, server)
    button(page, "Add systems").click()
    for words, first in {
        "railguns": "Railgun, class 1",
        "PDCs": "PDS",
        "breaching pods": "Breaching pod",
    }.items():
        field(page, "Search").fill(words)
        expect(page.locator(".offer b").first).to_have_text(first)


@pytest.mark.parametrize("width", [390, 320])
def test_on_a_phone_every_part_is_one_tap_away_and_save_stays_in_sight(page, server, width):
    page.set_viewport_size({"width": width, "height": 700})
    open_file(page, server, "ares.yaml", MINE.replace("mass: 36", "mass: 40"))
    name, count = (
        row(page, "Fire control").locator(".named > b"),
        row(page, "Fire control").locator(".stepper"),
    )
    name, count = name.bounding_box(), count.bounding_box()
    assert name["x"] + name["width"] <= count["x"] or name["y"] + name["height"] <= count["y"]

    button(page, "Add systems").click()
    assert (
        page.locator("#picker").bounding_box()["y"]
        >= sum(map(page.locator("#gauges").bounding_box().get, ("y", "height"))) - 1
    )
    button(page, "Done").click()
    for tab, part in {
        "YAML": "#yaml-text",
        "Bill": "#bill th",
        "Findings 1": ".finding",
        "Sheet": "#sheets svg",
    }.items():
        button(page.locator("#tabs"), tab).click()
        for each in (page.locator(part).first, button(page, "Save"), button(page, "Undo (Ctrl+Z)")):
            expect(each).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_no_list_is_too_narrow_for_its_words(page, server, ruleset):
    start(page, server, ruleset)
    expect(field(page, "Rule set").locator("option")).to_have_count(7)

    cut_off = page.evaluate("""[...document.querySelectorAll("#form select")].filter((select) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.font = getComputedStyle(select).font;
        const isCut = ({text}) => pen.measureText(text).width + 28 > select.clientWidth;
        return select.checkVisibility() && [...select.options].some(isCut);
    }).map(({id}) => id)""")

    assert cut_off == []


def test_a_dropped_roster_opens_as_a_fleet_with_its_admiral(page, server):
    page.goto(server.url)

    drop(page, {"mine.ros": (CASES / "faults" / "admiral.ros").read_text("utf-8")})
    answer(page, "Import")

    expect(page.locator("#file-state")).to_contain_text("battlefleet-armageddon.yaml")
    expect(page.locator("#gauge-points")).to_contain_text("635")
