"""Which form describes a document, and each entry of its lists."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from shipsheet._fleets.forms import FLEET, LISTING
from shipsheet._fleets.model import is_fleet, is_scenario
from shipsheet._jobs.loading import Job, is_rules
from shipsheet._reading.field_types import FieldType, Number, Whole
from shipsheet._reading.findings import InputError
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, as_pairs
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer

# The keys of a fleet's line that have controls. The others are changed in the text.
FLEET_LINE = Form(
    {
        key: LISTING.fields[key]._replace(offered=key != "name")
        for key in ("design", "count", "name", "names")
    }
)
_FLEET = Form({**FLEET.fields, "ships": FLEET.fields["ships"]._replace(type=ListOf(FLEET_LINE))})
_RULESET_ONLY = Form({"ruleset": FLEET.fields["ruleset"]})


class EntryForm(NamedTuple):
    """The form of one entry of a list."""

    form: Form
    main_key: str = ""  # the key that a bare word stands for
    item: ItemOnOffer | None = None

    def pairs(self, node: Node) -> Pairs:
        """The entry written in full: `pds` is `{type: pds}`."""
        return node if isinstance(node, Pairs) else as_pairs({self.main_key: node}, node.place)


class FormSpec(NamedTuple):
    kind: str  # ship, fleet, scenario, rules or text
    form: Form = Form({})
    game: Game[Any] | None = None

    def items_by_id(self, field_type: FieldType[Any]) -> Mapping[str, ItemOnOffer]:
        """What a list of this type may hold, under every id that a file may use."""
        return _items_by_id(self.game, field_type) if self.game else {}

    def entry_form(self, field_type: FieldType[Any], node: Node) -> EntryForm | None:
        """The entry's form. A single value has none, nor has an item that the rules lack."""
        if field_type is FLEET_LINE:
            return None if isinstance(node, Items) else EntryForm(FLEET_LINE, "design")
        if isinstance(field_type, Form):
            return EntryForm(field_type) if isinstance(node, Pairs) else None
        word = node.text("type") if isinstance(node, Pairs) else getattr(node, "text", "")
        item = self.items_by_id(field_type).get(fold(word))
        return EntryForm(item.form, "type", item) if item else None


TEXT_ONLY = FormSpec("text")


@lru_cache(maxsize=64)
def _items_by_id(game: Game[Any], field_type: FieldType[Any]) -> dict[str, ItemOnOffer]:
    items = game.items_on_offer(field_type)
    return {id: item for item in items for id in item.also} | {item.id: item for item in items}


def form_spec_of(node: Node, job: Job) -> FormSpec:
    """The form of a document that has been added to the job."""
    if not isinstance(node, Pairs):
        return TEXT_ONLY
    if is_rules(node):
        return FormSpec("rules")
    if is_scenario(node):
        return FormSpec("scenario")
    if is_fleet(node):
        return FormSpec("fleet", _FLEET)
    if job.drafts:
        with suppress(InputError):
            game = job.library.for_ship(job.drafts[0].node, job.drafts[0].folder)
            return FormSpec("ship", game.ship_form, game)
    return FormSpec("ship", _RULESET_ONLY)


def is_list(field: Field) -> bool:
    """Whether the field grows by entries. A list of fixed length, or of numbers, is one value."""
    list_type = field.type
    return (
        isinstance(list_type, ListOf)
        and list_type.least != list_type.most
        and not isinstance(list_type.field_type, Whole | Number)
    )


def entry_type(field: Field) -> FieldType[Any]:
    assert isinstance(field.type, ListOf)
    return field.type.field_type
