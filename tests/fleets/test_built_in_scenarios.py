"""What makes the built-in scenarios last, and fit for beginners."""

import pytest

import shipsheet
from support.paper import text_of
from support.ships import ships_in, values_of

EXPANSE = ["expanse/picket-line", "expanse/ceres-run", "expanse/station-raid"]


def sides_of(scenario):
    sides = {}
    for ship in ships_in(scenario):
        sides.setdefault(ship.line.fleet, []).append(ship)
    return list(sides.values())


def missiles_of(ship):
    return values_of(ship)["missiles"] + values_of(ship)["heavy_missiles"]


def briefing_of(scenario):
    return text_of(shipsheet.render_pack(scenario, parts=["briefing"]))


@pytest.mark.parametrize("scenario", EXPANSE)
def test_one_side_has_magazines_of_six_and_the_other_has_no_missiles(scenario):
    assert sorted(max(map(missiles_of, side)) for side in sides_of(scenario)) == [0, 6]


@pytest.mark.parametrize(
    "scenario", ["expanse/ceres-run", "expanse/station-raid", "warp-ships/cold-start"]
)
def test_a_second_wave_arrives_when_the_briefing_says(scenario):
    (late,) = {ship.line.arrives for ship in ships_in(scenario)} - {0}
    turn = "round" if scenario.startswith("warp-ships") else "turn"

    assert 3 <= late <= ships_in(scenario)[0].line.turns / 2
    assert f"{turn} {late}" in briefing_of(scenario)


def test_the_picket_line_has_one_ship_for_each_of_six_players():
    players = [[ship.line.player for ship in side] for side in sides_of("expanse/picket-line")]

    assert players == [["Mars 1", "Mars 2", "Mars 3"], ["Earth 1", "Earth 2", "Earth 3"]]


def test_the_picket_line_has_no_core_systems():
    sheets = text_of(shipsheet.render_pack("expanse/picket-line", parts=["sheets"])).lower()

    assert [name for name in ("bridge", "life support", "power core") if name in sheets] == []


def test_cold_start_lets_the_players_act_first():
    assert "In round 1 the rescuers act first" in briefing_of("warp-ships/cold-start")


def test_cold_start_gives_both_sides_their_skills():
    briefing = briefing_of("warp-ships/cold-start")

    assert "Rescuers have Gunnery 7D" in briefing
    assert "Wreckers have Gunnery 6D" in briefing


def test_cold_start_gives_every_launcher_its_depletion_dice():
    ships = ships_in("warp-ships/cold-start")
    dice = {
        ship.ship_class: str(ship.design.missile_depletion)
        for ship in ships
        if ship.design.missiles
    }

    assert dice == {"Exploration cruiser": "3D6", "Gunship": "2D6", "Interceptor": "1D6"}
    assert "cruiser has 3D6, a gunship 2D6 and an interceptor 1D6" in briefing_of(
        "warp-ships/cold-start"
    )


def test_the_traders_drive_starts_dead():
    dead = [
        s.title for s in ships_in("warp-ships/cold-start") if s.state.lost_of("warp-generators")
    ]

    assert dead == ["Honest Margin"]
