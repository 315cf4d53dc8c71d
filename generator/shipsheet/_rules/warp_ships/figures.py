"""The form of the game's tables, and the faults in them that a form cannot see."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from shipsheet._reading.field_types import Choice, Flag, Number, Text, Whole
from shipsheet._reading.findings import Finding, Place, error
from shipsheet._reading.forms import Field, Form, ListOf, MapOf, ParsedRecord
from shipsheet._rules.field_types import DiceType, Roll
from shipsheet._rules.warp_ships.die_codes import DieCodeType
from shipsheet._wording import listed

CONVENTIONAL, EXO_BEAM, LAUNCHER = "conventional", "exo-beam", "launcher"

_KIND = Choice((CONVENTIONAL, EXO_BEAM, LAUNCHER))
_NAME = Text(longest=60)
_LINE = Text(longest=200)
_SCALE = Whole(-100, 100)
_TOTAL = Whole(0, 200)
_DICE = DieCodeType()
_DAMAGE = Field(_DICE, "With none, it is printed as special")
_FACES = ListOf(Roll(), least=1, most=6)

_WEAPON = Form(
    {
        "name": _NAME,
        "kind": Field(_KIND, default=CONVENTIONAL),
        "tech_level": Whole(),
        "scale": Field(_SCALE, "With none, it has its ship's"),
        "damage": _DAMAGE,
        "depletion": Field(DiceType(), "Rolled after each shot"),
    }
)
_MISSILE = Form(
    {
        "name": _NAME,
        "scale": _SCALE,
        "warp": Field(Whole(), "Its best warp factor, if it has a drive"),
        "agility": _TOTAL,
        "eccm": Field(_TOTAL, "With none, it cannot be lured"),
        "damage": _DAMAGE,
        "does": Field(_LINE, default=""),
    }
)
_SYSTEM = Form(
    {
        "rolls": ListOf(Whole(1), least=1),
        "name": _NAME,
        "result": _LINE,
        "steps": Field(ListOf(Text(longest=12), most=8), "Penalties that grow with each hit", ()),
        "needs": Field(ListOf(_KIND), "Aboard only with a weapon of one of these kinds", ()),
    }
)
_MODE = Form({"arrays": Number(Fraction(1, 100), 100), "scale": _SCALE, "damage": _DICE})
_AGILITY = Form({"agility": Whole(-20, 20), "move": DieCodeType(0), "mnv": DieCodeType(0)})
_LEVEL = Form({"name": _NAME, "short": Field(_NAME, "For the sheet", ""), "means": _LINE})
_ATTACK = Form(
    {
        "defence": _TOTAL,
        "defence_per_die": Whole(0, 20),
        "share_per_target": Number(Fraction(1, 100), 1),
    }
)

FIGURES = Form(
    {
        "skill": _NAME,
        "wild_die": Flag(),
        "sizes": MapOf(Form({"scale": _SCALE, "examples": Field(_LINE, default="")})),
        "armor": MapOf(Form({"name": _NAME, "body": _DICE})),
        "agility": ListOf(_AGILITY, least=1),
        "attack": _ATTACK,
        "weapons": MapOf(_WEAPON),
        "exo_beam_modes": MapOf(_MODE),
        "warhead_scale": _SCALE,
        "missiles": MapOf(_MISSILE),
        "severities": MapOf(Form({"times": Whole(1, 10), "lasts": _LINE})),
        "effects": Form({"mnv": _FACES, "system": _FACES, "structure": _FACES}),
        "mnv_lost": Whole(1, 10),
        "system_dice": Whole(1, 4),
        "systems": MapOf(_SYSTEM),
        "structure": ListOf(_LEVEL, least=1, most=20),
        "tables": Form({"skills": ListOf(_DICE, 1, 20), "totals": ListOf(_TOTAL, 1, 60)}),
    }
)


def as_spelt(table: ParsedRecord) -> dict[str, ParsedRecord]:
    """A table by its ids as they were typed: `III`, not `iii`."""
    return {table.node.pairs[key].key.text: row for key, row in table.items()}


def sizes_of(figures: ParsedRecord) -> dict[str, ParsedRecord]:
    """Smallest first, wherever house rules added theirs."""
    return dict(sorted(as_spelt(figures["sizes"]).items(), key=lambda size: size[1]["scale"]))


def weapons_of(figures: ParsedRecord) -> dict[str, ParsedRecord]:
    return {code.upper(): weapon for code, weapon in figures["weapons"].items()}


def mode_id(mode: str) -> str:
    """What stands for an exo-beam mode among weapons' codes and missiles' ids."""
    return f"EB-{mode}"


def severities_of(figures: ParsedRecord) -> dict[str, ParsedRecord]:
    """Mildest first."""
    return dict(sorted(figures["severities"].items(), key=lambda severity: severity[1]["times"]))


def systems_of(figures: ParsedRecord) -> dict[str, ParsedRecord]:
    """In the order of their rolls."""
    return dict(sorted(figures["systems"].items(), key=lambda system: min(system[1]["rolls"])))


def check_figures(figures: ParsedRecord) -> Iterator[Finding]:
    for table in ("sizes", "armor", "weapons", "exo_beam_modes", "missiles", "severities"):
        if not figures[table]:
            yield _fault(figures.place(table), f"{table} is empty; keep at least one entry")
    for lower, higher in pairwise(figures["agility"]):
        if higher["agility"] != lower["agility"] + 1:
            message = f"agility must rise by one a line; write {lower['agility'] + 1} here"
            yield _fault(higher.place("agility"), message)
            break
    for (mild, first), (worse, second) in pairwise(severities_of(figures).items()):
        if first["times"] == second["times"]:
            message = f"{mild} and {worse} both need {first['times']} times Body; change one"
            yield _fault(figures.place("severities"), message)
    for armour in figures["armor"].values():
        if armour["body"].number + armour["body"].plus < 1:
            yield _fault(armour.place("body"), "Body must always roll at least 1; take less off")
    faces = [face for faces in figures["effects"].values() for face in faces]
    yield from _check_rolls(figures, "effects", faces, 1)
    rolls = [roll for system in figures["systems"].values() for roll in system["rolls"]]
    yield from _check_rolls(figures, "systems", rolls, figures["system_dice"])
    yield from _check_weapons(figures)


def _check_rolls(
    figures: ParsedRecord, table: str, rolls: list[int], dice: int
) -> Iterator[Finding]:
    """Whatever the dice show, the table must have just one answer."""
    possible, given = Counter(range(dice, 6 * dice + 1)), Counter(rolls)
    for wrong, fault in ((possible - given, "nothing has"), (given - possible, "too many have")):
        if wrong:
            message = (
                f"in {table}, {fault} the roll {listed(sorted(wrong))}; "
                f"give each roll from {dice} to {6 * dice} once, and no other"
            )
            yield _fault(figures.place(table), message)


def _check_weapons(figures: ParsedRecord) -> Iterator[Finding]:
    taken = dict.fromkeys(figures["missiles"], "a missile")
    taken |= {mode_id(mode).lower(): "an exo-beam mode" for mode in figures["exo_beam_modes"]}
    for code, weapon in weapons_of(figures).items():
        if other := taken.get(code.lower()):
            yield _fault(weapon.place(), f"{code} is the id of {other} too; rename one")
        if weapon["kind"] != CONVENTIONAL and weapon["damage"]:
            table = "missiles" if weapon["kind"] == LAUNCHER else "exo_beam_modes"
            message = f"{code} has no damage of its own; change it under {table}"
            yield _fault(weapon.place("damage"), message)


def _fault(place: Place, message: str) -> Finding:
    return error(place, "bad-rules", message)
