"""Reading a fleet file's `damage`, `repairs` or `reloads`, whose lists go by place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shipsheet._reading.field_types import Raw, Whole
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.forms import ListOf, MapOf, read_whole
from shipsheet._reading.nodes import Items, Node, Scalar
from shipsheet._reading.words import closest, fold, quoted
from shipsheet._rules.damage import from_the_first
from shipsheet._rules.inventory import DamageGroup, Inventory
from shipsheet._wording import listed, plural

_MOST_SHOWN = 8
_SEVERAL = re.compile(r"\d+[\s/,;]+\d")


class DamageEntry(NamedTuple):
    """One key, with the figure that it gives each of its groups."""

    figures: dict[DamageGroup, int]
    node: Node  # its value, as typed


def is_all(node: Node) -> bool:
    return isinstance(node, Scalar) and fold(node.text) == "all"


def read_entries(
    node: Node,
    inventory: Inventory,
    other_ids: Mapping[str, str],
    most: Callable[[DamageGroup], int],
    verb: str,
) -> list[DamageEntry]:
    """Raises `InputError` for what the ship lacks, and for more than the `most` of a group.

    `verb` is what is done to them, for messages.
    """
    given = read_whole(MapOf(Raw()), node, "damage")
    keys = inventory.keys_by_word(other_ids)
    entries: dict[str, DamageEntry] = {}
    faults: list[Finding] = []
    for word, value in given.items():
        key, typed = keys.get(word, word), given.node.pairs[word].key
        try:
            if not (groups := inventory[key]):
                raise InputError(_unknown(typed, inventory))
            title = groups[0].name.title
            if key in entries:
                message = f"{quoted(typed.text)} is the {title} again; give its damage once"
                raise InputError(error(typed.place, "duplicate-key", message))
            figures = _figures(title, value, [most(group) for group in groups], verb)
            entries[key] = DamageEntry(dict(zip(groups, figures, strict=True)), value)
        except InputError as fault:
            faults += fault.findings
    if faults:
        raise InputError(*faults)
    return list(entries.values())


def _unknown(key: Scalar, inventory: Inventory) -> Finding:
    if fold(key.text) in inventory.ruled_out:
        advice = inventory.ruled_out[fold(key.text)]
    elif meant := closest(key.text, inventory.by_key):
        advice = f"did you mean {meant!r}?"
    else:
        advice = f"it has {listed(inventory.by_key, 'and')}"
    message = f"this ship's sheet has no {quoted(key.text)} to cross off; {advice}"
    return error(key.place, "bad-damage", message)


def _figures(title: str, node: Node, sizes: Sequence[int], verb: str) -> list[int]:
    """One for each group. A single number is taken from the first group on."""
    if isinstance(node, Items) or (isinstance(node, Scalar) and _SEVERAL.match(node.text)):
        lost = read_whole(ListOf(Whole()), node, title)
        if len(lost) == len(sizes) and all(n <= size for n, size in zip(lost, sizes, strict=True)):
            return lost
        more = "..." if len(sizes) > _MOST_SHOWN else ""
        message = (
            f"a list for {title} needs {plural(len(sizes), 'figure')}, of at most "
            f"{listed(sizes[:_MOST_SHOWN], 'and')}{more}; or give one number for them all"
        )
        raise InputError(error(node.place, "bad-damage", message))
    if is_all(node):
        return list(sizes)
    number = read_whole(Whole(), node, title)
    if number > sum(sizes):
        message = (
            f"this ship has only {sum(sizes)} of {title} to {verb}, not {number}; lower the figure"
        )
        raise InputError(error(node.place, "bad-damage", message))
    return from_the_first(number, sizes)


def doubts_on(entry: DamageEntry) -> Iterator[Finding]:
    """A note where one number had to choose between unlike systems."""
    groups, lost = list(entry.figures), list(entry.figures.values())
    labels = [group.label for group in groups]
    if isinstance(entry.node, Scalar) and len(set(labels)) > 1 and 0 < sum(lost) < len(groups):
        message = (
            f"{groups[0].name.title} is crossed off in this order: "
            f"{'; '.join(labels[:_MOST_SHOWN])}; "
            f"to choose, give a figure for each, such as {lost[::-1]}"
        )
        yield note(entry.node.place, "which-damage", message)
