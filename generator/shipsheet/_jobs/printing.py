"""From checked ships to the bytes of sheets, cards and range tables.

Drawing and typesetting libraries are slow to load, so each is imported where it is used.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._numbers import listed
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error, errors_in
from shipsheet._rules.game import Game
from shipsheet._rules.ship import CheckedShip
from shipsheet._second_core import shared_out
from shipsheet._sheets.model import Sheet, Words

if TYPE_CHECKING:
    from shipsheet._cards.model import OddsTable, Ranges, Reference

SHEET_FORMATS = ("pdf", "svg", "png")
CARD_FORMATS = ("pdf", "html")
CARD_SIZES = ("page", "poker", "index")
RANGE_FORMATS = ("pdf", "html", "csv", "json")
_DIGITS = 4000  # Python refuses to write a number much longer
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
Progress = Callable[[str, int, int], None]  # what is being made, how many are done, and of how many


def no_progress(_what: str, _done: int, _total: int) -> None:
    """For a caller that does not want to be told."""


class Subject(NamedTuple):
    """A rule set, narrowed to what some ships need; with no ships, the whole of it."""

    game: Game[Any]
    ships: tuple[CheckedShip, ...] = ()

    @property
    def place(self) -> Place:
        return self.game.rules.layers[-1].node.place


def subjects_of(ships: Sequence[CheckedShip], whole: Sequence[Game[Any]] = ()) -> list[Subject]:
    """One for each rule set, or for each reading of it where ships set its switches apart.

    The `whole` rule sets count only where there are no ships.
    """
    games = dict.fromkeys(ship.game for ship in ships)
    narrowed = [Subject(game, tuple(s for s in ships if s.game is game)) for game in games]
    return narrowed or [*map(Subject, dict.fromkeys(whole))]


def sheet_of(ship: CheckedShip, number: int, measure: Measure) -> Sheet:
    sheet = ship.game.sheet(ship.design, measure)
    if ship.damage:
        from shipsheet._fleets.damage import crossed_off

        sheet = crossed_off(sheet, ship.damage)
    broken = dict.fromkeys(finding.code for finding in errors_in(ship.findings))
    # An opponent should know that the ship is legal only by agreement.
    lines = [ship.entry["notes"], *(f"Waived, {code}: {why}" for code, why in ship.excused)]
    notes = (Words((line,), style="small") for line in lines if line)
    sheet = sheet._replace(
        title=ship.title,
        number=ship.number or number,
        diagram=(*sheet.diagram, *notes),
        colour=sheet.colour or ship.game.rules.colour,
        banner=f"Not legal: {', '.join(broken)}" if broken else sheet.banner,
        footer=footer_of(ship.game, measure),
    )
    require_letters(sheet, ship.place)
    return sheet


def sheets_of(
    ships: Sequence[CheckedShip], measure: Measure, progress: Progress
) -> Iterator[Sheet]:
    """One by one, as the layout asks for them."""
    for done, ship in enumerate(ships):
        progress("Record sheets", done, len(ships))
        yield sheet_of(ship, done + 1, measure)


def sheet_files(
    ships: Sequence[CheckedShip],
    format: str,
    paper: Paper,
    measure: Measure,
    *,
    compact: bool = False,
    one_per_page: bool = False,
    title: str = "",
    progress: Progress = no_progress,
) -> list[bytes]:
    """One PDF, or one picture for each page."""
    from shipsheet._sheets.pages import area_of, pages_of, planned

    title = title or _title_of(ships)
    require_letters(title, ships[0].place)
    area, alone = area_of(paper, compact, title), one_per_page or len(ships) == 1
    planners = shared_out(
        lambda at: planned(sheet_of(ships[at], at + 1, measure), area, alone),
        len(ships),
        lambda done: progress("Record sheets", done, len(ships)),
        idle=lambda: import_module(f"shipsheet._drawing.{format}"),
    )
    pages = pages_of(planners, paper, area, one_per_page)
    if format == "svg":
        from shipsheet._drawing.svg import paint_svg

        return [paint_svg(page).encode() for page in pages]
    if format == "png":
        from shipsheet._drawing.png import paint_png

        return paint_png(pages)
    from shipsheet._drawing.pdf import paint_pdf

    return [paint_pdf(pages, title)]


def references_of(subjects: Sequence[Subject], measure: Measure) -> list[Reference]:
    from shipsheet._rules.card import reference

    references = []
    for subject in subjects:
        references.append(reference(subject.game, [s.design for s in subject.ships], measure))
        require_letters(references[-1], subject.place)
    return references


def card_file(
    subjects: Sequence[Subject], format: str, size: str, paper: Paper, measure: Measure
) -> bytes:
    from shipsheet._cards.pdf import Proof, printed

    def proof() -> Proof:
        from shipsheet._cards.reference import reference_proof

        return reference_proof(references_of(subjects, measure), paper, size)

    if format != "html":
        return printed(proof)
    from shipsheet._cards.reference import reference_html

    return reference_html(references_of(subjects, measure), paper, size).encode()


def ranges_of(subject: Subject, measure: Measure, with_charts: bool = True) -> Ranges:
    from shipsheet._cards.model import Ranges

    game, rules = subject.game, subject.game.rules
    tables = tuple(game.range_tables([ship.design for ship in subject.ships], measure))
    powers = ((ship, game.firepower(ship.design)) for ship in subject.ships if with_charts)
    charts = (power._replace(ship=ship.title) for ship, power in powers if power and power.fires)
    if any(map(_too_fine, tables)):
        place = subject.ships[0].place if subject.ships else subject.place
        what = "so many dice are rolled at once that the exact odds are too long to write"
        raise limits.over_limit(place, what, f"{_DIGITS:,} digits")
    footer = footer_of(game, measure)
    return Ranges(rules.title, measure, tables, tuple(charts), footer, rules.credit, rules.colour)


def _too_fine(table: OddsTable) -> bool:
    cells = (cell for row in table.rows for cell in row.cells if cell)
    odds = (number for cell in cells for number in (cell.chance, cell.mean) if number)
    most = 10**_DIGITS
    return any(number.denominator > most for number in odds)


def range_file(subjects: Sequence[Subject], format: str, paper: Paper, measure: Measure) -> bytes:
    if format in ("csv", "json"):
        from shipsheet._cards.records import ranges_csv, ranges_json

        ranges = [ranges_of(subject, measure) for subject in subjects]
        return (ranges_csv if format == "csv" else ranges_json)(ranges).encode()
    from shipsheet._cards.pdf import printed
    from shipsheet._cards.ranges import ranges_html, ranges_proof

    if format == "html":
        return ranges_html(_printable_ranges(subjects, measure), paper).encode()
    return printed(lambda: ranges_proof(_printable_ranges(subjects, measure), paper))


def _printable_ranges(subjects: Sequence[Subject], measure: Measure) -> list[Ranges]:
    ranges = [ranges_of(subject, measure) for subject in subjects]
    for subject, tables in zip(subjects, ranges, strict=True):
        for ship in subject.ships:
            require_letters(ship.title, ship.place)
        require_letters(tables, subject.place)
    return ranges


def require_letters(content: object, place: Place) -> None:
    """Refuse what would print as an empty box."""
    import json  # the quickest way to all the text in a model

    from shipsheet._drawing.fonts import HOW_TO_ADD, missing_letters

    text = json.dumps(content, ensure_ascii=False, default=repr, check_circular=False)
    if missing := missing_letters(" ".join(dict.fromkeys(_NOT_ASCII.findall(text)))):
        letters = listed((f"{letter} (U+{ord(letter):04X})" for letter in missing[:5]), "or")
        message = f"no font here has {letters}; {HOW_TO_ADD}"
        raise InputError(error(place, "missing-letter", message))


def footer_of(game: Game[Any], measure: Measure) -> str:
    return " · ".join(filter(None, [game.rules.footer, measure.note]))


def _title_of(ships: Sequence[CheckedShip]) -> str:
    return ships[0].title if len(ships) == 1 else f"{len(ships)} ships"
