"""A refit that leaves a system alone leaves its damage alone.

The law is read off the sheets, so that it does not rest on the identities that it tests.
"""

from collections import Counter
from random import Random

import pytest

from shipsheet._content.sheet import Icon, Mount, Table, Ticks
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.generated import (
    RULE_SETS,
    random_design,
    random_house_rules,
    random_line,
    twin_of,
    write_fleet,
    write_yaml,
)
from support.ships import ships_in

LISTS = {"gothic": "weapons", "warp-ships": "weapons", "leviathan": "bays"}
NEW_KEYS = {"gothic": {"points": 120}, "warp-ships": {"crew": 99}}


def as_drawn(part):
    """Without what only counts it among its fellows."""
    if isinstance(part, Ticks):
        return part.legend, part.number, part.shape, part.labels, part.crossed
    mark = part.mark if part.key not in ("", "bay") else ""  # a drive's thrust; a bay's number
    return part.symbol, mark, part.arcs, part.caption, part.crossed


def things_in(part):
    """What belongs together is one thing: a launcher with its rounds, a group with its craft."""
    if isinstance(part, Mount) and (part.stores or part.housing):
        housing = [part.housing] if part.housing else []
        yield part.store_crossed, *map(as_drawn, (*housing, *part.icons, *part.stores))
    elif isinstance(part, Table):
        for title, *cells in part.rows:
            ticks = (as_drawn(cell) for cell in cells if isinstance(cell, Ticks))
            yield title.split(": ")[-1], *ticks
    elif isinstance(part, Icon) or (isinstance(part, Ticks) and part.number):
        yield as_drawn(part)
    elif isinstance(part, tuple):
        for each in part:
            yield from things_in(each)


def drawn(ship):
    return Counter(things_in(sheet_of(ship, 1, Measure()).diagram))


def heavy_damage(ship, dice):
    return {
        key: [dice.randint(0, group.size) for group in groups]
        for key, groups in ship.state.inventory.by_key.items()
        if groups[0].kind != "hull"
    } | {ship.state.inventory.hull[0].key: 1}


def stands_alone(item):
    """Whether it can go, or come, and leave all else as it is drawn."""
    return isinstance(item, str) or not item.keys() & {"id", "magazine"}


def code_of(item):
    """In Warp Ships, all the weapons of one code are one line of the sheet."""
    return item.split("x")[1] if isinstance(item, str) else id(item)


class Campaign:
    """A damaged ship and her twin, of which only the first is refitted."""

    def __init__(self, ruleset, seed, folder):
        self.ruleset, self.seed, self.dice = ruleset, seed, Random(f"refit {ruleset} {seed}")
        rules = random_house_rules(ruleset, seed) if seed % 2 else None
        line = random_line(ruleset, seed, rules=rules)
        (whole,) = ships_in(write_fleet(folder / "0.yaml", [line], rules))
        line["damage"] = heavy_damage(whole, self.dice)
        self.path = write_fleet(folder / "0.yaml", [line, twin_of(line)], rules)
        self.name, self.list = line["name"], LISTS.get(ruleset, "systems")
        self.items = line["design"][self.list]
        self.ship, self._twin = ships_in(self.path)

    def refit(self, **keys):
        changes = [{"ship": self.name, "refit": keys}]
        path = self.path.with_stem(f"{self.path.stem}0")
        self.path = write_yaml(path, {"based_on": self.path.name, "changes": changes})
        self.ship, twin = ships_in(self.path)
        assert drawn(twin) == drawn(self._twin)

    @property
    def lost(self):
        """By identity."""
        damage = self.ship.damage
        figures = self.ship.state.lost
        return {damage.identity(each.slot): figures(each) for each in self.ship.state.inventory}

    def strangers(self):
        """Items of another design."""
        own = set(map(code_of, self.items))
        items = random_design(self.ruleset, self.seed + 100)[self.list]
        return [item for item in items if stands_alone(item) and code_of(item) not in own]


@pytest.fixture(params=[(ruleset, seed) for ruleset in RULE_SETS for seed in range(8)], ids=str)
def campaign(request, tmp_path):
    return Campaign(*request.param, tmp_path)


def test_adding_and_then_removing_leaves_the_rest_alone(campaign):
    before, lost = drawn(campaign.ship), campaign.lost

    campaign.refit(add={campaign.list: campaign.strangers()})

    assert before - drawn(campaign.ship) == {}
    assert campaign.lost == dict.fromkeys(campaign.lost, 0) | lost

    before, lost = drawn(campaign.ship), campaign.lost
    item = campaign.dice.choice([each for each in campaign.items if stands_alone(each)])

    campaign.refit(remove={campaign.list: [item]})

    assert drawn(campaign.ship) - before == {}
    assert campaign.lost.items() < lost.items()


def test_new_keys_and_a_shuffled_list_leave_all_alone(campaign):
    before, lost = drawn(campaign.ship), campaign.lost
    shuffled = campaign.dice.sample(campaign.items, len(campaign.items))

    campaign.refit(**NEW_KEYS.get(campaign.ruleset, {"thrust": 5}), **{campaign.list: shuffled})

    assert drawn(campaign.ship).total() == before.total()
    assert campaign.lost == lost
    assert in_any_order(drawn(campaign.ship)) == in_any_order(before)


def in_any_order(things):
    """Launchers that share a magazine are drawn in the order of the list."""
    return Counter(tuple(sorted(map(repr, map(ordered, thing)))) for thing in things.elements())


def ordered(value):
    if isinstance(value, tuple):
        return tuple(map(ordered, value))
    return sorted(value) if isinstance(value, frozenset) else value
