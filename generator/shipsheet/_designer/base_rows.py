"""What a variant keeps of its base's lists, as rows that it may take out or change."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from shipsheet._designer.controls import FormControls
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.value_controls import Control, entry_type, is_list
from shipsheet._designer.variant_form import step_path
from shipsheet._designer.wording import label_of, text_of
from shipsheet._fleets.items import remove_items
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.nodes import Node, Pairs, items_of
from shipsheet._reading.yaml_edits import node_at
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.outfitting import PricedItem


def base_lists(opened: OpenDocument, priced: Mapping[Place, PricedItem]) -> Iterator[Control]:
    spec, variant = opened.spec, opened.node
    assert spec.base and spec.game
    form, controls = spec.game.ship_form, FormControls(spec._replace(base=None), priced)
    for key, field in form.fields.items():
        if not is_list(field) or variant.get(key) is not None:
            continue
        out, more = (step_path(variant, spec.base, form, step, key) for step in ("remove", "add"))
        items = list(items_of(spec.base.get(key)))
        with suppress(InputError):
            patterns = items_of(node_at(variant, out)) if out else ()
            items = remove_items(items, patterns, spec.game.other_ids())
        rows = []
        for index, item in enumerate(items):
            row = controls.row(entry_type(field), item, ("base", key, index))
            edits = [
                {"action": "add", "path": path, "value": flow(item)} for path in (out, more) if path
            ]
            rows.append(
                {
                    name: row[name]
                    for name in ("id", "symbol", "mark", "mass", "points")
                    if name in row
                }
                | {"title": row["title"] or _name_of(item) or label_of(key), "hint": _settings(row)}
                | {"take_out": edits[:1] if out else [], "change": edits if out and more else []}
            )
        if rows:
            words = {"label": f"{label_of(key)} of the base", "hint": ""}
            yield {"widget": "base", "id": f"base.{key}", "path": ["base"], "kept": rows} | words


def _name_of(item: Node) -> str:
    return item.text("name") if isinstance(item, Pairs) else text_of(item)


def _settings(row: Control) -> str:
    """`Class 2 · Arcs F FP`."""
    values = ((each["label"], each.get("value")) for each in row["fields"] if each["label"])
    return " · ".join(
        f"{label} {' '.join(value) if isinstance(value, list | tuple) else value}".removesuffix(
            " True"
        )
        for label, value in values
        if value and not isinstance(value, dict) and label != "Name"
    )
