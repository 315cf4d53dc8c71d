"""What is in the range-band chart: a row of bands for each weapon, worked out from its attack."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._measure import Band
from shipsheet._rules.combat.attacks import Attack, Chase, HitDie, Shot
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.combat.odds import chance_to_hit
from shipsheet._rules.combat.strikes import strike_of
from shipsheet._wording import dice_count, roll_text

_NOW, _LATER = Fraction(2, 3), Fraction(1, 3)  # the weights of a flight's stages


class ChartBand(NamedTuple):
    """One band of one row."""

    band: Band
    words: str  # the roll, the dice, or what happens
    weight: Fraction | None  # from 0 to 1, such as its chance to hit; None if it may fall short
    lead: str = ""  # goes before the words, where there is room


class RangeScale(NamedTuple):
    """A line of distances over the chart, for a kind of target that shortens every band."""

    target: str
    share: Fraction  # what is left of each distance


class BandRow(NamedTuple):
    weapon: str
    case: str  # its class or setting, or the kind of target
    spans: tuple[ChartBand, ...]
    scales: tuple[RangeScale, ...] = (RangeScale("", Fraction(1)),)

    @property
    def reach(self) -> Fraction:
        return self.spans[-1].band.up_to


class BandChart(NamedTuple):
    rows: tuple[BandRow, ...] = ()
    note: str = ""


def chart_of(rows: Iterable[BandRow], note: str = "") -> BandChart:
    """Each row once, and none that is empty."""
    return BandChart(tuple(dict.fromkeys(row for row in rows if row.spans)), note)


def highest_level(name: str, targets: Iterable[Defences]) -> int:
    """The most that any of these ships has of a defence."""
    return max((side.level(name) for each in targets for _, side in each.by_arc), default=0)


def spans_of(
    attack: Attack, level: int = 0, placing: str = "place the marker"
) -> tuple[ChartBand, ...]:
    """Against that level of what shortens it. `placing` says how a marker is launched."""
    if not attack.shots:
        return ()
    bands = attack.bands(level)
    reach = bands[-1].up_to
    if attack.chase:
        spans = list(_flight(attack.chase, reach))
    elif attack.launch:
        spans = [ChartBand(Band(attack.least, attack.launch), placing, _NOW)]
    elif attack.flies:
        spans = [
            ChartBand(Band(Fraction(0), attack.flies), "two moves", _LATER, "flies"),
            ChartBand(Band(attack.flies, attack.flies + reach), "attacks", _NOW),
        ]
    else:
        spans = _joined(_fire(attack, bands))
    return tuple(span for span in spans if span.band.up_to > span.band.over)


def _flight(chase: Chase, reach: Fraction) -> Iterator[ChartBand]:
    start = Fraction(0)
    stages = ((1, "this turn", _NOW), (2, "next turn", _LATER), (chase.turns, "later", _LATER / 2))
    for turn, words, weight in stages:
        end = min(chase.move * turn, chase.flight, reach)
        yield ChartBand(Band(start, end), words, weight, "arrives")
        start = end
    yield ChartBand(Band(chase.flight, reach), "if it closes", None)


def _fire(attack: Attack, bands: Sequence[Band]) -> Iterator[ChartBand]:
    damage_varies = len({shot.damage for shot in attack.shots}) > 1
    for shot, band in zip(attack.shots, bands, strict=True):
        if attack.counts == "unknown":
            yield ChartBand(band, "in range", _LATER)
        elif shot.dice:
            words = _words(shot, with_damage=damage_varies)
            yield ChartBand(band, words, chance_to_hit(strike_of(attack, shot)))


def _words(shot: Shot, with_damage: bool) -> str:
    if isinstance(shot.roll, HitDie):
        roll = dice_count(shot.dice)
    elif shot.roll <= 1:
        return f"does {shot.damage}" if shot.dice == 1 else f"{shot.dice} hits of {shot.damage}"
    else:
        roll = roll_text(shot.roll) if shot.dice == 1 else f"{shot.dice} at {roll_text(shot.roll)}"
    return f"{roll} for {shot.damage}" if with_damage else roll


def _joined(spans: Iterable[ChartBand]) -> list[ChartBand]:
    """Neighbours that read alike are one band."""
    joined: list[ChartBand] = []
    for span in spans:
        if joined and (joined[-1].words, joined[-1].band.up_to) == (span.words, span.band.over):
            joined[-1] = span._replace(band=Band(joined[-1].band.over, span.band.up_to))
        else:
            joined.append(span)
    return joined
