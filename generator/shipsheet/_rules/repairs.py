"""A ship's damage from game to game: more of it, repairs and reloads."""

from collections.abc import Collection, Iterator, Mapping

from shipsheet._reading.findings import Finding, note
from shipsheet._reading.nodes import Items, Node
from shipsheet._rules.damage import Damage, from_the_first
from shipsheet._rules.damage_lists import DamageEntry, doubts_on, is_all, read_entries
from shipsheet._rules.inventory import DamageGroup, Inventory, LossKind


def with_more(
    before: Damage, node: Node, inventory: Inventory, other_ids: Mapping[str, str]
) -> tuple[Damage, list[Finding]]:
    """With further damage, and notes on any doubts. A single number is taken from what is left."""

    def left(group: DamageGroup) -> int:
        return group.size - before.of(group)

    after, notes = before, list[Finding]()
    for entry in read_entries(node, inventory, other_ids, left, "lose"):
        after = after.with_figures({each: before.of(each) + n for each, n in entry.figures.items()})
        notes += [*doubts_on(entry), *_already_missing(entry, after)]
    return after, notes


def _already_missing(entry: DamageEntry, after: Damage) -> Iterator[Finding]:
    for group, number in entry.figures.items():
        if number and after.of(group) <= group.missing:
            message = (
                f"its design has {group.name.counted(group.missing)} crossed off already, and "
                "damage counts from the first box, so this crosses off no more; add those in"
            )
            yield note(entry.node.place, "which-damage", message)


def mended(
    before: Damage,
    node: Node,
    inventory: Inventory,
    other_ids: Mapping[str, str],
    usual: Collection[LossKind],
) -> Damage:
    """Less what is repaired or reloaded, from the last listed. `all` mends the `usual` kinds."""
    if is_all(node):
        whole = {before.identity(group.slot) for group in inventory if group.kind in usual}
        return before._replace(lost={id: n for id, n in before.lost.items() if id not in whole})
    after = before
    for figures, value in read_entries(node, inventory, other_ids, before.of, "make good"):
        still_lost = [before.of(group) - number for group, number in figures.items()]
        if not isinstance(value, Items):
            still_lost = from_the_first(sum(still_lost), [before.of(group) for group in figures])
        after = after.with_figures(dict(zip(figures, still_lost, strict=True)))
    return after
