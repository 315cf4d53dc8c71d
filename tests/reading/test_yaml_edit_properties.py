"""Random edits of hand-written YAML, judged by PyYAML's own reading of the text.

For a longer run: `EDIT_SEEDS=2000 pytest tests/reading/test_yaml_edit_properties.py`.
"""

import copy
import os
import random
import re
from typing import NamedTuple

import pytest
import yaml

from shipsheet._reading.yaml_edits import append, insert, remove, set_value
from support.ships import ROOT
from support.typed_yaml import KEYS, STYLES, typed_file

SEEDS = int(os.environ.get("EDIT_SEEDS", "60"))
EDITS = 10
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
OWN_FILES = sorted(
    path
    for kind in ("ships", "fleets", "scenarios")
    for path in ROOT.glob(f"shipdata/*/{kind}/*.yaml")
    if ": &" not in path.read_text("utf-8")  # an edit of what aliases share is refused
)
WORDS = [
    7,
    40,
    1250,
    "pds",
    "two words",
    "no",
    "null",
    "a: b",
    "é # ü",
    "[",
    "it's",
    "",
    " x",
    "x ",
]
PIECES = ["a", "Some words.", "\n", "\n", "\n\n", " ", "  ", "# x", ": ", "- ", "---", "far " * 30]


class Edit(NamedTuple):
    action: str  # set, append, insert or remove
    path: tuple
    value: object = None


class Comment(NamedTuple):
    words: str
    alone: bool
    owners: frozenset  # the paths of the keys, scalars and opening brackets on its line


class Reading:
    """A text's data, values and comments."""

    def __init__(self, text):
        self.text, self.nodes, self.owners = text, {}, {}
        self.blanked = list(text)
        documents = yaml.compose_all(text, LOADER)
        self.data = [self._read(node, (number,)) for number, node in enumerate(documents)]
        self.comments = {}
        lines = zip(text.split("\n"), "".join(self.blanked).split("\n"), strict=True)
        for number, (line, blanked) in enumerate(lines):
            if (at := blanked.find("#")) >= 0:
                owners = frozenset(self.owners.get(number, ()))
                self.comments[line[at:]] = Comment(line[at:], not line[:at].strip(), owners)

    def _read(self, node, path):
        self.nodes[path] = node
        start, end = node.start_mark, node.end_mark
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, path, start.index, end.index)
        if node.flow_style:
            self._own(start, path)
        if isinstance(node, yaml.SequenceNode):
            return [self._read(item, (*path, n)) for n, item in enumerate(node.value)]
        for key, _ in node.value:
            self._own(key.start_mark, (*path, key.value))
        assert len({key.value for key, _ in node.value}) == len(node.value)
        return {key.value: self._read(value, (*path, key.value)) for key, value in node.value}

    def _scalar(self, node, path, start, end):
        if is_block_text(node):
            self._own(node.start_mark, path)
            start = self.text.find("\n", start) % (len(self.text) + 1)
        elif start < end:
            self._own(node.end_mark, path)
        self.blanked[start:end] = re.sub(".", "x", self.text[start:end])
        return None if not node.style and node.value in ("", "~", "null") else node.value

    def _own(self, mark, path):
        self.owners.setdefault(mark.line, set()).add(path)


def is_block_text(node):
    return isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")


def is_short(node):
    return isinstance(node, yaml.ScalarNode) and node.start_mark.line == node.end_mark.line


def comparable(data):
    """Scalars as text with no final line breaks. An empty list or mapping is no value."""
    if isinstance(data, list):
        return [comparable(item) for item in data] or None
    if isinstance(data, dict):
        return {key: comparable(value) for key, value in data.items()} or None
    return None if data is None else str(data).rstrip("\n")


def at(data, path):
    for step in path:
        data = data.get(step) if isinstance(data, dict) else data[step]
    return data


def inside(path, outer):
    return path[: len(outer)] == outer


def random_value(chance, depth=0):
    kind = chance.random()
    if kind < 0.5 or depth > 1:
        return chance.choice(WORDS)
    if kind < 0.75:
        return "".join(chance.choices(PIECES, k=chance.randint(1, 6)))
    if kind < 0.87:
        return [random_value(chance, depth + 1) for _ in range(chance.randint(0, 4))]
    keys = chance.sample(KEYS, chance.randint(0, 3))
    return {key: random_value(chance, depth + 1) for key in keys}


def random_edit(chance, reading):
    path = chance.choice(list(reading.nodes))
    old, kind = at(reading.data, path), chance.random()
    if isinstance(old, dict) and (kind < 0.5 or len(path) == 1):
        action = chance.choice(["set", "set", "append"])
        return Edit(action, (*path, chance.choice(KEYS)), random_value(chance))
    if kind < (0.5 if isinstance(old, list) else 0.05):
        return Edit("append", path, random_value(chance))
    if isinstance(old, list) and kind < 0.7:
        items = [item for item in old if chance.random() < 0.7]
        items.insert(chance.randint(0, len(items)), random_value(chance))
        return Edit("set", path, items)
    if isinstance(old, str) and kind < 0.2:
        cut = chance.randint(0, len(old))
        return Edit("set", path, old[:cut] + chance.choice(PIECES) + old[cut:])
    if isinstance(path[-1], int) and chance.random() < 0.15:
        return Edit("insert", path, random_value(chance))
    if chance.random() < 0.45:
        return Edit("remove", path)
    return Edit("set", path, None if chance.random() < 0.25 else random_value(chance))


def edited_data(data, edit):
    data = copy.deepcopy(data)
    parent, step, old = at(data, edit.path[:-1]), edit.path[-1], at(data, edit.path)
    if edit.action == "remove":
        del parent[step]
    elif edit.action == "insert":
        parent.insert(step, edit.value)
    elif edit.action == "set":
        parent[step] = edit.value
    else:
        parent[step] = [*(old if isinstance(old, list) else [old] * (old is not None)), edit.value]
    return data


def edited_text(text, edit, chance):
    order = chance.choice([(), KEYS])
    if edit.action == "remove":
        return remove(text, edit.path, keep_key=False)
    if edit.action == "insert":
        return insert(text, edit.path, edit.value)
    if edit.action == "set":
        return set_value(text, edit.path, edit.value, order)
    return append(text, edit.path, edit.value, order, own_line=chance.random() < 0.7)


def path_after(path, edit):
    """Where an entry is once another has been removed or inserted."""
    depth, step = len(edit.path) - 1, edit.path[-1]
    shift = {"remove": -1, "insert": 1}.get(edit.action) if isinstance(step, int) else None
    if shift and len(path) > depth and inside(path, edit.path[:-1]) and path[depth] >= step:
        return (*path[:depth], path[depth] + shift, *path[depth + 1 :])
    return path


def check_comments(before, after, edit):
    kept = [words for words in before.comments if words in after.comments]
    assert sorted(kept) == sorted(after.comments)
    listed = at(before.data, edit.path)
    grows = edit.action == "append" and isinstance(listed, list) and bool(listed)
    grows = grows or edit.action == "insert"
    if edit.action == "remove" or grows:
        assert kept == list(after.comments)
    for old in before.comments.values():
        others = {path for path in old.owners if grows or not inside(path, edit.path)}
        if not (new := after.comments.get(old.words)):
            assert edit.action == "remove" and not old.alone and not others, old
            assert old.owners or is_within(before, old.words, edit.path), old
            continue
        others = {path_after(path, edit) for path in others}
        assert others <= new.owners, (old, new)
        assert new.alone or not old.alone, (old, new)
        if edit.action == "remove":
            gained = {path for path in new.owners - others if not inside(edit.path, path)}
        else:
            gained = {path for path in new.owners - others if not inside(path, edit.path)}
        assert not gained, (old, new)
        if edit.action == "set" and edit.path in old.owners and is_short(before.nodes[edit.path]):
            assert not new.alone or not is_short(after.nodes[edit.path]), old


def is_within(reading, words, path):
    """Whether the comment is on the lines of that entry, such as beside its dash or bracket."""
    index = re.search(re.escape(words) + "$", reading.text, re.MULTILINE).start()
    line, node = reading.text.count("\n", 0, index), reading.nodes[path]
    dashed = reading.text[:index].rstrip().endswith("-")
    return (dashed or node.start_mark.line <= line) and line <= node.end_mark.line


def check_style(before, after, edit):
    old, new = before.nodes.get(edit.path), after.nodes.get(edit.path)
    if edit.action in ("remove", "insert") or old is None:
        return
    if type(old) is type(new) and not isinstance(old, yaml.ScalarNode) and old.value and new.value:
        assert bool(old.flow_style) == bool(new.flow_style)
    if edit.action == "set" and isinstance(edit.value, str):
        in_brackets = before.nodes[edit.path[:-1]].flow_style
        has_lines = "\n" in edit.value and not in_brackets and edit.value != old.value
        assert is_block_text(new) == (is_block_text(old) or has_lines)


def check_one_line(before, after, edit):
    """Only the value's own line changes, and emptying it first makes no difference."""
    old = before.nodes.get(edit.path)
    if edit.action != "set" or old is None or not is_short(old) or is_block_text(old):
        return
    if isinstance(edit.value, list | dict) or "\n" in str(edit.value):
        return
    lines = zip(before.text.split("\n"), after.text.split("\n"), strict=True)
    assert sum(one != other for one, other in lines) <= 1
    if not old.style and edit.value != old.value and at(before.data, edit.path) is not None:
        emptied = set_value(before.text, edit.path, None)
        assert set_value(emptied, edit.path, edit.value) == after.text
        if old.value.isdigit():
            assert set_value(emptied, edit.path, int(old.value)) == before.text


def check_edits(text, chance):
    before = Reading(text)
    for _ in range(EDITS):
        edit, changed = random_edit(chance, before), None
        try:
            changed = edited_text(before.text, edit, chance)
            after = Reading(changed)
            assert comparable(after.data) == comparable(edited_data(before.data, edit))
            for check in (check_comments, check_style, check_one_line):
                check(before, after, edit)
        except Exception as fault:
            fault.add_note(f"{edit}\n--- before\n{before.text}\n--- after\n{changed}")
            raise
        before = after


@pytest.mark.parametrize("style", STYLES)
def test_edits_of_typed_files_lose_and_move_nothing(style):
    for seed in range(SEEDS):
        chance = random.Random(f"{style} {seed}")
        check_edits(typed_file(chance, style), chance)


def test_edits_of_the_built_in_files_lose_and_move_nothing():
    assert OWN_FILES
    for seed in range(max(SEEDS, len(OWN_FILES))):
        check_edits(OWN_FILES[seed % len(OWN_FILES)].read_text("utf-8"), random.Random(seed))
