import io
import sys
from pathlib import Path

from shipsheet._cli import progress, watch
from support.fleets import ARES
from support.ships import run
from support.terminal import Terminal


def test_it_prints_on_each_save_and_lives_through_broken_files(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    design, fleet, out = Path("yard/a.yaml"), Path("fleet.yaml"), Path("out.svg")
    design.parent.mkdir()
    fleet.write_text("ships: [yard/a.yaml]\n")
    good = Path(ARES).read_text()
    saves = [
        lambda: design.write_text(good),  # it was missing at first
        lambda: design.write_text("name: [oops\n"),
        lambda: design.write_text(good.replace("Ares Vallis", "Renamed")),
        fleet.unlink,
    ]
    seen, pauses = [], []

    def pause(_seconds):
        """Nothing may be printed again between saves."""
        pauses.append(None)
        if len(pauses) % 5 == 0:
            seen.append(out.exists() and ("Renamed" in out.read_text("utf-8"), out.stat().st_ino))
            if not saves:
                raise KeyboardInterrupt
            saves.pop(0)()

    monkeypatch.setattr(watch.time, "sleep", pause)
    status, printed, err = run(capsys, "print", fleet, "--watch", "-o", out)
    assert (status, printed.split()) == (0, ["out.svg"] * 2)
    assert [each and each[0] for each in seen] == [False, False, False, True, True]
    assert seen[1] == seen[2]
    assert (err.count("[unknown-source]"), err.count("[bad-syntax]")) == (2, 1)


def test_a_folder_is_watched_for_new_ships_but_not_for_its_own_output(
    capsys, tmp_path, monkeypatch
):
    (tmp_path / "a.yaml").write_text(Path(ARES).read_text())
    steps = iter(range(12))

    def pause(_seconds):
        if (step := next(steps, None)) is None:
            raise KeyboardInterrupt
        if step == 5:
            (tmp_path / "b.yaml").write_text(Path(ARES).read_text())

    monkeypatch.setattr(watch.time, "sleep", pause)
    assert run(capsys, "print", tmp_path, "--watch", "-o", tmp_path / "x.pdf").out.count("\n") == 2


def test_progress_shows_only_on_a_terminal_and_is_wiped(monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    for stream, shown in ((Terminal(), ["Sheets: 3 of 9"]), (io.StringIO(), [])):
        monkeypatch.setattr(sys, "stderr", stream)
        with progress.progress_line() as show:
            show("Sheets", 3, 9)
        lines = [line for line in stream.getvalue().split("\r") if line]
        assert lines == shown + [" " * len(line) for line in shown]
