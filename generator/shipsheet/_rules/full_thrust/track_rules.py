"""The `tracks` section: rows of boxes that items give, by facing, by layer or by turn."""

from shipsheet._reading.field_types import Choice, Flag, Text
from shipsheet._reading.forms import MapOf
from shipsheet._reading.records import Record, RecordOf, key


class TrackRules(Record):
    name = key(Text(40), "As on the sheet: `Shields`")
    by = key(
        Choice(("facing", "layer", "turn")),
        "Boxes for the item's arcs, a row over the hull, or afresh in the orders chart each turn",
        default="layer",
    )
    shape = key(
        Choice(("box", "circle", "diamond", "double-circle")), "Of its boxes", default="box"
    )
    recovers = key(Text(), "A line on how they come back", default="")
    armour = key(Flag(), "It takes damage as armour does, and counts as armour", default=False)


TRACKS = MapOf(RecordOf(TrackRules))
