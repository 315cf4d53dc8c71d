"""From a profile to a ship: its movement, hull and defences. `armament.py` does the weapons."""

from fractions import Fraction

from shipsheet._numbers import nearest, short
from shipsheet._reading import limits
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.words import closest
from shipsheet._rules.derived import BillLine
from shipsheet._rules.gothic import printed
from shipsheet._rules.gothic.armament import convert_armament
from shipsheet._rules.gothic.ship import Legs, Ship, Working
from shipsheet._rules.gothic.spelling import first_named, mentions
from shipsheet._rules.hull import split_evenly
from shipsheet._wording import listed, plural


def convert(entry: ParsedRecord, figures: ParsedRecord) -> Ship:
    profile = _Profile(entry, figures)
    faction = profile.faction()
    thrust, legs = profile.movement()
    turn_limit = profile.turn_limit(thrust)
    hull_rows, crew = profile.hull()
    shields, holofields = profile.shields()
    armour, pds = profile.armour(), profile.turrets()
    weapons, bays = convert_armament(entry["weapons"], figures, holofields, profile.working)
    ship = Ship(
        *(entry, faction, thrust, turn_limit, legs, hull_rows, crew, shields, holofields),
        *(armour, pds, weapons, bays, profile.working),
    )
    items = pds + shields * figures["shields"]["diamonds"] + sum(w.number for w in weapons)
    if (items := items + sum(each.number for each in bays)) > limits.ITEMS:
        what = f"this ship comes to {items:,} weapons, bays, turrets and shield diamonds"
        raise limits.over_limit(entry.place(), what, limits.ITEMS)
    return ship


def hits_in_type(entry: ParsedRecord) -> int:
    """`Cruiser/8`, as the rulebook has it; 0 where there are none."""
    hits = printed.read_count(entry["type"].rpartition("/")[2].strip())
    return int(hits.value) if hits else 0


class _Profile:
    def __init__(self, entry: ParsedRecord, figures: ParsedRecord) -> None:
        self.entry, self.figures, self.working = entry, figures, Working()

    def _written(self, key: str) -> str:
        return f"{key.capitalize()} {self.entry[key] or '(blank)'}"

    def _step(self, key: str, working: str, rulings: str = "") -> None:
        self.working.steps[key] = BillLine(self._written(key), working, rulings)

    def _unreadable(self, key: str, example: str, instead: str, ruling: str = "G25") -> None:
        why = f"it cannot be read, so the ship has {instead} ({ruling}); write it like {example}"
        self.working.leave_out(self.entry, key, self._written(key), why)
        self._step(key, f"not converted: {instead}", ruling)

    def _left_over(self, key: str, rest: str) -> None:
        if rest:
            text = f"“{rest}” in {self._written(key)}"
            self.working.leave_out(self.entry, key, text, "only the rest of it is used (G26)")

    def faction(self) -> ParsedRecord | None:
        factions, name = self.figures["factions"], self.entry["faction"]
        faction: ParsedRecord | None = factions.get(first_named(name, factions))
        if name and not (faction and faction["covered"]):
            text = (
                f"Gothic Thrust does not cover this fleet, {name}; Imperial formulas are used (G29)"
            )
            if not faction and (meant := closest(name, [f["title"] for f in factions.values()])):
                text += f"; did you mean {meant!r}?"
            self.working.remark(self.entry, "faction", text, code="other-fleet")
        return faction

    def movement(self) -> tuple[int | None, Legs | None]:
        text, per = self.entry["speed"], self.figures["cm_per_thrust"]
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

    def _legs(self, speeds: tuple[Fraction, ...]) -> Legs:
        sailing = self.figures["sailing"]
        own = Legs(*(speed * self.figures["mu_per_cm"] for speed in speeds))
        legs = own if sailing["scaled"] else Legs(*(sailing[way] for way in Legs._fields))
        if legs != own:
            text = f"{self._written('speed')} is played as the move that all Eldar share (G10)"
            self.working.remark(self.entry, "speed", text)
        ways = ", ".join(f"{short(far)} mu {way}" for way, far in legs._asdict().items())
        self._step("speed", f"Eldar movement, in two legs of up to {ways}", "G10")
        return legs

    def turn_limit(self, thrust: int | None) -> int | None:
        if thrust is None:
            self._step("type", "no turn limit, with Eldar movement", "G10")
            return None
        types = self.figures["types"]
        named = first_named(self.entry["type"], types)
        id = named or self.figures["unknown_type"]
        most: int = types[id]["turn_limit"]
        if not named:
            why = f"the ship turns as a {id} (G12); write {listed(types)}"
            self.working.leave_out(self.entry, "type", self._written("type"), why)
        elif not types[id]["covered"]:
            text = f"{self._written('type')} is given a turn limit of at most {most} (G12)"
            self.working.remark(self.entry, "type", text)
        held = f", but thrust is {thrust}" if thrust < most else ""
        working = f"turn limit {min(most, thrust)}: {most} for type {id}{held}"
        self._step("type", working, "G12, G13")
        return min(most, thrust)

    def hull(self) -> tuple[list[int], int]:
        hull, text = self.figures["hull"], self.entry["hits"]
        read = printed.read_count(text or "")
        hits = int(read.value) if read and read.value else hits_in_type(self.entry) or 1
        if read and read.value:
            self._left_over("hits", read.rest)
        elif text is not None:
            self._unreadable("hits", "8", plural(hits, "hit"))
        boxes = hits * hull["boxes_per_hit"]
        rows = split_evenly(boxes, len(hull["thresholds"]) + 1)
        working = f"{hits} × {hull['boxes_per_hit']} = {boxes} hull boxes, in rows of "
        item = f"Hits {hits}" if text is None else self._written("hits")
        self.working.steps["hits"] = BillLine(item, working + "/".join(map(str, rows)), "G14, G15")
        return rows, hits * hull["crew_per_hit"]

    def shields(self) -> tuple[int, bool]:
        text, fields = self.entry["shields"], self.figures["holofields"]
        read = printed.read_count("0" if printed.is_blank(text) else text)
        if not read and mentions(text, [*fields["words"], *fields["near"]]):
            if not mentions(text, fields["words"]):
                self.working.remark(self.entry, "shields", f"{text} is played as holofields (G11)")
            self._step("shields", "holofields, in place of shields", "G20")
            return 0, True
        if not read:
            self._unreadable("shields", "2 or Holofields", "no shields", "G19")
            return 0, False
        self._left_over("shields", read.rest)
        each = self.figures["shields"]["diamonds"]
        self._step("shields", f"{read.value} × {each} = {read.value * each} diamonds a turn", "G19")
        return int(read.value), False

    def armour(self) -> dict[str, int]:
        facings = self.figures["facings"]
        rolls, strange = printed.read_armour(self.entry["armour"], self.figures)
        if missing := [id for id in facings if id not in rolls]:
            lines = listed(f"{roll}+" for roll in self.figures["damage"])
            instead = f"no armour figure for its {listed(missing, 'and')}"
            self._unreadable("armour", f"5+ or 6+Front/5+, with {lines}", instead)
        else:
            self._left_over("armour", ", ".join(strange))
            self._step("armour", ", ".join(f"{id} {roll}+" for id, roll in rolls.items()), "G17")
        return rolls

    def turrets(self) -> int:
        text = self.entry["turrets"]
        if not (read := printed.read_count("0" if printed.is_blank(text) else text)):
            self._unreadable("turrets", "2", "no PDS")
            return 0
        self._left_over("turrets", read.rest)
        self._step("turrets", f"{read.value} PDS, one for each turret")
        return int(read.value)
