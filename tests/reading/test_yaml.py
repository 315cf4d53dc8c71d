import pytest
import yaml

from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.nodes import as_pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._reading.yaml_writer import write_yaml

BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(10))


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        ("a:\n\t- b\n", 2, "bad-syntax", "tab"),
        ("a: 1\nb: {c: 1\nd: 2\n", 2, "bad-syntax", "not closed"),
        ('a: 1\nb: "open\n', 2, "bad-syntax", "not closed"),
        ("name: Heron: the second\n", 1, "bad-syntax", "quotes"),
        ("a: &a [*a]\n", 1, "bad-syntax", "*a"),
        ("name: {{ 7*7 }}\n", 1, "bad-syntax", "quotes"),
        ("a: " + "[" * 30_000, 1, "over-limit", "50"),
        (BOMB, 7, "over-limit", "20 MB"),
    ],
    ids=["tab", "brace", "quote", "colon", "cycle", "template", "nesting", "aliases"],
)
def test_what_is_not_yaml_gets_one_message_with_its_cause(text, line, code, words):
    with pytest.raises(InputError) as raised:
        parse_yaml(text, "f")
    (finding,) = raised.value.findings
    assert (finding.line, finding.code) == (line, code)
    assert words in finding.message


def test_own_keys_win_over_merged_ones_and_empty_documents_are_skipped():
    (document,) = parse_yaml("---\n---\na: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\n---\n", "f")
    merged = document.node.get("b")
    assert (merged.text("x"), merged.text("y"), document.findings) == ("1", "3", ())


@pytest.mark.parametrize(
    "name", ["No", "007", "a: b", "#1", "[x]", "Żółw", "", "it's", '"q"', "a, b", "-", "null"]
)
def test_written_text_reads_back_the_same_in_any_yaml_reader(name):
    data = {"name": name, "mass": 7, "systems": [{"type": name, "on": [True, 2]}, name]}
    text = write_yaml(Document(as_pairs(data, Place("f")), comments=("two\nlines",)))
    read = yaml.safe_load(text)
    assert (read["name"], read["mass"], read["systems"][0]["type"], read["systems"][1]) == (
        name,
        7,
        name,
        name,
    )
