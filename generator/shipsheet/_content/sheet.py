"""What is on a record sheet, with no lengths and no game.

A rule set builds a `Sheet`; the layout decides where each thing goes. A `key` says what a thing
stands for, so that it can be counted. A `slot` says which one of them it is, in its design's
`Inventory`, so that it is crossed off wherever it is drawn.
A `legend` is its name in the key; a thing without one is left out there.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._art import Emblem
from shipsheet._content.card import Topic
from shipsheet._content.looks import Looks
from shipsheet._rules.inventory import SEPARATOR, DamageGroup

TickShape = Literal["box", "circle", "diamond", "double-circle"]
COUNTDOWN = "countdown"
BLANK = "____"  # a place to write in


class Icon(NamedTuple):
    """One system that can be crossed off."""

    symbol: str
    key: str
    legend: str = ""
    mark: str = ""  # written in the symbol: a class, a thrust rating
    arcs: Arcs | None = None  # drawn as a ring round it
    caption: str = ""  # written under it
    crossed: bool = False
    small: bool = False  # it is as high as a box, to stand in a line of them
    slot: str = ""


class Ticks(NamedTuple):
    """Things that are used up one by one: missiles, salvos, endurance."""

    number: int
    key: str
    shape: TickShape = "circle"
    legend: str = ""
    caption: str = ""
    per_row: int = 6
    crossed: int = 0
    labels: tuple[str, ...] = ()  # one to write in each box; such boxes stand in one line
    slot: str = ""


class Mount(NamedTuple):
    """Icons that belong together: a weapon alone, a turret, launchers and their magazine."""

    icons: tuple[Icon, ...]
    arcs: Arcs | None = None  # where it fires, and so where it sits
    housing: Icon | None = None  # a frame round the icons that can fail too; it shows their arcs
    stores: tuple[Ticks, ...] = ()  # drawn in one frame under the icons, joined by a line to each
    store_key: str = ""  # given where that frame is itself a system that can fail
    store_crossed: bool = False
    caption: str = ""
    store_legend: str = ""
    inline: bool = False  # its icon, its boxes and its caption stand in one line, with no frame
    store_slot: str = ""
    stacked: bool = False  # its stores stand one under another beside its icons, with no frame


def icon_for(group: DamageGroup, symbol: str, legend: str = "") -> Icon:
    return Icon(symbol, group.key, legend, slot=group.slot)


def ticks_for(group: DamageGroup, shape: TickShape = "box", legend: str = "") -> Ticks:
    return Ticks(group.size, group.key, shape, legend, crossed=group.missing, slot=group.slot)


def labelled_boxes(group: DamageGroup, labels: Iterable[object]) -> Ticks:
    return ticks_for(group)._replace(labels=tuple(map(str, labels)))


def with_hit_boxes(icon: Icon, hits: Ticks, stores: tuple[Ticks, ...] = ()) -> Mount:
    """A system that takes several hits. Its damage goes in a box for each, and not on its icon."""
    return Mount((icon._replace(key="", slot=""),), stores=(hits, *stores), inline=not stores)


def countdown(icon: Icon, turns: Iterable[object], number: int = 0) -> Mount:
    """A box for each turn that may be left once the system with this icon fails.

    `number` tells a ship's countdowns apart. They are no damage, but a tablet keeps their marks.
    """
    labels = tuple(map(str, turns))
    legend = "Countdown: circle the roll, then cross off a box each turn"
    slot = f"{COUNTDOWN}{SEPARATOR}{number}"
    boxes = Ticks(len(labels), "", "box", legend, labels=labels, slot=slot)
    return Mount((icon._replace(small=True),), stores=(boxes,), inline=True)


class Armament(NamedTuple):
    """Mounts placed by their arcs, bow up."""

    mounts: tuple[Mount, ...]
    turned: bool = False  # every arc lies half an arc further clockwise


class Row(NamedTuple):
    """Mounts on the keel, in as many lines as they need. One that fires to a side is on a wing."""

    mounts: tuple[Mount, ...]
    title: str = ""


class Stern(NamedTuple):
    """The last row. The drive is on the keel, with its hit boxes to starboard."""

    port: tuple[Mount, ...]
    drive: Mount | None
    starboard: tuple[Mount, ...] = ()


class TrackRow(NamedTuple):
    ticks: tuple[Ticks, ...]  # run on in one line; `per_row` is not used
    stars: tuple[int, ...] = ()  # boxes of this row, from 1; one may be named more than once
    note: str = ""  # at the row's end: the threshold roll
    icons: tuple[Icon, ...] = ()  # small, after the note
    when_finished: str = ""  # what a tablet says once its last box is crossed off
    is_layer: bool = False  # it lies over the hull, as armour does


class Track(NamedTuple):
    """Rows of boxes or circles: armour over hull. The hull's boxes are centred on the keel."""

    rows: tuple[TrackRow, ...]
    title: str = ""
    star_legend: str = ""
    note_legend: str = ""


class Facings(NamedTuple):
    """Something for each arc, drawn on that side of a track."""

    centre: Track
    sides: tuple[tuple[str, Ticks | str], ...]  # an arc, and its boxes or a few words


class Rose(NamedTuple):
    """A clock face, 12 at the top, with a figure at each of its twelve hours from 1."""

    hours: tuple[str, ...]
    title: str = ""
    top: str = ""  # what 12 o'clock points at


class Words(NamedTuple):
    """Short phrases, run on with dots between them and broken between phrases where possible."""

    phrases: tuple[str, ...]
    title: str = ""
    style: Literal["plain", "small", "alert"] = "plain"


class Table(NamedTuple):
    """A table whose text wraps. A cell of `Ticks` is drawn; an empty one is left to write in."""

    head: tuple[str, ...]
    rows: tuple[tuple[str | Ticks, ...], ...]
    align: str = ""  # l, c or r for each column; the first left and the rest centred if not given
    ruled: bool = False  # lines between the columns too


class Checklist(NamedTuple):
    """Lines that each have a box to tick."""

    lines: tuple[tuple[Ticks, str], ...]
    title: str = ""


class LogColumn(NamedTuple):
    """Something that is written down for a ship in each turn."""

    title: str
    short: str = ""  # a letter or two, to mark its place in a cell of the orders chart
    wide: bool = False  # it takes several words
    boxes: Ticks | None = None  # to tick
    at_start: bool = True  # it has a value before the first turn
    means: str = ""  # under the chart, where its title does not say enough
    in_first_release: bool = True  # release 0.1.0 stored marks by counting its columns' boxes


class Log(NamedTuple):
    """A ship's line of the orders chart."""

    columns: tuple[LogColumn, ...]
    turn: str = "Turn"
    hint: str = "Write each turn's orders in secret."
    note: str = ""  # under the chart


ORDERS = LogColumn("Orders", wide=True, at_start=False)
ROLLED = LogColumn("Rolled", "R", boxes=Ticks(1, "", "box"), means="Tick while rolled over")
COUNTING_DOWN = (
    "Bridge lost: strike out the turns with no orders. "
    "Life support lost: strike out all turns after the ship's last."
)

Block = Armament | Row | Track | Facings | Stern | Rose | Words | Table | Checklist
Figures = tuple[tuple[str, str], ...]  # each name with its value


class SheetDesign(NamedTuple):
    """All that like ships share."""

    figures: Figures  # the main ones, for the book
    diagram: tuple[Block, ...]  # what is crossed off, from bow to stern
    price: tuple[str, str] | None = None
    kind: str = ""  # its type of ship, after its class
    foot: Figures = ()  # the few that a player needs each turn
    remarks: tuple[Words, ...] = ()  # under the diagram
    details: tuple[str, ...] = ()  # phrases for the book
    own_tables: tuple[Block, ...] = ()  # once for a fleet, under its class's name
    tables: tuple[Topic, ...] = ()  # once for a fleet, joined with other ships' of one title
    log: Log | None = None
    countdowns: tuple[Mount, ...] = ()  # on paper, the orders chart serves for these
    one_turn: tuple[Mount, ...] = ()  # boxes that the orders chart has afresh in each turn
    squadron: str = ""  # where the ship's own file names one
    faction: str = ""  # in the file's own words, where they may say more than the rules' name
    to_fill_in: Figures = ()  # what players write over on paper, and so type on a tablet

    @property
    def without_chart(self) -> tuple[Block, ...]:
        """What is added to the diagram where there is no orders chart."""
        return tuple(Row(mounts) for mounts in (self.one_turn, self.countdowns) if mounts)


class Sheet(NamedTuple):
    title: str
    design: SheetDesign
    diagram: tuple[Block, ...]  # the design's, with this ship's damage and notes
    subtitle: str = ""  # its class
    faction: str = ""
    squadron: str = ""
    colour: str = ""  # #rrggbb; the theme's if empty
    number: int = 0  # shared with the ship's counter; 0 leaves a box to write it in
    banner: str = ""  # a warning across the sheet
    footer: str = ""  # the rule set and readings in force, for the foot of the page
    looks: Looks | None = None
    emblem: Emblem = ""
    class_name: str = ""  # without the word class
    to_fill_in: Figures = ()  # beside its design's: the blanks in its own notes


def blanks_in(notes: Iterable[str]) -> Figures:
    """A note that ends in a blank, such as `Score: ____`, is to be filled in."""
    return tuple((note.rstrip("_: "), BLANK) for note in notes if note.endswith(BLANK))
