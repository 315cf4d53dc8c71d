"""All that one design can lose. Each family lists it once, and every page reads that list."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from shipsheet._reading.words import fold
from shipsheet._wording import plural

LossKind = Literal["hull", "system", "ammunition"]  # ammunition is reloaded, and all else repaired
SEPARATOR = ":"  # in a slot, and so in every identity


class LossName(NamedTuple):
    """What the rules call something that can be lost."""

    title: str  # with no number, as in `hull`
    one: str  # `hull box`
    many: str  # `hull boxes`

    def counted(self, number: int) -> str:
        return plural(number, self.one, self.many)


def named(one: str, many: str = "") -> LossName:
    return LossName(one, one, many or f"{one}s")


def boxes_of(title: str) -> LossName:
    return LossName(title, f"{title} box", f"{title} boxes")


def hits_on(title: str) -> LossName:
    return LossName(title, f"{title} hit", f"{title} hits")


def levels_of(title: str) -> LossName:
    return LossName(title, f"level of {title}", f"levels of {title}")


class DamageGroup(NamedTuple):
    """One system, or one run of things that are lost one by one, such as a row of hull boxes."""

    key: str  # in a fleet file's `damage`
    slot: str  # its key and its place in that key's list, as in `pds:1`
    name: LossName
    size: int
    kind: LossKind
    label: str = ""  # what tells a system from others with the same key, such as its arcs
    missing: int = 0  # how many its design has crossed off from the start
    derived: bool = False  # it goes and comes back with something else, so nobody writes it down


class Component(NamedTuple):
    """One thing that a refit may leave alone, alter or take out, with its damage."""

    kind: str  # a refit never turns one kind into another
    groups: Sequence[DamageGroup]
    traits: Hashable = ""  # the same for two that are alike
    label: Hashable = ""  # the same for two that the sheet does not tell apart
    parts: Sequence["Component"] = ()  # such as a launcher's own magazine
    holds: str = ""  # the slot of what it carries, which must be listed before it
    in_order: bool = False  # its groups are rows that are crossed off from the top
    several: bool = False  # each of its boxes is a system, so a lost one is taken out first


class Inventory:
    """A family's subclass adds its groups in the order of a fleet file's lists, which is fixed."""

    def __init__(self) -> None:
        self.by_key: dict[str, list[DamageGroup]] = {}
        self.follows: dict[DamageGroup, list[DamageGroup]] = {}  # what goes once all of it is lost
        self.in_order: set[str] = set()  # keys whose groups are lost one after another
        self.ruled_out: dict[str, str] = {}  # keys that a ruling took away: why, and the way out

    def __getitem__(self, key: str) -> Sequence[DamageGroup]:
        return self.by_key.get(fold(key), ())

    def __iter__(self) -> Iterator[DamageGroup]:
        return (group for groups in self.by_key.values() for group in groups)

    @property
    def hull(self) -> list[DamageGroup]:
        """Its rows, from the top. A ship that has lost them all is a wreck."""
        return [group for group in self if group.kind == "hull"]

    def add(
        self,
        key: str,
        name: LossName,
        size: int = 1,
        kind: LossKind = "system",
        label: str = "",
        missing: int = 0,
        derived: bool = False,
    ) -> DamageGroup:
        """An empty group is in no list, and has no slot."""
        key = fold(key)
        if not size:
            return DamageGroup(key, "", name, size, kind)
        groups = self.by_key.setdefault(key, [])
        slot = f"{key}{SEPARATOR}{len(groups)}"
        groups.append(DamageGroup(key, slot, name, size, kind, label, missing, derived))
        return groups[-1]

    def add_systems(
        self, key: str, name: LossName, number: int, kind: LossKind = "system", label: str = ""
    ) -> list[DamageGroup]:
        return [self.add(key, name, 1, kind, label) for _ in range(number)]

    def add_steps(self, key: str, name: LossName, number: int, kind: LossKind = "system") -> None:
        """Levels, of which each is reached only by way of those before it."""
        self.in_order.add(fold(key))
        self.add_systems(key, name, number, kind)

    def add_hull(self, rows: Iterable[int]) -> list[DamageGroup]:
        self.in_order.add("hull")
        return [self.add("hull", boxes_of("hull"), boxes, "hull") for boxes in rows]

    def keys_by_word(self, other_ids: Mapping[str, str]) -> dict[str, str]:
        """The key that each word of a `damage` means: a key, another id, or the rules' name."""
        meanings: dict[str, set[str]] = {}
        for key, (first, *_) in self.by_key.items():
            for word in first.name:
                meanings.setdefault(fold(word), set()).add(key)
        names = {word: keys.pop() for word, keys in meanings.items() if len(keys) == 1}
        return {**names, **other_ids, **{key: key for key in self.by_key}}

    def components(self) -> list[Component]:
        """What a refit works on. A group that the family says nothing of is a thing by itself."""
        own = [Component("hull", self.hull, in_order=True), *self._components()]
        claimed = {group for component in own for group in groups_in(component)}
        rest = (group for group in self if group not in claimed)
        return [*own, *(Component(each.key, [each], each.label, each.label) for each in rest)]

    def _components(self) -> Iterable[Component]:
        return ()


def groups_in(component: Component) -> Iterator[DamageGroup]:
    """Its own, and those of its parts."""
    yield from component.groups
    for part in component.parts:
        yield from groups_in(part)
