"""From a job to the bytes of its battle pack."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from shipsheet._documents.html.errors import PangoMissingError
from shipsheet._drawing.paper import Paper
from shipsheet._jobs.battles import Party, battle_of, parties_of
from shipsheet._jobs.letters import require_letters
from shipsheet._jobs.loading import Job
from shipsheet._jobs.progress import Progress, no_progress
from shipsheet._jobs.sheets import sheets_of
from shipsheet._jobs.subjects import ranges_of, references_of, subjects_of
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.words import fold, suggestion
from shipsheet._rules.ship import CheckedShip

if TYPE_CHECKING:
    from shipsheet._content.battle import Battle
    from shipsheet._documents.pack.parts import Section

PARTS = (
    *("briefing", "roster", "comparison", "charts", "sheets", "cards", "ranges"),
    *("counters", "templates", "rulers", "map"),
)
_TITLES = {"cards": "Quick reference", "ranges": "Range tables"}
GROUPS = {"cut-outs": PARTS[-4:]}


class Order(NamedTuple):
    """How a pack is wanted."""

    paper: Paper
    measure: Measure = Measure()
    parts: Collection[str] = PARTS
    compact: bool = False
    one_per_page: bool = False
    picked: bool = False  # the parts were named one by one, so none is left out as needless
    html_if_need_be: bool = False  # or else a lack of Pango raises `PangoMissingError`


class Pack(NamedTuple):
    pdf: bytes  # empty only if all that was asked for is in `html`
    html: dict[str, bytes]  # by part: what could not be typeset
    why_html: str = ""

    def files(self, path: Path) -> dict[Path, bytes]:
        """The PDF at `path`, and any HTML beside it."""
        beside = {path.with_name(f"{path.stem}-{part}.html"): it for part, it in self.html.items()}
        return ({path: self.pdf} if self.pdf else {}) | beside


class _Rules(NamedTuple):
    sections: list[Section]
    pdf: bytes
    html: dict[str, bytes]
    why_html: str = ""


def parts_from(wanted: Iterable[str] | None, unwanted: Iterable[str] = ()) -> list[str]:
    """Raises `ValueError` for a name that is no part, and if nothing is left."""

    def spelt(names: Iterable[str]) -> Iterator[str]:
        for name in [names] if isinstance(names, str) else names:
            if fold(name) not in (*PARTS, *GROUPS):
                raise ValueError(
                    f"a pack has no part {name!r}; {suggestion(name, [*PARTS, *GROUPS])}"
                )
            yield from GROUPS.get(fold(name), [fold(name)])

    chosen = set(PARTS if wanted is None else spelt(wanted)) - set(spelt(unwanted))
    if not chosen:
        raise ValueError("no part of the pack is left to print")
    return [part for part in PARTS if part in chosen]


def make_pack(
    job: Job, order: Order, side: int | None = None, progress: Progress = no_progress
) -> Pack:
    """For a job that is `printable`. `side` counts from 0 in `parties_of(job)`."""
    from shipsheet._documents.pack.binding import bind
    from shipsheet._documents.pack.parts import cut_outs, front_pages

    place = Place(job.request.sources[0])
    parties = parties_of(job)
    told = [(at, party) for at, party in enumerate(parties) if side in (None, at) and party.ships]
    if not told:
        raise InputError(error(place, "unknown-source", "there is no ship here"))
    progress("Roster", 0, 0)
    battle = battle_of(job, parties, order.measure, side)
    ships = [ship for _, party in told for ship in party.ships]
    sections = list(_sheets(told, battle, order, progress)) if "sheets" in order.parts else []
    progress("Quick reference and range tables", 0, 0)
    rules = _rules(ships, order, meets_strangers=battle.has_strangers)
    sections += rules.sections
    progress("Cut-outs", 0, 0)
    parts = set(order.parts)
    if battle.ground and not battle.ground.rolling and not order.picked:
        parts.discard("map")  # nothing ever leaves a fixed table
    sections += [
        each for each in cut_outs(battle, parts, order.paper, order.measure) if each.length
    ]
    beside = [_TITLES[part] for part in rules.html]
    sections[:0] = front_pages(battle, parts, order.paper, order.measure, sections, beside)
    if not (sections or rules.html):
        message = f"these ships have nothing under {', '.join(order.parts)}; ask for other parts"
        raise InputError(error(place, "unknown-source", message))
    progress("Binding", 0, 0)
    pdf = bind(sections, rules.pdf, battle.title) if sections else b""
    return Pack(pdf, rules.html, rules.why_html)


def _sheets(
    told: Sequence[tuple[int, Party]], battle: Battle, order: Order, progress: Progress
) -> Iterator[Section]:
    """Each side's start on a fresh page, so that they can be handed out."""
    from shipsheet._content.sheet import Sheet
    from shipsheet._documents.pack.parts import Section
    from shipsheet._documents.sheets.pages import lay_out_pages
    from shipsheet._drawing.shapes import Bookmark

    def sheets(party: Party, colour: str) -> Iterator[Sheet]:
        for sheet in sheets_of(party.ships, order.measure, progress):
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
        yield Section(title, "On one side of the paper", pages)


def _rules(ships: Sequence[CheckedShip], order: Order, meets_strangers: bool) -> _Rules:
    """The quick reference and the range tables, which WeasyPrint sets."""
    if not _TITLES.keys() & order.parts:
        return _Rules([], b"", {})
    from shipsheet._documents.cards.booklet import booklet_pdf
    from shipsheet._documents.cards.ranges import ranges_html
    from shipsheet._documents.cards.reference import reference_html
    from shipsheet._documents.pack.parts import Section

    subjects, paper = subjects_of(ships), order.paper
    # A side needs the rules for whatever it may meet, but must not learn what that is.
    wide = [subject._replace(ships=()) for subject in subjects] if meets_strangers else subjects
    cards = references_of(wide if "cards" in order.parts else (), order.measure)
    tables = []
    for subject in subjects if "ranges" in order.parts else ():
        tables.append(ranges_of(subject, order.measure, with_charts=False))
        require_letters(tables[-1], subject.place)
    tables = [each for each in tables if each.tables]
    try:
        pdf, *lengths = booklet_pdf(cards, tables, paper)
    except PangoMissingError as fault:
        if not order.html_if_need_be:
            raise
        html = {"cards": reference_html(cards, paper).encode()} if cards else {}
        html |= {"ranges": ranges_html(tables, paper).encode()} if tables else {}
        return _Rules([], b"", html, str(fault))
    advice = ("A copy for each player", "One copy")
    parts = zip(_TITLES.values(), advice, lengths, strict=True)
    return _Rules([Section(title, text, typeset=n) for title, text, n in parts if n], pdf, {})
