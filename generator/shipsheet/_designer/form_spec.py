"""Which form describes a document, and each entry of its lists."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._designer.fleet_forms import (
    FLEET_FORM,
    FLEET_LINE,
    NEXT_FLEET_FORM,
    SCENARIO_FORM,
    line_form,
)
from shipsheet._designer.variant_form import BASE_ONLY, variant_form
from shipsheet._fleets.model import is_fleet, is_scenario, is_variant
from shipsheet._fleets.variants import in_full, inherited
from shipsheet._jobs.loading import Job, is_rules
from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import InputError
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, as_pairs, items_of
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.key_aliases import KEY_ALIASES, aliases_within, with_usual_keys
from shipsheet._rules.outfitting import ItemOnOffer

_RULESET_ONLY = Form({"ruleset": FLEET_FORM.fields["ruleset"]})


class EntryForm(NamedTuple):
    """The form of one entry of a list."""

    form: Form
    main_key: str = ""  # the key that a bare word stands for
    item: ItemOnOffer | None = None
    in_full: Callable[[Node], Node] = lambda node: node  # for an item in a player's words

    def pairs(self, node: Node) -> Pairs:
        """The entry written in full: `pds` is `{type: pds}`."""
        node = self.in_full(node)
        return node if isinstance(node, Pairs) else as_pairs({self.main_key: node}, node.place)


class FormSpec(NamedTuple):
    kind: str  # ship, fleet, scenario, rules, theme or text
    form: Form = Form({})
    game: Game[Any] | None = None
    base: Pairs | None = None  # of a variant: the design that it starts from
    is_whole: bool = True  # the form has every key that such a file may have

    def items_by_id(self, field_type: FieldType[Any]) -> Mapping[str, ItemOnOffer]:
        """What a list of this type may hold, under every id that a file may use."""
        return _items_by_id(self.game, field_type) if self.game else {}

    def entry_form(self, field_type: FieldType[Any], node: Node) -> EntryForm | None:
        """The entry's form. A single value has none, nor has an item that the rules lack."""
        if field_type is FLEET_LINE:
            return None if isinstance(node, Items) else EntryForm(line_form(node), "design")
        if isinstance(field_type, Form):
            return EntryForm(field_type) if isinstance(node, Pairs) else None
        if not (self.game and self.items_by_id(field_type)):
            return None
        node = self.game.item_in_full(node)
        word = node.text("type") if isinstance(node, Pairs) else getattr(node, "text", "")
        item = self.items_by_id(field_type).get(fold(word))
        return EntryForm(item.form, "type", item, self.game.item_in_full) if item else None


TEXT_ONLY = FormSpec("text", is_whole=False)


@lru_cache(maxsize=64)
def _items_by_id(game: Game[Any], field_type: FieldType[Any]) -> dict[str, ItemOnOffer]:
    items = game.items_on_offer(field_type)
    return {id: item for item in items for id in item.also} | {item.id: item for item in items}


def form_spec_of(node: Node, job: Job) -> FormSpec:
    """The form of a document that has been added to the job."""
    if not isinstance(node, Pairs):
        return TEXT_ONLY
    if is_rules(node):
        return FormSpec("rules", is_whole=False)
    if is_scenario(node):
        return FormSpec("scenario", SCENARIO_FORM)
    if is_fleet(node) or job.fleets:
        return FormSpec("fleet", NEXT_FLEET_FORM if is_variant(node) else FLEET_FORM)
    game, base = None, None
    with suppress(InputError):
        if (named := node.get("based_on")) is not None:
            folder = Path(node.place.file).parent
            base = job.designs.find(named, node.get("pick"), folder)
        # A variant whose steps fail gives no ship, but its base still says what the rules are.
        if draft := next(iter(job.drafts), base):
            game = job.library.for_ship(draft.node, draft.folder, draft.usual_ruleset)
    if game is None:
        return FormSpec("ship", BASE_ONLY if is_variant(node) else _RULESET_ONLY, is_whole=False)
    form = _as_spelt(game, node)
    if base:
        usual = with_usual_keys(base.node, game.rules, [])
        kept = in_full(inherited(usual, node), game, usual.pairs)
        return FormSpec("ship", variant_form(form, usual), game, kept)
    return FormSpec("ship", form, game)


def _as_spelt(game: Game[Any], ship: Pairs) -> Form:
    """The ship's form, in which a key that the file has another word for goes by that word."""
    aliases = game.rules.section("key_aliases", KEY_ALIASES)
    fields = _spelt(game.ship_form.fields, ship.pairs, aliases)
    for key, usual in zip(fields, game.ship_form.fields, strict=True):
        within, field = aliases_within(usual, aliases), fields[key]
        entries = (each for each in items_of(ship.get(key)) if isinstance(each, Pairs))
        typed = (
            [word for each in entries for word in each.pairs if word in within] if within else []
        )
        if typed and isinstance(field.type, ListOf) and isinstance(field.type.field_type, Form):
            line = Form(_spelt(field.type.field_type.fields, typed, within))
            fields[key] = field._replace(type=ListOf(line))
    return game.ship_form if fields == game.ship_form.fields else Form(fields)


def _spelt(
    fields: Mapping[str, Field], typed: Iterable[str], aliases: Mapping[str, str]
) -> dict[str, Field]:
    words = {fold(aliases[word]): word for word in typed if word in aliases}
    return {words.get(fold(key), key): field for key, field in fields.items()}
