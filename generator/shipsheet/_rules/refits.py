"""Which system of a refitted ship is which, so that each keeps its identity and its damage.

A refit is followed one stage at a time: its new keys, its removals, each change, its additions.
So a system that is taken out is never mistaken for one that is put in.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from shipsheet._rules.damage import Damage, from_the_first
from shipsheet._rules.inventory import Component, DamageGroup, Inventory, groups_in


class RefitStage(NamedTuple):
    inventory: Inventory  # as it is after this stage
    is_change: bool  # it alters items, so one with other arcs or options is still the same one


class _Kept(NamedTuple):
    identity: str  # empty for what this refit has added
    lost: int


_NEW = _Kept("", 0)


def after_refit(
    damage: Damage, inventory: Inventory, stages: Iterable[RefitStage], refit_number: int
) -> Damage:
    """What was taken out takes its damage with it. What is new is whole."""
    kept = {group.slot: _Kept(damage.identity(group.slot), damage.of(group)) for group in inventory}
    for stage in stages:
        handover = _Handover(kept, stage.is_change)
        handover.match(inventory.components(), stage.inventory.components())
        kept, inventory = handover.after, stage.inventory
    identities, lost = {}, {}
    for group in inventory:
        own = kept.get(group.slot, _NEW)
        identity = own.identity or f"{group.slot}@{refit_number}"
        if identity != group.slot:
            identities[group.slot] = identity
        lost[identity] = own.lost
    in_order = {identity: lost[identity] for identity in damage.lost if identity in lost}
    return Damage(in_order | {identity: n for identity, n in lost.items() if n}, identities)


class _Handover:
    """One stage of a refit, in which components hand on what they are to their successors."""

    def __init__(self, before: dict[str, _Kept], is_change: bool) -> None:
        self._before, self._is_change = before, is_change
        self.after: dict[str, _Kept] = {}  # by slot
        self._was: dict[str, str] = {}  # the earlier slot of each that is matched so far

    def match(self, old: Sequence[Component], new: Sequence[Component]) -> None:
        old_by_kind = _sorted_by(old, lambda each: each.kind)
        new_by_kind = _sorted_by(new, lambda each: each.kind)
        holders = {each.kind for each in new if each.holds}
        for kind in sorted(new_by_kind, key=lambda kind: kind in holders):
            self._match_kind(old_by_kind.get(kind, []), new_by_kind[kind])

    def _match_kind(self, old: list[Component], new: list[Component]) -> None:
        """The surest pairs are made first."""
        if len(old) == len(new):
            moved = [pair for pair in zip(old, new, strict=True) if not self._kept_in_place(*pair)]
            old, new = [one for one, _ in moved], [other for _, other in moved]
        old, new = self._match_by(_likeness, old, new)
        old, new = self._match_by(lambda each: each.label, old, new)
        if self._is_change:
            self._match_alike(old, new)

    def _kept_in_place(self, old: Component, new: Component) -> bool:
        same = _likeness(old) == _likeness(new) and old.holds == self._held_before(new)
        if same:
            self._hand_on(old, new)
        return same

    def _held_before(self, new: Component) -> str | None:
        """The earlier slot of what it holds: empty if it holds nothing, and none if that is new."""
        return self._was.get(new.holds) if new.holds else ""

    def _match_by(
        self, test: Callable[[Component], Hashable], old: list[Component], new: list[Component]
    ) -> tuple[list[Component], list[Component]]:
        """Pairs those for which the test gives the same, and returns the rest of each."""
        old_lots, paired = _sorted_by(old, test), set[int]()
        for value, lot in _sorted_by(new, test).items():
            for pair in self._match_alike(old_lots.get(value, []), lot):
                paired.update(map(id, pair))
        return [c for c in old if id(c) not in paired], [c for c in new if id(c) not in paired]

    def _match_alike(
        self, old: list[Component], new: list[Component]
    ) -> list[tuple[Component, Component]]:
        """Where there are fewer now, the most damaged have gone. A holder stays with its load."""
        staying = {id(each) for each in sorted(old, key=self._harm)[: len(new)]}
        old = [each for each in old if id(each) in staying]
        by_load = {each.holds: each for each in old if each.holds}
        pairs = [(by_load[load], n) for n in new if (load := self._held_before(n)) in by_load]
        paired = {id(each) for pair in pairs for each in pair}
        pairs += zip(
            (each for each in old if id(each) not in paired),
            (each for each in new if id(each) not in paired),
            strict=False,
        )
        for pair in pairs:
            self._hand_on(*pair)
        return pairs

    def _harm(self, component: Component) -> tuple[int, int]:
        """Its own damage counts before that of its parts."""
        return self._lost(component.groups), self._lost(groups_in(component))

    def _lost(self, groups: Iterable[DamageGroup]) -> int:
        return sum(self._before.get(group.slot, _NEW).lost for group in groups)

    def _hand_on(self, old: Component, new: Component) -> None:
        earlier = [self._before.get(group.slot, _NEW) for group in old.groups]
        figures = _refitted_figures([each.lost for each in earlier], old, new)
        for at, (group, lost) in enumerate(zip(new.groups, figures, strict=True)):
            self.after[group.slot] = _Kept(earlier[at].identity if at < len(earlier) else "", lost)
        for one, other in zip(old.groups, new.groups, strict=False):
            self._was[other.slot] = one.slot
        self.match(old.parts, new.parts)


def _refitted_figures(lost: list[int], old: Component, new: Component) -> list[int]:
    """What each of the new one's groups has lost. The amount is kept, as far as there is room."""
    old_sizes, sizes = [each.size for each in old.groups], [each.size for each in new.groups]
    if sizes == old_sizes:
        return lost
    total = sum(lost)
    if new.several:
        total = max(0, total - max(0, sum(old_sizes) - sum(sizes)))
    if new.in_order:
        return from_the_first(total, sizes)
    in_place = [min(size, lost[at]) if at < len(lost) else 0 for at, size in enumerate(sizes)]
    in_place = from_the_first(total, in_place)
    room = [size - number for size, number in zip(sizes, in_place, strict=True)]
    spilt = from_the_first(total - sum(in_place), room)
    return [number + more for number, more in zip(in_place, spilt, strict=True)]


def _likeness(component: Component) -> Hashable:
    return component.kind, component.traits, tuple(map(_likeness, component.parts))


def _sorted_by(
    components: Iterable[Component], test: Callable[[Component], Hashable]
) -> dict[Hashable, list[Component]]:
    lots: dict[Hashable, list[Component]] = {}
    for component in components:
        lots.setdefault(test(component), []).append(component)
    return lots
