"""Quick references and range tables as plain HTML, in one file that needs no other."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from shipsheet._content.card import Reference
from shipsheet._content.firepower import Firepower
from shipsheet._content.odds_table import Ranges
from shipsheet._documents import band_chart, odds_cells
from shipsheet._documents.diagrams import draw_diagram, draw_illustration
from shipsheet._documents.firepower_chart import bar_chart_of
from shipsheet._documents.html.fonts import font_faces
from shipsheet._drawing.fonts import printable
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Page, tint
from shipsheet._drawing.svg import paint_svg
from shipsheet._numbers import short
from shipsheet._paths import LAYOUTS
from shipsheet._typeset.boxes import Piece, column
from shipsheet._typeset.chart import draw_bar_chart
from shipsheet._typeset.flow import flow
from shipsheet._typeset.text import marked_up
from shipsheet._typeset.theme import LENGTH, ink

if TYPE_CHECKING:
    from jinja2 import Environment

_CHART_WIDTH = 90.0  # as drawn; the style sheet scales it
_TALLEST_PICTURE = 0.7  # as a share of the paper

PictureHtml = Callable[[Piece], str]


def svg_of(piece: Piece) -> str:
    if not piece.width:
        return ""
    return paint_svg(Page(piece.width, piece.height, piece.shapes), embed_font=False, clear=True)


def reference_html(
    references: Sequence[Reference], title: str, paper: Paper, size: str = "page", css: str = ""
) -> str:
    return html_document(
        "cards.html", css, references=references, title=title, paper=paper, size=size
    )


def ranges_html(ranges: Sequence[Ranges], title: str, paper: Paper, css: str = "") -> str:
    return html_document(
        "ranges.html", css, rule_sets=ranges, title=title, paper=paper, size="page"
    )


def html_document(
    template: str, css: str, picture: PictureHtml = svg_of, /, **content: object
) -> str:
    """`css` is a club's own style sheet, which goes after ours."""
    body = html_of(template, picture, **content)
    return html_of(
        "document.html",
        picture,
        **content,
        body=body,
        faces=font_faces(body, css),
        css=css.replace("</", "<\\/"),  # the same to CSS, but it cannot end the <style> element
    )


def html_of(template: str, picture: PictureHtml = svg_of, /, **content: object) -> str:
    return _templates(picture).get_template(template).render(content)


@lru_cache(maxsize=1)  # it keeps each template that it has compiled
def _templates(picture: PictureHtml) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(LAYOUTS / "html"),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"words": odds_cells, "diagram": draw_diagram, "charts": _charts}
    templates.globals |= {"band_chart": band_chart, "band_pictures": _band_pictures}
    templates.filters |= {"illustration": draw_illustration}
    templates.filters |= {"marked_up": marked_up, "ink": ink, "printable": printable}
    templates.filters |= {"svg": picture, "short": short, "tint": tint}
    return templates


def _charts(firepower: Firepower, ranges: Ranges, colour: str) -> list[str]:
    chart = bar_chart_of(firepower, ranges.measure, ranges.charts)
    return [*map(svg_of, draw_bar_chart(chart, _CHART_WIDTH, colour))] if chart else []


def _band_pictures(ranges: Ranges, paper: Paper) -> list[str]:
    """The chart in several pictures, so that a page may end between them."""
    width = paper.width - 2 * LENGTH.page_margin
    strips = band_chart.band_chart_strips(ranges.bands, ranges.measure, width, ink(ranges.colour))
    return [svg_of(column(part, 0)) for part in flow(strips, paper.height * _TALLEST_PICTURE)]
