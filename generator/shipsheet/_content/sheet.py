"""What is on a record sheet, with no lengths and no game.

A rule set builds a `Sheet`; the layout decides where each thing goes. A `key` says what a thing
stands for (`pds`, `hull`, `missiles`), so that it can be counted, and crossed off in a campaign.
A `legend` is its name at the foot of the page; a thing without one is left out there.
"""

from typing import Literal, NamedTuple

from shipsheet._arcs import Arcs

TickShape = Literal["box", "circle", "diamond", "double-circle"]


class Icon(NamedTuple):
    """One system that can be crossed off."""

    symbol: str
    key: str
    legend: str = ""
    mark: str = ""  # written in the symbol: a class, a thrust rating
    arcs: Arcs | None = None  # drawn as a ring round it
    caption: str = ""  # written under it
    crossed: bool = False


class Ticks(NamedTuple):
    """Things that are used up one by one: missiles, salvos, endurance."""

    number: int
    key: str
    shape: TickShape = "circle"
    legend: str = ""
    caption: str = ""
    per_row: int = 6
    crossed: int = 0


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


def with_hit_boxes(icon: Icon, hits: int, stores: tuple[Ticks, ...] = ()) -> Mount:
    """A system that takes several hits. Its damage goes in a box for each, and not on its icon."""
    return Mount((icon._replace(key=""),), stores=(Ticks(hits, icon.key, "box"), *stores))


class Armament(NamedTuple):
    """Mounts placed by their arcs, bow up."""

    mounts: tuple[Mount, ...]
    turned: bool = False  # every arc lies half an arc further clockwise


class Row(NamedTuple):
    """Mounts side by side, wrapped as needed, with like ones kept together."""

    mounts: tuple[Mount, ...]
    title: str = ""


class TrackRow(NamedTuple):
    ticks: tuple[Ticks, ...]  # run on in one line; `per_row` is not used
    stars: tuple[int, ...] = ()  # boxes of this row, from 1; one may be named more than once
    note: str = ""  # at the row's end: the threshold roll
    icons: tuple[Icon, ...] = ()  # small, after the note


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


class Stats(NamedTuple):
    """Headline figures, each large with its name small."""

    figures: tuple[tuple[str, str], ...]  # name, value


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


class Log(NamedTuple):
    """Numbered empty lines that take up the spare room."""

    columns: tuple[tuple[str, int], ...]  # heading and share of the width, after the turn number
    turn: str = "Turn"
    needed: bool = True  # if not, no room is kept for it, and it is drawn only where some is spare


Block = Armament | Row | Track | Facings | Rose | Words | Stats | Table | Checklist


class Sheet(NamedTuple):
    title: str
    subtitle: str
    diagram: tuple[Block, ...]  # always printed, top to bottom
    panel: tuple[Block, ...] = ()  # beside or under the diagram; a compact sheet has none
    log: Log | None = None  # nor a log
    headline: str = ""  # top right: the points
    subline: str = ""
    colour: str = ""  # #rrggbb; the theme's if empty
    number: int = 0  # shared with the ship's counter; 0 leaves a box to write it in
    banner: str = ""  # a warning across the sheet
    footer: str = ""  # the rule set and readings in force, for the foot of the page
    outline: bool = True  # a ship's outline round the diagram's mounts and tracks
    brief: tuple[Block, ...] = ()  # what a compact sheet must keep of the panel, with the same keys
    extras: tuple[Block, ...] = ()  # after the panel, as many as the page has room to spare for
