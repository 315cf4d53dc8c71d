"""Past a limit, one message names the file and the limit, and --force changes nothing."""

from pathlib import Path

import pytest

from shipsheet._reading import limits
from shipsheet._reading.yaml_nodes import parse_yaml
from support import gothic as bs
from support.files import ARES, changed, write
from support.sample_files import FTLIBSHIP
from support.ships import job_of, run

pytestmark = pytest.mark.usefixtures("folder")

BARE = ARES[: ARES.index("systems:")]
PDS = '{"name": "pds"}, '
TURRET = f"  - {{type: turret, weapons: [{'k-gun, ' * 1000}]}}\n"
BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(10))
LONG_ALIASES = f"a: &a {'x' * 90_000}\nb: [{'*a, ' * 300}]"
TOO_MUCH = {
    "size.yaml": (lambda: ARES + "#" * 20_000_000, "20 MB"),
    "nesting.yaml": (lambda: BARE + "notes: " + "[" * 51 + "]" * 51, "50 levels"),
    "block-nesting.yaml": (lambda: "- " * 100_000, "50 levels"),
    "aliases.yaml": (lambda: BOMB, "20 MB"),
    "long-aliases.yaml": (lambda: LONG_ALIASES, "20 MB"),
    "mass.yaml": (lambda: changed(ARES, "mass: 36", "mass: 10001"), "10,000"),
    "vast-mass.yaml": (lambda: changed(ARES, "mass: 36", "mass: " + "9" * 5000), "10,000"),
    "items.yaml": (lambda: BARE + "systems:\n" + "- pds\n" * 5001, "5,000"),
    "count.yaml": (lambda: changed(ARES, "breaching-pod", "{type: pod, count: 5001}"), "5,000"),
    "million.yaml": (lambda: BARE + "systems:\n" + "- pds\n" * 10**6, "5,000"),
    "nested-million.yaml": (lambda: BARE + "systems:\n" + TURRET * 1000, "900,000"),
    "ships.yaml": (lambda: "---\n".join([ARES] * 5001), "5,000"),
    "lines.yaml": (lambda: "\n" * 2_000_001, "2,000,000"),
    "text.yaml": (lambda: changed(ARES, "FP F FS", "F " * 60_000), "100,000"),
    "name.yaml": (lambda: changed(ARES, "Ares Vallis", "A" * 201), "200"),
    "fleet.yaml": (lambda: "ships: [{design: expanse/corvette, count: 5001}]", "5,000"),
    "rules.yaml": (lambda: "extends: expanse\n" + BOMB, "20 MB"),
    "size.json": (lambda: " " * 20_000_001, "20 MB"),
    "nesting.json": (lambda: "[" * 100_000, "50 levels"),
    "mass.json": (lambda: changed(FTLIBSHIP, '"mass": 90', '"mass": 10001'), "10,000"),
    "items.json": (
        lambda: changed(FTLIBSHIP, '"weapons": [\n  {', f'"weapons": [{PDS * 5001}{{'),
        "5,000",
    ),
    "ships.json": (lambda: "[" + ",".join(['{"mass": 9}'] * 5001) + "]", "5,000"),
    "million.json": (lambda: f"[{('[' + '1,' * 999 + '1],') * 1000}1]", "900,000"),
    "size.rosz": (lambda: bs.zipped({"a.ros": " " * 20_000_001}), "20 MB"),
    "nesting.ros": (lambda: "<roster>" * 60, "50"),
    "ships.ros": (lambda: bs.roster(bs.force(bs.selection("A", bs.unit(), number=5001))), "5,000"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit_a_job_is_refused_even_when_forced(capsys, name):
    content, limit = TOO_MUCH[name]
    status, _, err = run(capsys, "print", "--force", write(name, content()), "-o", "a.pdf")
    finding, closing = err.splitlines()
    assert (status, closing, Path("a.pdf").exists()) == (1, "Nothing was printed.", False)
    assert finding.startswith(f"{name}:")
    assert f"the limit is {limit}" in finding


def test_ships_in_several_files_count_together(capsys, monkeypatch):
    monkeypatch.setattr(limits, "SHIPS", 3)
    files = [write(f"ships/{number}.yaml", f"{ARES}---\n{ARES}") for number in range(4)]
    for sources in (files[:2], files, ["ships"]):
        status, out, err = run(capsys, "check", *sources)
        assert (status, out.count("\n"), err[:15]) == (1, 1, "Checked 0 ships")
        assert "the limit is 3" in out


def test_what_is_just_inside_a_limit_is_read():
    assert len(parse_yaml("---\n# none\n" + "---\na: 1\n" * 5000 + "---\n", "f")) == 5000
    assert parse_yaml("[" * 50 + "]" * 50, "f")
    assert job_of(changed(ARES, "mass: 36", "mass: 10000")).whole
    assert job_of(ARES + "# a, b, c, d: - e\n" * 400_000).findings == []


@pytest.mark.parametrize("format", ["csv", "html"])
def test_odds_too_long_to_write_are_refused(capsys, format):
    text = changed(run(capsys, "new", "leviathan").out, "2, damage: [20", "9, damage: [10000")
    status, _, err = run(capsys, "ranges", "--force", write("a.yaml", text), "--format", format)
    assert status == 1
    assert "the limit is 4,000 digits" in err
