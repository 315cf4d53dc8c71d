"""What is in a fleet book, with no layout and no game."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, describe
from shipsheet._art import Emblem
from shipsheet._content.card import Topic
from shipsheet._content.firepower import Firepower
from shipsheet._content.looks import Build, HullFitting
from shipsheet._content.sheet import Sheet
from shipsheet._numbers import Exact
from shipsheet._reading.words import fold
from shipsheet._rules.derived import BillLine, Derived, bill_totals, value_text
from shipsheet._wording import capitalised, listed

_LONGEST_TITLE = 30  # letters; a value with a longer title needs its working to be understood


class BookClass(NamedTuple):
    """One design."""

    sheet: Sheet
    description: str  # Markdown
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
    chapters: tuple[Chapter, ...]
    special_rules: tuple[Topic, ...]
    footers: tuple[str, ...]
    credits: tuple[str, ...]


def fittings_by_name(build: Build) -> dict[str, str]:
    """What shows on the hull: each name, with how many there are and where they fire."""
    alike: dict[str, list[HullFitting]] = {}
    for fitting in (each for each in build.fittings if each.number and each.name):
        alike.setdefault(fitting.name, []).append(fitting)
    texts = {}
    for name, fittings in alike.items():
        arcs = frozenset(arc for each in fittings for arc in each.arcs)
        number = "" if name[0].isdigit() else str(sum(each.number for each in fittings))
        texts[name] = ", ".join(filter(None, [number, describe(arcs) * (arcs != ALL_ROUND)]))
    return texts


def technical_data(
    sheet: Sheet, build: Build, derived: Derived, titles: Mapping[str, str]
) -> tuple[tuple[str, str], ...]:
    """The main figures, what it carries, and the derived values that speak for themselves."""
    rows = dict(sheet.design.figures)
    rows |= {capitalised(name): text for name, text in fittings_by_name(build).items()}
    told = {fold(name) for name in rows} | {"points", "how-", "point-defence"}
    for key, (value, *_) in derived.values.items():
        title = capitalised(re.split("[,;:]", titles[key])[0].removeprefix("The "))
        text = value_text(value)
        plain = value and value is not True and len(text) <= 14 and not isinstance(value, Mapping)
        known = any(
            name in fold(title) or fold(title).rstrip("s") in name or fold(key).rstrip("s") in name
            for name in told
        )
        if plain and len(title) <= _LONGEST_TITLE and not known and "mu" not in titles[key].split():
            rows.setdefault(title, text)
    return tuple(rows.items())


def summary(sheet: Sheet, build: Build) -> str:
    """In place of a description."""
    counts: Counter[str] = Counter()
    for fitting in (each for each in build.fittings if each.number and each.name):
        counts[fitting.name] += fitting.number
    carried = (name if n == 1 else f"{name} ({n})" for name, n in counts.items())
    kind = sheet.subtitle or sheet.title
    side = f" of the {sheet.faction} fleet" * bool(sheet.faction)
    fitted = f"Fitted with: {listed(carried, 'and')}." if counts else "It carries no weapons."
    return f"{capitalised(kind)}{side}. {fitted}"
