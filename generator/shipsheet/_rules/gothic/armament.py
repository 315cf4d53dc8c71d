"""From the lines of a profile's armament to weapons and bays."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs, describe
from shipsheet._numbers import nearest, short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import BillLine
from shipsheet._rules.gothic import printed
from shipsheet._rules.gothic.printed import Amount, Span
from shipsheet._rules.gothic.ship import Bays, Weapon, Working
from shipsheet._rules.gothic.spelling import all_named, first_named, mentions, without, words_of
from shipsheet._wording import listed, plural

_RULINGS = {"blast": "G3, G7, G24", "torpedoes": "G7, G23", "hits": "G3, G7", "dice": "G1, G3, G7"}
_EXAMPLES = {"strength": "6 or D6+2", "range": "30cm", "arc": "Left or Left/Front/Right"}


class _Bay(NamedTuple):
    strength: Fraction
    mount: str
    craft: list[str]


class _UnreadableError(Exception):
    """Its argument is the key of the weapon that cannot be read."""


def number_for(strength: Fraction, share: Fraction) -> int:
    """Halves go up, and only a strength of nothing gives nothing (G1)."""
    return max(1, nearest(strength * share)) if strength else 0


def convert_armament(
    lines: Sequence[ParsedRecord], figures: ParsedRecord, holofields: bool, working: Working
) -> tuple[tuple[Weapon, ...], tuple[Bays, ...]]:
    armament = _Armament(figures, holofields, working)
    for line in lines:
        armament.add(line)
    return tuple(armament.weapons), tuple(map(armament.pooled, armament.bays))


def _as_written(line: ParsedRecord) -> str:
    values = ", ".join(f"{key} {line[key]}" for key in ("range", "strength", "arc") if line[key])
    return f"{line['name']} ({values})" if values else str(line["name"])


class _Armament:
    def __init__(self, figures: ParsedRecord, holofields: bool, working: Working) -> None:
        self.figures, self.holofields, self.working = figures, holofields, working
        self.kinds = dict(sorted(figures["weapons"].items(), key=lambda kind: kind[1]["order"]))
        self.weapons: list[Weapon] = []
        self.bays: dict[str, list[_Bay]] = {}

    def add(self, line: ParsedRecord) -> None:
        id = line["kind"] or first_named(line["name"], self.kinds)
        if not id:
            why = "Gothic Thrust has no such weapon (G25); give it a `kind` to play it as another"
            self._give_up(line, "name", why)
            return
        try:
            if not (strength := printed.read_strength(line["strength"])):
                raise _UnreadableError("strength")
            if self.kinds[id]["fires"] == "craft":
                self._add_bay(line, id, strength)
            else:
                self._add_weapon(line, id, strength)
        except _UnreadableError as fault:
            key = fault.args[0]
            state = "cannot be read" if line[key] else "is missing"
            self._give_up(line, key, f"its {key} {state} (G25); write it like {_EXAMPLES[key]}")

    def _give_up(self, line: ParsedRecord, key: str, why: str) -> None:
        self._leave_out(line, key, _as_written(line), why)
        self.working.unconverted.append(line["name"])
        self.working.armament.append(BillLine(line["name"], "not converted", "G25"))

    def _leave_out(self, line: ParsedRecord, key: str, text: str, why: str) -> None:
        self.working.leave_out(line, key, text, why, under="weapons")

    def _left_over(self, line: ParsedRecord, key: str, rest: str) -> None:
        if rest:
            text = f"“{rest}” in {line['name']} ({key} {line[key]})"
            self._leave_out(line, key, text, "only the number is used (G26)")

    def _share(self, kind: ParsedRecord) -> Fraction:
        share: Fraction = (self.holofields and kind["holofield_share"]) or kind["share"]
        return share

    def _mount(self, line: ParsedRecord, arcs: Arcs | None) -> str:
        mounts = self.figures["mounts"]
        by_arcs = (id for id, mount in mounts.items() if arcs and mount["arcs"] == arcs)
        named = line["mount"] or first_named(line["name"], mounts)
        return str(named or next(by_arcs, self.figures["usual_mount"]))

    def _add_weapon(self, line: ParsedRecord, id: str, strength: Amount) -> None:
        kind = self.kinds[id]
        if not (arcs := printed.read_arcs(line["arc"], self.figures)):
            raise _UnreadableError("arc")
        torpedoes = kind["fires"] == "torpedoes"
        least, reach = self._run(line) if torpedoes else self._range(line, kind)
        self._left_over(line, "strength", strength.rest)
        if mentions(line["name"], kind["near"]) and not line["kind"]:
            text = f"{line['name']} is played as a plain {kind['title']} (G26)"
            self.working.remark(line, "name", text, under="weapons")
        said = f"{line['name']} {line['range']}"
        boarding = torpedoes and mentions(said, self.figures["torpedoes"]["boarding"])
        number, mount = number_for(strength.value, self._share(kind)), self._mount(line, arcs)
        weapon = Weapon(line["name"], id, kind, number, mount, arcs, least, reach, boarding)
        self.working.armament.append(self._step(line, weapon, strength))
        if number:
            self.weapons.append(weapon)

    def _range(self, line: ParsedRecord, kind: ParsedRecord) -> tuple[Fraction, Fraction]:
        span = printed.read_span(line["range"])
        if not span or not span.most or (span.least and kind["fires"] != "blast"):
            raise _UnreadableError("range")
        self._left_over(line, "range", span.rest)
        return span.least * self.figures["mu_per_cm"], span.most * self.figures["mu_per_cm"]

    def _run(self, line: ParsedRecord) -> tuple[Fraction, Fraction]:
        """Every torpedo has the one speed, so its own is only compared with that (G23)."""
        text, speed = line["range"], self.figures["torpedoes"]["speed"]
        if not printed.is_blank(text):
            own: Span | None = printed.read_span(text.rpartition(":")[2].strip())
            if not own:
                raise _UnreadableError("range")
            if own.least or own.rest or own.most * self.figures["mu_per_cm"] != speed:
                said = f"{line['name']} (speed {text}) is played at the usual speed (G23)"
                self.working.remark(line, "range", said, under="weapons")
        return Fraction(0), speed

    def _step(self, line: ParsedRecord, weapon: Weapon, strength: Amount) -> BillLine:
        share = self._share(weapon.kind)
        sum_ = _strength_text(line, strength) + (f" × {share}" if share != 1 else "")
        span = "–".join(short(end) for end in (weapon.least, weapon.reach) if end)
        reach = f"{span} mu a turn" if weapon.fires == "torpedoes" else f"range {span} mu"
        rulings = {*_RULINGS[weapon.fires].split(", "), "G8"}
        rulings |= {"G4"} if strength.rolled else set()
        rulings |= {"G6"} if share != weapon.kind["share"] else set()
        rulings |= {weapon.kind["ruling"]} if weapon.kind["ruling"] else set()
        return BillLine(
            weapon.name,
            f"{sum_} gives {weapon.number} {weapon.title}; {reach}; {describe(weapon.arcs)}; "
            f"{weapon.mount} mount",
            ", ".join(sorted(rulings, key=lambda id: (len(id), id))),
        )

    def _add_bay(self, line: ParsedRecord, id: str, strength: Amount) -> None:
        names = [] if printed.is_blank(line["range"]) else printed.craft_names(line["range"])
        if without(words_of(strength.rest), self.figures["craft_counted_in"]):
            if names and not self._known_craft(strength.rest):
                self._left_over(line, "strength", strength.rest)
            else:  # `3 Thunderhawks`
                names = list(dict.fromkeys([*names, strength.rest]))
        if not names:
            why = "its range names none (G22); write it like Fighters/Bombers"
            self._leave_out(line, "range", f"The craft of {_as_written(line)}", why)
        craft = [id for name in names for id in self._craft(line, name)]
        self.bays.setdefault(id, []).append(_Bay(strength.value, self._mount(line, None), craft))
        working = f"{_strength_text(line, strength)} towards the ship's {self.kinds[id]['plural']}"
        rulings = "G4, G21" if strength.rolled else "G21"
        self.working.armament.append(BillLine(line["name"], working, rulings))

    def _known_craft(self, name: str) -> list[str]:
        if mentions(name, self.figures["craft_without_rules"]):
            return []
        return all_named(name, self.figures["craft"])[0]

    def _craft(self, line: ParsedRecord, name: str) -> list[str]:
        if not (ids := self._known_craft(name)):
            why = "Gothic Thrust has no such craft, though the bay is counted (G22)"
            self._leave_out(line, "range", f"{name} in {line['name']}", why)
        return ids

    def pooled(self, id: str) -> Bays:
        """The whole ship's strength is rounded at once (G21)."""
        bays, kind = self.bays[id], self.kinds[id]
        total, share = sum((bay.strength for bay in bays), Fraction(0)), self._share(kind)
        number = number_for(total, share)
        craft = tuple(dict.fromkeys(id for bay in bays for id in bay.craft))
        titles = listed(self.figures["craft"][id]["title"] for id in craft)
        working = f"{short(total)} × {share} gives {plural(number, kind['title'], kind['plural'])}"
        working += f", each with a group of {titles}" if craft else ""
        self.working.armament.append(BillLine(f"All {kind['plural']}", working, "G21, G22"))
        return Bays(id, kind, number, tuple(dict.fromkeys(bay.mount for bay in bays)), craft)


def _strength_text(line: ParsedRecord, strength: Amount) -> str:
    if strength.rolled:
        return f"{line['strength']} (on average {short(strength.value)})"
    return f"strength {short(strength.value)}"
