"""What may be added to a list, and what the rules would charge this ship for it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from shipsheet._designer.design_offers import design_offers
from shipsheet._designer.editing import target_of
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.findings import item_names
from shipsheet._designer.fleet_forms import FLEET_IN_PLACE, FLEET_LINE, Source
from shipsheet._designer.form_words import hint_words, in_form_words
from shipsheet._designer.item_search import ItemSetting, settings_in_phrase, settings_meant
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.starting_values import (
    TRIAL,
    best_trial,
    example_ships,
    first_entries,
    first_record,
)
from shipsheet._designer.value_controls import entry_type, is_list, schema_of
from shipsheet._designer.wording import (
    label_of,
    price_of,
    settings_text,
    shown_symbol,
    system_title,
)
from shipsheet._designer.workspace import Workspace
from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._reading.forms import Form
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_node, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, with_value
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer
from shipsheet._rules.ship import CheckedShip, read_ship, with_one_more
from shipsheet._wording import capitalised

Offer = dict[str, Any]

_MOST_FOUND = 12


def offers_for(
    workspace: Workspace, opened: OpenDocument, path: Steps, search: str = ""
) -> list[Offer]:
    """With a `search`, a list of items has just those with the settings that it names."""
    field = target_of(opened.spec, opened.node, path).field
    if isinstance(field.type, Source) or field.type is FLEET_IN_PLACE:
        holds = field.type.holds if isinstance(field.type, Source) else "fleet"
        return list(design_offers(workspace, opened, path, holds))
    if not is_list(field):
        raise DesignerError("only a list can be added to")
    field_type, game = entry_type(field), opened.spec.game
    if field_type is FLEET_LINE:
        return list(design_offers(workspace, opened, path, "ship"))
    if opened.spec.kind != "ship":
        return _carried_over(opened, path)
    if opened.spec.base and path[0] == "add":
        path = _in_the_whole_ship(opened, path)
    if game and (items := game.items_on_offer(field_type)):
        ship = opened.job.drafts[0].node if opened.job.drafts else opened.node
        pricer = _ItemPricer(game, ship.without("stated"), path, item_names(opened))
        if search:
            found = (pricer.offer_with(*each) for each in _meant_by(search, items, game))
            return list(islice(found, _MOST_FOUND))
        return [offer for item in items for offer in pricer.offers(item)]
    if isinstance(field_type, Form):
        return _record_offers(game, field_type, path)
    return _word_offers(game, field_type)


def _meant_by(
    search: str, items: Sequence[ItemOnOffer], game: Game[Any]
) -> Iterator[tuple[ItemOnOffer, list[ItemSetting]]]:
    """What a ship file would mean by these words comes first, and then what is only like it."""
    phrase = game.item_in_full(Scalar(search, TRIAL))
    exact = [
        (item, said) for item in items if (said := settings_in_phrase(item, phrase)) is not None
    ]
    yield from exact
    others = (item for item in items if not (exact and item is exact[0][0]))
    yield from ((item, settings) for item in others for settings in settings_meant(item, search))


def _in_the_whole_ship(opened: OpenDocument, path: Steps) -> Steps:
    """A variant's additions come last in a list of the ship that it makes."""
    named = len(path) > 1 and isinstance(path[1], str)
    added, rest = path[: 1 + named], path[1 + named :]
    of_list = target_of(opened.spec, opened.node, added).field.type
    key = next(key for key, own in opened.spec.form.fields.items() if own.type is of_list)
    if not (rest and opened.job.drafts):
        return (key,)
    kept = len(items_of(opened.job.drafts[0].node.get(key))) - len(
        items_of(node_at(opened.node, added))
    )
    return (key, kept + int(rest[0]), *rest[1:])


class _ItemPricer:
    """Prices an entry by working out the whole ship with it, and without."""

    def __init__(self, game: Game[Any], ship: Pairs, path: Steps, names: Mapping[str, str]) -> None:
        self._game, self._ship, self._path, self._names = game, ship, path, names
        self._before: CheckedShip | None = None
        with suppress(InputError):
            self._before = read_ship(ship, game, on_trial=True)

    def offers(self, item: ItemOnOffer) -> Iterator[Offer]:
        for entry in first_entries(self._game, item, str(self._path[0])):
            grade = entry.text(item.graded_by) if isinstance(entry, Pairs) else ""
            yield self._offer(item, entry, [f"{item.graded_by} {grade}"] if grade else [])

    def offer_with(self, item: ItemOnOffer, settings: list[ItemSetting]) -> Offer:
        fixed = {setting.key: setting.value for setting in settings}
        entry = best_trial(self._game, item, str(self._path[0]), fixed).entry
        return self._offer(item, entry, [setting.said for setting in settings])

    def _offer(self, item: ItemOnOffer, entry: Node, settings: list[str]) -> Offer:
        return {
            "title": ", ".join((item.name, *settings)),
            "group": label_of(item.group),
            "hint": hint_words(item.about),
            "words": " ".join((item.id, *item.also)),
            "entry": flow(entry),
            **self._price(entry),
        }

    def _price(self, entry: Node) -> Offer:
        """With its symbol, and any error that it brings. An unreadable ship gives none of these."""
        if not (before := self._before):
            return {}
        try:
            after = self._with(entry, before)
        except InputError:
            return {}
        old_mass, old_points = self._game.bill_totals(before.design)
        mass, points = self._game.bill_totals(after.design)
        known = {"over-mass", *(each.code for each in errors_in(before.findings))}
        new = [each for each in errors_in(after.findings) if each.code not in known]
        own = self._game.priced_items(after.design, TRIAL).get(TRIAL)
        offer: Offer = {"problem": capitalised(in_form_words(new[0], self._names))} if new else {}
        if not (new and points <= old_points):  # or the difference is from what it has displaced
            # Under `hull: fill` the total mass stays as it was.
            offer |= price_of(mass - old_mass or (own.mass if own else 0), points - old_points)
        if mass > old_mass and any(each.code == "over-mass" for each in after.findings):
            offer["too_heavy"] = True
        return offer | ({"symbol": shown_symbol(own.symbol), "mark": own.mark} if own else {})

    def _with(self, entry: Node, before: CheckedShip) -> CheckedShip:
        if len(self._path) == 1:
            return with_one_more(before, str(self._path[0]), entry)
        entries = Items((*items_of(node_at(self._ship, self._path)), entry), TRIAL)
        ship = with_value(self._ship, self._path, entries)  # in a turret, say
        assert isinstance(ship, Pairs)
        return read_ship(ship, self._game, on_trial=True)


def _carried_over(opened: OpenDocument, path: Steps) -> list[Offer]:
    """The ships of the last game, to be listed as lost or as changed."""
    opened.job.read_ships()
    earlier = {draft.number for draft in opened.job.drafts if not opened.line_of(draft)}
    ships = [ship for ship in opened.job.ships if ship.number in earlier]
    offers: list[Offer] = []
    for ship in ships:
        word = ship.line.known_as
        entry = as_node({"ship": word} if path[-1] == "changes" else word, TRIAL)
        offers.append(
            {"title": ship.title, "hint": ship.ship_class, "group": "", "entry": flow(entry)}
        )
    return offers


def _record_offers(game: Game[Any] | None, form: Form, path: Steps) -> list[Offer]:
    """A blank entry, and the entries of the built-in ships to start from."""
    found: dict[str, Offer] = {}
    for ship in example_ships(game) if game else ():
        for entry in items_of(node_at(ship, path)):
            if isinstance(entry, Pairs):
                named, rest = entry.text("name"), settings_text(entry, leave_out=("name",))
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
