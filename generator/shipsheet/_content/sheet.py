"""What is on a record sheet, with no lengths and no game.

A rule set builds a `Sheet`; the layout decides where each thing goes. A `key` says what a thing
stands for, so that it can be counted. A `slot` says which one of them it is, in its design's
`Inventory`, so that it is crossed off wherever it is drawn.
A `legend` is its name at the foot of the page; a thing without one is left out there.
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
    """A system with a box for each turn that may be left once it fails.

    `number` tells a ship's countdowns apart. They are no damage, but a tablet keeps their marks.
    """
    labels = tuple(map(str, turns))
    boxes = Ticks(len(labels), "", "box", labels=labels, slot=f"{COUNTDOWN}{SEPARATOR}{number}")
    return Mount((icon._replace(small=True),), stores=(boxes,), inline=True)


class Armament(NamedTuple):
    """Mounts placed by their arcs, bow up."""

    mounts: tuple[Mount, ...]
    turned: bool = False  # every arc lies half an arc further clockwise


class Row(NamedTuple):
    """Mounts side by side, wrapped as needed, with like ones kept together."""

    mounts: tuple[Mount, ...]
    title: str = ""
    stacked: bool = False  # they stand one under another instead


class TrackRow(NamedTuple):
    ticks: tuple[Ticks, ...]  # run on in one line; `per_row` is not used
    stars: tuple[int, ...] = ()  # boxes of this row, from 1; one may be named more than once
    note: str = ""  # at the row's end: the threshold roll
    icons: tuple[Icon, ...] = ()  # small, after the note
    when_finished: str = ""  # what a tablet says once its last box is crossed off


class Track(NamedTuple):
    """Rows of boxes or circles that share a left edge: armour over hull."""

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
    title: str
    share: int = 0  # of the spare width
    boxes: Ticks | None = None  # to tick in each turn
    at_start: bool = True  # it has a value before the first turn


class Log(NamedTuple):
    """A line for the start, and one for each turn."""

    columns: tuple[LogColumn, ...]
    turn: str = "Turn"


ORDERS = LogColumn("Orders", 6, at_start=False)
ROLLED = LogColumn("Rolled", boxes=Ticks(1, "", "box"))

Block = Armament | Row | Track | Facings | Rose | Words | Table | Checklist
Figures = tuple[tuple[str, str], ...]  # each name with its value


class SheetDesign(NamedTuple):
    """All that like ships share."""

    figures: Figures  # the main ones, for the head
    diagram: tuple[Block, ...]  # what is crossed off, from top to bottom
    price: tuple[str, str] | None = None  # after the figures
    kind: str = ""  # its type of ship, after its class
    panel: tuple[Block, ...] = ()  # printed once for a squadron; a compact sheet has only its words
    tables: tuple[Topic, ...] = ()  # printed once a page, joined with other ships' of one title
    log: Log | None = None
    without_log: tuple[Block, ...] = ()  # added to the diagram where there is no log
    squadron: str = ""  # where the ship's own file names one
    faction: str = ""  # in the file's own words, where they may say more than the rules' name
    to_fill_in: Figures = ()  # what players write over on paper, and so type on a tablet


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
    class_name: str = ""  # what a squadron of them is called after

    def is_like(self, other: "Sheet") -> bool:
        """Whether the two may share a head."""
        return self._replace(title="", diagram=(), number=0) == other._replace(
            title="", diagram=(), number=0
        )
