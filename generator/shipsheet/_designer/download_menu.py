"""The download dialog: the products that suit a document, with a field for each option."""

from collections.abc import Iterable, Iterator, Mapping

from shipsheet._designer.home_page import built_in_cards, folder_cards
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.products import PRODUCTS, Product
from shipsheet._designer.wording import label_of
from shipsheet._designer.workspace import Workspace
from shipsheet._drawing.paper import paper_names
from shipsheet._jobs import options
from shipsheet._jobs.battle_pack import possible_parts, usual_parts
from shipsheet._jobs.battles import parties_of
from shipsheet._jobs.loading import Job
from shipsheet._jobs.options import JobOption, OptionKind
from shipsheet._typeset.theme import BUILT_IN_THEMES

Offered = list[tuple[str, str]]  # values, each with its words
_AGAINST = JobOption("against", OptionKind.TEXT, label="Against", help="")


def download_menu(workspace: Workspace, opened: OpenDocument) -> dict[str, object]:
    job = opened.job
    job.read_ships()
    if not job.whole:
        return {"products": []}
    offered = _offered(workspace, opened)
    products = [
        {
            "id": id,
            "title": product.title,
            "about": product.about,
            "fields": [_field(each, product, offered, job) for each in _options_of(product, job)],
        }
        for id, product in PRODUCTS.items()
        if product.suits(job)
    ]
    return {"products": products}


def _options_of(product: Product, job: Job) -> Iterator[JobOption]:
    if product.kind is options.THREATS:
        yield _AGAINST
    for option in product.kind.options:
        if option in (options.SIDE, options.PER_SIDE) and len(_sides(job)) < 2:
            continue
        if option not in options.NOT_IN_THE_DESIGNER:
            yield option


def _field(
    option: JobOption, product: Product, offered: Mapping[str, Offered], job: Job
) -> dict[str, object]:
    """The page hides a field while all the tests in any one of its `hidden` lists hold."""
    choices = [(each, _words_for(option, each)) for each in product.choices_of(option)]
    choices = offered.get(option.name, choices)
    usual = usual_parts(job) if option is options.WANTED_PARTS else []
    clashes = (clash for clash in product.kind.clashes if clash.option == option.name)
    return {
        "name": option.name,
        "label": option.label,
        "kind": option.kind.value,
        "choices": choices,
        "ticked": [value for value, _ in choices if value in usual],
        "hidden": [[test._asdict() for test in clash.when] for clash in clashes],
    }


def _words_for(option: JobOption, choice: str) -> str:
    if option.name == options.FORMAT.name:
        return choice.upper()
    return choice if option is options.UNIT else label_of(choice)


def _offered(workspace: Workspace, opened: OpenDocument) -> dict[str, Offered]:
    """What to pick from, for the options whose values a command's user would type."""
    store, cards, sides = workspace.store, folder_cards(workspace), _sides(opened.job)
    enemies = [
        (card.get("file") or card["built_in"], card["title"])
        for card in (*cards, *built_in_cards(workspace))
        if card["game"] == opened.heading["game"] and card["kind"] in ("ship", "fleet")
        if card["drawn"] and not card["several"]
    ]
    themes = [(card["file"], card["file"]) for card in cards if card["kind"] == "theme"]
    style_sheets = [(name, name) for name in map(store.name, store.files((".css",)))]
    return {
        "against": [("", "The other sides" if len(sides) > 1 else "Itself"), *enemies],
        "paper": _labelled(paper_names()),
        "theme": [*_labelled(BUILT_IN_THEMES), *themes],
        "css": [("", "None"), *style_sheets],
        "side": [("", "The organiser, with all secrets"), *sides],
        "parts": _labelled(possible_parts(opened.job)),
    }


def _sides(job: Job) -> Offered:
    numbered = enumerate(parties_of(job), start=1)
    return [(str(number), party.name) for number, party in numbered if party.ships]


def _labelled(words: Iterable[str]) -> Offered:
    return [(word, label_of(word)) for word in words]
