"""What a variant keeps of its base's lists, as rows that it may take out or change."""

from collections import Counter
from collections.abc import Iterator, Mapping

from shipsheet._designer.controls import FormControls, every_control, id_of
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.value_controls import Control, entry_type, is_list
from shipsheet._designer.variant_lists import VariantList
from shipsheet._designer.wording import label_of, text_of
from shipsheet._reading.findings import Place
from shipsheet._reading.nodes import Node, Pairs, items_of
from shipsheet._reading.yaml_edits import node_at
from shipsheet._rules.outfitting import PricedItem

_SHOWN = ("id", "symbol", "mark", "mass", "points")


def with_base_lists(
    controls: list[Control], opened: OpenDocument, priced: Mapping[Place, PricedItem]
) -> list[Control]:
    """A variant's own controls, with its base's lists before its steps."""
    spec = opened.spec
    assert spec.game
    keys = (key for key, field in spec.game.ship_form.fields.items() if is_list(field))
    lists = {key: VariantList(spec, opened.node, key) for key in keys}
    rows = {tuple(each["path"]): each for each in every_control(controls) if "title" in each}
    for listed in lists.values():
        for removal, addition in listed.replacements():
            name = rows[addition]["title"] or "line"
            rows[removal]["replaced_by"] = {"title": name, "path": addition}
    at = next(
        i for i, each in enumerate(controls) if each["path"][0] in ("remove", "change", "add")
    )
    blocks = []
    for key, listed in lists.items():
        if listed.kept and opened.node.get(key) is None:
            words = {"label": f"{label_of(key)} of the base", "hint": ""}
            kept = list(_kept_rows(opened, key, listed, priced))
            blocks.append(
                {"widget": "base", "id": f"base.{key}", "path": ["base"], "kept": kept} | words
            )
    return [*controls[:at], *blocks, *controls[at:]]


def _kept_rows(
    opened: OpenDocument, key: str, listed: VariantList, priced: Mapping[Place, PricedItem]
) -> Iterator[Control]:
    assert opened.spec.game
    field_type = entry_type(opened.spec.game.ship_form.fields[key])
    # Prices go by place, and the items that one change has made all have its place.
    places = Counter(item.node.place for item in listed.kept)
    own_prices = {place: price for place, price in priced.items() if places[place] < 2}
    controls = FormControls(opened.spec._replace(base=None), own_prices)
    of_base = items_of(node_at(opened.spec.base, [key]))
    in_base = {item.place: id_of((key, index)) for index, item in enumerate(of_base)}
    for index, item in enumerate(listed.kept):
        row = controls.row(field_type, item.node, ("base", key, index))
        yield {name: row[name] for name in _SHOWN if name in row} | {
            "title": row["title"] or _name_of(item.node) or label_of(key),
            "hint": _settings(row),
            "in_base": in_base.get(item.node.place, ""),
            "take_out": listed.taking_out(item),
            "change": listed.changing(item),
        }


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
