"""Marked damage, when its design or its fleet changes afterwards."""

import pytest
import yaml

from support.designer import errors
from support.files import write
from support.ships import ships_in

DESIGN = "ruleset: continuum\nname: Heron\nmass: 60\nhull: {hull}\nthrust: 2\nsystems: {systems}\n"


def mended(designer, text):
    """Each button that a finding has is pressed, until there is none."""
    view = designer.ask("view", text=text)
    assert errors(view)
    while mends := [each["mend"] for each in view["findings"] if each["mend"]]:
        view = designer.ask("view", text=view["text"], edits=mends[:1])
    assert errors(view) == []
    assert view["markable"]
    return yaml.safe_load(view["text"])


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        ("{screen: 1}", None),
        ("{screen: 1, hull: 3}", {"hull": 3}),
        ("{hull: 15}", {"hull": 12}),
        ("{hull: [5, 1, 0]}", {"hull": 6}),
        ("{pds: [0, 1, 0]}", {"pds": [0, 1]}),
        ("{pds: [0, 0, 1], hull: 1}", {"hull": 1}),
        ("{PDS: 3, screen: 1}", {"PDS": 2}),
    ],
)
def test_damage_that_the_design_has_outgrown_is_mended_by_a_click(designer, damage, left):
    designer.put(heron=DESIGN.format(hull=12, systems="[pds, pds]"))

    (line,) = mended(designer, f"ships: [{{design: heron.yaml, damage: {damage}}}]")["ships"]

    assert line.get("damage") == left


def test_a_list_grows_with_the_design_in_a_scenario_too(designer):
    designer.put(heron=DESIGN.format(hull=12, systems="[pds, pds, pds]"))
    text = "sides:\n- fleet: [heron.yaml]\n- fleet: [{design: heron.yaml, damage: {pds: [0, 1]}}]"

    assert mended(designer, text)["sides"][1]["fleet"][0]["damage"] == {"pds": [0, 1, 0]}


def test_a_later_game_is_fitted_to_what_the_earlier_ones_have_left(designer):
    designer.put(
        heron=DESIGN.format(hull=12, systems="[pds, pds]"),
        first="ships: [{design: heron.yaml, damage: {hull: 8}}]",
    )
    text = "based_on: first.yaml\nchanges: [{ship: Heron, damage: {hull: 7}, repairs: {pds: 1}}]"

    assert mended(designer, text)["changes"] == [{"ship": "Heron", "damage": {"hull": 4}}]


@pytest.mark.parametrize("name", ["gothic/spite", "leviathan/pilum", "warp-ships/shrike"])
def test_any_games_lost_system_can_be_cleared(designer, name):
    fleet = mended(designer, f"ships: [{{design: {name}, damage: {{cloak: 1}}}}]")

    assert fleet["ships"] == [{"design": name}]


def titles(designer, name, text):
    return [ship.title for ship in ships_in(write(designer.folder / name, text))]


@pytest.mark.parametrize("marked", [(1,), (2,), (3,), (2, 4, 1, 5)])
@pytest.mark.parametrize("line", ["count: 3", "count: 3, names: [Ajax]", "count: 3, name: Heron"])
def test_splitting_a_line_renames_no_other_ship_now_or_later(designer, line, marked):
    designer.put(heron=DESIGN.format(hull=12, systems="[pds]"))
    pair = "{design: heron.yaml, count: 2}"
    text = f"ships:\n  - {{design: heron.yaml, {line}}}\n  - {pair}\n"
    later = f"based_on: first.yaml\nships: [{pair}]"
    before = titles(designer, "first.yaml", text), titles(designer, "second.yaml", later)

    for number in marked:
        view = designer.edit(text, "mark", [number, "hull:0", 0])
        text = view["text"]

    assert (titles(designer, "first.yaml", text), titles(designer, "second.yaml", later)) == before
    assert "repeated-name" not in [each["code"] for each in view["findings"]]


def test_a_ship_of_a_series_takes_its_next_number_unless_it_has_a_name(designer):
    raptor = "design: expanse/raptor"
    lines = [
        f"{raptor}, series: Dart",
        f"{raptor}, series: Dart, name: Ajax",
        f"{raptor}, name: Dart, count: 2",
    ]
    text = "ships:\n" + "".join(f"  - {{{line}}}\n" for line in lines)

    assert titles(designer, "fleet.yaml", text) == ["Dart 1", "Ajax", "Dart 2", "Dart 3"]
