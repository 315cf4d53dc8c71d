import os
import re
import subprocess
import sys

import pytest

from shipsheet._drawing import paths
from shipsheet._drawing.shapes import TextLine
from shipsheet._drawing.symbols import mark_size, symbol_names, symbol_stamp
from support.ships import ROOT

PLAIN = {"circle", "square", "hexagon", "diamond", "triangle", "frame"}


def test_no_name_is_used_twice():
    names = re.findall(
        r"(?m)^  ([\w-]+):", (ROOT / "shipdata" / "common" / "symbols.yaml").read_text("utf-8")
    )
    assert sorted(names) == symbol_names()


def test_no_two_systems_look_the_same():
    names = set(symbol_names()) - PLAIN
    assert len({symbol_stamp(name, 20).shapes for name in names}) == len(names)


def test_every_symbol_stays_on_its_grid():
    for name in symbol_names():
        steps = [step for path in symbol_stamp(name, 20).shapes for step in path.steps]
        assert max(abs(n) for _, numbers in steps for n in numbers[-2:]) <= 10.5, name


def test_a_mark_shrinks_to_six_points_and_no_further():
    sizes = [mark_size("beam", 6.2, "8" * length) for length in range(1, 6)]
    assert sizes == sorted(sizes, reverse=True)
    assert min(size for size in sizes if size) >= 6
    assert sizes[-1] == 0
    assert isinstance(symbol_stamp("beam", 6.2, "3").shapes[-1], TextLine)


def test_mistakes_in_a_definition_are_named():
    with pytest.raises(ValueError, match="no symbol called 'baem'"):
        symbol_stamp("baem", 6)
    with pytest.raises(ValueError, match="the step Q"):
        paths.parse("M0 0 Q1 1 2 2")


def test_listing_the_names_does_not_load_reportlab():
    script = (
        "import sys; from shipsheet._drawing.symbols import symbol_names; symbol_names(); "
        "print('reportlab' in sys.modules)"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=env).strip() == b"False"
