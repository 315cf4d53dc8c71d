"""WeasyPrint's pages do not depend on the fonts that a machine has."""

import os
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont

import shipsheet
from shipsheet._drawing.faces import BOLD, CUTS
from support.files import write
from support.paper import text_of
from support.ships import ROOT

pytestmark = pytest.mark.pango


@pytest.fixture
def machines(tmp_path):
    """Fontconfig's settings: with no font, and with a Fira Sans Condensed of wider letters."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    for file in (cut.file for cut in CUTS):
        with TTFont(file) as font:
            metrics = font["hmtx"].metrics
            metrics.update({name: (wide + 200, left) for name, (wide, left) in metrics.items()})
            font.save(folder / file.name)
    cache = f"<cachedir>{tmp_path / 'cache'}</cachedir>"
    write(tmp_path / "bare.conf", f"<fontconfig>{cache}</fontconfig>")
    write(tmp_path / "fira.conf", f"<fontconfig><dir>{folder}</dir>{cache}</fontconfig>")
    return tmp_path / "bare.conf", tmp_path / "fira.conf"


def printed_on(machine, *arguments):
    environment = os.environ | {
        "FONTCONFIG_FILE": str(machine),
        "PYTHONPATH": str(ROOT / "generator"),
    }
    command = [sys.executable, "-m", "shipsheet", *map(str, arguments), "-o", "-"]
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout


@pytest.mark.parametrize("css", ["", "footer { font-family: inherit }"])
def test_a_machines_own_fira_sans_changes_nothing(tmp_path, machines, css):
    write(tmp_path / "club.css", css)
    command = ("ranges", "expanse/morrigan", "--css", tmp_path / "club.css")

    without, with_fira = (printed_on(machine, *command) for machine in machines)

    assert without == with_fira


def test_a_club_may_still_name_a_font_of_the_machine(tmp_path, machines):
    write(tmp_path / "club.css", "h1 { font-family: 'Club Display' }")
    with TTFont(BOLD.file) as font:
        for record in font["name"].names:
            if record.nameID in (1, 4, 6, 16):
                record.string = "Club Display"
        font.save(tmp_path / "fonts" / "club.ttf")
    command = ("ranges", "expanse/morrigan", "--css", tmp_path / "club.css")

    without, with_it = (printed_on(machine, *command) for machine in machines)

    assert without != with_it


def test_a_letter_that_our_fonts_lack_is_a_question_mark_in_a_book(tmp_path, caplog):
    write(tmp_path / "ship.yaml", "based_on: expanse/morrigan\nname: Kite ★ ☠\n")

    pdf = shipsheet.render_book(shipsheet.load(tmp_path / "ship.yaml"))

    assert "Kite ★ ?" in text_of(pdf)
    assert "timestamp" not in caplog.text
