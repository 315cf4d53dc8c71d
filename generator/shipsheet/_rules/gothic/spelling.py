"""Recognises a thing by the words in its name. The words are rules data, and never regexes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from shipsheet._reading.field_types import FieldType, Report, Schema, Text, refuse
from shipsheet._reading.nodes import Node, shown

Phrase = tuple[str, ...]  # words in a row; a * at either end of one stands for any letters


class KnownByWords(Protocol):
    words: list[Phrase]


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


class PhraseType(FieldType[Phrase]):
    def read(self, node: Node, what: str, report: Report) -> Phrase:
        text = Text(longest=80).read(node, what, report).casefold()
        if not (phrase := tuple(re.findall(r"\*?[^\W_]+\*?", text))):
            message = f"{what} must be a word or a few, such as `heavy gun*`, not {shown(node)}"
            refuse(report, node.place, "bad-value", message)
        return phrase

    def schema(self) -> Schema:
        return {"type": "string"}

    def stand_in(self) -> Phrase:
        return ("",)


def _fits(word: str, pattern: str) -> bool:
    stem = pattern.strip("*")
    if pattern.startswith("*"):
        return stem in word if pattern.endswith("*") else word.endswith(stem)
    return word.startswith(stem) if pattern.endswith("*") else word == stem


def without(words: Sequence[str], phrases: Iterable[Phrase]) -> list[str]:
    """The words that none of the phrases accounts for."""
    left = list(words)
    joined = " ".join(words)
    for phrase in phrases:
        if phrase[0].strip("*") not in joined:  # this quick test rules out most phrases
            continue
        for start in range(len(left) - len(phrase) + 1):
            if _fits(left[start], phrase[0]) and all(
                map(_fits, left[start : start + len(phrase)], phrase)
            ):
                left[start : start + len(phrase)] = [""] * len(phrase)
    return [word for word in left if word]


def mentions(text: str, phrases: Iterable[Phrase]) -> bool:
    words = words_of(text)
    return without(words, phrases) != words


def first_named(text: str, things: Mapping[str, KnownByWords]) -> str | None:
    """The id of the first of the things whose `words` are in the text."""
    return next((id for id, thing in things.items() if mentions(text, thing.words)), None)


def all_named(text: str, things: Mapping[str, KnownByWords]) -> tuple[list[str], list[str]]:
    """The ids of all the things in the text, and the words left over. A word counts only once."""
    words, ids = words_of(text), []
    for id, thing in things.items():
        if (left := without(words, thing.words)) != words:
            words = left
            ids.append(id)
    return ids, words
