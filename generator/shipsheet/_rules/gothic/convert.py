"""Converts a profile to a ship: its movement, hull and defences. `armament.py` does the weapons."""

from collections.abc import Mapping
from fractions import Fraction

from shipsheet._numbers import nearest, short
from shipsheet._reading import limits
from shipsheet._reading.words import closest
from shipsheet._rules.derived import BillLine
from shipsheet._rules.gothic import printed
from shipsheet._rules.gothic.armament import ArmamentConverter
from shipsheet._rules.gothic.factions import GothicFaction
from shipsheet._rules.gothic.profile import GothicProfile, ProfileKey
from shipsheet._rules.gothic.rules_data import GothicCritical, GothicRules
from shipsheet._rules.gothic.ship import EldarLegs, GothicShip
from shipsheet._rules.gothic.spelling import first_named, mentions
from shipsheet._rules.gothic.working import ConversionWorking
from shipsheet._rules.hull import split_evenly
from shipsheet._wording import listed, plural


def hits_in_type(profile: GothicProfile) -> int:
    """The hits in a type such as `Cruiser/8`, or 0 if it gives none."""
    hits = printed.read_count(profile.type.rpartition("/")[2].strip())
    return int(hits.value) if hits else 0


class ProfileConverter:
    """Converts one profile, and writes down each step."""

    def __init__(self, profile: GothicProfile, rules: GothicRules) -> None:
        self.profile, self.rules, self.working = profile, rules, ConversionWorking()

    def ship(
        self, faction: GothicFaction | None, factions: Mapping[str, GothicFaction]
    ) -> GothicShip:
        if self.profile.faction and not (faction and faction.covered):
            self._report_other_fleet([] if faction else [each.name for each in factions.values()])
        thrust, legs = self._movement()
        turn_limit = self._turn_limit(thrust)
        hull_rows, crew = self._hull()
        shields, holofields = self._shields()
        armour, pds = self._armour(), self._turrets()
        eldar = holofields or bool(faction and faction.eldar)
        armament = ArmamentConverter(self.rules, self.working, eldar)
        weapons, bays = armament.convert(self.profile.weapons)
        items = pds + shields * self.rules.shields.diamonds + sum(w.number for w in weapons)
        if (items := items + sum(each.number for each in bays)) > limits.ITEMS:
            what = f"this ship comes to {items:,} weapons, bays, turrets and shield diamonds"
            raise limits.over_limit(self.profile.place(), what, limits.ITEMS)
        # The Eldar table has no result for a drive, so it is not for ships that have one (G34).
        criticals = self._criticals(eldar=bool(legs) or (eldar and not thrust))
        return GothicShip(
            *(self.profile, thrust, turn_limit, legs, hull_rows, crew, shields, holofields, armour),
            *(pds, weapons, bays, eldar, faction.boarding if faction else 0, criticals),
            self.working,
        )

    def _step(self, key: ProfileKey, working: str, rulings: str = "") -> None:
        self.working.steps[key] = BillLine(self.profile.labelled(key), working, rulings)

    def _remark(self, key: ProfileKey, text: str) -> None:
        self.working.remark(key, self.profile.place(key), text)

    def _leave_out(self, key: ProfileKey, why: str, part: str = "") -> None:
        text = f"“{part}” in {self.profile.labelled(key)}" if part else self.profile.labelled(key)
        self.working.leave_out(key, self.profile.place(key), text, why)

    def _unreadable(self, key: ProfileKey, example: str, instead: str, ruling: str = "G25") -> None:
        why = f"it cannot be read, so the ship has {instead} ({ruling}); write it like {example}"
        self._leave_out(key, why)
        self._step(key, f"not converted: {instead}", ruling)

    def _left_over(self, key: ProfileKey, rest: str) -> None:
        if rest:
            self._leave_out(key, "only the rest of it is used (G26)", part=rest)

    def _report_other_fleet(self, may_mean: list[str]) -> None:
        name = self.profile.faction
        text = f"Gothic Thrust does not cover this fleet, {name}; Imperial formulas are used (G29)"
        if meant := closest(name, may_mean):
            text += f"; did you mean {meant!r}?"
        self.working.remark("faction", self.profile.place("faction"), text, code="other-fleet")

    def _movement(self) -> tuple[int | None, EldarLegs | None]:
        text, per = self.profile.speed, self.rules.cm_per_thrust
        if three := printed.read_three_speeds(text):
            self._left_over("speed", three[1])
            return None, self._legs(three[0])
        if text and printed.is_blank(text):
            self._step("speed", "thrust 0: it does not move", "G9")
            return 0, None
        speed = printed.read_span(text)
        if not speed or speed.least:
            self._unreadable("speed", "20cm or 10/20/30cm", "thrust 0")
            return 0, None
        self._left_over("speed", speed.rest)
        thrust = nearest(speed.most / per)
        self._step("speed", f"{short(speed.most)} ÷ {short(per)} gives thrust {thrust}", "G9")
        return thrust, None

    def _legs(self, speeds: tuple[Fraction, ...]) -> EldarLegs:
        usual = self.rules.sailing
        own = EldarLegs(*(speed * self.rules.mu_per_cm for speed in speeds))
        legs = own if usual.scaled else EldarLegs(usual.sunward, usual.away, usual.across)
        if legs != own:
            speed = self.profile.labelled("speed")
            self._remark("speed", f"{speed} is played as the move that all Eldar share (G10)")
        ways = ", ".join(f"{short(far)} mu {way}" for way, far in legs._asdict().items())
        self._step("speed", f"Eldar movement, in two legs of up to {ways}", "G10")
        return legs

    def _turn_limit(self, thrust: int | None) -> int | None:
        if thrust is None:
            self._step("type", "no turn limit, with Eldar movement", "G10")
            return None
        types = self.rules.types
        named = first_named(self.profile.type, types)
        id = named or self.rules.unknown_type
        most = types[id].turn_limit
        if not named:
            self._leave_out("type", f"the ship turns as a {id} (G12); write {listed(types)}")
        elif not types[id].covered:
            text = f"{self.profile.labelled('type')} is given a turn limit of at most {most} (G12)"
            self._remark("type", text)
        held = f", but thrust is {thrust}" if thrust < most else ""
        working = f"turn limit {min(most, thrust)}: {most} for type {id}{held}"
        self._step("type", working, "G12, G13")
        return min(most, thrust)

    def _hull(self) -> tuple[list[int], int]:
        hull, text = self.rules.hull, self.profile.hits
        read = printed.read_count(text or "")
        hits = int(read.value) if read and read.value else hits_in_type(self.profile) or 1
        if read and read.value:
            self._left_over("hits", read.rest)
        elif text is not None:
            self._unreadable("hits", "8", plural(hits, "hit"))
        boxes = hits * hull.boxes_per_hit
        rows = split_evenly(boxes, len(hull.thresholds) + 1)
        working = f"{hits} × {hull.boxes_per_hit} = {boxes} hull boxes, in rows of "
        item = f"Hits {hits}" if text is None else self.profile.labelled("hits")
        self.working.steps["hits"] = BillLine(item, working + "/".join(map(str, rows)), "G14, G15")
        return rows, hits * hull.crew_per_hit

    def _shields(self) -> tuple[int, bool]:
        text, holofields = self.profile.shields, self.rules.holofields
        read = printed.read_count("0" if printed.is_blank(text) else text)
        if not read and mentions(text, [*holofields.words, *holofields.near]):
            if not mentions(text, holofields.words):
                self._remark("shields", f"{text} is played as holofields (G11)")
            self._step("shields", "holofields, in place of shields", "G20")
            return 0, True
        if not read:
            self._unreadable("shields", "2 or Holofields", "no shields", "G19")
            return 0, False
        self._left_over("shields", read.rest)
        each = self.rules.shields.diamonds
        self._step("shields", f"{read.value} × {each} = {read.value * each} diamonds a turn", "G19")
        return int(read.value), False

    def _armour(self) -> dict[str, int]:
        rolls, strange = printed.read_armour(self.profile.armour, self.rules)
        if missing := [id for id in self.rules.facings if id not in rolls]:
            lines = listed(f"{roll}+" for roll in self.rules.damage)
            instead = f"no armour figure for its {listed(missing, 'and')}"
            self._unreadable("armour", f"5+ or 6+Front/5+, with {lines}", instead)
        else:
            self._left_over("armour", ", ".join(strange))
            self._step("armour", ", ".join(f"{id} {roll}+" for id, roll in rolls.items()), "G17")
        return rolls

    def _turrets(self) -> int:
        text = self.profile.turrets
        if not (read := printed.read_count("0" if printed.is_blank(text) else text)):
            self._unreadable("turrets", "2", "no PDS")
            return 0
        self._left_over("turrets", read.rest)
        self._step("turrets", f"{read.value} PDS, one for each turret")
        return int(read.value)

    def _criticals(self, eldar: bool) -> dict[int, GothicCritical]:
        table = self.rules.criticals.eldar if eldar else self.rules.criticals.standard
        return {face: each for face, each in enumerate(table, 1) if each.text or each.distance}
