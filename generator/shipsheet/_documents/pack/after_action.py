"""A page for the game's result, in the words that the next game's fleet file takes."""

from collections.abc import Iterator, Sequence

from shipsheet._content.balance import POINTS, totals_of
from shipsheet._content.battle import Force, RosterShip
from shipsheet._numbers import short
from shipsheet._typeset.boxes import Room, Strip
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.table import TableStyle, TextTable, lay_out_table
from shipsheet._typeset.theme import TYPE, ink

_HEAD = ("Ship", "Fate", "Hull lost", "Systems out", "Ammunition spent")
_FATES = "fit · withdrew · lost"
_HOW = (
    "Circle each ship's fate, and write in what it lost in this game; after each blank is what it "
    "had. Then start the next fleet file with based_on: and this game's file. List the ships that "
    "are gone under lost:, and the others under changes:"
)


def after_action(forces: Sequence[Force], room: Room, colour: str) -> Iterator[Strip]:
    yield from paragraph(_how(forces), room.width, small_print())
    for force in forces:
        yield heading(force.name, room.width, ink(force.colour))._replace(bookmarks=())
        rows = [
            (
                f"{ship.number} {ship.known_as or ship.name}",
                _FATES,
                *(_blanks(ship, k) for k in ("hull", "system", "ammunition")),
            )
            for ship in force.ships
        ]
        style = TableStyle(ink(force.colour), TYPE.prose, 1.2, 1.6)
        yield from lay_out_table(
            TextTable(_HEAD, rows, "lllll", True), room._replace(height=room.height / 3), style
        )
    yield heading("The score", room.width, colour)._replace(bookmarks=())
    head = ("Side", "Points at the start", "Points lost", "Objectives met", "Result")
    scores = [
        (f.name, short(totals_of(f).get(POINTS, 0)).lstrip("0") or "–", "", "", "") for f in forces
    ]
    yield from lay_out_table(
        TextTable(head, scores, ruled=True), room, TableStyle(colour, TYPE.prose, 1.2, 2)
    )


def _blanks(ship: RosterShip, kind: str) -> str:
    blanks = (f"{each.word}: ___ ({each.left})" for each in ship.can_lose if each.kind == kind)
    return ", ".join(blank.replace(" ", "\N{NO-BREAK SPACE}") for blank in blanks) or "–"


def _how(forces: Sequence[Force]) -> str:
    """With an example that the first ship's own file would take."""
    ships = (ship for force in forces for ship in force.ships)
    examples = (
        f", as in {{ship: {ship.known_as or ship.number}, damage: {{{each.word}: 1}}}}"
        for ship in ships
        for each in ship.can_lose
        if each.kind == "hull"
    )
    return f"{_HOW}{next(examples, '')}."
