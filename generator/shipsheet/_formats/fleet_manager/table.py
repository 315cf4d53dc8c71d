"""Fleet Manager's words beside ours, as `shipdata/formats/fleet-manager.yaml` gives them."""

from shipsheet._paths import FORMAT_DATA
from shipsheet._reading.field_types import Choice, Flag, Id, Number, Raw, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf, read_whole
from shipsheet._reading.records import Record, RecordOf, entries, key, optional
from shipsheet._reading.yaml_nodes import parse_yaml

_FILE = FORMAT_DATA / "fleet-manager.yaml"
_WORDS = MapOf(Text())
_KEYS_BY_WORD = MapOf(MapOf(Raw()))


class Parameter(Record):
    key_ = key(Text(), "Our key, if it has another name", default="")
    default = optional(Raw())
    words = entries(_WORDS, "Our value for each of its words")
    items = entries(_WORDS, "Our item for each of its words")
    times = optional(Number())
    from_class = key(Whole(), "On a lower class it means nothing", default=0)


class SystemType(Record):
    item = key(Text(), default="")
    only_in = key(Text(), default="")
    arcs = optional(Choice(("needed", "optional")))
    widened = key(Flag(), "Its one arc is the middle one of three", default=False)
    takes = entries(MapOf(RecordOf(Parameter)))
    levelled = key(Flag(), "Several are one, of their total level", default=False)
    ship_key = key(Flag(), "It is a key of the ship, and is not listed", default=False)
    feeds = key(Id(), "The type of launcher that draws on it", default="")
    names_them = key(Flag(), "Its `feeds` lists them; otherwise it feeds all", default=False)
    mounts = key(Flag(), "Its `mounts` lists the weapons in it", default=False)


class Race(Record):
    built_by = key(Text(), default="")
    items = key(ListOf(Text()), default=[])
    layered = key(Flag(), default=False)


class AdvancedHull(Record):
    rows = key(Whole())
    least_boxes = key(Whole())


class OptionAsSwitch(Record):
    switch = key(Text())
    if_on = key(Text(), default="")
    if_off = key(Text(), default="")
    only_in = key(Text(), default="")
    reprices = key(Flag(), default=False)


class Overload(Record):
    option = key(Id())
    only_in = key(Text())
    item = key(Text())
    ranges = key(ListOf(Text()))


class WordTable(Record):
    newest_version = key(Whole())
    rulesets = entries(_WORDS)
    lacking = entries(_WORDS)
    races = entries(MapOf(RecordOf(Race)))
    advanced_in = key(ListOf(Text()))
    advanced_flags = entries(_WORDS)
    advanced_hull = key(RecordOf(AdvancedHull))
    systems = entries(MapOf(RecordOf(SystemType)))
    systems_without_rules = key(ListOf(Id()))
    fighters = entries(_KEYS_BY_WORD)
    fighter_extras = entries(_KEYS_BY_WORD)
    boats_in_a_squadron = key(Whole())
    boats = entries(_WORDS)
    boat_extras = entries(_KEYS_BY_WORD)
    pulser_modes = entries(_WORDS)
    room_for_a_salvo = key(Whole(1))
    dummy_bogey_points = key(Whole())
    switches = entries(MapOf(RecordOf(OptionAsSwitch)))
    overload = key(RecordOf(Overload))
    other_options = key(ListOf(Id()))


TABLE = read_whole(
    RecordOf(WordTable), parse_yaml(_FILE.read_text("utf-8"), str(_FILE))[0].node, _FILE.name
)
