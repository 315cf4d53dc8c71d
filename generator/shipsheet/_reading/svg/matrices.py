"""Moving, turning and stretching: the sums, and the `transform` attribute."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from shipsheet._art import UNMOVED, ArtSteps, Matrix
from shipsheet._reading.svg import values

Spot = tuple[float, float]

_CALL = re.compile(r"([a-zA-Z]+)\s*\(([^()]*)\)")


def within(outer: Matrix, inner: Matrix) -> Matrix:
    """`inner` is applied first."""
    return Matrix(
        outer.a * inner.a + outer.c * inner.b,
        outer.b * inner.a + outer.d * inner.b,
        outer.a * inner.c + outer.c * inner.d,
        outer.b * inner.c + outer.d * inner.d,
        *moved(outer, inner.e, inner.f),
    )


def moved(matrix: Matrix, x: float, y: float) -> Spot:
    return matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f


def spots_in(numbers: Sequence[float]) -> list[Spot]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@lru_cache(maxsize=2)  # a shape's fill and its stroke ask one after the other
def moved_steps(matrix: Matrix, steps: ArtSteps) -> ArtSteps:
    if matrix == UNMOVED:
        return steps
    a, b, c, d, e, f = matrix
    placed = []
    for verb, numbers in steps:
        own: list[float] = []
        for at in range(0, len(numbers), 2):
            x, y = numbers[at], numbers[at + 1]
            own += a * x + c * y + e, b * x + d * y + f
        placed.append((verb, tuple(own)))
    return tuple(placed)


def determinant(matrix: Matrix) -> float:
    return matrix.a * matrix.d - matrix.b * matrix.c


def inverse(matrix: Matrix) -> Matrix:
    area = determinant(matrix)
    turned = Matrix(matrix.d / area, -matrix.b / area, -matrix.c / area, matrix.a / area)
    return within(turned, shift(-matrix.e, -matrix.f))


def shift(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def transform(text: str) -> Matrix:
    """Raises `ValueError` for one that is not understood."""
    if text.lower() != "none" and _CALL.sub("", text).strip(", \t\r\n"):
        raise ValueError(text)
    matrix = UNMOVED
    for name, arguments in _CALL.findall(text):
        matrix = within(matrix, _of_call(name.lower(), values.words_in(arguments)))
    return matrix


def _pixels(word: str) -> float:
    if (read := values.length(word)).is_share:
        raise ValueError(word)
    return read.amount


def _of_call(name: str, words: list[str]) -> Matrix:
    match name, words:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*map(values.number, words))
        case "translate" | "translatex", [x]:
            return shift(_pixels(x), 0)
        case "translatey", [y]:
            return shift(0, _pixels(y))
        case "translate", [x, y]:
            return shift(_pixels(x), _pixels(y))
        case "scale", [_] | [_, _]:
            return Matrix(a=values.number(words[0]), d=values.number(words[-1]))
        case "rotate", [angle]:
            turn = math.radians(values.degrees(angle))
            return Matrix(math.cos(turn), math.sin(turn), -math.sin(turn), math.cos(turn))
        case "rotate", [angle, x, y]:
            centre = shift(_pixels(x), _pixels(y))
            return within(centre, within(_of_call(name, [angle]), inverse(centre)))
        case "skewx", [angle]:
            return Matrix(c=math.tan(math.radians(values.degrees(angle))))
        case "skewy", [angle]:
            return Matrix(b=math.tan(math.radians(values.degrees(angle))))
    raise ValueError(name)
