"""What may be added to a list, and what the rules would charge this ship for it."""

from collections.abc import Iterator
from os.path import relpath
from pathlib import Path
from typing import Any

from shipsheet._numbers import Exact
from shipsheet._reading.field_types import FieldType, Report
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._reading.forms import Form
from shipsheet._reading.nodes import Items, Node, Pairs, as_node, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, with_value
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.derived import bill_totals
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem
from shipsheet._web.bench import Bench
from shipsheet._web.blueprint import BERTH, entry_kind, is_list, word_of
from shipsheet._web.controls import schema_of
from shipsheet._web.editing import target_of
from shipsheet._web.refusals import RefusedError
from shipsheet._web.shelf import built_in_cards, folder_cards
from shipsheet._web.starts import TRIAL, examples_of, first_entries, first_record
from shipsheet._web.wording import label_of, priced, system_title
from shipsheet._web.workshop import Workshop

Offer = dict[str, Any]


def offers_for(workshop: Workshop, bench: Bench, path: Steps) -> list[Offer]:
    field = target_of(bench.blueprint, bench.node, path).field
    if not is_list(field):
        raise RefusedError("only a list can be added to")
    kind, game = entry_kind(field), bench.blueprint.game
    if kind is BERTH:
        return list(_designs(workshop, bench))
    if game and (models := game.items_on_offer(kind)):
        shop = _Shop(game, bench.node, path)
        return [offer for model in models for offer in shop.offers(model)]
    if isinstance(kind, Form):
        return _records(game, kind, path)
    return _words(game, kind)


class _Shop:
    """Prices an entry by working out the whole ship with it, and without."""

    def __init__(self, game: Game[Any], ship: Pairs, path: Steps) -> None:
        self._game, self._ship, self._path = game, ship, path
        self._before = self._totals(ship)

    def offers(self, model: ItemOnOffer) -> Iterator[Offer]:
        for entry in first_entries(self._game, model, str(self._path[0])):
            grade = entry.text(model.graded_by) if isinstance(entry, Pairs) else ""
            yield {
                "title": f"{model.name}, {model.graded_by} {grade}" if grade else model.name,
                "group": label_of(model.group),
                "hint": model.about,
                "words": " ".join((model.id, *model.also)),
                "entry": flow(entry),
                **self._price(entry),
            }

    def _price(self, entry: Node) -> Offer:
        """Nothing, while part of the ship cannot be read."""
        entries = Items((*items_of(node_at(self._ship, self._path)), entry), TRIAL)
        after = self._before and self._totals(with_value(self._ship, self._path, entries))
        if not (self._before and after):
            return {}
        mass, points, own = after[0] - self._before[0], after[1] - self._before[1], after[2]
        if own is None:
            return priced(mass, points)
        # Where it would oust others, as a listed PDS does those from `pdcs`, the sum misleads.
        price = priced(own.mass, own.points) if points <= 0 else priced(mass, points)
        return price | {"symbol": own.symbol, "mark": own.mark}

    def _totals(self, ship: Node) -> tuple[Exact, Exact, PricedItem | None] | None:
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


def _records(game: Game[Any] | None, record: Form, path: Steps) -> list[Offer]:
    """A blank one, and those of the built-in ships to start from."""
    found: dict[str, Offer] = {}
    for ship in examples_of(game) if game else ():
        for entry in items_of(node_at(ship, path)):
            if isinstance(entry, Pairs):
                facts = [(label_of(k.text), word_of(v) or flow(v)) for k, v in entry.pairs.values()]
                named = entry.text("name")
                rest = " · ".join(f"{key} {value}" for key, value in facts if key != "Name")
                words = {"title": named or rest, "hint": rest if named else ""}
                found[flow(entry)] = words | {"group": "From the built-in ships"}
    blank = {"title": "A blank line", "group": "", "entry": flow(first_record(game, record))}
    known = (offer | {"entry": entry} for entry, offer in found.items())
    return [blank, *sorted(known, key=lambda offer: str(offer["title"]))]


def _words(game: Game[Any] | None, kind: FieldType[Any]) -> list[Offer]:
    words = map(str, schema_of(kind).get("enum") or schema_of(kind).get("examples", ()))
    return [
        {"title": system_title(game, word) or word, "hint": word, "group": "", "entry": word}
        for word in words
    ]


def _designs(workshop: Workshop, bench: Bench) -> Iterator[Offer]:
    """Once a fleet has a ship, only those of the same game."""
    bench.job.read_ships()
    games = {ship.game.rules.title for ship in bench.job.ships}
    for card in (*folder_cards(workshop), *built_in_cards()):
        if card["kind"] != "ship" or (games and card["rules"] not in games):
            continue
        own = "file" in card
        design = workshop.path(card["file"]) if own else card["built_in"]
        yield {
            "title": card["title"],
            "group": "In this folder" if own else card["rules"],
            "hint": " · ".join(
                filter(None, [card["subtitle"], card.get("file") or card["built_in"]])
            ),
            "entry": berth_for(design, card["title"] if card["several"] else "", bench),
            **({"points": card["points"]} if card["points"] else {}),
        }


def berth_for(design: Path | str, pick: str, fleet: Bench) -> str:
    """A line of the fleet, for a file or a built-in's name."""
    if isinstance(design, Path):
        design = Path(relpath(design, fleet.path.parent)).as_posix()
    return flow(as_node({"design": design, "pick": pick} if pick else design, TRIAL))
