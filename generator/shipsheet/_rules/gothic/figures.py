"""The form of the rules' figures, and the faults in them that a form cannot see."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from shipsheet._arcs import ALL_ROUND
from shipsheet._reading.field_types import Choice, Colour, Flag, Id, Number, Text, Whole
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Field, Form, ListOf, MapOf, ParsedRecord
from shipsheet._reading.words import suggestion
from shipsheet._rules.field_types import ArcsType, DiceType, Distance, Roll
from shipsheet._rules.gothic.spelling import PhraseType

_PHRASES = ListOf(PhraseType(), most=100)
_WORDS = Field(_PHRASES, "The spellings by which it is known", ())
_NEAR = Field(_PHRASES, "Spellings that are played as this, and reported", ())
_COVERED = Field(Flag(), "False where the conversion does not cover it", True)
_FACES = ListOf(Whole(0, 20), least=6, most=6)
_SHARE = Number(Fraction(1, 100), 10)
_LENGTH = Distance(Fraction(1, 10), 1000)
_MODIFIER = Whole(-5, 5)
_ROLLS = ListOf(Roll(), least=1, most=10)
_ARC_WORDS = MapOf(Form({"arcs": ArcsType(), "words": _WORDS}))
_RUN = Form({"tries": Whole(1, 10), "turret_dice": Whole(1, 10), "turret": Roll()})
_CRITICALS = ListOf(
    Form(
        {
            "text": Field(Text(), default=""),
            "short": Field(Text(), "For a compact sheet", ""),
            "distance": Field(_LENGTH),
        }
    ),
    least=6,
    most=6,
)
_NEEDED = {"dice": ("dice",), "hits": ("hits_on", "damage")}

_WEAPON = Form(
    {
        "order": Field(Whole(), "Kinds with lower numbers are tried first", 0),
        "title": Text(40),
        "plural": Text(40),
        "fires": Choice(["dice", "hits", "blast", "torpedoes", "craft"]),
        "words": _WORDS,
        "near": _NEAR,
        "symbol": Id(),
        "share": Field(_SHARE, "How many for each point of strength", Fraction(1)),
        "ruling": Field(Text(20), "The ruling behind its share, for the working", ""),
        "holofield_share": Field(_SHARE, "The same, on a ship with holofields"),
        "dice": Field(ListOf(Whole(0, 20), least=1), "Battery dice in each band"),
        "hits_on": Field(Roll(), "The roll for a hit"),
        "damage": Field(Whole(1, 100), "For each hit"),
        "most_hits": Field(Whole(1, 6), "It rolls again after a hit, up to so many hits", 1),
    }
)
_CRAFT = Form(
    {
        "title": Text(40),
        "words": _WORDS,
        "ships": Field(_MODIFIER, "Added to its dice against ships; none if it has no such dice"),
        "dogfight": Field(_MODIFIER, "Added to its dice against fighters", 0),
        "raids": Field(Flag(), "It makes hit-and-run attacks", False),
    }
)
_FACTION = Form(
    {
        "title": Text(40),
        "words": _WORDS,
        "colour": Field(Colour(), default=""),
        "boarding": Field(_MODIFIER, "Added to its boarding rolls", 0),
        "eldar": Field(Flag(), "It has Eldar torpedoes and craft", False),
        "covered": _COVERED,
    }
)
FIGURES = Form(
    {
        "mu_per_cm": _SHARE,
        "cm_per_thrust": Number(1, 100),
        "types": MapOf(Form({"turn_limit": Whole(0, 12), "words": _WORDS, "covered": _COVERED})),
        "unknown_type": Id(),
        "sailing": Form(
            {"sunward": Distance(), "away": Distance(), "across": Distance(), "scaled": Flag()}
        ),
        "hull": Form(
            {
                "boxes_per_hit": Whole(1, 20),
                "thresholds": _ROLLS,
                "crew_per_hit": Whole(0, 20),
                "repair_parties": Whole(1, 6),
            }
        ),
        "shields": Form({"diamonds": Whole(1, 12), "turns": Whole(1, 30)}),
        "holofields": Form({"armour": Roll(), "save": Roll(), "words": _WORDS, "near": _NEAR}),
        "damage": MapOf(_FACES),
        "reroll": Form({"face": Whole(2, 6), "armour": Roll()}),
        "usual_armour": Roll(),
        "bands": ListOf(_LENGTH, least=1, most=5),
        "weapons": MapOf(_WEAPON),
        "nova": Form({"damage": DiceType(), "turret": Roll(), "template": _LENGTH}),
        "torpedoes": Form(
            {
                "speed": _LENGTH,
                "reach": _LENGTH,
                "damage": DiceType(),
                "interceptor": Roll(),
                "standard": _RUN,
                "eldar": _RUN,
                "boarding": _WORDS,
            }
        ),
        "fighters": Form(
            {
                "group": Whole(1, 12),
                "endurance": Whole(1, 12),
                "move": _LENGTH,
                "second_move": _LENGTH,
                "reach": _LENGTH,
                "losses": Form({"standard": _FACES, "eldar": _FACES}),
            }
        ),
        "craft": MapOf(_CRAFT),
        "craft_without_rules": _WORDS,
        "craft_counted_in": _WORDS,
        "criticals": Form({"standard": _CRITICALS, "eldar": _CRITICALS}),
        "boarding": Form(
            {
                "reach": _LENGTH,
                "damage": DiceType(),
                "thresholds": ListOf(_MODIFIER, least=2, most=2),
                "odds": ListOf(_MODIFIER, least=4, most=4),
                "loser": ListOf(Roll(), least=4, most=4),
                "winner": ListOf(Roll(), least=4, most=4),
            }
        ),
        "factions": MapOf(_FACTION),
        "arcs": _ARC_WORDS,
        "facings": _ARC_WORDS,
        "other_facings": _WORDS,
        "mounts": MapOf(Form({"arcs": Field(ArcsType()), "words": _WORDS})),
        "usual_mount": Id(),
    }
)


def check_figures(figures: ParsedRecord) -> Iterator[Finding]:
    yield from _check_references(figures)
    for armour in figures["damage"]:
        if armour not in tuple("123456"):
            message = f"a line of damage is named for an armour from 1 to 6, not {armour!r}"
            yield error(figures["damage"].place(armour), "bad-rules", message)
    if any(near >= far for near, far in pairwise(figures["bands"])):
        message = "each band must end further out than the one before it"
        yield error(figures.place("bands"), "bad-rules", message)
    faced = sorted(arc for facing in figures["facings"].values() for arc in facing["arcs"])
    if faced != sorted(ALL_ROUND):
        message = "each of the six arcs must be in just one of the facings"
        yield error(figures.place("facings"), "bad-rules", message)
    if not figures["nova"]["damage"].number:
        message = "a nova cannon's damage must be dice, such as 2D6, for turrets to take away"
        yield error(figures["nova"].place("damage"), "bad-rules", message)
    for id, weapon in figures["weapons"].items():
        yield from _check_weapon(id, weapon, len(figures["bands"]) + 1)


def _check_references(figures: ParsedRecord) -> Iterator[Finding]:
    for entry, key, table in (
        (figures, "unknown_type", "types"),
        (figures, "usual_mount", "mounts"),
        (figures, "usual_armour", "damage"),
        (figures["reroll"], "armour", "damage"),
        (figures["holofields"], "armour", "damage"),
    ):
        if (name := str(entry[key])) not in figures[table]:
            message = f"{key} is {name}, which {table} lacks; {suggestion(name, figures[table])}"
            yield error(entry.place(key), "bad-rules", message)


def _check_weapon(id: str, weapon: ParsedRecord, bands: int) -> Iterator[Finding]:
    for key in _NEEDED.get(weapon["fires"], ()):
        if weapon[key] is None:
            message = f"{id} fires {weapon['fires']}, so it needs a value for {key!r}"
            yield error(weapon.place(), "bad-rules", message)
    if weapon["dice"] and len(weapon["dice"]) != bands:
        message = f"{id} needs dice for each of the {bands} bands, not {len(weapon['dice'])}"
        yield error(weapon.place("dice"), "bad-rules", message)
