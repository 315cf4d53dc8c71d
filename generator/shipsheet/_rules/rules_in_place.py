"""House rules as one set of keys, to write where the name of their file would stand."""

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any

from shipsheet._reading.nodes import Node, Pair, Pairs, Scalar, as_pairs
from shipsheet._reading.picture_sources import is_own_emblem
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.game import Game
from shipsheet._rules.layers import Layer
from shipsheet._rules.rules_check import HEAD_KEYS
from shipsheet._rules.symbols import is_a_picture

PictureWriter = Callable[[Scalar], Scalar]
"""From a picture as its file gives it, to what another file writes for it."""

_NO_SECTIONS = set(HEAD_KEYS) - {"rulings", "switches"}


def written_out(layers: Sequence[Layer], write_picture: PictureWriter) -> Node:
    """The name of a built-in rule set; or keys that name no file, whatever theirs did."""
    *lower, top = layers
    if top.built_in:
        return Scalar(top.id, top.node.place)
    own = {
        pair.key.text: top.node.get(key) if key in _NO_SECTIONS else top.section(key)
        for key, pair in top.node.without("extends").pairs.items()
    }
    keys = _with_pictures(as_pairs(own, top.node.place), write_picture, ())
    base = as_pairs({"extends": written_out(lower, write_picture)}, top.node.place)
    return Pairs(base.pairs | keys.pairs, top.node.place)


def _with_pictures(node: Pairs, write_picture: PictureWriter, path: tuple[str, ...]) -> Pairs:
    pairs = {}
    for key, (word, value) in node.pairs.items():
        if isinstance(value, Pairs):
            value = _with_pictures(value, write_picture, (*path, key))
        elif isinstance(value, Scalar) and _is_picture((*path, key), value):
            value = write_picture(value)
        pairs[key] = Pair(word, value)
    return Pairs(pairs, node.place)


def _is_picture(path: tuple[str, ...], value: Scalar) -> bool:
    match path:
        case ("emblem",) | (*_, "factions", _, "emblem"):
            return is_own_emblem(value)
        case ("symbols", _):
            return is_a_picture(value.text)
        case ("symbols", _, "file") | (*_, "card", _, "picture"):
            return bool(value.text)
    return False


def identities_of(games: Collection[Game[Any]]) -> dict[Game[Any], Hashable]:
    """The same for games of one rule set. Rules in place are known by what they say."""
    if not any(game.rules.layers[-1].in_place for game in games):
        return {game: game.rules.layers[-1].path.resolve() for game in games}
    return {game: said_by(game.rules.layers) for game in games}


def said_by(layers: Sequence[Layer]) -> str:
    """The same for rules that say the same, wherever they and their pictures are kept."""
    return flow(written_out(layers, lambda picture: picture._replace(text="")))
