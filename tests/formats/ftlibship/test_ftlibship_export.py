import json
from pathlib import Path

import pytest

from shipsheet._jobs.importing import ship_text
from support.ftlibship import (
    LISTS,
    LOSSES,
    SKETCH,
    bare,
    design_of,
    exported,
    generated_ship,
    job_from,
    ship_from,
)
from support.ships import run, ship_of, ships_in


@pytest.mark.parametrize("seed", range(60))
def test_a_generated_ship_keeps_its_design_through_yaml_and_back(seed):
    job = job_from(generated_ship(seed))
    assert job.whole, job.findings
    imported = ship_of(ship_text(job.drafts[0], job.ships[0], Path()))
    written, findings = exported(imported)
    assert [found for found in findings if found.severity != "note"] == []
    again = ship_from(written)
    assert design_of(job.ships[0]) == design_of(imported) == design_of(again)


@pytest.mark.parametrize("seed", range(20))
def test_export_writes_the_same_kinds_of_entry_as_were_read(seed):
    def names(ship):
        entries = (entry for name in LISTS[:3] for entry in ship[name])
        return sorted(each["name"] for each in entries for _ in range(each.get("level", 1)))

    ship = generated_ship(seed)
    assert names(exported(ship_from(ship))[0]) == names(ship)


@pytest.mark.parametrize("ruleset", ["continuum", "fleet-book"])
def test_a_built_in_ship_comes_back_whole_or_with_a_warning(ruleset):
    whole = 0
    for ship in ships_in(ruleset):
        written, findings = exported(ship)
        again = ship_from(written, ruleset=ruleset)
        warned = any(found.severity == "warning" for found in findings)
        assert (design_of(again) != design_of(ship)) == warned, ship.title
        assert warned or {each.code for each in again.findings} <= {
            "stated-mismatch"
        }  # their prices
        whole += not warned
    assert whole >= 4


def test_what_is_written():
    systems = [
        {"type": "beam", "class": 3, "arcs": "AP FP F"},
        {"type": "turret", "arcs": "all", "weapons": [{"type": "beam", "class": 2}]},
        {"type": "salvo-launcher", "salvos": 3, "range": "er"},
        {"type": "troop-berth", "mass": 2},
        {"type": "boat-bay", "mass": 4},
    ]
    written, _ = exported(ship_of(SKETCH | {"armour": [3, 2], "systems": systems}))
    assert written["hull"] == {"points": 30, "rows": 4, "stealth": "0", "streamlining": "none"}
    assert written["armour"] == [[3, 0], [2, 0]]
    assert written["points"] == 160 + 20 + 14 + 18 + (6 + 3) + (9 + 27)
    assert written["weapons"] == [
        {"name": "beam", "leftArc": "AP", "numArcs": 3, "class": 3, "id": "beam1"},
        {"name": "beam", "leftArc": "FP", "numArcs": 3, "class": 2, "id": "beam2"},
    ]
    drive, turret, magazine, berth, bay = written["systems"]
    assert (drive["thrust"], turret["weapons"]) == (2, ["beam2"])
    assert (magazine["capacity"], magazine["modifier"]) == (3, "er")
    assert written["ordnance"][0]["magazine"] == magazine["id"]
    assert (berth["capacity"], bay["capacity"], bay["ratio"]) == (6, 2, 2)


@pytest.mark.parametrize(("keys", "words"), LOSSES)
def test_what_cannot_be_carried_over_is_told_here_and_in_the_file(keys, words):
    written, findings = exported(ship_of(SKETCH | keys))
    (found,) = (found for found in findings if found.severity == "warning")
    assert words in found.message
    assert words in written["notes"]
    assert written["points"] > 0


def test_export_says_where_the_builder_will_price_otherwise():
    _, (found,) = exported(ship_of(SKETCH | {"streamlining": "full"}))
    assert "as 180, as ftLibShip works it out, and not our 200 (ruling D2)" in found.message


def test_expanse_ships_go_out_as_continuum_designs():
    for ship in ships_in("expanse"):
        written, findings = exported(ship)
        assert "its faction" in findings[-1].message or "its faction" in findings[-2].message
        assert ship_from(written).design.has("pds") == ship.design.has("pds")


def export(capsys, source, output, *flags):
    return run(capsys, "export", source, "--to", "ftlibship", "-o", output, *flags)


def test_the_command_writes_a_ship_a_fleet_or_a_folder(tmp_path, capsys):
    source = tmp_path / "two.json"
    source.write_text(json.dumps([bare(name="../A"), bare(name="B")]))
    assert json.loads(export(capsys, source, "-", "--only", "B").out)["name"] == "B"
    assert export(capsys, source, tmp_path / "fleet.json").status == 0
    fleet = json.loads((tmp_path / "fleet.json").read_text())
    assert (fleet["name"], len(fleet["ships"])) == ("two", 2)
    assert export(capsys, source, f"{tmp_path}/each/").status == 0
    assert sorted(path.name for path in (tmp_path / "each").iterdir()) == ["a.json", "b.json"]


def test_the_command_refuses_what_it_should(tmp_path, capsys):
    source, output = tmp_path / "ship.json", tmp_path / "out.json"
    source.write_text(json.dumps(bare(mass=20)))
    assert export(capsys, source, source, "--force").status == 2
    assert export(capsys, source, tmp_path / "ship.yaml").status == 2
    assert export(capsys, "gothic", output, "--force").status == 1
    assert "--force exports it anyway" in export(capsys, source, output).err
    assert not output.exists()
    assert export(capsys, source, output, "--force").status == 0
