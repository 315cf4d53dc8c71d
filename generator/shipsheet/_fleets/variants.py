"""A design that is another with some changes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from shipsheet._fleets.items import ItemWords, change_items, item_words, remove_items
from shipsheet._fleets.model import Draft
from shipsheet._reading.field_types import Report
from shipsheet._reading.findings import Finding, InputError, error
from shipsheet._reading.forms import Form
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, is_empty, items_of
from shipsheet._reading.words import fold, quoted, suggestion
from shipsheet._rules.game import Game
from shipsheet._rules.history import Alteration
from shipsheet._rules.key_aliases import usual_key, with_usual_keys

_STEPS = ("remove", "change", "add")  # in this order, so that nothing added is taken out again

InFleet = Callable[[Draft], Draft]
"""Puts a design under the rules of the fleet that lists it."""


def vary(
    base: Draft,
    variant: Draft,
    game_of: Callable[[Draft], Game[Any] | None],
    in_fleet: InFleet | None = None,
) -> tuple[Draft, tuple[Alteration, ...]]:
    """The variant, and its stages: its new keys, its removals, each change and its additions."""
    own = variant.node.without("based_on", "pick", *_STEPS)
    node = overlaid(inherited(base.node, own), own)
    folder = variant.folder if "ruleset" in own.pairs else base.folder
    draft = base._replace(node=node, folder=folder)
    game = game_of(draft)
    has_own_rules = game is not None
    if in_fleet and not has_own_rules:
        game = game_of(in_fleet(draft))
    report: Report = []
    if game:
        node = _merged(base.node, own, game, report)
    stages, faults = [Alteration(node)], list[Finding]()
    for step in _STEPS:
        try:
            for key, edits in _edits(variant.node.get(step), node, step, game):
                words = item_words(game, key.key.text)._replace(joins_ids=has_own_rules)
                batches = [(each,) for each in edits] if step == "change" else [edits]
                for batch in batches:
                    node = _edited(node, key, batch, step, words, report)
                    stages.append(Alteration(node, is_change=step == "change"))
        except InputError as fault:
            faults += fault.findings
    if faults:
        raise InputError(*faults)
    varied = base._replace(
        node=node,
        varied_at=variant.node.pairs["based-on"].key.place,
        folder=folder,
        findings=(*base.findings, *variant.findings, *report),
    )
    return varied, tuple(stages)


def _merged(base: Pairs, own: Pairs, game: Game[Any], report: Report) -> Pairs:
    """The variant's keys over the base's, whichever of a key's words each of them uses."""
    gone = [key for key, pair in own.pairs.items() if is_empty(pair.value) and key in base.pairs]
    kept = inherited(with_usual_keys(base.without(*gone), game.rules, report), own)
    own = with_usual_keys(own.without(*gone), game.rules, report)
    within = [key for key, pair in own.pairs.items() if isinstance(pair.value, Pairs)]
    return overlaid(in_full(kept, game, within), own)


def inherited(base: Pairs, variant: Pairs) -> Pairs:
    """The base's figures and waivers are not a variant's, nor its name if that is a new class."""
    return base.without("stated", "waive", *(["name"] if "class" in variant.pairs else []))


def in_full(ship: Pairs, game: Game[Any], keys: Iterable[str]) -> Pairs:
    """With the short forms of these keys written out, so that one part can be changed alone."""
    pairs, wanted = dict(ship.pairs), set(keys)
    for name, field in game.ship_form.fields.items():
        if (key := fold(name)) in wanted and key in pairs and isinstance(field.type, Form):
            pairs[key] = Pair(pairs[key].key, field.type.in_full(pairs[key].value))
    return Pairs(pairs, ship.place)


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


def _edits(
    node: Node | None, ship: Pairs, step: str, game: Game[Any] | None
) -> Iterator[tuple[Pair, tuple[Node, ...]]]:
    """Each of the ship's lists that the step names, with what is to be done to it."""
    if node is None or is_empty(node):
        return
    if isinstance(node, Pairs) and names_its_lists(node):
        for word, pair in node.pairs.items():
            key = fold(usual_key(word, game.rules)) if game else word
            if key not in ship.pairs and step != "add":
                advice = suggestion(key, (each.key.text for each in _lists(ship)))
                message = f"the base design has no list {quoted(pair.key.text)}; {advice}"
                raise InputError(error(pair.key.place, "not-in-base", message))
            yield ship.pairs.get(key, Pair(pair.key, Items((), node.place))), items_of(pair.value)
        return
    if not (listed := list_of_items(ship)):
        message = f"the base design has no list of items; name one, as in {step}: {{KEY: [...]}}"
        raise InputError(error(node.place, "not-in-base", message))
    yield listed, items_of(node)


def names_its_lists(step: Node) -> bool:
    """Whether a step is written as `{missiles: [...]}`, and not as its items alone."""
    return isinstance(step, Pairs) and not step.pairs.keys() & {"type", "from"}


def list_of_items(ship: Pairs) -> Pair | None:
    """The list that a step works on if it names none."""
    lists = _lists(ship)
    with_keys = (p for p in lists if any(isinstance(item, Pairs) for item in items_of(p.value)))
    return next(with_keys, lists[0] if lists else None)


def _lists(ship: Pairs) -> list[Pair]:
    return [pair for pair in ship.pairs.values() if isinstance(pair.value, Items)]


def _edited(
    ship: Pairs, old: Pair, edits: tuple[Node, ...], step: str, words: ItemWords, report: Report
) -> Pairs:
    old = ship.pairs.get(fold(old.key.text), old)  # as any earlier edit has left it
    items = list(items_of(old.value))
    if step == "add":
        items += edits
    elif step == "remove":
        items = remove_items(items, edits, words)
    else:
        items = change_items(items, edits, words, report)
    new = Pair(old.key, Items(tuple(items), old.value.place))
    return Pairs(ship.pairs | {fold(old.key.text): new}, ship.place)
