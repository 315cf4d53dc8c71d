"""From ships to the bytes of their fleet book."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from shipsheet._content.book import Book, BookClass, Chapter, call_outs, summary, technical_data
from shipsheet._content.card import Topic
from shipsheet._content.game_content import content_of
from shipsheet._content.quick_reference import house_topics
from shipsheet._content.rulings import marked
from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Sheet
from shipsheet._documents.html.book import book_html
from shipsheet._documents.html.picture_layer import PictureLayer
from shipsheet._jobs.emblems import ship_emblem
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheets import sheet_of
from shipsheet._jobs.styling import styled
from shipsheet._jobs.subjects import subjects_of
from shipsheet._measure import Measure
from shipsheet._reading import limits
from shipsheet._rules.derived import value_text
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.theme import using

MOST_CLASSES = 300


def book_file(
    ships: Sequence[CheckedShip], format: str, setup: PageSetup, title: str = ""
) -> bytes:
    with using(setup.theme):
        book = book_of(ships, setup.measure, title)
        count = partial(setup.progress, "Classes")
        html = partial(book_html, book, setup.paper, setup.measure, count)
        # A style sheet may resize, recolour or hide a picture, which must then be in the HTML.
        if setup.css or format == "html":
            return styled(html, format, setup)
        pictures = PictureLayer()
        return pictures.printed_in(html(picture=pictures.blank_for), setup.paper.zoom)


def book_of(ships: Sequence[CheckedShip], measure: Measure, title: str = "") -> Book:
    """Each design is in it once, however many ships share it."""
    if not ships:
        raise ValueError("there is no ship to make a book of")
    designs = list(
        {(s.design_key, s.line.design_name or s.ship_class): s for s in ships[::-1]}.values()
    )[::-1]
    if len(designs) > MOST_CLASSES:
        raise limits.over_limit(
            designs[MOST_CLASSES].place, "a book has too many classes", MOST_CLASSES
        )
    sides: dict[str, list[CheckedShip]] = {}
    for ship in designs:
        faction = ship.game.faction_name(ship.entry["faction"] or "")
        sides.setdefault(faction or ship.line.fleet or ship.game.rules.title, []).append(ship)
    chapters = tuple(_chapter(name, each, measure) for name, each in sides.items())
    sheets = [each.sheet for chapter in chapters for each in chapter.classes]
    rule_sets = dict.fromkeys(ship.game.rules for ship in designs)
    games = ", ".join(dict.fromkeys(rules.title for rules in rule_sets))
    fleets = {ship.line.fleet for ship in designs}
    own = title or (min(fleets) if len(fleets) == 1 else "")
    told = {chapter.description for chapter in chapters}
    settings = dict.fromkeys(rules.description for rules in rule_sets if rules.description)
    tables = joined_topics(topic for sheet in sheets for topic in sheet.design.tables)
    return Book(
        own or games,
        games if own else "",
        chapters[0].colour if len(chapters) == 1 else designs[0].game.rules.colour,
        tuple(text for text in settings if text not in told),
        chapters,
        (*_house_rules(designs, measure), *tables),
        tuple(dict.fromkeys(sheet.footer for sheet in sheets)),
        tuple(dict.fromkeys(rules.credit for rules in rule_sets)),
    )


def _house_rules(ships: Sequence[CheckedShip], measure: Measure) -> Iterable[Topic]:
    topics: list[Topic] = []
    for game, its_ships in subjects_of(ships):
        own = house_topics(game, [ship.design for ship in its_ships], measure)
        topics += [topic for topic in own if topic not in topics]
    return topics


def _chapter(title: str, ships: Sequence[CheckedShip], measure: Measure) -> Chapter:
    first, classes = ships[0], [_class(ship, measure) for ship in ships]
    classes.sort(key=lambda each: -each.sheet.looks.build.mass if each.sheet.looks else 0)
    faction, rules = first.faction, first.game.rules
    usual = faction.description if faction else "" if first.entry["faction"] else rules.description
    colour = first.line.colour or (faction and faction.colour) or rules.colour
    return Chapter(
        title, colour, ship_emblem(first), first.line.description or usual, tuple(classes)
    )


def _class(ship: CheckedShip, measure: Measure) -> BookClass:
    if ship.line.design_name or (ship.line.fleet and ship.ship_class):
        ship = ship._replace(name=ship.line.design_name)
    ship = ship.undamaged()._replace(line=ship.line._replace(squadron=""))
    sheet, carried = sheet_of(ship, 0, measure, ship.line.colour), ship.game.carried(ship.design)
    return BookClass(
        sheet,
        ship.entry["description"] or ship.entry["notes"] or summary(sheet, carried, measure),
        call_outs(carried),
        technical_data(_figures(ship, sheet), carried, measure),
        marked(ship.derived.bill, ship.game),
        marked(content_of(ship.game).firepower(ship.state), ship.game),
    )


def _figures(ship: CheckedShip, sheet: Sheet) -> Iterator[tuple[str, str]]:
    content, values = content_of(ship.game), ship.derived.values
    for title, text in sheet.design.figures:
        if title not in content.figures_of_fittings:
            yield title, text
    for key, title in content.technical_values.items():
        if key in values and values[key].value:
            yield title, value_text(values[key].value)
