"""A Full Thrust ship as it is shot at."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from shipsheet._arcs import ALL_ROUND, CLOCKWISE
from shipsheet._measure import Band
from shipsheet._rules.dice import FACES, chance_of
from shipsheet._rules.full_thrust.attacks import DefensiveFire, Shot
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.firepower import able_to_fire, is_aimed
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.missiles import (
    GuidedMissiles,
    highest_hit,
    in_one_turn,
    missiles_of,
)
from shipsheet._rules.full_thrust.mountings import Mounting, fire_controls
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.full_thrust.weapons import modes_of, weapon_of
from shipsheet._rules.harm import Chances, Harm, one_in, rolled, scores_of, summed, surely
from shipsheet._rules.threats import AimedWeapon, DamageRoll, Strike, ThreatTarget, Weaponry

_SIDE = "FS"
_SCREENS = ("screen", "advanced-screen")


class FullThrustTarget(ThreatTarget[FullThrustState]):
    def __init__(self, state: FullThrustState) -> None:
        ship = state.design
        self._ship, self._rules = ship, ship.rules
        working = state.systems
        defences: Counter[DefensiveFire] = Counter()
        for item in working:
            if defence := weapon_of(item.id, item.kind, item.variables, ship.rules).defence:
                defences[defence] += item.number
        layers, rows = state.armour_against(_SIDE), state.hull_rows
        super().__init__(layers, rows, list(defences.values()))
        self._stops = tuple(summed(*[scores_of(d.die.rolled())] * d.dice) for d in defences)
        self._stops_heavy = tuple(one_in(1 - each.misses_heavy(1)) for each in defences)
        self._screens = {"none": 0, "advanced": state.advanced_screens, "all": state.screens}
        self._stealth, self._ecm = state.stealth, state.ecm
        self._bare = not (layers or state.screens or state.level("stealth-field"))
        self.shows_its_side = any(each.rules.by == "facing" for each in ship.tracks)
        counted = {*_SCREENS, "stealth-field", "armour"}
        odd = (item for item in working if item.kind.group == "defence" and not item.kind.tracks)
        names = [item.kind.name for item in odd if counted.isdisjoint((item.id, *item.adds))]
        self.left_out = (*names, *(t.rules.name for t in ship.tracks if not t.rules.armour))

    def weaponry_of(self, state: FullThrustState) -> Weaponry:
        attacker = state.design
        mountings = able_to_fire(state.mountings)
        weapons: list[AimedWeapon] = []
        left_out: list[str] = []
        for mounting in mountings:
            rounds = mounting.rounds if mounting.stores and not mounting.turret else math.inf
            for item, fitted in mounting.systems:
                number = int(min(fitted, rounds) if item.kind.magazine else fitted)
                rounds -= number * bool(item.kind.magazine)
                if not (item.kind.warhead and attacker.rules.guidance):
                    weapons += self._of_item(item, number * mounting.number, attacker, len(weapons))
                    left_out += _left_out(item, attacker)
        if isinstance(missiles := missiles_of(attacker.rules), GuidedMissiles):
            weapons += self._guided(missiles, mountings, attacker)
        return Weaponry(tuple(weapons), tuple(dict.fromkeys(left_out)))

    def _of_item(
        self, item: Item, number: int, ship: FullThrustShip, choice: int
    ) -> Iterator[AimedWeapon]:
        craft = item.kind.group == "craft"
        if not _is_reckoned(item):
            return
        for mode in modes_of(item, ship.rules):
            fire, screen = mode.fire, self._screens[mode.fire.screens]
            if fire.counts != "damage" or (fire.only_unprotected and not self._bare):
                continue
            bands = mode.bands(mode.stealth_factors[: self._stealth + 1][-1])
            if craft or fire.launch:  # a marker is taken to find its target
                flight = item.distances.get(
                    "fast-move" if item.variables.get("fast") else "move", 0
                )
                bands = [
                    Band(Fraction(0), fire.launch or flight + band.up_to) for band in bands[:1]
                ]
            for band, shot in zip(bands, mode.shots, strict=False):
                arcs, launched = (
                    item.arcs or ALL_ROUND,
                    craft or fire.launch or item.kind.group == "ordnance",
                )
                if item.kind.group == "ordnance" and (item.kind.warhead or not fire.launch):
                    strike = self._missiles(shot, fire.armour, screen, item, ship)
                    yield from (
                        AimedWeapon("ordnance", arcs, band, strike, (choice, n))
                        for n in range(number)
                    )
                else:
                    dice = shot.dice * number
                    strike = Strike(self._die(shot, fire.armour, screen), surely(dice))
                    yield AimedWeapon(
                        "ordnance" if launched else "guns", arcs, band, strike, choice
                    )

    def _damage(self, shot: Shot, screen: int) -> Chances:
        """Of one hit."""
        damage = shot.damage
        if shot.damage_die:
            return summed(*[scores_of(shot.damage_die.rolled(screen=screen))] * damage.plus)
        if shot.doubles_on:
            double = max(0, min(shot.doubles_on, damage.plus - screen)) / FACES
            return summed(surely(damage.plus), (1 - double, *[0] * (damage.plus - 1), double))
        return rolled(damage, screen)

    def _die(self, shot: Shot, way: str, screen: int) -> DamageRoll:
        one, boxes = shot._replace(up_to=Fraction(0), dice=1), self.boxes

        def make() -> tuple[Harm, Fraction]:
            if isinstance(one.roll, int):
                hit = boxes.hit(self._damage(one, screen), way)
                return boxes.repeated(hit, one_in(chance_of(one.roll))), one.mean_damage(screen)
            damage = self._damage(one, 0 if one.roll.screened else screen)
            die = one.roll.rolled(one.modifier, screen)
            harm = boxes.scored(die, lambda rerolls: boxes.hit(damage, way, rerolls * (way == "P")))
            return harm, one.mean_damage(screen)

        return self.roll((one, way, screen), make)

    def _missiles(
        self, shot: Shot, way: str, screen: int, item: Item, ship: FullThrustShip
    ) -> Strike:
        """One salvo, heavy missile or pod of rockets."""
        roll = shot.roll
        each = one_in(chance_of(roll)) if isinstance(roll, int) else scores_of(roll.rolled())
        warhead = ship.rules.warheads.get(item.kind.warhead or "")
        stops = self._stops_heavy if warhead and warhead.heavy else self._stops
        return Strike(
            self._die(shot._replace(roll=1), way, screen), summed(*[each] * shot.dice), stops
        )

    def _guided(
        self, missiles: GuidedMissiles, mountings: Sequence[Mounting], ship: FullThrustShip
    ) -> Iterator[AimedWeapon]:
        band = Band(Fraction(0), missiles.lock_on(ship.military_sensors)[: self._stealth + 1][-1])
        needs = FACES + 1 - highest_hit(missiles.guidance.guided_misses_on, self._ecm)
        for (name, warhead), arc in product(ship.rules.warheads.items(), CLOCKWISE):
            roll = self._die(Shot(Fraction(0), 1, needs, warhead.damage), "plain", 0)
            number, arcs = in_one_turn(mountings, [name], arc), frozenset({arc})
            if warhead.heavy:
                strike = Strike(roll, surely(1), self._stops_heavy)
                guided = range(min(number, int(fire_controls(mountings))))
                yield from (AimedWeapon("ordnance", arcs, band, strike) for _ in guided)
            elif number:
                yield AimedWeapon(
                    "ordnance", arcs, band, Strike(roll, surely(number), self._stops, True)
                )


def _is_reckoned(item: Item) -> bool:
    """Mines, charges and squadrons of mixed boats are not."""
    mixed = any(option.many for option in item.kind.options.values())
    return is_aimed(item) or (item.kind.group == "craft" and not mixed)


def _left_out(item: Item, ship: FullThrustShip) -> Iterator[str]:
    kind = item.kind
    modes = [mode for mode in modes_of(item, ship.rules) if mode.shots]
    if (
        (modes and not _is_reckoned(item))
        or "breaching-pods" in kind.adds
        or any(m.fire.counts != "damage" for m in modes)
    ):
        yield kind.name
    elif (
        modes
        and kind.group != "craft"
        and any(if_any(each, item.variables) for each in kind.effect)
    ):
        yield f"{kind.name} (its special rule)"
