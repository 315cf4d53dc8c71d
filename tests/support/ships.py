"""Making and running ships in tests."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import shipsheet
from shipsheet._cli.main import main
from shipsheet._content.sheet import Icon, Mount, Ticks
from shipsheet._jobs.loading import Job, Request, load_job
from support.generated import write_fleet, yaml_of

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
AS_TYPED = CASES / "as-typed"
OUTSIDE = ROOT.parent / "shared" / "data"


def job_of(ship, **request):
    """The job for a ship given as YAML text or as a dict, with no file on disk."""
    text = ship if isinstance(ship, str) else yaml_of(ship)
    return job_of_file("ship.yaml", text, **request)


def job_of_file(name, text, **request):
    job = Job(Request([name], **request))
    with job.going_on():
        job.add_file(text.encode(), Path(name))
    job.read_ships()
    return job


def ships_read_whole(job):
    assert job.whole, "\n".join(map(str, job.findings))
    return job.ships


def ship_of(ship, **request):
    return ships_read_whole(job_of(ship, **request))[0]


def ships_in(*sources, **request):
    return ships_read_whole(load_job(Request([str(source) for source in sources], **request)))


def ships_of_lines(lines, rules=None):
    """The ships of a fleet file with these lines, and perhaps house rules beside it."""
    with TemporaryDirectory() as folder:
        return ships_in(write_fleet(Path(folder) / "fleet.yaml", lines, rules))


def typed_job(name, **request):
    """The job for one of the files that show how people really type."""
    return load_job(Request([str(AS_TYPED / name)], **request))


def findings_of(ship, **request):
    return job_of(ship, **request).findings


def codes_of(ship, **request):
    return [finding.code for finding in findings_of(ship, **request)]


def values_of(ship):
    return {key: worked.value for key, worked in ship.derived.values.items()}


class Run(NamedTuple):
    status: int
    out: str
    err: str


def run(capsys, *argv):
    """The command line, in this process."""
    try:
        status = main([str(arg) for arg in argv])
    except SystemExit as stop:
        status = stop.code
    return Run(status, *capsys.readouterr())


class Drawn(NamedTuple):
    key: str
    slot: str
    size: int
    crossed: int
    label: str = ""


def drawn_in(diagram):
    """Each thing that can be crossed off, in the order of the sheet."""
    return [each for each in _drawn_in(diagram) if each.key and each.size]


def _drawn_in(part):
    if isinstance(part, Icon):
        label = repr((part.mark, part.arcs, part.caption))
        yield Drawn(part.key, part.slot, 1, int(part.crossed), label)
    elif isinstance(part, Ticks):
        yield Drawn(part.key, part.slot, part.number, part.crossed)
    elif isinstance(part, tuple):
        for each in part:
            yield from _drawn_in(each)
        if isinstance(part, Mount):
            yield Drawn(part.store_key, part.store_slot, 1, int(part.store_crossed))


def figures_of(ship):
    """What it has lost, as the lists that a fleet file would give for its present design."""
    state = ship.state
    return {key: [*map(state.lost, state.inventory[key])] for key in state.lost_by_key}


def tablet_data(source):
    """What the tablet sheet of one fleet tells its script."""
    html = shipsheet.render_sheets(shipsheet.load(source), format="html")[0].decode()
    (fleet,) = json.loads(re.search(r'id="fleets">(.*?)</script>', html, re.DOTALL)[1])
    return fleet
