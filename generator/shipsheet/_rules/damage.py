"""A ship's damage from earlier games: what it can lose, and how much of that it has lost."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shipsheet._reading.field_types import Raw, Whole
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.forms import ListOf, MapOf, read_whole
from shipsheet._reading.nodes import Items, Node, Scalar
from shipsheet._reading.words import closest, fold, quoted
from shipsheet._wording import listed, plural

_MOST_SHOWN = 8
_SEVERAL = re.compile(r"\d+[\s/,;]+\d")


class DamageGroup(NamedTuple):
    """One system, or one run of things that are lost one by one, such as a row of hull boxes."""

    size: int = 1
    label: str = ""  # what tells a system from others with the same key, such as its arcs
    most: int = 0  # the figure that a file may give, where older files counted more than its size


DamageGroups = Mapping[str, Sequence[DamageGroup]]
"""By key. Fleet files list a key's groups in this order, so it must not change."""


class Damage(NamedTuple):
    """What a ship has lost in earlier games."""

    lost: Mapping[str, Sequence[int]] = {}  # by key: how many are lost from each of its groups

    def __bool__(self) -> bool:
        return bool(self.lost)

    def total(self, *keys: str) -> int:
        return sum(sum(self.lost.get(key, ())) for key in keys)

    def in_turn(self) -> Callable[[str], int]:
        """A function of a key, which gives what each of its groups has lost, one to a call."""
        figures = {key: iter(numbers) for key, numbers in self.lost.items()}
        return lambda key: next(figures[fold(key)], 0) if fold(key) in figures else 0

    @property
    def totals(self) -> dict[str, int]:
        """How many are lost under each key that has lost any."""
        return {key: sum(numbers) for key, numbers in self.lost.items() if any(numbers)}


NO_DAMAGE = Damage()
DRIVE_HITS = 2  # in the conversions that take their drive from Full Thrust


def thrust_after(thrust: int, hits: int, most: int = DRIVE_HITS) -> int:
    """Each hit halves a drive's thrust, rounded down, and the last stops it."""
    return 0 if hits >= most else thrust >> hits


def gathered(groups: Iterable[tuple[str, DamageGroup]]) -> DamageGroups:
    """The groups under their keys, in the same order. Empty ones are left out."""
    by_key: dict[str, list[DamageGroup]] = {}
    for key, group in groups:
        if group.size:
            by_key.setdefault(fold(key), []).append(group)
    return by_key


def read_damage(
    node: Node, groups: DamageGroups, other_ids: Mapping[str, str]
) -> tuple[Damage, list[Finding]]:
    """The damage, with notes on any doubts. Raises `InputError` for what the ship lacks.

    `other_ids` gives the keys that other words stand for.
    """
    entry = read_whole(MapOf(Raw()), node, "damage")
    damage: dict[str, list[int]] = {}
    notes: list[Finding] = []
    faults: list[Finding] = []
    for word, value in entry.items():
        key, typed = (
            word if word in groups else other_ids.get(word, word),
            entry.node.pairs[word].key,
        )
        try:
            if key not in groups:
                raise InputError(_unknown(typed, groups))
            if key in damage:
                message = f"{quoted(typed.text)} is the {key} again; give its damage once"
                raise InputError(error(typed.place, "duplicate-key", message))
            lost = zip(_lost(key, value, groups[key]), groups[key], strict=True)
            damage[key] = [min(number, group.size) for number, group in lost]
            notes += _doubts(key, value, groups[key], damage[key])
        except InputError as fault:
            faults += fault.findings
    if faults:
        raise InputError(*faults)
    return Damage(damage), notes


def from_the_first(number: int, sizes: Sequence[int]) -> list[int]:
    return [min(size, max(0, number - sum(sizes[:at]))) for at, size in enumerate(sizes)]


def _unknown(key: Scalar, groups: Mapping[str, object]) -> Finding:
    meant = closest(key.text, groups)
    advice = f"did you mean {meant!r}?" if meant else f"it has {listed(groups, 'and')}"
    message = f"this ship's sheet has no {quoted(key.text)} to cross off; {advice}"
    return error(key.place, "bad-damage", message)


def _lost(key: str, node: Node, groups: Sequence[DamageGroup]) -> list[int]:
    """How many each group has lost. A single number is taken from the first group on."""
    sizes = [group.most or group.size for group in groups]
    if isinstance(node, Items) or (isinstance(node, Scalar) and _SEVERAL.match(node.text)):
        lost = read_whole(ListOf(Whole()), node, key)
        if len(lost) == len(sizes) and all(n <= size for n, size in zip(lost, sizes, strict=True)):
            return lost
        message = (
            f"a list for {key} needs {plural(len(sizes), 'figure')}, of at most "
            f"{listed(sizes[:_MOST_SHOWN], 'and')}{'...' * (len(sizes) > _MOST_SHOWN)}; "
            "or give one number for them all"
        )
        raise InputError(error(node.place, "bad-damage", message))
    if isinstance(node, Scalar) and fold(node.text) == "all":
        return sizes
    left = read_whole(Whole(), node, key)
    if left > sum(sizes):
        message = f"this ship has only {sum(sizes)} of {key} to lose, not {left}; lower the figure"
        raise InputError(error(node.place, "bad-damage", message))
    return from_the_first(left, sizes)


def _doubts(
    key: str, node: Node, groups: Sequence[DamageGroup], lost: list[int]
) -> Iterator[Finding]:
    labels = [group.label for group in groups]
    if isinstance(node, Scalar) and len(set(labels)) > 1 and 0 < sum(lost) < len(groups):
        message = (
            f"{key} is crossed off in this order: {'; '.join(labels[:_MOST_SHOWN])}; "
            f"to choose, give a figure for each, such as {lost[::-1]}"
        )
        yield note(node.place, "which-damage", message)
