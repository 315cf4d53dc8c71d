"""The card, and each command from end to end."""

import json

import pytest

from shipsheet._jobs.subjects import Subject, references_of
from shipsheet._measure import measure_in
from support.leviathan import worked
from support.paper import pages_of, print_faults
from support.ships import CASES, run

GADFLY = CASES / "leviathan" / "gadfly.yaml"


def words_in(value):
    if isinstance(value, dict):
        return words_in(tuple(value.values()))
    return " ".join(map(words_in, value)) if isinstance(value, tuple) else str(value)


def card(*ships, unit="mu"):
    subject = Subject(worked("gadfly").game, ships)
    (reference,) = references_of([subject], measure_in(unit))
    return {
        topic.title: words_in(topic.parts).replace("\N{NO-BREAK SPACE}", " ")
        for topic in reference.topics
    }


def test_every_placeholder_on_the_card_is_filled():
    assert [title for title, text in card().items() if "{" in text] == []


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("Power", "3 power blocks"),
        ("Movement orders", "5 or more turns of straight flight, and a speed of 30 mu"),
        ("Laser bays", "0–5, 5–10, 10–15 and 15–20 mu"),
        ("Laser bays", "Screen 2 – – – – 1 1 Screen 3 – – – – – 1"),
        ("Spinal mounts", "0–3, 3–6, 6–10 and 10–15 mu"),
        ("Spinal mounts", "D D10+6 10 2+ / 3+ / 4+ E D12+6 15 2+ / 3+ / 4+ / 5+"),
        ("Missiles", "A 2 D4 D4 8 B 1 D4 D4 10"),
        ("Missiles", "circle 3 mu across"),
        ("Point defence", "PDAF 1 on 4–5, 2 on 6"),
        ("Fighters and small craft", "Fast fighters 18 mu 12 mu Small craft 6 mu 6 mu"),
        ("Threshold checks", "1 6 never 2 5+ 6 3 4+ 5+"),
        ("Core systems", "roll 2D6: on 12"),
        ("Hulks and explosions", "Battleship 200 2 5 5D8"),
        ("Converting a ship", "6 dice is 36 fighters"),
    ],
)
def test_the_card_gives_the_conversions_figures(topic, words):
    assert words in card()[topic]


def test_the_cards_tables_follow_the_players_unit():
    assert "A 2 D4 D4 20.3" in card(unit="cm")["Missiles"]


def test_a_ships_card_leaves_out_what_it_does_not_carry():
    left_out = card().keys() - card(worked("gadfly")).keys()

    assert left_out == {"Spinal mounts", "Missiles", "Converting a ship"}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_card_fits_the_two_sides_of_a_sheet(paper, tmp_path, capsys):
    done = run(capsys, "cards", "leviathan", "--paper", paper, "-o", tmp_path / "card.pdf")

    assert done.status == 0
    pdf = (tmp_path / "card.pdf").read_bytes()
    assert len(pages_of(pdf)) <= 2
    assert print_faults(pdf) == []


def test_the_range_tables_print_with_no_fault(tmp_path, capsys):
    done = run(capsys, "ranges", "leviathan", "-o", tmp_path / "ranges.pdf")

    assert done.status == 0
    assert print_faults((tmp_path / "ranges.pdf").read_bytes()) == []


def test_show_gives_json_with_null_for_what_is_not_fitted(capsys):
    (ship,) = json.loads(run(capsys, "show", "--json", GADFLY).out)

    assert ship["values"]["spinal_mount"] is None
    assert ship["values"]["bays"][0] == {
        "arc": "F",
        "count": 2,
        "dice": [5, 0, 0, 0],
        "rating": "5/1",
        "range": 5,
    }


def test_a_warning_fails_only_a_strict_check(capsys):
    statuses = [run(capsys, "check", GADFLY, *flags).status for flags in ([], ["--strict"])]

    assert statuses == [0, 1]


def test_a_ships_card_names_only_the_bands_that_its_spinal_mount_reaches():
    assert "0–3, 3–6 and 6–10 mu" in card(worked("iron-verdict"))["Spinal mounts"]
