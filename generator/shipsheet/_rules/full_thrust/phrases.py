"""An item in a player's words, as in `2 x Class 2 batteries (FP/F/FS)`.

    phrase = [count] [settings] name [count] ["(" detail, ... ")"] [count] ["with" phrase + ...]

Every word but those of this grammar comes from the catalogue.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from shipsheet._arcs import CLOCKWISE
from shipsheet._reading import limits
from shipsheet._reading.words import INVISIBLE, fold, quoted
from shipsheet._rules.field_types import is_all_round
from shipsheet._rules.full_thrust.catalogue import Catalogue, as_key
from shipsheet._rules.full_thrust.item_type import ItemOption
from shipsheet._wording import listed

Keys = dict[str, Any]  # an item as a ship file would give it

_COUNT_BEFORE = re.compile(r"(\d{1,12})(?:x| x | ?[×*]) ?|[x×] ?(\d{1,12}) |(\d{1,12}) ", re.I)
_COUNT_AFTER = re.compile(r"(?: ?[×*]| x) ?(\d{1,12})$", re.I)
_COUNT_ALONE = re.compile(r"[x×] ?(\d{1,12})|(\d{1,12}) ?[x×]", re.I)
_BRACKETS = re.compile(r"([^()]+?) ?\(([^()]*)\)")
_FIGURE_BEFORE = re.compile(r"(?P<key>[a-z]+)-?(?P<figure>\d\d?)-(?P<name>.+)")
_FIGURE_AFTER = re.compile(r"(?P<name>.*?[^\d-])-?(?P<figure>\d{1,4})")
_ARC_COUNT = re.compile(r"\d-?arcs?")
_ARC = f"(?:{'|'.join(CLOCKWISE)})"
_BARE_ARCS = re.compile(rf"(.+?) \[?({_ARC}(?:[ /,-]+{_ARC}){{0,5}})\]?", re.I)
_ODD_FIGURE = re.compile(r"([-+−–]?\d[\d.,]{0,12}(?: ?[x×*])?) (.+)", re.I)
_JOINS = r" and | plus | ?[&+] ?| / "
_MOST_WORDS = 12  # in a name, with the settings before it


class PhraseError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message


class _Parts(NamedTuple):
    name: str
    counts: list[str]
    details: str  # what is in its brackets


def outside_brackets(text: str, separator: str) -> list[str]:
    """The text, cut at each match of `separator` that is not in round brackets."""
    parts, start = [], 0
    for found in re.finditer(rf"\([^()]*\)|({separator})", text, re.IGNORECASE):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


class ItemPhrases:
    def __init__(self, catalogue: Catalogue, keys_of: Callable[[str], Collection[str]]) -> None:
        """`keys_of` gives all the keys that a file may give the item of that id."""
        self._catalogue, self._keys_of = catalogue, keys_of

    def keys_in(self, typed: str) -> Keys:
        """Raises `PhraseError`. A name that no item has is given back as the `type`, alone."""
        if len(typed) > limits.NOTES:
            return {"type": typed}
        text = " ".join(unicodedata.normalize("NFKC", typed).translate(INVISIBLE).split())
        text, *held = outside_brackets(text, " with ")
        name, counts, details = self._parts(text)
        if not (named := self._named(name)):
            self._refuse_near_miss(text, name)
            return {"type": typed if held else name}
        id, word, settings = named
        if counts and (doubt := self._catalogue[id].not_counted.get(word)):
            raise PhraseError("two-readings", f"{quoted(typed)} could count {doubt}")
        settings += [("count", count) for count in counts]
        settings += self._details(id, details)
        settings += [("weapons", outside_brackets(each, r" ?\+ ?| and ")) for each in held]
        keys: Keys = {"type": id}
        for key, value in settings:
            if key in keys:
                raise PhraseError("duplicate-key", f"{quoted(typed)} gives its {key} twice")
            keys[key] = value
        return keys

    def _parts(self, text: str) -> _Parts:
        """What looks like a count may be part of an item's name, as in `88 gun`."""
        usual, *others = _readings_of(text)
        for other in others:
            whole = other.name != usual.name and self._catalogue.called(fold(other.name))
            if not whole or len(other.counts) > 1:
                continue
            if len(usual.counts) == 1 and (counted := self._named(usual.name)):
                message = (
                    f"{quoted(text)} could be one item's name, or a count of another; "
                    f"write `1 x {whole[0]}` or `{usual.counts[0]} x {counted[0]}`"
                )
                raise PhraseError("two-readings", message)
            return other
        return usual

    def _refuse_near_miss(self, text: str, name: str) -> None:
        """To be told only of the nearest name would lose the rest of these."""
        pieces = outside_brackets(text, _JOINS)
        if len(pieces) > 1 and any(self._named(_readings_of(each)[0].name) for each in pieces):
            message = f"{quoted(text)} is more than one item; give each a line of its own"
            raise PhraseError("unknown-system", message)
        if (found := _BARE_ARCS.fullmatch(name)) and self._named(found[1]):
            message = f"{quoted(name)} needs round brackets for its arcs, as in ({found[2]})"
            raise PhraseError("unknown-system", message)
        if (found := _ODD_FIGURE.fullmatch(name)) and self._named(_readings_of(found[2])[0].name):
            message = (
                f"{quoted(found[1])} is not understood in {quoted(text)}; before the name, "
                "put just the number that the ship has, with no sign or stop"
            )
            raise PhraseError("unknown-system", message)

    def _named(self, name: str) -> tuple[str, str, list[tuple[str, Any]]] | None:
        """The item's id, the catalogue's word for it, and the settings that its name gives."""
        words = fold(name).split("-")
        if len(words) > _MOST_WORDS:
            return None
        for rest, key, figure in _with_and_without_a_figure("-".join(words)):
            words = rest.split("-")
            for start in range(len(words)):
                found = self._catalogue.called("-".join(words[start:]), has_class=bool(figure))
                if not found:
                    continue
                id, word = found
                settings = self._leading(id, words[:start])
                graded = self._figure(id, name, key, figure) if figure else []
                if settings is not None and graded is not None:
                    return id, word, [*graded, *settings]
        return None

    def _figure(self, id: str, name: str, key: str, figure: str) -> list[tuple[str, Any]] | None:
        """What the 2 of `Beam 2`, `Class 2 beam` or `Screen 2` stands for."""
        kind = self._catalogue[id]
        numbers = self._numbers(id)
        key = key or ("class" if "class" in numbers else kind.icons or "")
        if key:
            return [(as_key(key), str(int(figure)))] if key in numbers else None
        ways = [f"`{figure} x {id}`", *(f"`{id} ({each} {figure})`" for each in numbers[:1])]
        ways += [f"`{id} ({figure} arcs)`"] if kind.arcs else []
        message = f"{quoted(name)} does not say what {figure} counts; write {listed(ways)}"
        raise PhraseError("two-readings", message)

    def _leading(self, id: str, words: list[str]) -> list[tuple[str, Any]] | None:
        """The settings before a name, as in `heavy attack fighter group`."""
        if not words:
            return []
        for end in range(len(words), 0, -1):
            if setting := self._word_setting(id, "-".join(words[:end])):
                rest = self._leading(id, words[end:])
                return None if rest is None else [setting, *rest]
        return None

    def _options(self, id: str) -> Mapping[str, ItemOption]:
        kind = self._catalogue[id]
        return {**kind.options, **(self._catalogue[kind.magazine].options if kind.magazine else {})}

    def _numbers(self, id: str) -> list[str]:
        """Those of its options that are whole numbers."""
        return [name for name, each in self._options(id).items() if not (each.values or each.flag)]

    def _word_setting(self, id: str, word: str) -> tuple[str, Any] | None:
        """A flag, as `flak`; or a value, as `long` or `long range`."""
        options = self._options(id)
        if word in options and options[word].flag:
            return as_key(word), "true"
        meant = [
            (as_key(name), value)
            for name, option in options.items()
            for value in option.values
            if word in (value, f"{value}-{name}") and not option.many
        ]
        if len(meant) > 1:
            ways = listed(f"`{key} {value}`" for key, value in meant)
            raise PhraseError("two-readings", f"{quoted(word)} could be {ways}; write one of those")
        return meant[0] if meant else None

    def _details(self, id: str, text: str) -> list[tuple[str, Any]]:
        """What is in the brackets. Arcs and tallies may have commas between their own parts."""
        settings, arcs, tallies = [], [], dict[str, list[str]]()
        for typed, stop in re.findall("([^,;]+)([,;]?)", text):
            if not (detail := typed.strip()):
                continue
            if _is_arcs(detail):
                arcs.append((detail, stop))
            elif tally := self._tally(id, detail):
                tallies.setdefault(tally[0], []).extend(tally[1])
            else:
                settings.append(self._detail(id, detail))
        return [*settings, *tallies.items(), *([("arcs", _one_group(arcs))] if arcs else [])]

    def _tally(self, id: str, detail: str) -> tuple[str, list[str]] | None:
        """`4 beam`, of a squadron's boats."""
        found = re.fullmatch(r"(\d\d?) (?:[x×] )?(.+)", detail)
        for name, option in self._options(id).items():
            if found and option.many and fold(found[2]) in option.values:
                return as_key(name), [fold(found[2])] * int(found[1])
        return None

    def _detail(self, id: str, detail: str) -> tuple[str, Any]:
        if setting := self._word_setting(id, fold(detail)):
            return setting
        if found := _COUNT_ALONE.fullmatch(detail):
            return "count", found[1] or found[2]
        keys = [key for key in self._keys_of(id) if key not in ("type", "weapons")]
        if detail.isdecimal():
            numbers = self._numbers(id)
            meanings = [*(["arcs"] if "arcs" in keys else []), *numbers[:2], "count"]
            ways = listed(f"({key} {detail[:12]})" for key in meanings)
            message = f"({detail[:12]}) does not say what it counts; write {ways}"
            raise PhraseError("two-readings", message)
        words = detail.replace(":", " ").split()
        for cut in range(min(len(words) - 1, _MOST_WORDS), 0, -1):
            if (key := as_key(fold(" ".join(words[:cut])))) in keys:
                return key, " ".join(words[cut:])
        if words and words[0].isdecimal():  # `3 salvos`, or `1 salvo`
            key = as_key(fold(" ".join(words[1:])))
            if key := next((each for each in (key, f"{key}s", f"{key}es") if each in keys), ""):
                return key, words[0]
        name = self._catalogue[id].name
        message = f"{quoted(detail)} is no setting of {name}; give its {listed(keys)}"
        raise PhraseError("unknown-field", message)


def _readings_of(text: str) -> list[_Parts]:
    """The usual one, and then those that leave a count in the name."""
    if text.count("(") != text.count(")"):
        message = (
            f"{quoted(text)} has a bracket without its partner; "
            "in a list, put slashes between arcs, as in (FP/F/FS), or quotes round the item"
        )
        raise PhraseError("bad-value", message)
    starts = [_Parts(text, [], "")]
    if found := _COUNT_BEFORE.match(text):
        starts.insert(0, _Parts(text[found.end() :], [found[found.lastindex or 0]], ""))
    readings: list[_Parts] = []
    for parts in (each for start in starts for each in _with_and_without_a_last_count(start)):
        if found := _BRACKETS.fullmatch(parts.name):
            readings += _with_and_without_a_last_count(_Parts(found[1], parts.counts, found[2]))
        else:
            readings.append(parts)
    return readings


def _with_and_without_a_last_count(parts: _Parts) -> Iterator[_Parts]:
    if found := _COUNT_AFTER.search(parts.name):
        yield _Parts(parts.name[: found.start()], [*parts.counts, found[1]], parts.details)
    yield parts


def _one_group(details: list[tuple[str, str]]) -> str:
    """The arcs of details, each with the stop after it. Two kinds of mark make two groups."""
    numbers = [detail for detail, _ in details if _ARC_COUNT.fullmatch(fold(detail))]
    named = [each for each in details if each[0] not in numbers]
    text = " ".join(detail + stop for detail, stop in named).rstrip(",;")
    marks = {mark.strip() for mark in re.findall(r"(?<=\w)\W+(?=\w)", text)}
    names = re.findall(r"\w+", text)
    if len(marks) > 1 and not is_all_round(text):
        message = (
            f"{quoted(text)} could be the arcs of one weapon or of several; give each group a "
            "line of its own, or put slashes between all the arcs of one weapon"
        )
        raise PhraseError("two-readings", message)
    so_many = len(CLOCKWISE) if is_all_round(text) else len(names)
    if len(numbers) > 1 or (numbers and text and int(numbers[0][0]) != so_many):
        given = " and ".join(map(quoted, filter(None, [*numbers[:2], text])))
        raise PhraseError("two-readings", f"{given} each give its arcs; keep one")
    return text or numbers[0]


def _with_and_without_a_figure(name: str) -> Iterator[tuple[str, str, str]]:
    """Each way to read it as a name, a key and that key's figure."""
    yield name, "", ""
    if found := _FIGURE_AFTER.fullmatch(name):
        yield found["name"], "", found["figure"]
        rest, _, key = found["name"].rpartition("-")
        yield rest, key, found["figure"]
    if found := _FIGURE_BEFORE.fullmatch(name):
        yield found["name"], found["key"], found["figure"]


def _is_arcs(detail: str) -> bool:
    """By its first word, so that a slip in the others is told as one in arcs."""
    first = re.findall(r"[^\W_]+", detail.upper())[:1]
    is_named = any(word in CLOCKWISE or word[::-1] in CLOCKWISE for word in first)
    return is_named or is_all_round(detail) or bool(_ARC_COUNT.fullmatch(fold(detail)))
