"""Parsing a file entry by entry gives what parsing it whole does."""

import pytest

from shipsheet._paths import SHIPDATA
from shipsheet._reading.yaml_index import Index
from shipsheet._reading.yaml_nodes import parse_yaml

CATALOGUE = (SHIPDATA / "continuum" / "items.yaml").read_text("utf-8")
WHOLE = parse_yaml(CATALOGUE, "items.yaml")[0].node.get("items").pairs


def test_each_entry_alone_is_the_same_and_has_the_same_place():
    assert Index(CATALOGUE, "items.yaml").holds_all_of("items")
    assert list(Index(CATALOGUE, "items.yaml")) == list(WHOLE)
    for key, pair in WHOLE.items():
        assert Index(CATALOGUE, "items.yaml")[key] == pair


def test_no_entry_that_has_a_key_is_overlooked():
    index = Index(CATALOGUE, "items.yaml")
    for key, (_, node) in WHOLE.items():
        for inner, _ in node.pairs.values():
            assert key in index.may_have(inner.text)


@pytest.mark.parametrize(
    "text",
    [
        "items:\n  a:\n    x: 1\n  b: {x: 2}\n",
        "items:\n  a:\n    x: 1\n  a:\n    x: 2\n",
        "items:\n  a:\n    x: &n 1\n  b:\n    x: &n 2\n",
        "items:\n  a:\n    x: 1\nmore:\n  b:\n    x: 2\n",
        "things:\n  a:\n    x: 1\n",
        "items:\n    a:\n        x: 1\n",
        "",
    ],
)
def test_a_file_in_any_other_style_is_left_to_be_parsed_whole(text):
    assert not Index(text, "items.yaml").holds_all_of("items")
