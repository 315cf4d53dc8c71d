import codecs
import random

import pytest
import yaml

from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.findings import InputError
from shipsheet._reading.yaml_edits import append, insert, remove, set_value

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
        (["name"], "Ship #2: No", "'Heron'", "'Ship #2: No'"),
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


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a: |  # c\n    old\n\nb: 1\n", "x\ny", "a: |  # c\n    x\n    y\n\nb: 1\n"),
        ("a: |-\n  old\n  lines\n", "x", "a: |-\n  x\n"),
        ("a: |\n  old\n", "x \n\n# y: z\n", "a: |\n  x \n\n  # y: z\n"),
        ("a: | # c\n  old\n", " x\ny", "a: |2 # c\n   x\n  y\n"),
        ("a: |2 # c\n   x\n", "x", "a: | # c\n  x\n"),
        ("a: |\n    old\n  # c\nb: 1\n", "", "a: |\n# c\nb: 1\n"),
        ("a: >- # c\n  old\n", "x\ny", "a: >- # c\n  x\n\n  y\n"),
        ("a: >\n  old\n", "x\n y", "a: |\n  x\n   y\n"),
        ("a: >-\n  b c\n  d e\n  f\n", "b c d and e f", "a: >-\n  b c\n  d and e\n  f\n"),
        ("a: old   # c\nb: 1\n", "x\ny", "a: |-    # c\n  x\n  y\nb: 1\n"),
        ("a: old # c\n       # d\n", "x\n", "a: | # c\n  x\n# d\n"),
        ("b: 1\n", "x\ny", "b: 1\na: |-\n  x\n  y\n"),
        ("b: 1\n", [{"n": "x\ny"}], "b: 1\na:\n  - n: |-\n      x\n      y\n"),
        ("{a: old} # c\n", "x\ny", '{a: "x\\ny"} # c\n'),
        ("a: | # c\n  old\n", "x\ay", 'a: "x\\u0007y" # c\n'),
        ("a: | # c\n  old\nb: 1\n", None, "a: # c\nb: 1\n"),
    ],
)
def test_text_of_several_lines(before, value, after):
    assert set_value(before, [0, "a"], value) == after


@pytest.mark.parametrize("old", ["old # c", "| # c\n    old", ">- # c\n  old", "|+ # c\n  old\n"])
def test_text_can_be_typed_letter_by_letter(old):
    text, typed = f"a: {old}\n # d\nb: 1\n", " One: two \n\n  # three\n\t- four\n \n"
    for length in range(len(typed) + 1):
        text = set_value(text, [0, "a"], typed[:length])

        assert yaml.safe_load(text)["a"].rstrip("\n") == typed[:length].rstrip("\n")
        assert text.split("\n")[0].endswith(" # c")
        assert text.endswith("# d\nb: 1\n")


def test_a_folded_line_that_grows_too_long_spills_into_the_next():
    line = "word " * 18 + "last"
    changed = set_value(f"a: >-\n  {line}\n  end\n", [0, "a"], f"Another {line} end")

    assert changed == f"a: >-\n  Another {'word ' * 17}word\n  last end\n"


def test_keys_come_and_go_around_a_block_scalar():
    text = "a: | # c\n  x\n  # y\n\n# d\nb: 1\n    # e\n"

    assert set_value(text, [0, "n"], 2, order=["a", "n"]) == text.replace("y\n", "y\nn: 2\n")
    assert remove(text, [0, "a"], keep_key=False) == "\n# d\nb: 1\n    # e\n"
    assert remove("a: |\n  x\nb: 1\n    # e\n", [0, "b"]) == "a: |\n  x\n# e\n"


@pytest.mark.parametrize(
    ("before", "path", "emptied"),
    [
        ("a: 36\nb: 1\n", [], "a:\nb: 1\n"),
        ("a: 36 # c\n", [], "a: # c\n"),
        ("a: 36  # c\n", [], "a:  # c\n"),
        ("a: 36    # c\n", [], "a:       # c\n"),
        ("a: 36\t# c\n", [], "a:\t# c\n"),
        ("a:    36  # c\n", [], "a:    ~  # c\n"),
        ("a:\n  - 36   # c\n  - 2\n", [0], "a:\n  -      # c\n  - 2\n"),
        ("a:\n  - n: 36 # c\n    m: 2\n", [0, "n"], "a:\n  - n: # c\n    m: 2\n"),
        ("a: {type: pds, n: 36}   # c\n", ["n"], "a: {type: pds, n: }     # c\n"),
        ("a: { n: 36, m: 2 }\n", ["n"], "a: { n: , m: 2 }\n"),
        ("a: {n:36}\n", ["n"], "a: {n:~}\n"),
        ("a: [36, 2]\n", [0], "a: [~, 2]\n"),
    ],
)
def test_a_value_can_be_emptied_and_typed_again(before, path, emptied):
    assert set_value(before, [0, "a", *path], None) == emptied
    assert set_value(emptied, [0, "a", *path], 40) == before.replace("36", "40")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a: 36 # c", "a: 1250 # c"),
        ("a: 36  # c", "a: 1250  # c"),
        ("a: 36     # c", "a: 1250   # c"),
        ("a: 36   # c", "a: 1250  # c"),
    ],
)
def test_a_comment_keeps_a_small_gap_or_else_its_column(before, after):
    assert set_value(before, [0, "a"], 1250) == after
    assert set_value(set_value(before, [0, "a"], None), [0, "a"], 1250) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a: [ # c\n  w, # w\n  x # x\n]", "a: [ # c\n  w, # w\n  x, # x\n  y\n]"),
        ("a: [w,   # w\n    x]   # x", "a: [w,   # w\n    x,   # x\n    y]"),
        ("a: [\n  w, x, # x\n  # end\n]", "a: [\n  w, x, # x\n  y,\n  # end\n]"),
        ("a: [\n  w, x,\n]", "a: [\n  w, x, y,\n]"),
        ("a: [ # c\n  # none\n]", "a: [ # c\n  # none\n  y,\n]"),
        ("a:\n  - x # x\n      # more\n# b\n", "a:\n  - x # x\n      # more\n  - y\n# b\n"),
    ],
)
def test_appending_leaves_each_comment_with_its_entry(before, after):
    assert append(before, [0, "a"], "y") == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a:\n  - x # x\n  - y # y\n", "a:\n  - x # x\n  - y\n  - y # y\n"),
        ("a: [x, # x\n    z] # z\n", "a: [x, # x\n    y,\n    z] # z\n"),
        ("a: x\n", "a: [x, y]\n"),
    ],
)
def test_inserting_leaves_each_comment_with_its_entry(before, after):
    assert insert(before, [0, "a", 1], "y") == after


def test_a_new_key_in_braces_leaves_each_comment_with_its_entry():
    text = "{\n  a: 1, # a\n  # own\n  c: 3} # c\n"

    assert set_value(text, [0, "b"], 2, "abc") == text.replace("# a\n", "# a\n  b: 2,\n")
    assert set_value(text, [0, "d"], 4) == text.replace("} # c", ", # c\n  d: 4}")


@pytest.mark.parametrize(
    ("before", "step", "after"),
    [
        ("[ # c\n  x, # x\n  # own\n  y, # y\n]", 0, "[ # c\n  # own\n  y, # y\n]"),
        ("[\n  x, # x\n  # own\n  y # y\n]", 1, "[\n  x # x\n  # own\n]"),
        ("[x,   # x\n    y]   # y", 1, "[x]   # x"),
        ("[x, # x\n  # own\n  y] # y", 1, "[x # x\n  # own\n  ]"),
        ("[x, # x\n    y] # y", 0, "[ # x\n    y] # y"),
        ("[x,\n    y]", 0, "[y]"),
        ("[\n  x, y, # both\n  z,\n]", 1, "[\n  x, # both\n  z,\n]"),
        ("[\n  x, y, # both\n  z,\n]", 0, "[\n  y, # both\n  z,\n]"),
        ("{\n  x: 1, # x\n  y: 2, # y\n}", "y", "{\n  x: 1, # x\n}"),
        ("# c\n  - x # x\n  # own\n  - y # y\n", 0, "# c\n  # own\n  - y # y\n"),
        ("# c\n  - x: 1 # x\n    # own\n    y: 2\n  - z\n", 0, "# c\n    # own\n  - z\n"),
        ("# c\n  x: 1 # x\n  # own\n  y: 2 # y\n", "y", "# c\n  x: 1 # x\n  # own\n"),
    ],
)
def test_removing_takes_only_the_entrys_own_comment(before, step, after):
    assert remove(f"a: {before}", [0, "a", step], keep_key=False) == f"a: {after}"


def test_the_key_after_a_dash_can_be_removed():
    assert remove("- x: 1\n  y: 2 # y\n", [0, 0, "x"]) == "- y: 2 # y\n"
    assert remove("- x: 1 # x\n  y: 2\n", [0, 0, "x"], keep_key=False) == "- # x\n  y: 2\n"


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a:\n  - 4 # c\n  - 2 # d\n", [4, 2, 1], "a:\n  - 4 # c\n  - 2 # d\n  - 1\n"),
        ("a:\n  - 4 # c\n  - 2 # d\n", [5, 4, 2], "a:\n  - 5\n  - 4 # c\n  - 2 # d\n"),
        ("a:\n  - 4 # c\n  - 2 # d\n", [2], "a:\n  # c\n  - 2 # d\n"),
        ("a:\n- 5\n- 4\n", [3, 3, 3], "a:\n- 3\n- 3\n- 3\n"),
        ("a: [4, # c\n    2] # d\n", [4, 3, 1], "a: [4, # c\n    3, # d\n    1]\n"),
        ("a: 9 # c\n", [5, 4], "a: [5, 4] # c\n"),
        ("a: # c\n  - 4 # d\n", 9, "a: 9 # c\n  # d\n"),
        ("a: # c\n  - 4 # d\n", {"x": 1}, "a: # c\n  # d\n  x: 1\n"),
        ("a:\n  x: 1 # c\n  y: 2\n", {"x": 3, "z": 4}, "a:\n  x: 3 # c\n  z: 4\n"),
        ("a:\n  x: 1 # c\n  y: 2\n", [{"x": 1, "y": 2}], "a:\n  - x: 1 # c\n    y: 2\n"),
    ],
)
def test_a_value_of_another_shape_keeps_the_style_and_the_comments(before, value, after):
    assert set_value(before, [0, "a"], value) == after


def test_a_mapping_is_appended_in_the_style_of_those_before_it():
    new = {"type": "beam", "arcs": ["F", "A"]}
    block, braces = "a:\n  - type: pds\n", "a:\n  - {type: pds}\n"

    assert append(block, [0, "a"], new) == f"{block}  - type: beam\n    arcs: [F, A]\n"
    assert append(braces, [0, "a"], new) == f"{braces}  - {{type: beam, arcs: [F, A]}}\n"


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
