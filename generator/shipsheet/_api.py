"""The public API: load, check, derive, render.

A function's keywords are its job's options in `_jobs/options.py`. It hands them all on as
`locals()`, to be read and checked as a command's flags are.
"""

import copy
import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from shipsheet._documents.html.pdf import PangoMissingError as PangoMissingError
from shipsheet._jobs import options
from shipsheet._jobs.battle_pack import pack_file, sides_chosen
from shipsheet._jobs.book import book_file
from shipsheet._jobs.cards import card_file, range_file
from shipsheet._jobs.choices import JobChoices, choices_for
from shipsheet._jobs.entries import load_entries
from shipsheet._jobs.exporting import text_file
from shipsheet._jobs.loading import Job, Request, load_job
from shipsheet._jobs.looks import portrait_files
from shipsheet._jobs.option_values import OptionError, value_of
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.subjects import ships_of_a_whole_game, subjects_of
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._jobs.threats import sides_of, threat_file
from shipsheet._reading.findings import Finding as Finding
from shipsheet._reading.findings import InputError as InputError
from shipsheet._reading.findings import Severity as Severity
from shipsheet._reading.findings import errors_in
from shipsheet._rules.derived import BillLine as BillLine
from shipsheet._rules.ship import CheckedShip
from shipsheet._site.contents import SiteContents as SiteContents

Source = str | os.PathLike[str]
Unit = Literal["mu", "in", "cm"]
Scale = float | Fraction | None

_LOG = logging.getLogger("shipsheet")  # has the notes that a command writes to standard error


class Ship:
    """A ship under its rules. `load` makes these."""

    def __init__(self, checked: CheckedShip, job: Job) -> None:
        self._checked = checked
        self._job = job  # knows its fleet and its side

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
    job = _loaded(sources, locals())
    if not job.whole:
        raise InputError(*job.findings)
    return [Ship(ship, job) for ship in job.ships]


@one_at_a_time
def check(
    *sources: Source,
    ruleset: Source | None = None,
    rules: Source | None = None,
    only: Iterable[str] = (),
    event: Source | None = None,
) -> list[Finding]:
    """Every finding in these sources, unreadable ones too. Takes the same arguments as `load`.

    With `event`, a rules file, each fleet is judged by that file alone.
    """
    request = _request(sources, locals())
    if event is None:
        return load_job(request).findings
    return load_entries(request, os.fspath(event), lambda option: option.name).findings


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
    backs: Literal["duplex", "fold", "none"] = "duplex",
) -> list[bytes]:
    """Record sheets: one PDF, or a picture for each page.

    Raises `InputError` for a ship with errors, unless `force` has it printed, marked as not legal.
    """
    choices = _choices(options.SHEETS, locals())
    job = _job_of(ships, force)
    return sheet_files(job.ships, choices.format, choices.setup, job.title, choices.size)


@one_at_a_time
def render_cards(
    subject: Source | Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "html"] = "pdf",
    size: Literal["page", "poker", "tarot", "index"] = "page",
    backs: Literal["duplex", "fold", "none"] = "duplex",
    paper: str | None = None,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
    css: Source | None = None,
    rulings: bool = False,
    ruleset: Source | None = None,
    rules: Source | None = None,
    only: Iterable[str] = (),
) -> bytes:
    """Quick-reference cards for a rule set, or just what some ships need.

    `ruleset`, `rules` and `only` are as for `load`, where the subject is a source.

    `css` names a style sheet of your own. With it, a PDF is printed from the HTML, and raises
    `PangoMissingError` where that library is not installed.
    """
    given = locals()
    choices = _choices(options.CARDS, given)
    job = _subject_job(subject, given)
    return card_file(
        subjects_of(job.ships, job.rule_sets), choices.format, choices.size, choices.setup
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
    ruleset: Source | None = None,
    rules: Source | None = None,
    only: Iterable[str] = (),
) -> bytes:
    """Range tables with exact odds, for a rule set or for some ships. See `render_cards`."""
    given = locals()
    choices = _choices(options.RANGES, given)
    job = _subject_job(subject, given)
    subjects = subjects_of(job.ships, job.rule_sets)
    return range_file(subjects, choices.format, choices.setup, ships_of_a_whole_game(job))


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
    hand_outs: bool = False,
) -> bytes:
    """One PDF with all that a game needs, for a scenario or some fleets. Sources are as for `load`.

    With `side`, a side's name or number, it shows nothing secret of the others.
    With `hand_outs`, it is a sheet of paper for each player instead.
    """
    choices = _choices(options.PACK, locals())
    job = _loaded(sources, locals())
    if not job.printable(force):
        raise InputError(*job.findings)
    (chosen_side,) = sides_chosen(job, choices)
    return pack_file(job, choices, chosen_side)


@one_at_a_time
def render_threats(
    ships: Ship | Iterable[Ship],
    enemies: Ship | Iterable[Ship] | None = None,
    *,
    format: Literal["pdf", "csv", "json"] = "pdf",
    paper: str | None = None,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
) -> bytes:
    """What one turn of each ship's fire does to each enemy, and the other way round.

    Without `enemies`, a scenario's sides fight each other, or a fleet fights itself.
    """
    choices = _choices(options.THREATS, locals())
    own = _listed(ships)
    if enemies is None and not _are_of_one_load(own):
        raise ValueError("these ships were loaded apart, so they have no sides; give enemies")
    jobs = [_job_of(side, force) for side in (own, enemies) if side is not None]
    return threat_file(sides_of(jobs), choices.format, choices.setup)


@one_at_a_time
def render_book(
    ships: Ship | Iterable[Ship],
    *,
    format: Literal["pdf", "html"] = "pdf",
    title: str = "",
    css: Source | None = None,
    paper: str | None = None,
    unit: Unit = "mu",
    scale: Scale = None,
    force: bool = False,
    theme: Source | None = None,
    large_print: bool = False,
) -> bytes:
    """A fleet book. As a PDF it needs Pango, and raises `PangoMissingError` without it."""
    choices = _choices(options.BOOK, locals())
    return book_file(_job_of(ships, force).ships, choices.format, choices.setup, choices.title)


@one_at_a_time
def render_portraits(
    ships: Ship | Iterable[Ship], *, format: Literal["svg", "png"] = "svg", force: bool = False
) -> list[bytes]:
    """A picture of each ship, on a clear ground."""
    choices = _choices(options.PORTRAITS, locals())
    return portrait_files(_job_of(ships, force).ships, choices.format)


@one_at_a_time
def export_text(ships: Ship | Iterable[Ship], *, force: bool = False) -> str:
    """Stat blocks to paste in a forum, which `load` reads back from a `.txt` file.

    Raises `InputError` for a ship that is not of the Full Thrust family.
    """
    choices = _choices(options.STAT_BLOCKS, locals())
    return text_file(_job_of(ships, force).ships, choices.setup.tell).decode()


@one_at_a_time
def build_site(
    folder: Source | None = None, *, output: Source, runtime: Source, with_secrets: bool = False
) -> SiteContents:
    """Write the designer as static files, with the folder's ships, and say which those are.

    A scenario with sealed orders is left out, unless `with_secrets`. Raises `ValueError`, having
    written nothing, if a file that no build wrote is in the way.
    """
    publish = import_module("shipsheet._site.publishing").publish  # it loads all of the designer
    library = None if folder is None else Path(folder)
    contents: SiteContents = publish(
        library, Path(output), Path(runtime), with_secrets, _LOG.warning
    )
    return contents


def _choices(job: options.JobKind, given: Mapping[str, Any]) -> JobChoices:
    choices = choices_for(job, given, lambda option: option.name)
    for note in choices.notes:
        _LOG.warning("note: %s", note)
    for finding in choices.theme_notes:
        _LOG.warning(finding)
    return choices._replace(setup=choices.setup._replace(tell=_LOG.warning))


def _source_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Those that were given."""
    return {
        option.name: value_of(option, given[option.name], option.name)
        for option in options.SOURCE_OPTIONS
        if given[option.name]
    }


def _loaded(
    sources: Sequence[Source], given: Mapping[str, Any], whole_rule_sets: bool = False
) -> Job:
    return load_job(_request(sources, given), whole_rule_sets)


def _request(sources: Sequence[Source], given: Mapping[str, Any]) -> Request:
    if not sources:
        raise ValueError("name at least one source")
    return Request([os.fspath(source) for source in sources], **_source_options(given))


def _listed(ships: Ship | Iterable[Ship]) -> list[Ship]:
    return [ships] if isinstance(ships, Ship) else list(ships)


def _are_of_one_load(ships: Sequence[Ship]) -> bool:
    return all(ship._job is ships[0]._job for ship in ships)


def _job_of(ships: Ship | Iterable[Ship], force: bool) -> Job:
    """The job that loaded these ships, cut down to them. Ships of several loads are loose ships."""
    chosen = _listed(ships)
    if not chosen:
        raise ValueError("there are no ships to print")
    errors = errors_in(finding for ship in chosen for finding in ship.findings)
    if errors and not force:
        raise InputError(*dict.fromkeys(errors))
    checked, load = [ship._checked for ship in chosen], chosen[0]._job
    job = copy.copy(load) if _are_of_one_load(chosen) else Job(Request(load.request.sources))
    if len(checked) < len(job.ships):
        numbers = {ship.number for ship in checked}
        job.fleets = [fleet for fleet in job.fleets if numbers.intersection(fleet.numbers)]
        job.scenarios = []
    job.ships = checked
    return job


def _subject_job(subject: Source | Ship | Iterable[Ship], given: Mapping[str, Any]) -> Job:
    if isinstance(subject, str | os.PathLike):
        job = _loaded([subject], given, whole_rule_sets=True)
        if not job.printable(given["force"]):
            raise InputError(*job.findings)
        return job
    if unused := _source_options(given):
        raise OptionError(f"these ships are loaded already; give {', '.join(unused)} to load")
    return _job_of(subject, given["force"])
