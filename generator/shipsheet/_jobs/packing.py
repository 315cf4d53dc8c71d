"""From a job to the bytes of its battle pack."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from shipsheet._cards.errors import PangoMissingError
from shipsheet._drawing.paper import Paper
from shipsheet._jobs import printing
from shipsheet._jobs.battles import Party, battle_of, parties_of
from shipsheet._jobs.loading import Job
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.words import fold, way_out

if TYPE_CHECKING:
    from shipsheet._pack.model import Battle
    from shipsheet._pack.parts import Section

PARTS = (
    *("briefing", "roster", "comparison", "charts", "sheets", "cards", "ranges"),
    *("counters", "templates", "rulers", "map"),
)
GROUPS = {"cut-outs": PARTS[-4:]}
Progress = Callable[[str, int, int], None]  # what is being made, how many are done, and of how many


class Order(NamedTuple):
    """How a pack is wanted."""

    paper: Paper
    measure: Measure = Measure()
    parts: Collection[str] = PARTS
    compact: bool = False
    one_per_page: bool = False
    html_if_need_be: bool = False  # or else a lack of Pango raises `PangoMissingError`


class Pack(NamedTuple):
    pdf: bytes  # empty only if all that was asked for is in `html`
    html: dict[str, bytes]  # by part: what could not be typeset
    why_html: str = ""


def parts_from(wanted: Iterable[str] | None, unwanted: Iterable[str] = ()) -> list[str]:
    """Raises `ValueError` for a name that is no part, and if nothing is left."""

    def spelt(names: Iterable[str]) -> Iterator[str]:
        for name in [names] if isinstance(names, str) else names:
            if fold(name) not in (*PARTS, *GROUPS):
                raise ValueError(f"a pack has no part {name!r}; {way_out(name, [*PARTS, *GROUPS])}")
            yield from GROUPS.get(fold(name), [fold(name)])

    chosen = set(PARTS if wanted is None else spelt(wanted)) - set(spelt(unwanted))
    if not chosen:
        raise ValueError("no part of the pack is left to print")
    return [part for part in PARTS if part in chosen]


def make_pack(
    job: Job, order: Order, side: int | None = None, progress: Progress = lambda *_: None
) -> Pack:
    """For a job that is `printable`. `side` counts from 0 in `parties_of(job)`."""
    from shipsheet._pack.binding import bind
    from shipsheet._pack.parts import cut_outs, front_pages

    place = Place(job.request.sources[0])
    parties = parties_of(job)
    told = [(at, party) for at, party in enumerate(parties) if side in (None, at) and party.ships]
    if not told:
        raise InputError(error(place, "unknown-source", "there is no ship here"))
    progress("Roster", 0, 0)
    battle = battle_of(job, parties, order.measure, side)
    sections = list(_sheets(told, battle, order, progress)) if "sheets" in order.parts else []
    html, why_html = {}, ""
    ships = [ship for _, party in told for ship in party.ships]
    for part, title in (("cards", "Quick reference"), ("ranges", "Range tables")):
        if part in order.parts:
            progress(title, 0, 0)
            subjects = printing.subjects_of(ships)
            if part == "cards" and len(told) < len(parties):
                # A side needs the rules for what it will meet, but must not learn what that is.
                subjects = [subject._replace(ships=()) for subject in subjects]
            try:
                sections += _typeset(part, title, subjects, order)
            except PangoMissingError as fault:
                if not order.html_if_need_be:
                    raise
                html[part], why_html = _reference(part, subjects, "html", order), str(fault)
    progress("Cut-outs", 0, 0)
    fixed = battle.ground and not battle.ground.rolling and "sheets" in order.parts
    parts = [part for part in order.parts if not (part == "map" and fixed)]
    sections += [
        each for each in cut_outs(battle, parts, order.paper, order.measure) if each.length
    ]
    sections[:0] = front_pages(battle, parts, order.paper, order.measure, sections)
    if not (sections or html):
        message = f"these ships have nothing under {', '.join(order.parts)}; ask for other parts"
        raise InputError(error(place, "unknown-source", message))
    progress("Binding", 0, 0)
    return Pack(bind(sections, battle.title) if sections else b"", html, why_html)


def _sheets(
    told: Sequence[tuple[int, Party]], battle: Battle, order: Order, progress: Progress
) -> Iterator[Section]:
    """Each side's start on a fresh page, so that they can be handed out."""
    from shipsheet._drawing.shapes import Bookmark
    from shipsheet._pack.parts import Section
    from shipsheet._sheets.model import Sheet
    from shipsheet._sheets.pages import lay_out_pages

    def sheets(party: Party, colour: str) -> Iterator[Sheet]:
        for done, ship in enumerate(party.ships):
            progress(f"Sheets for {party.name}", done, len(party.ships))
            sheet = printing.sheet_of(ship, ship.number, order.measure)
            yield sheet._replace(colour=colour) if party.fleet else sheet

    for at, party in told:
        title = f"Record sheets: {party.name}" if len(told) > 1 else "Record sheets"
        pages = lay_out_pages(
            sheets(party, battle.forces[at].colour),
            order.paper,
            compact=order.compact,
            one_per_page=order.one_per_page,
            title=party.name,
        )
        pages = [
            p._replace(bookmarks=tuple(m._replace(level=1) for m in p.bookmarks)) for p in pages
        ]
        pages[0] = pages[0]._replace(bookmarks=(Bookmark(title), *pages[0].bookmarks))
        yield Section(title, "One side" + "; for that side alone" * (len(told) > 1), pages)


def _typeset(
    part: str, title: str, subjects: Sequence[printing.Subject], order: Order
) -> list[Section]:
    from shipsheet._pack.binding import typeset_section

    pdf = _reference(part, subjects, "pdf", order)
    advice = "Both sides of the paper; a copy for each player" if part == "cards" else ""
    return [typeset_section(title, advice, pdf)] if pdf else []


def _reference(part: str, subjects: Sequence[printing.Subject], format: str, order: Order) -> bytes:
    if part == "cards":
        return printing.card_file(subjects, format, "page", order.paper, order.measure)
    return printing.range_file(subjects, format, order.paper, order.measure, charts=False)
