"""Prices as typed formulas, such as `{percent: 5, per: thrust}`, that can show their working."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import ceil, prod
from typing import NamedTuple

from shipsheet._numbers import Exact, nearest, short
from shipsheet._reading.field_types import (
    Choice,
    FieldType,
    Id,
    Number,
    Report,
    Schema,
    Whole,
    refuse,
)
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs
from shipsheet._rules.full_thrust.varying import (
    Cases,
    Miss,
    Several,
    Variable,
    Variables,
    Varied,
    Varying,
    leaves,
    resolve,
    tables,
)

SHIP_MASS = "ship-mass"


class Formula(NamedTuple):
    """`each` (or `percent` of the ship) × `per` + `plus`; rounded; raised to `least`; × `times`."""

    each: Exact
    place: Place
    percent: bool = False
    per: tuple[str, ...] = ()
    lot: int = 1  # `per` counts started lots of this many
    plus: "Varied[Formula] | None" = None
    round: str = "exact"
    least: Exact | None = None
    times: str | None = None
    terms: "tuple[Varied[Formula], ...]" = ()  # instead of all that, a list of formulas to add up


class Amount(NamedTuple):
    value: Exact
    working: str


def _exact(number: Fraction | int) -> Exact:
    return number.numerator if number.denominator == 1 else number


class _FormulaType(FieldType[Formula]):
    def __init__(self) -> None:
        self._number = Number(least=-10_000)
        self._record = Form(
            {
                "each": Field(self._number, "How much for each `per`; 1 if it is left out"),
                "percent": Field(
                    Number(most=100), "In place of `each`: a per cent of the ship's mass"
                ),
                "per": Field(ListOf(Id(), most=3), "What it is multiplied by", ()),
                "lot": Field(Whole(1), "Count `per` in lots of this many; part of one is a lot", 1),
                "plus": Field(Varying(self), "A formula that is added before rounding"),
                "round": Field(
                    Choice(("nearest", "up", "exact")),
                    "How it is rounded: `nearest`, `up` or `exact`",
                    "nearest",
                ),
                "least": Field(Number(), "The least that it can come to, after rounding"),
                "times": Field(Id(), "What multiplies the result last, named as for `per`"),
            }
        )

    def read(self, node: Node, what: str, report: Report) -> Formula:
        if isinstance(node, Items):
            terms = ListOf(Varying(self), 1, 20).read(node, what, report)
            return Formula(0, node.place, terms=tuple(terms))
        if not isinstance(node, Pairs):
            return Formula(_exact(self._number.read(node, what, report)), node.place)
        given = self._record.read(node, what, report)
        if given["each"] is not None and given["percent"] is not None:
            refuse(report, node.place, "bad-rules", f"{what} has both each and percent; keep one")
        each = next(n for n in (given["percent"], given["each"], 1) if n is not None)
        return Formula(
            _exact(each),
            node.place,
            given["percent"] is not None,
            tuple(given["per"]),
            *(given[key] for key in ("lot", "plus", "round", "least", "times")),
        )

    def schema(self) -> Schema:
        return {"type": ["number", "string", "object", "array"]}

    def stand_in(self) -> Formula:
        return Formula(0, Place(""))


FORMULA = Varying(_FormulaType())


def work_out(
    value: Varied[Formula], variables: Variables, misses: list[Miss] | None = None
) -> Amount:
    if isinstance(value, Cases) and isinstance(several := variables.get(value.variable), Several):
        return _sum(
            [
                _for_word(value, word, several, variables, misses)
                for word in dict.fromkeys(several.words)
            ]
        )
    formula = resolve(value, variables, misses)
    if formula.terms:
        return _sum([work_out(term, variables, misses) for term in formula.terms])
    if not (formula.percent or formula.per or formula.plus or formula.times or formula.least):
        return Amount(formula.each, short(formula.each))
    exact, working = _product(formula, variables)
    if formula.plus is not None:
        more = work_out(formula.plus, variables, misses)
        if more.value:
            sign = "−" if more.working.startswith("-") else "+"
            exact, working = exact + more.value, f"{working} {sign} {more.working.lstrip('-')}"
    total = exact
    if formula.round != "exact" and exact.denominator != 1:
        total = ceil(exact) if formula.round == "up" else nearest(exact)
        working += f" = {short(exact)}, rounded{' up' if formula.round == 'up' else ''}"
    # A share of the ship never weighs nothing, unless none of it is bought.
    least = 1 if formula.least is None and formula.percent and exact else formula.least
    if least is not None and total < least:
        total, working = least, f"{working}, but at least {short(least)}"
    if formula.times and (times := number_of(formula.times, variables)) != 1:
        total, working = total * times, f"({working}) × {_named(formula.times, times)}"
    return Amount(_exact(total), working)


def _for_word(
    table: Cases[Formula],
    word: str,
    several: Several,
    variables: Variables,
    misses: list[Miss] | None,
) -> Amount:
    each = work_out(table, variables | {table.variable: word}, misses).value
    number = several.words.count(word)
    return Amount(each * number, f"{short(each)} × {word} {number}")


def _sum(terms: list[Amount]) -> Amount:
    working = " + ".join(term.working for term in terms if term.value).replace("+ -", "− ")
    return Amount(_exact(sum(term.value for term in terms)), working or "0")


def names_in(value: Varied[Formula] | None) -> Iterator[str]:
    """The options and figures that a formula, or a table of them, rests on."""
    yield from (table.variable for table in tables(value))
    for formula in leaves(value):
        yield from (name for name in (*formula.per, formula.times) if name)
        yield from [SHIP_MASS] if formula.percent else []
        for inner in (formula.plus, *formula.terms):
            yield from names_in(inner)


def _product(formula: Formula, variables: Variables) -> tuple[Exact, str]:
    factors = [number_of(name, variables) for name in formula.per]
    words = [_named(name, factor) for name, factor in zip(formula.per, factors, strict=True)]
    if formula.lot > 1 and factors:
        factors[0] = ceil(Fraction(factors[0], formula.lot))
        words[0] = f"{factors[0]} ({words[0]} in lots of {formula.lot})"
    if formula.percent:
        mass = number_of(SHIP_MASS, variables)
        share = f"{short(formula.each)}% of {short(mass)}"
        return Fraction(formula.each * mass * prod(factors), 100), " × ".join([share, *words])
    if factors and factors[0] is True and len(factors) == 1:
        return formula.each, f"{_rate(formula.each)} for {words[0]}"
    rate = [] if formula.each == 1 and words else [_rate(formula.each)]
    return formula.each * prod(factors), " × ".join([*rate, *words])


def number_of(name: str, variables: Mapping[str, Variable]) -> Exact:
    value = variables.get(name, 0)
    return 0 if isinstance(value, str) else value


def _named(name: str, value: Exact) -> str:
    words = name.replace("-", " ")
    return words if value is True else f"{words} {short(value)}"


def _rate(each: Exact) -> str:
    return short(each) if each.denominator <= 2 else str(each)


def in_words(formula: Formula, plus: str) -> str:
    """The rule itself, with no ship in mind. `plus` is its `plus` in words."""
    names = [name.replace("-", " ") for name in formula.per]
    if formula.lot > 1 and names:
        names[0] = f"each started {formula.lot} {names[0]}"
    rate = f"{short(formula.each)}% of the ship" if formula.percent else _rate(formula.each)
    text = " × ".join(names if rate == "1" and names else [rate, *names])
    text += f" + {plus}".replace("+ -", "− ") if plus else ""
    text += ", rounded up" if formula.round == "up" else ""
    text += f", at least {short(formula.least)}" if formula.least else ""
    return f"({text}) × {formula.times}" if formula.times else text
