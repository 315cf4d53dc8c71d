"""The `figures` section of Warp Ships' rules files, as typed records."""

from fractions import Fraction

from shipsheet._reading.field_types import Choice, Flag, Number, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.field_types import DiceType, Roll
from shipsheet._rules.warp_ships.die_codes import DieCodeType

CONVENTIONAL, EXO_BEAM, LAUNCHER = "conventional", "exo-beam", "launcher"

_KIND = Choice((CONVENTIONAL, EXO_BEAM, LAUNCHER))
_NAME = Text(longest=60)
_LINE = Text(longest=200)
_SCALE = Whole(-100, 100)
_TOTAL = Whole(0, 200)
_DICE = DieCodeType()
_SPECIAL = "With none, it is printed as special"
_FACES = ListOf(Roll(), least=1, most=6)


class WarpWeapon(Record):
    name = key(_NAME)
    kind = key(_KIND, default=CONVENTIONAL)
    tech_level = key(Whole())
    scale = optional(_SCALE, "With none, it has its ship's")
    damage = optional(_DICE, _SPECIAL)
    depletion = optional(DiceType(), "Rolled after each shot")


class WarpMissile(Record):
    name = key(_NAME)
    scale = key(_SCALE)
    warp = optional(Whole(), "Its best warp factor, if it has a drive")
    agility = key(_TOTAL)
    eccm = optional(_TOTAL, "With none, it cannot be lured")
    damage = optional(_DICE, _SPECIAL)
    does = key(_LINE, default="")


class WarpSystem(Record):
    rolls = key(ListOf(Whole(1), least=1))
    name = key(_NAME)
    result = key(_LINE)
    steps = key(ListOf(Text(longest=12), most=8), "Penalties that grow with each hit", default=[])
    needs = key(ListOf(_KIND), "Aboard only with a weapon of one of these kinds", default=[])
    stops = key(ListOf(_KIND), "Once it is hit, weapons of these kinds cannot fire", default=[])


class ExoBeamMode(Record):
    arrays = key(Number(Fraction(1, 100), 100))
    scale = key(_SCALE)
    damage = key(_DICE)


class WarpSize(Record):
    scale = key(_SCALE)
    examples = key(_LINE, default="")


class WarpArmour(Record):
    name = key(_NAME)
    body = key(_DICE)


class Agility(Record):
    agility = key(Whole(-20, 20))
    move = key(DieCodeType(0))
    mnv = key(DieCodeType(0))


class GunneryRules(Record):
    defence = key(_TOTAL)
    defence_per_die = key(Whole(0, 20))
    each_further_target = key(DieCodeType(0))
    share_per_target = key(Number(Fraction(1, 100), 1))


class HitSeverity(Record):
    times = key(Whole(1, 10))
    lasts = key(_LINE)


class EffectFaces(Record):
    mnv = key(_FACES)
    system = key(_FACES)
    structure = key(_FACES)


class StructuralLevel(Record):
    name = key(_NAME)
    short = key(_NAME, "For the sheet", default="")
    means = key(_LINE)


class TabledRolls(Record):
    skills = key(ListOf(_DICE, 1, 20))
    totals = key(ListOf(_TOTAL, 1, 60))


class WarpRules(Record):
    skill = key(_NAME)
    wild_die = key(Flag())
    sizes = key(MapOf(RecordOf(WarpSize)))
    armor = key(MapOf(RecordOf(WarpArmour)))
    agility = key(ListOf(RecordOf(Agility), least=1))
    attack = key(RecordOf(GunneryRules))
    weapons = key(MapOf(RecordOf(WarpWeapon)))
    exo_beam_modes = key(MapOf(RecordOf(ExoBeamMode)))
    warhead_scale = key(_SCALE)
    missiles = key(MapOf(RecordOf(WarpMissile)))
    severities = key(MapOf(RecordOf(HitSeverity)))
    effects = key(RecordOf(EffectFaces))
    mnv_lost = key(Whole(1, 10))
    system_dice = key(Whole(1, 4))
    systems = key(MapOf(RecordOf(WarpSystem)))
    structure = key(ListOf(RecordOf(StructuralLevel), least=1, most=20))
    tables = key(RecordOf(TabledRolls))

    @property
    def sizes_in_order(self) -> dict[str, WarpSize]:
        """The sizes from the smallest, wherever house rules added theirs."""
        return dict(sorted(self.sizes.as_typed().items(), key=lambda size: size[1].scale))

    @property
    def weapons_by_code(self) -> dict[str, WarpWeapon]:
        return {code.upper(): weapon for code, weapon in self.weapons.items()}

    @property
    def severities_in_order(self) -> dict[str, HitSeverity]:
        return dict(sorted(self.severities.items(), key=lambda severity: severity[1].times))

    @property
    def systems_in_order(self) -> dict[str, WarpSystem]:
        return dict(sorted(self.systems.items(), key=lambda system: min(system[1].rolls)))


FIGURES = RecordOf(WarpRules)


def mode_id(mode: str) -> str:
    """What stands for an exo-beam mode among weapons' codes and missiles' ids."""
    return f"EB-{mode}"
