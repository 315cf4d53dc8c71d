"""The public API: load, check, derive, render."""

import os
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, NamedTuple

from shipsheet._documents.html.pdf import PangoMissingError as PangoMissingError
from shipsheet._jobs.battle_pack import make_pack, parts_from
from shipsheet._jobs.battles import side_called
from shipsheet._jobs.book import BOOK_FORMATS, book_file
from shipsheet._jobs.cards import CARD_FORMATS, CARD_SIZES, RANGE_FORMATS, card_file, range_file
from shipsheet._jobs.loading import Job, Request, load_job
from shipsheet._jobs.looks import PORTRAIT_FORMATS, portrait_files
from shipsheet._jobs.page_setup import PageSetup, page_setup
from shipsheet._jobs.sheet_files import SHEET_FORMATS, SHEET_SIZES, sheet_files
from shipsheet._jobs.subjects import Subject, subjects_of
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._jobs.threats import THREAT_FORMATS, ThreatSide, threat_file
from shipsheet._measure import measure_in
from shipsheet._reading.findings import Finding as Finding
from shipsheet._reading.findings import InputError as InputError
from shipsheet._reading.findings import Severity as Severity
from shipsheet._reading.findings import errors_in
from shipsheet._rules.derived import BillLine as BillLine
from shipsheet._rules.ship import CheckedShip

Source = str | os.PathLike[str]
Unit = Literal["mu", "in", "cm"]
Scale = float | Fraction | None


class Ship:
    """A ship under its rules. `load` makes these."""

    def __init__(self, checked: CheckedShip) -> None:
        self._checked = checked

    @property
    def name(self) -> str | None:
        return self._checked.name or None

    @property
    def ship_class(self) -> str | None:
        return self._checked.ship_class or None

    @property
    def ruleset(self) -> str:
        return self._checked.game.rules.id

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self._checked.findings

    @property
    def legal(self) -> bool:
        """Whether it has no errors; it may still have warnings and notes."""
        return self._checked.legal

    def __repr__(self) -> str:
        return f"<Ship {self._checked.title!r} ({self.ruleset})>"


class Derivation(NamedTuple):
    """What `shipsheet show` prints. Numbers are `int` or `Fraction`."""

    values: dict[str, Any]
    working: dict[str, str]  # for each of the values
    bill: tuple[BillLine, ...]


@one_at_a_time
def load(
    *sources: Source,
    ruleset: Source | None = None,
    rules: Source | None = None,
    only: Iterable[str] = (),
) -> list[Ship]:
    """Read ships from files, folders and built-in names such as `expanse/donnager`.

    A ship that breaks the rules is returned, with its findings. Raises `InputError` if anything
    cannot be understood. `ruleset` is for ships that name none, `rules` is a house-rules file to
    lay over them all, and `only` picks ships by name or class.
    """
    job = _job(sources, ruleset, rules, only)
    if not job.whole:
        raise InputError(*job.findings)
    return [Ship(ship) for ship in job.ships]


@one_at_a_time
def check(
    *sources: Source,
    ruleset: Source | None = None,
    rules: Source | None = None,
    only: Iterable[str] = (),
) -> list[Finding]:
    """Every finding in these sources, unreadable ones too. Takes the same arguments as `load`."""
    return _job(sources, ruleset, rules, only).findings


@one_at_a_time
def derive(ship: Ship) -> Derivation:
    """The values that the rules give this ship, each with its working, and its bill."""
    checked = ship._checked
    derived = checked.game.derive(checked.design)  # afresh, so that the caller may change it
    values = {key: worked.value for key, worked in derived.values.items()}
    return Derivation(values, {k: w.working for k, w in derived.values.items()}, derived.bill)


@one_at_a_time
def render_sheets(
    ships: Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "svg", "png", "html"] = "pdf",
    paper: str | None = None,
    compact: bool = False,
    one_per_page: bool = False,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
    size: Literal["page", "poker", "tarot", "index"] = "page",
) -> list[bytes]:
    """Record sheets: one PDF, or a picture for each page.

    Raises `InputError` for a ship with errors, unless `force` has it printed, marked as not legal.
    """
    _require("format", format, SHEET_FORMATS)
    _require("size", size, SHEET_SIZES)
    setup = _setup(paper, unit, scale, theme, large_print)._replace(
        compact=compact, one_per_page=one_per_page
    )
    return sheet_files(_printable(ships, force), format, setup, size=size)


@one_at_a_time
def render_cards(
    subject: Source | Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "html"] = "pdf",
    size: Literal["page", "poker", "tarot", "index"] = "page",
    paper: str | None = None,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
    css: Source | None = None,
    rulings: bool = False,
) -> bytes:
    """Quick-reference cards for a rule set, or just what some ships need.

    `css` names a style sheet of your own. With it, a PDF is printed from the HTML, and raises
    `PangoMissingError` where that library is not installed.
    """
    _require("format", format, CARD_FORMATS)
    _require("size", size, CARD_SIZES)
    return card_file(
        _subjects(subject, force),
        format,
        size,
        _setup(paper, unit, scale, theme, large_print, css)._replace(rulings=rulings),
    )


@one_at_a_time
def render_ranges(
    subject: Source | Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "html", "csv", "json"] = "pdf",
    paper: str | None = None,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
    css: Source | None = None,
) -> bytes:
    """Range tables with exact odds, for a rule set or for some ships. See `render_cards`."""
    _require("format", format, RANGE_FORMATS)
    return range_file(
        _subjects(subject, force), format, _setup(paper, unit, scale, theme, large_print, css)
    )


@one_at_a_time
def render_pack(
    *sources: Source,
    ruleset: Source | None = None,
    rules: Source | None = None,
    only: Iterable[str] = (),
    parts: Iterable[str] | None = None,
    without: Iterable[str] = (),
    side: str | None = None,
    paper: str | None = None,
    compact: bool = False,
    one_per_page: bool = False,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
    rulings: bool = False,
    single_markers: bool = False,
) -> bytes:
    """One PDF with all that a game needs, for a scenario or some fleets. Sources are as for `load`.

    With `side`, a side's name or number, it shows nothing secret of the others.
    """
    chosen = parts_from(parts, without)
    setup = _setup(paper, unit, scale, theme, large_print)._replace(
        compact=compact, one_per_page=one_per_page
    )
    setup = setup._replace(rulings=rulings, single_markers=single_markers)
    job = _job(sources, ruleset, rules, only)
    if not job.printable(force):
        raise InputError(*job.findings)
    return make_pack(job, setup, chosen, None if side is None else side_called(side, job))


@one_at_a_time
def render_threats(
    ships: Ship | Iterable[Ship],
    enemies: Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "csv", "json"] = "pdf",
    paper: str | None = None,
    unit: str = "mu",
    scale: Scale = None,
    force: bool = False,
) -> bytes:
    """What one turn of each ship's fire does to each enemy, and the other way round."""
    _require("format", format, THREAT_FORMATS)
    sides = (_printable(each, force) for each in (ships, enemies))
    named = [ThreatSide(each[0].line.fleet or each[0].title, each) for each in sides]
    return threat_file(named, format, _setup(paper, unit, scale, None, False))


@one_at_a_time
def render_book(
    ships: Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "html"] = "pdf",
    title: str = "",
    css: Source | None = None,
    paper: str | None = None,
    unit: str = "mu",
    scale: Scale = None,
    force: bool = False,
) -> bytes:
    """A fleet book. As a PDF it needs Pango, and raises `PangoMissingError` without it."""
    _require("format", format, BOOK_FORMATS)
    setup = _setup(paper, unit, scale, None, False, css)
    return book_file(_printable(ships, force), format, setup, title)


@one_at_a_time
def render_portraits(
    ships: Ship | Iterable[Ship], *, format: Literal["svg", "png"] = "svg", force: bool = False
) -> list[bytes]:
    """A picture of each ship, on a clear ground."""
    _require("format", format, PORTRAIT_FORMATS)
    return portrait_files(_printable(ships, force), format)


def _job(
    sources: Sequence[Source], ruleset: Source | None, rules: Source | None, only: Iterable[str]
) -> Job:
    if not sources:
        raise ValueError("name at least one source")
    return load_job(
        Request(
            [os.fspath(source) for source in sources],
            os.fspath(ruleset) if ruleset else None,
            os.fspath(rules) if rules else None,
            [only] if isinstance(only, str) else list(only),
        )
    )


def _printable(ships: Ship | Iterable[Ship], force: bool) -> list[CheckedShip]:
    checked = [ship._checked for ship in ([ships] if isinstance(ships, Ship) else ships)]
    if not checked:
        raise ValueError("there are no ships to print")
    if not force and (errors := errors_in(f for ship in checked for f in ship.findings)):
        raise InputError(*dict.fromkeys(errors))
    return checked


def _subjects(subject: Source | Ship | Iterable[Ship], force: bool) -> list[Subject]:
    if not isinstance(subject, str | os.PathLike):
        return subjects_of(_printable(subject, force))
    job = load_job(Request([os.fspath(subject)]), whole_rule_sets=True)
    if not job.printable(force):
        raise InputError(*job.findings)
    return subjects_of(job.ships, job.rule_sets)


def _setup(
    paper: str | None,
    unit: str,
    scale: Scale,
    theme: Source | None,
    large: bool,
    css: Source | None = None,
) -> PageSetup:
    measure = measure_in(unit, None if scale is None else Fraction(str(scale)))
    return page_setup(paper, measure, None if theme is None else os.fspath(theme), large)._replace(
        css=None if css is None else Path(css)
    )


def _require(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ValueError(f"{what} must be one of {', '.join(choices)}, not {value!r}")
