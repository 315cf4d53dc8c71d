"""A sheet of paper for each player."""

import io
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import shipsheet
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._rules.layers import built_in_ids
from support.files import write
from support.generated import RULE_SETS, random_house_rules, random_line, write_fleet, write_yaml
from support.paper import pages_of, print_faults, text_of
from support.ships import run

pytestmark = pytest.mark.usefixtures("folder")
CRUISERS = {
    "expanse": ["scirocco", "raptor", "unn-cruiser"],
    "fleet-book": ["longbow", "bulwark", "flint"],
    "continuum": ["grapnel", "warden", "javelin"],
    "gothic": ["vigil-unbroken", "ninth-betrayal", "toofpulla"],
    "leviathan": ["broken-oath"],
    "warp-ships": ["far-lantern", "shrike", "honest-margin"],
}


def hand_outs(*sources, **options):
    return shipsheet.render_pack(*sources, hand_outs=True, **options)


def duel(red, blue, name="duel.yaml", **keys):
    """Each side has a secret, a zone and a way to win, and the scenario has a table and rules."""

    def side(name, ships, left):
        zone = {"from": [left, 10], "to": [left + 6, 30], "course": 3}
        words = {"secret": f"{name} hides a mine.", "victory": f"{name} holds the moon."}
        return {"name": name, "fleet": {"ships": ships}, "zone": zone, **words}

    story = {
        "name": "Duel",
        "table": "72 x 48",
        "turns": 8,
        "special_rules": ["The moon blocks fire."],
    }
    sides = [side("Red", red, 0), side("Blue", blue, 60) | keys]
    return write_yaml(Path(name), story | {"sides": sides})


def players_in(pdf):
    """Each with the page on which its hand-out starts, from 1."""
    reader = PdfReader(io.BytesIO(pdf))
    tops = (each for each in reader.outline if not isinstance(each, list))
    return [(each.title, reader.get_destination_page_number(each) + 1) for each in tops]


def test_six_players_each_have_the_two_sides_of_one_sheet():
    pdf = hand_outs("expanse/picket-line")
    names = [f"{side} {number}" for side in ("Mars", "Earth") for number in (1, 2, 3)]
    assert players_in(pdf) == list(zip(names, range(1, 12, 2), strict=True))
    assert len(pages_of(pdf)) == 12
    assert "Bridge" not in text_of(pdf)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("ruleset", built_in_ids())
def test_three_cruisers_take_one_sheet_with_all_that_a_player_needs(ruleset, paper):
    ships = [f"{ruleset}/{name}" for name in CRUISERS[ruleset]]

    pdf = hand_outs(duel(ships, ships[:1]), side="Red", paper=paper)

    front, back = pages_of(pdf)
    assert "To win: Red holds the moon." in front
    assert "ORDERS" in front
    assert "KEY" in front + back or ruleset == "warp-ships"  # whose icons all have captions
    assert all(part in front + back for part in ("A TURN", "The moon blocks fire."))
    assert all(part in back for part in ("THE TABLE", "Red hides a mine.", "ONE ATTACK"))
    assert print_faults(pdf) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("scenario", built_in_files(kind="scenarios"))
def test_each_hand_out_of_a_built_in_scenario_starts_a_fresh_sheet(scenario, paper):
    pdf = hand_outs(scenario, paper=paper)
    assert all(page % 2 == 1 for _, page in players_in(pdf))
    assert (len(pages_of(pdf)) % 2, print_faults(pdf)) == (0, [])
    assert text_of(pdf).count("ONE ATTACK") == len(players_in(pdf))


@pytest.mark.parametrize("ruleset", RULE_SETS)
def test_a_sides_hand_outs_are_the_same_whatever_the_other_sides_secrets(ruleset):
    own = [
        random_line(ruleset, seed, damaged=True) | {"player": f"P{seed % 2}"} for seed in range(3)
    ]
    one = duel(own, [random_line(ruleset, 10)], "one.yaml")
    others = [random_line(ruleset, seed, damaged=True) | {"arrives": 3} for seed in (11, 12)]
    other = duel(own, others, "other.yaml", secret="Flee at once.")

    assert hand_outs(one, side="Red") == hand_outs(other, side="Red")


def test_in_the_organisers_file_each_hand_out_has_only_its_own_sides_secrets():
    red = [{"design": "expanse/corvette", "name": "Phobos"}]
    pages = pages_of(hand_outs(duel(red, [{"design": "expanse/unn-escort", "name": "Kew"}])))
    red, blue = " ".join(pages[:2]).lower(), " ".join(pages[2:]).lower()
    secrets = ("red hides", "phobos", "blue hides", "kew")
    assert [word in red for word in secrets] == [True, True, False, False]
    assert [word in blue for word in secrets] == [False, False, True, True]


def test_a_players_ships_are_together_and_those_with_none_go_to_their_side():
    lines = (
        "{design: expanse/corvette, name: One, player: Left},"
        " {design: expanse/morrigan, name: Two},"
        " {design: expanse/corvette, name: Three, player: left, arrives: 2}"
    )
    pdf = hand_outs(write("fleet.yaml", f"name: Flotilla\nships: [{lines}]"))

    assert players_in(pdf) == [("Left", 1), ("Flotilla", 3)]
    assert re.findall(r"\d (?:ONE|TWO|THREE)", pages_of(pdf)[0]) == ["1 ONE", "3 THREE"]
    assert "Three arrives in turn 2." in pages_of(pdf)[0]


def test_the_player_is_on_the_roster_and_stays_through_a_campaign():
    write("first.yaml", "ships: [{design: expanse/corvette, names: [A1, A2], player: Left}]")
    write("second.yaml", "based_on: first.yaml\nchanges: [{ship: A2, player: Right}]")

    roster = text_of(shipsheet.render_pack("second.yaml", parts=["roster"]))

    assert re.search(r"Player .* A1 .* Left .* A2 .* Right", roster)
    assert [name for name, _ in players_in(hand_outs("second.yaml"))] == ["Left", "Right"]


def example_in(pdf):
    return text_of(pdf).partition("ONE ATTACK")[2]


def test_the_attack_is_made_with_a_weapon_that_the_ship_still_has():
    line = "{design: expanse/corvette, name: Phobos, damage: %s}"
    whole, spent = (
        example_in(hand_outs(write("fleet.yaml", f"ships: [{line % damage}]")))
        for damage in ("{}", "{missiles: 12, heavy-missile: 1}")
    )
    assert "Phobos fires 6 × standard missile" in whole
    assert "Phobos fires 1 × K-2" in spent
    assert "Each hit does 2 damage. Roll a die for each: 1–2 doubles it." in spent


def test_the_attack_follows_house_rules_and_the_players_unit():
    write("club.yaml", "extends: fleet-book\nfigures: {hull: {thresholds: [3, 2, 2]}}")
    words = example_in(hand_outs("fleet-book/bulwark", rules="club.yaml", unit="cm", scale=2))
    assert "which is 20 cm away" in words
    assert "the top row, which ends in 3+" in words
    assert "Core systems need 4+." in words


def test_the_attack_names_the_class_of_the_weapon_and_the_screen_that_it_meets():
    ship = "ruleset: fleet-book\nname: Wall\nmass: 60\nhull: 18\nthrust: 2\nscreen: 1\nsystems:\n"
    systems = "- {type: beam, class: 2, arcs: all, count: 3}\n- fire-control"
    words = example_in(hand_outs(write("wall.yaml", ship + systems)))
    assert "Wall fires 3 × beam-2" in words
    assert "The target has screen 1." in words
    assert "scores 1 on 5, 2 on 6" in words


@pytest.mark.parametrize("ship", ["expanse/racing-pinnace", "warp-ships/penny-whistle"])
def test_an_unarmed_ship_is_shown_being_hit(ship):
    assert re.search(r"is hit, and|an enemy fires", example_in(hand_outs(ship)))


@pytest.mark.parametrize("ruleset", RULE_SETS)
@pytest.mark.parametrize("options", [{}, {"paper": "a5"}, {"large_print": True}], ids=str)
def test_any_fleet_prints_cleanly_under_house_rules(ruleset, options):
    rules = random_house_rules(ruleset, 1)
    lines = [random_line(ruleset, n, True, rules) | {"player": f"P{n % 3}"} for n in range(4)]
    pdf = hand_outs(write_fleet(Path("fleet.yaml"), lines, rules), **options)
    assert (len(players_in(pdf)), print_faults(pdf)) == (3, [])


def test_the_command_names_the_file_and_refuses_what_hand_outs_lack(capsys):
    assert run(capsys, "pack", "expanse/picket-line", "--hand-outs", "--per-side").status == 0
    made = sorted(path.name for path in Path("output").iterdir())
    refused = run(capsys, "pack", "expanse/picket-line", "--hand-outs", "--compact")

    assert made == ["picket-line-hand-outs-earth.pdf", "picket-line-hand-outs-mars.pdf"]
    assert (refused.status, "leave out --compact" in refused.err) == (2, True)
