"""A step of the turn is named in the data, and has the card's own number wherever it is printed."""

import re
from pathlib import Path

import pytest

import shipsheet
from shipsheet._content.card import Points, Turn
from shipsheet._rules.layers import built_in_ids
from support.cards import card_of, words_of
from support.files import write
from support.paper import text_of
from support.ships import ROOT, run

pytestmark = pytest.mark.usefixtures("folder")

DECOYS = 'decoys: {order: 35, text: "**Decoys** are launched."}'


def house(steps, more=""):
    write("house.yaml", f"extends: expanse\ncard: {{sequence: {steps}}}\n{more}")
    return "house.yaml"


def turn_of(rules):
    """The bold words that open each step, in order."""
    lines = (line for part in card_of(rules).topics[0].parts for line in steps_in(part))
    return [re.match(r"\*\*([\w ]+)", line)[1] for line in lines]


def steps_in(part):
    if isinstance(part, Turn):
        return [step.text for phase in part.phases for step in phase.steps]
    return part.lines if isinstance(part, Points) and part.numbered else ()


def ruling_x5(rules):
    return words_of(next(topic for topic in card_of(rules).rulings if topic.title == "X5"))


def test_a_ruling_gives_the_cards_own_numbers():
    assert turn_of("expanse")[4:8] == ["Declare", "Point defence", "Missiles hit", "Ships fire"]
    assert re.findall(r"step (\d+)", ruling_x5("expanse")) == ["5", "6", "7"]
    assert "not fire in step 6 may fire at a ship, in step 8" in words_of(card_of("expanse").topics)


def test_the_fleet_books_keep_their_own_order():
    assert turn_of("fleet-book") == [
        *("Write orders", "Initiative", "Fighters move", "Launch missiles", "Ships move"),
        *("Declare", "Point defence", "Missiles and fighters attack", "Ships fire"),
        "End of the turn",
    ]
    assert "from step 4 on" in words_of(card_of("fleet-book").topics)


@pytest.mark.parametrize(
    ("steps", "numbers"),
    [
        (f"{{{DECOYS}}}", ["6", "7", "8"]),
        ("{initiative: null}", ["4", "5", "6"]),
        ("{declare: {order: 95}}", ["6", "5", "7"]),
        ('["**Point defence.**", Move., "**Declare** them.", "**Missiles hit**"]', ["3", "1", "4"]),
    ],
)
def test_the_numbers_follow_house_rules(steps, numbers):
    assert re.findall(r"step (\d+)", ruling_x5(house(f"{{steps: {steps}}}"))) == numbers


@pytest.mark.parametrize(
    "sequence",
    [
        "null",
        "{steps: {point-defence: null}}",
        "{steps: [Move., Shoot.]}",
        "{steps: null, table: [[Step, What happens], [1, Move.]]}",
        "{table: [[Step, What happens], [1, Move.]]}",
    ],
)
def test_a_step_that_is_not_on_the_card_is_called_by_its_name(sequence):
    assert "Point defence fires in the point defence step" in ruling_x5(house(sequence))


def test_a_turn_that_is_written_as_a_table_is_the_whole_turn():
    rules = house("{table: [[Step, What happens], [1, Move.]]}")

    assert words_of(card_of(rules).topics[0].parts).strip() == "Step What happens 1 Move."


def test_named_steps_are_laid_over_a_plain_list():
    house('{steps: ["**Move.**", "**Shoot.**", "**Mend.**"]}')
    steps = '{shoot: null, aim: {order: 5, text: "**Aim.**"}}'
    write("ours.yaml", f"extends: house.yaml\ncard: {{sequence: {{steps: {steps}}}}}")

    assert turn_of("ours.yaml") == ["Aim", "Move", "Mend"]


def test_an_items_words_give_the_number_on_the_sheet_the_card_and_in_explain(capsys):
    item = '{name: decoy, group: equipment, mass: 1, points: 3, effect: "use it in {step.decoys}"}'
    rules = house(f"{{steps: {{{DECOYS}}}}}", f"items: {{decoy: {item}}}")
    ship = "class: T\nfaction: unn\nmass: auto\nhull: 8\nthrust: 4\nsystems: [decoy]"
    ships = shipsheet.load(write("ship.yaml", f"ruleset: {rules}\n{ship}"))

    assert "it in step 4" in text_of(shipsheet.render_sheets(ships)[0])
    assert "it in step 4" in text_of(shipsheet.render_cards(ships))
    assert "it in step 4" in run(capsys, "explain", "decoy", "--rules", rules).out
    assert "declared in step 6" in run(capsys, "explain", "X5", "--rules", rules).out


def test_a_briefing_gives_the_number():
    def briefing(**rules):
        return text_of(
            shipsheet.render_pack("expanse/station-raid", parts=["briefing"], side=1, **rules)
        )

    assert "as step 6 begins" in briefing()
    assert "as step 7 begins" in briefing(rules=house(f"{{steps: {{{DECOYS}}}}}"))


@pytest.mark.parametrize(
    "text",
    [
        'open_points: {H1: {point: When, ruling: "In {step.point-defense}."}}',
        'items: {pds: {about: "It fires in {step.point-defense}."}}',
    ],
)
def test_a_misspelt_step_is_located(text):
    (found,) = shipsheet.check(house("{title: Our turn}", text))

    assert (found.line, found.code) == (3, "bad-rules")
    assert "no step 'point-defense'; did you mean 'point-defence'?" in found.message


def test_a_misspelt_step_in_a_scenario_gets_a_warning():
    sides = "[{name: Red, fleet: [expanse/corvette]}, {name: Blue, fleet: [expanse/anubis]}]"

    (found,) = shipsheet.check(write("duel.yaml", f"sides: {sides}\nsetup: In {{step.declair}}."))

    assert (found.line, found.code) == (2, "unknown-step")
    assert "did you mean 'declare'?" in found.message


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_no_built_in_text_types_a_steps_number(ruleset):
    files = Path(ROOT, "shipdata", ruleset).rglob("*.yaml")

    assert [f.name for f in files if re.search(r"(?i)\bsteps? \d", f.read_text("utf-8"))] == []
