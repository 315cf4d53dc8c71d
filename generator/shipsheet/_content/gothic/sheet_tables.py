"""The tables of a record sheet: shield diamonds, and this ship's own weapons."""

from collections.abc import Iterator

from shipsheet._arcs import describe
from shipsheet._content.gothic import wording
from shipsheet._content.sheet import Block, Table, Ticks
from shipsheet._measure import Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.gothic import odds
from shipsheet._rules.gothic.ship import Ship, Weapon
from shipsheet._wording import roll_text, scores_text, signed

_TURNS_ACROSS = 9  # as many as fit the narrowest sheet


def span(weapon: Weapon, measure: Measure) -> str:
    return "–".join(measure.number(end) for end in (weapon.least, weapon.reach) if end)


def diamonds(ship: Ship, figures: ParsedRecord) -> Iterator[Block]:
    """A column for each turn and a row for each generator, so that a lost one is struck through."""
    each, turns = figures["shields"]["diamonds"], figures["shields"]["turns"]
    ticks = Ticks(each, "diamonds", "diamond", "Shield diamond, by turn", per_row=1)
    for first in range(1, turns + 1, _TURNS_ACROSS):
        head = tuple(f"T{turn}" for turn in range(first, turns + 1)[:_TURNS_ACROSS])
        yield Table(head, ((ticks,) * len(head),) * ship.shields, "c" * len(head), ruled=True)


def panel(ship: Ship, figures: ParsedRecord, measure: Measure) -> Iterator[Block]:
    if guns := [weapon for weapon in ship.weapons if weapon.fires in ("dice", "hits")]:
        yield _dice_by_band(guns, figures, measure)
    strikes = (figures["craft"][id]["ships"] for bays in ship.bays for id in bays.craft)
    if any(gun.fires == "dice" for gun in guns) or any(each is not None for each in strikes):
        head, *rows = wording.face_rows("Damage of a die", wording.armour_lines(figures), figures)
        yield Table(tuple(head), tuple(map(tuple, rows)))
    yield Table(("Weapon", "Effect"), tuple(dict.fromkeys(_effects(ship, figures, measure))), "ll")


def _dice_by_band(guns: list[Weapon], figures: ParsedRecord, measure: Measure) -> Table:
    bands = max(len(odds.bands_to(figures, gun.reach)) for gun in guns)
    rows, mounts = [], list(figures["mounts"])
    for gun in sorted(guns, key=lambda gun: mounts.index(gun.mount)):
        reached = len(odds.bands_to(figures, gun.reach))
        each = gun.kind["dice"][:reached] if gun.fires == "dice" else [1] * reached
        dice = [*(str(gun.number * dice) for dice in each), *"–" * (bands - reached)]
        name = f"{gun.mount.capitalize()}: {gun.number} {gun.title}"
        rows.append((name, describe(gun.arcs), span(gun, measure), *dice))
    head = ("Dice by mount", "Arcs", "Range", *wording.band_heads(figures, measure)[:bands])
    return Table(head, tuple(rows))


def _effects(ship: Ship, figures: ParsedRecord, measure: Measure) -> Iterator[tuple[str, str]]:
    for weapon in ship.weapons:
        effect = wording.effect(weapon.kind, figures, measure, ship.ordnance)
        if weapon.fires == "torpedoes":
            effect = f"{measure.length(weapon.reach)} a turn. {effect}"
        yield weapon.kind["plural"].capitalize(), effect
        if weapon.boarding:
            yield "Boarding torpedoes", "A roll for a critical, in place of the damage"
    heavy = "Eldar " * (ship.ordnance == "eldar")
    for craft in (figures["craft"][id] for bays in ship.bays for id in bays.craft):
        play = f"Ships: {wording.against_ships(craft)}. Fighters: {wording.in_dogfight(craft)}"
        yield (heavy + craft["title"]).capitalize(), play
    if ship.pds:
        losses, again = figures["fighters"]["losses"], roll_text(figures["reroll"]["face"])
        yield (
            "Turrets",
            f"Kill {scores_text(losses['standard'])} (Eldar fighters: "
            f"{scores_text(losses['eldar'])}); a {again} rolls again. Stop a torpedo on "
            f"{wording.turret_roll(figures['torpedoes']['standard'])}",
        )
    if ship.holofields:
        yield "Holofields", wording.holofields(figures)
    fleet = f"; {signed(ship.boarding)} to the roll" if ship.boarding else ""
    turrets = ", and turrets too in defence" if ship.pds else ""
    yield "Boarding", f"Value: stars left{turrets}{fleet}"
