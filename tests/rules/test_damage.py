from collections import Counter

import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.shapes import Group, Placed
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from support.fleets import THARSIS, fleet_job, messages
from support.layout import lay_out_pages
from support.ships import drawn_in, figures_of


def crosses(design, damage):
    """How many crosses are drawn on the page, by key."""

    def keys(shapes):
        for shape in shapes:
            if isinstance(shape, Group):
                yield from keys(shape.shapes)
            elif isinstance(shape, Placed) and shape.stamp.name == "cross":
                yield shape.key

    (ship,) = fleet_job({"design": design, "damage": damage}).ships
    pages = lay_out_pages([sheet_of(ship, 1, Measure())], paper_named("a4"))
    return Counter(key for page in pages for key in keys(page.shapes))


def test_just_what_is_lost_is_crossed_off():
    damage = {"hull": 11, "pds": 2, "missiles": 15, "heavy-missile": 1, "bridge": 1, "turret": 1}
    assert crosses(THARSIS, damage) == damage


@pytest.mark.parametrize("ruleset", built_in_ids())
def test_all_on_any_games_sheet_can_be_crossed_off(ruleset):
    paths = built_in_files(ruleset, "ships").values()
    design = str(max(paths, key=lambda path: path.stat().st_size))
    sizes = Counter()
    for each in drawn_in(sheet_of(fleet_job(design).ships[0], 1, Measure()).diagram):
        sizes[each.key] += each.size
    assert crosses(design, dict.fromkeys(sizes, "all")) == sizes


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        ({"hull": 11}, [10, 1, 0]),  # its rows are 10, 9 and 9
        ({"missiles": [0, 5]}, [0, 5]),
        ({"K gun": [0, 1]}, [0, 1]),
    ],
)
def test_a_number_fills_groups_in_order_and_a_list_picks(damage, lost):
    job = fleet_job({"design": THARSIS, "damage": damage})
    assert (list(figures_of(job.ships[0]).values()), job.findings) == ([lost], [])


def test_a_choice_between_unlike_guns_is_noted():
    (finding,) = fleet_job({"design": THARSIS, "damage": {"k-gun": 1}}).findings
    assert (finding.code, finding.severity) == ("which-damage", "note")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"damage": {"hull": 29}}, "only 28"),
        ({"damage": {"armour": 1}}, "no 'armour' to cross off"),
        ({"damage": {"misiles": 1}}, "did you mean 'missiles'"),
        ({"damage": {"missiles": [13, 0]}}, "at most 12 and 12"),
        ({"damage": {"missiles": [1]}}, "needs 2 figures"),
        ({"damage": {"hull": -1}}, "0 or more"),
        ({"damage": 3}, "key: value"),
        ({"damage": {"hull": 1}, "count": 2}, "one ship, not 2"),
    ],
)
def test_damage_is_checked_against_the_design(keys, words):
    job = fleet_job({"design": THARSIS, **keys})
    ((_, message),) = messages(job)
    assert words in message
    assert not job.printable(force=True)
