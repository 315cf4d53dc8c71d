"""Ships' outlines as black and white pictures, all of one length."""

import re

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from shipsheet._portraits.outline import MOUNTS
from shipsheet._portraits.portrait import hull_of

SIZE = 240


def pixel_of(hull, point):
    scale = SIZE * 0.8 / hull.length
    return SIZE * 0.1 + point[0] * scale, SIZE / 2 + point[1] * scale


def silhouette(looks, fitted=False):
    """The bare hull, or with all that is `fitted` to it."""
    hull, picture = hull_of(looks), Image.new("L", (SIZE, SIZE))
    pen = ImageDraw.Draw(picture)
    for part in hull.parts:
        if fitted or part.layer < MOUNTS:
            pen.polygon([pixel_of(hull, point) for point in part.points], 255)
    return picture


def overlap(one, other):
    """The area that both cover, as a share of the area that either does."""
    both, either = ImageChops.darker(one, other), ImageChops.lighter(one, other)
    return both.histogram()[255] / either.histogram()[255]


def loose_pixels(picture):
    """How many are not joined to the rest, once the ship has its contour."""
    pixels = picture.filter(ImageFilter.MaxFilter(3)).tobytes()
    rows = (pixels[start : start + SIZE] for start in range(0, len(pixels), SIZE))
    loose = {y: {run.span() for run in re.finditer(b"\xff+", row)} for y, row in enumerate(rows)}
    y, x = divmod(pixels.index(255), SIZE)
    joined = [(y - 1, x, x + 1)]  # just above the first pixel
    while joined:
        y, start, end = joined.pop()
        for beside in {y - 1, y + 1} & loose.keys():
            touching = {run for run in loose[beside] if run[0] < end and start < run[1]}
            loose[beside] -= touching
            joined += [(beside, *run) for run in touching]
    return sum(end - start for runs in loose.values() for start, end in runs)
