"""A designer that serves a folder of the test's own, and a browser to drive it."""

import http.client
import json
import shutil
import threading
from typing import NamedTuple

import pytest

from shipsheet._web.server import listen, make_server


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: object

    @property
    def json(self):
        return json.loads(self.body)


class Server:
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


@pytest.fixture
def server(tmp_path):
    folder = tmp_path / "My Fleets"
    folder.mkdir()
    listener = listen(0)
    waitress = make_server(folder, listener)
    stop = threading.Event()

    def serve():  # as `waitress.run` does, but with a way to stop
        while not stop.is_set():
            waitress.asyncore.loop(timeout=0.05, map=waitress._map, count=1)

    thread = threading.Thread(target=serve)
    thread.start()
    yield Server(folder, listener.getsockname()[1])
    stop.set()
    thread.join()
    waitress.task_dispatcher.shutdown()
    waitress.asyncore.close_all(waitress._map)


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
def page(browser, server):
    """Fails the test if a script throws, or if the page asks anything of another site."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda asked: server.url[:-1] in asked.url or faults.append(asked.url))
    yield page
    context.close()
    assert not faults
