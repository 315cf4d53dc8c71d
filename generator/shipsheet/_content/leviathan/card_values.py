"""Worked-out values for the placeholders in `shipdata/leviathan/card.yaml`."""

from collections.abc import Sequence

from shipsheet._content.leviathan.wording import (
    safe_rolls,
    salvo_figures,
    screen_name,
    spinal_rolls,
)
from shipsheet._measure import Band, Measure
from shipsheet._rules.derived import Value
from shipsheet._rules.leviathan.attacks import bay_die, every_salvo, every_spinal, spinal_attack
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.rules_data import LeviathanRules
from shipsheet._rules.leviathan.wording import ROUNDED, dice_text
from shipsheet._wording import capitalised, listed, repair_rolls, roll_text, scores_text


def card_values(
    rules: LeviathanRules, designs: Sequence[LeviathanShip], measure: Measure
) -> dict[str, Value]:
    bays, craft = rules.bays, rules.craft
    return {
        "bay_bands": listed(map(measure.band, bays.ranges), "and"),
        "repair_rolls": repair_rolls(rules.hull.repair_parties),
        "bay_hexes": listed((band.hexes for band in bays.bands), "and"),
        "bay_kills": scores_text(bays.scores_at_fighters),
        "pdaf_kills": scores_text(rules.pdaf.scores),
        "fighter_kills": scores_text(bays.scores[0]),
        "spinal_bands": listed(map(measure.band, _spinal_bands(rules, designs)), "and"),
        "armour_rounded": ROUNDED[rules.armour.rounding],
        "craft_rounded": ROUNDED[craft.rounding],
        "dice_rounded": ROUNDED[bays.rounding],
        "launch_share": str(craft.launch_share),
        "land_share": str(craft.land_share),
        "squadron_fighters": craft.squadron_dice * craft.fighters.per_die,
        "hulk_die": dice_text(rules.hulk.die),
        "hulk_safe": safe_rolls(rules.hulk),
        "bridge_roll": dice_text(rules.core.bridge_roll),
        "life_support_turns": dice_text(rules.core.life_support_turns),
        **_table_rows(rules, designs, measure),
    }


def _spinal_bands(rules: LeviathanRules, designs: Sequence[LeviathanShip]) -> Sequence[Band]:
    """The bands that these ships' mounts reach, or else every band."""
    mounts = (spinal_attack(ship.spinal.letter, rules) for ship in designs if ship.spinal)
    return max((list(spinal_rolls(each)) for each in mounts), key=len, default=rules.spinals.ranges)


def _table_rows(
    rules: LeviathanRules, designs: Sequence[LeviathanShip], measure: Measure
) -> dict[str, Value]:
    """The rows of whole tables, for the types that these ships have, or else for every type."""
    salvos = {ship.salvo.letter for ship in designs if ship.salvo}
    spinals = {ship.spinal.letter for ship in designs if ship.spinal}
    types = [ship.type for ship in designs]
    thresholds = zip(rules.hull.thresholds, rules.hull.core_thresholds, strict=True)
    return {
        "score_rows": [
            [screen_name(level), *(str(score or "–") for score in die.first)]
            for level, die in enumerate(bay_die(rules).by_level)
        ],
        "missile_rows": [
            [letter, *salvo_figures(letter, rules), measure.number(salvo.launch)]
            for letter, salvo in every_salvo(rules).items()
            if not designs or letter in salvos
        ],
        "spinal_rows": [
            [
                letter,
                dice_text(mount.shots[0].damage),
                measure.number(mount.shots[-1].up_to),
                " / ".join(spinal_rolls(mount).values()),
            ]
            for letter, mount in every_spinal(rules).items()
            if not designs or letter in spinals
        ],
        "type_rows": [
            [capitalised(name), *map(str, (type.mass, type.screens, type.pdaf, type.detonation))]
            for name, type in rules.types.as_typed().items()
            if not designs or type in types
        ],
        "threshold_rows": [
            [str(row), *map(roll_text, rolls)] for row, rolls in enumerate(thresholds, start=1)
        ],
    }
