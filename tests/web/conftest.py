"""A designer of the test's own, served or as a static site, and a browser to drive it."""

import sqlite3
from contextlib import closing

import pytest

from shipsheet._site.building import site_files
from shipsheet._site.own_files import write_site
from support.chromium import FLAGS, find_chromium
from support.files import ARES
from support.hosts import Server, StaticHost
from support.ships import ROOT
from support.tablet import Tablet

RUNTIME = ROOT / ".pyodide" / "node_modules" / "pyodide"
LIBRARY = {"club/morning-star.yaml": ARES.replace("Ares Vallis", "Morning Star").encode()}
PATIENCE_MS = 90_000  # a site starts Python, on a machine that is running other tests


@pytest.fixture
def server(tmp_path):
    (folder := tmp_path / "My Fleets").mkdir()
    yield (server := Server(folder))
    server.stop()


@pytest.fixture(scope="session")
def runtime():
    if not RUNTIME.is_dir():
        pytest.skip("there is no copy of Pyodide; `make site` fetches one")
    return RUNTIME


@pytest.fixture(scope="session")
def built_site(runtime, tmp_path_factory, worker_id):
    """The first worker to need it builds it. The database makes any other wait for that."""
    folder = tmp_path_factory.getbasetemp()
    shared = folder if worker_id == "master" else folder.parent
    with closing(sqlite3.connect(shared / "site.db", timeout=600)) as kept, kept:
        kept.execute("BEGIN EXCLUSIVE")
        kept.execute("CREATE TABLE IF NOT EXISTS files (name, data)")
        files = dict(kept.execute("SELECT name, data FROM files ORDER BY rowid"))
        if not files:
            files = site_files(LIBRARY, runtime, pytest.fail)
            kept.executemany("INSERT INTO files VALUES (?, ?)", files.items())
    return files


@pytest.fixture
def site(built_site, tmp_path):
    host = StaticHost(tmp_path / "www")
    write_site(built_site, host.folder)
    yield host
    host.stop()


@pytest.fixture(params=["server", "site"])
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def browser():
    if not (chromium := find_chromium()):
        pytest.skip("Chromium is not on the PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    playwright.expect.set_options(timeout=PATIENCE_MS)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser, request):
    """Fails the test if a script throws, or if anything is asked of another address."""
    name = next(each for each in ("host", "site", "server") if each in request.fixturenames)
    url, faults = request.getfixturevalue(name).url, []
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda thrown: faults.append(thrown.error))
    context.on(
        "request", lambda asked: asked.url.startswith((url, "blob:")) or faults.append(asked.url)
    )
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def tablet(browser):
    yield (tablet := Tablet(browser))
    tablet.close()
