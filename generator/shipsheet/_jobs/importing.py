"""A ship from any source as the text of one of our own files."""

from pathlib import Path

from shipsheet._fleets.model import Draft
from shipsheet._reading.nodes import Pairs, as_pairs
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import write_yaml
from shipsheet._rules.ship import CheckedShip


def ship_text(draft: Draft, ship: CheckedShip, folder: Path) -> str:
    """The ship as YAML, for a file that will lie in `folder`."""
    top = ship.game.rules.layers[-1]
    rules = top.node if top.in_place else top.name_from(folder)
    ruleset = as_pairs({"ruleset": rules}, draft.node.place)
    node = Pairs(ruleset.pairs | draft.node.without("ruleset").pairs, draft.node.place)
    return write_yaml(Document(node, comments=draft.comments))
