"""The rows of a variant's base, and their buttons."""

import random
from collections import Counter

import pytest
import yaml

from shipsheet._designer.controls import every_control
from support.designer import control, errors
from support.files import write
from support.ships import ships_in

BASE = """\
ruleset: continuum
name: Heron
mass: 160
hull: 40
thrust: 2
systems:
  - {type: fire-control, count: 2}
  - {type: beam, class: 1, count: 3}
  - {type: beam, class: 2, arcs: FP F FS}
  - {type: pds, count: 2}
"""
CHANGES = [
    "{from: {type: beam, class: 2}, to: {class: 3}}",
    "[{from: {type: beam, class: 1, count: 1}, to: {class: 2, arcs: AP FP F}}]",
    "[{from: beam, to: {type: emp}}, {from: pds, to: scattergun}]",
    "{systems: [{from: beam, to: {class: 2}}, {from: {arcs: FP F FS}, to: {class: 3}}]}",
]


@pytest.fixture(autouse=True)
def _heron(designer):
    designer.put(base=BASE)


def kept_rows(view):
    return [row for each in view["form"] if each["widget"] == "base" for row in each["kept"]]


def bill(view):
    return Counter((line["item"], line.get("points")) for line in view["bill"])


def points(view):
    return int(view["gauges"][0]["value"])


def test_a_changed_item_shows_its_own_figures(designer):
    view = designer.ask("view", text=f"based_on: base.yaml\nchange: {CHANGES[0]}")

    beam = kept_rows(view)[2]

    # A class 3 beam has a mass of 4, and 1 more for each further arc, at 3 points for each mass.
    assert (beam["hint"], beam["mass"], beam["points"]) == ("Class 3 · Arcs FP F FS", "6", "18")


@pytest.mark.parametrize("change", CHANGES)
def test_any_row_of_a_variant_with_changes_can_be_changed_or_taken_out(designer, change):
    text = f"based_on: base.yaml\nchange: {change}\n"
    first = designer.ask("view", text=text)
    assert errors(first) == []
    for row in kept_rows(first):
        changed = designer.ask("view", text=text, edits=row["change"])
        without = designer.ask("view", text=text, edits=row["take_out"])

        assert (errors(changed), points(changed)) == ([], points(first))
        assert control(changed, "add")["rows"]
        assert errors(without) == []
        assert points(without) < points(first)
        assert "points" not in row or points(without) == points(first) - int(row["points"])


def test_a_change_can_be_put_back(designer):
    view = designer.ask("view", text=f"based_on: base.yaml\nchange: {CHANGES[0]}")
    (row,) = control(view, "change")["rows"]
    assert (row["title"], row["said"]) == ("Beam", "Class 2 → Class 3")

    after = designer.edit(view["text"], "remove", row["path"])

    assert bill(after) == bill(designer.ask("view", text=BASE))


@pytest.mark.parametrize(
    "base", ["base.yaml", "gothic/big-rusty", "leviathan/cold-decree", "warp-ships/shrike"]
)
def test_putting_back_what_was_changed_takes_away_its_copy(designer, base):
    view = first = designer.ask("view", text=f"based_on: {base}\n")
    chance = random.Random(base)
    for _ in range(3):
        view = designer.ask(
            "view", text=view["text"], edits=chance.choice(kept_rows(view))["change"]
        )
    for _ in range(3):
        row = chance.choice([each for each in every_control(view["form"]) if "replaced_by" in each])
        edits = [
            {"action": "remove", "path": path} for path in (row["replaced_by"]["path"], row["path"])
        ]
        view = designer.ask("view", text=view["text"], edits=edits)

        assert (errors(view), view["gauges"]) == ([], first["gauges"])
    assert view["bill"] == first["bill"]


def test_only_a_like_item_counts_as_the_copy_of_one_that_was_taken_out(designer):
    text = """\
based_on: base.yaml
remove: [pds, {type: beam, class: 2, arcs: FP F FS}]
add: [{type: beam, class: 1}, screen, {type: beam, class: 3, arcs: FP F FS}]
"""
    pds, beam = control(designer.ask("view", text=text), "remove")["rows"]

    assert "replaced_by" not in pds
    assert beam["replaced_by"]["path"] == ["add", 2]


@pytest.mark.parametrize("armour", ["70", "{F: 70, FS: 70, AS: 70, A: 70, AP: 70, FP: 70}"])
def test_a_variant_sets_one_facing_and_keeps_the_others(designer, armour):
    designer.put(base=f"ruleset: leviathan\nname: A\ntype: frigate\nthrust: 3\narmour: {armour}\n")

    view = designer.edit("based_on: base.yaml\n", "set", ["armour", "F"], "90")

    assert yaml.safe_load(view["text"])["armour"] == {"F": 90}
    assert (errors(view), control(view, "armour", "A")["usual"]) == ([], "70")
    (ship,) = ships_in(write(designer.folder / "variant.yaml", view["text"]))
    assert ship.design.armour_points == {"F": 90, "FS": 70, "AS": 70, "A": 70, "AP": 70, "FP": 70}


def test_one_figure_for_all_facings_has_a_box_for_each(designer):
    text = "ruleset: leviathan\nname: A\ntype: frigate\nthrust: 3\narmour: 70\n"

    armour = yaml.safe_load(designer.edit(text, "set", ["armour", "A"], "20")["text"])["armour"]

    assert armour == {"F": 70, "FS": 70, "AS": 70, "A": 20, "AP": 70, "FP": 70}


def test_a_finding_about_a_kept_item_goes_to_its_row(designer):
    launcher = "  - {type: salvo-launcher, magazine: aft}\n"
    designer.put(base=BASE + launcher + "  - {type: salvo-magazine, id: aft, salvos: 2}\n")

    view = designer.ask("view", text="based_on: base.yaml\nremove: [fire-control, salvo-launcher]")

    (finding,) = (each for each in view["findings"] if each["code"] == "magazine-link")
    assert [row["title"] for row in kept_rows(view) if row["id"] == finding["at"]] == [
        "Salvo magazine"
    ]
