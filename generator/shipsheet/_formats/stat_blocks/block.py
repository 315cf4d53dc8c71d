"""The lines of one stat block as the nodes of a ship file."""

import re
from contextlib import suppress

from shipsheet._formats.imported_fleets import usable_name
from shipsheet._formats.stat_blocks.doubts import assumed_arcs, totals_listed_again
from shipsheet._formats.stat_blocks.figures import HullFigures, crew_figures, pieces_of
from shipsheet._formats.stat_blocks.lines import BETWEEN_SHIPS, BlockLine, key_and_value, node_of
from shipsheet._reading import limits
from shipsheet._reading.field_types import FLAGS, Flag, Text
from shipsheet._reading.findings import Finding, InputError, Place, error, errors_in
from shipsheet._reading.nodes import (
    Items,
    Node,
    Pair,
    Pairs,
    Scalar,
    as_pairs,
    given_twice,
    items_of,
)
from shipsheet._reading.words import fold, quoted
from shipsheet._reading.yaml_habits import in_curly_quotes
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.full_thrust.block_words import BLOCK_WORDS
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.full_thrust.phrases import PhraseError
from shipsheet._rules.key_aliases import KEY_ALIASES

RULES_KEYS = ("rules", "ruleset", "rule-set")
_STATED = "stated."
_KEY_AND_FIGURE = re.compile(r"([^\W\d][^\d:()]{0,40}?) (?=\d)")
_PRICE = re.compile(r"(\d[\d,.]{0,20}) ?(\D*)")
_QUOTED = re.compile(r'"([^"\\]|\\.)*"')


class BlockReader:
    """Its items stay in the player's words, which any ship file may have."""

    def __init__(self, game: FullThrust, rules: Node | None, lines: list[BlockLine]) -> None:
        """`rules` is what its line of rules gives, if it has one."""
        self._rules = rules
        self._game, self._lines, self._fields = game, lines, game.ship_form.fields
        self._words = game.rules.section("stat_blocks", BLOCK_WORDS)
        self._aliases = {
            **self._words.key_words,
            **game.rules.section("key_aliases", KEY_ALIASES),
            **dict.fromkeys(RULES_KEYS, "ruleset"),
        }
        self._given: dict[str, Pair] = {}  # by key, or by `stated.` and a key
        self._hull = HullFigures()
        self._notes: list[Scalar] = []
        self._items: list[Node] = []
        self._totals: set[Place] = set()  # of items that are written as `PDS: 3`
        self._findings: list[Finding] = []

    def document(self, unnamed: str) -> Document:
        """`unnamed` is its class, if it gives neither that nor a name."""
        for line in self._lines:
            try:
                self._add_line(line)
            except InputError as fault:
                self._findings += fault.findings
            if len(self._items) > limits.ITEMS:
                raise limits.over_limit(line.place, "this ship has too many items", limits.ITEMS)
        self._add_hull()
        place = self._lines[0].place
        if not self._given.keys() & {"name", "class"}:
            self._give("class", Scalar(usable_name(unnamed), place, plain=False))
        ship = self._ship(place)
        if design := self._design(ship):
            self._findings += (*assumed_arcs(design), *totals_listed_again(design, self._totals))
        return Document(ship, tuple(self._findings))

    def _add_line(self, line: BlockLine) -> None:
        if line.text.startswith("{"):
            self._items.append(node_of(line))
            return
        keyed, parts = self._keyed(line), line.parts()
        is_free_text = keyed and self._is_text(self._key_for(keyed[0]))
        if len(parts) > 1 and not is_free_text and all(map(self._gives_a_key, parts)):
            for part in parts:  # as in `TMF 50, NPV 174`
                self._add_line(part)
        elif keyed:
            self._add_value(*keyed)
        elif fold(line.text) not in self._words.headings:
            if line is self._lines[0] and not any(map(self._is_item, parts)):
                message = (
                    f"{quoted(line.text)} is no key and no system; "
                    "if it is the ship's title, put `Class:` or `Name:` before it"
                )
                raise InputError(error(line.place, "unknown-system", message))
            self._add_items(line)

    def _keyed(self, line: BlockLine) -> tuple[BlockLine, BlockLine] | None:
        """A figure needs no colon, as in `Thrust 4`."""
        if found := _KEY_AND_FIGURE.match(line.text):
            word = BlockLine(found[1], line.place)
            if (key := self._key_for(word)) and not self._is_text(key):
                return word, line.after(found.end())
        return key_and_value(line)

    def _gives_a_key(self, part: BlockLine) -> bool:
        return bool((keyed := self._keyed(part)) and self._key_for(keyed[0]))

    def _key_for(self, word: BlockLine) -> str:
        """A ship's key comes before an item, and an item before a figure to be checked."""
        name = fold(word.text)
        if as_key(name) in self._fields:
            return as_key(name)
        if name in self._aliases:
            return self._aliases[name]
        is_figure = as_key(name) in self._game.value_titles() and not self._is_item(word)
        return f"{_STATED}{as_key(name)}" if is_figure else ""

    def _is_text(self, key: str) -> bool:
        return key in self._fields and isinstance(self._fields[key].type, Text)

    def _is_item(self, line: BlockLine) -> bool:
        try:
            return self._game.item_type.phrases.keys_in(line.text)["type"] in self._game.catalogue
        except PhraseError:
            return True  # and it will be told what is wrong with it

    def _is_nothing(self, value: BlockLine) -> bool:
        return fold(value.text) in self._words.nothing

    def _add_items(self, line: BlockLine) -> None:
        if line.text.startswith("["):
            self._items += items_of(node_of(line))
        elif not self._is_nothing(line):
            self._items += (Scalar(*part, plain=False) for part in line.parts())

    def _add_value(self, word: BlockLine, value: BlockLine) -> None:
        key = self._key_for(word)
        if key == "systems" or fold(word.text) in self._words.headings:
            self._add_items(value)
        elif key == "stated":
            message = "give each stated figure a line of its own, as in `Points: 174`"
            raise InputError(error(word.place, "unknown-field", message))
        elif not key and self._is_item(word):
            self._add_keyed_item(word, value)
        elif key == "notes":
            self._notes.append(_text_in(value))
        elif key == "ruleset" and self._rules:
            self._give(key, self._rules, word)
        elif self._is_text(key):
            self._give(key, _text_in(value), word)
        elif not value.text and key:
            message = f"{quoted(word.text)} has no value; put it on the same line, after the colon"
            raise InputError(error(word.place, "missing-field", message))
        else:
            self._add_figure(key or word.text, word, value)

    def _add_keyed_item(self, word: BlockLine, value: BlockLine) -> None:
        """`PDS: 3`, `ADFC: yes` or `Beam-2: FP/F/FS`."""
        if self._is_nothing(value) or value.text == "0":
            return
        if not value.text:
            message = f"{quoted(word.text)} has no value; give a count, or take the colon out"
            raise InputError(error(word.place, "missing-field", message))
        if FLAGS.get(fold(value.text)):
            phrase = word.text
        elif value.text.isdecimal():
            phrase = f"{value.text} x {word.text}"
            self._totals.add(word.place)
        else:
            phrase = f"{word.text} ({value.text.strip('()')})"
        self._items.append(Scalar(phrase, word.place, plain=False))

    def _add_figure(self, key: str, word: BlockLine, value: BlockLine) -> None:
        if key == "hull":
            self._hull.add(value)
        elif key == f"{_STATED}crew_factors":
            for name, figure in crew_figures(value):
                self._give(f"{_STATED}{name}", figure, word)
        elif key == "mass" and (pieces := pieces_of(value)):
            self._give(key, Scalar(*pieces[0]), word)
            for piece in pieces[1:]:
                self._add_price(piece, "")
        elif key.removeprefix(_STATED) in self._words.prices.values():
            self._add_price(value, key)
        elif key in self._fields and self._is_nothing(value):
            is_flag = isinstance(self._fields[key].type, Flag)
            self._give(key, Scalar("false" if is_flag else "", value.place), word)
        else:
            self._give(key, node_of(self._without_its_option(key, value)), word)

    def _without_its_option(self, key: str, value: BlockLine) -> BlockLine:
        """`Screens: Level 1` is 1."""
        own = self._game.catalogue.keys.get(fold(key))
        first, _, rest = value.text.partition(" ")
        return value.after(len(first)) if own and rest and fold(first) == own.sets else value

    def _add_price(self, value: BlockLine, usual: str) -> None:
        """Its own words say which price it is, as in `174 pts + fighters`."""
        found = _PRICE.fullmatch(value.text)
        figure = found and self._words.prices.get(fold(found[2].replace("+", " plus ")))
        if not (found and (figure or (usual and not found[2]))):
            message = f"{quoted(value.text)} is not understood; write a price like `174 pts`"
            raise InputError(error(value.place, "bad-value", message))
        key = usual if usual and figure in (None, "points") else f"{_STATED}{figure}"
        self._give(key, Scalar(found[1], value.place))

    def _add_hull(self) -> None:
        """Its usual number of rows may rest on its faction, so all its other keys come first."""
        bare = self._ship(self._lines[0].place).without("systems", "stated")
        try:
            rows = self._game.design(self._game.ship_form.read(bare, "a ship", [])).hull_rows
            for key, figure in self._hull.keys(rows):
                self._give(key, figure)
        except InputError as fault:
            self._findings += fault.findings
        if self._findings and self._hull.place and "hull" not in self._given:
            self._give("hull", Scalar("1", self._hull.place))  # a stand-in, to spare a second error

    def _give(self, key: str, value: Node, word: BlockLine | None = None) -> None:
        pair = Pair(Scalar(key.removeprefix(_STATED), word.place if word else value.place), value)
        if (first := self._given.setdefault(key, pair)) is not pair:
            way = f", or put {BETWEEN_SHIPS} between two ships"
            raise InputError(given_twice(first.key, pair.key, way))

    def _ship(self, place: Place) -> Pairs:
        own = {fold(key): pair for key, pair in self._given.items() if not key.startswith(_STATED)}
        stated = {fold(p.key.text): p for key, p in self._given.items() if key.startswith(_STATED)}
        rest: dict[str, Node] = {}
        if self._items:
            rest["systems"] = Items(tuple(self._items), self._items[0].place)
        if self._notes:
            rest["notes"] = self._notes[0]._replace(text="\n".join(n.text for n in self._notes))
        if stated:
            rest["stated"] = Pairs(stated, place)
        return Pairs(own | as_pairs(rest, place).pairs, place)

    def _design(self, ship: Pairs) -> FullThrustShip | None:
        """None for one that cannot be read. That is reported when the job reads it."""
        entry = self._game.ship_form.read(ship, "a ship", [])
        with suppress(InputError):
            return None if errors_in(self._findings) else self._game.design(entry)
        return None


def _text_in(value: BlockLine) -> Scalar:
    """Just as it is typed, unless all of it is in quotes."""
    node = node_of(value) if _QUOTED.fullmatch(value.text) else None
    if isinstance(node, Scalar):
        return node
    return Scalar(in_curly_quotes(value.text) or value.text, value.place, plain=False)
