import base64
import json

import pytest

from shipsheet._web.guards import REQUEST_BYTES
from shipsheet._web.server import listen
from support.gothic import catalogue, entry, link, shared, system, unit
from support.ships import CASES

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()
SECRET = "Marigold"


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


def test_it_listens_on_the_loopback_address_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_served(designer, name):
    host = f"{name}:{designer.port}"

    answer = designer.request("GET", "/", Host=host, Origin=f"http://{host}")

    assert answer.status == 200
    assert "default-src 'self'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example:PORT"},
        {"Host": "localhost.other.example:PORT"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(designer, headers):
    headers = {key: value.replace("PORT", str(designer.port)) for key, value in headers.items()}

    page = designer.request("GET", "/", **headers)
    saved = designer.request("POST", "/_/save", json.dumps({"text": ARES}), **headers)

    assert (page.status, saved.status) == (403, 403)
    assert not list(designer.folder.iterdir())


def test_a_plain_form_cannot_post(designer):
    body = json.dumps({"text": ARES})

    assert designer.request("POST", "/_/save", body, **{"Content-Type": "text/plain"}).status == 415


def test_a_request_that_is_too_large_is_refused_unread(designer):
    answer = designer.request("POST", "/_/view", **{"Content-Length": str(REQUEST_BYTES + 1)})

    assert answer.status == 413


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

    answers = [
        designer.post("open", file=name),
        designer.post("import", file=name),
        designer.post("new", ruleset=name),
        designer.post("save", file=name, text="name: x"),
        designer.post("save", file=name, text="name: x", version="0"),
    ]

    assert {answer.status for answer in answers} == {403}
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
    assert designer.post("download", text=text, what="sheet").status == 400


def test_links_that_lead_out_are_not_listed_or_matched(designer, outside):
    assert designer.ask("files") == {"files": []}
    assert SECRET not in json.dumps(designer.ask("view", text="ships: ['*/*.yaml']"))


def test_a_catalogues_game_system_is_not_read_through_a_link(designer, outside):
    (outside / "Gothic.gst").write_text(system(shared(entry("Barge", unit()))))
    (designer.folder / "Gothic.gst").symlink_to(outside / "Gothic.gst")
    (designer.folder / "Fleet.cat").write_text(catalogue(link("Barge")))

    assert designer.post("import", file="Fleet.cat").status == 400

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


@pytest.mark.parametrize(
    "body",
    [
        "[" * 100_000,
        "[]",
        "{}",
        {"text": 1},
        {"text": ARES, "paper": "papyrus"},
        {"text": ARES, "edits": [1]},
        {"text": ARES, "edits": [None]},
        {"text": ARES, "edits": [{"action": "set", "path": []}]},
        {"text": ARES, "edits": [{"action": "set", "path": [[]]}]},
        {"text": ARES, "edits": [{"action": "set", "path": ["systems", 99, "count"]}]},
        {"text": ARES, "edits": [{"action": "add", "path": ["mass"], "value": "x"}]},
        {"text": "[", "edits": [{"action": "set", "path": ["mass"], "value": "1"}]},
    ],
    ids=range(12),
)
def test_a_request_that_makes_no_sense_gets_a_message(designer, body):
    answer = designer.request(
        "POST", "/_/view", body if isinstance(body, str) else json.dumps(body)
    )

    assert answer.status == 400
    assert answer.json["message"]
