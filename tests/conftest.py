import pytest

from support.ships import OUTSIDE


@pytest.fixture(autouse=True)
def _same_locale(monkeypatch):
    """The default paper follows the locale; tests should not."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def pytest_runtest_setup(item):
    if item.get_closest_marker("outside") and not OUTSIDE.is_dir():
        pytest.skip("other people's files are not beside this checkout, in ../shared/data")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in, outside any CI service's checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    return tmp_path
