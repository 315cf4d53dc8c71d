"""Generated matches, on which the laws about threats are tried."""

import os
from typing import NamedTuple

import pytest

from support.generated import RULE_SETS, random_house_rules, random_line

SEEDS = int(os.environ.get("LAW_SEEDS", "6"))  # set it higher for a longer search


class Match(NamedTuple):
    ruleset: str
    seed: int

    @property
    def rules(self):
        """One match in three has house rules. They are few, since each takes time to read."""
        return random_house_rules(self.ruleset, self.seed // 12) if self.seed % 3 == 0 else None

    def line(self, name, damaged=None):
        """Another ship for each name. In every other match, ships are damaged."""
        damaged = self.seed % 2 == 1 if damaged is None else damaged
        line = random_line(self.ruleset, f"{name} {self.seed}", damaged, self.rules)
        return line | {"name": name}


def for_matches(rule_sets=RULE_SETS, share=1):
    """Runs a test for each `match`. A slow test may take a share of the seeds."""
    matches = [Match(each, seed) for each in rule_sets for seed in range(round(SEEDS * share))]
    return pytest.mark.parametrize("match", matches, ids=lambda m: f"{m.ruleset}-{m.seed}")
