"""The lines of one stat block as the nodes of a ship file."""

import re
from contextlib import suppress

from shipsheet._formats.imported_fleets import usable_name
from shipsheet._formats.stat_blocks.doubts import assumed_arcs, totals_listed_again
from shipsheet._formats.stat_blocks.figures import HullFigures, crew_figures, pieces_of
from shipsheet._formats.stat_blocks.lines import (
    AFTER_A_NAME,
    BETWEEN_SHIPS,
    PROSE_KEYS,
    BlockLine,
    key_and_value,
    node_of,
)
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
_LONGEST_NAME = 200  # letters that are searched for keys and items
_KEY_AND_FIGURE = re.compile(r"([^\W\d][^\d:()]{0,40}?) (?=\d)")
_PRICE = re.compile(r"(\d[\d,.]{0,20}) ?(\D*)")
_COUNTED = re.compile(r"\d+ ?[^\W\d]")
_COUNT_AND_DETAILS = re.compile(r"(\d+)(?: ?[x×])? ?(\(.*\))?")
_TAG = re.compile(r"\[/?\w+(=[^\]]*)?\](?=.)")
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
        self._in_braces: set[int] = set()  # the numbers of such lines
        self._findings: list[Finding] = []

    def document(self, unnamed: str) -> Document:
        """`unnamed` is its class, if it gives neither that nor a name."""
        for above, line in zip([self._lines[0], *self._lines], self._lines, strict=False):
            try:
                if self._items and line.place.line > above.place.line + 1:
                    self._refuse_late_title(line)
                for statement in self._statements(line):
                    self._add_line(statement)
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
            self._findings += assumed_arcs(design)
            self._findings += totals_listed_again(design, self._totals, self._in_braces)
        return Document(ship, tuple(self._findings))

    def _refuse_late_title(self, line: BlockLine) -> None:
        if (key := self._key_of(line)) in ("name", "class") and key not in self._given:
            message = (
                f"{quoted(line.text)} may start another ship; put {BETWEEN_SHIPS} before it, "
                "or move it above this ship's systems"
            )
            raise InputError(error(line.place, "two-readings", message))

    def _statements(self, line: BlockLine) -> list[BlockLine]:
        """`TMF 50, NPV 174` and `Armour: 3, 2 PDS` each have two."""
        first, *rest = line.parts() or [line]
        key, keyed = self._key_of(first), self._keyed(first)
        if not keyed or self._is_text(key) or keyed[1].text.startswith(("{", "[", '"')):
            return [line]
        if not (key or keyed[1].text.isdecimal()):  # what follows an item may be its settings
            return [first, *rest] if all(map(self._keyed, rest)) else [line]
        takes_figures = not key or fold(key) in self._game.catalogue.keys
        statements = []
        for part in rest:
            key = self._key_of(part)
            if key or self._names_an_item(part) or (takes_figures and _COUNTED.match(part.text)):
                statements.append(line.up_to(part))
                line = line.after(part.place.column - line.place.column)
                takes_figures = fold(key) in self._game.catalogue.keys
            if self._is_text(key):
                break
        return [*statements, line]

    def _add_line(self, line: BlockLine) -> None:
        if line.text.startswith("{"):
            self._items.append(node_of(line))
            self._in_braces.add(line.place.line)
        elif found := _TAG.match(line.text):
            message = f"the tag {quoted(found[0])} is not understood; take it out"
            raise InputError(error(line.place, "bad-syntax", f"{message}, or the whole line"))
        elif keyed := self._keyed(line):
            self._add_value(*keyed)
        elif fold(line.text) not in self._words.headings:
            if line is self._lines[0] and not any(map(self._is_item, line.parts())):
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

    def _key_of(self, part: BlockLine) -> str:
        keyed = self._keyed(part)
        return self._key_for(keyed[0]) if keyed else ""

    def _names_an_item(self, part: BlockLine) -> bool:
        """As `2 PDS` and `PDS: 2` do."""
        keyed = key_and_value(part)
        return self._is_item(keyed[0] if keyed else part)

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
            text = _text_in(value)
            self._give(key, text, word)
            if key not in PROSE_KEYS and text.text == value.text:
                self._refuse_more_than_a_name(key, value)
        elif not value.text and key:
            message = f"{quoted(word.text)} has no value; put it on the same line, after the colon"
            raise InputError(error(word.place, "missing-field", message))
        else:
            self._add_figure(key or word.text, word, value)

    def _refuse_more_than_a_name(self, key: str, value: BlockLine) -> None:
        value = value._replace(text=value.text[:_LONGEST_NAME])
        for found in AFTER_A_NAME.finditer(value.text):
            rest = value.after(found.end())
            for part in rest._replace(text=rest.text.partition("|")[0]).parts()[:1]:
                if part.text.count(")") > part.text.count("("):
                    part = part._replace(text=part.text.rpartition(")")[0])
                if self._key_of(part) or self._names_an_item(part):
                    message = (
                        f"{quoted(part.text)} may be part of the {key} or not; give it a line of "
                        f"its own, or put double quotes round the whole {key}"
                    )
                    raise InputError(error(part.place, "two-readings", message))

    def _add_keyed_item(self, word: BlockLine, value: BlockLine) -> None:
        """`PDS: 3`, `ADFC: yes`, `Beam-2: FP/F/FS` or `Beam-3: 2 (F)`."""
        if self._is_nothing(value) or value.text == "0":
            return
        if not value.text:
            message = f"{quoted(word.text)} has no value; give a count, or take the colon out"
            raise InputError(error(word.place, "missing-field", message))
        if FLAGS.get(fold(value.text)):
            phrase = word.text
            self._totals.add(word.place)
        elif found := _COUNT_AND_DETAILS.fullmatch(value.text):
            phrase = f"{found[1]} x {word.text} {found[2] or ''}".rstrip()
            self._totals.add(word.place)
        elif value.text.startswith("("):
            phrase = f"{word.text} {value.text}"
        else:
            phrase = f"{word.text} ({value.text})"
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
