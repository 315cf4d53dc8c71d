"""What the `explain` command says of each ship type, weapon and system."""

from collections.abc import Iterator

from shipsheet._content.game_content import Explanation
from shipsheet._content.leviathan.wording import reactor_roll, salvo_figures, spinal_rolls
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.words import fold
from shipsheet._rules.leviathan.attacks import every_salvo, every_spinal
from shipsheet._rules.leviathan.rules_data import LeviathanRules
from shipsheet._rules.leviathan.wording import ROUNDED, dice_text
from shipsheet._wording import capitalised, plural, roll_text, scores_text

_MU = Measure()


def explanations(rules: LeviathanRules) -> dict[str, Explanation]:
    every = (*_types(rules), *_weapons(rules), *_systems(rules))
    return {fold(id): explanation for id, explanation in every}


def _types(rules: LeviathanRules) -> Iterator[tuple[str, Explanation]]:
    for name, ship_type in rules.types.as_typed().items():
        lines = (
            ("Mass", str(ship_type.mass)),
            ("Screens", str(ship_type.screens)),
            ("PDAFs", str(ship_type.pdaf)),
            ("Detonation", dice_text(ship_type.detonation)),
        )
        yield name, Explanation(capitalised(name), lines)


def _weapons(rules: LeviathanRules) -> Iterator[tuple[str, Explanation]]:
    bays, pdaf = rules.bays, rules.pdaf
    bands = zip(bays.ranges, bays.bands, strict=True)
    lines: tuple[tuple[str, str], ...] = (
        ("Arcs", "F, P, S or A"),
        ("Dice", f"Leviathan damage ÷ {bays.damage_per_die}, {ROUNDED[bays.rounding]}"),
        ("Bands", "; ".join(f"{_MU.band(band)} from range {row.hexes}" for band, row in bands)),
        *((f"Screen {level}", scores_text(scores)) for level, scores in enumerate(bays.scores)),
        ("Rerolls", f"On {roll_text(rules.reroll_on)}, against the same screen"),
    )
    yield "bay", Explanation("Laser bay", lines)
    lines = (("Range", short(pdaf.range)), ("Kills", scores_text(pdaf.scores)))
    yield "pdaf", Explanation("PDAF", lines)
    for letter, salvo in every_salvo(rules).items():
        salvoes, hits, damage = salvo_figures(letter, rules)
        lines = (
            ("Salvoes", salvoes),
            ("Missiles that hit", hits),
            ("Damage each", f"{damage}, less the screen level"),
            ("Range", short(salvo.launch)),
        )
        yield f"missile-{letter}", Explanation(f"Missile type {letter}", lines)
    for letter, mount in every_spinal(rules).items():
        rolls = (f"{roll} at {_MU.band(band)}" for band, roll in spinal_rolls(mount).items())
        lines = (("Damage", dice_text(mount.shots[0].damage)), ("Hits on", ", ".join(rolls)))
        yield f"spinal-{letter}", Explanation(f"Spinal mount type {letter}", lines)


def _systems(rules: LeviathanRules) -> Iterator[tuple[str, Explanation]]:
    """The systems that every ship has, by their keys on the sheet."""
    no_cic = f"Its bays add {rules.bays.lost_cic_screens} to a target's screen level"
    no_block = f"One block fewer; {reactor_roll(rules.power)} detonates the ship"
    boxes = plural(rules.core.life_support_boxes, "box", "boxes")
    for id, title, number, failure in (
        ("cic", "Combat Information Centre", 1, no_cic),
        ("power", "Power block", rules.power.blocks, no_block),
        ("bridge", "Bridge", rules.core.bridges, "Out of control, but only once all are out"),
        ("life-support", "Life support", boxes, "Cross off a box; it stops with the last"),
    ):
        yield id, Explanation(title, (("A ship has", str(number)), ("If it fails", failure)))
