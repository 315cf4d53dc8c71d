"""Print all that a game needs in one PDF: briefing, rosters, sheets, rules, counters and rulers."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import (
    UsageError,
    add_pages,
    add_rulings,
    add_sheet_choices,
    add_sources,
    format_of,
    setup_of,
)
from shipsheet._cli.jobs import deliver, destination, printable_job, save
from shipsheet._cli.progress import progress_line
from shipsheet._jobs.battle_pack import GROUPS, PARTS, make_pack, parts_from
from shipsheet._jobs.battles import parties_of, side_called
from shipsheet._jobs.loading import Job
from shipsheet._writing import file_stem

EXAMPLES = """
  shipsheet pack expanse/ceres-run                a built-in scenario
  shipsheet pack mars.yaml earth.yaml             two fleets, compared
  shipsheet pack raid.yaml --per-side             a PDF for each side
  shipsheet pack raid.yaml --without cards,map --unit cm --scale 1"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a scenario, ")
    add_pages(parser, ("pdf",))
    names = ", ".join(
        [*PARTS, *(f"{name} (the last {len(parts)})" for name, parts in GROUPS.items())]
    )
    parts = {"type": _names, "action": "extend", "metavar": "PART,..."}
    parser.add_argument("--parts", help=f"just these: {names}", **parts)  # type: ignore[arg-type]
    parser.add_argument("--without", help="all but these parts", default=[], **parts)  # type: ignore[arg-type]
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--side", metavar="NAME", help="one side's pack, with no secret of another")
    whose.add_argument("--per-side", action="store_true", help="such a pack for each side")
    add_sheet_choices(parser)
    add_rulings(parser)
    parser.add_argument(
        "--single-markers", action="store_true", help="one for each missile, not each volley"
    )


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def run(args: Namespace) -> int:
    format, setup = format_of(args), setup_of(args)
    try:
        parts = parts_from(args.parts, args.without)
    except ValueError as fault:
        raise UsageError(str(fault)) from None
    piped = args.output == "-"
    if piped and args.per_side:
        raise UsageError("several packs cannot all go to standard output; name a file or a folder")
    job = printable_job(args)
    paths = _paths(args, job, destination(args, format, "-pack"))
    with progress_line() as progress:
        setup = setup._replace(progress=progress)
        files = {path: make_pack(job, setup, parts, side) for side, path in paths.items()}
    if piped:
        deliver([*files.values()], Path("-"))
    else:
        save(files)
    return 0


def _paths(args: Namespace, job: Job, path: Path) -> dict[int | None, Path]:
    """By side; None is the whole pack."""
    parties = parties_of(job)
    stems = [file_stem(party.name) for party in parties]
    if len(set(stems)) < len(stems):
        stems = [f"{at}-{stem}" for at, stem in enumerate(stems, start=1)]
    if args.per_side:
        return {
            at: path.with_stem(f"{path.stem}-{stems[at]}")
            for at, p in enumerate(parties)
            if p.ships
        }
    if args.side is None:
        return {None: path}
    side = side_called(args.side, job)
    named = str(path) == str(Path(args.output or ""))
    return {side: path if named else path.with_stem(f"{path.stem}-{stems[side]}")}
