"""A change in the form changes that value in the text, and nothing else."""

import random

import pytest
import yaml

from shipsheet._designer.controls import every_control
from support.designer import control, errors
from support.files import ARES, changed

BLOCK = """\
ruleset: continuum   # the newest
name: Heron          # her second name
mass: 60             # as built
hull: 18
thrust: 4
armour: [4, 2]       # two layers
systems:
  # guns first
  - type: beam       # forward
    class: 2
    count: 2         # a pair
    arcs: FP F FS
  - {type: pds, count: 3}  # one is a spare
notes: |
  First line.
  Second line.
"""
BRACKETS = """\
{ruleset: continuum, name: Heron,  # her second name
 mass: 60, hull: 18,               # as built
 thrust: 4, armour: 4,
 systems: [
   {type: beam, class: 2, count: 2, arcs: FP F FS},  # forward
   # defences
   {type: pds, count: 3}  # one is a spare
 ]}
"""


def typed(designer, text, path, *values):
    for value in values:
        text = designer.edit(text, "type", path, value)["text"]
    return text


@pytest.mark.parametrize("text", [BLOCK, BRACKETS], ids=["block", "brackets"])
@pytest.mark.parametrize("seed", range(4))
def test_typing_over_any_number_changes_only_that_number(designer, text, seed):
    chance = random.Random(seed)
    boxes = every_control(designer.ask("view", text=text)["form"])
    numbers = [each for each in boxes if each.get("widget") == "number" and each["value"]]
    for box in chance.sample(numbers, 3):
        digits = len(box["value"])
        new = str(chance.randrange(10 ** (digits - 1), 10**digits))
        wanted = owner = yaml.safe_load(text)
        for step in box["path"][:-1]:
            owner = owner[step]
        owner[box["path"][-1]] = int(new)

        after = typed(designer, text, box["path"], "", *(new[: n + 1] for n in range(digits)))

        assert yaml.safe_load(after) == wanted
        assert sum(old != now for old, now in zip(text, after, strict=True)) <= digits
        text = after


def test_lines_of_notes_stay_lines(designer):
    view = designer.ask("view", text=BLOCK)
    assert control(view, "notes")["widget"] == "lines"

    after = typed(designer, BLOCK, ["notes"], control(view, "notes")["value"] + "\n\nThird.")

    assert after == BLOCK + "\n  Third.\n"


def test_paragraphs_in_a_list_stay_a_list(designer):
    text = "briefing:\n  - One.  # first\n  - Two.\nsides: []\n"

    assert typed(designer, text, ["briefing"], "One.\n\nToo.") == text.replace("Two.", "Too.")


def test_a_box_that_is_left_empty_loses_its_key_unless_that_has_a_comment(designer):
    assert designer.edit(BLOCK, "set", ["systems", 1, "count"], "")["text"] == changed(
        BLOCK, "{type: pds, count: 3}", "{type: pds}"
    )
    assert (
        "    count:           # a pair\n"
        in designer.edit(BLOCK, "set", ["systems", 0, "count"], "")["text"]
    )


@pytest.mark.parametrize(
    ("typed_layers", "written"),
    [(["12", "2"], "[12, 2]"), (["4", "2", "1"], "[4, 2, 1]"), (["4"], "4"), (["", "2"], "[0, 2]")],
)
def test_layers_of_armour_have_a_box_each(designer, typed_layers, written):
    assert control(designer.ask("view", text=BLOCK), "armour")["value"] == ["4", "2"]

    after = designer.edit(BLOCK, "set", ["armour"], typed_layers)["text"]

    assert yaml.safe_load(after)["armour"] == yaml.safe_load(written)
    assert "# two layers" in after.splitlines()[5]


def test_an_outer_layer_with_no_inner_one_gets_a_note(designer):
    findings = designer.edit(BLOCK, "set", ["armour"], ["0", "2"])["findings"]

    assert ("note", "at.armour") in [
        (f["severity"], f["at"]) for f in findings if f["code"] == "empty-layer"
    ]


@pytest.mark.parametrize(("key", "word", "figure"), [("mass", "auto", 36), ("hull", "fill", 9)])
def test_a_figure_that_is_left_to_the_rules_shows_what_they_chose(designer, key, word, figure):
    view = designer.edit(ARES.partition("stated")[0], "set", [key], word)

    assert (control(view, key)["word"], control(view, key)["value"]) == (word, word)
    assert control(view, key)["worked"] == figure


def test_keys_of_the_last_rule_set_can_be_removed(designer):
    view = designer.edit(ARES.partition("systems")[0], "set", ["ruleset"], "leviathan")
    strays = [each["path"] for each in view["form"] if each["widget"] == "stray"]
    assert strays == [["mass"], ["hull"], ["stealth"], ["ecm"], ["pdcs"]]

    for path in strays:
        view = designer.edit(view["text"], "remove", path)

    assert set(yaml.safe_load(view["text"])) == {"ruleset", "name", "class", "faction", "thrust"}


def test_a_value_that_its_control_cannot_hold_is_shown_as_it_is_written(designer):
    view = designer.ask("view", text=changed(BLOCK, "arcs: FP F FS", "arcs: sideways"))

    assert control(view, "systems", 0, "arcs")["value"] == "sideways"


def test_a_key_in_a_books_own_word_keeps_that_word(designer):
    text = "ruleset: fleet-book\nname: Heron\ntmf: 60\nhull: 18\nthrust: 4\n"

    assert typed(
        designer, text, control(designer.ask("view", text=text), "tmf")["path"], "70"
    ) == text.replace("60", "70")


def test_the_form_stays_on_the_ship_whose_yaml_is_being_typed(designer):
    text = f"{ARES}---\n{BLOCK}"

    assert designer.ask("view", text=text, line=text.count("\n"))["document"] == 1
    assert designer.ask("view", text=text + "[", document=1)["document"] == 1


def test_findings_use_the_forms_words(designer):
    systems = "[{type: beam, class: 1}, {type: salvo-launcher, arcs: FP F FS}]"
    view = designer.ask(
        "view", text=ARES.partition("systems")[0] + f"hull_rows: 9\nsystems: {systems}"
    )
    words = " ".join(each["words"] for each in view["findings"])

    assert "railgun" in words
    assert "“Hull rows”" in words
    assert not [raw for raw in ("k-gun", "hull_rows", "salvo-launcher", "`") if raw in words]
    assert control(view, "systems", 0)["title"] == "Beam"
    assert control(view, "systems", 0)["fields"] == []


def test_a_new_gothic_ship_has_no_class_or_points_to_print_by_mistake(designer):
    text = designer.ask("new", ruleset="gothic")["text"]

    assert not {"class", "points"} & set(yaml.safe_load(text))


def test_leviathans_damage_boxes_say_their_ranges(designer):
    text = (
        designer.ask("new", ruleset="leviathan")["text"] + "bays: [{arc: F, damage: [9, 9, 0, 0]}]"
    )
    box = control(designer.ask("view", text=text), "bays", 0, "damage")

    assert len(box["titles"]) == 4
    assert all(title in box["hint"] for title in box["titles"])


def test_an_offer_that_would_raise_an_error_says_so_and_has_no_price(designer):
    offer = designer.offers(ARES)["PDS"]

    assert "6 PDCs make 3 PDS" in offer["problem"]
    assert "points" not in offer


def test_an_offer_that_lowers_the_price_shows_by_how_much(designer):
    text = designer.ask("new", built_in="continuum/aviary")["text"]

    assert designer.offers(text)["Flawed design"]["points"].replace("−", "-") == "-154"


@pytest.mark.parametrize("kind", ["fleet", "scenario"])
def test_a_new_fleet_or_scenario_has_no_error_and_is_not_called_finished(designer, kind):
    view = designer.ask("view", text=designer.ask("new", kind=kind)["text"])

    assert (view["kind"], errors(view), view["unfinished"], view["printable"]) == (
        kind,
        [],
        True,
        False,
    )
