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
    name = key(_NAME, "Its name, as it is printed")
    kind = key(
        _KIND,
        "The rules that it follows: `conventional`, `exo-beam` or `launcher`",
        default=CONVENTIONAL,
    )
    tech_level = key(Whole(), "The least tech level of a ship that has it")
    scale = optional(_SCALE, "Its Scale. With none, it has its ship's")
    damage = optional(_DICE, "Its damage dice. With none, it is printed as special")
    depletion = optional(DiceType(), "The dice rolled after each shot; it is empty if all show 1")


class WarpMissile(Record):
    name = key(_NAME, "Its name, as it is printed")
    scale = key(_SCALE, "Its Scale when it is shot at")
    warp = optional(Whole(), "Its best Warp Factor, if it has a drive")
    agility = key(_TOTAL, "The total that Gunnery needs to shoot it, before Scale")
    eccm = optional(
        _TOTAL, "The total that a decoy or jamming must beat. With none, it cannot be lured"
    )
    damage = optional(_DICE, "Its warhead's damage dice. With none, it is printed as special")
    does = key(_LINE, "A sentence on how it behaves, for the card", default="")


class WarpSystem(Record):
    rolls = key(ListOf(Whole(1), least=1), "The totals of `system_dice` that pick it")
    name = key(_NAME, "Its name, as it is printed")
    result = key(_LINE, "What a hit on it does, in a few words")
    steps = key(ListOf(Text(longest=12), most=8), "Penalties that grow with each hit", default=[])
    needs = key(ListOf(_KIND), "A ship has it only with a weapon of one of these kinds", default=[])
    stops = key(ListOf(_KIND), "Once it is hit, weapons of these kinds cannot fire", default=[])


class ExoBeamMode(Record):
    arrays = key(Number(Fraction(1, 100), 100), "The arrays that one shot takes")
    scale = key(_SCALE, "The shot's Scale")
    damage = key(_DICE, "The shot's damage dice")


class WarpSize(Record):
    scale = key(_SCALE, "The Scale of a ship of this size")
    examples = key(_LINE, "Things of this size, in a few words", default="")


class WarpArmour(Record):
    name = key(_NAME, "Its name, as it is printed")
    body = key(_DICE, "The Body dice that it gives")


class Agility(Record):
    agility = key(Whole(-20, 20), "The Quantum agility that this entry is for")
    move = key(DieCodeType(0), "The Move dice that it gives")
    mnv = key(DieCodeType(0), "The manoeuvrability (MNV) dice that it gives")


class GunneryRules(Record):
    defence = key(_TOTAL, "The Defence of a target that is not evading")
    defence_per_die = key(
        Whole(0, 20), "An evading target's Defence for each die of its skill and MNV"
    )
    each_further_target = key(
        DieCodeType(0), "The dice taken off all of a gunner's rolls for each target after the first"
    )
    share_per_target = key(
        Number(Fraction(1, 100), 1),
        "The share of a ship's conventional weapons that may fire at one target, rounded up",
    )


class HitSeverity(Record):
    times = key(Whole(1, 10), "The damage roll must reach this many times the Body roll")
    lasts = key(_LINE, "How long such a hit lasts, in a few words")


class EffectFaces(Record):
    mnv = key(_FACES, "The faces on which the ship loses MNV")
    system = key(_FACES, "The faces on which a system is hit")
    structure = key(_FACES, "The faces on which it loses a structural level")


class StructuralLevel(Record):
    name = key(_NAME, "The level's name")
    short = key(_NAME, "A shorter name, for the sheet", default="")
    means = key(_LINE, "What it means for the ship, in a few words")


class TabledRolls(Record):
    skills = key(ListOf(_DICE, 1, 20), "The skills, in dice, that have a column each")
    totals = key(ListOf(_TOTAL, 1, 60), "The totals to reach that have a row each")


class WarpRules(Record):
    skill = key(_NAME, "The name of the skill that flies a ship")
    wild_die = key(Flag(), "Whether the odds count the wild die, which adds and rolls again on a 6")
    sizes = key(MapOf(RecordOf(WarpSize)), "The sizes of ship, by their Quantum names")
    armor = key(MapOf(RecordOf(WarpArmour)), "The grades of armour, by id")
    agility = key(ListOf(RecordOf(Agility), least=1), "A list of what each agility becomes")
    attack = key(RecordOf(GunneryRules), "The figures of the roll to hit")
    weapons = key(MapOf(RecordOf(WarpWeapon)), "The weapons, by code")
    exo_beam_modes = key(MapOf(RecordOf(ExoBeamMode)), "The ways to fire exo-beams, by id")
    warhead_scale = key(_SCALE, "The Scale at which every missile does its damage")
    missiles = key(MapOf(RecordOf(WarpMissile)), "The kinds of missile, by id")
    severities = key(MapOf(RecordOf(HitSeverity)), "How bad a hit may be, by id")
    effects = key(
        RecordOf(EffectFaces), "The faces of the one die that gives a damaging hit its effect"
    )
    mnv_lost = key(Whole(1, 10), "The MNV dice that each such effect takes")
    system_dice = key(Whole(1, 4), "The dice that are added up to pick the system that is hit")
    systems = key(MapOf(RecordOf(WarpSystem)), "The systems that may be hit, by id")
    structure = key(
        ListOf(RecordOf(StructuralLevel), least=1, most=20),
        "A list of the structural levels, from the first that is lost to the last",
    )
    tables = key(RecordOf(TabledRolls), "What the tables of odds cover. These are not rules")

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
