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
_NOT_KEPT = ("diamonds", "stealth")  # these come back, or follow from the hull
_HOW = (
    "Circle each ship's fate, and write in what it lost in this game; in brackets is what it "
    "had. Then "
    "start the next fleet file with based_on: and this game's file. List the ships that are gone "
    "under "
    "lost:, and the others under changes:, as in {ship: 3, damage: {hull: 4}}."
)


def after_action(forces: Sequence[Force], room: Room, colour: str) -> Iterator[Strip]:
    yield from paragraph(_HOW, room.width, small_print())
    for force in forces:
        yield heading(force.name, room.width, ink(force.colour))._replace(bookmarks=())
        rows = [
            (
                f"{ship.number} {ship.name}",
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
    own = (each for each in ship.can_lose if each.kind == kind and each.key not in _NOT_KEPT)
    blanks = (f"{key}: ___ ({left})".replace(" ", "\N{NO-BREAK SPACE}") for key, left, _ in own)
    return ", ".join(blanks) or "–"
