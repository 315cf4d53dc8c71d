"""The `stat_blocks` section: the words of a pasted stat block that a ship file does not have."""

from shipsheet._reading.field_types import Text
from shipsheet._reading.forms import MapOf
from shipsheet._reading.records import Record, RecordOf, entries, key
from shipsheet._rules.full_thrust.item_type import IDS


class BlockWords(Record):
    headings = key(IDS, "Words that stand over a list of items, or before one", default=[])
    key_words = entries(MapOf(Text()), "Other words for a ship's keys, as in `key_aliases`")
    prices = entries(MapOf(Text()), "Words after a price, each with the figure that it states")
    nothing = key(IDS, "Words for having none of a thing", default=[])


BLOCK_WORDS = RecordOf(BlockWords)
