"""One list of a variant's base as the variant leaves it, and the edits that go on from there."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from shipsheet._designer.form_spec import FormSpec
from shipsheet._designer.variant_form import step_path
from shipsheet._fleets.items import (
    item_words,
    keys_in_common,
    kind_of,
    outcomes_of_change,
    remove_items,
)
from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Node, Pairs, items_of
from shipsheet._reading.yaml_edits import Steps, node_at
from shipsheet._reading.yaml_writer import flow

Edit = dict[str, object]  # as the page sends it back


class KeptItem(NamedTuple):
    node: Node
    changes: frozenset[int] = frozenset()  # the entries of `change` that have made it what it is


class VariantList:
    def __init__(self, spec: FormSpec, variant: Pairs, key: str) -> None:
        assert spec.base and spec.game
        self._variant, self._words = variant, item_words(spec.game, key)
        self._paths = {
            step: step_path(variant, spec.base, spec.game.ship_form, step, key) or ()
            for step in ("remove", "change", "add")
        }
        self._originals: dict[int, list[Node]] = {}  # the base's items that each change has taken
        items = list(items_of(spec.base.get(key)))
        for pattern in self._entries("remove"):
            with suppress(InputError):  # the job has reported it
                items = remove_items(items, [pattern], self._words)
        self.kept = [KeptItem(item) for item in items]
        for index, change in enumerate(self._entries("change")):
            with suppress(InputError):
                self._apply(index, change)

    def _entries(self, step: str) -> tuple[Node, ...]:
        return items_of(node_at(self._variant, self._paths[step])) if self._paths[step] else ()

    def _apply(self, index: int, change: Node) -> None:
        outcomes = outcomes_of_change([each.node for each in self.kept], change, self._words, [])
        kept, self._originals[index] = [], []
        for old, outcome in zip(self.kept, outcomes, strict=True):
            kept += [KeptItem(node, old.changes) for node in outcome.left]
            kept += [KeptItem(node, old.changes | {index}) for node in outcome.made]
            if not old.changes:
                self._originals[index] += outcome.taken
        self.kept = kept

    def taking_out(self, item: KeptItem) -> list[Edit]:
        return self._moving(item, is_added=False)

    def changing(self, item: KeptItem) -> list[Edit]:
        """It goes among the additions, where it has a form."""
        return self._moving(item, is_added=True)

    def _moving(self, item: KeptItem, is_added: bool) -> list[Edit]:
        """The changes that made it are undone, and what else they made is added instead.

        There are no edits if the steps, as they are written, have no place for this list.
        """
        changes = self._bound_up_with(item.changes)
        moved = [each for each in self.kept if each is item or each.changes & changes]
        added = [each.node for each in moved if is_added or each is not item]
        removed = [node for index in sorted(changes) for node in self._originals[index]]
        if not self._paths["remove"] or (added and not self._paths["add"]):
            return []
        return [
            *(self._deleting("change", index) for index in sorted(changes, reverse=True)),
            *(self._appending("remove", node) for node in removed or [item.node]),
            *(self._appending("add", node) for node in added),
        ]

    def _bound_up_with(self, changes: frozenset[int]) -> frozenset[int]:
        """These, and all others that work on an item with one of them."""
        wider = changes.union(*(each.changes for each in self.kept if each.changes & changes))
        return changes if wider == changes else self._bound_up_with(wider)

    def replacements(self) -> Iterator[tuple[Steps, Steps]]:
        """The path of each removal for which a like item is added, and the path of that item."""
        removed, added = (dict(enumerate(self._entries(step))) for step in ("remove", "add"))
        likeness = {
            (out, more): self._likeness(pattern, item)
            for out, pattern in removed.items()
            for more, item in added.items()
        }
        for out, more in sorted(likeness, key=likeness.__getitem__, reverse=True):
            if likeness[out, more] and out in removed and more in added:
                del removed[out], added[more]
                yield (*self._paths["remove"], out), (*self._paths["add"], more)

    def _likeness(self, pattern: Node, item: Node) -> int:
        """0 for two that have nothing to do with each other."""
        kind = kind_of(item, self._words)
        if kind_of(pattern, self._words) != kind:
            return 0
        shared = keys_in_common(pattern, item)
        return shared + 1 if kind else shared

    def _appending(self, step: str, item: Node) -> Edit:
        return {"action": "append", "path": self._paths[step], "value": flow(item)}

    def _deleting(self, step: str, index: int) -> Edit:
        return {"action": "remove", "path": [*self._paths[step], index]}
