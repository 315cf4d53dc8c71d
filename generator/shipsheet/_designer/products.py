"""All that the page may download of a document, and how each is made."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from shipsheet._designer.workspace import Workspace
from shipsheet._formats.ftlibship.export import export_ship, file_of
from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._jobs import options
from shipsheet._jobs.battle_pack import pack_file, sides_chosen
from shipsheet._jobs.book import book_file
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.cards import card_file, range_file
from shipsheet._jobs.choices import JobChoices
from shipsheet._jobs.exporting import fleet_name, text_file
from shipsheet._jobs.loading import Job
from shipsheet._jobs.looks import portrait_files
from shipsheet._jobs.options import JobKind, JobOption
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.subjects import ships_of_a_whole_game, subjects_of
from shipsheet._jobs.threats import sides_of, threat_file
from shipsheet._platform import IN_BROWSER
from shipsheet._reading.findings import InputError, errors_in


class Order(NamedTuple):
    """One download, as it was asked for."""

    workspace: Workspace
    job: Job
    choices: JobChoices
    against: str  # the enemy in threat tables, which is the command's second source


class Product(NamedTuple):
    title: str
    about: str
    kind: JobKind
    make: Callable[[Order], Sequence[bytes]]
    narrowed: Mapping[str, tuple[str, ...]] = {}  # where several products share out one job

    def choices_of(self, option: JobOption) -> tuple[str, ...]:
        """The first is the default. Python in a browser cannot paint a PNG."""
        choices = self.narrowed.get(option.name, option.choices)
        return tuple(each for each in choices if not (IN_BROWSER and each == "png"))

    def suits(self, job: Job) -> bool:
        if not job.ships:
            return bool(job.rule_sets) and self.kind in (options.CARDS, options.RANGES)
        if self.kind in (options.EXPORT, options.STAT_BLOCKS):
            layers = (ship.game.rules.layers for ship in job.ships)
            return all(RULESET in (layer.id for layer in each) for each in layers)
        return True


def _sheets(order: Order) -> list[bytes]:
    job, choices = order.job, order.choices
    return sheet_files(job.ships, choices.format, choices.setup, job.title, choices.size)


def _cards(order: Order) -> list[bytes]:
    subjects, choices = subjects_of(order.job.ships, order.job.rule_sets), order.choices
    return [card_file(subjects, choices.format, choices.size, choices.setup)]


def _ranges(order: Order) -> list[bytes]:
    subjects = subjects_of(order.job.ships, order.job.rule_sets)
    targets = ships_of_a_whole_game(order.job)
    return [range_file(subjects, order.choices.format, order.choices.setup, targets)]


def _threats(order: Order) -> list[bytes]:
    jobs = [order.job]
    if order.against:
        jobs.append(_enemy(order.workspace, order.against))
    return [threat_file(sides_of(jobs), order.choices.format, order.choices.setup)]


def _enemy(workspace: Workspace, name: str) -> Job:
    with workspace.job() as job:
        job.request = job.request._replace(sources=[name])
        job.add_source(str(built_in_files().get(name) or workspace.store.path(name)))
        job.read_ships()
    if not (job.whole and job.ships):
        raise InputError(*errors_in(job.findings))
    return job


def _pack(order: Order) -> list[bytes]:
    job, choices = order.job, order.choices
    sides = sides_chosen(job, choices)
    return [pack_file(job, choices, side) for side in sides]


def _book(order: Order) -> list[bytes]:
    choices = order.choices
    return [book_file(order.job.ships, choices.format, choices.setup, choices.title)]


def _portraits(order: Order) -> list[bytes]:
    return portrait_files(order.job.ships, order.choices.format)


def _export(order: Order) -> list[bytes]:
    exported = []
    for ship in order.job.ships:
        written, findings = export_ship(ship)
        exported.append(written)
        for finding in findings:
            order.choices.setup.tell(finding._replace(ship=ship.title))
    return [file_of(exported, fleet_name(order.job))]


def _stat_blocks(order: Order) -> list[bytes]:
    return [text_file(order.job.ships, order.choices.setup.tell)]


_ON_PAPER = tuple(format for format in options.SHEETS.formats if format != "html")
PRODUCTS: Mapping[str, Product] = {
    "sheet": Product(
        "Record sheets",
        "To cross off as you play",
        options.SHEETS,
        _sheets,
        {"format": _ON_PAPER, "size": ("page",)},
    ),
    "ship-cards": Product(
        "Ship cards",
        "The sheets as cards to cut out",
        options.SHEETS,
        _sheets,
        {"format": _ON_PAPER, "size": options.CARD_SIZES},
    ),
    "tablet": Product(
        "Tablet sheet",
        "One page to tap, which works offline",
        options.SHEETS,
        _sheets,
        {"format": ("html",)},
    ),
    "cards": Product(
        "Quick reference", "Only the rules that these ships need", options.CARDS, _cards
    ),
    "ranges": Product("Range tables", "The exact odds for their weapons", options.RANGES, _ranges),
    "threats": Product(
        "Threat tables", "What each ship's fire does to each enemy", options.THREATS, _threats
    ),
    "pack": Product(
        "Battle pack", "All that a game needs, with counters to cut out", options.PACK, _pack
    ),
    "book": Product(
        "Fleet book",
        "A page for each class, to read or to show",
        options.BOOK,
        _book,
        {"format": ("html",)} if IN_BROWSER else {},
    ),
    "portrait": Product(
        "Portraits",
        "On a clear ground, for forums and virtual tabletops",
        options.PORTRAITS,
        _portraits,
    ),
    "ftlibship": Product("ftLibShip file", "For ftShipBuilder", options.EXPORT, _export),
    "text": Product("Stat block", "Text to paste in a forum", options.STAT_BLOCKS, _stat_blocks),
}
