"""The `figures` section of Gothic Thrust's rules, as typed records. Distances are in mu."""

from fractions import Fraction

from shipsheet._reading.field_types import Choice, Flag, Id, Number, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.field_types import ArcsType, DiceType, Distance, Roll
from shipsheet._rules.gothic.spelling import PhraseType

_PHRASES = ListOf(PhraseType(), most=100)
WORDS = key(
    _PHRASES, "The spellings by which a profile may name it; `*` is any letters", default=[]
)
_NEAR = key(_PHRASES, "Spellings of other things that are played as this, with a note", default=[])
COVERED = key(Flag(), "False where the conversion does not cover it", default=True)
MODIFIER = Whole(-5, 5)
_FACES = ListOf(Whole(0, 20), least=6, most=6)
_SHARE = Number(Fraction(1, 100), 10)
_LENGTH = Distance(Fraction(1, 10), 1000)


class GothicShipType(Record):
    turn_limit = key(Whole(0, 12), "The most clock points (30° each) that it may turn in a turn")
    words = WORDS
    covered = COVERED


class EldarMovement(Record):
    """The longest leg in each direction. If `scaled`, a ship's own three speeds replace them."""

    sunward = key(Distance(), "The longest leg towards the sun, in mu")
    away = key(Distance(), "The longest leg directly away from the sun, in mu")
    across = key(Distance(), "The longest leg in any other direction, in mu")
    scaled = key(Flag(), "Whether a ship's own three speeds replace these")


class GothicHullRules(Record):
    boxes_per_hit = key(Whole(1, 20), "The hull boxes for each hit of the profile")
    thresholds = key(
        ListOf(Roll(), least=1, most=10),
        "The least roll on which a system fails as each row is lost. The hull has one row more",
    )
    crew_per_hit = key(Whole(0, 20), "The crew stars for each hit of the profile")
    repair_parties = key(Whole(1, 6), "The most parties that may work on one repair")


class GothicShieldRules(Record):
    diamonds = key(Whole(1, 12), "The damage that each shield stops in a turn, drawn as diamonds")


class HolofieldRules(Record):
    armour = key(
        Roll(), "The armour that they count as against batteries, unless the ship's own is better"
    )
    save = key(Roll(), "The least roll that cancels any other hit")
    words = WORDS
    near = _NEAR


class BatteryReroll(Record):
    face = key(Whole(2, 6), "The least face that rolls again")
    armour = key(Roll(), "The armour whose line of `damage` a reroll reads")


class GothicWeaponKind(Record):
    order = key(
        Whole(),
        "A weapon is the first kind whose `words` are in its name; lower numbers are tried first",
        default=0,
    )
    title = key(Text(40), "What one is called")
    plural = key(Text(40), "What several are called")
    fires = key(
        Choice(["dice", "hits", "blast", "torpedoes", "craft"]),
        "How it attacks: with battery `dice`, with `hits` as a lance, with a nova `blast`, with "
        "`torpedoes` or with `craft`",
    )
    words = WORDS
    near = _NEAR
    symbol = key(Id(), "The name of its symbol")
    share = key(
        _SHARE,
        "How many the ship gets for each point of the profile's strength",
        default=Fraction(1),
    )
    ruling = key(
        Text(20), "The id of the ruling behind its share, to cite in the working", default=""
    )
    holofield_share = optional(_SHARE, "Its share on an Eldar ship, or one with holofields")
    dice = optional(
        ListOf(Whole(0, 20), least=1), "If it fires `dice`: how many in each range band"
    )
    hits_on = optional(Roll(), "If it fires `hits`: the least roll that hits")
    damage = optional(Whole(1, 100), "If it fires `hits`: the damage of each")
    most_hits = key(Whole(1, 6), "It rolls again after a hit, up to so many hits", default=1)


class NovaCannonRules(Record):
    damage = key(DiceType(), "The dice of damage to each ship under the template")
    turret = key(Roll(), "The least roll on which a turret takes one of those dice away")
    template = key(_LENGTH, "The template's width, in mu")


class TorpedoRolls(Record):
    """A torpedo's tries at the armour, and the roll that each of a turret's dice must make."""

    tries = key(
        Whole(1, 10), "The dice that a torpedo rolls at a ship's armour; one success is enough"
    )
    turret_dice = key(Whole(1, 10), "The dice that a turret rolls at a torpedo")
    turret = key(Roll(), "The least roll that all of those dice must make to stop it")


class GothicTorpedoRules(Record):
    speed = key(_LENGTH, "How far they run in a turn, in mu")
    reach = key(_LENGTH, "How near their path a ship must be for them to attack it, in mu")
    damage = key(DiceType(), "The dice of damage for each that hits")
    interceptor = key(Roll(), "The least roll on which an interceptor stops one")
    standard = key(RecordOf(TorpedoRolls), "The rolls for torpedoes that are not Eldar")
    eldar = key(RecordOf(TorpedoRolls), "The rolls for Eldar torpedoes")
    boarding = key(
        _PHRASES, "Words in a launcher's name or range that mean boarding torpedoes", default=[]
    )


class GothicFighterLosses(Record):
    """The fighters that each face of a die kills."""

    standard = key(_FACES, "Against craft that are not Eldar")
    eldar = key(_FACES, "Against Eldar craft")


class GothicFighterRules(Record):
    group = key(Whole(1, 12), "The craft in a group")
    endurance = key(Whole(1, 12), "A group's endurance; an attack or a second move costs 1")
    move = key(_LENGTH, "How far a group moves before the ships, in mu")
    second_move = key(_LENGTH, "How far it may move after the ships, in mu")
    reach = key(_LENGTH, "The range of its attack, in mu")
    losses = key(
        RecordOf(GothicFighterLosses),
        "The craft that a turret's or a fighter's die kills on each face, from 1 to 6",
    )


class GothicCraftKind(Record):
    title = key(Text(40), "What they are called, in the plural")
    words = WORDS
    ships = optional(
        MODIFIER,
        "What is added to each of its dice against ships. Without this it does them no damage",
    )
    dogfight = key(MODIFIER, "What is added to each of its dice against fighters", default=0)
    raids = key(Flag(), "Whether it makes hit-and-run attacks", default=False)


class GothicCritical(Record):
    text = key(Text(), "What happens", default="")
    short = key(Text(), "A word or two for it, for a compact sheet", default="")
    distance = optional(_LENGTH, "A distance in mu, printed after the text")
    offline = optional(Id(), "One of `mounts`, whose weapons it takes offline")
    half = key(Flag(), "Whether it takes only half of them, rounded up", default=False)
    ordnance = key(Flag(), "Whether it takes torpedoes offline as well as guns", default=False)


class GothicCriticalTables(Record):
    standard = key(
        ListOf(RecordOf(GothicCritical), least=6, most=6),
        "A list of six results, by the face of the die, for most ships",
    )
    eldar = key(
        ListOf(RecordOf(GothicCritical), least=6, most=6),
        "The same list for Eldar ships that have no drive",
    )


class GothicBoardingRules(Record):
    reach = key(_LENGTH, "The greatest range for boarding, in mu")
    damage = key(
        DiceType(), "The dice of damage for each point by which a side loses, and to both on a tie"
    )
    thresholds = key(
        ListOf(MODIFIER, least=2, most=2),
        "What is added to the roll against an enemy that has lost one hull row, and two",
    )
    odds = key(
        ListOf(MODIFIER, least=4, most=4),
        "What is added for a higher boarding value, and for two, three and four times the enemy's",
    )
    loser = key(
        ListOf(Roll(), least=4, most=4),
        "The least roll on which the loser takes a critical, at a difference of 1, 2, 3 and 4",
    )
    winner = key(ListOf(Roll(), least=4, most=4), "The same rolls for the winner")


class NamedArcs(Record):
    """The arcs that a profile means by a word such as Left or Front."""

    arcs = key(ArcsType(), "The Full Thrust arcs that it stands for")
    words = WORDS


class GothicMount(Record):
    arcs = optional(
        ArcsType(),
        "The arcs of such a weapon that gives none. A weapon with just these arcs, and no mount "
        "in its name, has this mount",
    )
    words = WORDS


class GothicRules(Record):
    mu_per_cm = key(_SHARE, "The mu that each cm of a profile's ranges becomes")
    cm_per_thrust = key(Number(1, 100), "The cm of a profile's speed that make one point of thrust")
    types = key(MapOf(RecordOf(GothicShipType)), "The types of ship, by id")
    unknown_type = key(Id(), "The one of `types` that a ship is played as if its own is not known")
    sailing = key(RecordOf(EldarMovement), "How Eldar ships move: in two straight legs a turn")
    hull = key(RecordOf(GothicHullRules), "How a profile's hits become a hull")
    shields = key(RecordOf(GothicShieldRules), "What shields do")
    holofields = key(RecordOf(HolofieldRules), "What holofields do")
    damage = key(
        MapOf(_FACES),
        "By the target's armour, the damage of a battery die on each face, from 1 to 6",
    )
    reroll = key(RecordOf(BatteryReroll), "When a die rolls again")
    usual_armour = key(Roll(), "The armour of the target in a ship's chart of mean damage")
    bands = key(
        ListOf(_LENGTH, least=1, most=5),
        "Where each range band of a battery ends, in mu. One more band has no end",
    )
    weapons = key(MapOf(RecordOf(GothicWeaponKind)), "The kinds of weapon, by id")
    nova = key(RecordOf(NovaCannonRules), "What a nova cannon does")
    torpedoes = key(RecordOf(GothicTorpedoRules), "What torpedoes do")
    fighters = key(RecordOf(GothicFighterRules), "The figures that all craft share")
    craft = key(MapOf(RecordOf(GothicCraftKind)), "The kinds of craft, by id")
    craft_without_rules = key(
        _PHRASES,
        "Names of craft that are reported as not converted, even if a kind's `words` fit them",
        default=[],
    )
    craft_counted_in = key(
        _PHRASES,
        "Words after a bay's strength that are passed over, as in `2 Squadrons`",
        default=[],
    )
    criticals = key(RecordOf(GothicCriticalTables), "The tables of critical hits")
    boarding = key(RecordOf(GothicBoardingRules), "The rolls of a boarding action")
    arcs = key(MapOf(RecordOf(NamedArcs)), "A profile's words for a weapon's arcs, by id")
    facings = key(
        MapOf(RecordOf(NamedArcs)), "A profile's words for the sides of its armour, by id"
    )
    other_facings = key(
        _PHRASES, "Words in a profile's armour that mean every side not named", default=[]
    )
    mounts = key(MapOf(RecordOf(GothicMount)), "Where weapons are mounted, for criticals, by id")
    usual_mount = key(Id(), "The one of `mounts` for a weapon whose name and arcs give none")


FIGURES = RecordOf(GothicRules)
