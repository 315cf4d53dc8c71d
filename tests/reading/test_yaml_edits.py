import codecs
import random

import pytest
import yaml

from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.findings import InputError
from shipsheet._reading.yaml_edits import append, remove, set_value

SHIP = """\
# Żółw, for the Ceres run 🚀
name: 'Heron'
Mass: 36    # as built
hull: 9 # thin
systems: # bow first
  - fire-control
  # the keel gun
  - {type: k-gun, class: 2}  # refitted
  - type: turret
    arcs: [F, FS]
stated: {points: 155}
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["mass"], 104, "36    #", "104   #"),
        (["name"], "O'Hara", "'Heron'", "'O''Hara'"),
        (["name"], "Ship #2: No", "'Heron'", '"Ship #2: No"'),
        (["stated", "points"], 160, "155", "160"),
        (["stated", "pds"], 3, "155}", "155, pds: 3}"),
        (["systems", 0], {"type": "pds", "count": 2}, "fire-control", "{type: pds, count: 2}"),
        (["systems", 1, "class"], 3, "class: 2", "class: 3"),
        (["systems", 2, "count"], 2, "FS]\n", "FS]\n    count: 2\n"),
        (["systems", 2, "arcs"], "all", "[F, FS]", "all"),
        (["rulings", "odd-pdc"], "down", "155}\n", "155}\nrulings: {odd-pdc: down}\n"),
    ],
)
def test_setting_changes_only_that_value(path, value, old, new):
    assert set_value(SHIP, [0, *path], value) == SHIP.replace(old, new)


def test_a_new_key_goes_where_the_form_has_it():
    changed = set_value(SHIP, [0, "thrust"], 4, order=["name", "mass", "hull", "thrust", "systems"])

    assert changed == SHIP.replace("# thin\n", "# thin\nthrust: 4\n")


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (["name"], "name: 'Heron'\n", ""),
        (["hull"], "hull: 9 # thin", "hull: # thin"),
        (["systems", 0], "  - fire-control\n", ""),
        (["systems", 2], "  - type: turret\n    arcs: [F, FS]\n", ""),
        (["systems", 1, "class"], ", class: 2", ""),
        (["systems", 2, "arcs", 0], "[F, FS]", "[FS]"),
        (["stated", "points"], "{points: 155}", "{}"),
        (["thrust"], "", ""),
    ],
)
def test_removing(path, old, new):
    assert remove(SHIP, [0, *path]) == SHIP.replace(old, new)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a:\n- x # one\nb: 1", "a:\n- x # one\n- y\nb: 1"),
        ("a: [x] # one", "a: [x, y] # one"),
        ("a: [\n  x, # one\n]", "a: [\n  x, # one\n  y,\n]"),
        ("a: [] # none\n", "a: # none\n  - y\n"),
        ("a: x\n", "a: [x, y]\n"),
        ("b: 1", "b: 1\na:\n  - y"),
        ("{b: 1}", "{b: 1, a: [y]}"),
    ],
)
def test_appending_follows_the_style_of_the_list(before, after):
    assert append(before, [0, "a"], "y") == after


def test_a_list_of_the_same_length_keeps_its_comments():
    text = "rows:\n  - 3 # top\n  - 3\n"

    assert set_value(text, [0, "rows"], [4, 3]) == "rows:\n  - 4 # top\n  - 3\n"


def test_only_the_named_document_changes():
    text = "---\n---\nmass: 1\n---\nmass: 2\n"

    assert set_value(text, [1, "mass"], 5) == text.replace("2", "5")


def test_an_alias_is_written_out_and_its_anchor_is_left_alone():
    text = "a: &gun {class: 2}\nb: *gun\nc: {<<: *gun}\n"

    assert set_value(text, [0, "b", "class"], 3) == text.replace("b: *gun", "b: {class: 3}")
    assert set_value(text, [0, "c", "class"], 3) == text.replace("*gun}", "*gun, class: 3}")
    with pytest.raises(InputError, match="alias"):
        set_value(text, [0, "a", "class"], 3)


@pytest.mark.parametrize("style", [False, None, True])
def test_random_edits_agree_with_the_same_edits_to_plain_data(style):
    chance = random.Random(9)
    data = {"name": "x", "systems": [{"type": "a", "arcs": ["F", "A"]}, {"type": "b"}]}
    text = yaml.safe_dump(data, default_flow_style=style, sort_keys=False, width=30)
    for _ in range(60):
        systems = data["systems"]
        index = chance.randrange(len(systems))
        word = chance.choice(["no", "a: b", "007", "é # ü", "[", "two words"])
        action = chance.choice(["set", "append", "remove"])
        if action == "set":
            key = chance.choice(["type", "arcs", "id"])
            systems[index][key] = word
            text = set_value(text, [0, "systems", index, key], word)
        elif action == "append":
            systems.append({"type": word})
            text = append(text, [0, "systems"], {"type": word})
        elif len(systems) > 1:
            del systems[index]
            text = remove(text, [0, "systems", index])
        assert yaml.safe_load(text) == data


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252"),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n", 1).encode(),
    ],
)
def test_a_file_is_written_back_as_its_editor_saved_it(saved):
    text = "name: Héron\nmass: 36\nhull: 9"
    changed = set_value(decode(saved(text), ""), [0, "mass"], 40)

    assert encode_like(changed, saved(text)) == saved(text.replace("36", "40"))
