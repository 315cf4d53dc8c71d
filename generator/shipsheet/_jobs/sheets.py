"""From checked ships to the bytes of their record sheets."""

from collections.abc import Iterator, Sequence

from shipsheet._content.crossing_off import crossed_off
from shipsheet._content.game_content import content_of, footer_of
from shipsheet._content.sheet import Sheet, Words
from shipsheet._documents.sheets.pages import sheet_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.png import paint_png
from shipsheet._drawing.svg import paint_svg
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._measure import Measure
from shipsheet._reading.findings import errors_in
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.page import numbered

SHEET_FORMATS = ("pdf", "svg", "png")


def sheet_of(ship: CheckedShip, number: int, measure: Measure) -> Sheet:
    sheet = content_of(ship.game).sheet(ship.design, measure)
    if ship.damage:
        sheet = crossed_off(sheet, ship.damage)
    broken = dict.fromkeys(finding.code for finding in errors_in(ship.findings))
    # An opponent should know that the ship is legal only by agreement.
    lines = [
        *ship.entry["notes"].split("\n\n"),
        *(f"Waived, {code}: {why}" for code, why in ship.excused),
    ]
    notes = (Words((line,), style="small") for line in lines if line)
    return sheet._replace(
        title=ship.title,
        number=ship.number or number,
        diagram=(*sheet.diagram, *notes),
        colour=sheet.colour or (ship.faction and ship.faction.colour) or ship.game.rules.colour,
        banner=f"Not legal: {', '.join(broken)}" if broken else sheet.banner,
        footer=footer_of(ship.game, measure),
    )


def sheets_of(ships: Sequence[CheckedShip], setup: PageSetup) -> Iterator[Sheet]:
    """The ships' sheets, each made as the layout asks for it."""
    for done, ship in enumerate(ships):
        setup.progress("Record sheets", done, len(ships))
        yield sheet_of(ship, done + 1, setup.measure)


def sheet_files(
    ships: Sequence[CheckedShip], format: str, setup: PageSetup, title: str = ""
) -> list[bytes]:
    """One PDF, or one picture for each page."""
    title = title or (ships[0].title if len(ships) == 1 else f"{len(ships)} ships")
    sheets = sheets_of(ships, setup)
    pages = numbered(sheet_pages(sheets, setup.paper, setup.compact, setup.one_per_page, title))
    if format == "svg":
        return [paint_svg(page).encode() for page in pages]
    return paint_png(pages) if format == "png" else [paint_pdf(pages, title)]
