"""A card for some ships says nothing of what none of them has."""

import re

import pytest

from shipsheet._content.card import Grid
from shipsheet._content.in_play import InPlay
from shipsheet._content.quick_reference import reference
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from support.cards import card_of, words_of
from support.files import write
from support.ships import ships_in

pytestmark = pytest.mark.usefixtures("folder")

PLAIN = "class: T\nmass: auto\nhull: 12\nthrust: 4\n"


def topics_of(source):
    (ship,) = ships_in(source)
    return reference(ship.game, [ship.design], Measure()).topics


def table_of(topics, title):
    (topic,) = (each for each in topics if each.title == title)
    (grid,) = (part for part in topic.parts if isinstance(part, Grid))
    return [grid.head, *grid.rows]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Fire{if pds} PDS{end}.", "Fire PDS."),
        ("Fire{if ecm} blind{end}.", "Fire."),
        ("{if ecm or pds}Roll {dice}.", "Roll {dice}."),
        ("{if ecm}Jam.{else}Duck.", "Duck."),
        ("{if ecm}Jam.{end} {if pds}Shoot.", "Shoot."),
    ],
)
def test_words_are_kept_for_what_is_aboard(text, words):
    assert InPlay({"pds"}, None).words(text) == words


@pytest.mark.parametrize("rules", built_in_ids())
def test_no_condition_is_printed(rules):
    assert not re.search(r"[{}]", words_of(card_of(rules).topics))


def test_a_ship_with_only_beams_reads_of_nothing_else():
    ship = write("ship.yaml", f"ruleset: continuum\n{PLAIN}systems: [fire-control, beam-1]")

    topics = topics_of(ship)

    assert not re.search("(?i)boarder|turret|stealth|magazine|screen 1|ADFC", words_of(topics))
    (turn,) = topics[0].parts
    assert [step.number for each in turn.phases for step in each.steps] == [
        1,
        2,
        5,
        9,
        11,
        13,
        14,
        15,
    ]
    assert table_of(topics, "Damage and thresholds")[1] == ("System fails on", "6", "5+", "4+")


def test_the_tables_go_as_deep_as_the_ships_stealth():
    topics = topics_of("expanse/corvette")

    assert table_of(topics, "Launching missiles") == [
        ("Target's stealth", "0", "1"),
        ("Military sensors", "54", "45"),
    ]
    assert [row[0] for row in table_of(topics, "Railguns")[1:]] == ["Stealth 0", "Stealth 1"]


def test_with_no_ships_the_card_has_everything():
    topics = card_of("expanse").topics

    assert table_of(topics, "Launching missiles")[1] == ("Military sensors", "54", "45", "36")
    assert "armour" not in words_of(topics[:-1]).lower()


def test_a_column_goes_with_its_head():
    topics = topics_of("gothic/vigil-unbroken")

    assert {len(row) for row in table_of(topics, "Criticals")} == {2}
    assert not re.search("(?i)eldar|holofield", words_of(topics))
