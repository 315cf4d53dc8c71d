"""A designer that serves a folder of the test's own, and a browser to drive it."""

import http.client
import json
import shutil
import threading
from typing import NamedTuple

import pytest

from shipsheet import PangoMissingError
from shipsheet._documents.html import pdf as typesetter
from shipsheet._web.server import listen, make_server


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: object

    @property
    def json(self):
        return json.loads(self.body)


class Designer:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        self.url = f"http://127.0.0.1:{port}/"

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json", **headers})
            response = connection.getresponse()
            return Answer(response.status, response.read(), response.headers)
        finally:
            connection.close()

    def post(self, route, **body):
        return self.request("POST", f"/_/{route}", json.dumps(body))

    def ask(self, route, **body):
        answer = self.post(route, **body)
        assert answer.status == 200, answer.body
        return answer.json

    def edit(self, text, action, path, value=None, **work):
        edits = [{"action": action, "path": path, "value": value}]
        return self.ask("view", text=text, edits=edits, **work)


@pytest.fixture
def designer(tmp_path):
    folder = tmp_path / "My Fleets"
    folder.mkdir()
    listener = listen(0)
    server = make_server(folder, listener)
    stop = threading.Event()

    def serve():  # as `server.run` does, but with a way to stop
        while not stop.is_set():
            server.asyncore.loop(timeout=0.05, map=server._map, count=1)

    thread = threading.Thread(target=serve)
    thread.start()
    yield Designer(folder, listener.getsockname()[1])
    stop.set()
    thread.join()
    server.task_dispatcher.shutdown()
    server.asyncore.close_all(server._map)


@pytest.fixture
def no_pango(monkeypatch):
    def missing():
        raise PangoMissingError

    monkeypatch.setattr(typesetter, "load_weasyprint", missing)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on the PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    playwright.expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def page(browser, designer):
    """Fails the test if a script throws, or if the page asks anything of another site."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda asked: designer.url[:-1] in asked.url or faults.append(asked.url))
    yield page
    context.close()
    assert not faults
