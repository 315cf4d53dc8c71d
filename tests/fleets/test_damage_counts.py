"""What a ship has lost is missing from its roster line and from the comparison."""

import pytest

from shipsheet._content.balance import compare, verdict
from support.fleets import battle_in, duel
from support.ships import codes_of, job_of, ships_in, typed_job, values_of


def side_with(design, **damage):
    job = job_of(duel([{"design": design, "damage": damage}], [design]))
    return battle_in(job).forces


def column(force, title):
    return next(each.value for each in force.ships[0].items.roster_columns if each.title == title)


@pytest.mark.parametrize(
    ("design", "damage"),
    [
        ("expanse/corvette", {"missiles": "all"}),
        ("expanse/corvette", {"salvo-launcher": "all"}),
        ("expanse/corvette", {"magazine": "all"}),
        ("expanse/corvette", {"hull": "all"}),
        ("fleet-book/longbow", {"salvo-launcher": "all"}),
        ("gothic/vigil-unbroken", {"torpedo": "all"}),
        ("leviathan/cold-decree", {"salvoes": "all"}),
        ("leviathan/cold-decree", {"launcher": 1}),
    ],
)
def test_a_ship_with_nothing_to_launch_launches_nothing(design, damage):
    figures = compare(side_with(design, **damage))
    (launches,) = (each for each in figures.launches if each.what != "heavy missiles")
    assert launches.launched[0] == 0 < launches.launched[1]
    assert sum(figures.runs_out[0]) < sum(figures.runs_out[1])


def test_a_magazine_that_is_nearly_empty_gives_what_it_has():
    full = values_of(ships_in("expanse/corvette")[0])["missiles"]
    assert compare(side_with("expanse/corvette", missiles=full - 2)).launches[0].launched == [2, 6]


def test_a_wreck_gets_a_note_and_counts_in_no_total():
    job = typed_job("wreck.yaml")
    assert [(each.severity, each.code) for each in job.findings] == [("note", "wreck")]
    figures = compare(battle_in(job).forces)
    assert {values[0] for values in figures.totals.values()} == {0}
    assert (sum(figures.steady[0]), figures.launches[0].stopped[1]) == (0, 0)


@pytest.mark.parametrize(
    ("design", "thrusts"),
    [("expanse/corvette", [3, 0]), ("gothic/vigil-unbroken", [2, 0])],
)
def test_a_drive_takes_two_hits(design, thrusts):
    assert [column(side_with(design, drive=hits)[0], "Thrust") for hits in (1, 2)] == thrusts


def test_any_id_of_an_item_is_a_key_of_damage():
    ships = typed_job("damage-by-alias.yaml").ships
    assert [ship.state.lost_by_key for ship in ships] == [{"k-gun": 1}, {"pds": 1}]
    twice = {"design": "expanse/corvette", "damage": {"pds": 1, "pdc": 1}}
    assert codes_of({"ships": [twice]}) == ["duplicate-key"]


def test_the_verdict_names_an_uneven_launch():
    line = {"design": "expanse/corvette"}
    forces = battle_in(job_of(duel([line | {"count": 7}], [line | {"count": 3}]))).forces
    assert "Red launches 42 missiles in a turn, and Blue 18." in verdict(forces, compare(forces))


def test_the_verdict_never_understates_a_gap():
    forces = side_with("expanse/corvette", hull=1)
    figures = compare(forces)._replace(totals={"Points": [1000, 1024]})
    assert "to within 3%" in verdict(forces, figures)


@pytest.mark.parametrize(
    ("design", "damage", "title"),
    [
        ("fleet-book/rookery", {"hangar": "all"}, "Craft groups"),
        ("fleet-book/rookery", {"craft": "all"}, "Craft groups"),
        ("fleet-book/longbow", {"salvo-launcher": "all"}, "Ordnance"),
    ],
)
def test_what_cannot_be_launched_is_not_counted(design, damage, title):
    hurt, whole = compare(side_with(design, **damage)).totals[title]

    assert hurt == 0 < whole
