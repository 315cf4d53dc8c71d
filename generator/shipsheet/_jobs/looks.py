"""How a ship is shown: its colour and its portrait."""

from collections.abc import Sequence

from shipsheet._content.game_content import content_of
from shipsheet._content.looks import Looks
from shipsheet._documents.portraits import portrait_page
from shipsheet._drawing.png import paint_png
from shipsheet._drawing.svg import paint_svg
from shipsheet._looks import STATION
from shipsheet._reading.words import fold
from shipsheet._rules.ship import CheckedShip

_DPI = 300
_PLAINEST = "slab"


def ship_colour(ship: CheckedShip) -> str:
    own: str = ship.entry["colour"]
    return own or (ship.faction and ship.faction.colour) or ship.game.rules.colour


def ship_looks(ship: CheckedShip, colour: str = "") -> Looks:
    """A ship's own style comes first. Without one, a ship with no thrust is a station."""
    build = content_of(ship.game).build(ship.design)
    usual = ship.line.style or (ship.faction and ship.faction.style) or ship.game.rules.style
    style = ship.entry["style"] or (usual or _PLAINEST if build.thrust else STATION)
    return Looks(build, style, _seed(ship), colour or ship_colour(ship), ship.entry["picture"])


def _seed(ship: CheckedShip) -> str:
    """The name of its class. A design called `Heron class` has only its type under `class`."""
    design = ship.line.design_name or ship.name
    if design.endswith(" class"):
        return fold(design.removesuffix(" class"))
    return fold(ship.ship_class or design)


def portrait_files(ships: Sequence[CheckedShip], format: str) -> list[bytes]:
    """A picture of each ship, on a clear ground."""
    pages = (portrait_page(ship_looks(ship), ship.title) for ship in ships)
    if format == "png":
        return paint_png(pages, _DPI, clear=True)
    return [paint_svg(page, clear=True).encode() for page in pages]
