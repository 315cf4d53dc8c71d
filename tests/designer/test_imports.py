"""Other programs' files, saved as ships and fleets; and ships that come in links."""

import base64
import json
import zlib

import pytest

from support.designer import as_dropped, gauges
from support.files import ARES
from support.ftlibship import bare
from support.gothic import cost, force, roster, selection, unit
from support.ships import OUTSIDE

ROSTER = roster(
    force(selection("Sloop", unit(), cost(60), number=2), selection("Barge", unit(), cost(100)))
)


def imported(designer, files, **choices):
    return designer.ask("import", files=as_dropped(files), **choices)


def test_a_roster_becomes_a_fleet_with_a_file_for_each_design(designer):
    found = imported(designer, {"Tuesday.ros": ROSTER})

    saved = designer.ask("save-ships", ships=found["ships"], fleet=found["fleet"])

    assert saved == {
        "saved": ["sloop.yaml", "barge.yaml"],
        "unchanged": [],
        "fleet": "patrol.yaml",
    }
    view = designer.ask("view", text=designer.text("patrol.yaml"))
    assert gauges(view) == {"points": "160", "ships": "3"}


def test_ships_that_were_imported_before_are_not_saved_twice(designer):
    designer.ask("save-ships", ships=imported(designer, {"a.ros": ROSTER})["ships"])

    ships = imported(designer, {"a.ros": ROSTER.replace('value="100"', 'value="110"')})["ships"]

    assert [(s["same"], s["namesake"]) for s in ships[1:]] == [
        ("sloop.yaml", "sloop.yaml"),
        ("", "barge.yaml"),
    ]
    assert designer.ask("save-ships", ships=ships)["saved"] == ["barge-2.yaml"]


def test_a_ship_that_cannot_be_read_is_named_and_the_others_come(designer):
    ships = [bare(name="Good"), bare(name="Bad", systems=[{"name": "teapot"}]), bare(name="Fine")]

    found = imported(designer, {"fleet.json": json.dumps({"name": "Three", "ships": ships})})

    assert [ship["title"] for ship in found["ships"]] == ["Good", "Fine"]
    assert [words.partition(":")[0] for words in found["left_out"]] == ["Bad"]


def test_an_import_offers_the_rule_sets_of_its_family_and_house_rules(designer):
    designer.put(club="extends: fleet-book\n", far="extends: gothic\n")
    files = {"plover.json": json.dumps(bare())}

    choices = [each["id"] for each in imported(designer, files)["rule_sets"]]

    assert choices == ["continuum", "expanse", "fleet-book", "club.yaml"]
    assert (
        "ruleset: club.yaml" in imported(designer, files, ruleset="club.yaml")["ships"][0]["text"]
    )


@pytest.mark.outside
def test_an_import_starts_with_the_rule_set_under_which_it_is_legal(designer):
    found = imported(
        designer, {"phalon.json": (OUTSIDE / "ftlibship" / "phalon.json").read_bytes()}
    )

    assert found["ruleset"] == "fleet-book"
    assert all(ship["legal"] for ship in found["ships"])


def code_for(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_holds_a_variant_in_full_and_says_what_it_lacks(designer):
    designer.put(ares=ARES)
    text = (
        "based_on: ares.yaml\nname: Éclair\nthrust: 5\npicture: '<svg><path d=\"M0 0 9 9 0 "
        "9Z\"/></svg>'"
    )

    shared = designer.ask("share", text=text)

    (designer.folder / "ares.yaml").unlink()
    view = designer.ask("view", text=designer.ask("receive", code=shared["code"])["text"])
    assert (view["title"], view["printable"], "thrust: 5" in view["text"]) == ("Éclair", True, True)
    assert shared["notes"] == ["Its picture is not in the link."]
    assert not list(designer.folder.iterdir())


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("", "damaged"),
        ("é!", "damaged"),
        (code_for(ARES.encode())[:-12], "cut short"),
        (code_for(bytes(20_000_000)), "at most"),
        (code_for(b"ships: ['*.yaml']"), "other than one ship"),
        (code_for(b"based_on: mine.yaml"), "other than one ship"),
        (code_for(b"extends: expanse"), "other than one ship"),
        (code_for(f"{ARES}---\n{ARES}".encode()), "other than one ship"),
        (code_for(b"name: !!python/object:os.system x"), "tags are not read"),
        (code_for(b"name: \x07"), "control character"),
    ],
    ids=range(10),
)
def test_a_link_that_holds_anything_else_is_refused(designer, code, words):
    assert words in str(designer.refusal("receive", code=code))
