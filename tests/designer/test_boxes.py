"""What the form's boxes show, and what emptying them does."""

import pytest
import yaml

from shipsheet._designer.controls import every_control
from support.designer import control, errors
from support.files import ARES
from support.ships import ROOT

GAMES = ["continuum", "fleet-book", "expanse", "gothic", "leviathan", "warp-ships"]
PLAIN = "ruleset: continuum\nname: Heron\nmass: 90\nhull: 20\nthrust: 2\n"


def starter(game):
    return (ROOT / "shipdata" / game / "starter.yaml").read_text("utf-8")


def emptied(designer, text, path):
    """As the page does it: once as the last letter goes, and again as the box is left."""
    edits = [{"action": action, "path": path, "value": ""} for action in ("type", "set")]
    return designer.ask("view", text=text, edits=edits)


@pytest.fixture
def with_a_blank_bay(designer):
    text = designer.ask("new", ruleset="leviathan")["text"]
    return designer.edit(
        text, "add", ["bays"], designer.offers(text, ["bays"])["A blank line"]["entry"]
    )


def test_a_new_bays_boxes_are_empty_and_take_what_is_typed(designer, with_a_blank_bay):
    assert control(with_a_blank_bay, "bays", 0, "damage")["value"] == ["", "", "", ""]

    view = designer.edit(
        with_a_blank_bay["text"], "type", ["bays", 0, "damage"], ["20", "", "", ""]
    )

    assert yaml.safe_load(view["text"])["bays"] == [{"arc": "F", "damage": [20, 0, 0, 0]}]
    assert control(view, "bays", 0, "damage")["value"] == ["20", "", "", ""]


def test_a_new_bay_can_be_given_dice(designer, with_a_blank_bay):
    view = designer.edit(with_a_blank_bay["text"], "type", ["bays", 0, "dice"], "3/2/1")

    assert yaml.safe_load(view["text"])["bays"] == [{"arc": "F", "dice": "3/2/1"}]
    assert errors(view) == []


def test_typed_damage_gives_way_to_dice_only_when_it_is_emptied(designer):
    both = designer.edit(starter("leviathan"), "set", ["bays", 0, "dice"], "3")
    assert [code for _, code in errors(both)] == ["bay-damage"]

    view = emptied(designer, both["text"], ["bays", 0, "damage"])

    assert yaml.safe_load(view["text"])["bays"][0] == {"arc": "F", "dice": 3}
    assert errors(view) == []


@pytest.mark.parametrize("action", ["type", "set"])
def test_layers_that_are_all_emptied_leave_no_armour(designer, action):
    first = designer.edit(PLAIN + "armour: [4, 2]\n", "set", ["armour"], ["", "2"])
    assert control(first, "armour")["value"] == ["", "2"]

    view = designer.edit(first["text"], action, ["armour"], ["", ""])

    assert yaml.safe_load(view["text"]).get("armour") is None


@pytest.mark.parametrize("game", GAMES)
def test_any_box_whose_line_has_a_comment_can_be_emptied(designer, game):
    keys = yaml.safe_load(starter(game))
    single = {key: value for key, value in keys.items() if isinstance(value, str | int)}
    text = "".join(f"{key}: {value}  # about {key}\n" for key, value in single.items())
    for key in single.keys() - {"ruleset"}:
        after = emptied(designer, text, [key])["text"]

        assert yaml.safe_load(after) == yaml.safe_load(text) | {key: None}
        assert f"# about {key}\n" in after


def test_an_emptied_box_with_a_comment_follows_a_variants_base(designer):
    designer.put(ares=ARES)

    view = emptied(designer, "based_on: ares.yaml\nthrust: 3  # slower\n", ["thrust"])

    assert (yaml.safe_load(view["text"]), errors(view)) == ({"based_on": "ares.yaml"}, [])


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        (PLAIN, ["warship"], "yes"),
        (PLAIN, ["streamlining"], "none"),
        (PLAIN, ["orientation"], "alpha"),
        (PLAIN, ["screen"], "0"),
        (PLAIN + "systems: [screen]", ["screen"], "as in Systems"),
        (PLAIN, ["rulings", "movement"], "cinematic"),
        (PLAIN.replace("thrust: 2", "thrust: 0"), ["style"], "ring"),
        (ARES, ["sensors"], "military"),
        (ARES.replace("mcrn", "belter"), ["warship"], "no"),
        (ARES.replace("mcrn", "belter"), ["sensors"], "civilian"),
        ("based_on: leviathan/pilum\nspinal:\n", ["spinal"], "none"),
        (
            "based_on: gothic/spite\nadd: {weapons: [{name: Prow lance, range: 30, strength: 1}]}",
            ["add", "weapons", 0, "mount"],
            "prow",
        ),
        ("ships: [expanse/raptor]", ["ruleset"], "expanse"),
    ],
)
def test_an_empty_box_shows_the_value_in_force(designer, text, path, value):
    assert control(designer.ask("view", text=text), *path)["in_force"] == value


@pytest.mark.parametrize(("type", "hits"), [("Cruiser/8", "8"), ("Cruiser", "")])
def test_gothic_hits_are_in_force_only_if_the_type_gives_them(designer, type, hits):
    text = f"based_on: gothic/spite\ntype: {type}\nhits:\n"
    assert control(designer.ask("view", text=text), "hits").get("in_force", "") == hits


@pytest.mark.parametrize("game", GAMES)
def test_no_list_of_choices_is_silent_about_the_one_in_force(designer, game):
    boxes = every_control(designer.ask("view", text=starter(game))["form"])
    lists = [each for each in boxes if each.get("widget") in ("choice", "flag", "picture")]

    assert lists
    for each in lists:
        assert each["value"] not in ("", None) or each["usual"] != "" or each["in_force"]


@pytest.mark.parametrize("game", GAMES)
def test_no_hint_has_backticks(designer, game):
    fleets = ["ships: [expanse/raptor]", "based_on: expanse/un-patrol\nchanges: [{ship: 1}]"]
    for text in (starter(game), *fleets):
        boxes = every_control(designer.ask("view", text=text)["form"])

        assert [each["hint"] for each in boxes if "`" in each.get("hint", "")] == []


def test_a_hint_names_the_button_that_stands_for_a_word(designer):
    assert "“Fit”" in control(designer.ask("view", text=PLAIN), "mass")["hint"]
