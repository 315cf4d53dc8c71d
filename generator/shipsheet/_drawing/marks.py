"""A font of the common marks that Fira Sans lacks, made from `layouts/marks.yaml`."""

from functools import cache
from io import BytesIO

from shipsheet._drawing import paths
from shipsheet._layouts import settings_in
from shipsheet._paths import LAYOUTS

MARKS = LAYOUTS / "marks.yaml"
_UNIT = 38  # font units to one step of the grid
_MIDDLE = 330  # the height of the grid's centre
_BEARING = 60


@cache
def marks_font() -> bytes:
    from fontTools.fontBuilder import FontBuilder  # slow to load
    from fontTools.misc.timeTools import timestampSinceEpoch
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    names: dict[int, str] = {}
    for letters, outline in settings_in(MARKS.name).items():
        steps, name = paths.parse(outline), f"uni{ord(letters[0]):04X}"
        across = [x for _, numbers in steps for x in numbers[::2]]
        left, right = min(across) * _UNIT, max(across) * _UNIT
        glyph = TTGlyphPen(None)
        pen = TransformPen(Cu2QuPen(glyph, 1), (_UNIT, 0, 0, -_UNIT, _BEARING - left, _MIDDLE))
        draw = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
        for verb, numbers in steps:
            draw[verb](*zip(numbers[::2], numbers[1::2], strict=True))
        glyphs[name], metrics[name] = glyph.glyph(), (round(right - left) + 2 * _BEARING, _BEARING)
        names |= dict.fromkeys(map(ord, letters), name)
    builder = FontBuilder(1000)
    builder.updateHead(created=timestampSinceEpoch(0), modified=timestampSinceEpoch(0))
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=935, descent=-265)
    builder.setupNameTable({"familyName": "Marks", "styleName": "Regular", "psName": "Marks"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(font := BytesIO())
    return font.getvalue()
