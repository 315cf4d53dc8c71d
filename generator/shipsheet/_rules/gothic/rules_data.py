"""The `figures` section of Gothic Thrust's rules, as typed records. Distances are in mu."""

from fractions import Fraction

from shipsheet._reading.field_types import Choice, Flag, Id, Number, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.field_types import ArcsType, DiceType, Distance, Roll
from shipsheet._rules.gothic.spelling import PhraseType

_PHRASES = ListOf(PhraseType(), most=100)
WORDS = key(_PHRASES, "The spellings by which it is known", default=[])
_NEAR = key(_PHRASES, "Spellings that are played as this, and reported", default=[])
COVERED = key(Flag(), "False where the conversion does not cover it", default=True)
MODIFIER = Whole(-5, 5)
_FACES = ListOf(Whole(0, 20), least=6, most=6)
_SHARE = Number(Fraction(1, 100), 10)
_LENGTH = Distance(Fraction(1, 10), 1000)


class GothicShipType(Record):
    turn_limit = key(Whole(0, 12))
    words = WORDS
    covered = COVERED


class EldarMovement(Record):
    """The longest leg in each direction. If `scaled`, a ship's own three speeds replace them."""

    sunward = key(Distance())
    away = key(Distance())
    across = key(Distance())
    scaled = key(Flag())


class GothicHullRules(Record):
    boxes_per_hit = key(Whole(1, 20))
    thresholds = key(ListOf(Roll(), least=1, most=10))
    crew_per_hit = key(Whole(0, 20))
    repair_parties = key(Whole(1, 6))


class GothicShieldRules(Record):
    diamonds = key(Whole(1, 12))


class HolofieldRules(Record):
    armour = key(Roll())
    save = key(Roll())
    words = WORDS
    near = _NEAR


class BatteryReroll(Record):
    face = key(Whole(2, 6))
    armour = key(Roll())


class GothicWeaponKind(Record):
    order = key(Whole(), "Kinds with lower numbers are tried first", default=0)
    title = key(Text(40))
    plural = key(Text(40))
    fires = key(Choice(["dice", "hits", "blast", "torpedoes", "craft"]))
    words = WORDS
    near = _NEAR
    symbol = key(Id())
    share = key(_SHARE, "How many for each point of strength", default=Fraction(1))
    ruling = key(Text(20), "The ruling behind its share, for the working", default="")
    holofield_share = optional(_SHARE, "The same, on an Eldar ship or one with holofields")
    dice = optional(ListOf(Whole(0, 20), least=1), "Battery dice in each band")
    hits_on = optional(Roll(), "The roll for a hit")
    damage = optional(Whole(1, 100), "For each hit")
    most_hits = key(Whole(1, 6), "It rolls again after a hit, up to so many hits", default=1)


class NovaCannonRules(Record):
    damage = key(DiceType())
    turret = key(Roll())
    template = key(_LENGTH)


class TorpedoRolls(Record):
    """A torpedo's tries at the armour, and the roll that each of a turret's dice must make."""

    tries = key(Whole(1, 10))
    turret_dice = key(Whole(1, 10))
    turret = key(Roll())


class GothicTorpedoRules(Record):
    speed = key(_LENGTH)
    reach = key(_LENGTH)
    damage = key(DiceType())
    interceptor = key(Roll())
    standard = key(RecordOf(TorpedoRolls))
    eldar = key(RecordOf(TorpedoRolls))
    boarding = WORDS


class GothicFighterLosses(Record):
    """The fighters that each face of a die kills."""

    standard = key(_FACES)
    eldar = key(_FACES)


class GothicFighterRules(Record):
    group = key(Whole(1, 12))
    endurance = key(Whole(1, 12))
    move = key(_LENGTH)
    second_move = key(_LENGTH)
    reach = key(_LENGTH)
    losses = key(RecordOf(GothicFighterLosses))


class GothicCraftKind(Record):
    title = key(Text(40))
    words = WORDS
    ships = optional(MODIFIER, "Added to its dice against ships; none if it has no such dice")
    dogfight = key(MODIFIER, "Added to its dice against fighters", default=0)
    raids = key(Flag(), "It makes hit-and-run attacks", default=False)


class GothicCritical(Record):
    text = key(Text(), default="")
    short = key(Text(), "For a compact sheet", default="")
    distance = optional(_LENGTH)
    offline = optional(Id(), "One of `mounts`, whose weapons it takes offline")
    half = key(Flag(), "It takes half of them, rounded up", default=False)
    ordnance = key(Flag(), "It takes torpedoes and launch bays as well as guns", default=False)


class GothicCriticalTables(Record):
    standard = key(ListOf(RecordOf(GothicCritical), least=6, most=6))
    eldar = key(ListOf(RecordOf(GothicCritical), least=6, most=6))


class GothicBoardingRules(Record):
    reach = key(_LENGTH)
    damage = key(DiceType())
    thresholds = key(ListOf(MODIFIER, least=2, most=2))
    odds = key(ListOf(MODIFIER, least=4, most=4))
    loser = key(ListOf(Roll(), least=4, most=4))
    winner = key(ListOf(Roll(), least=4, most=4))


class NamedArcs(Record):
    """The arcs that a profile means by a word such as Left or Front."""

    arcs = key(ArcsType())
    words = WORDS


class GothicMount(Record):
    arcs = optional(ArcsType())
    words = WORDS


class GothicRules(Record):
    mu_per_cm = key(_SHARE)
    cm_per_thrust = key(Number(1, 100))
    types = key(MapOf(RecordOf(GothicShipType)))
    unknown_type = key(Id())
    sailing = key(RecordOf(EldarMovement))
    hull = key(RecordOf(GothicHullRules))
    shields = key(RecordOf(GothicShieldRules))
    holofields = key(RecordOf(HolofieldRules))
    damage = key(MapOf(_FACES))
    reroll = key(RecordOf(BatteryReroll))
    usual_armour = key(Roll())
    bands = key(ListOf(_LENGTH, least=1, most=5))
    weapons = key(MapOf(RecordOf(GothicWeaponKind)))
    nova = key(RecordOf(NovaCannonRules))
    torpedoes = key(RecordOf(GothicTorpedoRules))
    fighters = key(RecordOf(GothicFighterRules))
    craft = key(MapOf(RecordOf(GothicCraftKind)))
    craft_without_rules = WORDS
    craft_counted_in = WORDS
    criticals = key(RecordOf(GothicCriticalTables))
    boarding = key(RecordOf(GothicBoardingRules))
    arcs = key(MapOf(RecordOf(NamedArcs)))
    facings = key(MapOf(RecordOf(NamedArcs)))
    other_facings = WORDS
    mounts = key(MapOf(RecordOf(GothicMount)))
    usual_mount = key(Id())


FIGURES = RecordOf(GothicRules)
