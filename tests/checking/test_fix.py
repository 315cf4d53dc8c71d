import codecs
import errno
from pathlib import Path

import pytest

from shipsheet._checking.fixing import mending_of
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._reading.yaml_edits import set_value
from support.files import ARES, changed, write
from support.ships import run, ships_in

pytestmark = pytest.mark.usefixtures("folder")

HEAD = "# Côté\u00a0club\n" + changed(ARES, "stated: {points: 155, pds: 3}\n", "")
STALE = HEAD + "stated:\n  Points: 160   # last season\n  pds: 03\n\n# the end"
FRESH = changed(STALE, "160", "155")


def fixed(capsys, content, status=0):
    path = write("ship.yaml", content)
    assert run(capsys, "check", "--fix", path).status == status
    return path.read_bytes()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=repr)
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp1252"),
    ],
)
def test_only_the_stale_figure_changes(capsys, mark, encoding, end):
    before, after = (mark + text.replace("\n", end).encode(encoding) for text in (STALE, FRESH))
    assert fixed(capsys, before) == after


def test_mixed_line_ends_stay_mixed_when_lines_are_lost(capsys):
    head = HEAD.replace("\n", "\r\n", 3) + "stated:\n  hull_rows:"
    after = fixed(capsys, head + "\n    - 5\n    - 2\n    - 1\n    - 1\n  pds: 3\r\n# end\n")
    assert after == (head + "\n    - 3\n    - 3\n    - 3\n  pds: 3\r\n# end\n").encode()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hull_rows: 5/4", "hull_rows: 3/3/3"),
        ("hull_rows: [3, 3, 2]", "hull_rows: [3, 3, 3]"),
        ("hull_rows: 9", "hull_rows: [3, 3, 3]"),
        ('points: "1"', 'points: "155"'),
        ("points: lots, pds: 1", "points: 155, pds: 3"),
    ],
)
def test_a_figure_keeps_the_manner_it_was_written_in(capsys, old, new):
    assert fixed(capsys, f"{HEAD}stated: {{{old}}}\n") == f"{HEAD}stated: {{{new}}}\n".encode()


@pytest.mark.parametrize("name", built_in_files(kind="ships"))
def test_every_derived_value_can_be_written_so_that_it_agrees(name):
    (ship,) = ships_in(name)
    wrong = dict.fromkeys(ship.derived.values, "wrong")
    path = write(
        "ship.yaml", set_value(built_in_files()[name].read_text("utf-8"), (0, "stated"), wrong)
    )
    write(path, mending_of(ships_in(path), [str(path)]).files[path.resolve()])
    assert ships_in(path)[0].legal


def test_it_says_what_it_changed_and_reports_what_is_left(capsys):
    write("ship.yaml", changed(STALE, "mass: 36", "mass: 35"))
    status, out, err = run(capsys, "check", "--fix", "ship.yaml")
    assert status == 1
    assert err.startswith("ship.yaml:18: changed points from 160 to 154\n")
    assert "[over-mass]" in out
    assert "stated-mismatch" not in out


def test_each_ship_of_a_file_and_a_design_inside_a_fleet_are_fixed(capsys):
    inline = "".join(f"    {line}\n" for line in STALE.splitlines())
    text = f"---\n{STALE}\n---\n---\n{FRESH}\n--- # two\nships:\n  - count: 2\n{inline}"
    assert fixed(capsys, text) == text.replace("160", "155").encode()


def test_a_design_reached_by_two_paths_is_fixed_once(capsys):
    path = write("ships/ares.yaml", STALE)
    write("fleets/red.yaml", "ships: [{design: ../ships/ares.yaml, count: 3}]")
    status, _, err = run(capsys, "check", "--fix", ".")
    assert (status, err.count("changed"), path.read_text("utf-8")) == (0, 1, FRESH)


def test_a_figure_that_is_right_for_a_ship_that_shares_it_stays(capsys):
    lighter = changed(HEAD, "  - breaching-pod\n", "")
    text = f"{lighter}stated: &same {{points: 155}}\n---\n{HEAD}stated: *same\n"
    assert fixed(capsys, text, status=1) == text.encode()


def test_a_waived_figure_stays(capsys):
    text = STALE + "\nwaive: {stated-mismatch: As printed}\n"
    assert fixed(capsys, text) == text.encode()


def test_a_ship_that_cannot_be_read_is_not_touched(capsys):
    text = changed(STALE, "stealth", "stelth")
    assert fixed(capsys, text, status=1) == text.encode()


def test_a_read_only_file_is_not_touched(capsys):
    path = write("ship.yaml", STALE)
    path.chmod(0o444)
    status, _, err = run(capsys, "check", "--fix", path)
    assert (status, path.read_text("utf-8")) == (1, STALE)
    assert "read-only" in err


def test_a_failure_leaves_the_file_as_it_was(capsys, monkeypatch):
    path = write("ship.yaml", STALE)

    def full(self, data):
        self.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    status, _, err = run(capsys, "check", "--fix", path)
    assert (status, path.read_text("utf-8"), list(Path().iterdir())) == (1, STALE, [path])
    assert "no space left" in err
    assert "changed" not in err


def test_house_rules_never_rewrite_a_built_in_ship():
    write("club.yaml", "extends: expanse\nitems: {fire-control: {points: 40}}\n")
    mending = mending_of(ships_in("expanse", rules="club.yaml"), ["expanse"])
    assert mending.files == {}
    assert "built in" in mending.left[0]
