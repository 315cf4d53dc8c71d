"""One system's icon, with its ring of arcs and its caption."""

from shipsheet._content.sheet import Icon
from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import Placed, Shape
from shipsheet._drawing.symbols import mark_size, reach, symbol_named, symbol_stamp
from shipsheet._typeset.boxes import LegendEntry, Piece, stack
from shipsheet._typeset.text import caption
from shipsheet._typeset.theme import LENGTH, cached_by_theme

ARCS_ENTRY = LegendEntry("arcs", "", "Fires in the black arcs")
_RING = 1.76  # against a bare icon
CAPTION_WIDTH = 18.0


def _sizes(icon: Icon, size: float) -> tuple[float, float]:
    """The symbol's width, and that of all of the icon."""
    if icon.arcs is None:
        return size, size
    whole = size * _RING
    inside = whole * marks.RING_INSIDE - 0.6
    return round(min(inside / reach(icon.symbol), inside), 2), round(whole, 2)


@cached_by_theme
def lay_out_icon(icon: Icon, turned: bool = False, size: float = 0) -> Piece:
    """A mark that has no room in the symbol is written under it."""
    usual = LENGTH.box if icon.small else LENGTH.icon * symbol_named(icon.symbol).scale
    width, whole = _sizes(icon, size or (usual if icon.arcs is None else LENGTH.icon))
    marked = mark_size(icon.symbol, width, icon.mark)
    middle = whole / 2
    stamp = symbol_stamp(icon.symbol, width, icon.mark if marked else "")
    shapes: list[Shape] = [Placed(middle, middle, stamp, icon.key)]
    legend = [LegendEntry("symbol", icon.symbol, icon.legend, icon.mark)] if icon.legend else []
    if icon.arcs is not None:
        shapes.insert(0, Placed(middle, middle, marks.ring(icon.arcs, turned, whole)))
        legend.append(ARCS_ENTRY)
    if icon.crossed:
        reach_over = max(width, whole * 0.8)
        shapes.append(Placed(middle, middle, marks.cross(reach_over, reach_over), icon.key))
    words = icon.caption if marked else f"{icon.mark} {icon.caption}".strip()
    drawing = Piece(whole, whole, tuple(shapes), tuple(legend))
    return stack([drawing, caption(words, CAPTION_WIDTH)], 0.2)
