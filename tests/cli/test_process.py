"""The command among files, streams, signals and threads."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.files import ARES, changed, write
from support.fleets import fleet_job
from support.paper import text_of
from support.ships import AS_TYPED, ROOT, run, ships_in

pytestmark = pytest.mark.usefixtures("folder")
on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")


def shell(line, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "generator")} | environment
    line = line.replace("shipsheet ", f'"{sys.executable}" -m shipsheet ')
    return subprocess.run(line, shell=True, env=environment, capture_output=True)


@pytest.mark.parametrize("command", [["ranges"], ["export", "--to", "ftlibship"]])
@pytest.mark.parametrize("source", ["a.json", "fleet.yaml", "."])
def test_no_output_replaces_a_file_that_was_read(capsys, command, source):
    before = write("a.json", (AS_TYPED / "area-screen.json").read_bytes()).read_bytes()
    write("fleet.yaml", "ships: [a.json]")
    status, _, err = run(capsys, *command, source, "-o", "a.json")
    assert (status, Path("a.json").read_bytes()) == (2, before)
    assert "a.json is one of the files being read" in err


@pytest.mark.parametrize("figures", [None, "[1, # first note\n    2] # second note"])
def test_fix_keeps_every_comment(capsys, figures):
    text = (AS_TYPED / "fix-loses-comment.yaml").read_text()
    path = write(
        "a.yaml", f"{text.partition('lock_on:')[0]}lock_on: {figures}\n" if figures else text
    )
    assert run(capsys, "check", "--fix", path).status == 0
    assert re.findall("#.*", path.read_text()) == ["# first note", "# second note"]


@pytest.mark.parametrize("letter", ["\x85", "\u2028", "\ufeff", "\U000e0001", "\\", "\n"])
def test_all_that_import_writes_can_be_read(capsys, letter):
    ship = json.loads((AS_TYPED / "control-letter.json").read_text())
    ship |= {"name": f"Wait{letter} what", "notes": f"a{letter}b"}
    write("a.json", json.dumps({"name": f"x{letter}y", "ships": [ship]}))
    assert run(capsys, "import", "a.json", "-o", "out").status == 0
    assert ships_in("out")[0].name == ships_in("a.json")[0].name


def test_pages_left_from_a_longer_job_are_named_and_kept(capsys):
    write("p-7.svg", "old")
    status, _, err = run(capsys, "print", "expanse/corvette", "-o", "p.svg")
    assert (status, Path("p-7.svg").read_text()) == (0, "old")
    assert err.endswith("no part of this one: p-7.svg\n")


def test_threads_give_the_same_bytes_as_one_by_one():
    write(
        "threads.py",
        """
import shipsheet
from concurrent.futures import ThreadPoolExecutor
def made(job): return shipsheet.render_sheets(shipsheet.load(job[0]), format=job[1])
ships = ("expanse/corvette", "gothic/spite", "leviathan/pilum", "warp-ships/gadfly")
jobs = [(ship, format) for format in ("pdf", "svg", "png") for ship in ships]
print(list(ThreadPoolExecutor(8).map(made, jobs)) == list(map(made, jobs)))
""",
    )
    assert shell(f'"{sys.executable}" threads.py').stdout.strip() == b"True"


def test_standard_output_is_utf8_in_any_code_page():
    out = shell("shipsheet new expanse --name Аврора", PYTHONIOENCODING="cp1252").stdout
    assert "name: Аврора".encode() in out


@on_posix
def test_a_short_write_fails():
    line = "ulimit -f 8; shipsheet print expanse/corvette -o - >a.pdf"
    # The limit would cut bytecode short too, and spoil it for every other test.
    done = shell(line, PYTHONUNBUFFERED="1", PYTHONDONTWRITEBYTECODE="1")
    assert (done.returncode, done.stderr) == (
        1,
        b"shipsheet: cannot write the output: file too large\n",
    )


@on_posix
def test_closed_streams_give_no_traceback_and_no_note_in_a_pdf():
    write("a.yaml", changed(ARES, "Ares Vallis", "ᚠ"))
    assert shell("shipsheet print a.yaml -o - 2>&-").stdout.startswith(b"%PDF")
    done = shell("shipsheet show expanse/corvette >&-")
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.parametrize(
    "command", ["print", "pack", "export --to ftlibship", "cards --format html"]
)
def test_a_file_name_that_is_not_utf8_works(command):
    write(os.fsdecode(b"caf\xe9.yaml"), "ships: [continuum/midge]")
    done = shell(f"shipsheet {command} caf*.yaml")
    assert done.returncode == 0, done.stderr


@on_posix
def test_sigterm_leaves_no_part_file():
    write(
        "stopped.py",
        """
import os, pathlib, signal, sys
from shipsheet._cli.main import run
pathlib.Path.replace = lambda *_: os.kill(os.getpid(), signal.SIGTERM)
sys.argv[1:] = ["print", "expanse/corvette", "-o", "out/"]
run()
""",
    )
    done = shell(f'"{sys.executable}" stopped.py')
    assert (done.returncode, done.stderr, os.listdir("out")) == (143, b"", [])  # noqa: PTH208


def test_brackets_in_a_path_with_a_wildcard_are_plain(capsys):
    write("Fleet [2350]/a.yaml", ARES)
    assert run(capsys, "check", "Fleet [2350]/*.yaml").err.startswith("Checked 1 ship: 0 errors")


def test_rules_on_another_drive_are_named_in_full(capsys, monkeypatch):
    def across_drives(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    shutil.copy(AS_TYPED / "no-stealth-rules.yaml", "club.yaml")
    monkeypatch.setattr(os.path, "relpath", across_drives)
    assert run(capsys, "new", "club.yaml", "-o", "ships/a.yaml").status == 0
    assert ships_in("ships/a.yaml")[0].game.rules.id == "club"


@pytest.mark.parametrize("systems", [["pds"] * 4900, [{"type": "pds", "count": 4900}]])
def test_a_job_has_a_limit_on_its_items(systems):
    ship = {"ruleset": "continuum", "class": "X", "mass": 9000, "hull": 4100, "thrust": 0}
    job = fleet_job(ship | {"systems": systems, "count": 300})
    assert (job.whole, job.findings[-1].code) == (False, "over-limit")
    assert len(job.ships) < 100


def test_sarif_doubles_braces(capsys):
    log = json.loads(run(capsys, "check", AS_TYPED / "sarif-braces.yaml", "--format", "sarif").out)
    assert "{{type: pds, count: 2}}" in log["runs"][0]["results"][0]["message"]["text"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("site_name: Club\nmarkdown_extensions: [!!python/name:x.y ]\n", 0),
        ("extends: default\nrules: {line-length: disable}\n", 0),
        ("- hosts: all\n", 0),
        (changed(ARES, "ruleset:", "rulset:"), 1),
        (changed(ARES, "ruleset: expanse", "ruleset: expance"), 1),
        ("extends: expanse\nitems: 3\n", 1),
    ],
)
def test_the_hook_passes_over_other_programs_yaml(capsys, text, status):
    assert run(capsys, "check", "--skip-other-yaml", write("a.yml", text)).status == status


def test_common_marks_are_drawn_and_a_rare_letter_stops_nothing(capsys):
    marks = "″′★✓●○■□▲↔"
    ship = write("a.yaml", changed(ARES, "Ares Vallis", f"A{marks}"))
    assert run(capsys, "print", ship, "-o", "a.pdf").err == ""
    assert marks in text_of(Path("a.pdf").read_bytes())
    checked, printed = (
        run(capsys, each, AS_TYPED / "rare-letter.cat") for each in ("check", "print")
    )
    assert (checked.status, printed.status, checked.out) == (0, 0, printed.err)


def test_the_table_of_options_loads_no_job():
    script = "import sys, shipsheet._cli.arguments; print(*sys.modules)"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "generator")}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    loaded = {name for name in done.stdout.split() if name.startswith("shipsheet._jobs.")}
    assert loaded == {"shipsheet._jobs.options"}
