"""The designer downloads what the commands make, with their choices."""

import json

import pytest

from support.files import ARES, pdf_text, unzipped, write
from support.ships import run

FLEET = "name: Picket\nships: [expanse/corvette, expanse/morrigan]\n"
SCENARIO = """\
name: Duel
sides:
  - {name: Red, fleet: [expanse/corvette], secret: Marigold}
  - {name: Blue, fleet: [expanse/morrigan]}
"""


@pytest.mark.parametrize(
    ("choices", "command"),
    [
        (
            {"what": "sheet", "theme": "plain", "large_print": True},
            "print --theme plain --large-print",
        ),
        (
            {"what": "sheet", "theme": "ink.yaml", "compact": True},
            "print --theme ink.yaml --compact",
        ),
        ({"what": "ship-cards", "size": "tarot"}, "print --size tarot"),
        ({"what": "tablet"}, "print --format html"),
        ({"what": "cards", "size": "index", "rulings": True}, "cards --size index --rulings"),
        (
            {"what": "ranges", "format": "csv", "unit": "cm", "scale": "2"},
            "ranges --format csv --unit cm --scale 2",
        ),
        ({"what": "threats", "against": "expanse/raptor"}, "versus expanse/raptor"),
        ({"what": "pack", "without": "cards ranges"}, "pack --without cards,ranges"),
        (
            {"what": "book", "format": "html", "css": "club.css"},
            "book --format html --css club.css",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_download_is_the_file_that_the_command_writes(
    designer, capsys, monkeypatch, choices, command
):
    monkeypatch.chdir(designer.folder)
    designer.put(picket=FLEET, ink="portraits: false\n")
    write("club.css", "h1 { color: teal }")
    download = designer.ask("download", text=FLEET, file="picket.yaml", paper="a5", **choices)
    name, *flags = command.split()

    run(capsys, name, "picket.yaml", *flags, "--paper", "a5", "-o", download.name)

    assert (designer.folder / download.name).read_bytes() == download.data


def test_each_sides_pack_has_only_its_own_secret(designer):
    packs = unzipped(designer.ask("download", text=SCENARIO, what="pack", per_side=True).data)

    assert {name: "Marigold" in pdf_text(pdf) for name, pdf in packs.items()} == {
        "red.pdf": True,
        "blue.pdf": False,
    }


def test_portraits_come_under_their_ships_names(designer):
    pictures = unzipped(designer.ask("download", text=FLEET, what="portrait").data)

    assert list(pictures) == ["corvette-class.svg", "morrigan-class.svg"]


def test_what_could_not_be_made_as_asked_is_told(designer):
    download = designer.ask("download", text=ARES, what="ftlibship")

    assert json.loads(download.data)["name"] == "Ares Vallis"
    assert any("no place for" in note for note in download.notes)


def test_the_menu_has_the_folders_themes_and_enemies_of_the_same_game(designer):
    designer.put(ink="portraits: false\n", ares=ARES, orks="ships: [gothic/big-rusty]")

    products = designer.ask("download-menu", text=FLEET)["products"]
    options = {field["name"]: field["choices"] for each in products for field in each["fields"]}

    assert [value for value, _ in options["theme"]] == ["colour", "plain", "ink.yaml"]
    assert {value.partition("/")[0] for value, _ in options["against"]} == {
        "",
        "ares.yaml",
        "expanse",
    }


@pytest.mark.parametrize(
    "choices",
    [
        {"format": "doc"},
        {"scale": "big"},
        {"what": "pack", "side": "7"},
        {"what": "pack", "without": "tea"},
    ],
)
def test_a_choice_that_makes_no_sense_gets_a_message(designer, choices):
    assert str(designer.refusal("download", text=ARES, **{"what": "sheet"} | choices))


def test_threats_against_a_built_in_need_no_file_in_the_folder(designer):
    download = designer.ask("download", text=ARES, what="threats", against="expanse/morrigan")

    assert "Morrigan" in pdf_text(download.data)
