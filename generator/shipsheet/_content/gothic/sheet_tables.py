"""The tables under a record sheet: those of the ship's own weapons and defences."""

from collections.abc import Iterator

from shipsheet._content.card import Grid, Paragraph, Topic
from shipsheet._content.gothic import wording
from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Table
from shipsheet._measure import Measure
from shipsheet._rules.gothic.attacks import attack_of_line, roll_at_torpedoes
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._wording import capitalised, roll_text, signed


def dice_by_mount(ship: GothicShip, rules: GothicRules, measure: Measure) -> Table:
    """Each line of guns, with its dice in each band that it reaches."""
    mounts, rows = list(rules.mounts), []
    for gun in sorted(ship.weapons, key=lambda gun: mounts.index(gun.mount)):
        attack = attack_of_line(gun, rules, ship.eldar_ordnance)
        if attack.kind == "guns":
            dice = (str(gun.number * shot.dice) for shot in attack.shots)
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
        kind = weapon.kind
        if kind.fires == "dice":
            head = (f"Dice ({measure.unit_name})", *wording.band_heads(rules, measure))
            dice = Grid(head, ((f"Each {kind.title}", *wording.dice_by_band(kind, rules)),))
            yield Topic("Batteries", (dice, *scores), "Damage of each die")
            continue
        eldar = ship.eldar_ordnance and kind.fires == "torpedoes"
        name = f"Eldar {kind.plural}" if eldar else capitalised(kind.plural)
        yield _other(name, wording.effect(kind, rules, measure, eldar))
        if weapon.boarding:
            yield _other("Boarding torpedoes", "Roll for a critical, in place of the damage.")
    for craft in ship.craft.values():
        play = (
            f"At ships: {wording.against_ships(craft)}. At fighters: {wording.in_dogfight(craft)}."
        )
        name = f"Eldar {craft.title}" if ship.eldar_ordnance else capitalised(craft.title)
        yield _other(name, play)
        if craft.ships is not None:
            yield Topic("Batteries", scores, "Damage of each die")


def _other(name: str, text: str) -> Topic:
    return Topic("Other weapons", (Paragraph(f"**{name}:** {text}"),))


def _defences(ship: GothicShip, rules: GothicRules) -> Iterator[str]:
    if ship.pds:
        usual, eldar = (wording.turret_roll(roll_at_torpedoes(rules, e)) for e in (False, True))
        yield (
            f"**Turrets** kill fighters: {wording.turret_kills(rules)} (Eldar: "
            f"{wording.turret_kills(rules, eldar=True)}). "
            f"Roll each {roll_text(rules.reroll.face)} again. They stop a torpedo on "
            f"{usual}, or an Eldar one on {eldar}."
        )
    if ship.holofields:
        yield f"**Holofields:** {wording.holofields(rules.holofields)} (G20)"
    yield "**Boarding value:** stars left; in defence, add turrets."
    if ship.boarding:
        yield f"**{ship.profile.faction}** ships board at {signed(ship.boarding)}."
