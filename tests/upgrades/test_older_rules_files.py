"""Rules files in older spellings mean what they meant."""

import pytest

import shipsheet
from shipsheet._content.quick_reference import reference
from shipsheet._jobs.loading import Request, load_job
from shipsheet._measure import Measure
from support.files import write

pytestmark = pytest.mark.usefixtures("folder")

TAU = '{tau: {title: Tau Empire, colour: "#8a5a00", boarding: -1, words: [tau]}}'


def game_under(ruleset, rules):
    write("club.yaml", f"extends: {ruleset}\n{rules}\n")
    job = load_job(Request(["club.yaml"]), whole_rule_sets=True)
    assert job.findings == []
    return job.rule_sets[0]


def topics_under(ruleset, rules):
    return reference(game_under(ruleset, rules), (), Measure()).topics


def words_of_our_topic(ruleset, rules, text):
    topics = topics_under(ruleset, f'{rules}\ncard: {{ours: {{title: Ours, text: ["{text}"]}}}}')
    (ours,) = (topic for topic in topics if topic.title == "Ours")
    return ours.parts[0].text


def faults_under(ruleset, rules):
    found = shipsheet.check(write("club.yaml", f"extends: {ruleset}\n{rules}\n"))
    return [(each.line, each.column, each.code) for each in found]


@pytest.mark.parametrize(
    "rules",
    [
        pytest.param(f"figures: {{factions: {TAU}}}", id="under figures"),
        pytest.param(f"factions: {TAU}", id="only the title"),
        pytest.param("figures: figures.yaml", id="in a file of its own"),
        pytest.param(
            "open_points: {H1: {point: Are there Tau?, ruling: Yes.}}\n"
            "switches: {tau: {ruling: H1, default: in, options: "
            f"{{in: {{changes: {{figures: {{factions: {TAU}}}}}}}}}}}}}",
            id="in a switch",
        ),
    ],
)
def test_a_gothic_faction_may_stand_under_figures_and_have_a_title(rules):
    write("figures.yaml", f"figures: {{factions: {TAU}}}")

    factions = game_under("gothic", rules).factions

    tau = factions["tau"]
    assert (tau.name, tau.colour, tau.boarding) == ("Tau Empire", "#8a5a00", -1)
    assert factions["ork"].name == "Ork"


def test_the_factions_section_is_laid_over_those_under_figures():
    rules = (
        f"figures: {{factions: {TAU}}}\nfactions: {{tau: {{boarding: 2}}, ork: {{title: Orkz}}}}"
    )

    factions = game_under("gothic", rules).factions

    assert (factions["tau"].name, factions["tau"].boarding) == ("Tau Empire", 2)
    assert (factions["ork"].name, factions["ork"].boarding) == ("Orkz", 1)


def test_house_rules_that_extend_nothing_are_upgraded_for_the_ships_game():
    write("club.yaml", "figures: {factions: {ork: {title: Orkz}}}")

    (ship,) = shipsheet.load("gothic/gitchasa", rules="club.yaml")

    assert ship._checked.game.factions["ork"].name == "Orkz"


def test_a_mistake_in_an_older_spelling_is_told_where_it_was_typed():
    rules = "figures:\n  factions:\n    tau: {title: Tau, boarding: lots}"

    assert faults_under("gothic", rules) == [(4, 33, "bad-number")]


def test_other_games_never_had_those_spellings():
    assert faults_under("leviathan", "figures: {factions: {}}") == [(2, 11, "unknown-field")]


def test_a_card_may_name_a_factions_title():
    text = "{factions.ork.title} and {factions.dark-eldar.title}: {factions.ork.boarding}"

    assert words_of_our_topic("gothic", "", text) == "Ork and Dark Eldar: 1"


@pytest.mark.parametrize(
    ("rules", "said"), [("", "12"), ("figures: {movement: {clock_points: 6, shift: 2}}", "6")]
)
def test_a_leviathan_file_may_give_and_name_the_clock_points(rules, said):
    assert words_of_our_topic("leviathan", rules, "{movement.clock_points}") == said


def test_a_gothic_file_may_give_and_name_the_turns_of_diamonds():
    rules = "figures: {shields: {turns: 12, diamonds: 4}}"

    assert words_of_our_topic("gothic", rules, "{shields.turns}, {shields.diamonds}") == "12, 4"


@pytest.mark.parametrize(
    ("rows", "named", "unnamed"),
    [
        ('["{other_weapon_rows}"]', ["Ion lance"], ["Dust bomb"]),
        ('["{ordnance_rows}"]', ["Dust bomb"], ["Ion lance"]),
        ('["{other_weapon_rows}"], "{ordnance_rows}"', ["Ion lance", "Dust bomb"], []),
    ],
)
def test_a_row_for_the_weapons_without_a_topic_still_tells_of_each(rows, named, unnamed):
    figures = "mass: 1, points: 3, fire: {bands: [8], roll: 4+, damage: 2}"
    rules = f"""
items:
  ion-lance: {{name: ion lance, arcs: {{default: F}}, {figures}}}
  dust-bomb: {{name: dust bomb, group: ordnance, {figures}}}
card:
  other-weapons: null
  ordnance: null
  ours: {{title: Ours, table: [[At ships], {rows}, [And our own row]]}}
"""
    topics = {topic.title: topic for topic in topics_under("continuum", rules)}

    assert topics["Ours"].parts[0].rows == (("And our own row",),)
    assert [name for name in (*named, *unnamed) if name in " ".join(topics)] == named


def test_a_note_that_repeats_only_unprotected_is_printed_once():
    words = "only at a ship with no armour, screen or field left"
    rules = f'items: {{pds: {{fire: {{only_unprotected: true, note: "{words}"}}}}}}'

    assert topics_under("continuum", rules) == topics_under("continuum", "")
