"""Reads the values of a profile as they are printed. A function gives None if it cannot."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._rules.dice import Dice
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.spelling import all_named, without, words_of

_BLANK = re.compile(r"(?i)[-–—]*|none|nil|n/?a")
_WHOLE = re.compile(r"0*[0-9]{1,3}(?:\.00?(?![0-9]))?")
_DICE = re.compile(
    r"(?i)(?:([0-9]{1,2}) ?\+ ?)?([0-9]{0,2}) ?d([1-9][0-9]?)(?: ?([+-]) ?([0-9]{1,2}))?"
)
_CM = r"([0-9]{1,3}(?:\.[0-9]{1,2})?) ?(?:cms?\b\.?)?"
_SPAN = re.compile(rf"(?i)(?:(?:range|speed) ?:? ?)?(?:{_CM} ?(?:[-–—]|to) ?)?{_CM}")
_THREE_SPEEDS = re.compile(rf"(?i){_CM} ?/ ?{_CM} ?/ ?{_CM}")
# After a number, these would make it part of something else: a save, a sum, a span, other units.
_GOES_ON = re.compile(
    r"""(?i)[0-9]| ?(?:[+"”″'%]|(?:in|inch|inches|mm|m|mu)\b|d[0-9]"""
    r"|(?:[-–—x×*.,/]|to|or) ?d?[0-9])"
)
_ROLL = re.compile(r"[0-9]+ ?\+?")
_BETWEEN_CRAFT = re.compile(r"(?i)[0-9]+ ?(?:cms?)?|[,;/&+]|\b(?:and|or)\b")


class PrintedAmount(NamedTuple):
    value: Fraction
    rest: str = ""  # the text after it
    rolled: bool = False  # the value is the mean of some dice


class PrintedSpan(NamedTuple):
    """A range or a speed, in centimetres."""

    least: Fraction
    most: Fraction
    rest: str = ""


def is_blank(text: str) -> bool:
    return bool(_BLANK.fullmatch(text))


def _rest(found: re.Match[str]) -> str | None:
    """The text after the match, or None if it changes what the match means."""
    rest = found.string[len(found[0].rstrip()) :]
    return None if _GOES_ON.match(rest) else rest.strip(" /,;")


def read_count(text: str) -> PrintedAmount | None:
    found = _WHOLE.match(text)
    if not found or (rest := _rest(found)) is None:
        return None
    return PrintedAmount(Fraction(found[0]), rest)


def read_strength(text: str) -> PrintedAmount | None:
    """A number, or the mean of some dice. Dice are tried first, or `2D6` would be 2."""
    if not (found := _DICE.match(text)):
        return read_count(text)
    before, number, sides, sign, after = found.groups("")
    mean = Dice(int(number or 1), int(sides), int(before or 0) + int(sign + after or 0)).mean
    rest = _rest(found)
    return None if rest is None or mean <= 0 else PrintedAmount(mean, rest, rolled=True)


def read_span(text: str) -> PrintedSpan | None:
    """A distance written like `30cm`, `Speed: 30` or `30-150 cm`."""
    found = _SPAN.match(text)
    if not found or (rest := _rest(found)) is None:
        return None
    span = PrintedSpan(Fraction(found[1] or 0), Fraction(found[2]), rest)
    return span if span.least < span.most or not found[1] else None


def read_three_speeds(text: str) -> tuple[tuple[Fraction, ...], str] | None:
    found = _THREE_SPEEDS.match(text)
    if not found or (rest := _rest(found)) is None:
        return None
    return tuple(map(Fraction, found.groups())), rest


def read_arcs(text: str, rules: GothicRules) -> Arcs | None:
    named, left = all_named(text, rules.arcs)
    if not named or set(left) - {"and", "arc", "arcs"}:
        return None
    return frozenset(arc for id in named for arc in rules.arcs[id].arcs)


def craft_names(text: str) -> list[str]:
    """The names in a bay's list of craft, such as `Hawks: 30cm Owls: 20cm`."""
    names = (name.strip(" :-–—.()") for name in _BETWEEN_CRAFT.split(text))
    return [name for name in dict.fromkeys(names) if words_of(name) not in ([], ["speed"])]


def read_armour(text: str, rules: GothicRules) -> tuple[dict[str, int], list[str]]:
    """The roll for each facing that has one, and the parts that were not understood."""
    rolls: dict[str, int] = {}  # under "" for the facings that are not named
    strange = []
    for part in _armour_parts(text):
        roll = _ROLL.search(part)
        facings, left = all_named(_ROLL.sub(" ", part), rules.facings)
        known = not set(without(left, rules.other_facings)) - {"and"}
        number = roll[0].strip(" +") if roll else ""
        if facings and not roll:  # in `Front/Sides 6+`, the front's roll is in doubt
            return {}, [text]
        if not (known and number in rules.damage):
            strange.append(part)
            if known:  # these facings must not take the roll that is given for the others
                rolls |= dict.fromkeys(facings, 0)
        elif any(rolls.setdefault(id, int(number)) != int(number) for id in facings or [""]):
            return {}, [text]
    found = {id: rolls.get(id, rolls.get("", 0)) for id in rules.facings}
    return {id: roll for id, roll in found.items() if roll}, strange


def _armour_parts(text: str) -> Iterator[str]:
    """The parts of the text that each have one roll, with any label before or after it."""
    text = re.sub(r"\(([^0-9()]*)\)", r" \1 ", text)  # `6+ (prow)`
    for piece in filter(None, map(str.strip, re.split(r"[/,;()]", text))):
        cut = r"(?<![0-9])(?=[0-9])" if piece[0].isdecimal() else r"(?<=\+)"
        yield from filter(None, map(str.strip, re.split(cut, piece)))
