"""However a valid file is damaged, the result is a sheet or a located finding."""

import os
from random import Random

import pytest

from support.mutations import FORMATS, try_mutation

ROUNDS = int(os.environ.get("SHIPSHEET_MUTATIONS", "30"))


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_gives_a_sheet_or_a_located_finding(format):
    outcomes = set()
    for seed in range(ROUNDS):
        print("seed", seed)  # shown on a failure
        outcomes.add(try_mutation(format, Random(seed))[0])
    assert {"printed", "refused"} <= outcomes
