"""What a ship brings to a pack: its roster line, markers, ruler bands and templates."""

from collections.abc import Iterator

from shipsheet._content.pack_items import (
    Barrage,
    Defence,
    Lane,
    Marker,
    PackItems,
    RosterColumn,
    blast,
    lane,
)
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.gothic import odds
from shipsheet._rules.gothic.ship import Ship, Weapon
from shipsheet._wording import plural, roll_text


def kit(ship: Ship, figures: ParsedRecord) -> PackItems:
    tubes = [weapon for weapon in ship.weapons if weapon.fires == "torpedoes"]
    novas = [weapon for weapon in ship.weapons if weapon.fires == "blast"]
    stops = 1 - odds.torpedo_survives(figures["torpedoes"]["standard"], 1)
    width = figures["nova"]["template"]
    return PackItems(
        tuple(_figures(ship, tubes)),
        tuple(_markers(ship, tubes)),
        tuple(_lanes(ship, figures)),
        (blast("Nova cannon", width, stays=True),) * sum(weapon.number for weapon in novas),
        Barrage(
            "torpedoes", sum(weapon.number for weapon in tubes), (Defence("pds", ship.pds, stops),)
        ),
        shadow="where the ship's second leg ends: it is fired on there" if ship.legs else "",
    )


def _figures(ship: Ship, tubes: list[Weapon]) -> Iterator[RosterColumn]:
    yield RosterColumn("Thrust", "legs" if ship.legs else ship.thrust or 0, adds_up=False)
    yield RosterColumn("Hull", sum(ship.hull_rows), keys=("hull",))
    yield RosterColumn(
        "Shields", "holofields" if ship.holofields else ship.shields, keys=("shield",)
    )
    ids = tuple(dict.fromkeys(weapon.id for weapon in tubes))
    yield RosterColumn("Torpedoes", sum(weapon.number for weapon in tubes), keys=ids)
    yield RosterColumn(
        "Bays", sum(b.number for b in ship.bays), keys=tuple(b.id for b in ship.bays)
    )
    yield RosterColumn("Turrets", ship.pds, keys=("pds",))


def _markers(ship: Ship, tubes: list[Weapon]) -> Iterator[Marker]:
    for weapon in tubes:
        yield Marker("torpedoes", weapon.kind["symbol"], weapon.number, weapon.id)
    for bays in ship.bays:
        for number in range(1, bays.number + 1):
            yield Marker("fighter groups", "fighters", 1, bays.id, f"bay {number}", faces=True)


def _lanes(ship: Ship, figures: ParsedRecord) -> Iterator[Lane]:
    for weapon in ship.weapons:
        title = weapon.kind["plural"].capitalize()
        if weapon.fires == "dice":
            bands = zip(odds.bands_to(figures, weapon.reach), weapon.kind["dice"], strict=False)
            yield lane(title, *((band.up_to, plural(dice, "die", "dice")) for band, dice in bands))
        elif weapon.fires == "hits":
            yield lane(title, (weapon.reach, f"hits on {roll_text(weapon.kind['hits_on'])}"))
        elif weapon.fires == "blast":
            yield lane(title, (weapon.least, "too near"), (weapon.reach, "aim"))
        elif weapon.fires == "torpedoes":
            run = figures["torpedoes"]
            yield lane(title, (run["reach"], "attack"), (run["speed"], "run"))
    if any(bays.number for bays in ship.bays):
        craft = figures["fighters"]
        moves = (
            (craft["reach"], "attack"),
            (craft["second_move"], "again"),
            (craft["move"], "move"),
        )
        yield lane("Fighters", *moves)
    if legs := ship.legs:
        yield lane(
            "Eldar leg", (legs.sunward, "sunward"), (legs.away, "away"), (legs.across, "across")
        )
    yield lane("Boarding", (figures["boarding"]["reach"], "board"))
