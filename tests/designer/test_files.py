"""Saving, renaming, deleting and dropping files: nothing is lost, and no name is left wrong."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from shipsheet._reading import limits
from support.designer import as_dropped
from support.files import ARES, changed, unzipped, write
from support.gothic import zipped
from support.ships import ROOT, ships_in

OTHER = changed(ARES, "Ares Vallis", "Impostor")
FLEET = "ships:\n  - ares.yaml  # the flagship\n"
AS_ANOTHER_USER = """
import os, sys
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from shipsheet._designer.actions import perform
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace

workspace = Workspace(FileStore(Path(sys.argv[2])))
ares = {"file": "ares.yaml", **perform(workspace, "open", {"file": "ares.yaml"})}
if os.geteuid() == 0:
    os.setuid(65534)
for action, arguments in [
    ("save", ares | {"text": "name: Changed"}),
    ("save", {"text": "name: New", "title": "New"}),
    ("rename", ares | {"name": "other"}),
    ("duplicate", ares),
    ("delete", ares),
]:
    try:
        perform(workspace, action, arguments)
    except DesignerError as fault:
        print(fault)
"""


def test_a_copy_and_a_restored_file_keep_the_line_ends(designer):
    path = write(designer.folder / "ares.yaml", ARES.replace("\n", "\r\n"))
    crlf, opened = path.read_bytes(), designer.ask("open", file="ares.yaml")
    saving = {"file": "ares.yaml", "text": ARES, "ending": opened["ending"], "title": "Copy"}

    assert designer.ask("save", **saving, restore=True)["file"] == "copy.yaml"
    path.unlink()
    assert designer.ask("watch", file="ares.yaml")["version"] is None
    assert designer.ask("save", **saving, restore=True)["file"] == "ares.yaml"

    assert path.read_bytes() == path.with_stem("copy").read_bytes() == crlf


@pytest.mark.skipif(os.name == "nt", reason="a folder there has no such mode")
def test_a_read_only_folder_gives_a_message_and_stays_as_it_was():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        write(Path(folder, "ares.yaml"), ARES).chmod(0o444)
        Path(folder).chmod(0o555)
        command = [sys.executable, "-c", AS_ANOTHER_USER, ROOT / "generator", folder]

        said = subprocess.run(command, capture_output=True, text=True, check=True).stdout

        assert [line.startswith("cannot write ") for line in said.splitlines()] == [True] * 5
        assert folder not in said
        assert {path.name: path.read_text() for path in Path(folder).iterdir()} == {
            "ares.yaml": ARES
        }


def test_the_folders_stamp_changes_with_any_file(designer):
    stamps = [designer.ask("watch")["stamp"]]
    for text in (ARES, OTHER):
        designer.put(ares=text)
        stamps.append(designer.ask("watch")["stamp"])

    assert len(set(stamps)) == 3
    assert designer.ask("watch")["stamp"] == stamps[-1]


def test_a_folder_past_the_limit_lists_what_it_can_and_says_so(designer, monkeypatch):
    monkeypatch.setattr(limits, "SHIPS", 3)
    designer.put(**dict.fromkeys("abcde", ARES))

    listing = designer.ask("files")

    assert [card["file"] for card in listing["files"]] == ["a.yaml", "b.yaml", "c.yaml"]
    assert "more than 3" in listing["warning"]


def test_a_renamed_file_is_still_used_by_all_that_used_it(designer):
    designer.put(ares=ARES, patrol=FLEET, variant="based_on: ./ares.yaml\nnotes: ares.yaml\n")
    write(
        designer.folder / "games" / "raid.yaml",
        "sides: [{fleet: [../ares.yaml]}, {fleet: ../patrol.yaml}]",
    )
    users = ["patrol.yaml", "variant.yaml", "games/raid.yaml"]
    assert designer.ask("users", file="ares.yaml")["files"] == users

    assert designer.ask("rename", file="ares.yaml", name="Old Faithful") == {
        "file": "Old Faithful.yaml",
        "changed": users,
    }

    assert designer.text("patrol.yaml") == FLEET.replace("ares", "Old Faithful")
    assert designer.text("variant.yaml") == "based_on: Old Faithful.yaml\nnotes: ares.yaml\n"
    assert [ship.title for ship in ships_in(designer.folder / "games")] == ["Ares Vallis"] * 2


@pytest.mark.parametrize(
    ("name", "file"), [("../up", "up.yaml"), (".hidden", "hidden.yaml"), ("nul", "nul-ship.yaml")]
)
def test_a_new_name_stays_a_plain_name(designer, name, file):
    designer.put(ares=ARES)

    assert designer.ask("rename", file="ares.yaml", name=name)["file"] == file


def test_renaming_never_replaces_a_file(designer):
    designer.put(ares=ARES, other=OTHER)

    assert "already" in str(designer.refusal("rename", file="ares.yaml", name="other"))
    assert (designer.text("ares.yaml"), designer.text("other.yaml")) == (ARES, OTHER)


def test_a_deleted_file_can_be_brought_back_even_if_its_name_is_taken(designer):
    write(designer.folder / "100%" / "ares.yaml", ARES)
    copy = designer.ask("duplicate", file="100%/ares.yaml")["file"]
    id = designer.ask("delete", file="100%/ares.yaml")["id"]
    listing = designer.ask("files")
    assert [card["file"] for card in listing["files"]] == [copy]
    assert listing["deleted"] == [{"id": id, "file": "100%/ares.yaml"}]
    write(designer.folder / "100%" / "ares.yaml", OTHER)

    assert designer.text(designer.ask("restore", id=id)["file"]) == designer.text(copy) == ARES
    assert designer.text("100%/ares.yaml") == OTHER
    assert designer.ask("files")["deleted"] == []


def test_dropped_files_keep_their_names_and_their_bytes(designer):
    rules = b"extends: expanse\r\n"
    designer.drop({"Our Club.yaml": rules})
    designer.drop({"ares.yaml": changed(ARES, "expanse", "Our Club.yaml")})

    assert (designer.folder / "Our Club.yaml").read_bytes() == rules
    assert ships_in(designer.folder / "ares.yaml")[0].game.rules.id == "Our Club"


@pytest.mark.parametrize(
    ("answer", "in_the_fleet", "mine"),
    [("both", "Ares Vallis", OTHER), ("replace", "Ares Vallis", ARES), ("skip", "Impostor", OTHER)],
)
def test_a_name_that_is_taken_is_asked_about_and_the_fleet_follows(
    designer, answer, in_the_fleet, mine
):
    designer.put(ares=OTHER)
    files = {"patrol.yaml": FLEET, "ares.yaml": ARES}
    assert designer.drop(files) == {"clashes": ["ares.yaml"]}
    assert not (designer.folder / "patrol.yaml").exists()

    designer.drop(files, ares=answer)

    assert ships_in(designer.folder / "patrol.yaml")[0].title == in_the_fleet
    assert designer.text("ares.yaml") == mine
    assert len(designer.ask("files")["deleted"]) == (answer == "replace")


def test_a_fleet_that_is_dropped_without_its_folders_finds_the_ships_that_came_with_it(designer):
    designer.drop({"patrol.yaml": "ships: [../ships/ares.yaml]", "ares.yaml": ARES})

    assert designer.text("patrol.yaml") == "ships: [ares.yaml]"


def test_the_zip_of_a_folder_loads_as_the_same_files(designer):
    files = {"ships/ares.yaml": ARES.encode(), "patrol.yaml": b"ships: [ships/ares.yaml]\r\n"}
    designer.drop({"club.zip": zipped(files | {"__MACOSX/._patrol.yaml": b""})})
    saved = designer.ask("zip").data

    assert unzipped(saved) == files
    assert sorted(designer.drop({"again.zip": saved})["unchanged"]) == sorted(files)


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"PK junk", "damaged"), (zipped({"a.yaml": ARES})[:-30], "damaged"), (None, "the limit")],
    ids=["junk", "cut", "vast"],
)
def test_a_bad_zip_is_refused(designer, data, words):
    data = data or zipped({"a.yaml": bytes(100_000_001)})

    assert words in str(designer.refusal("add-files", files=as_dropped({"ships.zip": data})))
    assert not list(designer.folder.iterdir())


def test_a_picture_is_saved_once_beside_its_ship_and_only_if_it_can_be_drawn(designer):
    svg = {"My Ship.svg": '<svg><path d="M0 0 L40 5 0 10Z"/></svg>'}

    names = [
        designer.ask("add-picture", file="mars/ares.yaml", files=as_dropped(svg)) for _ in range(2)
    ]

    assert names == [{"name": "my-ship.svg"}] * 2
    assert "not a whole" in str(
        designer.refusal("add-picture", files=as_dropped({"x.png": "junk"}))
    )
    assert [path.name for path in designer.folder.rglob("*.*")] == ["my-ship.svg"]


def test_unsaved_work_is_in_the_zip_beside_its_file(designer):
    designer.put(ares=ARES)
    unsaved = [{"file": "ares.yaml", "text": OTHER}, {"title": "New ship", "text": "name: x"}]

    files = unzipped(designer.ask("zip", unsaved=unsaved).data)

    assert files == {
        "ares.yaml": ARES.encode(),
        "ares-unsaved-1.yaml": OTHER.encode(),
        "new-ship-unsaved-1.yaml": b"name: x",
    }


def test_a_rename_is_undone_to_the_very_name_but_not_into_another_folder(designer):
    designer.put(zed=ARES)

    assert (
        designer.ask("rename", file="zed.yaml", name="Ship v1.2", exact=True)["file"]
        == "Ship v1.2.yaml"
    )
    for name in ("../up", "in/side", ".hidden"):
        assert str(designer.refusal("rename", file="Ship v1.2.yaml", name=name, exact=True))
