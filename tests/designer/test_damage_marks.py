"""Damage that is marked by clicking a sheet."""

import random

import pytest
import yaml

from support.designer import errors
from support.files import ARES, write
from support.ships import ships_in

ONE_OF_EACH = ["expanse/scirocco", "fleet-book/longbow", "continuum/aviary", "gothic/big-rusty"]
ONE_OF_EACH += ["leviathan/cold-decree", "warp-ships/shrike"]


@pytest.fixture
def click(designer):
    designer.put(ares=ARES)
    return lambda text, ship, group, box: designer.edit(text, "mark", [ship, group, box])["text"]


def test_a_click_crosses_off_up_to_that_box_and_another_clears_it(click):
    text = "ships:\n  - {design: ares.yaml}  # the flagship\n"

    hit = click(text, 1, "hull:1", 1)  # its rows have three boxes each

    assert hit == text.replace("yaml}", "yaml, damage: {hull: 5}}")
    assert click(hit, 1, "hull:1", 1) == hit.replace("5", "4")
    assert click(hit, 1, "hull:0", 0) == text


def test_one_of_several_like_systems_is_told_apart(click):
    assert yaml.safe_load(click("ships: [ares.yaml]", 1, "pds:1", 0))["ships"][0]["damage"] == {
        "pds": [0, 1, 0]
    }


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(
    "line", ["count: 3", "names: [A, B, C]", "name: Dart, count: 3, number: 7"]
)
def test_a_line_of_several_is_split_and_every_ship_keeps_its_name_and_number(
    designer, click, line, number
):
    text = f"ships:\n  - {{design: ares.yaml, {line}}}  # the three\n  - expanse/raptor\n"

    marked = click(text, number, "k-gun:0", 0)

    before, after = (ships_in(write(designer.folder / "f.yaml", each)) for each in (text, marked))
    assert [(s.title, s.shown_number) for s in after] == [(s.title, s.shown_number) for s in before]
    assert [s.state.lost_by_key for s in after] == [
        {"k-gun": 1} if n == number else {} for n in (1, 2, 3, 4)
    ]
    assert "# the three" in marked


def test_a_next_game_records_only_the_new_damage(designer, click):
    designer.put(first="ships: [{design: ares.yaml, damage: {hull: 2}}]")
    text = designer.ask("new", based_on="first.yaml", kind="fleet", title="Patrol")["text"]

    text = click(click(text, 1, "hull:1", 0), 1, "hull:1", 1)

    assert yaml.safe_load(text)["changes"] == [{"ship": "Ares Vallis (1st)", "damage": {"hull": 3}}]
    assert not yaml.safe_load(click(text, 1, "hull:0", 2))["changes"]
    edits = [{"action": "mark", "path": [1, "hull:0", 0]}]
    assert "earlier game" in str(designer.refusal("view", text=text, edits=edits))


def test_a_ship_of_a_scenarios_own_list_can_be_marked_but_not_one_of_another_file(designer, click):
    text = "sides:\n  - fleet: expanse/un-patrol\n  - fleet: [ares.yaml]\n"
    assert designer.ask("view", text=text)["markable"] == [{"number": 2, "title": "Ares Vallis"}]

    assert click(text, 2, "hull:0", 0) == text.replace(
        "ares.yaml", "{design: ares.yaml, damage: {hull: 1}}"
    )


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_what_is_clicked_on_any_games_sheet_is_what_the_fleet_has_lost(designer, click, name):
    text = f"ships: [{name}]"
    areas = designer.ask("view", text=text, marking=1)["areas"]
    assert len(areas) > 8
    for area in random.Random(name).sample(areas, 6):
        marked = click(text, 1, area["group"], area["box"])

        (ship,) = ships_in(write(designer.folder / "f.yaml", marked))
        key, _, group = area["group"].rpartition(":")
        assert ship.damage.lost[f"{key}:{group}"] == area["box"] + 1
        assert not errors(designer.ask("view", text=marked))


def test_a_click_on_a_refitted_ship_marks_the_system_that_was_clicked(designer, click):
    design = "ruleset: continuum, mass: auto, hull: 9, thrust: 2, systems: [pds, pds, pds]"
    designer.put(
        first=f"ships: [{{name: Ares, {design}, damage: {{pds: 1}}}}]",
        second="based_on: first.yaml\nchanges: [{ship: Ares, refit: {remove: [pds], add: [pds]}}]",
    )
    text = "based_on: second.yaml\nchanges: [{ship: Ares, damage: {PDS: 1}}]"
    groups = [each["group"] for each in designer.ask("view", text=text, marking=1)["areas"]]
    assert [each for each in groups if each.startswith("pds:")] == ["pds:1", "pds:2", "pds:2@1"]

    (change,) = yaml.safe_load(click(text, 1, "pds:2@1", 0))["changes"]

    assert change["damage"] == {"PDS": [1, 0, 1]}
