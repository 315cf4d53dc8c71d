"""A design that is another with some changes."""

from collections.abc import Callable, Iterator

from shipsheet._fleets.items import OtherIds, change_items, remove_items
from shipsheet._fleets.model import Draft
from shipsheet._reading.findings import InputError, error
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, is_empty, items_of
from shipsheet._reading.words import fold, quoted, suggestion

_STEPS = ("remove", "change", "add")  # in this order, so that nothing added is taken out again


def vary(base: Draft, variant: Draft, ids_for: Callable[[Draft], OtherIds]) -> Draft:
    own = variant.node.without("based_on", "pick", *_STEPS)
    # The base's figures and waivers are not this ship's, nor its name if this is a new class.
    inherited = base.node.without("stated", "waive", *(["name"] if "class" in own.pairs else []))
    node = overlaid(inherited, own)
    folder = variant.folder if "ruleset" in own.pairs else base.folder
    ids = ids_for(base._replace(node=node, folder=folder))
    faults = []
    for step in _STEPS:
        try:
            for key, edits in _edits(variant.node.get(step), node, step):
                node = _edited(node, key, edits, step, ids)
        except InputError as fault:
            faults += fault.findings
    if faults:
        raise InputError(*faults)
    return base._replace(
        node=node,
        varied_at=variant.node.pairs["based-on"].key.place,
        folder=folder,
        findings=(*base.findings, *variant.findings),
    )


def overlaid(old: Pairs, new: Pairs) -> Pairs:
    """Keys within keys are changed one by one. A key with no value is taken out."""
    pairs = dict(old.pairs)
    for key, (word, value) in new.pairs.items():
        before = old.get(key)
        if isinstance(before, Pairs) and isinstance(value, Pairs):
            value = overlaid(before, value)
        pairs[key] = Pair(word, value)
        if before is not None and is_empty(value):
            del pairs[key]
    return Pairs(pairs, new.place)


def _edits(node: Node | None, ship: Pairs, step: str) -> Iterator[tuple[Pair, tuple[Node, ...]]]:
    """Each of the ship's lists that the step names, with what is to be done to it."""
    if node is None or is_empty(node):
        return
    if isinstance(node, Pairs) and not node.pairs.keys() & {"type", "from"}:
        for key, pair in node.pairs.items():
            if key not in ship.pairs and step != "add":
                advice = suggestion(key, (each.key.text for each in _lists(ship)))
                message = f"the base design has no list {quoted(pair.key.text)}; {advice}"
                raise InputError(error(pair.key.place, "not-in-base", message))
            yield ship.pairs.get(key, Pair(pair.key, Items((), node.place))), items_of(pair.value)
        return
    lists = _lists(ship)
    if not lists:
        message = f"the base design has no list of items; name one, as in {step}: {{KEY: [...]}}"
        raise InputError(error(node.place, "not-in-base", message))
    with_keys = (p for p in lists if any(isinstance(item, Pairs) for item in items_of(p.value)))
    yield next(with_keys, lists[0]), items_of(node)


def _lists(ship: Pairs) -> list[Pair]:
    return [pair for pair in ship.pairs.values() if isinstance(pair.value, Items)]


def _edited(ship: Pairs, old: Pair, edits: tuple[Node, ...], step: str, ids: OtherIds) -> Pairs:
    items = list(items_of(old.value))
    if step == "add":
        items += edits
    else:
        items = (remove_items if step == "remove" else change_items)(items, edits, ids)
    new = Pair(old.key, Items(tuple(items), old.value.place))
    return Pairs(ship.pairs | {fold(old.key.text): new}, ship.place)
