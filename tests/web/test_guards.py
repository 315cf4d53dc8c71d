import json

import pytest

from shipsheet._web.guards import REQUEST_BYTES
from shipsheet._web.server import listen
from support.ships import CASES

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text()


def test_it_listens_on_the_loopback_address_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_served(server, name):
    host = f"{name}:{server.port}"

    answer = server.request("GET", "/", Host=host, Origin=f"http://{host}")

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
def test_a_foreign_host_or_origin_is_refused(server, headers):
    headers = {key: value.replace("PORT", str(server.port)) for key, value in headers.items()}

    page = server.request("GET", "/", **headers)
    saved = server.request("POST", "/_/save", json.dumps({"text": ARES}), **headers)

    assert (page.status, saved.status) == (403, 403)
    assert not list(server.folder.iterdir())


def test_a_plain_form_cannot_post(server):
    body = json.dumps({"text": ARES})

    assert server.request("POST", "/_/save", body, **{"Content-Type": "text/plain"}).status == 415


def test_a_request_that_is_too_large_is_refused_unread(server):
    answer = server.request("POST", "/_/view", **{"Content-Length": str(REQUEST_BYTES + 1)})

    assert answer.status == 413
