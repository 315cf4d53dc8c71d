"""Which form describes a document, and each part inside it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from shipsheet._fleets.forms import FLEET, LISTING
from shipsheet._fleets.model import is_fleet, is_scenario
from shipsheet._jobs.loading import is_rules
from shipsheet._reading.field_types import FieldType, Number, Whole
from shipsheet._reading.findings import InputError
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_pairs, is_empty
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer

# A line of a fleet. Its design is chosen from a list, and the rest is for the text.
BERTH = Form(
    {
        key: LISTING.fields[key]._replace(offered=key != "name")
        for key in ("design", "count", "name", "names")
    }
)
_FLEET = Form({**FLEET.fields, "ships": FLEET.fields["ships"]._replace(type=ListOf(BERTH))})
_NO_RULES = Form({"ruleset": FLEET.fields["ruleset"]})


class EntryForm(NamedTuple):
    record: Form
    head: str = ""  # the key that a bare word stands for
    model: ItemOnOffer | None = None

    def pairs(self, node: Node) -> Pairs:
        return node if isinstance(node, Pairs) else as_pairs({self.head: node}, node.place)


class Blueprint(NamedTuple):
    kind: str  # ship, fleet, scenario, rules or text
    record: Form
    game: Game[Any] | None = None

    def models(self, kind: FieldType[Any]) -> Mapping[str, ItemOnOffer]:
        """By every id that a file may use."""
        return _models(self.game, kind) if self.game else {}

    def entry_form(self, kind: FieldType[Any], node: Node) -> EntryForm | None:
        """For an entry of a list, unless it is a single value or cannot be made out."""
        if kind is BERTH:
            return None if isinstance(node, Items) else EntryForm(BERTH, "design")
        if isinstance(kind, Form):
            return EntryForm(kind) if isinstance(node, Pairs) else None
        word = node.text("type") if isinstance(node, Pairs) else getattr(node, "text", "")
        model = self.models(kind).get(fold(word))
        return EntryForm(model.form, "type", model) if model else None


TEXT_ONLY = Blueprint("text", Form({}))


@lru_cache(maxsize=64)
def _models(game: Game[Any], kind: FieldType[Any]) -> dict[str, ItemOnOffer]:
    models = game.items_on_offer(kind)
    return {word: model for model in models for word in model.also} | {m.id: m for m in models}


def blueprint_of(node: Node, find_game: Callable[[], Game[Any]]) -> Blueprint:
    """`find_game` is asked only for a ship."""
    if not isinstance(node, Pairs):
        return TEXT_ONLY
    if is_rules(node):
        return Blueprint("rules", Form({}))
    if is_scenario(node):
        return Blueprint("scenario", Form({}))  # mostly prose, which is best changed as text
    if is_fleet(node):
        return Blueprint("fleet", _FLEET)
    try:
        game = find_game()
    except InputError:
        return Blueprint("ship", _NO_RULES)
    return Blueprint("ship", game.ship_form, game)


def is_list(field: Field) -> bool:
    """Whether it grows by entries; a list of fixed length, or one of numbers, is one value."""
    kind = field.type
    return isinstance(kind, ListOf) and kind.least != kind.most and not _of_numbers(kind)


def _of_numbers(kind: ListOf[Any]) -> bool:
    return isinstance(kind.kind, Whole | Number)


def entry_kind(field: Field) -> FieldType[Any]:
    assert isinstance(field.type, ListOf)
    return field.type.kind


def word_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) and not is_empty(node) else ""
