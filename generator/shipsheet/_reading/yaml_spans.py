"""Where each value and each comment of a YAML text starts and ends, for those who change it."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from shipsheet._reading.yaml_habits import cramped, has_colon, plain_spaces
from shipsheet._reading.yaml_nodes import LOADER

_LINE_BREAK = re.compile("[\n\x85]")
_LABELS = re.compile(r"(?:[&!]\S*+(?:\s|#.*)*+)*+")  # an anchor and a tag
_BLOCK_HEADER = re.compile(r"[|>][-+\d]*")
_COLON = re.compile(r"(?:\s|#.*)*+:")
_SPARE_SPACE = re.compile(r" (?! *#)")
_COMMENT = re.compile("#.*")
_CLOSE = 2  # a comment further off than this is taken to be lined up with others


class Span(NamedTuple):
    start: int
    end: int
    shape: str  # scalar, lines (a block scalar), alias, items or pairs
    block: bool = False  # laid out by indentation, and not in brackets
    text: str = ""
    children: tuple["Span", ...] = ()  # for pairs: key, value, key, value
    margin: int = 0  # the indentation of a block scalar's lines, if it has any


class Remark(NamedTuple):
    """A comment."""

    start: int  # of the gap before it
    end: int
    gap: str
    words: str
    line: str  # what is before it on its line, with the gap

    @property
    def alone(self) -> bool:
        return not self.line.strip()

    @property
    def own_line(self) -> str:
        return self.line[: len(self.line) - len(self.line.lstrip())] + self.words

    def after(self, text: str) -> str:
        """The text and then the comment. A small gap is kept, and otherwise the column."""
        if len(self.gap) <= _CLOSE or self.gap.strip(" "):
            return text + (self.gap or " ") + self.words
        return text + " " * max(_CLOSE, len(self.line) - column(text, len(text))) + self.words


class MarkedText(NamedTuple):
    """A text, and a copy in which a search finds only YAML's own signs.

    In `marks` each letter of a scalar is `x`, even a line break, and each of a comment is `#`.
    """

    text: str
    marks: str

    def line_end(self, index: int) -> int:
        """The next end of a line that is not inside a scalar."""
        return line_end(self.marks, index)

    def rest_of_line(self, index: int) -> str:
        return self.marks[index : self.line_end(index)]

    def comments(self, start: int, end: int) -> list[Remark]:
        remarks = []
        for found in _COMMENT.finditer(self.marks, start, end):
            at, line = found.start(), line_start(self.text, found.start())
            gap = max(start, line + len(self.marks[line:at].rstrip()))
            parts = self.text[gap:at], self.text[at : found.end()], self.text[line:at]
            remarks.append(Remark(gap, found.end(), *parts))
        return remarks

    def beside(self, index: int) -> Remark | None:
        """The comment that ends the line."""
        return next(iter(self.comments(index, self.line_end(index))), None)

    def past_comments(self, index: int, indent: int) -> int:
        """The end of the line, or of the comments under it that are further in than `indent`."""
        end = self.line_end(index)
        deeper = re.compile(rf"(?:\n {{{indent + 1},}}#+)*").match(self.marks, end)
        return deeper.end() if deeper else end

    def spliced(self, start: int, end: int, new: str) -> str:
        """The text with a part replaced, and the comment on that line still in its place."""
        if remark := self.beside(end):
            line = self.text[:start] + new + self.text[end : remark.start]
            return remark.after(line) + self.text[remark.end :]
        return self.text[:start] + new + self.text[end:]


def document_spans(text: str) -> list[Span]:
    """One for each document that `parse_yaml` gives, which must have accepted the text."""
    return list(_spans_in(text).documents)


def marked(text: str) -> MarkedText:
    finder = _spans_in(text)
    marks = list(finder.text)
    for start, end in finder.scalars:
        marks[start:end] = "x" * (end - start)
    return MarkedText(text, _COMMENT.sub(lambda found: "#" * len(found[0]), "".join(marks)))


@lru_cache(maxsize=2)
def _spans_in(text: str) -> "_SpanFinder":
    return _SpanFinder(text)


class _SpanFinder:
    def __init__(self, text: str) -> None:
        self.text = plain_spaces(text)
        self.scalars: list[tuple[int, int]] = []
        self.documents: list[Span] = []
        self._starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
        self._next = LOADER(self.text).get_event
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                span = self._span(self._next())
                if text[span.start : span.end] not in ("", "~", "null"):
                    self.documents.append(span)

    def _index(self, mark: Any) -> int:
        return int(self._starts[mark.line] + mark.column)

    def _span(self, event: Any) -> Span:
        start, end = self._index(event.start_mark), self._index(event.end_mark)
        if isinstance(event, yaml.CollectionStartEvent):
            return self._collection(event, start)
        if isinstance(event, yaml.AliasEvent):
            self.scalars.append((start, end))
            return Span(start, end, "alias")
        if event.style in ("|", ">"):
            return self._block_scalar(start, end, event.value)
        if start < end:
            self.scalars.append((min(past_labels(self.text, start), end), end))
        return Span(start, end, "scalar", text=event.value)

    def _block_scalar(self, start: int, end: int, value: str) -> Span:
        """It ends with its last line. Blank lines after that are its own only under a `+`."""
        first, last = block_header(self.text, start)
        top = line_end(self.text, last) + 1
        lines, margin = self.text[top:end].removesuffix("\n").split("\n"), 0
        if words := value.lstrip("\n"):
            margin = _spaces(lines[len(value) - len(words)]) - _spaces(words)
        if "+" not in self.text[first:last] or not value:
            while lines and (not words or len(lines[-1]) <= margin):
                lines.pop()
        end = top + len("\n".join(lines)) if lines else last
        self.scalars += [(first, last), (top, end)] if lines else [(first, last)]
        return Span(start, end, "lines", True, value, margin=margin)

    def _collection(self, event: Any, start: int) -> Span:
        shape = "items" if isinstance(event, yaml.SequenceStartEvent) else "pairs"
        children = []
        while not isinstance(child := self._next(), yaml.CollectionEndEvent):
            children.append(self._span(child))
        if shape == "pairs" and event.flow_style:
            children = _as_meant(children, self.text)
        for index, each in enumerate(children):
            if each.start == each.end:
                key = children[index - 1] if shape == "pairs" and index % 2 else None
                children[index] = self._blank(past_colon(self.text, key) if key else each.start)
        end = self._index(child.end_mark)
        if not event.flow_style or self._index(child.start_mark) == end:  # no bracket closes it
            end = children[-1].end
        return Span(start, end, shape, not event.flow_style, children=tuple(children))

    def _blank(self, lead: int) -> Span:
        """A value that is left out stands where one would be typed."""
        at = lead + bool(_SPARE_SPACE.match(self.text, lead))
        return Span(at, at, "scalar")


def _as_meant(children: list[Span], text: str) -> list[Span]:
    """Words with no colon, in braces, as `parse_yaml` takes them."""
    meant: list[Span] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if has_colon(text, key.end) or value.start < value.end:
            meant += [key, value]
        elif parts := cramped(key.text):
            colon = key.start + len(parts[0])
            meant.append(key._replace(end=colon, text=parts[0]))
            meant.append(key._replace(start=colon + 1, text=parts[1]))
        else:
            meant[-1] = meant[-1]._replace(end=key.end, text=text[meant[-1].start : key.end])
    return meant


def _spaces(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def past_labels(text: str, index: int) -> int:
    """Where a value itself starts, after its anchor and its tag."""
    found = _LABELS.match(text, index)
    return found.end() if found else index


def past_colon(text: str, key: Span) -> int:
    found = _COLON.match(text, key.end)
    return found.end() if found else key.end


def block_header(text: str, index: int) -> tuple[int, int]:
    """Where a block scalar's `|` or `>-` starts and ends."""
    found = _BLOCK_HEADER.match(text, past_labels(text, index))
    return found.span() if found else (index, index)


def line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def line_end(text: str, index: int) -> int:
    found = text.find("\n", index)
    return len(text) if found < 0 else found


def column(text: str, index: int) -> int:
    return index - line_start(text, index)


def indent_of_line(text: str, index: int) -> str:
    return " " * _spaces(text[line_start(text, index) : line_end(text, index)])
