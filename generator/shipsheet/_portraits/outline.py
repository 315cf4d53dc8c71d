"""A hull under construction: its parts in layers, and the places where fittings may stand.

The stern is at x = 0 and the bow at x = `length`; starboard is positive y. A style gives `u` as a
share of the length and `v` as a share of the half beam.
"""

import math
import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import Literal, NamedTuple, TypeVar

from shipsheet._content.looks import HullFitting, Looks
from shipsheet._drawing.shapes import Point

T = TypeVar("T")
Tone = Literal["light", "mid", "dark", "full", "grey", "steel", "black"]
BOTH = (1, -1)
MACHINERY, WINGS, HULL, ARMOUR, SPINE, BRIDGE, MOUNTS, BARRELS = range(0, 80, 10)  # the layers
_STEP = 1.1  # between the places on a deck


class HullPart(NamedTuple):
    layer: int
    tone: Tone
    points: Sequence[Point]
    profile: Sequence[Point] = ()  # of a bevelled part: each x with its half width
    axis: float = 0  # the y of that profile
    panelled: bool = False


class Marking(NamedTuple):
    """Paint or a line, with no outline and no shadow. It lies on the parts of its layer."""

    layer: int
    tone: Tone | None  # none for a line
    points: Sequence[Point]
    fine: bool = False  # it is left out of a small picture


def hull_length(mass: float) -> float:
    return 11.5 * math.cbrt(max(4.0, mass))


class HullOutline:
    def __init__(self, looks: Looks) -> None:
        self.build = looks.build
        self.length = hull_length(looks.build.mass)
        self.half_beam = self.length / 8
        self.grade = (looks.build.mass >= 55) + (looks.build.mass >= 180)
        self.parts: list[HullPart] = []
        self.markings: list[Marking] = []
        self.places: list[Point] = []
        self.taken: list[tuple[float, float, float, float]] = []  # centres and half sizes
        self.hangars: list[Point] = []  # places on the starboard edge
        self.spots: list[tuple[HullFitting, Point]] = []  # where fittings went
        self.bow = 1.0  # the u at which a keel gun leaves the hull
        self._chance = random.Random(looks.seed)

    @cached_property
    def extent(self) -> tuple[float, float, float]:
        """The x of its middle, its length and its width, once it is finished."""
        xs, ys = zip(*chain.from_iterable(part.points for part in self.parts), strict=True)
        return (min(xs) + max(xs)) / 2, max(xs) - min(xs), 2 * max(max(ys), -min(ys))

    def vary_by(self, trait: str) -> None:
        """Ships of one class that differ in this make different choices from here on."""
        self._chance.seed(f"{self._chance.random()} {trait}")

    def between(self, least: float, most: float) -> float:
        """A proportion of this class's own."""
        return least + (most - least) * self._chance.random()

    def one_of(self, *choices: T) -> T:
        return choices[int(self.between(0, len(choices)))]

    def set_beam(self, least: float, most: float) -> None:
        """As a share of the length."""
        self.half_beam = self.length * self.between(least, most) / 2

    def stoutened(self, profile: Iterable[Point], full: float) -> list[Point]:
        """A large ship fills out where it is narrower than `full`, to have room for its guns."""
        return [(u, v + max(0, min(v, full - v)) * 0.22 * self.grade) for u, v in profile]

    def along(self, v: float) -> float:
        """The share of the length that is as long as this share of the half beam."""
        return v * self.half_beam / self.length

    def scaled(self, points: Iterable[Point], side: int = 1) -> list[Point]:
        return [(u * self.length, side * v * self.half_beam) for u, v in points]

    def add_body(
        self, profile: Sequence[Point], axis: float, tone: Tone, layer: int, panelled: bool = False
    ) -> None:
        """A bevelled part that is the same on both sides of its axis, in millimetres."""
        points = [(x, axis - half) for x, half in profile]
        points += [(x, axis + half) for x, half in reversed(profile)]
        self.parts.append(HullPart(layer, tone, points, profile, axis, panelled))

    def body(
        self,
        profile: Iterable[Point],
        tone: Tone,
        layer: int,
        v: float = 0,
        sides: Sequence[int] = BOTH,
    ) -> None:
        """A body on the centreline, or a pair of them at `v`."""
        own = self.scaled(profile)
        large = tone in ("light", "mid") and max(half for _, half in own) > 1.7
        for side in sides if v else (1,):
            self.add_body(own, side * v * self.half_beam, tone, layer, large)

    def block(
        self,
        start: float,
        end: float,
        half: float,
        tone: Tone,
        layer: int,
        v: float = 0,
        sides: Sequence[int] = BOTH,
        corner: float = 0.3,
    ) -> None:
        """A box with its corners cut off, by a share of its smaller half size."""
        cut = corner * min(half * self.half_beam, (end - start) * self.length / 2)
        along, narrow = cut / self.length, half - cut / self.half_beam
        profile = [(start, narrow), (start + along, half), (end - along, half), (end, narrow)]
        self.body(profile, tone, layer, v, sides)

    def disc(self, u: float, radius: float, tone: Tone, layer: int, v: float = 0) -> None:
        profile = round_profile(u * self.length, radius * self.half_beam)
        for side in BOTH if v else (1,):
            self.add_body(profile, side * v * self.half_beam, tone, layer)

    def plate(
        self, points: Sequence[Point], tone: Tone, layer: int, sides: Sequence[int] = BOTH
    ) -> None:
        """A flat part, given on the starboard side."""
        self.parts += [HullPart(layer, tone, self.scaled(points, side)) for side in sides]

    def paint(
        self, points: Sequence[Point], layer: int, tone: Tone = "full", sides: Sequence[int] = BOTH
    ) -> None:
        self.markings += [Marking(layer, tone, self.scaled(points, side)) for side in sides]

    def band(self, start: float, end: float, half: float, layer: int, v: float = 0) -> None:
        """A stripe of full colour across a part."""
        low, high = (v - half, v + half) if v else (0, half)
        self.paint([(start, low), (end, low), (end, high), (start, high)], layer)

    def line(self, points: Sequence[Point], layer: int, sides: Sequence[int] = BOTH) -> None:
        self.markings += [Marking(layer, None, self.scaled(points, side), True) for side in sides]

    def deck(self, *points: Point) -> None:
        """A line on which fittings may stand, on each side."""
        for (x1, y1), (x2, y2) in pairwise(self.scaled(points)):
            steps = max(1, int(math.hypot(x2 - x1, y2 - y1) / _STEP))
            for step in range(steps + 1):
                x, y = x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps
                self.places += [(x, y), (x, -y)] if y else [(x, y)]

    def docks(self, *points: Point) -> None:
        self.hangars += self.scaled(points)

    def keep_clear(self, start: float, end: float, half: float) -> None:
        """No fitting may stand on this stretch of the centreline."""
        middle, along = (start + end) / 2 * self.length, (end - start) / 2 * self.length
        self.taken.append((middle, 0, along, half * self.half_beam))


def round_profile(x: float, radius: float, steps: int = 0) -> list[Point]:
    steps = steps or (5 if radius < 1.2 else 8 if radius < 4 else 12)
    angles = (math.pi * step / steps for step in range(steps + 1))
    return [(x - radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def smooth(points: Sequence[Point], times: int = 2) -> list[Point]:
    """The line with its corners rounded. Its ends stay where they are."""
    line = list(points)
    for _ in range(times):
        cuts = [mix(a, b, share) for a, b in pairwise(line) for share in (0.25, 0.75)]
        line = [line[0], *cuts[1:-1], line[-1]]
    return line


def mix(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def stretched(shape: Iterable[Point], start: float, end: float, half: float = 1) -> list[Point]:
    """A shape whose u and v run from 0 to 1, laid on that stretch of a hull."""
    return [(start + along * (end - start), across * half) for along, across in shape]


def width_at(profile: Sequence[Point], x: float) -> float:
    for (x1, half1), (x2, half2) in pairwise(profile):
        if x <= x2:
            return half1 + (half2 - half1) * (x - x1) / (x2 - x1 or 1)
    return profile[-1][1]


def bays(start: float, end: float, number: int, gap: float = 0) -> list[tuple[float, float]]:
    """So many equal stretches, each as its start and its end."""
    step = (end - start + gap) / number
    return [(start + at * step, start + (at + 1) * step - gap) for at in range(number)]
