"""A setting's own rows of boxes, on a record sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.card import Paragraph, Topic
from shipsheet._content.full_thrust.wording import sentences
from shipsheet._content.sheet import Facings, LogColumn, Mount, Ticks, TickShape, Track, TrackRow
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.installed import InstalledTrack
from shipsheet._rules.full_thrust.track_rules import TrackRules
from shipsheet._rules.full_thrust.tracks import TrackBoxes

_MOST_IN_THE_LOG = 12  # more are written down


def _ticks(track: TrackBoxes, caption: str = "", per_row: int = 6) -> Ticks:
    shape = cast(TickShape, track.rules.shape)
    return Ticks(track.number, track.key, shape, track.rules.name, caption, per_row)


def with_tracks(hull: Track, tracks: Sequence[InstalledTrack]) -> Track | Facings:
    """Layers go over the armour, and facings round it all."""
    layers = (
        TrackRow((_ticks(track)._replace(slot=group.slot),), note=track.rules.name, is_layer=True)
        for track, group in tracks
        if track.rules.by == "layer"
    )
    hull = hull._replace(rows=(*layers, *hull.rows))
    sides = tuple(
        (track.side, _ticks(track, _covers(track), 5)._replace(slot=group.slot))
        for track, group in tracks
        if track.rules.by == "facing"
    )
    return Facings(hull, sides) if sides else hull


def _covers(track: TrackBoxes) -> str:
    others = (arc for arc in CLOCKWISE if arc in track.arcs and arc != track.side)
    return " ".join([*others, track.rules.name])


def log_columns(design: FullThrustShip) -> Iterator[LogColumn]:
    for track in (each for each in design.tracks if each.rules.by == "turn"):
        boxes = _ticks(track) if track.number <= _MOST_IN_THE_LOG else None
        title = track.rules.name if boxes else f"{track.rules.name} ({track.number})"
        short = "" if boxes else track.rules.name[:2]
        yield LogColumn(
            title, short, boxes=boxes, at_start=False, means=f"{title}, afresh each turn"
        )


def for_one_turn(design: FullThrustShip) -> tuple[Mount, ...]:
    """What stands in for those columns where there is no orders chart."""
    return tuple(
        Mount((), stores=(_ticks(t, f"{t.rules.name}, each turn"),))
        for t in design.tracks
        if t.rules.by == "turn"
    )


def track_topics(tracks: Iterable[TrackRules]) -> Iterator[Topic]:
    for rules in dict.fromkeys(tracks):
        where = {
            "facing": "Use the boxes that face the attacker.",
            "layer": "",
            "turn": "Use fresh boxes in the orders chart each turn.",
        }[rules.by]
        armour = "They take damage as armour does, before any other" if rules.armour else ""
        if text := sentences(where, armour, rules.recovers):
            yield Topic(rules.name, (Paragraph(text),))
