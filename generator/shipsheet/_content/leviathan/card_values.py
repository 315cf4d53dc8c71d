"""Worked-out figures for the card's placeholders, and what `explain` says of each system."""

from collections.abc import Iterator

from shipsheet._content.game_content import Explanation
from shipsheet._content.leviathan.wreck_tables import safe_rolls
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.words import fold
from shipsheet._rules.derived import Value
from shipsheet._rules.leviathan.design import launchers, spinals
from shipsheet._rules.leviathan.figures import as_typed
from shipsheet._rules.leviathan.odds import bands_of, spinal_bands
from shipsheet._rules.leviathan.wording import ROUNDED, band_text, dice_text
from shipsheet._wording import capitalised, listed, plural, roll_text, scores_text


def card_facts(figures: ParsedRecord, measure: Measure) -> dict[str, Value]:
    bays, craft, hulk = figures["bays"], figures["craft"], figures["hulk"]
    spinal = figures["spinals"]["bands"]
    return {
        "bay_bands": listed((band_text(band, measure) for band in bands_of(bays["bands"])), "and"),
        "bay_hexes": listed((band["hexes"] for band in bays["bands"]), "and"),
        "unit": measure.unit,
        "bay_kills": scores_text(bays["scores_at_fighters"]),
        "pdaf_kills": scores_text(figures["pdaf"]["scores"]),
        "fighter_kills": scores_text(bays["scores"][0]),
        "spinal_bands": listed((band_text(band, measure) for band in bands_of(spinal)), "and"),
        "armour_rounded": ROUNDED[figures["armour"]["rounding"]],
        "craft_rounded": ROUNDED[craft["rounding"]],
        "dice_rounded": ROUNDED[bays["rounding"]],
        "launch_share": str(craft["launch_share"]),
        "land_share": str(craft["land_share"]),
        "squadron_fighters": craft["squadron_dice"] * craft["fighters"]["per_die"],
        "hulk_die": dice_text(hulk["die"]),
        "hulk_safe": safe_rolls(hulk),
        "bridge_roll": dice_text(figures["core"]["bridge_roll"]),
        "life_support_turns": dice_text(figures["core"]["life_support_turns"]),
        **_card_rows(figures, measure),
    }


def _card_rows(figures: ParsedRecord, measure: Measure) -> dict[str, Value]:
    """Whole tables, so that a type which house rules add is on the card too."""
    hull = figures["hull"]
    return {
        "score_rows": [
            [str(level), *(str(score or "–") for score in scores)]
            for level, scores in enumerate(figures["bays"]["scores"])
        ],
        "missile_rows": [
            [
                letter,
                str(launcher.salvoes),
                dice_text(launcher.hit_die),
                dice_text(launcher.damage_die),
                measure.number(launcher.range),
            ]
            for letter, launcher in launchers(figures).items()
        ],
        "spinal_rows": [
            [
                letter,
                dice_text(mount.damage),
                measure.number(mount.range),
                " / ".join(roll_text(least) for _, least in spinal_bands(mount, figures)),
            ]
            for letter, mount in spinals(figures).items()
        ],
        "type_rows": [
            [
                capitalised(name),
                *(str(row[key]) for key in ("mass", "screens", "pdaf", "detonation")),
            ]
            for name, row in as_typed(figures["types"]).items()
        ],
        "threshold_rows": [
            [str(row), roll_text(least), roll_text(least + hull["core_bonus"])]
            for row, least in enumerate(hull["thresholds"], start=1)
        ],
    }


def systems(figures: ParsedRecord) -> dict[str, Explanation]:
    told = (*_types(figures), *_weapons(figures), *_fittings(figures))
    return {fold(id): explanation for id, explanation in told}


def _fittings(figures: ParsedRecord) -> Iterator[tuple[str, Explanation]]:
    """What every ship has, by its key on the sheet."""
    power, core = figures["power"], figures["core"]
    reactor = f"{power['reactor_blows_on']} on {dice_text(power['reactor_roll'])}"
    worse = figures["bays"]["lost_cic_screens"]
    fittings = {
        "cic": ("Combat Information Centre", 1, f"Its bays add {worse} to a target's screen level"),
        "power": ("Power block", power["blocks"], f"One block fewer; {reactor} detonates the ship"),
        "bridge": ("Bridge", core["bridges"], "Out of control, but only once all are out"),
        "life-support": (
            "Life support",
            plural(core["life_support_boxes"], "box", "boxes"),
            "Cross off a box; it stops with the last",
        ),
    }
    for id, (title, number, failure) in fittings.items():
        yield id, Explanation(title, (("A ship has", str(number)), ("If it fails", failure)))


def _types(figures: ParsedRecord) -> Iterator[tuple[str, Explanation]]:
    for name, row in as_typed(figures["types"]).items():
        facts = (
            ("Mass", str(row["mass"])),
            ("Screens", str(row["screens"])),
            ("PDAFs", str(row["pdaf"])),
            ("Detonation", dice_text(row["detonation"])),
        )
        yield name, Explanation(capitalised(name), facts)


def _weapons(figures: ParsedRecord) -> Iterator[tuple[str, Explanation]]:
    measure, bays, pdaf = Measure(), figures["bays"], figures["pdaf"]
    bands = zip(bays["bands"], bands_of(bays["bands"]), strict=True)
    facts = [
        ("Arcs", "F, P, S or A"),
        ("Dice", f"Leviathan damage ÷ {bays['damage_per_die']}, {ROUNDED[bays['rounding']]}"),
        ("Bands", "; ".join(f"{band_text(b, measure)} from range {r['hexes']}" for r, b in bands)),
        *((f"Screen {level}", scores_text(line)) for level, line in enumerate(bays["scores"])),
        ("Rerolls", f"On {roll_text(figures['reroll_on'])}, against the same screen"),
    ]
    yield "bay", Explanation("Laser bay", tuple(facts))
    facts = [("Range", short(pdaf["range"])), ("Kills", scores_text(pdaf["scores"]))]
    yield "pdaf", Explanation("PDAF", tuple(facts))
    for letter, launcher in launchers(figures).items():
        facts = [
            ("Salvoes", str(launcher.salvoes)),
            ("Missiles that hit", dice_text(launcher.hit_die)),
            ("Damage each", f"{dice_text(launcher.damage_die)}, less the screen level"),
            ("Range", short(launcher.range)),
        ]
        yield f"missile-{letter}", Explanation(f"Missile type {letter}", tuple(facts))
    for letter, mount in spinals(figures).items():
        shots = spinal_bands(mount, figures)
        facts = [
            ("Damage", dice_text(mount.damage)),
            ("Hits on", ", ".join(f"{roll_text(n)} at {band_text(b, measure)}" for b, n in shots)),
        ]
        yield f"spinal-{letter}", Explanation(f"Spinal mount type {letter}", tuple(facts))
