"""The form of a variant: its base, its own figures, and what it takes out and adds."""

from typing import Any

from shipsheet._designer.fleet_forms import ByShape, Source
from shipsheet._designer.value_controls import is_list
from shipsheet._fleets.keys import LISTING
from shipsheet._fleets.variants import list_of_items, names_its_lists
from shipsheet._reading.field_types import FieldType, Raw
from shipsheet._reading.forms import Field, Form, ListOf, required
from shipsheet._reading.nodes import Node, Pairs, is_empty
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps

BASE_ONLY = Form(
    {
        "based_on": required(Source("ship"), "The design that this one starts from"),
        "pick": LISTING.form.fields["pick"]._replace(offered=False),
    }
)


def variant_form(ship: Form, base: Pairs) -> Form:
    lists = {key: field for key, field in ship.fields.items() if is_list(field)}
    own = {
        key: field._replace(offered=field.offered and key not in lists)
        for key, field in ship.fields.items()
    }

    def step(about: str, of: dict[str, Field], offered: bool) -> Field:
        def type_of(node: Node | None) -> FieldType[Any]:
            key = _bare_list(node, base, list(lists))
            return of[key].type if key else Form(of)

        return Field(ByShape(type_of), about, offered=offered)

    patterns = {key: Field(ListOf(Raw())) for key in lists}
    steps = {
        "remove": step("What it lacks of its base", patterns, offered=False),
        "change": step("Items of the base that it alters", patterns, offered=False),
        "add": step("What it has beside its base's", lists, offered=True),
    }
    return Form({**BASE_ONLY.fields, **own, **steps})


def _bare_list(step: Node | None, base: Pairs, lists: list[str]) -> str:
    """The list that the step is about, unless the step names its lists or will have to."""
    usual = list_of_items(base)
    key = next((key for key in lists if usual and fold(key) == fold(usual.key.text)), "")
    if step is None or is_empty(step):
        return key if len(lists) == 1 else ""
    return "" if names_its_lists(step) else key


def step_path(variant: Pairs, base: Pairs, ship: Form, step: str, key: str) -> Steps | None:
    """Where the step lists items of the list `key`. As it is written, it may have no such place."""
    lists = [name for name, field in ship.fields.items() if is_list(field)]
    bare = _bare_list(variant.get(step), base, lists)
    return (step, key) if not bare else (step,) if bare == key else None
