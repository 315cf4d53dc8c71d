"""The rules that a fleet or a scenario sets for its ships."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._fleets.model import Draft
from shipsheet._fleets.variants import overlaid
from shipsheet._reading.nodes import Node, Pairs, as_pairs
from shipsheet._reading.words import fold
from shipsheet._rules.fleet import UnderRules
from shipsheet._rules.game import Game
from shipsheet._rules.key_aliases import without_stated
from shipsheet._rules.layers import built_in_base, find_layers, layers_in_place


class FleetRules(NamedTuple):
    name: Node | None = None
    folder: Path = Path()
    house_rules_for: str = ""  # the built-in rule set under them, if they are house rules
    rulings: Node | None = None

    def over(self, keys: UnderRules, folder: Path) -> "FleetRules":
        """These rules, with whatever they leave open taken from that file's keys."""
        rules = self._replace(rulings=_merged(keys.rulings, self.rulings))
        if self.name is not None:
            return rules
        if isinstance(in_place := keys.node("ruleset"), Pairs):
            layers = layers_in_place(in_place)
        elif keys.ruleset:
            layers = find_layers(keys.ruleset, folder, keys.place("ruleset"))
        else:
            return rules
        base = "" if layers[-1].built_in else built_in_base(layers)
        return rules._replace(name=keys.node("ruleset"), folder=folder, house_rules_for=base)

    def applied_to(self, design: Draft, game_of: Callable[[Draft], Game[Any] | None]) -> Draft:
        """The design under these rules. Its stated figures hold only under its own."""
        node, keys = design.node, {}
        own = fold(node.text("ruleset"))
        has_its_own = isinstance(node.get("ruleset"), Pairs)
        if self.name is not None and own in ("", self.house_rules_for) and not has_its_own:
            keys["ruleset"] = self.name
            design = design._replace(folder=self.folder)
        if self.rulings and (rulings := _merged(self.rulings, node.get("rulings"))):
            keys["rulings"] = rulings
        pairs = node.pairs | as_pairs(keys, node.place).pairs
        design = design._replace(node=Pairs(pairs, node.place))
        if ("rulings" in keys or (own and "ruleset" in keys)) and (game := game_of(design)):
            return design._replace(node=without_stated(design.node, game.rules))
        return design


def _merged(under: Node | None, over: Node | None) -> Node | None:
    if isinstance(under, Pairs) and isinstance(over, Pairs):
        return overlaid(under, over)
    wrong = [node for node in (under, over) if node is not None and not isinstance(node, Pairs)]
    return wrong[0] if wrong else over or under  # a wrong one is kept, to be reported
