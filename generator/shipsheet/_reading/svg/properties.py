"""The properties that we draw, and those that change nothing. Any other is reported."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple, get_type_hints

from shipsheet._art import UNMOVED, Matrix
from shipsheet._reading.svg import matrices, values
from shipsheet._reading.svg.colours import Rgba, colour
from shipsheet._reading.svg.values import SvgLength

BLACK = Rgba(0, 0, 0)
CLEAR = Rgba(0, 0, 0, 0)


class SvgPaint(NamedTuple):
    colour: Rgba | None  # None is `currentColor`
    link: str = ""  # to a gradient, for which the colour is the fallback


def _colour_or_current(text: str) -> Rgba | None:
    return None if text.lower() == "currentcolor" else colour(text)


def _paint(text: str) -> SvgPaint:
    link, rest = values.url_and_rest(text)
    is_clear = rest.lower() == "none" or (link and not rest)
    return SvgPaint(CLEAR if is_clear else _colour_or_current(rest), link)


def _link(text: str) -> str:
    link, rest = values.url_and_rest(text)
    if rest.lower() != ("" if link else "none"):
        raise ValueError(text)
    return link


def _one_of(words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in words.split():
            raise ValueError(text)
        return text.lower()

    return read


def _dashes(text: str) -> tuple[SvgLength, ...]:
    return () if text.lower() == "none" else tuple(map(values.size, values.words_in(text)))


def _miter_limit(text: str) -> float:
    if (limit := values.number(text)) < 0:
        raise ValueError(text)
    return max(1, limit)


def _painted_first(text: str) -> str:
    order = [*map(_one_of("normal fill stroke markers"), text.split()), "fill", "stroke"]
    return min("fill", "stroke", key=order.index)


class _Inherited(NamedTuple):
    read: Callable[[str], object]


class _Own(NamedTuple):
    read: Callable[[str], object]


_INKED, _UNPAINTED = SvgPaint(BLACK), SvgPaint(CLEAR)
_ONE_PIXEL, _NO_LENGTH = SvgLength(1), SvgLength(0)
_RULES = _one_of("nonzero evenodd")
_DISPLAYS = _one_of("none inline block inline-block flex grid table list-item")


class SvgStyle(NamedTuple):
    """An element's properties, once the cascade has settled them."""

    color: Annotated[Rgba, _Inherited(colour)] = BLACK
    fill: Annotated[SvgPaint, _Inherited(_paint)] = _INKED
    fill_opacity: Annotated[float, _Inherited(values.share)] = 1
    fill_rule: Annotated[str, _Inherited(_RULES)] = "nonzero"
    stroke: Annotated[SvgPaint, _Inherited(_paint)] = _UNPAINTED
    stroke_opacity: Annotated[float, _Inherited(values.share)] = 1
    stroke_width: Annotated[SvgLength, _Inherited(values.size)] = _ONE_PIXEL
    stroke_linecap: Annotated[str, _Inherited(_one_of("butt round square"))] = "butt"
    stroke_linejoin: Annotated[str, _Inherited(_one_of("miter round bevel"))] = "miter"
    stroke_miterlimit: Annotated[float, _Inherited(_miter_limit)] = 4
    stroke_dasharray: Annotated[tuple[SvgLength, ...], _Inherited(_dashes)] = ()
    stroke_dashoffset: Annotated[SvgLength, _Inherited(values.length)] = _NO_LENGTH
    paint_order: Annotated[str, _Inherited(_painted_first)] = "fill"
    visibility: Annotated[str, _Inherited(_one_of("visible hidden collapse"))] = "visible"
    clip_rule: Annotated[str, _Inherited(_RULES)] = "nonzero"
    display: Annotated[str, _Own(_DISPLAYS)] = "inline"
    opacity: Annotated[float, _Own(values.share)] = 1
    transform: Annotated[Matrix, _Own(matrices.transform)] = UNMOVED
    overflow: Annotated[str, _Own(_one_of("visible auto hidden scroll clip"))] = "hidden"
    clip_path: Annotated[str, _Own(_link)] = ""
    mask: Annotated[str, _Own(_link)] = ""
    mask_type: Annotated[str, _Own(_one_of("luminance alpha"))] = "luminance"
    stop_color: Annotated[Rgba | None, _Own(_colour_or_current)] = BLACK
    stop_opacity: Annotated[float, _Own(values.share)] = 1
    vector_effect: Annotated[str, _Own(_one_of("none non-scaling-stroke"))] = "none"


class SvgProperty(NamedTuple):
    field: str  # of `SvgStyle`
    read: Callable[[str], object]  # it raises `ValueError`
    is_inherited: bool
    initial: object


def _properties() -> Iterator[SvgProperty]:
    for field, hint in get_type_hints(SvgStyle, include_extras=True).items():
        (how,) = hint.__metadata__
        yield SvgProperty(field, how.read, isinstance(how, _Inherited), getattr(SvgStyle(), field))


PROPERTIES = {each.field.replace("_", "-"): each for each in _properties()}

# Of text, of filters, of the screen or of an editor. Text and filters are reported themselves.
_IDLE = re.compile(
    r"(font|text|shape|solid|flood|glyph|scroll|transition|margin|padding|(-\w+-)?user)(-.+)?"
    r"|-inkscape-.+|--.+|.+-rendering|.+-baseline|(letter|word)-spacing|(word|overflow)-wrap"
    r"|line-height|white-space|writing-mode|direction|unicode-bidi|baseline-shift|kerning"
    r"|inline-size|block-progression|vertical-align|lighting-color|color-interpolation-filters"
    r"|color-scheme|enable-background|isolation|pointer-events|cursor|position|left|top"
    r"|(max|min)-(width|height)|inkscape-.+"
)
_IDLE_VALUES = {
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end", "filter"), "none"),
    **dict.fromkeys(
        ("background", "background-color"),
        r"none|transparent|white|#fff|#ffffff|rgb\(255, ?255, ?255\)"
        r"|light-dark\((#ffffff|rgb\(255, ?255, ?255\)),.*",
    ),
    "mix-blend-mode": "normal",
    "color-interpolation": "auto|srgb",
    "clip": "auto",
    "transform-origin": r"0(px)? 0(px)?",
    "transform-box": "view-box",
}
_IN_WORDS = {"filter": "filters", "marker": "markers", "mix": "blending", "animation": "animation"}


def is_idle(name: str, value: str) -> bool:
    """Whether the picture is the same without this."""
    if name in _IDLE_VALUES:
        return bool(re.fullmatch(_IDLE_VALUES[name], value.lower()))
    return bool(_IDLE.fullmatch(name))


def in_words(name: str) -> str:
    """What a user would call a property that we do not draw, if there is a word for it."""
    return _IN_WORDS.get(name.partition("-")[0], "")
