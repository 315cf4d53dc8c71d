"""The small pictures that the page asks for: symbols and portraits, as SVG."""

from shipsheet._designer.answers import Download
from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.open_document import OpenDocument
from shipsheet._documents.portraits import portrait_page
from shipsheet._drawing.shapes import Page, Placed
from shipsheet._drawing.svg import paint_svg
from shipsheet._drawing.symbols import mark_size, symbol_names, symbol_stamp
from shipsheet._jobs.looks import ship_looks
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._looks import STYLES

_SYMBOL_MM = 7.0


@one_at_a_time
def symbol_picture(name: str, mark: str) -> Download:
    """A system's symbol, with its mark if that fits."""
    if name not in symbol_names():
        raise DesignerError(f"there is no symbol {name!r}", ErrorCause.NOT_FOUND)
    mark = "".join(filter(str.isascii, mark[:4]))
    stamp = symbol_stamp(name, _SYMBOL_MM, mark if mark_size(name, _SYMBOL_MM, mark) else "")
    side = _SYMBOL_MM + 1
    page = Page(side, side, (Placed(side / 2, side / 2, stamp),))
    return Download(f"{name}.svg", paint_svg(page, embed_font=False).encode())


@one_at_a_time
def portrait_picture(opened: OpenDocument, style: str) -> Download:
    """That of the document's dearest ship. With a `style`, as it would be in that one."""
    opened.job.read_ships()
    if not opened.job.ships:
        raise DesignerError("there is no ship here to draw", ErrorCause.NOT_FOUND)
    ship = max(opened.job.ships, key=lambda each: each.figure("points") or 0)
    looks = ship_looks(ship, "" if ship.entry["colour"] else ship.line.colour)
    looks = looks._replace(style=style, picture=None) if style in STYLES else looks
    return Download(
        "portrait.svg", paint_svg(portrait_page(looks, ship.title), clear=True).encode()
    )
