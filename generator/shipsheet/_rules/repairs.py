"""A ship's damage from game to game: more of it, repairs, reloads and refits."""

from collections.abc import Collection, Mapping, Sequence

from shipsheet._reading.findings import Finding, InputError
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar
from shipsheet._reading.words import fold
from shipsheet._rules.damage import Damage, DamageGroup, DamageGroups, from_the_first, read_damage


def with_more(
    before: Damage, node: Node, groups: DamageGroups, other_ids: Mapping[str, str]
) -> tuple[Damage, list[Finding]]:
    """With further damage. A single number is taken from what is left, from the first group on."""
    left = {
        key: [g._replace(size=g.size - n, most=0) for g, n in _paired(each, before, key)]
        for key, each in groups.items()
    }
    more, notes = read_damage(node, left if before else groups, other_ids)
    added = {
        key: [a + b for (_, a), b in zip(_paired(groups[key], before, key), lost, strict=True)]
        for key, lost in more.lost.items()
    }
    return Damage({**before.lost, **added}), notes


def mended(
    before: Damage,
    node: Node,
    groups: DamageGroups,
    other_ids: Mapping[str, str],
    usual: Collection[str],
) -> Damage:
    """Less what is repaired or reloaded, from the last lost. `all` mends the `usual` keys."""
    if isinstance(node, Scalar) and fold(node.text) == "all":
        return Damage({key: lost for key, lost in before.lost.items() if key not in usual})
    gone = {
        key: [DamageGroup(n) for _, n in _paired(each, before, key)] for key, each in groups.items()
    }
    try:
        back, _ = read_damage(node, gone, other_ids)
    except InputError as fault:
        words = ((f, f.message.replace(" to lose, ", " to make good, ")) for f in fault.findings)
        raise InputError(*(found._replace(message=text) for found, text in words)) from None
    lost = dict(before.lost)
    for word, (_, value) in node.pairs.items() if isinstance(node, Pairs) else ():
        if (key := word if word in groups else other_ids.get(word, word)) in back.lost:
            had = [group.size for group in gone[key]]
            less = [a - b for a, b in zip(had, back.lost[key], strict=True)]
            lost[key] = less if isinstance(value, Items) else from_the_first(sum(less), had)
    return Damage(lost)


def after_refit(damage: Damage, old: DamageGroups, new: DamageGroups) -> Damage:
    """What was taken out takes its damage with it. What is new is whole."""
    lost: dict[str, Sequence[int]] = {}
    for key in damage.lost.keys() & new.keys():
        waiting = _paired(old[key], damage, key)
        if max(group.size for group in new[key]) > 1 and not new[key][0].label:
            lost[key] = from_the_first(damage.total(key), [group.size for group in new[key]])
            lost[key] = damage.lost[key] if old[key] == new[key] else lost[key]
            continue
        kept = []
        for group in new[key]:
            same = sorted((each for each in waiting if each[0] == group), key=lambda each: each[1])
            spare = len(same) > new[key].count(group)  # the best of them are kept
            match = next(
                iter(same if spare else [each for each in waiting if each[0] == group]), None
            )
            kept.append(waiting.pop(waiting.index(match))[1] if match else 0)
        lost[key] = kept
    return Damage({key: lost[key] for key in damage.lost if key in lost})


def _paired(
    groups: Sequence[DamageGroup], damage: Damage, key: str
) -> list[tuple[DamageGroup, int]]:
    return list(zip(groups, damage.lost.get(key) or [0] * len(groups), strict=True))
