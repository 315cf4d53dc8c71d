"""Converts the lines of a profile's armament to weapons and bays."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs, describe
from shipsheet._numbers import nearest, short
from shipsheet._rules.derived import BillLine
from shipsheet._rules.gothic import printed
from shipsheet._rules.gothic.printed import PrintedAmount
from shipsheet._rules.gothic.profile import ArmamentKey, ArmamentLine
from shipsheet._rules.gothic.rules_data import GothicRules, GothicWeaponKind
from shipsheet._rules.gothic.ship import GothicBays, GothicWeapon
from shipsheet._rules.gothic.spelling import all_named, first_named, mentions, without, words_of
from shipsheet._rules.gothic.working import ConversionWorking
from shipsheet._wording import listed, plural

_RULINGS = {  # by how a kind `fires`
    "dice": ("G1", "G3", "G7", "G8"),
    "hits": ("G3", "G7", "G8"),
    "blast": ("G3", "G7", "G8", "G24"),
    "torpedoes": ("G7", "G8", "G23"),
}
_EXAMPLES: dict[ArmamentKey, str] = {
    "range": "30cm",
    "strength": "6 or D6+2",
    "arc": "Left or Left/Front/Right",
}


class _BayLine(NamedTuple):
    strength: Fraction
    mount: str
    craft: list[str]


class _UnreadableWeaponError(Exception):
    def __init__(self, key: ArmamentKey) -> None:
        self.key = key


def _number_for(strength: Fraction, share: Fraction) -> int:
    """How many weapons a strength gives. Halves go up, and any strength gives at least one (G1)."""
    return max(1, nearest(strength * share)) if strength else 0


def _as_written(line: ArmamentLine) -> str:
    values = ", ".join(f"{key} {line.written(key)}" for key in _EXAMPLES if line.written(key))
    return f"{line.name} ({values})" if values else line.name


def _strength_text(line: ArmamentLine, strength: PrintedAmount) -> str:
    if strength.rolled:
        return f"{line.strength} (on average {short(strength.value)})"
    return f"strength {short(strength.value)}"


class ArmamentConverter:
    """Converts the armament of one ship, and writes down each step."""

    def __init__(self, rules: GothicRules, working: ConversionWorking, eldar: bool) -> None:
        self.rules, self.working, self.eldar = rules, working, eldar
        self.kinds = dict(sorted(rules.weapons.items(), key=lambda kind: kind[1].order))
        self.weapons: list[GothicWeapon] = []
        self.bays: dict[str, list[_BayLine]] = {}

    def convert(
        self, lines: Sequence[ArmamentLine]
    ) -> tuple[tuple[GothicWeapon, ...], tuple[GothicBays, ...]]:
        for line in lines:
            try:
                self._add(line)
            except _UnreadableWeaponError as fault:
                key = fault.key
                state = "cannot be read" if line.written(key) else "is missing"
                self._give_up(line, key, f"its {key} {state} (G25); write it like {_EXAMPLES[key]}")
        return tuple(self.weapons), tuple(map(self._pooled, self.bays))

    def _add(self, line: ArmamentLine) -> None:
        if not (id := line.kind or first_named(line.name, self.kinds)):
            why = "Gothic Thrust has no such weapon (G25); give it a `kind` to play it as another"
            self._give_up(line, "name", why)
            return
        self.working.played_as[line.place(), "kind"] = id
        if not (strength := printed.read_strength(line.strength)):
            raise _UnreadableWeaponError("strength")
        if self.kinds[id].fires == "craft":
            self._add_bay(line, id, strength)
        else:
            self._add_weapon(line, id, strength)

    def _give_up(self, line: ArmamentLine, key: ArmamentKey, why: str) -> None:
        self._leave_out(line, key, _as_written(line), why)
        self.working.unconverted.append(line.name)
        self.working.armament.append(BillLine(line.name, "not converted", "G25"))

    def _leave_out(self, line: ArmamentLine, key: ArmamentKey, text: str, why: str) -> None:
        self.working.leave_out("weapons", line.place(key), text, why)

    def _left_over(self, line: ArmamentLine, key: ArmamentKey, rest: str) -> None:
        if rest:
            text = f"“{rest}” in {line.name} ({key} {line.written(key)})"
            self._leave_out(line, key, text, "only the number is used (G26)")

    def _share(self, kind: GothicWeaponKind) -> Fraction:
        return kind.holofield_share if self.eldar and kind.holofield_share else kind.share

    def _mount(self, line: ArmamentLine, arcs: Arcs | None) -> str:
        mounts = self.rules.mounts
        by_arcs = (id for id, mount in mounts.items() if arcs and mount.arcs == arcs)
        id = line.mount or first_named(line.name, mounts) or next(by_arcs, self.rules.usual_mount)
        self.working.played_as[line.place(), "mount"] = id
        return id

    def _arcs(self, line: ArmamentLine) -> Arcs:
        """As written; or with none written, those of the one mount in its name (G7)."""
        mounts = all_named(line.name, self.rules.mounts)[0]
        by_name = self.rules.mounts[mounts[0]].arcs if len(mounts) == 1 else None
        arcs = printed.read_arcs(line.arc, self.rules) if line.arc else by_name
        if not arcs:
            raise _UnreadableWeaponError("arc")
        if by_name and by_name.isdisjoint(arcs):
            text = f"{line.name} fires {line.arc}, as its arc says, and not as its name suggests"
            self.working.remark("weapons", line.place("arc"), text)
        return arcs

    def _add_weapon(self, line: ArmamentLine, id: str, strength: PrintedAmount) -> None:
        kind, boarding = self.kinds[id], False
        arcs = self._arcs(line)
        if kind.fires == "torpedoes":
            self._check_speed(line, self.rules.torpedoes.speed)
            span = Fraction(0), self.rules.torpedoes.speed
            boarding = mentions(f"{line.name} {line.range}", self.rules.torpedoes.boarding)
        else:
            span = self._range(line, may_have_least=kind.fires == "blast")
        self._left_over(line, "strength", strength.rest)
        if mentions(line.name, kind.near) and not line.kind:
            text = f"{line.name} is played as a plain {kind.title} (G26)"
            self.working.remark("weapons", line.place("name"), text)
        number, mount = _number_for(strength.value, self._share(kind)), self._mount(line, arcs)
        weapon = GothicWeapon(line.name, id, kind, number, mount, arcs, *span, boarding)
        self.working.armament.append(self._step(line, weapon, strength))
        if number:
            self.weapons.append(weapon)

    def _range(self, line: ArmamentLine, may_have_least: bool) -> tuple[Fraction, Fraction]:
        span = printed.read_span(line.range)
        if not span or not span.most or (span.least and not may_have_least):
            raise _UnreadableWeaponError("range")
        self._left_over(line, "range", span.rest)
        return span.least * self.rules.mu_per_cm, span.most * self.rules.mu_per_cm

    def _check_speed(self, line: ArmamentLine, usual: Fraction) -> None:
        """All torpedoes move at the usual speed, so any other gets a remark (G23)."""
        if printed.is_blank(line.range):
            return
        if not (own := printed.read_span(line.range.rpartition(":")[2].strip())):
            raise _UnreadableWeaponError("range")
        if own.least or own.rest or own.most * self.rules.mu_per_cm != usual:
            text = f"{line.name} (speed {line.range}) is played at the usual speed (G23)"
            self.working.remark("weapons", line.place("range"), text)

    def _step(self, line: ArmamentLine, weapon: GothicWeapon, strength: PrintedAmount) -> BillLine:
        share = self._share(weapon.kind)
        product = _strength_text(line, strength) + (f" × {share}" if share != 1 else "")
        span = "–".join(short(end) for end in (weapon.least, weapon.reach) if end)
        runs = weapon.kind.fires == "torpedoes"
        reach = f"{span} mu a turn" if runs else f"range {span} mu"
        rulings = set(_RULINGS[weapon.kind.fires])
        rulings |= {"G4"} if strength.rolled else set()
        rulings |= {"G6"} if share != weapon.kind.share else set()
        rulings |= {weapon.kind.ruling} if weapon.kind.ruling else set()
        return BillLine(
            weapon.name,
            f"{product} gives {weapon.number} {weapon.title}; {reach}; {describe(weapon.arcs)}; "
            f"{weapon.mount} mount",
            ", ".join(sorted(rulings, key=lambda id: (len(id), id))),
        )

    def _add_bay(self, line: ArmamentLine, id: str, strength: PrintedAmount) -> None:
        names = [] if printed.is_blank(line.range) else printed.craft_names(line.range)
        if without(words_of(strength.rest), self.rules.craft_counted_in):
            if names and not self._known_craft(strength.rest):
                self._left_over(line, "strength", strength.rest)
            else:  # as in `3 Thunderhawks`
                names = list(dict.fromkeys([*names, strength.rest]))
        if not names:
            why = "its range names none (G22); write it like Fighters/Bombers"
            self._leave_out(line, "range", f"The craft of {_as_written(line)}", why)
        craft = [id for name in names for id in self._craft(line, name)]
        bay = _BayLine(strength.value, self._mount(line, None), craft)
        self.bays.setdefault(id, []).append(bay)
        working = f"{_strength_text(line, strength)} towards the ship's {self.kinds[id].plural}"
        rulings = "G4, G21" if strength.rolled else "G21"
        self.working.armament.append(BillLine(line.name, working, rulings))

    def _known_craft(self, name: str) -> list[str]:
        if mentions(name, self.rules.craft_without_rules):
            return []
        return all_named(name, self.rules.craft)[0]

    def _craft(self, line: ArmamentLine, name: str) -> list[str]:
        if not (ids := self._known_craft(name)):
            why = "Gothic Thrust has no such craft, though the bay is counted (G22)"
            self._leave_out(line, "range", f"{name} in {line.name}", why)
        return ids

    def _pooled(self, id: str) -> GothicBays:
        """The bays of one kind. The strength of all their lines is rounded at once (G21)."""
        lines, kind = self.bays[id], self.kinds[id]
        total, share = sum((line.strength for line in lines), Fraction(0)), self._share(kind)
        number = _number_for(total, share)
        craft = {each: self.rules.craft[each] for line in lines for each in line.craft}
        titles = listed(each.title for each in craft.values())
        working = f"{short(total)} × {share} gives {plural(number, kind.title, kind.plural)}"
        working += f", each with a group of {titles}" if craft else ""
        self.working.armament.append(BillLine(f"All {kind.plural}", working, "G21, G22"))
        mounts = tuple(dict.fromkeys(line.mount for line in lines))
        fighters = self.rules.fighters
        return GothicBays(id, kind, fighters.group, fighters.endurance, number, mounts, craft)
