"""Mounts in centred lines. An odd one is on the keel, and like ones pair off outwards."""

import math
from collections.abc import Hashable, Iterable, Sequence

from shipsheet._arcs import Arcs, bearing, mirrored
from shipsheet._content.sheet import Mount
from shipsheet._documents.sheets.mounts import lay_out_mount
from shipsheet._typeset.boxes import SLACK, Piece, Room, beside, span

GAP = 0.7  # between two mounts, and between two lines
_BETWEEN_KINDS = 1.8
_LONGEST_RUN = 10  # like icons in one line; more are hard to count
_ALIKE = 2.5  # pieces that differ by less are of one size

Kind = list[Piece]  # mounts that look alike


def arcs_of(mount: Mount) -> Arcs:
    if mount.arcs is not None:
        return mount.arcs
    icons = (mount.housing, *mount.icons)
    return frozenset(arc for icon in icons if icon for arc in icon.arcs or ())


def look_of(mount: Mount, turned: bool) -> Hashable:
    """The same for like mounts, whatever their damage, and for a mount and its mirror image."""
    arcs = arcs_of(mount)
    icons = tuple((icon.symbol, icon.mark) for icon in mount.icons)
    stores = tuple((ticks.shape, ticks.number) for ticks in mount.stores)
    name = mount.caption if mount.stacked else ""  # groups of craft stay in their order
    return icons, mirrored(arcs) if bearing(arcs, turned).side < 0 else arcs, stores, name


def kinds_of(mounts: Iterable[Mount], room: Room, turned: bool = False) -> list[Kind]:
    """In the order in which each first comes. A mount that is too big is several kinds."""
    kinds: dict[Hashable, Kind] = {}
    for mount in mounts:
        for part, piece in enumerate(lay_out_mount(mount, room, turned)):
            kinds.setdefault((look_of(mount, turned), part), []).append(piece)
    return list(kinds.values())


def take_line(kinds: Sequence[Kind], width: float, roomy: bool) -> tuple[list[Kind], list[Kind]]:
    """A line's mounts, and those that are left.

    In a `roomy` diagram, odd mounts share a line only if they are of one size, and so balance.
    """
    odd = [at for at, kind in enumerate(kinds) if len(kind) % 2]
    unlike = (at for at in odd if roomy and not _is_like(kinds[at][0], kinds[odd[0]][0]))
    end = next(unlike, len(kinds))
    line, rest = _first_line(kinds[:end], width)
    return line, [*rest, *kinds[end:]]


def _is_like(one: Piece, other: Piece) -> bool:
    return max(abs(one.width - other.width), abs(one.height - other.height)) < 2 * _ALIKE


def _first_line(kinds: Sequence[Kind], width: float) -> tuple[list[Kind], list[Kind]]:
    """Of as many even lines as the mounts need."""
    whole = span([piece for kind in kinds for piece in kind], GAP)
    if whole <= width + SLACK:
        return list(kinds), []
    lines = math.ceil(whole / width)
    if len(kinds) == 1:
        fitting = max(1, int((width + GAP + SLACK) / (kinds[0][0].width + GAP)))
        number = len(kinds[0]) // math.ceil(len(kinds[0]) / fitting)
        return _parted(kinds, [number])
    spreads_odd_ones = sum(len(kind) % 2 for kind in kinds) <= lines
    numbers, used = [0] * len(kinds), -GAP
    for at, kind in enumerate(kinds):
        pairs, odd = divmod(len(kind), 2)
        if odd and spreads_odd_ones and any(number % 2 for number in numbers):
            break  # it waits for the keel of the next line
        for step in [1] * odd + [2] * pairs:
            more = step * (kind[0].width + GAP)
            if used + more > width + SLACK or (any(numbers) and used + more / 2 > whole / lines):
                return _parted(kinds, numbers if any(numbers) else [1, *numbers[1:]])
            numbers[at] += step
            used += more
    return _parted(kinds, numbers)


def _parted(kinds: Sequence[Kind], numbers: Sequence[int]) -> tuple[list[Kind], list[Kind]]:
    pairs = list(zip(kinds, numbers, strict=True))
    taken = [kind[:number] for kind, number in pairs if number]
    return taken, [kind[number:] for kind, number in pairs if number < len(kind)]


def weapon_lines(kinds: Sequence[Kind], width: float, roomy: bool) -> list[Piece]:
    lines = []
    while kinds:
        taken, kinds = take_line(kinds, width, roomy)
        lines.append(paired_off(taken))
    return lines


def system_lines(kinds: Sequence[Kind], width: float) -> list[Piece]:
    """A line that cannot be symmetrical keeps each kind together instead."""
    if len(kinds) == 1:
        width = min(width, _LONGEST_RUN * (kinds[0][0].width + GAP))
    lines = []
    while kinds:
        taken, kinds = _first_line(kinds, width)
        is_lopsided = sum(len(kind) % 2 for kind in taken) > 1
        lines.append(_runs(taken, width) if is_lopsided else paired_off(taken))
    return lines


def paired_off(kinds: Sequence[Kind]) -> Piece:
    """The first kinds are nearest the keel. Each kind still reads from left to right."""
    left: list[Piece] = []
    odd: list[Piece] = []
    right: list[Piece] = []
    for kind in kinds:
        half = len(kind) // 2
        left[:0] = kind[:half]
        right += kind[len(kind) - half :]
        if len(kind) % 2:
            odd.insert(len(odd) if len(odd) % 2 else 0, kind[half])
    return _level([*left, *odd, *right], GAP)


def _runs(kinds: Sequence[Kind], width: float) -> Piece:
    runs = [_level(kind, GAP) for kind in kinds]
    return _level(runs, min(_BETWEEN_KINDS, (width - span(runs, 0)) / (len(runs) - 1)))


def _level(pieces: Sequence[Piece], gap: float) -> Piece:
    heights = [piece.height for piece in pieces]
    are_bare = all(piece.width == piece.height for piece in pieces)
    return beside(pieces, gap, 0.5 if are_bare or max(heights) - min(heights) < _ALIKE else 0)
