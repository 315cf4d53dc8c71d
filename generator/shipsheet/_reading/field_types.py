"""The types of single values. Each reads a node, says what is wrong with it, and gives its schema.

Forms (`forms.py`) are built from them, so one description serves the checks, JSON Schema and
the designer.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Generic, NoReturn, TypeVar

from shipsheet._numbers import Exact, short
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, Place, error, warning
from shipsheet._reading.nodes import Node, Scalar, shown
from shipsheet._reading.words import INVISIBLE, fold, quoted, suggestion
from shipsheet._reading.yaml_habits import looks_like_a_value

T = TypeVar("T")
Schema = dict[str, Any]
Report = list[Finding]

_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{0,12})?|\.\d{1,12}|\d{1,12}/0*[1-9]\d{0,11})")
_NOT_PRINTABLE = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}((?:[, '’]\d{3})+|(?:\.\d{3})*\.000|(?:\.\d{3}){2,})")
_VAST = re.compile(r"[1-9]\d{12,}")
_LARGEST = 10_000  # for a figure that has no bound of its own
FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}


class UnreadableError(Exception):
    """A value could not be read. The report already says why."""


def refuse(report: Report, place: Place, code: str, message: str) -> NoReturn:
    report.append(error(place, code, message))
    raise UnreadableError


def number_in(node: Node) -> Exact | None:
    """Reads `36`, `036`, `36.0`, `1.5` or `5/6`, but not `1.000`, which to some is a thousand."""
    if not isinstance(node, Scalar):
        return None
    if len(node.text) <= 12 and node.text.isdecimal():
        return int(node.text)
    text = node.text.translate(INVISIBLE).strip().strip("“”‘’").replace("−", "-").replace("–", "-")
    return Fraction(text) if _NUMBER.fullmatch(text) and not _THOUSANDS.fullmatch(text) else None


def whole_in(node: Node) -> Exact | None:
    """As `number_in`, where a fraction makes no sense: to players, `8/4` is two figures."""
    return None if isinstance(node, Scalar) and "/" in node.text else number_in(node)


def _not_a_number(node: Node) -> str:
    """What stands in place of a number, with how to write it if that is plain to see."""
    text = node.text.strip()[:40] if isinstance(node, Scalar) else ""
    if _THOUSANDS.fullmatch(text) or re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        digits = re.sub(r"\D", "", text)
        return f"{shown(node)}; if that is {digits}, write it with no separator"
    if re.fullmatch(r"\d+( ?/ ?\d+)+", text):
        return f"{shown(node)}; give one figure, with no slash"
    if re.fullmatch(r"\d+,\d\d?", text):
        return f"{shown(node)}; write decimals with a point, not a comma"
    if found := re.fullmatch(r"(\d+(?:\.\d+)?) ?(?:[^\W\d]+|[%\"”])", text):
        return f"{shown(node)}; write the number alone, as {found[1]}"
    return shown(node)


class FieldType(ABC, Generic[T]):
    @abstractmethod
    def read(self, node: Node, what: str, report: Report) -> T:
        """The value, or `UnreadableError` once the report says why. `what` is its name."""

    @abstractmethod
    def schema(self) -> Schema:
        """JSON Schema for the usual way to write it. `aliases` lists words that are not offered."""

    @abstractmethod
    def stand_in(self) -> T:
        """A harmless value in place of an unreadable one, so that other checks can go on."""

    def merge(self, old: Node, new: Node) -> Node:
        """The node that results when a rules file gives `new` over `old`."""
        return new


class Text(FieldType[str]):
    """One line, exactly as typed: `No` and `007` are names."""

    def __init__(self, longest: int = limits.NOTES) -> None:
        self.longest = longest

    def read(self, node: Node, what: str, report: Report) -> str:
        if not isinstance(node, Scalar):
            message = f"{what} must be text, not {shown(node)}; put it in quotes"
            refuse(report, node.place, "bad-value", message)
        if self.is_cut_short(node):
            whole = f"{node.text.strip('“„‘')} {node.comment.rstrip('”“’')}".strip()
            message = (
                f"# starts a comment, so {what} would lose {quoted(node.comment)}; if that is part "
                f'of it, use straight quotes, as in "{whole[-60:]}"; '
                "if not, put two spaces before the #"
            )
            refuse(report, node.place, "bad-value", message)
        if self.lost_first_word(node):
            message = (
                f"& marks an anchor, so {what} would lose {quoted('&' + node.anchor)}; if that is "
                f'part of it, use straight quotes, as in "&{node.anchor[:30]} {node.text[:30]}"'
            )
            refuse(report, node.place, "bad-value", message)
        text = self.tidied(unicodedata.normalize("NFC", node.text))
        if len(text) > self.longest:
            message = f"{what} has {len(text):,} letters; the limit is {self.longest:,}"
            refuse(report, node.place, "over-limit", message)
        if not text.isprintable() and (found := re.search(_NOT_PRINTABLE, text)):
            message = f"{what} holds U+{ord(found[0]):04X}, which cannot be printed; take it out"
            refuse(report, node.place, "bad-value", message)
        return text

    def tidied(self, text: str) -> str:
        return " ".join(text.split())

    def lost_first_word(self, node: Scalar) -> bool:
        """Whether YAML took a word for an anchor, as in `&Co Ltd`."""
        return node.anchor[:1].isupper()

    def is_cut_short(self, node: Scalar) -> bool:
        """Whether YAML took part of it for a comment."""
        return bool(node.comment) and looks_like_a_value(node.comment)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"]}

    def stand_in(self) -> str:
        return ""


class Name(Text):
    """The name of a ship or fleet. A `#` straight after it is never taken for a remark."""

    def is_cut_short(self, node: Scalar) -> bool:
        return bool(node.comment)

    def lost_first_word(self, node: Scalar) -> bool:
        return bool(node.anchor)


class Lines(Text):
    """Text that keeps its line breaks, and one blank line between paragraphs."""

    def tidied(self, text: str) -> str:
        lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
        return re.sub(r"\n{3,}", "\n\n", lines).strip()

    def lost_first_word(self, node: Scalar) -> bool:
        return bool(node.anchor)


class Id(Text):
    """A name that other lines refer to, in one spelling."""

    def read(self, node: Node, what: str, report: Report) -> str:
        return fold(super().read(node, what, report))


class Colour(Text):
    def read(self, node: Node, what: str, report: Report) -> str:
        text = super().read(node, what, report).lower().removeprefix("#")
        if not re.fullmatch("[0-9a-f]{6}", text):
            message = f'{what} must be written like "#a8321f", in quotes, not {shown(node)}'
            refuse(report, node.place, "bad-value", message)
        return f"#{text}"


class Number(FieldType[Fraction]):
    def __init__(self, least: Exact = 0, most: Exact = _LARGEST, code: str = "bad-number") -> None:
        self.least, self.most, self.code = least, most, code

    def read(self, node: Node, what: str, report: Report) -> Fraction:
        number = number_in(node)
        if number is None or not self.least <= number <= self.most:
            span = f"from {short(self.least)} to {short(self.most)}"
            message = f"{what} must be a number {span}, such as 2, 1.5 or 5/6"
            message += f", not {_not_a_number(node)}"
            refuse(report, node.place, self.code, message)
        typed = node.text.strip() if isinstance(node, Scalar) else ""
        if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", typed) and number * 1000 <= self.most:
            message = (
                f"{what} {typed} is read as {short(number)}; "
                f"if it is {number * 1000}, write it with no separator"
            )
            report.append(warning(node.place, "two-readings", message))
        return Fraction(number)

    def schema(self) -> Schema:
        return {"type": ["number", "string"], "minimum": float(self.least)}

    def stand_in(self) -> Fraction:
        return Fraction(self.least)


class Whole(FieldType[int]):
    """A whole number. Without `most`, the only upper bound is one that keeps pages finite."""

    def __init__(self, least: int = 0, most: int | None = None, code: str = "bad-number") -> None:
        self.least, self.most, self.code = least, most, code

    def read(self, node: Node, what: str, report: Report) -> int:
        most = _LARGEST if self.most is None else self.most
        number = whole_in(node)
        if number is not None and self.most is None and number > _LARGEST:
            message = f"{what} is {int(number):,}; the limit is {_LARGEST:,}"
            refuse(report, node.place, "over-limit", message)
        if self.most is None and isinstance(node, Scalar) and _VAST.fullmatch(node.text):
            message = f"{what} is {shown(node)}; the limit is {_LARGEST:,}"
            refuse(report, node.place, "over-limit", message)
        if number is None or number.denominator != 1 or not self.least <= number <= most:
            span = (
                f"of {self.least} or more" if self.most is None else f"from {self.least} to {most}"
            )
            allowed = f"a whole number {span}" if self.least != most else str(most)
            message = f"{what} must be {allowed}, not {_not_a_number(node)}"
            refuse(report, node.place, self.code, message)
        return int(number)

    def schema(self) -> Schema:
        most = _LARGEST if self.most is None else self.most
        return {"type": "integer", "minimum": self.least, "maximum": most}

    def stand_in(self) -> int:
        return self.least


class Flag(FieldType[bool]):
    def __init__(self, also: Mapping[str, bool] | None = None) -> None:
        self._words = {**FLAGS, **(also or {})}

    def read(self, node: Node, what: str, report: Report) -> bool:
        flag = self._words.get(fold(node.text)) if isinstance(node, Scalar) else None
        if flag is None:
            message = f"{what} must be true or false, not {shown(node)}"
            refuse(report, node.place, "bad-value", message)
        return flag

    def schema(self) -> Schema:
        return {"type": "boolean"}

    def stand_in(self) -> bool:
        return False


class Choice(FieldType[str]):
    """One of some words, given back in the spelling of `options`."""

    def __init__(
        self,
        options: Iterable[str],
        code: str = "bad-value",
        aliases: Mapping[str, str] | None = None,
        titles: Mapping[str, str] | None = None,
    ) -> None:
        self.options = list(options)
        self.titles = titles or {}  # what the designer shows in place of an option
        self.code = code
        self._meanings = {fold(alias): option for alias, option in (aliases or {}).items()}
        self._meanings |= {fold(option): option for option in self.options}

    def read(self, node: Node, what: str, report: Report) -> str:
        word = node.text if isinstance(node, Scalar) else ""
        number = whole_in(node)
        option = self._meanings.get(fold(word) if number is None else str(number))
        option = word if option is None and word in self.options else option  # such as `1.5`
        if option is None:
            message = f"{what} cannot be {shown(node)}; {suggestion(word, self.options)}"
            refuse(report, node.place, self.code, message)
        return option

    def schema(self) -> Schema:
        options = [int(option) if option.isdecimal() else option for option in self.options]
        aliases = [word for word, option in self._meanings.items() if word != fold(option)]
        return {"enum": options, "aliases": aliases} if aliases else {"enum": options}

    def stand_in(self) -> str:
        return self.options[0]


class Raw(FieldType[Node]):
    """A node that is left unread, since its type is known only later."""

    def read(self, node: Node, what: str, report: Report) -> Node:
        return node

    def schema(self) -> Schema:
        return {}

    def stand_in(self) -> Node:
        return Scalar("", Place(""))
