"""The layers that serve every game know no game's systems.

The words come from the rule sets themselves, so a new item or derived value is covered at once.
"""

import ast
import re
from functools import cache
from typing import get_args

import pytest

from shipsheet._content.looks import FittingKind
from shipsheet._reading.words import fold
from shipsheet._rules.inventory import LossKind
from shipsheet._rules.layers import built_in_ids
from support.ships import ROOT, ships_in

PACKAGE = ROOT / "generator" / "shipsheet"
OWN_FOLDERS = {"full_thrust", "gothic", "leviathan", "warp_ships", "_formats"}
ABOUT_GAMES = {
    "_rules/upgrades.py",  # older spellings
    "_rules/game_words.py",  # for files whose rule set is not known yet
    "_rules/crew.py",  # what the conversions keep from Full Thrust
    "_content/hull_track.py",  # the same
}
NEUTRAL = {*get_args(FittingKind), *get_args(LossKind), "points", "mass", "mass-used"}
NEUTRAL |= {"weapon", "move", "scale"}  # plain words, which Warp Ships uses too
OTHER_SENSES = {
    ("_content/pack_items.py", "salvo-launcher"),  # a symbol, from the library of all games
    ("_content/threat_matrix.py", "craft"),  # whatever flies, in any game
    ("_reading/words.py", "armour"),  # a spelling
    ("_drawing/pdf.py", "rg"),  # an operator of PDF
    ("_drawing/art_pdf.py", "rg"),  # the same
}
QUOTED = re.compile(r"""["'`]([A-Za-z][\w -]*):?["'`$]""")


@cache
def game_words():
    """The keys of every built-in ship's damage and derived values, and the ids of all items."""
    words = set()
    for ship in ships_in(*built_in_ids()):
        words |= {*ship.state.inventory.by_key, *ship.derived.values}
        words |= set(getattr(ship.game, "catalogue", ()))
        words |= set(ship.game.ship_fields()) & {"thrust", "stealth", "crew", "shields", "agility"}
    return set(map(fold, words)) - NEUTRAL


def strings_in(path):
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return QUOTED.findall(text)
    constants = (node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
    return [value.rstrip(":") for value in constants if isinstance(value, str)]


def named_in(path):
    return sorted(game_words().intersection(map(fold, strings_in(path))))


def test_no_shared_module_or_script_names_a_games_system():
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]
    files += [*(ROOT / "layouts").rglob("*.js"), *(ROOT / "layouts").rglob("*.html")]
    shared = {
        path.relative_to(PACKAGE if PACKAGE in path.parents else ROOT).as_posix(): path
        for path in files
        if OWN_FOLDERS.isdisjoint(path.parts)
    }
    found = {
        (name, word) for name in shared.keys() - ABOUT_GAMES for word in named_in(shared[name])
    }
    assert len(shared) > 200
    assert sorted(found - OTHER_SENSES) == []


@pytest.mark.parametrize(
    ("name", "code", "word"),
    [
        ("page.py", 'SKIPPED = ("stealth",)', "stealth"),
        ("page.py", 'halves = "drive" in icon.symbol', "drive"),
        ("job.py", 'stars = values.get("crew_stars")', "crew-stars"),
        ("page.js", "key.startsWith(`pds:${at}`)", "pds"),
    ],
)
def test_such_a_name_would_be_seen(tmp_path, name, code, word):
    (tmp_path / name).write_text(code)
    assert named_in(tmp_path / name) == [word]
