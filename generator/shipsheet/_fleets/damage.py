"""Campaign damage: things crossed off a sheet by their keys, whatever its game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from shipsheet._arcs import describe
from shipsheet._measure import Measure
from shipsheet._numbers import listed, plural
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.forms import ListOf, MapOf, read_whole
from shipsheet._reading.kinds import Raw, Whole
from shipsheet._reading.nodes import Items, Node, Scalar
from shipsheet._reading.words import closest, fold, quoted
from shipsheet._rules.ship import CheckedShip
from shipsheet._sheets.model import Icon, Mount, Sheet, Ticks

T = TypeVar("T")
Damage = Mapping[str, Sequence[int]]  # by key: how many are lost from each group, in order
_MOST_SHOWN = 8


class Group(NamedTuple):
    """One icon, or one run of boxes or circles."""

    size: int
    label: str = ""  # what tells an icon from others with the same key


def groups_of(sheet: Sheet) -> dict[str, list[Group]]:
    """All that can be crossed off, by key."""
    groups: dict[str, list[Group]] = {}

    def count(key: str, group: Group) -> int:
        groups.setdefault(key, []).append(group)
        return 0

    _marked(sheet._replace(brief=()), count)  # which only repeats some of the panel
    return groups


def crossed_off(sheet: Sheet, damage: Damage) -> Sheet:
    def marked(part: T) -> T:
        lost = {key: iter(numbers) for key, numbers in damage.items()}
        return _marked(part, lambda key, _: next(lost[key], 0) if key in lost else 0)

    return marked(sheet._replace(brief=()))._replace(brief=marked(sheet.brief))


def damaged(ship: CheckedShip, node: Node) -> CheckedShip:
    """Raises `InputError` for damage to what the ship does not have."""
    try:
        damage, notes = _read(node, ship.game.sheet(ship.design, Measure()))
    except InputError as fault:
        raise InputError(*(each._replace(ship=ship.title) for each in fault.findings)) from None
    findings = (*ship.findings, *(each._replace(ship=ship.title) for each in notes))
    return ship._replace(damage=damage, findings=findings)


def _read(node: Node, sheet: Sheet) -> tuple[Damage, list[Finding]]:
    """With notes on what was open to doubt."""
    groups, entry = groups_of(sheet), read_whole(MapOf(Raw()), node, "damage")
    damage: dict[str, list[int]] = {}
    notes: list[Finding] = []
    faults: list[Finding] = []
    for key, value in entry.items():
        try:
            if key not in groups:
                raise InputError(_unknown(entry.node.pairs[key].key, groups))
            damage[key] = _lost(key, value, groups[key])
            notes += _doubts(key, value, groups[key], damage[key])
        except InputError as fault:
            faults += fault.findings
    if faults:
        raise InputError(*faults)
    return damage, notes


def _unknown(key: Scalar, groups: Mapping[str, object]) -> Finding:
    meant = closest(key.text, groups)
    advice = f"did you mean {meant!r}?" if meant else f"it has {listed(groups, 'and')}"
    message = f"this ship's sheet has no {quoted(key.text)} to cross off; {advice}"
    return error(key.place, "bad-damage", message)


def _lost(key: str, node: Node, groups: Sequence[Group]) -> list[int]:
    """A number is crossed off from the first group on; a list has a figure for each group."""
    sizes = [group.size for group in groups]
    if isinstance(node, Items):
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
    return [min(size, max(0, left - sum(sizes[:at]))) for at, size in enumerate(sizes)]


def _doubts(key: str, node: Node, groups: Sequence[Group], lost: list[int]) -> Iterator[Finding]:
    labels = [group.label for group in groups]
    if isinstance(node, Scalar) and len(set(labels)) > 1 and 0 < sum(lost) < len(groups):
        message = (
            f"{key} is crossed off in this order: {'; '.join(labels[:_MOST_SHOWN])}; "
            f"to choose, give a figure for each, such as {lost[::-1]}"
        )
        yield note(node.place, "which-damage", message)


def _marked(part: T, lost: Callable[[str, Group], int]) -> T:
    """The part with each group in it crossed off as `lost` says. Parts are tuples of parts."""
    if not isinstance(part, tuple):
        return part
    marked: Any
    if isinstance(part, Icon):
        arcs = describe(part.arcs) if part.arcs else ""
        label = " ".join(filter(None, [part.mark, arcs, part.caption]))
        gone = part.key and lost(fold(part.key), Group(1, label))
        marked = part._replace(crossed=True) if gone else part
    elif isinstance(part, Ticks):
        number = lost(fold(part.key), Group(part.number)) if part.key and part.number else 0
        marked = part._replace(crossed=number) if number else part
    else:
        inner = [_marked(each, lost) for each in part]
        marked = type(part)(*inner) if hasattr(part, "_fields") else tuple(inner)
        if isinstance(part, Mount) and part.store_key and lost(fold(part.store_key), Group(1)):
            marked = marked._replace(store_crossed=True)
    same_kind: T = marked
    return same_kind
