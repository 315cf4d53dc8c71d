"""The game's tables in words, for the card and for `explain`."""

from collections.abc import Iterable, Iterator

from shipsheet._content.game_content import Explanation
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import Value
from shipsheet._rules.warp_ships.design import evasion_bonus
from shipsheet._rules.warp_ships.figures import (
    EXO_BEAM,
    LAUNCHER,
    mode_id,
    severities_of,
    sizes_of,
    systems_of,
    weapons_of,
)
from shipsheet._rules.warp_ships.wording import (
    MISSILE_HEADS,
    fraction_text,
    missile_figures,
    mode_figures,
    result_text,
    rolls_text,
    weapon_figures,
)
from shipsheet._wording import signed

Rows = tuple[tuple[str, ...], ...]

_WILD = "One die of each roll is **wild**: whenever it shows 6, roll it again and add (W4)."
_TAME = "The printed odds leave out Mini-Six's wild die (W4)."


def card_facts(figures: ParsedRecord) -> dict[str, Value]:
    most_arrays = max(mode["arrays"] for mode in figures["exo_beam_modes"].values())
    return {
        "share_per_target": fraction_text(figures["attack"]["share_per_target"]),
        "wild_die_rule": _WILD if figures["wild_die"] else _TAME,
        "warhead": signed(figures["warhead_scale"]),
        "most_arrays": fraction_text(most_arrays),
        "effect_faces": {id: rolls_text(faces) for id, faces in figures["effects"].items()},
        **_conversion_rows(figures),
        **_weapon_rows(figures),
        **_missile_rows(figures),
        **_damage_rows(figures),
    }


def _conversion_rows(figures: ParsedRecord) -> dict[str, Value]:
    sizes = sizes_of(figures).items()
    return {
        "size_rows": [(id, signed(size["scale"]), size["examples"]) for id, size in sizes],
        "armour_rows": [(row["name"], str(row["body"])) for row in figures["armor"].values()],
        "agility_rows": [
            (
                signed(row["agility"]),
                str(row["move"]),
                str(row["mnv"]),
                signed(evasion_bonus(row["mnv"], figures)),
            )
            for row in figures["agility"]
        ],
    }


def _weapon_rows(figures: ParsedRecord) -> dict[str, Value]:
    weapons = weapons_of(figures)
    return {
        "weapon_rows": [
            (code, weapon["name"], f"{weapon['tech_level']}+", *weapon_figures(weapon))
            for code, weapon in weapons.items()
        ],
        "depletion_rows": [
            (weapon["name"], str(weapon["depletion"] or "Set by the GM"))
            for weapon in weapons.values()
            if weapon["depletion"] or weapon["kind"] == LAUNCHER
        ],
        "mode_rows": [
            (id.capitalize(), *mode_figures(mode)) for id, mode in figures["exo_beam_modes"].items()
        ],
    }


def _missile_rows(figures: ParsedRecord) -> dict[str, Value]:
    """In two tables, since a card's column is narrow."""
    ratings, habits = [], []
    for missile in figures["missiles"].values():
        scale, warp, *others = missile_figures(missile)
        ratings.append((missile["name"], scale, *others))
        if missile["does"] or missile["warp"] is not None:
            habits.append((missile["name"], warp, missile["does"]))
    return {"missile_rows": ratings, "missile_habit_rows": habits}


def _damage_rows(figures: ParsedRecord) -> dict[str, Value]:
    return {
        "severity_rows": [*severity_rows(figures)],
        "system_rows": [*system_rows(systems_of(figures).values())],
        "structure_rows": [*structure_rows(figures)],
    }


def severity_rows(figures: ParsedRecord) -> Rows:
    return tuple(
        (f"{severity['times']} × Body".removeprefix("1 × "), id.capitalize(), severity["lasts"])
        for id, severity in severities_of(figures).items()
    )


def system_rows(systems: Iterable[ParsedRecord]) -> Rows:
    return tuple((rolls_text(each["rolls"]), each["name"], result_text(each)) for each in systems)


def structure_rows(figures: ParsedRecord) -> Rows:
    return tuple((level["name"], level["means"]) for level in figures["structure"])


def _mode_fact(id: str, mode: ParsedRecord) -> tuple[str, str]:
    arrays, scale, damage = mode_figures(mode)
    return id.capitalize(), f"{damage} at Scale {scale}; arrays: {arrays}"


def explanations(figures: ParsedRecord) -> Iterator[tuple[str, Explanation]]:
    for code, weapon in figures["weapons"].items():
        facts = [("Tech level", f"{weapon['tech_level']} or more")]
        facts += zip(("Scale", "Damage"), weapon_figures(weapon), strict=True)
        facts += [("Depletion", str(weapon["depletion"]))] if weapon["depletion"] else []
        if weapon["kind"] == EXO_BEAM:
            facts[1:3] = [_mode_fact(*each) for each in figures["exo_beam_modes"].items()]
        yield code, Explanation(f"{weapon['name']} ({code.upper()})", tuple(facts))
    for id, mode in figures["exo_beam_modes"].items():
        facts = list(zip(("Arrays", "Scale", "Damage"), mode_figures(mode), strict=True))
        yield mode_id(id).lower(), Explanation(f"{id.capitalize()} exo-beam", tuple(facts))
    for id, missile in figures["missiles"].items():
        facts = list(zip(MISSILE_HEADS, missile_figures(missile), strict=True))
        facts += [("Warhead Scale", signed(figures["warhead_scale"]))] if missile["damage"] else []
        facts += [("What it does", missile["does"])] if missile["does"] else []
        yield id, Explanation(missile["name"], tuple(facts))
    for id, system in figures["systems"].items():
        facts = [("Hit on", rolls_text(system["rolls"])), ("Result", result_text(system))]
        yield id, Explanation(system["name"], tuple(facts))
