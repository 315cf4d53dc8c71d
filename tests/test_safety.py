"""Users' text stays text, and a failure spoils nothing that was there."""

import errno
import html
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.files import ARES, changed, write
from support.paper import text_of
from support.ships import ROOT, run

pytestmark = pytest.mark.usefixtures("folder")

TRICKS = [
    "{{ 7*191 }} {% raise %} {0.__class__}",
    '</title></style><link rel=attachment href="private.txt">',
    "\"'><img src=private.txt> @import url(private.txt);",
]


def tricked(trick):
    """House rules and a ship, with the trick in each kind of text that they can put on a page."""
    rules = {
        "extends": "expanse",
        **{"title": trick, "credit": trick},
        "items": {"k-gun": {"name": trick}},
        "card": {
            "ours": {"title": trick, "text": trick, "points": [trick], "table": [[trick], [trick]]}
        },
    }
    write("club.yaml", json.dumps(rules))
    ship = changed(ARES, "Ares Vallis", f"{json.dumps(trick)}\nnotes: {json.dumps(trick)}")
    return write("ship.yaml", changed(ship, "expanse", "club.yaml"))


@pytest.mark.parametrize("trick", TRICKS)
@pytest.mark.parametrize(
    ("command", "output"), [("cards", "a.html"), ("ranges", "a.html"), ("print", "a.svg")]
)
def test_text_from_ships_and_rules_is_never_run_or_taken_as_markup(capsys, command, output, trick):
    assert run(capsys, command, tricked(trick), "-o", output).status == 0
    page = Path(output).read_text("utf-8")
    assert trick in html.unescape(page)
    assert not any(sign in page for sign in ("<img", "<link", ">1337", "1337 "))
    assert "private.txt" not in page.partition("<style")[2].partition("</style>")[0]


@pytest.mark.parametrize(
    "command",
    [
        *("cards", "ranges", "pack"),
        *(
            pytest.param(f"{c} --css club.css", marks=pytest.mark.pango)
            for c in ("cards", "ranges")
        ),
    ],
)
def test_no_text_makes_a_pdf_ask_for_a_file(capsys, command):
    """WeasyPrint's asking for any file would be an error."""
    write("private.txt", "Launch codes")
    write("club.css", "h1 { color: red }")
    assert run(capsys, *command.split(), tricked(" ".join(TRICKS)), "-o", "a.pdf").status == 0
    made = Path("a.pdf").read_bytes()
    assert "{{7*191}}" in "".join(text_of(made).split())
    assert b"EmbeddedFile" not in made


@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "no space left on device"),
        (OSError(errno.EROFS, "Read-only file system"), 1, "read-only file system"),
        (PermissionError(errno.EACCES, "Permission denied"), 1, "permission denied"),
        (KeyboardInterrupt(), 130, "stopped"),
    ],
    ids=["full disk", "read-only disk", "read-only folder", "ctrl-c"],
)
def test_a_failure_on_a_later_page_leaves_all_earlier_output_whole(
    capsys, monkeypatch, fault, status, words
):
    ships = write("ships.yaml", f"{ARES}---\n{ARES}")
    earlier = [write(f"out/a-{page}.svg", "earlier") for page in (1, 2)]
    real, written = Path.write_bytes, []

    def failing(path, data):
        written.append(real(path, data[:100]))
        if len(written) == 2:
            raise fault

    monkeypatch.setattr(Path, "write_bytes", failing)
    result = run(capsys, "print", ships, "--one-per-page", "-o", "out/a.svg")
    assert (result.status, result.out, result.err.count("\n")) == (status, "", 1)
    assert words in result.err
    assert {path: path.read_text() for path in Path("out").iterdir()} == dict.fromkeys(
        earlier, "earlier"
    )


def test_a_write_that_the_system_really_cuts_short_leaves_the_earlier_file():
    resource = pytest.importorskip("resource")
    earlier = write("out/a.pdf", "earlier")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "shipsheet", "print", "expanse/corvette", "-o", earlier],
        env=os.environ | {"PYTHONPATH": str(ROOT / "generator")},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (
        1,
        f"shipsheet: cannot write {earlier}: file too large\n",
    )
    assert [path.read_text() for path in Path("out").iterdir()] == ["earlier"]


def test_a_bad_font_file_gets_a_plain_message(capsys, monkeypatch):
    monkeypatch.setenv("SHIPSHEET_FONTS", str(write("runes.ttf", "not a font")))
    status, _, err = run(capsys, "print", write("a.yaml", changed(ARES, "Ares Vallis", "ᚠᚢ")))
    assert (status, err.count("\n")) == (1, 1)
    assert "runes.ttf, named in SHIPSHEET_FONTS" in err
