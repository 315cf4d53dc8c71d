"""The laws read the same few house rules hundreds of times, and check each of them once."""

import pytest

from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.library import Library, make_game

_check = Library._checked_game
_SOUND = {}  # the last game made of each text that has passed the check


def _checked_once(library, layers, rulings=None):
    text = tuple(layer.id if layer.built_in else flow(layer.node) for layer in layers)
    key = text, frozenset((rulings or {}).items()), library._check_pages
    if key not in _SOUND:
        _SOUND[key] = _check(library, layers, rulings)
        assert not _SOUND[key].rules.doubts, "only the check would bring these warnings to light"
    elif _files(layers) != _files(_SOUND[key].rules.layers):
        _SOUND[key] = make_game(layers, rulings)
    return _SOUND[key]


def _files(layers):
    return [(layer.path, layer.path.resolve()) for layer in layers]


@pytest.fixture(autouse=True)
def _house_rules_are_checked_once(monkeypatch):
    """The rules must be all in one file, since they are known by its text."""
    monkeypatch.setattr(Library, "_checked_game", _checked_once)
