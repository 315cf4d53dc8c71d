"""Fleet Manager's designs and catalogues."""

import json

import pytest
import yaml

from shipsheet._formats.fleet_manager.table import TABLE
from shipsheet._reading import limits
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.library import Library
from support.files import line_of
from support.fleet_manager import (
    ALL,
    FORE,
    SCOUT,
    SCOUT_POINTS,
    beam,
    catalogue,
    design,
    design_file,
    system,
)
from support.ships import OUTSIDE, job_of_file, ships_in, ships_read_whole, values_of

CASES = OUTSIDE.parent / "cases" / "fleet-manager"
MAGAZINE = (system("sm_launcher", arcs=FORE), system("sm_magazine", capacity=7, feeds=["s1"]))


def job_for(*systems, **keys):
    return job_of_file("plover.FTDesign", design_file(design(*systems, **keys)))


def keys_of(*systems, **keys):
    job = job_for(*systems, **keys)
    ships_read_whole(job)
    return yaml.safe_load(flow(job.drafts[0].node))


@pytest.mark.parametrize("name", ["stint.FTDesign", "stint.ftdesign", "stint.json"])
def test_a_design_is_priced_and_its_books_figure_checked(name):
    job = job_of_file(name, "\ufeff" + design_file(SCOUT))
    wrong = job_of_file(name, design_file(SCOUT | {"source": {"npv_book": SCOUT_POINTS + 1}}))

    assert (job.findings, values_of(job.ships[0])["points"]) == ([], SCOUT_POINTS)
    assert [each.code for each in wrong.findings] == ["stated-mismatch"]


def test_each_type_of_the_table_is_an_item_of_ours():
    catalogue = Library().named("continuum").catalogue
    for type, row in TABLE.systems.items():
        chosen = [item for each in row.takes.values() for item in each.items.values()]
        for item in chosen or [row.item or type]:
            assert item in (catalogue.keys if row.ship_key else catalogue)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (
            beam(1, ALL, "kgun", flak="yes", range="long"),
            "type: k-gun, class: 1, range: long, arcs: all",
        ),
        (beam(2, ["F"], "kgun", flak="yes"), "type: k-gun, class: 2, flak: true, arcs: F"),
        (system("tender_bay", capacity=3), "type: tender-bay, mass: 5"),
        (system("tug_drive", tow_mass=40), "type: tug-drive, transfer: 40"),
        (system("hold", mass=4, kind="troop"), "type: troop-berth, mass: 4"),
        (
            system("sm_rack", arcs=FORE, load="std", stages=2),
            "type: salvo-rack, range: two-stage, arcs: FP F FS",
        ),
        (system("rocket_pod", arcs=["F"]), "type: rocket-pod, arcs: FP F FS"),
        (system("spinal_mount", kind="psp", size="small"), "type: spinal-singularity, size: small"),
        (system("dcp", count=2), "type: damage-control-party, count: 2"),
        (
            beam(1, ["F"], "heavy_graser", intensity="high"),
            "type: heavy-graser, class: 1, high_intensity: true, arcs: F",
        ),
    ],
)
def test_a_system_becomes_our_item(theirs, ours):
    assert keys_of(theirs, ruleset="ftpc")["systems"] == [yaml.safe_load(f"{{{ours}}}")]


def test_only_continuum_heeds_the_advanced_flags_and_a_humans_layers():
    flags = dict.fromkeys(("hull_advanced", "drive_advanced", "ftl_advanced", "armour_regen"), True)
    flags |= {"armour": 6, "armour_layers": [4, 2]}

    book, later = keys_of(**flags), keys_of(ruleset="ftpc", **flags)

    assert (book["armour"], book["ftl"], book.keys() & {"hull_rows", "systems"}) == (6, True, set())
    assert (later["regenerative_armour"], later["hull_rows"]) == ([4, 2], 3)
    assert (later["systems"], "ftl" in later) == (["advanced-drive", "advanced-ftl"], False)


def test_aliens_keep_the_fleet_books_under_continuum():
    kravak = keys_of(system("scattergun"), ruleset="ftpc", race="kravak")
    setting = {"pulsers": [{"pulser": "s1", "mode": "C"}]}
    shell = {"armour": 8, "armour_layers": [5, 3], "default_loadout": setting}
    phalon = keys_of(system("pulser", arcs=ALL), race="phalon", **shell)

    assert (kravak["ruleset"], kravak["systems"]) == (
        "fleet-book",
        ["advanced-drive", "scattergun"],
    )
    assert (phalon["armour"], phalon["systems"][0]["range"]) == ([5, 3], "short")


def test_levels_are_added_and_turrets_take_their_weapons():
    turret = system("turret", arcs=FORE, mounts=["s4"])
    keys = keys_of(
        system("screen"), system("screen"), turret, beam(2, ["F"], "kgun"), ruleset="ftpc"
    )

    assert keys["screen"] == 2
    assert keys["systems"] == [
        {"type": "turret", "arcs": "FP F FS", "weapons": [{"type": "k-gun", "class": 2}]}
    ]


def test_craft_come_from_the_loadout():
    loadout = {
        "fighters": [{"hangar": "s1", "type": "attack", "extras": ["fast", "light"]}],
        "gunboats": [{"carrier": "s2", "type": "pds", "extras": ["heavy"], "ecm": 1}],
    }
    holders = (system("hangar"), system("gunboat_rack"))

    *_, fighters, boats = keys_of(*holders, ruleset="ftpc", default_loadout=loadout)["systems"]

    assert (fighters["kind"], fighters["fast"]) == ("light-attack", True)
    assert (boats["boats"], boats["protection"], boats["ecm"]) == ({"point-defence": 6}, "heavy", 1)


@pytest.mark.parametrize(
    ("salvos", "ours"),
    [
        (["er", "std", "std"], {"salvos": 2, "er_salvos": 1}),
        (["er", "er"], {"salvos": 2, "range": "er"}),
        ([], {"salvos": 3}),
    ],
)
def test_a_magazine_keeps_its_size_whatever_its_load(salvos, ours):
    loadout = {"magazines": [{"magazine": "s2", "salvos": salvos}]}

    _, magazine = keys_of(*MAGAZINE, default_loadout=loadout)["systems"]
    codes = [each.code for each in job_for(*MAGAZINE, default_loadout=loadout).findings]

    assert magazine == {"type": "salvo-magazine", "id": "magazine-1", "mass": 7, **ours}
    assert ("not-carried-over" in codes) == (not salvos)


@pytest.mark.parametrize(
    ("systems", "keys", "code", "line"),
    [
        ([beam("A", ["P"])], {"ruleset": "ft2"}, "no-such-rules", '"ft2"'),
        ([], {"ruleset": "ftcd"}, "no-such-rules", '"ftcd"'),
        ([system("stinger")], {"race": "savasku"}, "no-such-rules", '"savasku"'),
        ([system("stinger")], {"ruleset": "ft4"}, "bad-value", '"ft4"'),
        ([], {"hull_kind": "starbase"}, "no-such-rules", '"starbase"'),
        ([], {"schema_version": 3}, "newer-format", ": 3,"),
        ([], {"thrust": None}, "bad-number", '"thrust"'),
        ([], {"shields": 2}, "unknown-field", '"shields"'),
        ([system("pds", twin=True)], {}, "unknown-field", '"twin"'),
        ([system("teapot")], {}, "unknown-system", '"teapot"'),
        ([system("superior_sensors")], {}, "no-such-rules", '"superior_sensors"'),
        ([system("age_penalty", mass=2)], {}, "no-such-rules", '"age_penalty"'),
        ([system("sm_rack", arcs=FORE, stages=3)], {}, "bad-value", '"stages"'),
        ([system("sm_magazine", capacity=4, feeds=["s9"])], {}, "bad-value", '"s9"'),
        ([system("pds"), system("pds", uid="s1 ")], {}, "bad-value", '"s1 "'),
        ([], {"ruleset": "ftpc", "armour": 5, "armour_layers": [4, 2]}, "armour-layers", "layers"),
        ([], {"default_loadout": {"craft": [{"mass": 2}]}}, "no-such-rules", '"craft"'),
    ],
)
def test_what_is_unknown_gets_one_located_error(systems, keys, code, line):
    text = design_file(design(*systems, **keys))

    job = job_of_file("plover.FTDesign", text)

    assert [(each.code, each.line) for each in job.findings] == [(code, line_of(text, line))]
    assert not job.printable(force=True)


def test_a_new_key_that_says_nothing_is_passed_over():
    assert job_of_file("a.FTDesign", design_file(SCOUT | {"wings": 0, "sails": []})).findings == []


def test_a_catalogue_gives_its_other_designs_when_some_have_no_rules():
    lacking = [design(id=f"fb:fb2:sv-{n}", race="savasku") for n in range(3)]

    job = job_of_file("books.json", catalogue(*lacking, SCOUT))

    assert [ship.title for ship in job.ships] == ["Stint"]
    assert [(each.code, each.severity) for each in job.findings] == [("no-such-rules", "warning")]
    assert "3 of 4" in job.findings[0].message


def test_too_many_designs_are_refused():
    job = job_of_file("books.json", json.dumps({"designs": [{}] * (limits.SHIPS + 1)}))

    assert [each.code for each in job.findings] == ["over-limit"]


@pytest.mark.outside
@pytest.mark.skipif(not CASES.is_dir(), reason="needs the reference files")
@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Marram.FTDesign", [(54, 182, 182)]),
        ("Glasswort.FTDesign", [(100, 412, 442)]),
        ("catalogue.json", [(60, 237, 237), (64, 244, 244)]),
        (
            "Estuary_Patrol.FTFleet",
            [(120, 416, 500), (120, 416, 470), *[(22, 74, 74)] * 2, (60, 237, 237)],
        ),
    ],
)
def test_the_reference_files_give_their_worked_figures(name, figures):
    values = map(values_of, ships_in(CASES / name))

    assert [(each["mass_used"], each["ship_points"], each["points"]) for each in values] == figures
