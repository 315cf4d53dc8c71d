import pytest

from shipsheet._documents.pack.table_plan import table_plan
from shipsheet._drawing.shapes import Page
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.loading import Request, load_job
from shipsheet._measure import measure_in
from shipsheet._typeset.boxes import Room
from support.fleets import ARES, MU, battle_in, duel
from support.geometry import marks, texts
from support.ships import job_of


def plan_of(battle, room, measure=MU):
    plan = table_plan(battle.area, battle.forces, room, measure)
    return Page(plan.width, plan.height, plan.shapes)


@pytest.mark.parametrize(("measure", "times"), [(MU, 1), (measure_in("cm", 2), 2)])
def test_the_distance_to_each_zone_and_feature_is_marked(measure, times):
    features = [{"name": "Rock", "at": [43, 33]}, {"name": "Dock", "at": [130, 24]}]
    scenario = duel(
        [ARES], [ARES], table={"width": 72, "depth": 48, "rolling": True, "features": features}
    )
    scenario["sides"][0]["zone"] = {"from": [5, 10], "to": [15, 27]}
    words = texts([plan_of(battle_in(job_of(scenario)), Room(190, 130), measure)])
    assert {str(mu * times) for mu in (5, 10, 15, 27, 43, 33, 72, 48)} <= set(words)
    assert any(each.startswith(f"Dock, {58 * times} ") for each in words)


@pytest.mark.parametrize("room", [Room(95, 65), Room(190, 130)])
@pytest.mark.parametrize("name", list(built_in_files(kind="scenarios")))
def test_a_plan_stays_in_its_room_and_names_each_side(name, room):
    battle = battle_in(load_job(Request([name])))
    if battle.area:
        page = plan_of(battle, room)
        assert page.height <= room.height + 0.01
        assert {force.name for force in battle.forces if force.side.zone} <= set(texts([page]))
        for mark in marks(page):
            assert -0.01 <= mark.left <= mark.right <= page.width + 0.01
            assert -0.01 <= mark.top <= mark.bottom <= page.height + 0.01
