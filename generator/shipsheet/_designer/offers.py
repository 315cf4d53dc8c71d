"""What may be added to a list, and what the rules would charge this ship for it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shipsheet._designer.controls import schema_of
from shipsheet._designer.editing import target_of
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.form_spec import FLEET_LINE, entry_type, is_list
from shipsheet._designer.home_page import built_in_cards, folder_cards
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.starting_values import TRIAL, example_ships, first_entries, first_record
from shipsheet._designer.wording import label_of, price_of, shown_symbol, system_title, text_of
from shipsheet._designer.workspace import Workspace
from shipsheet._numbers import Exact
from shipsheet._reading.field_types import FieldType, Report
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._reading.forms import Form
from shipsheet._reading.nodes import Items, Node, Pairs, as_node, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, with_value
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.derived import bill_totals
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem

Offer = dict[str, Any]


def offers_for(workspace: Workspace, opened: OpenDocument, path: Steps) -> list[Offer]:
    field = target_of(opened.spec, opened.node, path).field
    if not is_list(field):
        raise DesignerError("only a list can be added to")
    field_type, game = entry_type(field), opened.spec.game
    if field_type is FLEET_LINE:
        return list(_design_offers(workspace, opened))
    if game and (items := game.items_on_offer(field_type)):
        pricer = _ItemPricer(game, opened.node, path)
        return [offer for item in items for offer in pricer.offers(item)]
    if isinstance(field_type, Form):
        return _record_offers(game, field_type, path)
    return _word_offers(game, field_type)


class _ItemPricer:
    """Prices an entry by working out the whole ship with it, and without."""

    def __init__(self, game: Game[Any], ship: Pairs, path: Steps) -> None:
        self._game, self._ship, self._path = game, ship, path
        self._before = self._totals(ship)

    def offers(self, item: ItemOnOffer) -> Iterator[Offer]:
        for entry in first_entries(self._game, item, str(self._path[0])):
            grade = entry.text(item.graded_by) if isinstance(entry, Pairs) else ""
            yield {
                "title": f"{item.name}, {item.graded_by} {grade}" if grade else item.name,
                "group": label_of(item.group),
                "hint": item.about,
                "words": " ".join((item.id, *item.also)),
                "entry": flow(entry),
                **self._price(entry),
            }

    def _price(self, entry: Node) -> Offer:
        """The entry's price and symbol. It has none while part of the ship cannot be read."""
        entries = Items((*items_of(node_at(self._ship, self._path)), entry), TRIAL)
        after = self._before and self._totals(with_value(self._ship, self._path, entries))
        if not (self._before and after):
            return {}
        mass, points, own = after[0] - self._before[0], after[1] - self._before[1], after[2]
        if own is None:
            return price_of(mass, points)
        # The difference misleads where it replaces others, as a listed PDS does those of `pdcs`.
        price = price_of(own.mass, own.points) if points <= 0 else price_of(mass, points)
        return price | {"symbol": shown_symbol(own.symbol), "mark": own.mark}

    def _totals(self, ship: Node) -> tuple[Exact, Exact, PricedItem | None] | None:
        """The ship's mass and points, and the entry on trial as the rules took it."""
        report: Report = []
        entry = self._game.ship_form.read(ship, "a ship", report)
        if errors_in(report):
            return None
        try:
            design = self._game.design(entry)
            bill = self._game.derive(design).bill
        except InputError:
            return None
        mass, points = bill_totals(bill)
        return mass, points, self._game.priced_items(design).get(TRIAL)


def _record_offers(game: Game[Any] | None, form: Form, path: Steps) -> list[Offer]:
    """A blank entry, and the entries of the built-in ships to start from."""
    found: dict[str, Offer] = {}
    for ship in example_ships(game) if game else ():
        for entry in items_of(node_at(ship, path)):
            if isinstance(entry, Pairs):
                values = [
                    (label_of(k.text), text_of(v) or flow(v)) for k, v in entry.pairs.values()
                ]
                named = entry.text("name")
                rest = " · ".join(f"{key} {value}" for key, value in values if key != "Name")
                words = {"title": named or rest, "hint": rest if named else ""}
                found[flow(entry)] = words | {"group": "From the built-in ships"}
    blank = {"title": "A blank line", "group": "", "entry": flow(first_record(game, form))}
    known = (offer | {"entry": entry} for entry, offer in found.items())
    return [blank, *sorted(known, key=lambda offer: str(offer["title"]))]


def _word_offers(game: Game[Any] | None, field_type: FieldType[Any]) -> list[Offer]:
    words = map(str, schema_of(field_type).get("enum") or schema_of(field_type).get("examples", ()))
    return [
        {"title": system_title(game, word) or word, "hint": word, "group": "", "entry": word}
        for word in words
    ]


def _design_offers(workspace: Workspace, opened: OpenDocument) -> Iterator[Offer]:
    """The folder's ships and the built-ins; once a fleet has a ship, only those of its game."""
    opened.job.read_ships()
    games = {ship.game.rules.title for ship in opened.job.ships}
    for card in (*folder_cards(workspace), *built_in_cards()):
        if card["kind"] != "ship" or (games and card["rules"] not in games):
            continue
        own = "file" in card
        name = card["file"] if own else card["built_in"]
        design = workspace.store.path(name) if own else name
        yield {
            "title": card["title"],
            "group": "In this folder" if own else card["rules"],
            "hint": " · ".join(filter(None, [card["subtitle"], name])),
            "entry": fleet_line(design, card["title"] if card["several"] else "", opened),
            **({"points": card["points"]} if card["points"] else {}),
        }


def fleet_line(design: Path | str, pick: str, fleet: OpenDocument) -> str:
    """The YAML of a fleet's line, for a design's file or a built-in's name."""
    if isinstance(design, Path):
        design = path_between(fleet.path.parent, Path(design))
    return flow(as_node({"design": design, "pick": pick} if pick else design, TRIAL))
