"""What is in a fleet book, with no layout and no game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shipsheet._art import Emblem
from shipsheet._content.card import Topic
from shipsheet._content.firepower import Firepower
from shipsheet._content.sheet import Sheet
from shipsheet._measure import Measure
from shipsheet._numbers import Exact
from shipsheet._rules.carried import Carried, numbers_by_arcs
from shipsheet._rules.derived import BillLine, bill_totals
from shipsheet._wording import capitalised, listed


class BookClass(NamedTuple):
    """One design."""

    sheet: Sheet
    description: str  # Markdown
    call_outs: dict[str, str]  # what stands under the name of each fitting on the portrait
    data: tuple[tuple[str, str], ...]
    bill: tuple[BillLine, ...]
    firepower: Firepower | None

    @property
    def totals(self) -> tuple[Exact, Exact]:
        return bill_totals(self.bill)


class Chapter(NamedTuple):
    """One faction's designs, from the largest."""

    title: str
    colour: str
    emblem: Emblem
    description: str
    classes: tuple[BookClass, ...]


class Book(NamedTuple):
    title: str
    subtitle: str
    colour: str
    introductions: tuple[str, ...]  # Markdown: what each rules file says of its setting
    chapters: tuple[Chapter, ...]
    special_rules: tuple[Topic, ...]
    footers: tuple[str, ...]
    credits: tuple[str, ...]


def technical_data(
    figures: Iterable[tuple[str, str]], carried: Sequence[Carried], measure: Measure
) -> tuple[tuple[str, str], ...]:
    """The main figures, and then a row for each kind of thing that it carries."""
    alike: dict[str, list[Carried]] = {}
    for thing in carried:
        alike.setdefault(thing.title(measure), []).append(thing)
    rows = ((capitalised(title), numbers_by_arcs(things)) for title, things in alike.items())
    return (*figures, *rows)


def call_outs(carried: Sequence[Carried]) -> dict[str, str]:
    names = dict.fromkeys(thing.name for thing in carried)
    return {name: _how_many([each for each in carried if each.name == name]) for name in names}


def _how_many(things: Sequence[Carried]) -> str:
    if any(thing.arcs for thing in things):
        return numbers_by_arcs(things)
    number = sum(thing.number for thing in things)
    return f"Level {number}" if any(thing.is_level for thing in things) else f"{number} fitted"


def summary(sheet: Sheet, carried: Sequence[Carried], measure: Measure) -> str:
    """In place of a description."""
    kind = capitalised(sheet.subtitle or sheet.title)
    side = f" of the {sheet.faction} fleet" if sheet.faction else ""
    things = listed((thing.words(measure) for thing in carried), "and")
    fitted = f"Fitted with: {things}." if things else "It carries no weapons."
    return f"{kind}{side}. {fitted}"
