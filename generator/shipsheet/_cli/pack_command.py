"""Print all that a game needs in one PDF: briefing, rosters, sheets, rules, counters and rulers."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError, add_job_options, add_sources, is_folder
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver, destination, printable_job, save
from shipsheet._cli.progress import progress_line
from shipsheet._jobs.battle_pack import make_pack, sides_chosen
from shipsheet._jobs.battles import parties_of
from shipsheet._jobs.loading import Job
from shipsheet._jobs.options import PACK
from shipsheet._writing import file_stem

EXAMPLES = """
  shipsheet pack expanse/ceres-run                a built-in scenario
  shipsheet pack mars.yaml earth.yaml             two fleets, compared
  shipsheet pack raid.yaml --per-side             a PDF for each side
  shipsheet pack raid.yaml --without cards,map --unit cm --scale 1"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a scenario, ")
    add_job_options(parser, PACK)


def run(args: Namespace) -> int:
    choices = choices_of(args, PACK)
    piped = args.output == "-"
    if piped and choices.per_side:
        raise UsageError("several packs cannot all go to standard output; name a file or a folder")
    job = printable_job(args)
    path = destination(args, choices.format, "-pack")
    is_named_in_full = not is_folder(args.output) and not choices.per_side
    files = {}
    with progress_line() as progress:
        setup = choices.setup._replace(progress=progress)
        for side in sides_chosen(job, choices):
            own = path if side is None or is_named_in_full else _with_side(path, job, side)
            files[own] = make_pack(job, setup, choices.parts, side)
    if piped:
        deliver([*files.values()], Path("-"))
    else:
        save(files)
    return 0


def _with_side(path: Path, job: Job, side: int) -> Path:
    """The side's number is added only where two sides' names would give one file."""
    stems = [file_stem(party.name) for party in parties_of(job)]
    stem = stems[side] if len(set(stems)) == len(stems) else f"{side + 1}-{stems[side]}"
    return path.with_stem(f"{path.stem}-{stem}")
