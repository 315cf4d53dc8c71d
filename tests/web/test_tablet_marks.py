"""The tablet sheet keeps marks by ship, system and turn, and offers those that no longer fit."""

import pytest

from support.generated import write_fleet, write_yaml
from support.page import button, expect, field
from support.ships import CASES, figures_of, ships_in, tablet_data
from support.tablet import box, marked, orders, saved_fleets, ship, store_items, written

PHOBOS = {"design": "expanse/corvette", "name": "Phobos"}
DEIMOS = {"design": "expanse/corvette", "name": "Deimos"}
BANSHEE = {"design": "expanse/morrigan", "name": "Banshee"}


@pytest.fixture
def reprint(tablet, tmp_path):
    def printed(*lines, name="Patrol", **choices):
        return tablet.open(write_fleet(tmp_path / "fleet.yaml", lines, name=name), **choices)

    return printed


def offers(page):
    return page.locator(".offers section")


def test_two_tabs_keep_each_others_marks(tablet, reprint):
    first, second = reprint(PHOBOS, DEIMOS), tablet.second_tab()
    box(ship(first, "Phobos"), "hull:0", 2).tap()
    box(ship(second, "Phobos"), "pds:1").tap()
    field(orders(first, "Deimos"), "Orders, turn 1").fill("P2")
    field(orders(second, "Deimos"), "Orders, turn 2").fill("S1")

    for page in (first, second, tablet.second_tab()):
        expect(ship(page, "Phobos").locator("button.crossed")).to_have_count(3)
        expect(field(orders(page, "Deimos"), "Orders, turn 1")).to_have_value("P2")
        expect(field(orders(page, "Deimos"), "Orders, turn 2")).to_have_value("S1")


def test_marks_stay_with_their_ship_when_notes_change_and_lines_move(reprint):
    page = reprint(PHOBOS, DEIMOS)
    box(ship(page, "Deimos"), "hull:0", 2).tap()
    field(orders(page, "Deimos"), "Orders, turn 3").fill("P2")

    reprint(BANSHEE, DEIMOS | {"notes": "Leaks"}, PHOBOS)

    assert marked(page) == marked(ship(page, "Deimos")) == {"hull:0": 2}
    assert field(orders(page, "Deimos"), "Orders, turn 3").input_value() == "P2"
    assert offers(page).count() == 0


def test_marks_stay_with_a_sister_who_is_given_a_name(reprint):
    page = reprint({"design": "expanse/morrigan", "count": 3})
    box(ship(page, "Morrigan 1"), "hull:0").tap()
    box(ship(page, "Morrigan 2"), "pds:0").tap()

    reprint({"design": "expanse/morrigan", "count": 3, "names": ["Banshee"]})

    assert [marked(each) for each in page.get_by_role("article").all()] == [
        {"hull:0": 1},
        {"pds:0": 1},
        {},
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"number": 5}, {"number": 9}),
        ({"squadron": "Van"}, {"squadron": "Rear"}),
        ({"damage": {"hull": 1}}, {}),
    ],
)
def test_marks_stay_with_a_nameless_sister_whom_the_file_tells_apart(reprint, one, other):
    def lost_pds(page):
        return [marked(each)["pds:0"] for each in page.get_by_role("article").all()]

    one, other = ({"design": "expanse/morrigan"} | keys for keys in (one, other))
    page = reprint(one, other)
    box(page, "pds:0").tap()

    reprint(other, one)
    assert sorted(lost_pds(page)) == [0, 1]
    assert lost_pds(reprint(one)) == [1]
    assert lost_pds(reprint(other)) == [0]
    expect(offers(page)).to_contain_text("PDS: 1 crossed off")


@pytest.mark.parametrize(
    "keys",
    [{"ships": [PHOBOS]}, {"based_on": "expanse/corvette"}, {"sides": [{"fleet": [PHOBOS]}] * 2}],
    ids=["fleet", "variant", "scenario"],
)
def test_two_players_files_of_one_name_keep_their_own_marks(tablet, tmp_path, keys):
    anna, ben = (tmp_path / player / "fleet.yaml" for player in ("anna", "ben"))
    for path in (anna, ben):
        path.parent.mkdir()
        write_yaml(path, keys)
    box(tablet.open(anna), "hull:0", 3).tap()

    assert marked(tablet.open(ben)) == {}
    button(tablet.page, "New game").first.tap()

    assert marked(tablet.open(anna)) == {"hull:0": 3}


def test_saving_asks_before_it_leaves_out_marks_that_are_on_offer(reprint, tmp_path):
    box(reprint(PHOBOS), "hull:0", 3).tap()
    page, asked = reprint({"based_on": "expanse/corvette", "name": "Phobos", "hull": 9}), []
    page.on("dialog", lambda dialog: asked.append(dialog.message))

    saved_fleets(page, tmp_path / "next")

    assert asked == ["The marks listed over the sheets would be left out. Save without them?"]


def test_a_mark_stays_on_its_gun_when_another_is_listed_before_it(reprint):
    design = {"ruleset": "fleet-book", "name": "Heron", "mass": 60, "hull": 12, "thrust": 2}
    page = reprint(design | {"systems": [{"type": "beam", "class": 2, "arcs": "FP F FS"}]})
    box(page, "beam:0").tap()

    guns = [
        {"type": "beam", "class": 3, "arcs": "F"},
        {"type": "beam", "class": 2, "arcs": "FP F FS"},
    ]
    assert marked(reprint(design | {"systems": guns})) == {"beam:1": 1}


def test_orders_keep_their_ship_and_turn_when_the_turns_change(tablet, tmp_path):
    def lasting(turns):
        sides = [{"name": "Red", "fleet": [PHOBOS, DEIMOS]}, {"name": "Blue", "fleet": [BANSHEE]}]
        return tablet.open(write_yaml(tmp_path / "game.yaml", {"turns": turns, "sides": sides}))

    page = lasting(8)
    field(orders(page, "Deimos"), "Orders, turn 2").fill("P2")
    field(orders(page, "Deimos"), "Orders, turn 8").fill("S1")

    assert field(orders(lasting(5), "Deimos"), "Orders, turn 2").input_value() == "P2"
    expect(offers(page)).to_contain_text("Orders, turn 8: S1")
    assert field(orders(lasting(10), "Deimos"), "Orders, turn 8").input_value() == "S1"
    assert offers(page).count() == 0


def test_marks_on_boxes_that_have_changed_are_offered(reprint):
    page = reprint(PHOBOS)
    box(page, "hull:1", 1).tap()  # the fifth, in rows of four
    box(page, "pds:0").tap()

    reprint({"based_on": "expanse/corvette", "name": "Phobos", "hull": 9})
    assert marked(page) == {"pds:0": 1}
    expect(offers(page)).to_contain_text("Hull: 5 crossed off")
    button(page, "Put them back").tap()

    assert marked(page) == {"pds:0": 1, "hull:0": 3, "hull:1": 2}
    assert offers(page).count() == 0


def test_the_marks_of_a_ship_that_is_gone_are_offered_and_never_given_to_her_sister(reprint):
    page = reprint(PHOBOS, DEIMOS)
    box(ship(page, "Phobos"), "hull:0", 3).tap()

    assert marked(reprint(DEIMOS, PHOBOS | {"name": "Fear"})) == {}
    box(ship(page, "Deimos"), "pds:0").tap()
    page.reload()
    field(page, "The ship to put them on").select_option(label="2 Fear")
    button(page, "Put them on").tap()

    assert (marked(ship(page, "Fear")), marked(ship(page, "Deimos"))) == (
        {"hull:0": 3},
        {"pds:0": 1},
    )


def test_a_renamed_fleet_is_offered_its_marks(reprint):
    box(reprint(PHOBOS), "hull:0", 3).tap()
    page = reprint(PHOBOS, name="Second patrol")
    assert marked(page) == {}
    button(page, "Put them back").tap()
    assert marked(page) == {"hull:0": 3}


def test_a_sheet_of_one_ship_shares_her_marks_and_leaves_the_others_alone(reprint):
    page = reprint(PHOBOS, DEIMOS)
    box(ship(page, "Phobos"), "pds:0").tap()
    box(ship(page, "Deimos"), "pds:1").tap()

    assert marked(reprint(PHOBOS, DEIMOS, only=["Deimos"])) == {"pds:1": 1}
    assert offers(page).count() == 0
    button(page, "New game").tap()

    assert marked(reprint(PHOBOS, DEIMOS)) == {"pds:0": 1}


def test_the_next_game_starts_with_no_orders(tablet, reprint, tmp_path):
    page = reprint(PHOBOS, DEIMOS)
    box(ship(page, "Phobos"), "hull:0", 2).tap()
    field(orders(page, "Deimos"), "Orders, turn 1").fill("P2")

    tablet.open(*saved_fleets(page, tmp_path))

    assert marked(page) == {"hull:0": 2}
    assert field(orders(page, "Deimos"), "Orders, turn 1").input_value() == ""
    assert offers(page).count() == 0


@pytest.mark.parametrize(
    ("source", "system", "number", "lost"),
    [
        ("warp-ships/shrike", "structure:4", 1, {"structure": [1, 1, 1, 1, 1]}),
        ("warp-ships/shrike", "mnv:2", 1, {"mnv": [1, 1, 1, 0]}),
        ("gothic/vigil-unbroken", "hull:3", 6, {"hull": [6, 6, 6, 6]}),
    ],
)
def test_a_tap_crosses_off_all_up_to_it(tablet, tmp_path, source, system, number, lost):
    page = tablet.open(source)
    box(page, system, number).tap()
    assert figures_of(ships_in(*saved_fleets(page, tmp_path))[0]) == lost


def test_a_tap_on_a_crossed_hull_box_clears_all_from_it_on(tablet):
    page = tablet.open("gothic/vigil-unbroken")
    box(page, "hull:2", 3).tap()
    box(page, "hull:0", 5).tap()
    assert marked(page) == {"hull:0": 4}


def store_as_released(page, name, marks):
    store_items(page, {name: marks})
    page.reload()


def test_marks_that_the_first_release_stored_still_open(tablet, tmp_path):
    source = CASES / "faults/refit/game-2.yaml"
    page = tablet.open(source)
    marks = {"lost": [{"pds:0": 1, "hull:0": 2, "~:1": 3}], "log": {"0": "12"}}
    store_as_released(page, tablet_data(source)["ships"][0]["released"]["store"], marks)
    assert marked(page) == {"pds:1": 1, "hull:0": 2}  # the refit took out the first PDS
    assert page.locator('button.crossed[data-key="countdown:1"]').count() == 3
    assert written(page) == {"Course, start": "12"}
    (saved,) = ships_in(*saved_fleets(page, tmp_path))
    assert figures_of(saved) == {"pds": [1, 0], "hull": [2, 0, 0, 0]}
    button(page, "New game").tap()
    page.reload()
    assert (marked(page), offers(page).count()) == ({}, 0)


def test_the_first_releases_marks_are_offered_once_the_fleet_has_changed(reprint):
    page = reprint(PHOBOS, DEIMOS | {"notes": "New since then"})
    each = orders(page, "Phobos").locator("input")
    labels = each.evaluate_all("all => all.map(box => box.getAttribute('aria-label'))")
    place = len(labels) + labels.index("Orders, turn 2")
    lost = [{}, {"hull:0": 4, "hull:1": 4, "stealth:0": 1, "beam:0": 1}]
    store_as_released(page, "shipsheet-0123456789abcdef", {"lost": lost, "log": {place: "P2"}})

    assert marked(page) == {}
    button(page, "Put them on").tap()

    assert marked(ship(page, "Deimos")) == {"hull:0": 4, "hull:1": 4, "stealth:0": 1}
    assert field(orders(page, "Deimos"), "Orders, turn 2").input_value() == "P2"
    expect(offers(page)).to_contain_text("beam 1: 1 crossed off")  # she has no such gun now
    box(ship(page, "Deimos"), "hull:0").tap()
    assert marked(page) == {}  # her stealth only followed from her hull
