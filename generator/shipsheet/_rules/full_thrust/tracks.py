"""A ship's rows of boxes under the rules' `tracks`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs, bearing
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.track_rules import TrackRules

_FOREMOST = ("F", "A", "FP", "FS", "AP", "AS")


class TrackBoxes(NamedTuple):
    """One row of a ship's boxes."""

    id: str
    rules: TrackRules
    number: int
    arcs: Arcs = ALL_ROUND
    layer: int = 0  # of a row over the hull, from 1 for the innermost

    @property
    def side(self) -> str:
        """The arc at which a row by facing is drawn."""
        pull = bearing(self.arcs)
        if pull.side:
            return next(
                arc for arc in _FOREMOST if arc in self.arcs and arc[1:] == "PS"[pull.side > 0]
            )
        return "A" if pull.end < 0 else "F"

    @property
    def key(self) -> str:
        """For a fleet's `damage`."""
        return f"{self.id}-{self.side.lower()}" if self.rules.by == "facing" else self.id


def tracks_of(items: Iterable[Item], tracks: Mapping[str, TrackRules]) -> list[TrackBoxes]:
    """Items with the same arcs, or the same layer, add up. The outer layer is first."""
    sums: Counter[tuple[str, int, Arcs]] = Counter()
    for item in items:
        for id, formula in item.kind.tracks.items():
            by = tracks[id].by
            layer = item.layer if by == "layer" else 0
            arcs = item.arcs if item.arcs and by == "facing" else ALL_ROUND
            sums[id, layer, arcs] += max(0, int(item.amount(formula))) * item.number
    ordered = sorted(sums.items(), key=lambda each: -each[0][1])
    return [TrackBoxes(id, tracks[id], n, arcs, layer) for (id, layer, arcs), n in ordered if n]
