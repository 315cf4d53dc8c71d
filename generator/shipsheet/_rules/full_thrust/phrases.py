"""An item in a player's words, as in `2 x Class 2 batteries (FP/F/FS)`.

    phrase = [count] [settings] name [count] ["(" detail, ... ")"] [count] ["with" phrase + ...]

Every word but those of this grammar comes from the catalogue.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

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
_MOST_WORDS = 12  # in a name, with the settings before it


class PhraseError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message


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
        name, counts, details = _parts_of(text)
        if not (named := self._named(name)):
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
        numbers = [name for name, option in self._options(id).items() if _is_number(option)]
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
        for detail in filter(None, map(str.strip, re.split("[,;]", text))):
            if _is_arcs(detail):
                arcs.append(detail)
            elif tally := self._tally(id, detail):
                tallies.setdefault(tally[0], []).extend(tally[1])
            else:
                settings.append(self._detail(id, detail))
        return [*settings, *tallies.items(), *([("arcs", " ".join(arcs))] if arcs else [])]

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
            numbers = [key for key, option in self._options(id).items() if _is_number(option)]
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


def _parts_of(text: str) -> tuple[str, list[str], str]:
    """Its name, each count, and what is in its brackets."""
    counts, details = [], ""
    if found := _COUNT_BEFORE.match(text):
        counts.append(found[found.lastindex or 0])
        text = text[found.end() :]
    text = _without_count_after(text, counts)
    if found := _BRACKETS.fullmatch(text):
        text, details = _without_count_after(found[1], counts), found[2]
    elif text.count("(") != text.count(")"):
        message = (
            f"{quoted(text)} has a bracket without its partner; "
            "in a list, put slashes between arcs, as in (FP/F/FS), or quotes round the item"
        )
        raise PhraseError("bad-value", message)
    return text, counts, details


def _without_count_after(text: str, counts: list[str]) -> str:
    if found := _COUNT_AFTER.search(text):
        counts.append(found[1])
        return text[: found.start()]
    return text


def _with_and_without_a_figure(name: str) -> Iterator[tuple[str, str, str]]:
    """Each way to read it as a name, a key and that key's figure."""
    yield name, "", ""
    if found := _FIGURE_AFTER.fullmatch(name):
        yield found["name"], "", found["figure"]
        rest, _, key = found["name"].rpartition("-")
        yield rest, key, found["figure"]
    if found := _FIGURE_BEFORE.fullmatch(name):
        yield found["name"], found["key"], found["figure"]


def _is_number(option: ItemOption) -> bool:
    return not (option.values or option.flag)


def _is_arcs(detail: str) -> bool:
    """By its first word, so that a slip in the others is told as one in arcs."""
    first = re.findall(r"[^\W_]+", detail.upper())[:1]
    is_named = any(word in CLOCKWISE or word[::-1] in CLOCKWISE for word in first)
    return is_named or is_all_round(detail) or bool(_ARC_COUNT.fullmatch(fold(detail)))
