"""All that the page may download of a document, with the choices that each has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from shipsheet._designer.answers import Download
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.findings import with_its_ship
from shipsheet._designer.home_page import built_in_cards, folder_cards
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.wording import label_of
from shipsheet._designer.workspace import Workspace
from shipsheet._designer.zips import zipped
from shipsheet._documents.html.pdf import PangoMissingError
from shipsheet._drawing.paper import paper_names
from shipsheet._fleets.picking import title_of
from shipsheet._formats.ftlibship.export import export_ship, file_of
from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._jobs.battle_pack import PARTS, make_pack, parts_from
from shipsheet._jobs.battles import parties_of
from shipsheet._jobs.book import book_file
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.cards import CARD_SIZES, card_file, range_file
from shipsheet._jobs.loading import Job
from shipsheet._jobs.looks import portrait_files
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.subjects import subjects_of
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._jobs.threats import sides_of, threat_file
from shipsheet._measure import UNITS
from shipsheet._platform import IN_BROWSER
from shipsheet._reading.findings import Finding, InputError, errors_in
from shipsheet._typeset.theme import BUILT_IN_THEMES
from shipsheet._writing import distinct_stems, file_stem


class Order(NamedTuple):
    """One download, as it was asked for."""

    workspace: Workspace
    job: Job
    format: str
    setup: PageSetup
    arguments: Arguments

    @property
    def size(self) -> str:
        return self.arguments.one_of("size", CARD_SIZES)


class Product(NamedTuple):
    title: str
    about: str
    formats: tuple[str, ...]  # the first is the usual one
    choices: str  # the names of those that it has
    make: Callable[[Order], Sequence[bytes]]


def _threats(order: Order) -> list[bytes]:
    jobs = [order.job]
    if enemy := order.arguments.text("against", ""):
        jobs.append(_enemy(order.workspace, enemy))
    return [threat_file(sides_of(jobs), order.format, order.setup)]


def _enemy(workspace: Workspace, name: str) -> Job:
    with workspace.job() as job:
        job.request = job.request._replace(sources=[name])
        job.add_source(str(built_in_files().get(name) or workspace.store.path(name)))
        job.read_ships()
    if not (job.whole and job.ships):
        raise InputError(*errors_in(job.findings))
    return job


def _pack(order: Order) -> list[bytes]:
    parts = parts_from(None, order.arguments.text("without", "").split())
    sides = [str(at) for at, party in enumerate(parties_of(order.job)) if party.ships]
    side = order.arguments.one_of("side", ["", "each", *sides])
    wanted = sides if side == "each" else [side]
    return [make_pack(order.job, order.setup, parts, int(at) if at else None) for at in wanted]


def _export(order: Order) -> list[bytes]:
    exported = [export_ship(ship) for ship in order.job.ships]
    for ship, (_, findings) in zip(order.job.ships, exported, strict=True):
        for finding in findings:
            order.setup.tell(finding._replace(ship=ship.title))
    return [file_of([ship for ship, _ in exported], order.job.title or None)]


_PAGES = "paper theme unit scale large_print"
_PNG = () if IN_BROWSER else ("png",)
PRODUCTS: Mapping[str, Product] = {
    "sheet": Product(
        "Record sheets",
        "To cross off as you play",
        ("pdf", "svg", *_PNG),
        f"{_PAGES} compact one_per_page",
        lambda o: sheet_files(o.job.ships, o.format, o.setup, o.job.title),
    ),
    "ship-cards": Product(
        "Ship cards",
        "The sheets as cards to cut out",
        ("pdf", "svg", *_PNG),
        f"card_size {_PAGES} compact",
        lambda o: sheet_files(
            o.job.ships,
            o.format,
            o.setup,
            o.job.title,
            o.arguments.one_of("card_size", CARD_SIZES[1:]),
        ),
    ),
    "tablet": Product(
        "Tablet sheet",
        "One page to tap, which works offline",
        ("html",),
        "theme unit scale",
        lambda o: sheet_files(o.job.ships, o.format, o.setup, o.job.title),
    ),
    "cards": Product(
        "Quick reference",
        "Only the rules that these ships need",
        ("pdf", "html"),
        f"size {_PAGES} css rulings",
        lambda o: [card_file(subjects_of(o.job.ships), o.format, o.size, o.setup)],
    ),
    "ranges": Product(
        "Range tables",
        "The exact odds for their weapons",
        ("pdf", "html", "csv", "json"),
        f"{_PAGES} css",
        lambda o: [range_file(subjects_of(o.job.ships), o.format, o.setup)],
    ),
    "threats": Product(
        "Threat tables",
        "What each ship's fire does to each enemy",
        ("pdf", "csv", "json"),
        f"against {_PAGES}",
        _threats,
    ),
    "pack": Product(
        "Battle pack",
        "All that a game needs, with counters and rulers",
        ("pdf",),
        f"side {_PAGES} compact one_per_page rulings single_markers without",
        _pack,
    ),
    "book": Product(
        "Fleet book",
        "A page for each class, to read or to show",
        ("html",) if IN_BROWSER else ("pdf", "html"),
        f"{_PAGES} css",
        lambda o: [book_file(o.job.ships, o.format, o.setup, o.job.title)],
    ),
    "portrait": Product(
        "Portraits",
        "On a clear ground, for forums and virtual tabletops",
        ("svg", *_PNG),
        "",
        lambda o: portrait_files(o.job.ships, o.format),
    ),
    "ftlibship": Product("ftLibShip file", "For ftShipBuilder", ("json",), "", _export),
}


def download_menu(workspace: Workspace, opened: OpenDocument) -> dict[str, object]:
    """The products that suit the document, and the options of each choice as values and words."""
    job, store = opened.job, workspace.store
    job.read_ships()
    cards, game = folder_cards(workspace), opened.heading["game"]
    enemies = [
        (card.get("file") or card["built_in"], card["title"])
        for card in (*cards, *built_in_cards(workspace))
        if card["game"] == game and card["kind"] in ("ship", "fleet") and card["drawn"]
        if not card["several"]
    ]
    sides = [(str(at), party.name) for at, party in enumerate(parties_of(job)) if party.ships]
    sides = [("", "Everybody"), ("each", "Each side, apart"), *sides] if sides[1:] else []
    themes = [*BUILT_IN_THEMES, *(card["file"] for card in cards if card["kind"] == "theme")]
    sheets = [(name, name) for name in map(store.name, store.files((".css",)))]
    options: dict[str, Any] = {
        "paper": _named(paper_names()),
        "unit": [(unit, unit) for unit in UNITS],
        "size": _named(CARD_SIZES),
        "card_size": _named(CARD_SIZES[1:]),
        "theme": [(name, name if "." in name else label_of(name)) for name in themes],
        "against": [("", "The other sides" if sides else "Itself"), *enemies],
        "side": sides,
        "css": sheets and [("", "None"), *sheets],
        "without": _named(PARTS),
    }
    exports = all(RULESET in (layer.id for layer in s.game.rules.layers) for s in job.ships)
    products = [
        {
            "id": id,
            "title": p.title,
            "about": p.about,
            "formats": p.formats,
            "choices": p.choices.split(),
        }
        for id, p in PRODUCTS.items()
        if exports or p.make is not _export
    ]
    return {"products": products if job.whole and job.ships else [], "options": options}


def _named(words: Sequence[str]) -> list[tuple[str, str]]:
    return [(word, label_of(word)) for word in words]


@one_at_a_time
def made(workspace: Workspace, opened: OpenDocument, arguments: Arguments) -> Download:
    """A ship that breaks the rules is marked as not legal. Several files come as a zip."""
    job, what = opened.job, arguments.text("what")
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if what not in PRODUCTS or not job.ships:
        raise DesignerError("there is nothing here to print")
    product, told = PRODUCTS[what], list[Finding]()
    setup = arguments.page_setup(workspace.store)._replace(tell=told.append)
    format = arguments.one_of("format", product.formats)
    order = Order(workspace, job, "html" if setup.css and IN_BROWSER else format, setup, arguments)
    notes = []
    try:
        files = product.make(order)
    except PangoMissingError as fault:
        order = order._replace(format="html")
        files, notes = (
            product.make(order),
            [f"This is HTML, to print from a browser, since {fault}."],
        )
    except ValueError as fault:
        raise DesignerError(str(fault)) from None
    notes += dict.fromkeys(with_its_ship(each) if job.ships[1:] else each.message for each in told)
    stem = file_stem(title_of(opened.node) or opened.path.stem) + f"-{what}" * (what != "sheet")
    if len(files) == 1:
        return Download(f"{stem}.{order.format}", files[0], tuple(notes))
    titles = {
        "portrait": [ship.title for ship in job.ships],
        "pack": [party.name for party in parties_of(job) if party.ships],
    }.get(what) or [f"page {number}" for number in range(1, len(files) + 1)]
    names = (f"{each}.{order.format}" for each in distinct_stems(titles))
    return Download(f"{stem}.zip", zipped(zip(names, files, strict=True)), tuple(notes))
