"""Another program's roster or fleet is a fleet like any other."""

import json
from pathlib import Path

import pytest
import yaml

import shipsheet
from shipsheet._content.balance import totals_of
from shipsheet._jobs.loading import Request, load_job
from support.files import changed, write
from support.fleets import battle_in, duel, pack_of
from support.gothic import cost, force, roster, selection, unit, zipped
from support.paper import text_of
from support.ships import CASES, run

FAULTS = CASES / "faults"
ADMIRAL = (FAULTS / "admiral.ros").read_text("utf-8")  # 3 × 120, 5 × 35, and 100 for the admiral
RED, BLUE = (str(FAULTS / "two-rosters" / name) for name in ("red.json", "blue.json"))


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("admiral.ros", ADMIRAL)


def job_for(*sources, **request):
    return load_job(Request([str(source) for source in sources], **request))


def own_file(name, keys):
    return write(name, yaml.safe_dump(keys))


def limited(value):
    limit = f'<costLimits><costLimit name="pts" value="{value}"/></costLimits><forces>'
    return write("limited.ros", changed(ADMIRAL, "<forces>", limit))


def builders_ship(name):
    drive = {"name": "drive", "thrust": 2}
    return {"name": name, "mass": 10, "hull": {"points": 9, "rows": 4}, "systems": [drive]}


def builders_fleet(name, *ships):
    return {"name": name, "ships": [builders_ship(each) for each in ships]}


def sides(job):
    return [(force.name, len(force.ships)) for force in battle_in(job).forces]


def findings(job):
    return [each.code for each in job.findings if each.severity != "note"]


def test_two_rosters_are_two_sides_under_the_names_in_their_files(capsys):
    assert [name for name, _ in sides(job_for(RED, BLUE))] == ["Red", "Blue"]

    assert run(capsys, "pack", RED, BLUE, "--per-side", "--parts", "roster").status == 0

    packs = {path.stem.rpartition("-")[2]: path for path in Path("output").iterdir()}
    assert packs.keys() == {"red", "blue"}
    assert "Blue" not in text_of(packs["red"].read_bytes())


def test_two_of_the_builders_fleets_are_two_sides_even_in_one_file():
    one, other = builders_fleet("Home", "A", "B"), builders_fleet("Away", "C")
    files = [write("1.json", json.dumps(one)), write("2.json", json.dumps(other))]
    both = write("both.json", json.dumps([one, other, builders_ship("D")]))

    assert sides(job_for(*files)) == [("Home", 2), ("Away", 1)]
    assert sides(job_for(both)) == [("Home", 2), ("Away", 1), ("Other ships", 1)]


@pytest.mark.parametrize(
    ("name", "wanted"), [(None, "mine"), ([1], "mine"), ("A\a\nB", "A B"), ("x" * 300, None)]
)
def test_a_fleets_name_never_stops_it_from_being_read(name, wanted):
    job = job_for(write("mine.json", json.dumps(builders_fleet(name, "A"))))
    assert (job.whole, job.title) == (True, wanted or "x" * 197 + "...")


def test_versus_names_the_rosters(capsys):
    assert run(capsys, "versus", RED, BLUE, "-o", "v.pdf").status == 0
    assert "RED AGAINST BLUE" in text_of(Path("v.pdf").read_bytes())


def test_a_scenario_takes_rosters_as_its_fleets_and_numbers_them_in_turn():
    write("mine.rosz", zipped({"x.ros": ADMIRAL}))
    job = job_for(own_file("game.yaml", {"sides": [{"fleet": RED}, {"fleet": "mine.rosz"}]}))
    assert sides(job) == [("Red", 3), ("Battlefleet Armageddon", 8)]
    assert [ship.shown_number for ship in job.ships] == [1, 3, 5, *range(2, 17, 2)]


def test_a_scenarios_rules_reach_an_imported_fleet():
    write("home.json", json.dumps(builders_fleet("Home", "A")))
    game = own_file("game.yaml", duel("home.json", "home.json", ruleset="fleet-book"))
    assert [ship.game.rules.id for ship in job_for(game).ships] == ["fleet-book"] * 2


def test_what_is_not_a_ship_is_in_every_total(capsys):
    job = job_for("admiral.ros")
    assert "Battlefleet Armageddon: 8 ships, 635 points" in run(capsys, "check", "admiral.ros").err
    assert "8 ships, 635 points" in run(capsys, "list", ".").out
    assert totals_of(battle_in(job).forces[0])["Points"] == 635
    assert "Fleet Commander: Admiral (Ld 9) 100" in text_of(pack_of(job, ["roster"]))
    for part in ("roster", "sheets", "after-action"):
        text = text_of(pack_of(job, [part]))
        assert ("635" in text, "535" in text) == (True, False)


def test_another_side_learns_nothing_of_the_admiral():
    job = job_for(own_file("game.yaml", duel(RED, "admiral.ros")))
    text = text_of(pack_of(job, side=0))
    assert "Admiral" not in text and "635" not in text


def test_a_part_of_a_fleet_does_not_pay_for_its_admiral():
    job = job_for("admiral.ros", only=["Quiet Hour"])
    assert totals_of(battle_in(job).forces[0])["Points"] == 120


def test_diff_sees_a_dearer_admiral(capsys):
    write("dearer.ros", changed(ADMIRAL, 'value="100"', 'value="150"'))
    out = run(capsys, "diff", "admiral.ros", "dearer.ros").out
    assert all(words in out for words in ("Battlefleet Armageddon", "635", "685"))


@pytest.mark.parametrize(
    ("value", "limit", "codes"),
    [
        ("635.0", 635, []),
        ("634", 634, ["over-points-limit"]),
        ("-1.0", None, []),
        ("0", None, []),
        ("lots", None, ["not-converted"]),
    ],
)
def test_a_rosters_limit_counts_the_admiral(value, limit, codes):
    job = job_for(limited(value))
    assert (job.fleets[0].keys.points_limit, findings(job), job.whole) == (limit, codes, True)


def test_new_recruits_limit_is_read_and_the_error_points_at_it():
    data = json.loads(Path(RED).read_text("utf-8"))
    data["roster"]["costLimits"] = [{"name": "pts", "value": 100}]
    text = json.dumps(data, indent=1)
    (finding,) = shipsheet.check(write("red.json", text))
    assert finding.code == "over-points-limit"
    assert "costLimits" in text.splitlines()[finding.line - 2]


def test_every_point_of_a_roster_is_counted_once():
    sloops = selection("Sloop", unit(), cost(200), number=3)  # which does not divide
    squadron = selection("Squadron", cost(7), sloops, selection("Drill", cost(11)))
    rerolls, rebate = selection("Reroll", cost(50), number=2), selection("Rebate", cost(-3))
    text = roster(force(squadron, rerolls, force(rebate, selection("Doctrine"))))

    side = battle_in(job_for(write("a.ros", text))).forces[0]

    assert side.points == 200 + 7 + 11 + 50 - 3
    names = [each.name for each in side.extras]
    assert names == ["Squadron", "Drill", "Reroll × 2", "Rebate", "Doctrine"]


def test_ships_that_share_a_name_in_a_roster_are_no_mistake():
    text = roster(force(selection("Sloop", unit(), number=2, customName="Wasp")))
    job = job_for(write("a.ros", text))
    assert ([(s.number, s.name) for s in job.ships], findings(job)) == (
        [(1, "Wasp"), (2, "Wasp")],
        [],
    )


def test_a_campaign_starts_from_a_roster_and_keeps_its_limit_and_admiral():
    game = {
        "based_on": limited(700).name,
        "lost": ["Pike Frigate (5th)"],
        "changes": [{"ship": "Quiet Hour", "damage": {"hull": 2}}],
    }
    job = job_for(own_file("game-2.yaml", game))
    side = battle_in(job).forces[0]
    assert (side.name, side.points, side.fleet.points_limit) == ("Battlefleet Armageddon", 600, 700)
    assert [ship.number for ship in side.ships] == [1, 2, 3, 4, 6, 7, 8]
    assert [ship.title for ship in job.ships if ship.damage] == ["Quiet Hour"]

    third = own_file("game-3.yaml", {"based_on": "game-2.yaml", "extras": []})
    assert battle_in(job_for(third)).forces[0].points == 500


def test_a_game_that_only_renames_a_roster_is_a_fleet():
    job = job_for(own_file("game-2.yaml", {"based_on": "admiral.ros", "name": "Again"}))
    assert sides(job) == [("Again", 8)]


def test_one_ship_of_an_imported_fleet_is_still_a_design():
    write("home.json", json.dumps(builders_fleet("Home", "A", "B")))
    write("lone.json", json.dumps(builders_fleet("Lone", "C")))
    fleet = own_file("mine.yaml", {"ships": [{"design": "home.json", "pick": "B"}, "lone.json"]})
    assert [ship.title for ship in job_for(fleet).ships] == ["B", "C"]

    for keys in ({"based_on": "lone.json"}, {"based_on": "home.json", "pick": "A"}):
        job = job_for(own_file("variant.yaml", keys | {"name": "New"}))
        assert ([ship.title for ship in job.ships], job.fleets) == (["New"], [])


def test_a_side_may_name_a_folder_that_holds_its_fleet_and_the_builders_designs():
    write("red/home.json", json.dumps(builders_fleet("Home", "A", "B")))
    own_file("red/mine.yaml", {"ships": [{"design": "home.json", "pick": "B"}]})
    assert sides(job_for(own_file("game.yaml", duel("red", "red")))) == [("Red", 1), ("Blue", 1)]


def test_export_keeps_the_fleets_name_and_one_ship_stands_alone(capsys):
    write("home.json", json.dumps(builders_fleet("Home Fleet", "A", "B")))

    def exported(*more):
        return json.loads(
            run(capsys, "export", "home.json", "--to", "ftlibship", "-o", "-", *more).out
        )

    assert (exported()["name"], len(exported()["ships"])) == ("Home Fleet", 2)
    assert (exported("--only", "B")["name"], "ships" in exported("--only", "B")) == ("B", False)


def test_import_writes_the_ships_and_says_what_stays_behind(capsys):
    done = run(capsys, "import", "admiral.ros", "-o", "ships")
    assert (done.status, len(shipsheet.load("ships"))) == (0, 8)
    assert "Admiral (Ld 9)" in done.err


@pytest.mark.parametrize(
    ("extras", "code"),
    [
        ([{"points": 5}], "missing-field"),
        ([{"name": "A", "points": "many"}], "bad-number"),
        (["Admiral"], "bad-value"),
    ],
)
def test_a_bad_extra_gets_one_message(extras, code):
    fleet = own_file("mine.yaml", {"ships": ["expanse/corvette"], "extras": extras})
    assert findings(job_for(fleet)) == [code]
