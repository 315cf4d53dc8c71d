import gc
from functools import cache

import pytest

from shipsheet._documents.html.pdf import PangoMissingError, load_weasyprint
from support.ships import OUTSIDE

NO_PANGO = "the Pango library, which a book or --css needs for a PDF, is not installed"


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="rewrite the reference pictures")


def pytest_configure():
    """The usual search for garbage, every 700 objects, would take much of the tests' time."""
    gc.set_threshold(1_000_000)


def pytest_collection_finish():
    """The modules and their tests stay to the end, so no search need look at them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _same_locale(monkeypatch):
    """The default paper follows the locale; tests should not."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def pytest_runtest_setup(item):
    if item.get_closest_marker("outside") and not OUTSIDE.is_dir():
        pytest.skip("other people's files are not beside this checkout, in ../shared/data")
    if item.get_closest_marker("pango") and not _has_pango():
        pytest.skip(NO_PANGO)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in, outside any CI service's checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    return tmp_path


@cache
def _has_pango():
    try:
        load_weasyprint()
    except PangoMissingError:
        return False
    return True
