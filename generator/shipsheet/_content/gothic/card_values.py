"""The card's tables, worked out from the rules data so that house rules reach them."""

from collections.abc import Iterable, Mapping, Sequence

from shipsheet._content.gothic import wording
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.gothic.attacks import roll_at_fighters, roll_at_torpedoes
from shipsheet._rules.gothic.factions import GothicFaction
from shipsheet._rules.gothic.rules_data import (
    GothicBoardingRules,
    GothicCraftKind,
    GothicCriticalTables,
    GothicRules,
    GothicWeaponKind,
)
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._wording import capitalised, listed, repair_rolls, roll_text, signed

Rows = list[list[str]]

_SAMPLE_CM = 30


def card_values(
    rules: GothicRules,
    factions: Mapping[str, GothicFaction],
    designs: Sequence[GothicShip],
    measure: Measure,
) -> dict[str, object]:
    """With ships, the tables have rows only for what those have."""
    kinds = [
        kind
        for id, kind in reversed(rules.weapons.items())
        if not designs or any(ship.number_of(id) for ship in designs)
    ]
    craft = [
        kind
        for id, kind in rules.craft.items()
        if not designs or any(id in ship.craft for ship in designs)
    ]
    turret_dice = {
        whose: roll_at_fighters(rules, eldar).die
        for eldar, whose in wording.ORDNANCE.items()
        if not (designs and eldar) or any(ship.eldar_ordnance for ship in designs)
    }
    scaled = "Each ship has its own limits, on its sun rose (G10). Most have these:"
    sample = measure.length(_SAMPLE_CM * rules.mu_per_cm)
    return {
        "factions": factions,
        "repair_rolls": repair_rolls(rules.hull.repair_parties),
        "says": {
            "legs": scaled if rules.sailing.scaled else "The longest leg, by direction:",
            "like_batteries": _like_batteries(kinds),
            "raids": _raids(craft, designs),
            "cm_per_thrust": short(rules.cm_per_thrust),
            "range": f"{_SAMPLE_CM} cm on the profile becomes {sample}",
            "step": measure.length(1),
            "turret": {
                "standard": wording.turret_roll(roll_at_torpedoes(rules, eldar=False)),
                "eldar": wording.turret_roll(roll_at_torpedoes(rules, eldar=True)),
            },
        },
        "rows": {
            "turn_limits": [
                [id.capitalize(), str(each.turn_limit)] for id, each in rules.types.items()
            ],
            "dice": [
                ["Dice each", *wording.band_heads(rules, measure)],
                *(
                    [kind.plural.capitalize(), *wording.dice_by_band(kind, rules)]
                    for kind in kinds
                    if kind.fires == "dice"
                ),
            ],
            "damage": wording.damage_rows("Damage", rules),
            "hits": [
                [kind.title.capitalize(), wording.effect(kind, rules, measure)]
                for kind in kinds
                if kind.fires == "hits"
            ],
            "losses": wording.face_rows("Fighters lost", turret_dice),
            "craft": [
                [each.title.capitalize(), wording.against_ships(each), wording.in_dogfight(each)]
                for each in craft
            ],
            "shares": [[kind.plural.capitalize(), _share(kind)] for kind in kinds],
            "thresholds": _thresholds(rules.hull.thresholds),
            "criticals": _criticals(rules.criticals, measure),
            "modifiers": _boarding_modifiers(rules.boarding, _boarders(factions, designs)),
            "boarding": _boarding_criticals(rules.boarding),
        },
    }


def _like_batteries(kinds: Iterable[GothicWeaponKind]) -> str:
    """To follow another sentence."""
    others = [kind.plural for kind in kinds if kind.fires == "dice" and kind.title != "battery"]
    return f" {capitalised(listed(others, 'and'))} count as batteries." if others else ""


def _raids(craft: Iterable[GothicCraftKind], designs: Sequence[GothicShip]) -> str:
    """The hit-and-run attacks that these ships can make, to follow another sentence."""
    text = ""
    if any(kind.raids for kind in craft):
        text += (
            " An assault boat group with a boat left causes one by a **hit-and-run** attack (G33)."
        )
    if not designs or any(weapon.boarding for ship in designs for weapon in ship.weapons):
        text += " A boarding torpedo that gets through causes one, in place of its damage (G33)."
    return text


def _boarders(
    factions: Mapping[str, GothicFaction], designs: Sequence[GothicShip]
) -> list[GothicFaction]:
    """The factions with a modifier that one of these ships has."""
    modifiers = {ship.boarding for ship in designs}
    return [each for each in factions.values() if not designs or each.boarding in modifiers]


def _share(kind: GothicWeaponKind) -> str:
    text = str(kind.share) + (f" ({kind.ruling})" if kind.ruling else "")
    return text + (f"; {kind.holofield_share} for Eldar (G6)" if kind.holofield_share else "")


def _thresholds(rolls: list[int]) -> Rows:
    return [
        ["Row filled", *(str(row + 1) for row in range(len(rolls))), "Last"],
        ["System lost on", *map(roll_text, rolls), "Ship lost"],
    ]


def _criticals(tables: GothicCriticalTables, measure: Measure) -> Rows:
    pairs = enumerate(zip(tables.standard, tables.eldar, strict=True), start=1)
    return [
        [str(face), *(wording.critical(result, measure) or "Nothing" for result in pair)]
        for face, pair in pairs
    ]


def _boarding_modifiers(boarding: GothicBoardingRules, factions: Iterable[GothicFaction]) -> Rows:
    fleets: dict[int, list[str]] = {}
    for faction in factions:
        fleets.setdefault(faction.boarding, []).append(faction.name)
    return [
        ["Enemy has lost one / two hull rows", " / ".join(map(signed, boarding.thresholds))],
        ["Your value is higher / 2× / 3× / 4× theirs", " / ".join(map(signed, boarding.odds))],
        *([", ".join(names), signed(plus)] for plus, names in fleets.items() if plus),
    ]


def _boarding_criticals(boarding: GothicBoardingRules) -> Rows:
    return [
        ["Won by", *(str(gap + 1) for gap in range(len(boarding.loser))), "More"],
        ["Loser", *map(roll_text, boarding.loser), "Always"],
        ["Winner", *map(roll_text, boarding.winner), "Never"],
    ]
