"""How the designer's answers and errors travel over HTTP."""

import pytest

from support.ships import CASES

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()


@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        ("/", "text/html"),
        ("/_/static/main.js", "text/javascript"),
        ("/_/font/bold", "font/ttf"),
        ("/_/symbol/beam?mark=2", "image/svg+xml"),
    ],
)
def test_the_pages_files_have_their_types(server, path, content_type):
    answer = server.request("GET", path)

    assert (answer.status, answer.headers.get_content_type()) == (200, content_type)


@pytest.mark.parametrize("path", ["/_/static/app.py", "/_/font/thin", "/_/symbol/teapot", "/_/x"])
def test_an_unknown_address_is_not_found(server, path):
    answer = server.request("GET", path)

    assert answer.status == 404
    assert answer.json["message"]


@pytest.mark.parametrize(
    ("route", "body", "keys"),
    [
        ("settings", {}, "folder papers paper units file_bytes file_size suffixes"),
        ("files", {}, "files"),
        ("built-ins", {}, "built_ins"),
        ("rule-sets", {}, "rule_sets"),
        ("open", {"file": "ares.yaml"}, "text version"),
        ("new", {}, "text"),
        (
            "view",
            {"text": ARES},
            "text sheets unseen findings kind title rules colour documents document printable "
            "form variant gauges bill values",
        ),
        ("offers", {"text": ARES, "path": ["systems"]}, "offers"),
        ("enlist", {"text": "ships:\n", "ship": "ares.yaml"}, "text"),
        ("save", {"text": ARES}, "file version"),
        ("import", {"file": "ares.yaml"}, "ships notes"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_each_route_answers_with_the_keys_that_it_was_released_with(server, route, body, keys):
    (server.folder / "ares.yaml").write_text(ARES)

    answer = server.post(route, **body)

    assert answer.status == 200
    assert set(answer.json) >= set(keys.split())


def test_a_download_comes_with_its_name(server):
    answer = server.post("download", text=ARES.replace("Ares", "Arès"), what="sheet")

    assert answer.headers["File-Name"] == "ar%C3%A8s-vallis.pdf"
    assert answer.headers.get_content_type() == "application/pdf"
    assert answer.body.startswith(b"%PDF")


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("view", {}, 400, "needs 'text'"),
        ("open", {"file": "gone.yaml"}, 400, "cannot read gone.yaml"),
        ("open", {"file": "../ares.yaml"}, 403, "outside the folder"),
        ("save", {"file": "gone.yaml", "text": "", "version": "1"}, 409, "moved or deleted"),
    ],
)
def test_each_cause_of_error_has_its_status(server, route, body, status, words):
    answer = server.post(route, **body)

    assert answer.status == status
    assert words in answer.json["message"]


@pytest.mark.parametrize("body", ["[" * 100_000, "[", "[]"], ids=["deep", "broken", "list"])
def test_a_body_that_is_no_json_object_gets_a_message(server, body):
    answer = server.request("POST", "/_/view", body)

    assert answer.status == 400
    assert answer.json["message"]
