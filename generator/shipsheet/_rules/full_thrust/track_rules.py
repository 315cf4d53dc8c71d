"""The `tracks` section: rows of boxes that items give, by facing, by layer or by turn."""

from shipsheet._reading.field_types import Choice, Flag, Text
from shipsheet._reading.forms import MapOf
from shipsheet._reading.records import Record, RecordOf, key


class TrackRules(Record):
    name = key(Text(40), "Its name on the sheet, such as `Shields`")
    by = key(
        Choice(("facing", "layer", "turn")),
        "Where its boxes go: by `facing`, as a `layer` over the hull, or afresh in each `turn` "
        "of the orders chart",
        default="layer",
    )
    shape = key(
        Choice(("box", "circle", "diamond", "double-circle")),
        "The shape of its boxes: `box`, `circle`, `diamond` or `double-circle`",
        default="box",
    )
    recovers = key(Text(), "A sentence on how its boxes come back", default="")
    armour = key(
        Flag(), "Whether it takes damage as armour does, and counts as armour", default=False
    )


TRACKS = MapOf(RecordOf(TrackRules))
