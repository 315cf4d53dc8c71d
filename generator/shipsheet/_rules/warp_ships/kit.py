"""What a ship brings to a pack. The game has neither ranges nor arcs, so it needs no ruler."""

from shipsheet._pack.kit import Figure, Kit, Marker
from shipsheet._rules.warp_ships.design import Design
from shipsheet._rules.warp_ships.figures import CONVENTIONAL, EXO_BEAM, LAUNCHER
from shipsheet._rules.warp_ships.wording import signed


def kit(design: Design) -> Kit:
    def weapons(title: str, kind: str) -> Figure:
        keys = tuple(battery.code.lower() for battery in design.fitted(kind))
        return Figure(title, design.number_of(kind), keys=keys)

    figures = (
        Figure("Size", design.entry["size"], adds_up=False),
        Figure("Scale", signed(design.scale), adds_up=False),
        Figure("Body", str(design.armour["body"]), adds_up=False),
        Figure("Move", str(design.agility["move"]), adds_up=False),
        Figure("MNV", str(design.agility["mnv"]), adds_up=False),
        Figure("Structure", len(design.figures["structure"]), keys=("structure",)),
        weapons("Weapons", CONVENTIONAL),
        weapons("Exo-beams", EXO_BEAM),
        weapons("Launchers", LAUNCHER),
    )
    # Missiles are not counted, so there is a marker for what each launcher has in flight.
    markers = tuple(
        Marker("missiles", "heavy-missile", battery.number, battery.code.lower())
        for battery in design.fitted(LAUNCHER)
    )
    return Kit(figures, markers, arcs=False)
