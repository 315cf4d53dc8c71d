from fractions import Fraction

from shipsheet._content.balance import compare, verdict
from support.fleets import ARES, MONTEVIDEO, THARSIS, battle_in, duel, fleet_job, marks_on, pack_of
from support.paper import text_of
from support.ships import job_of

TWO = [{"design": ARES, "count": 2}]


def forces_of(one, other):
    return battle_in(job_of(duel(one, other))).forces


def test_sides_are_totalled_from_the_worked_ships():
    totals = compare(forces_of(TWO, [MONTEVIDEO])).totals
    assert [totals[title] for title in ("Points", "Hull", "Missiles", "PDS")] == [
        [310, 290],
        [18, 26],
        [24, 18],
        [6, 6],
    ]


def test_damage_by_range_adds_up_each_ships_best_arc():
    figures = compare(forces_of(TWO, [MONTEVIDEO]))
    by_end = dict(zip((band.up_to for band in figures.bands), figures.steady[0], strict=True))
    # A K-2 does 20/9 in its first band and 4/9 in its last; a PDS does 1/3 up to 6.
    assert (by_end[6], by_end[30], by_end[54]) == (2 * (Fraction(20, 9) + 1), Fraction(8, 9), 0)
    assert figures.runs_out[0][0] == 2 * 6 * Fraction(7, 2)


def test_missiles_meet_the_point_defence_that_the_other_side_has_left():
    figures = compare(forces_of(TWO, [{"design": THARSIS, "damage": {"pds": 2, "hull": 8}}]))
    missiles, _heavy = figures.launches
    assert missiles.launched == [12, 12]
    assert missiles.stopped == [5 * Fraction(4, 5), 6 * Fraction(4, 5)]
    assert figures.totals["Hull"] == [18, 20]


def test_a_lopsided_game_is_called_so():
    forces = forces_of([ARES], [THARSIS])
    assert "Lopsided on points: 199% more for Blue than for Red" in verdict(forces, compare(forces))
    forces = forces_of(TWO, TWO)
    assert verdict(forces, compare(forces)) == (
        "The points are equal. No side is far ahead in any figure."
    )


def test_identical_ships_share_a_chart():
    text = text_of(pack_of(fleet_job({"design": ARES, "count": 6}, THARSIS), ["charts"]))
    assert "Ships 1–6" in text
    assert text.count("0 6 12 18 24 30 54") == 2


def test_charts_share_a_scale():
    """A ship's bars are lower beside a stronger ship's than they are alone."""

    def bars(*ships):
        (page,) = marks_on(pack_of(fleet_job(*ships), ["charts"]))
        return {round(bar["bottom"] - bar["top"], 1) for bar in page["rects"]}

    assert max(bars(ARES)) == max(bars(ARES, THARSIS))
    assert bars(THARSIS) <= bars(ARES, THARSIS)
    assert not bars(ARES) <= bars(ARES, THARSIS)


def test_a_side_with_every_other_number_names_its_like_ships_briefly():
    job = job_of(duel([THARSIS], [{"design": ARES, "count": 6}]))
    assert "Ships 2, 4 … 12" in text_of(pack_of(job, ["charts"]))


def test_the_roster_has_each_ships_number_points_and_damage():
    job = fleet_job(ARES, {"design": THARSIS, "damage": {"hull": 3}}, name="Mars", points_limit=700)
    text = text_of(pack_of(job, ["roster"]))
    assert "MARS: 2 SHIPS, 618 OF 700 POINTS" in text
    # A box of a three-row hull costs 3 points, so three of them are 9 points lost.
    assert "2 Tharsis Heavy cruiser 5 1 2 25 24 3 3 7 463 9 Lost: 3 hull boxes" in text


def test_a_side_that_is_named_for_a_colour_gets_it():
    red, blue = (
        force.colour for force in forces_of(["fleet-book/longbow"], ["fleet-book/longbow"])
    )

    assert int(red[1:3], 16) > int(red[5:], 16)
    assert int(blue[1:3], 16) < int(blue[5:], 16)
