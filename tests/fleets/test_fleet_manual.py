import re

import pytest

from support.ships import ROOT, job_of

EXAMPLES = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "fleets.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.split()[1])
def test_the_manuals_examples_are_legal(example):
    job = job_of(example)
    assert (job.findings, bool(job.ships)) == ([], True)
