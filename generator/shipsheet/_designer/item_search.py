"""The items that a search means when it names their settings too, as `beam 5` does."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._designer.value_controls import schema_of, tally_words, value_of, widget_of
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.outfitting import ItemOnOffer

_MOST_WORDS = 6
_SHORTEST_START = 3  # letters, of a word that names a setting


class ItemSetting(NamedTuple):
    key: str
    value: object
    said: str  # in an offer's title


def settings_meant(item: ItemOnOffer, search: str) -> Iterator[list[ItemSetting]]:
    """Each way to read those words of the search that are not in the item's name."""
    names = _words(" ".join((item.name, item.id, *item.also, *item.form.fields.keys() & {"class"})))
    words = _words(search)[:_MOST_WORDS]
    rest = [word for word in words if not _is_among(word, names)]
    is_named = len(rest) < len(words)
    if rest and (is_named or not any(word.isdecimal() for word in rest)):
        yield from _readings(item, rest, [])


def settings_in_phrase(item: ItemOnOffer, phrase: Node) -> list[ItemSetting] | None:
    """Where the search is this item as a ship file may give it, such as `2 x Beam-1 (F)`."""
    if not isinstance(phrase, Pairs) or phrase.text("type") != item.id:
        return None
    given, fields = phrase.without("type").pairs.values(), item.form.fields
    if any(k.text not in fields or value_of(fields[k.text].type, v) is None for k, v in given):
        return None
    return [
        ItemSetting(key.text, value, f"{key.text.replace('_', ' ')} {flow(value)}")
        for key, value in given
    ]


def _readings(
    item: ItemOnOffer, words: Sequence[str], chosen: list[ItemSetting]
) -> Iterator[list[ItemSetting]]:
    if not words:
        yield chosen
        return
    word, *rest = words
    if any(_is_among(word, _words(each.said)) for each in chosen):
        yield from _readings(item, rest, chosen)
        return
    for setting in _settings_called(item, word):
        if all(setting.key != each.key for each in chosen):
            yield from _readings(item, rest, [*chosen, setting])


def _settings_called(item: ItemOnOffer, word: str) -> Iterator[ItemSetting]:
    if word.isdecimal():
        yield from _figure(item, int(word))
    elif len(word) >= _SHORTEST_START:
        yield from (each for each in _word_settings(item) if _is_among(word, _words(each.said)))


def _figure(item: ItemOnOffer, figure: int) -> Iterator[ItemSetting]:
    """Its class, or else its first figure, or else its count."""
    fields = item.form.fields
    numbers = [k for k, f in fields.items() if f.offered and widget_of(f.type) == "number"]
    key = item.graded_by or next((key for key in numbers if key != "count"), "count")
    schema = schema_of(fields[key].type)
    if figure in schema.get("enum", range(schema.get("minimum", 0), schema.get("maximum", 0) + 1)):
        yield ItemSetting(key, figure, f"{key.replace('_', ' ')} {figure}")


def _word_settings(item: ItemOnOffer) -> Iterator[ItemSetting]:
    for key, field in item.form.fields.items():
        widget = widget_of(field.type) if field.offered else ""
        if widget == "flag":
            yield ItemSetting(key, True, key.replace("_", " "))
        elif widget == "choice":
            for option in map(str, schema_of(field.type)["enum"]):
                yield ItemSetting(key, option, option.replace("-", " "))
        elif widget == "tally":
            for option in tally_words(field.type):
                yield ItemSetting(key, {option: 1}, option.replace("-", " "))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[0-9]{1,6}", text.lower())


def _is_among(word: str, known: Sequence[str]) -> bool:
    """As the start of one of them, or as its plural."""
    if word.isdecimal():
        return word in known
    return any(each.startswith(word) or word in (f"{each}s", f"{each}es") for each in known)
