"""A rule set's data as one rules file."""

from pathlib import Path
from typing import Any

from shipsheet._reading.field_types import Raw
from shipsheet._reading.nodes import Pairs, as_pairs
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow, write_yaml
from shipsheet._rules.game import Game
from shipsheet._rules.rules_check import SHARED_SECTIONS
from shipsheet._rules.sections import SWITCHES


def whole_rules_text(game: Game[Any], folder: Path) -> str:
    """It extends the rule set and says it all again, so any part may be copied, or left out."""
    rules = game.rules
    top = rules.layers[-1]
    keys: dict[str, object] = {"extends": top.name_from(folder)}
    for name in ("title", "credit", "colour", "style", "emblem", "description"):
        given = [node for layer in rules.layers if (node := layer.node.get(name)) is not None]
        keys |= {name: given[-1]} if given else {}
    for name, field_type in {**game.sections, "switches": SWITCHES, **SHARED_SECTIONS}.items():
        node = rules.merged_node(name, field_type)
        if isinstance(node, Pairs) and node.pairs and not isinstance(field_type, Raw):
            keys[name] = node
    bans = (
        f"{layer.id} has {name}: {flow(node)}"
        for layer in rules.layers
        for name in ("only", "bans", "allow")
        if (node := layer.section(name))
    )
    return write_yaml(Document(as_pairs(keys, top.node.place), (), tuple(bans)))
