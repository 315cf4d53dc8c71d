"""The tablet sheet's orders chart."""

import json
import re

import pytest
import yaml

from support.generated import write_fleet, write_yaml
from support.page import button, expect, field
from support.ships import CASES, ROOT, tablet_data
from support.tablet import Tablet, orders, ship, store_items, written

FIELDS = yaml.safe_load((ROOT / "tests/upgrades/tablet_log_fields.yaml").read_text("utf-8"))
TICK = re.compile(r"(start|\d) \d+$")
PHOBOS = {"design": "expanse/corvette", "name": "Phobos"}


@pytest.fixture
def phone(browser):
    yield (tablet := Tablet(browser, 390, 800))
    tablet.close()


def rows(scope):
    return scope.locator(".chart tbody tr").all()


def mixed_fleet(folder, ruleset):
    return write_fleet(folder / "fleet.yaml", [f"{ruleset}/{name}" for name in FIELDS[ruleset]])


def filled_logs(ruleset):
    """Eight turns of each ship, with its own words in each box, and two ticks in three."""
    logs = []
    for design, fields in FIELDS[ruleset].items():
        later = [name.format(turn=turn) for turn in range(1, 9) for name in fields["turn"]]
        names = enumerate([*fields["start"], *later])
        logs.append(
            {name: at % 3 > 0 if TICK.search(name) else f"{design} {at}" for at, name in names}
        )
    return logs


def without_blanks(log):
    return {name: value for name, value in log.items() if value}


@pytest.mark.parametrize("ruleset", FIELDS)
def test_logs_that_were_stored_by_name_open_in_their_boxes(tablet, tmp_path, ruleset):
    source, logs = mixed_fleet(tmp_path, ruleset), list(map(without_blanks, filled_logs(ruleset)))
    page, fleet, items = tablet.open(source), tablet_data(source), {}
    for each, log in zip(fleet["ships"], logs, strict=True):
        for name, value in log.items():
            path = [fleet["id"], f"{each['position']} {each['title']}", f"written {name}"]
            item = "shipsheet-game " + json.dumps(path, separators=(",", ":"))
            items[item] = {"name": name, "field": name, "written": value}
    store_items(page, items)

    page.reload()

    assert list(map(written, rows(page))) == logs
    assert page.locator(".offers section").count() == 0


@pytest.mark.parametrize("ruleset", FIELDS)
def test_logs_that_the_first_release_counted_open_in_their_boxes(tablet, tmp_path, ruleset):
    source, logs = mixed_fleet(tmp_path, ruleset), filled_logs(ruleset)
    page, store = tablet.open(source), tablet_data(source)["ships"][0]["released"]["store"]
    counted = dict(enumerate(value for log in logs for value in log.values()))
    store_items(page, {store: {"lost": [{} for _ in logs], "log": counted}})

    page.reload()

    assert list(map(written, rows(page))) == list(map(without_blanks, logs))


def test_twins_and_two_sides_keep_their_own_orders(tablet, tmp_path):
    sides = [{"name": name, "fleet": [PHOBOS, PHOBOS]} for name in ("Red", "Blue")]
    page = tablet.open(write_yaml(tmp_path / "game.yaml", {"sides": sides}))
    other_tab = tablet.second_tab()
    for at, row in enumerate(rows(page)):
        field(row, "Orders, turn 1").fill(f"P{at}")
    field(rows(page)[3], "Rolled, turn 2").tap()
    expected = [{"Orders, turn 1": f"P{at}"} for at in range(4)]
    expected[3]["Rolled, turn 2 1"] = True

    expect(field(rows(other_tab)[3], "Rolled, turn 2")).to_be_checked()
    assert page.locator(".chart").count() == 2
    assert list(map(written, rows(other_tab))) == expected

    button(page, "New game").first.tap()
    assert list(map(written, rows(page))) == [{}, {}, *expected[2:]]


def test_each_box_says_whose_it_is_and_a_name_stays_text(tablet, tmp_path):
    name = '<b>"Bold"</b> & Co'
    page = tablet.open(write_fleet(tmp_path / "fleet.yaml", [PHOBOS, PHOBOS | {"name": name}]))
    expect(field(orders(page, name), "Facing, turn 3")).to_have_accessible_description(f"2 {name}")


def test_enter_goes_down_to_the_next_ship(tablet):
    page = tablet.open("expanse/donnager", "expanse/corvette")
    field(page, "Velocity, turn 2").tap()
    page.keyboard.type("6\n8\n")
    assert list(map(written, rows(page))) == [{"Velocity, turn 2": "6"}, {"Velocity, turn 2": "8"}]


def test_the_nav_leads_from_a_ship_to_her_sides_chart_and_back(phone):
    page = phone.open(CASES / "faults/tablet/mirror.yaml")
    blue = page.locator("main").last
    second = blue.get_by_role("article").nth(1)
    field(page, "Go to").select_option(value="1 1")
    expect(second).to_be_in_viewport()

    button(page, "Orders").tap()
    expect(blue.locator(".chart")).to_be_in_viewport(ratio=1)
    button(page, "Ships").tap()
    expect(second).to_be_in_viewport(ratio=0.5)

    field(page, "Go to").select_option(value="0 tables")
    expect(page.locator(".topics h2").first).to_be_in_viewport()


def test_a_long_game_of_many_ships_scrolls_inside_its_chart(phone, tmp_path):
    long_name = "Unterseebootsjagdgeschwaderflaggschiff of the Outer Planets"
    lines = [{"design": "expanse/morrigan", "count": 49}, PHOBOS | {"name": long_name}]
    sides = [{"name": "Red", "fleet": lines}, {"name": "Blue", "fleet": [PHOBOS]}]
    page = phone.open(write_yaml(tmp_path / "game.yaml", {"turns": 40, "sides": sides}))
    row, nav = page.locator('[data-ship="49"]'), page.locator("nav")
    last_orders = field(row, "Orders, turn 40")
    last_orders.fill("P2")

    page.reload()
    ship(page, long_name).evaluate("ship => ship.scrollIntoView()")
    button(nav, "Orders").tap()

    for part in (row.locator("th"), last_orders, page.locator(".chart thead th").nth(41)):
        expect(part).to_be_in_viewport(ratio=0.99)
    name = row.locator("th").bounding_box()
    assert name["x"] + name["width"] <= last_orders.bounding_box()["x"] + 1
    assert name["y"] + name["height"] <= nav.bounding_box()["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    orders(page, "Morrigan 48").locator("button").tap()
    expect(ship(page, "Morrigan 48")).to_be_in_viewport()
