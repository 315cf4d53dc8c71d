"""From record sheets to their files."""

from collections.abc import Iterator, Sequence

from shipsheet._documents.sheets.pages import SheetChoices, drawn_in_turn
from shipsheet._documents.sheets.ship_cards import ship_cards
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.png import paint_png
from shipsheet._drawing.shapes import Page
from shipsheet._drawing.svg import paint_svg
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import pages_of_sheets, sheets_of
from shipsheet._reading.findings import note
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.page import numbered_in_turn
from shipsheet._typeset.theme import using


def sheet_files(
    ships: Sequence[CheckedShip], format: str, setup: PageSetup, title: str = "", size: str = "page"
) -> list[bytes]:
    """One PDF or HTML file, or one picture for each page."""
    with using(setup.theme):
        if format == "html":
            from shipsheet._jobs.tablet import tablet_file

            return [tablet_file(ships, setup, title)]
        pages = _pages(ships, setup, title) if size == "page" else _card_pages(ships, size, setup)
        if format == "svg":
            return [paint_svg(page).encode() for page in pages]
        if format == "png":
            return paint_png(pages)
        title = title or (ships[0].title if len(ships) == 1 else f"{len(ships)} ships")
        return [paint_pdf(pages, title, two_sided=size != "page" and setup.backs == "duplex")]


def _pages(ships: Sequence[CheckedShip], setup: PageSetup, title: str) -> Iterator[Page]:
    """Each is drawn only once the last has been painted."""
    planned = pages_of_sheets(ships, setup, title)
    for done, page in enumerate(numbered_in_turn(drawn_in_turn(planned), len(planned))):
        setup.progress("Pages", done, len(planned))
        yield page


def _card_pages(ships: Sequence[CheckedShip], size: str, setup: PageSetup) -> list[Page]:
    sheets = sheets_of(ships, setup)
    cards = ship_cards(sheets, size, setup.paper, SheetChoices(setup.compact), setup.backs)
    places = {id(sheet): ship.place for sheet, ship in zip(sheets, ships, strict=True)}
    for sheet, took in cards.larger:
        message = f"{sheet.title} does not fit the {size} size, so it takes {took}"
        setup.tell(note(places[id(sheet)], "larger-card", message)._replace(ship=sheet.title))
    return cards.pages
