import json
from pathlib import Path

import pytest

import shipsheet
from shipsheet._jobs.loading import Request, load_job
from support.fleets import ARES, LONG_HAUL, MONTEVIDEO, THARSIS, duel, fleet_job, messages
from support.paper import text_of
from support.ships import codes_of, job_of, run, ships_in, values_of

SMALL = {"class": "Skiff", "faction": "belter", "mass": 4, "hull": 4, "thrust": 0}


def titles(job):
    return [(ship.number, ship.title) for ship in job.ships]


def test_ships_are_named_and_numbered_in_order():
    job = fleet_job(
        {"design": ARES, "names": ["Phobos", "Deimos"]},
        {"design": THARSIS, "count": 1},
        {"design": MONTEVIDEO, "count": 3, "names": ["Lima"]},
        {"design": MONTEVIDEO, "count": 2},
        LONG_HAUL,
    )
    names = ["Phobos", "Deimos", "Tharsis", "Lima", *(f"Montevideo {n}" for n in range(1, 5))]
    assert titles(job) == list(enumerate([*names, "Long Haul"], start=1))
    assert job.printable(force=False)


@pytest.mark.parametrize("listing", [{"design": SMALL, "count": 2}, {**SMALL, "count": 2}])
def test_a_design_in_place_takes_the_fleets_rule_set(listing):
    assert titles(fleet_job(listing, ruleset="expanse")) == [(1, "Skiff 1"), (2, "Skiff 2")]


def test_paths_start_at_the_file_that_holds_them(tmp_path):
    (tmp_path / "My Fleets" / "yard").mkdir(parents=True)
    (tmp_path / "My Fleets" / "yard" / "house.yaml").write_text("extends: expanse\n")
    (tmp_path / "My Fleets" / "yard" / "a b.yaml").write_text(
        json.dumps({"ruleset": "house.yaml", **SMALL})
    )
    (tmp_path / "My Fleets" / "f.yaml").write_text("ships: [{based_on: yard/a b.yaml, name: X}]")
    (tmp_path / "s.yaml").write_text(json.dumps(duel("My Fleets/f.yaml", "My Fleets/f.yaml")))
    ships = ships_in(tmp_path / "s.yaml")
    assert [(ship.number, ship.game.rules.id) for ship in ships] == [(1, "house"), (2, "house")]


@pytest.mark.parametrize(("limit", "codes"), [(618, []), (617, ["over-points-limit"])])
def test_the_points_limit_is_inclusive(limit, codes):
    assert [f.code for f in fleet_job(ARES, THARSIS, points_limit=limit).findings] == codes


def test_an_illegal_fleet_prints_only_by_force_and_says_so(tmp_path):
    path = tmp_path / "f.yaml"
    path.write_text(json.dumps({"points_limit": 300, "ships": [{"design": ARES, "count": 2}]}))
    ships = shipsheet.load(path)
    with pytest.raises(shipsheet.InputError, match="310 points, which is 10 over") as fault:
        shipsheet.render_sheets(ships)
    assert len(fault.value.findings) == 1
    assert "over-points-limit" in text_of(shipsheet.render_sheets(ships, force=True)[0])


def test_a_limit_that_cannot_be_checked_is_not_passed_in_silence():
    assert [f.code for f in fleet_job("leviathan/pilum", points_limit=9).findings] == ["no-points"]


def test_the_odd_rule_set_out_is_named():
    ((code, message),) = messages(fleet_job("leviathan/pilum", ARES, THARSIS))
    assert code == "mixed-rulesets"
    assert message.startswith("Pilum is built for leviathan")
    assert codes_of(duel([ARES], ["leviathan/pilum"])) == ["mixed-rulesets"]


def test_a_repeated_name_is_a_warning():
    (finding,) = fleet_job(ARES, {"design": THARSIS, "name": "ares vallis"}).findings
    assert (finding.code, finding.severity) == ("repeated-name", "warning")


def test_a_mistake_in_a_design_is_told_once_for_all_its_copies():
    job = fleet_job({**SMALL, "count": 5, "thrust": 2, "stelth": 1}, ruleset="expanse")
    assert [finding.code for finding in job.findings] == ["unknown-field"]


def test_every_missing_design_is_reported_at_its_line_and_the_limit_is_not():
    job = job_of("points_limit: 1\nships:\n  - design: gone.yaml\n  - expanse/corvete\n")
    assert [(f.line, f.code) for f in job.findings] == [
        (3, "unknown-source"),
        (4, "unknown-source"),
    ]
    assert "expanse/corvette" in job.findings[1].message


@pytest.mark.parametrize(
    ("listing", "code"),
    [
        ({"design": ARES, "count": 0}, "bad-number"),
        ({"design": ARES, "count": 1, "names": ["A", "B"]}, "bad-value"),
        ({"design": ARES, "name": "A", "names": ["B"]}, "bad-value"),
        ({"desing": ARES}, "unknown-field"),
        ({"design": ARES, "thrust": 3}, "unknown-field"),
        ({"design": [ARES]}, "bad-value"),
        ({"count": 2}, "missing-field"),
        (None, "missing-field"),
        ("expanse/un-patrol", "bad-value"),
        ("expanse", "which-design"),
        ({"design": "expanse", "pick": "Rocinante"}, "unknown-source"),
        ({"design": ARES, "count": 5001}, "over-limit"),
        ({"design": ARES, "count": 10**11}, "over-limit"),
    ],
)
def test_a_bad_listing_gets_one_message(listing, code):
    job = fleet_job(listing)
    assert [finding.code for finding in job.findings] == [code]
    assert not job.whole


def test_the_ship_limit_is_met_before_counts_are_expanded():
    job = job_of({"ships": [{"design": "gone.yaml", "count": 9000}, ARES]})
    assert [finding.code for finding in job.findings] == ["over-limit"]
    assert job.drafts == []


def test_the_ship_limit_is_reported_once():
    job = job_of("ships:\n" + "  - {design: expanse/corvette, count: 5001}\n" * 3)
    assert [finding.code for finding in job.findings] == ["over-limit"]


def test_names_without_brackets_are_not_taken_for_one_name():
    assert codes_of("ships:\n  - design: expanse/corvette\n    names: A, B\n") == ["bad-value"]


def test_pick_takes_one_ship_of_several(tmp_path):
    both = tmp_path / "both.yaml"
    both.write_text(Path(ARES).read_text() + "---\n" + Path(THARSIS).read_text())
    assert titles(fleet_job({"design": str(both), "pick": "heavy cruiser"})) == [(1, "Tharsis")]


def test_a_fleets_rulings_reach_ships_that_set_none():
    own = {"based_on": THARSIS, "name": "Own", "rulings": {"odd-pdc": "up"}}
    job = fleet_job(THARSIS, own, rulings={"odd-pdc": "down"})
    assert [values_of(ship)["pds"] for ship in job.ships] == [6, 7]  # of 13 PDCs
    assert "stated-mismatch" not in dict(messages(job))
    assert codes_of({"rulings": {"odd-pdc": "sideways"}, "ships": [ARES, THARSIS]}) == ["bad-value"]


def test_a_fleets_house_rules_reach_designs_of_the_rule_set_under_them(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: expanse\nitems: {breaching-pod: {points: 13}}\n")
    job = fleet_job(ARES, ruleset=str(house))
    assert (values_of(job.ships[0])["points"], job.findings) == (165, [])


@pytest.mark.parametrize("stated", [{"stated": {"points": 25}}, {"NPV": 25}])
def test_a_designs_own_price_is_not_held_against_it_under_a_fleets_house_rules(stated, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: fleet-book\nitems: {pds: {points: 9}}\n")
    gig = {"ruleset": "fleet-book", "name": "Gig", "mass": 8, "hull": 5, "thrust": 5} | stated
    gig["systems"] = ["pds"]  # 8 for the mass, 10 for the hull, 4 for the drive, and 3

    job = fleet_job(gig, ruleset=str(house))

    assert (values_of(job.ships[0])["points"], job.findings) == (8 + 10 + 4 + 9, [])


def test_sides_take_numbers_in_turn_and_other_ships_follow(tmp_path):
    sides = [{"fleet": [{"design": ARES, "count": count}]} for count in (3, 1)]
    (tmp_path / "game.yaml").write_text(json.dumps({"sides": sides}))
    job = load_job(Request([ARES, str(tmp_path / "game.yaml"), ARES, "expanse/un-patrol"]))
    assert [ship.number for ship in job.ships] == [1, 2, 4, 6, 3, 7, 8, 9, 10]


def test_a_ship_keeps_its_number_when_others_are_left_out():
    job = job_of({"points_limit": 1, "ships": [ARES, THARSIS]}, only=["Tharsis"])
    assert titles(job) == [(2, "Tharsis")]


@pytest.mark.parametrize("command", ["check", "show", "print", "ranges", "cards", "import"])
def test_every_command_takes_a_scenario(capsys, tmp_path, command):
    more = {"check": [], "show": []}.get(command, ["-o", tmp_path])
    more += ["--format", "html"] if command in ("cards", "ranges") else []
    assert run(capsys, command, "expanse/ceres-run", *more).status == 0


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"sides": [{"fleet": [ARES]}]}, "bad-value"),
        ({"sides": [{"fleet": [ARES]}, {"name": "B"}]}, "missing-field"),
        ({"sides": [{"fleet": [ARES]}, {"fleet": ARES}]}, "bad-value"),
        ({"sides": [{"fleet": [ARES]}, {"fleet": "gone.yaml"}]}, "unknown-source"),
        ({"sides": [{"fleet": [ARES]}, {"fleet": {"ships": []}}]}, "bad-value"),
        ({"table": "big"}, "bad-value"),
        (
            {"table": {"width": 9, "depth": 9, "features": [{"name": "A", "at": [10, 1]}]}},
            "off-table",
        ),
        ({"breifing": "x"}, "unknown-field"),
    ],
)
def test_a_bad_scenario_gets_one_message(change, code):
    assert codes_of(duel([ARES], [THARSIS]) | change) == [code]


def test_a_briefing_keeps_its_paragraphs_but_not_the_editors_line_ends():
    job = job_of(duel([ARES], [THARSIS], briefing="One\nline.\n\nTwo.\n", table="72 x 48"))
    keys = job.scenarios[0].keys
    assert keys.briefing == ["One line.", "Two."]
    assert (keys.table.width, keys.table.depth) == (72, 48)
