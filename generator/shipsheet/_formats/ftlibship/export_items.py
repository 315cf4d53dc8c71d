"""A design's items as the entries of ftLibShip's lists."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import ceil
from typing import Any

from shipsheet._arcs import CLOCKWISE, Arcs, describe
from shipsheet._formats.ftlibship.fittings import bay_mass, run_of
from shipsheet._formats.ftlibship.table import (
    BOATS,
    BY_ITEM,
    FORWARD,
    LEVELLED,
    MODS,
    OptionMapping,
    SystemMapping,
)
from shipsheet._formats.ftlibship.turrets import fewest_arcs
from shipsheet._reading.findings import Place
from shipsheet._rules.full_thrust.berths import berths, holders
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, words_of
from shipsheet._rules.full_thrust.ship_form import option_fields

Json = dict[str, Any]

# These go into the ship's own keys, or into another entry.
_ELSEWHERE = (
    *("basic-hull", "hull", "stealth-hull", "armour", "regenerative-armour", "streamlining"),
    *("flawed-design", "beta-orientation", "tug-drive"),
)
_TRANSFER_STEP = 5
_MISSILES_A_SALVO = 6
_MOST_BOATS = 6


class Lists:
    """`entries` by the name of their list, and `losses`: all that is not as the design has it."""

    def __init__(self, design: FullThrustShip) -> None:
        self.entries: dict[str, list[Json]] = defaultdict(list)
        self.losses: dict[tuple[Place, str], None] = {}
        self._design = design
        self._numbers: Counter[str] = Counter()
        self._written: dict[int, list[Json]] = {}  # by the identity of the item
        if not (design.thrust or design.has("advanced-drive")):
            self._add(BY_ITEM["drive"], {"thrust": 0})
        for item in design.items:
            if item.id not in _ELSEWHERE and not item.kind.carried:
                self._written[id(item)] = self._items(item)
        self._link_magazines()
        self._add_craft()
        self._add_tugs()
        self._compare_hangars()

    def lose(self, place: Place, what: str) -> None:
        self.losses[place, what] = None

    def _add(self, row: SystemMapping, keys: Json) -> Json:
        self._numbers[row.name] += 1
        id = f"{row.name}{self._numbers[row.name]}"
        entry = {"name": row.name, **row.when, **keys, "id": id}
        self.entries[row.section].append(entry)
        return entry

    def _items(self, item: Item, turret: Item | None = None) -> list[Json]:
        row = BY_ITEM.get(item.id)
        if row is None or (keys := self._keys(item, row, turret)) is None:
            number = f"{item.number} × " if item.number > 1 else ""
            self.lose(item.place, f"{number}{item.label} is left out, as ftLibShip has none")
            return []
        levels = int(item.variables.get("level", 1)) if row.name in LEVELLED else 1
        if row.name == "screen" and row.when["area"] and levels == 2:
            keys, levels = keys | {"level": levels}, 1  # two entries would be two separate screens
        written = [self._add(row, keys) for _ in range(item.number * levels)]
        for entry in written:
            if item.kind.turret:
                guns = (gun for weapon in item.weapons for gun in self._items(weapon, item))
                entry["weapons"] = [gun["id"] for gun in guns]
            for magazine in self._items(item.magazine) if item.magazine else ():
                entry["magazine"] = magazine["id"]
        return written

    def _keys(self, item: Item, row: SystemMapping, turret: Item | None) -> Json | None:
        """None where their schema has no such variant."""
        given = {as_key(name): item.variables.get(name) for name in item.kind.options}
        if "mass" in given:  # that variable has become what it weighs in the end
            given["mass"] = item.entry.get("mass")
        usual = {name: field.default for name, field in option_fields(item.kind).items()}
        keys = self._sizes(item, row, given) | self._arcs(item, row, turret)
        for option in row.options:
            value = given.pop(option.ours, None)
            if value is None or (value == usual.get(option.ours) and not _always(option)):
                keys |= {option.theirs: 1} if option.needed else {}
            elif (theirs := _translated(option, value)) is None:
                return None
            else:
                keys[option.theirs] = theirs
        if row.name == "fighters":
            keys["mods"] = [theirs for theirs, ours in MODS.items() if given.pop(ours, None)]
        elif row.name == "gunboats":
            keys["mods"] = ["ftl"] if given.pop("ftl", None) else []
            keys["boats"] = self._boats(item, words_of(given.pop("boats", None)))
        for name, value in given.items():
            if value not in (None, usual.get(name)):
                message = f"{item.label} is written without {name}, which ftLibShip lacks"
                self.lose(item.entry.place(name), message)
        return keys if keys.get("boats", True) else None

    def _sizes(self, item: Item, row: SystemMapping, given: Json) -> Json:
        """Takes out of `given` what it has dealt with."""
        if row.name in LEVELLED:
            given.pop("level", None)
        elif row.name == "drive":
            return {"thrust": self._design.thrust}
        elif row.ratio:
            given.pop("mass", None)
            return _capacity(max(1, ceil(item.mass.value)), row.ratio)
        elif item.id in self._design.catalogue.magazines and row.options:
            self._fill_magazine(item, row.options[0], given)
        return {}

    def _fill_magazine(self, item: Item, capacity: OptionMapping, given: Json) -> None:
        """Theirs hold whole salvos of one kind, two or more, with no room to spare."""
        assert capacity.span
        rounds = given.get(capacity.ours) or 0
        missiles, extended = given.pop("missiles", 0) or 0, given.pop("er_salvos", 0) or 0
        whole = max(capacity.span[0], rounds + extended + ceil(missiles / _MISSILES_A_SALVO))
        given[capacity.ours] = whole
        mixed = extended and given.get("range") != "er"
        if mixed or whole != rounds + extended + Fraction(missiles, _MISSILES_A_SALVO):
            message = f"{item.label} is written as {whole} {capacity.ours}"
            self.lose(item.place, f"{message}, as ftLibShip's hold 2 or more, whole and all alike")
        if given.get("mass") == _load_mass(item):
            del given["mass"]

    def _arcs(self, item: Item, row: SystemMapping, turret: Item | None) -> Json:
        if not row.arcs:
            return {}
        if turret:  # it has no arcs of its own, but their schema wants some
            ahead = frozenset({turret.entry.get("facing") or "F"})
            arcs = _nearest_run(ahead, fewest_arcs(item.kind, item.variables))[1]
        else:
            arcs = item.arcs or FORWARD
        number = min(row.arcs, key=lambda number: abs(number - len(arcs)))
        left, run = _nearest_run(arcs, number)
        if run != arcs and not turret:
            message = f"{item.label} is written with arcs {describe(run)}, not {describe(arcs)}"
            self.lose(item.entry.place("arcs"), f"{message}, which ftLibShip cannot say")
        facing = {"facingArc": left} if item.kind.turret else {}
        return {"arc": left} if row.arcs == (1,) else {"leftArc": left, "numArcs": number, **facing}

    def _boats(self, item: Item, words: tuple[str, ...]) -> list[Json]:
        theirs = {ours: word for word, ours in BOATS.items()}
        boats = [{"type": theirs[word]} for word in words if word in theirs][:_MOST_BOATS]
        if boats and len(boats) < len(words):
            self.lose(item.place, f"only {len(boats)} of these {len(words)} gunboats are written")
        return boats

    def _link_magazines(self) -> None:
        items = [item for item in self._design.items if self._written.get(id(item))]
        shared = {item.entry.get("id"): self._written[id(item)][0]["id"] for item in items}
        for item in items:
            if item.kind.magazine and (name := item.entry["magazine"]) and name in shared:
                for entry in self._written[id(item)]:
                    entry["magazine"] = shared[name]

    def _add_craft(self) -> None:
        unused = {key: iter(entries) for key, entries in self._written.items()}
        places = [next(unused[id(holder)], {}) for holder in holders(self._design)]
        for berth in berths(self._design):
            holder = {} if berth.holder is None else places[berth.holder]
            for entry in self._items(berth.craft._replace(number=1)):
                if holder.get("name") in ("hangar", "gunboatRack"):
                    entry["hangar" if entry["name"] == "fighters" else "rack"] = holder["id"]

    def _add_tugs(self) -> None:
        ftl = next((entry for entry in self.entries["systems"] if entry["name"] == "ftl"), None)
        for tug in (item for item in self._design.items if item.id == "tug-drive"):
            if ftl is None:
                self.lose(tug.place, f"{tug.label} is left out, as the ship has no FTL drive")
                continue
            transfer = int(tug.mass.value) * _TRANSFER_STEP  # so that it weighs the same
            ftl["transferMass"] = ftl.get("transferMass", 0) + transfer * tug.number
            if transfer != tug.variables.get("transfer"):
                message = f"{tug.label} is written as one for {transfer}"
                self.lose(tug.place, f"{message}, as ftLibShip counts in fives")

    def _compare_hangars(self) -> None:
        """Theirs are all of one kind, which depends on whether there is a launch tube."""
        tube = self._design.has("launch-tube")
        for item in self._design.givers("hangar" if tube else "hangar-bay"):
            message = f"on a ship with {'a' if tube else 'no'} launch tube, ftLibShip takes this"
            other = "hangar bay" if tube else "hangar"
            self.lose(item.place, f"{message} {item.label} for a {other}")


def _always(option: OptionMapping) -> bool:
    """Their default may not be ours."""
    return option.needed or option.default is not None


def _translated(option: OptionMapping, value: Any) -> Any:
    if option.words:
        return next((theirs for theirs, ours in option.words.items() if ours == value), None)
    if option.span:
        return value if value in option.span else None
    return bool(value)


def _load_mass(magazine: Item) -> object:
    variables = {**magazine.variables, "mass": 0}
    return magazine._replace(variables=variables).amount(magazine.kind.mass)


def _capacity(mass: int, ratio: Fraction) -> Json:
    """With a ratio of its own where no whole capacity gives that mass."""
    capacity = max(1, int(mass / ratio))
    if bay_mass(Fraction(capacity), ratio) == mass:
        return {"capacity": capacity}
    return {"capacity": capacity, "ratio": mass * 10**6 // capacity / 10**6}


def _nearest_run(arcs: Arcs, number: int) -> tuple[str, Arcs]:
    """The unbroken run of that length which best covers them, and its left arc."""

    def apart(one: str, other: str) -> int:
        steps = abs(CLOCKWISE.index(one) - CLOCKWISE.index(other))
        return min(steps, len(CLOCKWISE) - steps)

    def fit(left: str) -> tuple[int, int]:
        run = run_of(left, number)
        return -len(run & arcs), sum(apart(one, other) for one in run for other in arcs)

    left = min(CLOCKWISE, key=fit)
    return left, run_of(left, number)
