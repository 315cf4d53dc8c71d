"""Print all that a game needs in one PDF: briefing, rosters, sheets, rules and counters."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError, add_job_options, add_sources, is_folder
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver, destination, printable_job, save
from shipsheet._cli.progress import progress_line
from shipsheet._jobs.battle_pack import pack_file, side_stem, sides_chosen
from shipsheet._jobs.options import PACK

EXAMPLES = """
  shipsheet pack expanse/ceres-run                a built-in scenario
  shipsheet pack expanse/picket-line --hand-outs  a sheet of paper for each player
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
    path = destination(args, choices.format, "-hand-outs" if choices.hand_outs else "-pack")
    is_named_in_full = not is_folder(args.output) and not choices.per_side
    files = {}
    with progress_line() as progress:
        setup = choices.setup._replace(progress=progress)
        for side in sides_chosen(job, choices):
            own = path
            if side is not None and not is_named_in_full:
                own = path.with_stem(f"{path.stem}-{side_stem(job, side)}")
            files[own] = pack_file(job, choices._replace(setup=setup), side)
    if piped:
        deliver([*files.values()], Path("-"))
    else:
        save(files)
    return 0
