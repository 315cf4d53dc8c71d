"""What the process skips to be quick is never missed."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_modules_that_were_put_off_still_load_and_all_output_arrives(format, start, tmp_path):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "shipsheet", "print", "expanse/corvette", "--format", format]

    run = subprocess.run(command, capture_output=True, text=True, env=env, cwd=tmp_path)

    assert (run.returncode, run.stderr) == (0, "")
    assert (tmp_path / run.stdout.strip()).read_bytes().startswith(start)


def test_pyyamls_own_parser_still_works_where_there_is_none_in_c():
    script = (
        "import re; from shipsheet._cli.start_up import tune_process; tune_process(['check']); "
        "import yaml; print(yaml.safe_load('a: [1, 2.5, no]'), type(re.compile('')).__name__)"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}

    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=env)

    assert run.stdout == "{'a': [1, 2.5, False]} Pattern\n"
