"""What a family of games puts on pages. Each subpackage has one, as `CONTENT` in `content.py`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from shipsheet._content.attack_example import worded_attack, worded_damage
from shipsheet._content.card import Topic
from shipsheet._content.example import WorkedExample
from shipsheet._content.firepower import Firepower
from shipsheet._content.looks import Build
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.range_bands import BandChart
from shipsheet._content.rulings import MARK_MEANS
from shipsheet._content.sheet import Figures, SheetDesign
from shipsheet._measure import Measure
from shipsheet._reading.findings import Place
from shipsheet._rules.combat.defences import Level
from shipsheet._rules.combat.example import attack_example
from shipsheet._rules.game import Game

G = TypeVar("G", bound=Game[Any])
Design = TypeVar("Design")
State = TypeVar("State")


class Explanation(NamedTuple):
    title: str
    lines: tuple[tuple[str, str], ...]  # a heading and a line each


class GameContent(ABC, Generic[G, Design, State]):
    """Puts what a `Game` has calculated into words, icons and tables."""

    technical_values: ClassVar[Mapping[str, str]] = {}
    """The derived values in a book's technical data, each with its title there."""
    figures_of_fittings: ClassVar[Collection[str]] = ()
    """Those of a sheet's figures that only add up what the ship carries."""
    layer_names: ClassVar[Sequence[str]] = ()
    """What lies over a hull, from the outermost. The last name serves for any more layers."""

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def sheet(self, design: Design, measure: Measure) -> SheetDesign:
        """The record sheet. The caller adds the ship's name, number, colour and damage."""

    @abstractmethod
    def foot(self, ship: State, measure: Measure) -> Figures:
        """The few figures that a player needs in each turn, after its damage."""

    @abstractmethod
    def build(self, design: Design) -> Build:
        """What its portrait shows."""

    def weapon_topics(
        self, designs: Sequence[Design], group: str, measure: Measure
    ) -> Iterable[Topic]:
        """For a card's topic with the key `weapons`: the tables of those in that group."""
        return ()

    @abstractmethod
    def range_tables(
        self, designs: Sequence[Design], measure: Measure, targets: Sequence[State] = ()
    ) -> Iterable[OddsTable]:
        """The tables for these ships, or for the whole rule set if there are none.

        `targets` are all the ships in the game, where those are known. The tables may then leave
        out every other kind of target.
        """

    def band_chart(
        self, designs: Sequence[Design], measure: Measure, targets: Sequence[State] = ()
    ) -> BandChart:
        """The chart that opens those tables, if the game has ranges."""
        return BandChart()

    def firepower(self, ship: State) -> Firepower | None:
        """Mean damage by range and arc, if the game has such; the caller fills in the name."""
        return None

    def attack_example(self, ship: Any, twin: Any, measure: Measure) -> WorkedExample | None:
        """The ship's attack on its undamaged twin. The caller puts its name before the opening."""
        defences = self.game.defences(twin)
        example = defences and attack_example(self.game.offence(ship), defences)
        if not example:
            return None
        diagram = self.sheet(twin.design, measure).diagram
        met = filter(None, (self.level_words(each, twin) for each in example.firing.levels))
        return worded_attack(example, twin, diagram, self.layer_names, list(met), measure)

    def level_words(self, level: Level, ship: Any) -> str:
        """A defence that the ship has, as its tables name it; nothing if they do not."""
        return f"{level.name} {level.value}" if level.value else ""

    def damage_example(self, ship: Any, measure: Measure) -> WorkedExample | None:
        """For a ship that cannot attack: what a hit does to it."""
        return worded_damage(ship, self.sheet(ship.design, measure).diagram)

    @abstractmethod
    def pack_items(self, ship: State) -> PackItems:
        """What the ship adds to a pack."""

    @abstractmethod
    def card_values(self, designs: Sequence[Design], measure: Measure) -> Mapping[str, object]:
        """Worked-out values for `{placeholders}` on the card, beside the `figures`."""

    @abstractmethod
    def explanations(self) -> Mapping[str, Explanation]:
        """What `explain` says of each system and weapon, by id."""

    def symbols_named(self) -> Iterable[tuple[str, Place]]:
        """Each symbol that the rules data asks for, and where, so that it can be checked."""
        return ()


def content_of(game: Game[Any]) -> GameContent[Any, Any, Any]:
    family = import_module(f"shipsheet._content.{game.rules.family.replace('-', '_')}.content")
    content: GameContent[Any, Any, Any] = family.CONTENT(game)
    return content


def footer_of(game: Game[Any], measure: Measure) -> str:
    """The rules in force and the scale, for the foot of a page."""
    return " · ".join(filter(None, [game.rules.footer, measure.note, MARK_MEANS]))
