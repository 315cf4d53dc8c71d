"""The designer reads and writes nothing outside its folder."""

import base64
import json

import pytest

from shipsheet._designer.errors import ErrorCause
from support.files import unzipped
from support.gothic import catalogue, entry, link, shared, system, unit, zipped
from support.ships import CASES

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()
SECRET = "Marigold"
CHANGES = ("rename", "duplicate", "delete", "users", "troubled-users", "watch")


@pytest.fixture
def outside(designer):
    """Beside the served folder: a ship, house rules and a section of rules, with links to them."""
    outside = designer.folder.parent / "outside"
    outside.mkdir()
    (outside / "ship.yaml").write_text(ARES.replace("Ares Vallis", SECRET))
    (outside / "club.yaml").write_text(f"extends: expanse\ntitle: {SECRET}\n")
    (outside / "items.yaml").write_text(f"items:\n  pds: {{name: {SECRET}}}\n")
    (outside / f"{SECRET}.yaml").write_text(ARES)
    (designer.folder / "link.yaml").symlink_to(outside / "ship.yaml")
    (designer.folder / "door").symlink_to(outside)
    (designer.folder / "loop").symlink_to(designer.folder / "loop")
    return outside


@pytest.mark.parametrize(
    "name",
    [
        "../outside/ship.yaml",
        "OUTSIDE/ship.yaml",
        "link.yaml",
        "door/ship.yaml",
        "door/new.yaml",
        "loop/../door/ship.yaml",
        ".git/config.yaml",
        "script.py",
        "nul\0.yaml",
    ],
)
def test_only_ship_files_inside_the_folder_are_opened_or_saved(designer, outside, name):
    name = name.replace("OUTSIDE", str(outside))
    before = {path: path.read_bytes() for path in outside.iterdir()}

    faults = [
        designer.refusal("open", file=name),
        designer.refusal("import", file=name),
        designer.refusal("new", ruleset=name),
        designer.refusal("save", file=name, text="name: x"),
        designer.refusal("save", file=name, text="name: x", restore=True),
        designer.refusal("portrait", file=name),
        designer.refusal("download", text=ARES, what="sheet", theme=name),
        *(designer.refusal(action, file=name, name="x") for action in CHANGES),
        designer.refusal("save", file=name, text="name: x", version="0"),
    ]

    assert {fault.cause for fault in faults} == {ErrorCause.FORBIDDEN}
    assert {path: path.read_bytes() for path in outside.iterdir()} == before


@pytest.mark.parametrize(
    "text",
    [
        "ships: [{design: ../outside/ship.yaml}]",
        "ships: [link.yaml]",
        "ships: [door]",
        "ships: ['door/*.yaml']",
        "ships: ['OUTSIDE/ship.yaml']",
        "based_on: ../outside/ship.yaml",
        "sides: [{fleet: ../outside/ship.yaml}, {fleet: link.yaml}]",
        ARES.replace("expanse", "../outside/club.yaml"),
        "extends: door/club.yaml",
        "extends: expanse\nitems: ../outside/items.yaml",
    ],
)
def test_a_file_cannot_reach_out_of_the_folder(designer, outside, text):
    text = text.replace("OUTSIDE", str(outside))

    view = designer.ask("view", text=text)

    assert "outside the folder" in view["findings"][0]["message"]
    assert SECRET not in json.dumps(view)
    assert designer.refusal("download", text=text, what="sheet").cause is ErrorCause.BAD_REQUEST


def test_links_that_lead_out_are_not_listed_or_matched(designer, outside):
    assert designer.ask("files")["files"] == []
    assert SECRET not in json.dumps(designer.ask("view", text="ships: ['*/*.yaml']"))


def test_a_catalogues_game_system_is_not_read_through_a_link(designer, outside):
    (outside / "Gothic.gst").write_text(system(shared(entry("Barge", unit()))))
    (designer.folder / "Gothic.gst").symlink_to(outside / "Gothic.gst")
    (designer.folder / "Fleet.cat").write_text(catalogue(link("Barge")))

    assert designer.refusal("import", file="Fleet.cat").cause is ErrorCause.BAD_REQUEST

    (outside / "Gothic.gst").replace(designer.folder / "Gothic.gst")
    assert designer.ask("import", file="Fleet.cat")["ships"][0]["title"] == "Barge"


def test_a_ships_name_cannot_choose_where_it_is_saved(designer):
    names = [designer.ask("save", text=ARES, title="../A/B")["file"] for _ in range(2)]

    assert names == ["a-b.yaml", "a-b-2.yaml"]


def test_a_dropped_files_name_cannot_choose_where_it_is_kept(designer):
    file = {"name": "../../system.gst", "data": base64.b64encode(b"<gameSystem/>").decode()}

    designer.ask("import", files=[file])
    designer.ask("import", files=[file])

    assert list(designer.folder.parent.rglob("*.gst")) == [designer.folder / "system.gst"]


def test_the_zip_of_the_folder_holds_nothing_from_outside_it(designer, outside):
    (designer.folder / "ares.yaml").write_text(ARES)

    assert list(unzipped(designer.ask("zip").data)) == ["ares.yaml"]


def test_a_zip_cannot_write_outside_the_folder(designer, outside):
    names = ["../evil.yaml", "/tmp/evil.yaml", "door/evil.yaml", ".git/evil.yaml", "evil.py"]
    before = set(designer.folder.parent.rglob("*"))

    answer = designer.drop({"ships.zip": zipped(dict.fromkeys(names, ARES))})

    assert len(answer["left_out"]) == len(names)
    assert set(designer.folder.parent.rglob("*")) == before


def test_deleted_files_are_not_kept_through_a_link(designer, outside):
    (designer.folder / ".deleted").symlink_to(outside)
    (outside / "1-old.yaml").write_text(ARES)
    (designer.folder / "ares.yaml").write_text(ARES)

    assert designer.refusal("delete", file="ares.yaml").cause is ErrorCause.FORBIDDEN
    assert designer.refusal("restore", id="1-old.yaml").cause is ErrorCause.NOT_FOUND
    assert (designer.folder / "ares.yaml").exists()
