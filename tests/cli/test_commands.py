import json
from pathlib import Path

import pytest

from shipsheet._cli.main import COMMANDS
from shipsheet._rules.layers import built_in_ids
from support.files import pdf_text
from support.ships import CASES, run

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()
ILLEGAL = ARES.replace("points: 155", "points: 156")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ship_file(text=ARES, name="ship.yaml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def text_in(path):
    return pdf_text(Path(path).read_bytes())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(capsys, command):
    status, out, _ = run(capsys, command, "--help")
    assert status == 0
    assert f"  shipsheet {command}" in out.partition("examples:")[2]


@pytest.mark.parametrize(
    "argv",
    [
        [],
        ["prnt", "expanse"],
        ["print"],
        ["print", "expanse", "--paper", "a9"],
        ["print", "expanse", "--scale", "0"],
        ["print", "expanse", "--scale", "nan"],
        ["print", "expanse", "-o", "ship.yaml"],
        ["print", "expanse", "-o", "ship.pdf", "--format", "svg"],
        ["check", "expanse", "--nonsense"],
        ["new", "expanse", "--ruleset", "gothic"],
        ["pack", "expanse/ceres-run", "--side", "1", "--per-side"],
    ],
    ids=" ".join,
)
def test_wrong_usage_exits_2_and_writes_nothing(capsys, argv):
    assert run(capsys, *argv)[:2] == (2, "")
    assert list(Path().iterdir()) == []


def test_print_names_its_output_after_the_source(capsys):
    status, out, err = run(capsys, "print", ship_file(name="My Fleets/Ceres run.yaml"))
    assert (status, out, err) == (0, f"{Path('output/ceres-run.pdf')}\n", "")
    assert "Ares Vallis" in text_in("output/ceres-run.pdf")


def test_flags_may_stand_between_sources(capsys):
    assert run(capsys, "print", "expanse/corvette", "-o", "two.pdf", "expanse/anubis").status == 0
    assert "Anubis" in text_in("two.pdf")
    assert "Corvette" in text_in("two.pdf")


@pytest.mark.parametrize(("suffix", "start"), [("svg", b"<"), ("png", b"\x89PNG")])
def test_pictures_are_one_file_a_page(capsys, suffix, start):
    two = ship_file(f"{ARES}---\n{ARES}")
    assert run(capsys, "print", two, "--one-per-page", "-o", f"p.{suffix}").status == 0
    assert all(Path(f"p-{page}.{suffix}").read_bytes().startswith(start) for page in (1, 2))


def test_an_illegal_ship_is_refused_unless_forced_and_then_marked(capsys):
    Path("old.pdf").write_text("earlier")
    refused = run(capsys, "print", ship_file(ILLEGAL), "-o", "old.pdf")
    assert (refused.status, Path("old.pdf").read_text()) == (1, "earlier")
    assert "ship.yaml:16:18: error: " in refused.err
    assert run(capsys, "print", "ship.yaml", "-o", "old.pdf", "--force").status == 0
    assert "Not legal" in text_in("old.pdf")


def test_force_never_prints_a_ship_without_one_of_its_items(capsys):
    status, _, err = run(capsys, "print", ship_file(ARES.replace("breaching-pod", "zz")), "--force")
    assert status == 1
    assert "[unknown-system]" in err
    assert not Path("output").exists()


def test_an_output_that_cannot_be_written_gets_a_plain_message(capsys):
    status, _, err = run(capsys, "print", ship_file(), "-o", "ship.yaml/a.pdf")
    assert status == 1
    assert err.startswith("shipsheet: cannot write")


def test_check_json(capsys):
    status, out, _ = run(capsys, "check", ship_file(ILLEGAL), "--format", "json")
    (finding,) = json.loads(out)
    assert status == 1
    assert finding | {"message": ""} == {
        "file": "ship.yaml",
        "line": 16,
        "column": 18,
        "severity": "error",
        "code": "stated-mismatch",
        "message": "",
        "ship": "Ares Vallis",
    }


def test_strict_fails_on_warnings_and_never_on_notes(capsys):
    plain = ARES.partition("stated")[0]
    warned = ship_file(plain.replace("  - breaching-pod\n", ""), "warned.yaml")
    noted = ship_file(plain.replace("stealth: 1\n", ""), "noted.yaml")
    assert run(capsys, "check", warned).status == 0
    assert run(capsys, "check", warned, "--strict").status == 1
    status, out, _ = run(capsys, "check", noted, "--strict")
    assert status == 0
    assert "note: " in out


def test_a_missing_source_is_named_and_the_rest_are_still_checked(capsys):
    status, out, _ = run(capsys, "check", "expanse/donager", ship_file(ILLEGAL))
    assert status == 1
    assert "did you mean 'expanse/donnager'?" in out
    assert "[stated-mismatch]" in out


def test_show_json_gives_an_illegal_ships_values_and_exits_1(capsys):
    status, out, _ = run(capsys, "show", ship_file(ILLEGAL), "--json")
    (ship,) = json.loads(out)
    assert status == 1
    assert (ship["name"], ship["class"], ship["ruleset"]) == ("Ares Vallis", "Corvette", "expanse")
    assert ship["values"]["points"] == sum(line["points"] for line in ship["bill"]) == 155
    assert ship["values"]["lock_on"] == [54, 45, 36]


def test_show_gives_the_working(capsys):
    assert "5% of 36 × thrust 6 = 10.8, rounded" in run(capsys, "show", ship_file()).out


def test_ruleset_is_for_files_that_name_none(capsys):
    name = ship_file(ARES.replace("ruleset: expanse\n", ""))
    assert "--ruleset" in run(capsys, "check", name).out
    assert run(capsys, "check", name, "--ruleset", "expanse").status == 0


def test_only_picks_by_name_or_by_a_word_of_it(capsys):
    out = run(capsys, "show", "expanse", "--json", "--only", "donnager", "--only", "Ice hauler").out
    assert [ship["name"] for ship in json.loads(out)] == ["Donnager class", "Ice hauler"]
    assert run(capsys, "show", "expanse", "--only", "Enterprise").status == 1


@pytest.mark.parametrize("start", [*built_in_ids(), "expanse/donnager"])
def test_new_writes_a_legal_ship_and_overwrites_nothing(capsys, start):
    assert run(capsys, "new", start, "-o", "a.yaml", "--name", 'No: "7" #2').status == 0
    assert run(capsys, "check", "--strict", "a.yaml")[:2] == (0, "")
    assert json.loads(run(capsys, "show", "a.yaml", "--json").out)[0]["name"] == 'No: "7" #2'
    assert run(capsys, "new", start, "-o", "a.yaml").status == 2


@pytest.mark.parametrize("data", [None, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"], ids=["link", "PNG"])
def test_new_says_that_it_cannot_read_its_start(capsys, tmp_path, data):
    start = tmp_path / "ship.json"
    start.write_bytes(data) if data else start.symlink_to("nowhere")
    status, out, err = run(capsys, "new", start)
    assert (status, out) == (1, "")
    assert "[unreadable-file]" in err


def test_list_shows_every_rule_set(capsys):
    status, out, _ = run(capsys, "list")
    assert status == 0
    assert all(f"{name}: " in out for name in built_in_ids())
    assert "expanse/donnager" in out


def test_list_shows_points_that_a_file_gives(capsys):
    lines = run(capsys, "list", "gothic").out.splitlines()
    assert next(line for line in lines if "gothic/spite" in line).endswith(" 40 pts")


@pytest.mark.parametrize(
    ("id", "words"),
    [("low-hull", "hull boxes"), ("x1", "mkp"), ("odd-pdc", "X2"), ("railgun", "4 × mass")],
)
def test_explain(capsys, id, words):
    status, out, _ = run(capsys, "explain", id)
    assert status == 0
    assert words in out


def test_explain_suggests_the_word_meant(capsys):
    status, _, err = run(capsys, "explain", "low-hul")
    assert status == 1
    assert "'low-hull'" in err
