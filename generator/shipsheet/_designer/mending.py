"""The edit that puts a finding right, where there is just one that could."""

from contextlib import suppress
from typing import NamedTuple

from shipsheet._designer.open_document import OpenDocument
from shipsheet._fleets.model import Draft
from shipsheet._reading.field_types import Whole
from shipsheet._reading.findings import Finding, InputError, Place
from shipsheet._reading.forms import ListOf, read_whole
from shipsheet._reading.nodes import Node, Pairs, as_node
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps, node_at, with_value
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.derived import plain
from shipsheet._rules.history import damage_after, inventory_before
from shipsheet._rules.inventory import DamageGroup
from shipsheet._rules.ship import read_ship

_NOWHERE = Place("")


class Mend(NamedTuple):
    """An edit as the page sends it back, with the words on its button."""

    label: str
    action: str
    path: Steps
    value: str = ""


def mend_for(opened: OpenDocument, finding: Finding, path: Steps) -> Mend | None:
    """`path` leads to what the finding is about."""
    if finding.code == "stated-mismatch":
        return _restating(opened, path)
    if finding.code == "bad-damage" and path:
        with suppress(InputError):  # something else must be mended first
            return _fitting_damage(opened, path)
    return None


def _restating(opened: OpenDocument, path: Steps) -> Mend | None:
    ships = opened.job.ships
    if len(path) < 2 or path[0] != "stated" or not ships:
        return None
    for key, worked in ships[0].derived.values.items():
        if fold(key) == path[1]:
            value = flow(as_node(plain(worked.value), _NOWHERE))
            return Mend(f"State {value}", "set", ("stated", key), value)
    return None


def _fitting_damage(opened: OpenDocument, path: Steps) -> Mend | None:
    """For one key of `damage`, `repairs` or `reloads`: as much of it as the design now has."""
    given, word = node_at(opened.node, path[:-1]), path[-1]
    if not (isinstance(given, Pairs) and isinstance(word, str)):
        return None
    for draft in opened.job.drafts:
        for at, step in enumerate(draft.history):
            if step.node is given:
                most = _most_of(opened, draft, at, word)
                figures = _fitted(given.pairs[word].value, most)
                if not any(figures):
                    return Mend("Clear it", "remove", path)
                value = figures if len(figures) > 1 else figures[0]
                fitted = with_value(given, [word], as_node(value, _NOWHERE))
                label = f"Make it {', '.join(map(str, figures))}"
                return Mend(label, "set", path[:-1], flow(fitted))
    return None


def _most_of(opened: OpenDocument, draft: Draft, at: int, word: str) -> dict[DamageGroup, int]:
    """The most that this step of the ship's history could give for each group of the key."""
    game = opened.job.library.for_ship(draft.node, draft.folder, draft.usual_ruleset)
    present = read_ship(draft.node, game).state.inventory
    inventory = inventory_before(draft.history[at:], game, present)
    before, _ = damage_after(draft.history[:at], game, inventory)
    before = before.with_consequences(inventory, lasting=True)
    groups = inventory[inventory.keys_by_word(game.other_ids()).get(word, word)]
    if draft.history[at].what == "damage":
        return {group: group.size - before.of(group) for group in groups}
    return {group: before.of(group) for group in groups}


def _fitted(node: Node, most: dict[DamageGroup, int]) -> list[int]:
    """One figure for all the groups, or else one for each."""
    if not most:
        return []
    figures = read_whole(ListOf(Whole()), node, "damage")
    if len(figures) == 1 or all(group.kind == "hull" for group in most):
        return [min(sum(figures), sum(most.values()))]
    padded = [*figures, *[0] * len(most)]
    return [min(figure, size) for figure, size in zip(padded, most.values(), strict=False)]
