"""The turn as a picture, on a card and in brief."""

import pytest

import shipsheet
from shipsheet._content.card import Points
from shipsheet._content.quick_reference import moving_topics, reference, turn_of
from shipsheet._documents.cards.topics import set_topic
from shipsheet._drawing.shapes import Page
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._typeset.boxes import Room, column, height_of
from support.cards import words_of
from support.files import write
from support.geometry import faults

pytestmark = pytest.mark.usefixtures("folder")


def game_of(rules):
    return Library().named(rules)


def house(sequence):
    return game_of(str(write("house.yaml", f"extends: expanse\ncard: {{sequence: {sequence}}}")))


def summaries(game):
    (turn,) = turn_of(game, (), Measure()).parts
    return {phase.name: phase.summary for phase in turn.phases}


@pytest.mark.parametrize("rules", built_in_ids())
@pytest.mark.parametrize("width", [57, 90, 150, 200])
def test_the_turn_is_drawn_cleanly_at_any_width(rules, width):
    turn = turn_of(game_of(rules), (), Measure())

    drawn = column(set_topic(turn, Room(width, 250), 8, "#a8321f"))

    assert drawn.width == pytest.approx(width)
    assert faults([Page(width + 20, 297, (drawn.at(10, 10),))]) == []


@pytest.mark.parametrize("rules", built_in_ids())
def test_across_a_hand_out_the_turn_is_a_low_band_of_six_phases(rules):
    turn = turn_of(game_of(rules), (), Measure())

    assert len(turn.parts[0].phases) == 6
    assert height_of(set_topic(turn, Room(196, 250), 8, "#a8321f")) < 25


def test_a_clubs_step_falls_in_the_phase_of_its_order():
    game = house("{steps: {decoys: {order: 35, text: Drop decoys.}}}")

    assert summaries(game)["Launch"].endswith("Drop decoys.")


def test_a_reworded_step_loses_its_brief():
    game = house("{steps: {initiative: {text: Mars goes first.}}}")

    assert summaries(game)["Orders"] == "Write moves in secret. Mars goes first."


def test_a_plain_list_of_steps_has_no_phases():
    turn = turn_of(house("{steps: [Move., Shoot.]}"), (), Measure())

    assert turn.parts == (Points(("Move.", "Shoot."), numbered=True),)


def test_the_turn_follows_the_switches():
    game = game_of(str(write("house.yaml", "extends: expanse\nrulings: {core-systems: none}")))

    assert "power core" in summaries(game_of("expanse"))["Check"]
    assert "power core" not in summaries(game)["Check"]


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
def test_only_the_movement_in_force_is_taught(movement):
    game = game_of(
        str(write("ours.yaml", f"extends: continuum\nrulings: {{movement: {movement}}}"))
    )

    titles = [topic.title for topic in moving_topics(game, (), Measure())]

    assert {title.split()[0].lower() for title in titles} == {movement}
    assert ("TP3" in words_of(reference(game, (), Measure()).topics)) == (movement == "vector")


def test_the_html_has_each_phase_with_its_numbered_steps():
    html = shipsheet.render_cards(shipsheet.load("expanse/donnager"), format="html").decode()

    assert html.count('class="phase"') == 6
    assert "<b>8</b> <strong>Ships fire.</strong>" in html
