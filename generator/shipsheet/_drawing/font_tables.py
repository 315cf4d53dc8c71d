"""The long tables of our own two fonts, read in one go and with no library to load.

This does for those pinned fonts alone, and a test holds the result to reportlab's.
"""

from functools import cache
from pathlib import Path
from struct import iter_unpack, unpack_from
from typing import NamedTuple

_WINDOWS_UNICODE = (3, 1)


class Tables(NamedTuple):
    glyphs: dict[int, int]  # by a letter's code
    widths: dict[int, float]  # likewise, 1000 to the em
    metrics: list[tuple[int, int]]  # by glyph
    starts: list[int]  # of each glyph's outline


@cache
def tables_of(file: Path) -> Tables:
    data = memoryview(file.read_bytes())
    listed = iter_unpack(">4sLLL", data[12 : 12 + 16 * data[5]])
    parts = {tag: data[start : start + length] for tag, _, start, length in listed}
    glyphs, metrics = _glyphs(parts[b"cmap"]), _metrics(parts[b"hhea"], parts[b"hmtx"])
    starts = unpack_from(f">{len(metrics) + 1}L", parts[b"loca"])
    return Tables(glyphs, {code: metrics[n][0] for code, n in glyphs.items()}, metrics, [*starts])


def _glyphs(cmap: memoryview) -> dict[int, int]:
    """Each letter's glyph, from a table in format 4."""
    tables = iter_unpack(">HHL", cmap[4 : 4 + 8 * cmap[3]])
    start = next(offset for *system, offset in tables if tuple(system) == _WINDOWS_UNICODE)
    _, length, _, doubled = unpack_from(">4H", cmap, start)
    words, count = unpack_from(f">{length // 2}H", cmap, start), doubled // 2
    glyphs = {}
    for at in range(8, 8 + count):
        last, first, shift, jump = words[at - 1], *words[at + count : at + 4 * count : count]
        codes, listed = range(first, last + 1), at + 3 * count + jump // 2
        for code, glyph in zip(codes, words[listed:] if jump else codes, strict=False):
            glyphs[code] = (glyph + shift) & 0xFFFF if glyph or not jump else 0
    return glyphs | {ord("\N{NO-BREAK SPACE}"): glyphs[ord(" ")]}


def _metrics(hhea: memoryview, hmtx: memoryview) -> list[tuple[int, int]]:
    """Each glyph's width and left bearing. The last few share one width."""
    (count,) = unpack_from(">H", hhea, 34)
    metrics = list(iter_unpack(">HH", hmtx[: 4 * count]))
    return metrics + [(metrics[-1][0], left) for (left,) in iter_unpack(">H", hmtx[4 * count :])]
