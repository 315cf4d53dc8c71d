"""A long file of our own, each entry of which is parsed only when it is asked for.

Most ships use a tenth of a catalogue, and parsing the rest would be much of a short job's time.
"""

import re
from collections.abc import Iterator, Mapping

from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Pair, Pairs
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_nodes import Anchors, parse_yaml

_ENTRY = re.compile(r"\n  ([\w-]+):(?: &[\w-]+)?(?=\n    \S)")
_OUTER_LINE = re.compile(r"\n {0,3}[^\s#]")
_ANCHOR = re.compile(r"&([\w-]+)")
_ALIAS = re.compile(r"\*([\w-]+)")


class Index(Mapping[str, Pair]):
    """What is under the file's one key, by the folded key like any `Pairs.pairs`."""

    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        found = list(_ENTRY.finditer(text))
        ends = [*(each.start() for each in found[1:]), len(text)]
        self._spans = {
            fold(f[1]): slice(f.start(), end) for f, end in zip(found, ends, strict=False)
        }
        self._owners = [
            (anchor, key) for key in self._spans for anchor in _ANCHOR.findall(self._source(key))
        ]
        self._owner = dict(self._owners)
        self._anchors: Anchors = {}
        self._parsed: dict[str, Pair] = {}

    def holds_all_of(self, name: str) -> bool:
        """Whether the file is that one key over entries in block style, with no name used twice."""
        text = f"\n{self._text}"
        regular = f"\n{name}:\n" in text and len(_OUTER_LINE.findall(text)) == len(self) + 1
        return bool(self) and regular and len(self._owner) == len(self._owners)

    def __getitem__(self, key: str) -> Pair:
        if key not in self._parsed:
            for lender in self._lenders(key):
                self[lender]  # for its anchors
            above = "\n" * self._text.count("\n", 0, self._spans[key].start)
            (document,) = parse_yaml(above + self._source(key), self._file, self._anchors)
            if document.findings:
                raise InputError(*document.findings)
            assert isinstance(document.node, Pairs)
            self._parsed[key] = document.node.pairs[key]
        return self._parsed[key]

    def __contains__(self, key: object) -> bool:
        return key in self._spans

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

    def may_have(self, inner: str, word: str = "") -> list[str]:
        """Without parsing any: those that give this key and word, or take in one that does."""
        keys: dict[str, None] = {}
        for key in self._spans:
            source = self._source(key)
            gives = f"{inner}:" in source and word in source
            if gives or ("<<" in source and keys.keys() & self._lenders(key)):
                keys[key] = None
        return list(keys)

    def _source(self, key: str) -> str:
        return self._text[self._spans[key]] + "\n"

    def _lenders(self, key: str) -> list[str]:
        """The earlier entries whose anchors it names."""
        owners = (self._owner.get(alias, key) for alias in _ALIAS.findall(self._source(key)))
        return [owner for owner in owners if self._spans[owner].start < self._spans[key].start]
