"""The commands, the API and the designer make the same bytes of the same options, or all refuse."""

import inspect
import shutil
import typing
from contextlib import chdir
from pathlib import Path

import pytest

import shipsheet
from shipsheet._designer.errors import DesignerError
from shipsheet._jobs import options
from shipsheet._jobs.choices import JobChoices
from shipsheet._jobs.options import BOOK, CARDS, EXPORT, PACK, PORTRAITS, RANGES, SHEETS, THREATS
from shipsheet._jobs.page_setup import PageSetup
from support.files import unzipped, write
from support.ships import run

DUEL = """\
name: Duel
table: {width: 72, depth: 48}
sides:
  - {name: Red, fleet: [expanse/corvette, expanse/morrigan], secret: Marigold}
  - {name: Blue, fleet: [expanse/morrigan]}
"""
# A value other than the default, for each option that is not a flag.
SAMPLES = {
    "size": "tarot",
    "backs": "fold",
    "paper": "a3",
    "theme": "plain",
    "unit": "cm",
    "scale": "2",
    "css": "club.css",
    "title": "The Outer League",
    "side": "2",
    "parts": "roster,map",
    "without": "counters",
}
# A whole pack is slow, so most of its options are tried on the few parts that they change.
FEW_PARTS = {
    "compact": "sheets",
    "one_per_page": "sheets",
    "rulings": "cards",
    "single_markers": "counters",
    "without": "roster,counters",
}
PRODUCTS = {
    CARDS: "cards",
    RANGES: "ranges",
    PACK: "pack",
    THREATS: "threats",
    BOOK: "book",
    PORTRAITS: "portrait",
    options.STAT_BLOCKS: "text",
}
PAGE_JOBS = [job for job in options.JOBS if job.function]


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Empty, but always at one path, since a tablet sheet's bytes depend on where its file is."""
    (folder := tmp_path_factory.getbasetemp() / "same-options").mkdir()
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(autouse=True)
def _in_the_designers_folder(designer):
    designer.put(duel=DUEL)
    write(designer.folder / "club.css", "h1 { color: teal }")
    with chdir(designer.folder):
        yield


def by_command(capsys, job, given, source="duel.yaml"):
    """The files, and what was said; or no files, and the refusal."""
    flags = []
    for name, value in given.items():
        if name != "format" or len(job.formats) > 1:
            flags += [f"--{name.replace('_', '-')}", *([] if value is True else [value])]
    shutil.rmtree("out", ignore_errors=True)
    done = run(capsys, job.command, source, *flags, "-o", "out/")
    assert done.status in (0, 2), done.err
    files = [Path(line).read_bytes() for line in done.out.splitlines()]
    return files, done.err.splitlines()[-1] if done.err else ""


@pytest.fixture(scope="module")
def plain_files():
    """What a command makes without the option in question, which many options share."""
    made = {}

    def files_of(capsys, job, plain):
        if (key := (job.command, *plain.items())) not in made:
            made[key] = by_command(capsys, job, plain)[0]
        return made[key]

    return files_of


def by_api(job, given, source="duel.yaml"):
    subject = source if job is PACK else shipsheet.load(source)
    keywords = {name: value for name, value in given.items() if (job, name) != (PACK, "format")}
    try:
        made = getattr(shipsheet, job.function)(subject, **keywords)
    except ValueError as fault:
        return [], str(fault)
    return [made] if isinstance(made, bytes) else made, ""


def by_designer(designer, job, given, source="duel.yaml"):
    if job is not SHEETS:
        what = PRODUCTS[job]
    elif given.get("format") == "html":
        what = "tablet"
    else:
        what = "sheet" if given.get("size", "page") == "page" else "ship-cards"
    text = designer.text(source)
    try:
        made = designer.ask("download", file=source, text=text, what=what, **given)
    except DesignerError as fault:
        return [], str(fault)
    files = [*unzipped(made.data).values()] if made.name.endswith(".zip") else [made.data]
    return files, " ".join(made.notes)


def each_option_in_each_format():
    """PNG and a book's PDF are slow, and are painted from what SVG and HTML hold."""
    for job in (each for each in PAGE_JOBS if each.command != EXPORT.command):
        for format in job.formats:
            is_slow = format == "png" or (job, format) == (BOOK, "pdf")
            for option in [None] if is_slow else [None, *job.own_options]:
                if option is options.FORCE:
                    continue
                name = option.name if option else ""
                needs_pango = format == "pdf" and (job is BOOK or name == "css")
                marks = [pytest.mark.pango] if needs_pango else []
                yield pytest.param(
                    job, format, option, id=f"{job.command} {format} {name}", marks=marks
                )


@pytest.mark.parametrize(("job", "format", "option"), list(each_option_in_each_format()))
def test_all_three_make_the_same_of_an_option_and_none_ignores_it_in_silence(
    designer, plain_files, capsys, caplog, job, format, option
):
    given = plain = {"format": format}
    if option and job is PACK:
        plain = plain | {"parts": FEW_PARTS.get(option.name, "briefing,roster")}
    if option:
        is_flag = option.kind is options.OptionKind.FLAG
        given = plain | {option.name: True if is_flag else SAMPLES[option.name]}

    files, said = by_command(capsys, job, given)

    downloaded, told = by_designer(designer, job, given)
    assert downloaded == files
    if option not in options.NOT_IN_THE_API:
        returned, refusal = by_api(job, given)
        assert returned == files
    if option and (not files or files == plain_files(capsys, job, plain)):
        assert option.flag in said
        assert option.name in (caplog.text if files else refusal)
        assert option.label in told


@pytest.mark.parametrize(
    ("job", "given", "flag", "keyword", "label"),
    [
        (SHEETS, {"format": "html", "size": "poker"}, "--size", "size", "“Size”"),
        (RANGES, {"format": "csv", "css": "club.css"}, "--css", "css", "“Style sheet”"),
        (CARDS, {"size": "huge"}, "--size", "size", "“Size”"),
        (THREATS, {"unit": "km"}, "--unit", "unit", "“Distances in”"),
        (BOOK, {"scale": "big"}, "--scale", "scale", "“Inches or cm to the mu”"),
        (CARDS, {"size": "index", "paper": "80x80mm"}, "80x80mm", "80x80mm", "80x80mm"),
        (SHEETS, {"size": "index", "paper": "80x80mm"}, "80x80mm", "80x80mm", "80x80mm"),
        (SHEETS, {"format": "html", "backs": "none"}, "--backs", "backs", "“Backs of cards”"),
        (CARDS, {"size": "poker", "backs": "glue"}, "--backs", "backs", "“Backs of cards”"),
        (CARDS, {"size": "tarot", "backs": "fold", "paper": "index"}, "beside", "beside", "beside"),
        (PACK, {"parts": "tea"}, "'tea'", "'tea'", "'tea'"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("-") else "",
)
def test_all_three_refuse_in_the_same_sentence_with_their_own_word(
    designer, capsys, job, given, flag, keyword, label
):
    files, said = by_command(capsys, job, given)
    sentence = said.partition("error: ")[2]

    assert not files
    assert flag in sentence
    assert by_api(job, given) == ([], sentence.replace(flag, keyword))
    assert by_designer(designer, job, given) == ([], sentence.replace(flag, label))


@pytest.mark.parametrize(
    ("job", "given"),
    [
        (RANGES, {"format": "CSV", "unit": "CM", "scale": "2/3"}),
        (CARDS, {"format": "html", "size": "index", "paper": "80x80mm"}),
        (CARDS, {"size": "tarot", "backs": "none"}),
        (SHEETS, {"size": "tarot", "backs": "Fold"}),
    ],
)
def test_all_three_accept_the_same_spellings_and_mixtures(designer, capsys, job, given):
    files, _ = by_command(capsys, job, given)

    assert files
    assert by_api(job, given)[0] == by_designer(designer, job, given)[0] == files


@pytest.mark.parametrize(
    ("job", "given", "idle"),
    [
        (SHEETS, {"size": "tarot"}, "one_per_page"),
        (SHEETS, {"format": "html"}, "compact"),
        (PACK, {"parts": "roster"}, "compact"),
        (PACK, {"parts": "roster"}, "rulings"),
        (PACK, {"parts": "roster"}, "single_markers"),
    ],
)
def test_an_option_that_does_nothing_is_noted_and_changes_nothing(capsys, job, given, idle):
    files, said = by_command(capsys, job, given | {idle: True})

    assert said.startswith("note: ")
    assert f"--{idle.replace('_', '-')}" in said
    assert files == by_command(capsys, job, given)[0] != []


def test_all_three_give_the_file_with_a_note(designer, capsys, caplog):
    given = {"size": "tarot", "compact": True}

    files, said = by_command(capsys, SHEETS, given)

    assert said == "note: on cards, --compact changes only a ship that needs a page"
    assert by_api(SHEETS, given)[0] == by_designer(designer, SHEETS, given)[0] == files
    assert caplog.messages == [said.replace("--compact", "compact")]


@pytest.mark.parametrize("job", [CARDS, RANGES], ids=lambda job: job.command)
def test_all_three_print_a_rules_file(designer, capsys, job):
    designer.put(club="title: Tuesday club\nextends: expanse\n")

    files, _ = by_command(capsys, job, {"format": "html"}, "club.yaml")

    assert b"Tuesday club" in files[0]
    assert [getattr(shipsheet, job.function)("club.yaml", format="html")] == files
    assert [getattr(shipsheet, job.function)("expanse", rules="club.yaml", format="html")] == files
    assert by_designer(designer, job, {"format": "html"}, "club.yaml")[0] == files


def test_two_fleets_fight_under_their_own_names_and_colours_in_all_three(designer, capsys):
    red = 'name: Red\ncolour: "#aa0000"\nships: [expanse/corvette]\n'
    designer.put(red=red, blue="name: Blue\nships: [expanse/morrigan]\n")

    run(capsys, "versus", "red.yaml", "blue.yaml", "-o", "threats.pdf")

    made = designer.ask("download", file="red.yaml", text=red, what="threats", against="blue.yaml")
    returned = shipsheet.render_threats(shipsheet.load("red.yaml"), shipsheet.load("blue.yaml"))
    assert made.data == returned == Path("threats.pdf").read_bytes()


def test_the_designer_exports_what_the_command_does(designer, capsys):
    run(capsys, EXPORT.command, "duel.yaml", "--to", "ftlibship", "-o", "duel.json")

    made = designer.ask("download", file="duel.yaml", text=DUEL, what="ftlibship")

    assert made.data == Path("duel.json").read_bytes()


def test_all_three_write_the_same_stat_blocks(designer, capsys):
    written = run(capsys, EXPORT.command, "duel.yaml", "--to", "text", "-o", "duel.txt")

    made = designer.ask("download", file="duel.yaml", text=DUEL, what="text")

    assert written.status == 0
    assert made.data == Path("duel.txt").read_bytes()
    assert made.data.decode() == shipsheet.export_text(shipsheet.load("duel.yaml"))


def fields_of(designer, *ids):
    products = designer.ask("download-menu", text=DUEL)["products"]
    return [field for each in products if each["id"] in ids for field in each["fields"]]


@pytest.mark.parametrize("job", PAGE_JOBS, ids=lambda job: job.command)
def test_the_designer_offers_every_option_and_every_choice(designer, job):
    ids = ("sheet", "ship-cards", "tablet") if job is SHEETS else (PRODUCTS[job],)
    offered = {}
    for field in fields_of(designer, *ids):
        offered.setdefault(field["name"], set()).update(value for value, _ in field["choices"])

    wanted = [option for option in job.options if option not in options.NOT_IN_THE_DESIGNER]
    assert offered.keys() - {"against"} == {option.name for option in wanted}
    assert all(offered[each.name] == set(each.choices) for each in wanted if each.choices)


def test_the_parts_that_the_designer_ticks_are_those_of_the_usual_pack(designer, capsys):
    (ticked,) = (each["ticked"] for each in fields_of(designer, "pack") if each["name"] == "parts")

    assert "map" not in ticked  # the table is fixed
    assert by_designer(designer, PACK, {"parts": ticked})[0] == by_command(capsys, PACK, {})[0]


@pytest.mark.parametrize(
    ("function", "wanted"),
    [
        ("load", options.SOURCE_OPTIONS),
        ("check", (*options.SOURCE_OPTIONS, options.EVENT)),
        *((job.function, job.options) for job in (SHEETS, THREATS, BOOK, PORTRAITS)),
        *((job.function, job.options + options.SOURCE_OPTIONS) for job in (CARDS, RANGES, PACK)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_apis_keywords_are_the_tables_options(function, wanted):
    parameters = inspect.signature(getattr(shipsheet, function)).parameters.values()
    keywords = {each.name: each for each in parameters if each.kind is each.KEYWORD_ONLY}
    wanted = [option for option in wanted if option not in options.NOT_IN_THE_API]

    assert {name: each.default for name, each in keywords.items()} == {
        option.name: option.default for option in wanted
    }
    for option in wanted:
        if option.choices:
            assert typing.get_args(keywords[option.name].annotation) == option.choices


def test_every_option_reaches_its_job():
    folded_into_others = {"unit", "scale", "large_print", "without"}
    names = {option.name for job in options.JOBS for option in job.options}

    assert names - {*JobChoices._fields, *PageSetup._fields} == folded_into_others


@pytest.mark.parametrize("job", options.JOBS, ids=lambda job: job.command)
def test_a_clash_names_only_its_jobs_options(job):
    names = {option.name: option.flag for option in job.options}
    for clash in job.clashes:
        assert {clash.option, *(test.option for test in clash.when)} <= names.keys()
        assert names[clash.option] in clash.message.format_map(names)
