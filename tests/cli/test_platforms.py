"""What Windows and a Mac do differently, and what a PDF says of itself."""

import errno
import os
import sys
from ctypes.macholib import dyld
from pathlib import Path

import pytest
import yaml

import shipsheet
from shipsheet._cli import serve_command
from shipsheet._documents.html import pdf
from support.files import write
from support.ships import run


def test_new_takes_a_built_in_ship_with_a_backslash(capsys):
    result = run(capsys, "new", "expanse\\donnager")

    assert (result.status, yaml.safe_load(result.out)["mass"]) == (0, 300)


@pytest.mark.parametrize("name", ["h.json", "ships/h.json"])
def test_new_starts_from_another_programs_ship(capsys, folder, name):
    run(capsys, "export", "continuum/aviary", "--to", "ftlibship", "-o", name)

    result = run(capsys, "new", name, "--name", "Heron", "-o", "heron.yaml")

    ship = yaml.safe_load(Path("heron.yaml").read_text("utf-8"))
    assert (result.status, ship["name"], ship["ruleset"]) == (0, "Heron", "continuum")


def test_new_sends_a_file_of_several_ships_to_import(capsys, folder):
    run(
        capsys,
        "export",
        "continuum/aviary",
        "continuum/aviary",
        "--to",
        "ftlibship",
        "-o",
        "two.json",
    )

    assert "has 2 ships; `shipsheet import`" in run(capsys, "new", "two.json").err


def test_a_missing_file_with_a_backslash_is_not_called_a_rule_set(capsys, folder):
    assert "there is no file" in run(capsys, "new", "ships\\h.json").err


@pytest.mark.parametrize(("number", "words"), [(10048, "already in use"), (10013, "reserved")])
def test_a_port_that_windows_refuses_is_explained(capsys, folder, monkeypatch, number, words):
    def refuse(port):
        raise OSError(number, "Unknown error")

    monkeypatch.setattr(serve_command, "listen", refuse)

    assert words in run(capsys, "serve", "--port", "8000").err


def test_printing_over_an_open_file_on_windows_says_to_close_it(capsys, folder, monkeypatch):
    def refuse(self, target):
        raise PermissionError(errno.EACCES, "Access is denied")

    run(capsys, "print", "expanse/morrigan", "-o", "a.pdf")
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(sys, "platform", "win32")

    result = run(capsys, "print", "expanse/morrigan", "-o", "a.pdf")

    assert "a.pdf: access is denied; if it is open in another program, close it" in result.err
    assert list(Path().iterdir()) == [Path("a.pdf")]


def test_a_mac_looks_for_pango_where_homebrew_puts_it(monkeypatch):
    searched = []

    class Watcher:
        def find_spec(self, name, path, target=None):
            searched.extend(dyld.dyld_default_search("libpango-1.0.dylib"))
            raise OSError("cannot load library")

    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setattr(sys, "meta_path", [Watcher()])
        with pytest.raises(pdf.PangoMissingError) as raised:
            pdf.load_weasyprint()

    assert searched[1:3] == ["/mine/libpango-1.0.dylib", "/opt/homebrew/lib/libpango-1.0.dylib"]
    assert "DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib" in str(raised.value)
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == "/mine"


def test_a_pdf_has_the_version_of_the_hints_that_it_uses():
    """ISO 32000, table 150: `PrintScaling` came with 1.6, and `Duplex` with 1.7."""
    card = shipsheet.render_cards("expanse")

    assert b"/Duplex" in card
    assert card.startswith(b"%PDF-1.7")


def test_list_shows_a_folders_fleets_and_not_their_built_in_ships(capsys, folder):
    write("ships/heron.yaml", "based_on: expanse/morrigan\nname: Heron\n")
    write("ships/picket.yaml", "name: Picket\nships: [expanse/corvette, heron.yaml]\n")
    write("ships/duel.yaml", "sides: [{fleet: picket.yaml}, {name: B, fleet: [expanse/raptor]}]")

    lines = run(capsys, "list", "ships").out.splitlines()

    rows = dict(line.split(None, 1) for line in lines if line.startswith(" "))
    assert [Path(file).name for file in rows] == ["heron.yaml", "picket.yaml", "duel.yaml"]
    assert rows[str(Path("ships/picket.yaml"))].startswith("Fleet: Picket, 2 ships")
