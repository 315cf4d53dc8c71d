"""Work that is done aside gives what it gives here. Each test has a process of its own to copy."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)

OPENING = """
import os, time
from shipsheet._second_core import allow, aside
allow()
here = os.getpid()
"""
SHIP = "ruleset: {}\nname: Ship {}\nmass: 20\nhull: {}\nthrust: 2\n"


def python(*words, folder=None, cores=None):
    def pin():
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, *words]
    run = subprocess.run(command, capture_output=True, env=env, cwd=folder, preexec_fn=pin)
    return run.returncode, run.stdout, run.stderr


def said(script):
    status, out, errors = python("-c", OPENING + script)
    assert (status, errors) == (0, b"")
    return out.decode().strip()


def test_the_work_is_done_in_another_process():
    assert said("with aside(os.getpid) as result: print(result() != here)") == "True"


@pytest.mark.parametrize("failing", ["1 / 0", "os._exit(3)", "(lambda: 'not to be pickled')"])
def test_work_that_fails_there_is_done_here(failing):
    work = f"lambda: 'here' if os.getpid() == here else {failing}"
    assert said(f"with aside({work}) as result: print(result())") == "here"


def test_work_is_done_here_if_no_process_can_be_started():
    script = """
def refuse(): raise BlockingIOError
os.fork = refuse
with aside(os.getpid) as result: print(result() == here)"""
    assert said(script) == "True"


def test_no_process_is_left_when_the_result_is_not_wanted():
    script = """
with aside(lambda: time.sleep(600)): pass
try: os.wait()
except ChildProcessError: print("none")"""
    assert said(script) == "none"


@pytest.mark.parametrize("ruleset", ["fleet-book", "lost.yaml"])
def test_a_long_check_says_the_same_on_one_core_as_on_two(ruleset, tmp_path):
    for number in range(120):
        text = SHIP.format(ruleset if number % 40 == 30 else "fleet-book", number, 1 + number % 18)
        (tmp_path / f"{number:03}.yaml").write_text(text)
    one, two = (python("-m", "shipsheet", "check", ".", folder=tmp_path, cores=n) for n in (1, 2))
    assert one == two
    assert (one[0], one[1].count(b"[low-hull]")) == (1, 7)
    assert one[1].count(b"lost.yaml") == (ruleset == "lost.yaml")


@pytest.mark.parametrize(
    "job",
    [("print", "expanse", "gothic"), ("cards", "warp-ships"), ("pack", "warp-ships/cold-start")],
)
def test_pages_are_the_same_on_one_core_as_on_two(job):
    one, two = (python("-m", "shipsheet", *job, "-o", "-", cores=n) for n in (1, 2))
    assert one == two
    assert one[1].startswith(b"%PDF")


def test_work_that_is_shared_out_comes_back_whole_and_in_order():
    script = """
from shipsheet._second_core import shared_out
made = shared_out(lambda number: (number, os.getpid()), 450, lambda done: None, list)
print([number for number, _ in made] == list(range(450)), len({pid for _, pid in made}) > 1)"""
    assert said(script) == "True True"
