"""Fleet Manager's fleets: their loadouts, damage and catalogue ships, wherever a fleet may be."""

import io
import json
import zipfile
from pathlib import Path

import pytest
import yaml

from shipsheet._jobs.importing import line_keys
from shipsheet._jobs.loading import Request, load_job
from shipsheet._reading import limits
from support.files import write
from support.fleet_manager import (
    FORE,
    SCOUT,
    SCOUT_POINTS,
    beam,
    catalogue,
    design,
    fleet,
    fleet_file,
    ship,
    system,
    write_fleet_with_a_catalogue_ship,
)
from support.ships import job_of_file, run, ships_in, ships_read_whole, values_of

CARRIER = design(
    *(system("sm_launcher", arcs=FORE), system("sm_launcher", arcs=FORE)),
    system("sm_magazine", capacity=4, feeds=["s2"]),
    system("sm_magazine", capacity=6, feeds=["s1"]),
    *(system("pds"), system("pds"), system("fire_control"), system("submunition", arcs=["F"])),
    *(system("hangar"), system("hangar"), system("screen"), system("screen")),
    tmf=120,
    armour=4,
    default_loadout={
        "fighters": [{"hangar": "s10", "type": "standard"}, {"hangar": "s9", "type": "standard"}],
        "magazines": [
            {"magazine": "s3", "salvos": ["std"] * 2},
            {"magazine": "s4", "salvos": ["std"] * 3},
        ],
    },
)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def job_for(*ships, designs=(CARRIER,), **keys):
    return job_of_file("watch.FTFleet", fleet_file(fleet(*ships, **keys), *designs))


def codes_in(*sources):
    return [each.code for each in load_job(Request([*map(str, sources)])).findings]


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_ships_own_loadout_replaces_the_designs_whole():
    loadout = CARRIER["default_loadout"] | {"fighters": [{"hangar": "s9", "type": "torpedo"}]}

    ships = ships_read_whole(job_for(ship("Knot", loadout=None), ship("Ruff", loadout=loadout)))

    fighters = [each["points"] - each["ship_points"] for each in map(values_of, ships)]
    assert fighters == [18 + 18, 36]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ({"hull": 9, "armour": 4, "drive_hits": 1}, {"hull": 9, "armour": 4, "drive": 1}),
        ({"systems_out": ["s6"]}, {"pds": [0, 1]}),
        # A sheet has each launcher beside its magazine, and each hangar beside its group.
        ({"systems_out": ["s1"]}, {"salvo-launcher": [0, 1]}),
        ({"systems_out": ["s4"]}, {"salvo-magazine": [0, 1]}),
        ({"systems_out": ["s9"]}, {"hangar": [0, 1]}),
        ({"systems_out": ["s12"]}, {"screen": [0, 1]}),
        ({"one_shot_used": ["s8"]}, {"submunition": 1}),
        ({"fighters_lost": {"s9": 2}}, {"craft": [0, 2]}),
        ({"salvos_spent": {"s4": 3}}, {"salvos": [0, 3]}),
    ],
)
def test_damage_falls_on_the_system_that_its_uid_names(theirs, ours):
    job = job_for(ship("Knot", damage=theirs))

    assert job.whole
    assert yaml.safe_load(line_keys(job.drafts[0])) == {"damage": ours}


def test_a_gun_in_a_turret_is_told_from_one_outside():
    guns = (beam(1, ["F"]), beam(2, FORE), system("turret", arcs=FORE, mounts=["s1"]))
    knot = ship("Knot", damage={"systems_out": ["s1", "s3"]})

    job = job_for(knot, designs=[design(*guns, ruleset="ftpc")], ruleset="ftpc")

    assert yaml.safe_load(line_keys(job.drafts[0])) == {"damage": {"beam": [0, 1], "turret": 1}}


@pytest.mark.parametrize(
    "damage",
    [
        {"hull": 31},
        {"systems_out": ["s99"]},
        {"one_shot_used": ["s5"]},
        {"salvos_spent": {"s3": 3}},
    ],
)
def test_damage_that_cannot_be_is_an_error(damage):
    job = job_for(ship("Knot", damage=damage))

    assert (job.whole, [each.severity for each in job.findings].count("error")) == (False, 1)


def test_the_total_has_dummy_bogeys_and_no_destroyed_ship(capsys):
    ships = [ship("Peep", SCOUT["id"]), ship("Gone", SCOUT["id"], status="destroyed")]
    write("watch.FTFleet", fleet_file(fleet(*ships, points_limit=100, dummy_bogeys=2), SCOUT))

    status, out, err = run(capsys, "check", "watch.FTFleet")

    assert (status, "over-points-limit" in out + err) == (1, True)
    assert f"{SCOUT_POINTS + 2 * 20} points of 100" in out + err


def test_options_become_switches_of_the_rule_set_that_has_them():
    options = {"vector_movement": True, "rerolls": False, "pc_hangar_criticals": True}

    (knot,) = ships_read_whole(job_for(ship("Knot"), options=options))

    assert [knot.game.rules.reading(each) for each in ("movement", "rerolls")] == ["vector", "off"]


def test_a_catalogue_ship_is_found_beside_the_fleet_or_given_with_it():
    path = write_fleet_with_a_catalogue_ship("fleets")
    books = write("books/fb.json", catalogue(SCOUT, design(id="fb:fb1:other")))

    (missing,) = load_job(Request([str(path)])).findings
    given = ships_in(books, path)
    books.rename("fleets/fb.json")

    assert (missing.code, SCOUT["id"] in missing.message) == ("missing-design", True)
    assert [each.title for each in given] == [each.title for each in ships_in(path)]
    assert [values_of(each)["points"] for each in given] == [SCOUT_POINTS]


@pytest.mark.parametrize("named", [[], ["books/fb.json"]])
def test_a_catalogue_serves_an_events_folder_and_the_one_named_comes_first(named, capsys):
    write_fleet_with_a_catalogue_ship("entries")
    write("entries/own.json", catalogue(SCOUT | {"ftl": False, "source": None}))
    write("books/fb.json", catalogue(SCOUT))
    write("open.yaml", "extends: fleet-book")

    result = run(capsys, "check", "entries", *named, "--event", "open.yaml")

    points = SCOUT_POINTS if named else SCOUT_POINTS - 4  # the FTL drive
    assert result.status == 0
    assert f"passes: 1 ship, {points} points" in result.err


def test_a_fleet_with_a_missing_design_is_given_no_total(capsys):
    ships = fleet(ship("Peep", SCOUT["id"]), ship("Knot"))
    result = run(capsys, "check", str(write("watch.FTFleet", fleet_file(ships, design()))))

    assert "missing-design" in result.out + result.err
    assert "Shore Watch: 1 ship" not in result.out + result.err


def test_two_catalogues_that_disagree_get_a_warning():
    write("a.json", catalogue(SCOUT))
    write("b.json", catalogue(SCOUT | {"thrust": 6}))

    assert codes_in(write_fleet_with_a_catalogue_ship()) == ["two-readings"]


def test_a_continuum_id_means_the_fleet_book_design_under_continuum():
    write("fb.json", catalogue(SCOUT))

    (peep,) = ships_read_whole(job_for(ship("Peep", "ftpc:fb1:nac-stint"), ruleset="ftpc"))

    assert peep.game.rules.id == "continuum"


def test_a_fleet_for_rules_that_we_lack_gets_one_message():
    job = job_for(ship("Knot"), ship("Ruff"), ruleset="ftcd")

    assert [(each.code, "Cross Dimensions" in each.message) for each in job.findings] == [
        ("no-such-rules", True)
    ]


def test_it_is_a_design_a_side_and_the_base_of_a_later_game():
    write(
        "watch.FTFleet", fleet_file(fleet(ship("Knot", damage={"hull": 2}), ship("Ruff")), CARRIER)
    )
    write("own.yaml", "ships: [{design: watch.FTFleet, pick: Ruff}]")
    write("game.yaml", "sides: [{fleet: watch.FTFleet}, {fleet: own.yaml}]")
    write("next.yaml", "based_on: watch.FTFleet\nchanges: [{ship: Knot, damage: {hull: 3}}]")

    assert len(ships_in("game.yaml")) == 3
    assert [sum(each.state.hull_rows) for each in ships_in("next.yaml")] == [30 - 2 - 3, 30]


def test_import_keeps_damage_and_squadrons_in_a_fleet_file(capsys):
    squadrons = [{"id": "a", "name": "Van"}, {"id": "b", "name": "Rear"}]
    ships = [ship("Knot", squadron="b", damage={"hull": 2}), ship("Ruff")]
    write("watch.FTFleet", fleet_file(fleet(*ships, squadrons=squadrons), CARRIER))

    run(capsys, "import", "watch.FTFleet", "-o", "out")

    read = ships_in("out/shore-watch.yaml")
    assert [(s.line.squadron, sum(s.state.hull_rows)) for s in read] == [("Rear", 28), ("Van", 30)]


def test_a_backup_gives_its_fleets_and_the_designs_that_they_do_not_use():
    files = {
        "designs/d1.json": CARRIER,
        "designs/x.json": SCOUT,
        "fleets/f1.json": fleet(ship("Knot")),
    }
    write("all.FTBackup", zipped({name: json.dumps(each) for name, each in files.items()}))

    job = load_job(Request(["all.FTBackup"]))

    assert [draft.node.text("class") for draft in job.drafts] == ["Plover", "Stint"]
    assert (job.whole, [each.name for each in job.fleets]) == (True, ["Shore Watch"])


def test_a_backup_is_held_to_the_size_of_one_file():
    half = " " * (limits.FILE_BYTES // 2 + 1)
    write("all.FTBackup", zipped({"designs/a.json": half, "designs/b.json": half}))

    assert codes_in(Path("all.FTBackup")) == ["over-limit"]


def test_many_ships_of_a_vast_design_are_refused_before_any_is_read():
    vast = design(*[system("pds")] * 1000)

    job = job_for(*[ship("Knot")] * (limits.JOB_ITEMS // 1000 + 1), designs=[vast])

    assert [each.code for each in job.findings] == ["over-limit"]
