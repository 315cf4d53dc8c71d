"""What a ship brings to a pack. The conversion gives no bands and no arcs, so it has no ruler."""

from shipsheet._content.pack_items import Marker, PackItems, RosterColumn
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, EXO_BEAM, LAUNCHER
from shipsheet._rules.warp_ships.state import WarpState
from shipsheet._wording import signed


def pack_items(ship: WarpState) -> PackItems:
    def weapons(title: str, kind: str) -> RosterColumn:
        batteries = (each for each in ship.batteries if each.weapon.kind == kind)
        return RosterColumn(title, sum(each.number for each in batteries))

    design = ship.design
    columns = (
        RosterColumn("Size", design.entry["size"], adds_up=False),
        RosterColumn("Scale", signed(design.scale), adds_up=False),
        RosterColumn("Body", str(design.armour.body), adds_up=False),
        RosterColumn("Move", str(design.agility.move), adds_up=False),
        RosterColumn("MNV", str(ship.mnv), adds_up=False),
        RosterColumn("Structure", sum(ship.hull_rows)),
        weapons("Weapons", CONVENTIONAL),
        weapons("Exo-beams", EXO_BEAM),
        weapons("Launchers", LAUNCHER),
    )
    # Missiles are not counted, so there is a marker for what each launcher has in flight.
    markers = tuple(
        Marker("missiles", "heavy-missile", battery.number, battery.code.lower())
        for battery in ship.armed.fitted(LAUNCHER)
    )
    return PackItems(columns, markers, arcs=False)
