"""From the page's request to the file that it downloads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from shipsheet._designer.answers import Download
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.findings import with_its_ship
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.option_arguments import checked_choices, given_options, label_in_quotes
from shipsheet._designer.products import PRODUCTS, Order, Product
from shipsheet._designer.workspace import Workspace
from shipsheet._designer.zips import zipped
from shipsheet._documents.html.pdf import PangoMissingError
from shipsheet._fleets.picking import title_of
from shipsheet._jobs import options
from shipsheet._jobs.battle_pack import side_stem, sides_chosen
from shipsheet._jobs.battles import parties_of
from shipsheet._jobs.choices import JobChoices
from shipsheet._jobs.loading import Job
from shipsheet._jobs.option_values import OptionError, value_of
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._platform import IN_BROWSER
from shipsheet._reading.findings import Finding, InputError, errors_in
from shipsheet._writing import distinct_stems, file_stem

_ORGANISER = "organiser"


@one_at_a_time
def made(workspace: Workspace, opened: OpenDocument, arguments: Arguments) -> Download:
    """A ship that breaks the rules is marked as not legal. Several files come as a zip."""
    job, what = opened.job, arguments.text("what")
    job.read_ships()
    job.request = job.request._replace(sources=[str(opened.path)])  # it may name a side
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if what not in PRODUCTS or not (job.ships or PRODUCTS[what].suits(job)):
        raise DesignerError("there is nothing here to print")
    product, told = PRODUCTS[what], list[Finding]()
    given = given_options(product.kind.options, arguments, workspace.store)
    choices = checked_choices(product.kind, given | _narrowed(product, given))
    choices = choices._replace(setup=choices.setup._replace(tell=told.append))
    order, notes = Order(workspace, job, choices, arguments.text("against", "")), [*choices.notes]
    notes += (_with_its_place(each, workspace) for each in choices.theme_notes)
    if IN_BROWSER and choices.setup.css and choices.format == "pdf":
        order = _as_html(order)
        notes.append("This is HTML, to print from a browser, since it has a style sheet.")
    try:
        files = product.make(order)
    except PangoMissingError as fault:
        order = _as_html(order)
        files = product.make(order)
        notes.append(f"This is HTML, to print from a browser, since {fault}.")
    several = len(job.ships) > 1
    notes += dict.fromkeys(with_its_ship(each) if several else each.message for each in told)
    stem = file_stem(title_of(opened.node) or opened.path.stem)
    what = "hand-outs" if choices.hand_outs else what
    name, format = stem if what == "sheet" else f"{stem}-{what}", order.choices.format
    if len(files) == 1:
        if product.kind is options.PACK:
            name += _for_whom(job, choices)
        return Download(f"{name}.{format}", files[0], tuple(notes))
    names = (f"{each}.{format}" for each in distinct_stems(_titles(product, job, files)))
    return Download(f"{name}.zip", zipped(zip(names, files, strict=True)), tuple(notes))


def _with_its_place(finding: Finding, workspace: Workspace) -> str:
    return f"{workspace.store.name(Path(finding.file))}, line {finding.line}: {finding.message}"


def _for_whom(job: Job, choices: JobChoices) -> str:
    """The end of a pack's name, so that one with secrets is not handed to the wrong player."""
    if sum(1 for party in parties_of(job) if party.ships) < 2:
        return ""
    (side,) = sides_chosen(job, choices)
    return f"-{_ORGANISER if side is None else side_stem(job, side, taken=[_ORGANISER])}"


def _narrowed(product: Product, given: dict[str, Any]) -> dict[str, str]:
    """A product may have fewer choices than its job, and so another default."""
    values = {}
    for option in product.kind.options:
        if choices := product.choices_of(option):
            own = option._replace(choices=choices, default=choices[0])
            try:
                values[option.name] = value_of(own, given[option.name], label_in_quotes(option))
            except OptionError as fault:
                raise DesignerError(str(fault)) from None
    return values


def _as_html(order: Order) -> Order:
    return order._replace(choices=order.choices._replace(format="html"))


def _titles(product: Product, job: Job, files: Sequence[bytes]) -> list[str]:
    if product.kind is options.PORTRAITS:
        return [ship.title for ship in job.ships]
    if product.kind is options.PACK:
        return [party.name for party in parties_of(job) if party.ships]
    return [f"page {number}" for number in range(1, len(files) + 1)]
