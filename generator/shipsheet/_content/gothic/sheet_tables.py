"""The tables under a record sheet: those of the ship's own weapons and defences."""

from collections.abc import Iterator

from shipsheet._content.card import Grid, Paragraph, Topic
from shipsheet._content.gothic import wording
from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Table
from shipsheet._measure import Measure
from shipsheet._rules.gothic.attacks import BatteryAttack, GothicGunAttack, GothicTorpedoAttack
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._wording import capitalised, roll_text, scores_text, signed


def dice_by_mount(ship: GothicShip, rules: GothicRules, measure: Measure) -> Table:
    """Each line of guns, with its dice in each band that it reaches."""
    mounts, rows = list(rules.mounts), []
    for gun in sorted(ship.weapons, key=lambda gun: mounts.index(gun.mount)):
        if isinstance(gun.attack, GothicGunAttack):
            dice = (str(gun.number * each) for _, each in gun.attack.dice_within(gun.reach))
            name = f"{gun.mount.capitalize()}: {gun.number} {gun.title}"
            rows.append((name, gun.range_text(measure), *dice))
    width = max(map(len, rows), default=0)
    heads = ("Dice by mount", "Range", *wording.band_heads(rules, measure))
    return Table(heads[:width], tuple((*row, *"–" * (width - len(row))) for row in rows))


def tables(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[Topic]:
    yield from joined_topics(_weapons(ship, rules, measure))
    yield Topic("Defence and boarding", tuple(map(Paragraph, _defences(ship, rules))))
    eldar = ship.criticals.get(6) is rules.criticals.eldar[-1]
    rows = tuple(
        (str(face), wording.critical(each, measure)) for face, each in ship.criticals.items()
    )
    yield Topic(
        "Eldar criticals" if eldar else "Criticals", (Grid(("Die", "Effect"), rows),), general=True
    )


def _weapons(ship: GothicShip, rules: GothicRules, measure: Measure) -> Iterator[Topic]:
    head, *rows = map(tuple, wording.damage_rows("Die shows", rules))
    again = (
        f"Roll each {roll_text(rules.reroll.face)} again, as against armour "
        f"{rules.reroll.armour}+. That damage passes shields."
    )
    scores = (Grid(head, tuple(rows)), Paragraph(again))
    for weapon in ship.weapons:
        name, attack = capitalised(weapon.kind.plural), weapon.attack
        if isinstance(attack, BatteryAttack):
            head = (f"Dice ({measure.unit_name})", *wording.band_heads(rules, measure))
            dice = Grid(head, ((f"Each {weapon.kind.title}", *map(str, attack.dice)),))
            yield Topic("Batteries", (dice, *scores), "Damage of each die")
            continue
        name = (
            f"Eldar {weapon.kind.plural}"
            if ship.eldar_ordnance and isinstance(attack, GothicTorpedoAttack)
            else name
        )
        yield _other(name, wording.effect(attack, measure))
        if weapon.boarding:
            yield _other("Boarding torpedoes", "Roll for a critical, in place of the damage.")
    for craft in ship.craft.values():
        play = (
            f"At ships: {wording.against_ships(craft)}. At fighters: {wording.in_dogfight(craft)}."
        )
        yield _other(capitalised("Eldar " * ship.eldar_ordnance + craft.title), play)
        if craft.ships is not None:
            yield Topic("Batteries", scores, "Damage of each die")


def _other(name: str, text: str) -> Topic:
    return Topic("Other weapons", (Paragraph(f"**{name}:** {text}"),))


def _defences(ship: GothicShip, rules: GothicRules) -> Iterator[str]:
    if ship.pds:
        losses, torpedoes = rules.fighters.losses, rules.torpedoes
        yield (
            f"**Turrets** kill fighters: {scores_text(losses.standard)} (Eldar: "
            f"{scores_text(losses.eldar)}). "
            f"Roll each {roll_text(rules.reroll.face)} again. They stop a torpedo on "
            f"{wording.turret_roll(torpedoes.standard)}, or an Eldar one on "
            f"{wording.turret_roll(torpedoes.eldar)}."
        )
    if ship.holofields:
        yield f"**Holofields:** {wording.holofields(rules.holofields)} (G20)"
    yield "**Boarding value:** stars left; in defence, add turrets."
    if ship.boarding:
        yield f"**{ship.profile.faction}** ships board at {signed(ship.boarding)}."
