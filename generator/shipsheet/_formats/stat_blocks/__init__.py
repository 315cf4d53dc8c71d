"""Stat blocks: Full Thrust ships as players paste them in a forum."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from shipsheet._formats.stat_blocks.block import RULES_KEYS, BlockReader
from shipsheet._formats.stat_blocks.lines import BlockLine, blocks_in, key_and_value, node_of
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Node, Pairs, as_pairs
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.game import Game

_OUR_OWN_KEY = re.compile(r"^(ruleset|systems|ships|sides|based_on|extends):", re.MULTILINE)


def read(data: bytes, path: Path, game_for: Callable[[Pairs], Game[Any]]) -> list[Document]:
    """The words of a block are those of its rules, which `game_for` finds from a ship's keys."""
    text = decode(data, str(path))
    if _OUR_OWN_KEY.search(text):  # one of our own files, to which an editor has added .txt
        with suppress(InputError):
            return parse_yaml(text, str(path))
    if not (blocks := blocks_in(text, str(path))):
        raise InputError(error(Place(str(path)), "unreadable-file", "this file holds no ship"))
    documents, rules = [], dict[str, Node]()
    for number, lines in enumerate(blocks, start=1):
        named = _rules_named(lines, rules)
        reader = BlockReader(_game_of(named, lines[0].place, game_for), named, lines)
        documents.append(reader.document(f"{path.stem} {number}" if len(blocks) > 1 else path.stem))
    return documents


def _rules_named(lines: list[BlockLine], known: dict[str, Node]) -> Node | None:
    """Blocks that write out the same house rules share one node, so that those are read once."""
    for key, value in filter(None, map(key_and_value, lines)):
        if fold(key.text) in RULES_KEYS:
            node = node_of(value)
            return known.setdefault(value.text, node) if isinstance(node, Pairs) else node
    return None


def _game_of(
    named: Node | None, start: Place, game_for: Callable[[Pairs], Game[Any]]
) -> FullThrust:
    place = named.place if named else start
    game = game_for(as_pairs({"ruleset": named} if named else {}, place))
    if not isinstance(game, FullThrust):
        message = (
            f"a stat block holds a Full Thrust design, and {game.rules.title} has none; "
            "write this ship in a .yaml file"
        )
        raise InputError(error(place, "not-in-ruleset", message))
    return game
