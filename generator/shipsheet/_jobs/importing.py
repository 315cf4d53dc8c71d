"""A ship from any source as the text of one of our own files, and a fleet that lists such files."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from shipsheet._fleets.model import Draft
from shipsheet._reading.findings import Place
from shipsheet._reading.nodes import Pairs, as_pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._reading.yaml_writer import write_yaml
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.ship import CheckedShip


def ship_text(draft: Draft, ship: CheckedShip, folder: Path) -> str:
    """The ship as YAML, for a file that will lie in `folder`."""
    top = ship.game.rules.layers[-1]
    rules = top.node if top.in_place else top.name_from(folder)
    ruleset = as_pairs({"ruleset": rules}, draft.node.place)
    node = Pairs(ruleset.pairs | draft.node.without("ruleset").pairs, draft.node.place)
    return write_yaml(Document(node, comments=draft.comments))


def line_keys(draft: Draft) -> str:
    """As YAML, what an imported fleet says of a ship that the ship's own file cannot hold."""
    keys: dict[str, object] = {"squadron": draft.line.squadron} if draft.line.squadron else {}
    keys |= {step.what: step.node for step in draft.history}
    return write_yaml(Document(as_pairs(keys, draft.node.place))) if keys else ""


def fleet_keys(fleet: Fleet) -> str:
    """As YAML, what an imported fleet has beside its name and its ships, such as its limit."""
    rest = fleet.keys.parsed.node.without("name", "ships")
    return write_yaml(Document(rest)) if rest.pairs else ""


def fleet_text(name: str, ships: Iterable[tuple[str, str]], keys: str) -> str:
    """Each ship is its file's name and its `line_keys`; `keys` are the `fleet_keys`."""
    lines: list[object] = []
    for (file, own), count in Counter(ships).items():
        more = {
            pair.key.text: pair.value
            for document in parse_yaml(own, file)
            if isinstance(document.node, Pairs)
            for pair in document.node.pairs.values()
        }
        if "damage" in more:  # which belongs to one ship
            lines += [{"design": file, **more}] * count
        elif count > 1:
            lines.append({"design": file, "count": count, **more})
        else:
            lines.append({"design": file, **more} if more else file)
    return write_yaml(Document(as_pairs({"name": name, "ships": lines}, Place("")))) + keys
