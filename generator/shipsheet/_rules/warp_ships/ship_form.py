"""The keys of a ship file: a ship's Quantum statistics."""

import re
from typing import NamedTuple, TypeVar

from shipsheet._reading import limits
from shipsheet._reading.field_types import Choice, FieldType, Report, Schema, Whole, refuse
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Field, ListOf, required
from shipsheet._reading.nodes import Items, Node, Scalar, shown
from shipsheet._rules.dice import Dice
from shipsheet._rules.warp_ships.die_codes import DieCodeType
from shipsheet._rules.warp_ships.rules_data import LAUNCHER, WarpRules, WarpWeapon
from shipsheet._wording import listed

T = TypeVar("T")
_DEPLETION = re.compile(r"(.*)\(MD ?:? ?(.*)\)", re.IGNORECASE)
_PEOPLE = Whole(0, 999_999_999)  # a colony ship may hold a city
_RANGE = re.compile(r"([^-–]+)[-–](.+)")
_COUNTED = re.compile(r"([+−-]?[\d.]+) ?[x×*] ?(.*)", re.IGNORECASE)


class WeaponEntry(NamedTuple):
    """One entry of `weapons`."""

    code: str
    number: int
    place: Place
    depletion: Dice | None = None  # of the ship's missiles, written after its launchers


class _OrDash(FieldType[T]):
    """A value, or the dash that the author's list of ships has for none."""

    def __init__(self, field_type: FieldType[T], none: T) -> None:
        self._type, self._none = field_type, none

    def read(self, node: Node, what: str, report: Report) -> T:
        return self._none if _is_dash(node) else self._type.read(node, what, report)

    def schema(self) -> Schema:
        return self._type.schema()

    def stand_in(self) -> T:
        return self._type.stand_in()


def _is_dash(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text in ("-", "–", "—")


class _SizeChoice(Choice):
    def read(self, node: Node, what: str, report: Report) -> str:
        if isinstance(node, Scalar) and node.text == "???" and node.text not in self.options:
            message = f"size ??? has no Scale to convert to; use {listed(self.options)}"
            refuse(report, node.place, self.code, message)
        return super().read(node, what, report)


class _CrewType(FieldType[int | str]):
    """`120`, or `5-8`."""

    def read(self, node: Node, what: str, report: Report) -> int | str:
        if not (isinstance(node, Scalar) and (ends := _RANGE.fullmatch(node.text.strip()))):
            return _PEOPLE.read(node, what, report)
        least, most = (
            _PEOPLE.read(node._replace(text=end), f"each end of {what}", report)
            for end in ends.groups()
        )
        if least > most:
            message = f"{what} runs backwards in {shown(node)}; write {most}-{least}"
            refuse(report, node.place, "bad-number", message)
        return node.text.strip()

    def schema(self) -> Schema:
        return {"type": ["integer", "string"], "minimum": 0, "pattern": r"^\d+( ?[-–] ?\d+)?$"}

    def stand_in(self) -> int:
        return 0


class _WeaponType(FieldType[WeaponEntry]):
    """`PP`, `3xEB`, or `2xML (MD:2D6)`."""

    def __init__(self, weapons: dict[str, WarpWeapon]) -> None:
        names = {weapon.name: code for code, weapon in weapons.items()}
        self._code = Choice(weapons, "unknown-weapon", names)
        self._launchers = [code for code, weapon in weapons.items() if weapon.kind == LAUNCHER]

    def read(self, node: Node, what: str, report: Report) -> WeaponEntry:
        if not (isinstance(node, Scalar) and (parts := _DEPLETION.fullmatch(node.text.strip()))):
            return self._counted(node, report)
        entry = self._counted(node._replace(text=parts[1]), report)
        if entry.code not in self._launchers:
            message = f"MD gives the depletion dice of missiles; take it off {entry.code}"
            refuse(report, node.place, "bad-value", message)
        dice = DieCodeType().read(node._replace(text=parts[2]), "MD", report)
        return entry._replace(depletion=Dice(*dice))

    def _counted(self, node: Node, report: Report) -> WeaponEntry:
        if not (isinstance(node, Scalar) and (counted := _COUNTED.fullmatch(node.text.strip()))):
            return WeaponEntry(self._code.read(node, "a weapon", report), 1, node.place)
        code = self._code.read(node._replace(text=counted[2]), "a weapon", report)
        number = Whole(1).read(node._replace(text=counted[1]), f"the count of {code}", report)
        return WeaponEntry(code, number, node.place)

    def schema(self) -> Schema:
        codes = self._code.options
        pattern = (
            f"^([1-9][0-9]* ?x ?)?({'|'.join(re.escape(code) for code in codes)})( ?[(]MD:.*[)])?$"
        )
        return {"type": "string", "pattern": pattern.replace(r"\-", "-"), "examples": codes}

    def stand_in(self) -> WeaponEntry:
        return WeaponEntry(self._code.stand_in(), 1, Place(""))


class _WeaponList(ListOf[WeaponEntry]):
    def read(self, node: Node, what: str, report: Report) -> list[WeaponEntry]:
        if _is_dash(node):
            return []
        if isinstance(node, Scalar):  # the brackets were left off
            parts = (node._replace(text=part.strip()) for part in node.text.split(","))
            node = Items(tuple(parts), node.place)
        fitted = super().read(node, what, report)
        if (total := sum(each.number for each in fitted)) > limits.ITEMS:
            message = f"{what} add up to {total:,}; the limit is {limits.ITEMS:,}"
            refuse(report, node.place, "over-limit", message)
        if len(dice := sorted({str(each.depletion) for each in fitted if each.depletion})) > 1:
            message = (
                f"a ship has one supply of missiles, so give MD once, not as {listed(dice, 'and')}"
            )
            refuse(report, node.place, "bad-value", message)
        return fitted


class _MissileChoice(Choice):
    def read(self, node: Node, what: str, report: Report) -> str:
        if isinstance(node, Scalar) and _COUNTED.fullmatch(node.text):
            message = (
                f"missiles are not counted, as in {shown(node)}; name just the kind, "
                "and depletion dice will say when they run out"
            )
            refuse(report, node.place, self.code, message)
        return super().read(node, "a missile", report)


def ship_fields(rules: WarpRules) -> dict[str, Field]:
    sizes = rules.sizes_in_order
    agilities = [row.agility for row in rules.agility]
    names = {missile.name: id for id, missile in rules.missiles.items()}
    missile = _MissileChoice(rules.missiles, "unknown-missile", names)
    size = _SizeChoice(sizes, "bad-size", {f"({size})": size for size in sizes})
    return {
        "size": required(size, "Its Quantum size, which gives Scale"),
        "armor": required(Choice(rules.armor.as_typed(), "bad-armor"), "What gives its Body"),
        "agility": required(
            Whole(agilities[0], agilities[-1], "bad-agility"), "What gives its Move and MNV"
        ),
        "crew": required(_OrDash(_CrewType(), 0), "A number, or a range such as 5-8"),
        "passengers": Field(_OrDash(_PEOPLE, 0), "How many it can carry", 0),
        "warp": Field(_OrDash(Whole(0, 100), 0), "Its best Warp Factor; 0 with no warp drive"),
        "tech_level": Field(Whole(), "What limits its weapons, if anything does"),
        "weapons": Field(
            _WeaponList(_WeaponType(rules.weapons_by_code)), "Codes, such as PP or 3xEB", ()
        ),
        "missiles": Field(ListOf(missile), "The kinds that it carries", ()),
    }
