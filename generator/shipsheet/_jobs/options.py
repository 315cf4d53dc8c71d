"""The one table of jobs and their options.

The commands' flags, the API's checks, the designer's fields and docs/options.md all come from here.
To add an option, write its row, list it in its jobs, give `PageSetup` or `JobChoices` a field of
the same name, and add the keyword to the API's functions. Every command loads this module, so it
imports no job.
"""

from collections.abc import Mapping
from enum import Enum
from typing import Any, Literal, NamedTuple, get_args

from shipsheet._content.pack_parts import GROUPS, PARTS
from shipsheet._drawing.paper import paper_names
from shipsheet._measure import UNITS
from shipsheet._typeset.card_sheets import Backs


class OptionKind(Enum):
    FLAG = "flag"  # on or off
    CHOICE = "choice"  # one of its choices
    TEXT = "text"
    NUMBER = "number"
    PATH = "path"  # a file of the user's
    NAMES = "names"  # any number of texts
    WORDS = "words"  # any number of words, apart or joined by commas


class JobOption(NamedTuple):
    name: str  # as the API spells it
    kind: OptionKind
    label: str  # in the designer
    help: str
    default: Any = None
    choices: tuple[str, ...] = ()
    metavar: str | None = None  # stands for its value in the help

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


class When(NamedTuple):
    """A test of one option's value. The designer's page makes the same three tests."""

    option: str
    test: Literal["is", "lacks", "is given"]
    values: tuple[str, ...] = ()

    def holds(self, chosen: Mapping[str, Any]) -> bool:
        value = chosen[self.option]
        if self.test == "is":
            return value in self.values
        if self.test == "lacks":
            return not any(each in value for each in self.values)
        return bool(value)


class Clash(NamedTuple):
    """An option that makes no sense when all of these tests hold. The designer then hides it."""

    option: str
    when: tuple[When, ...]
    message: str  # each caller puts its own word for an option in place of `{name}`
    refused: bool = False  # the file would not be what was asked for; otherwise there is a note


class JobKind(NamedTuple):
    command: str
    function: str  # in the API, if it has one
    formats: tuple[str, ...]  # the first is the default
    own_options: tuple[JobOption, ...]
    clashes: tuple[Clash, ...] = ()

    @property
    def options(self) -> tuple[JobOption, ...]:
        """With `format` first, where there is a choice of it."""
        if len(self.formats) < 2:
            return self.own_options
        return (FORMAT._replace(default=self.formats[0], choices=self.formats), *self.own_options)


def _flag(name: str, label: str, help: str) -> JobOption:
    return JobOption(name, OptionKind.FLAG, label, help, default=False)


CARD_SIZES = ("poker", "tarot", "index")
SIZES = ("page", *CARD_SIZES)
_GROUPS = ", ".join(f"{name} (the last {len(parts)})" for name, parts in GROUPS.items())

RULESET = JobOption(
    "ruleset",
    OptionKind.TEXT,
    label="Rule set",
    help="the rule set for files that name none",
    metavar="RULESET",
)
RULES = JobOption(
    "rules",
    OptionKind.TEXT,
    label="House rules",
    help="house rules to lay over the rule set",
    metavar="FILE",
)
ONLY = JobOption(
    "only",
    OptionKind.NAMES,
    label="Only",
    help="just the ships with this name or class, or else with these words in it; may be repeated",
    default=(),
    metavar="NAME",
)
EVENT = JobOption(
    "event",
    OptionKind.TEXT,
    label="Event",
    help="judge each fleet by this rules file alone, as an entry for an event",
    metavar="FILE",
)
FORMAT = JobOption("format", OptionKind.CHOICE, label="Format", help="the kind of file")
SIZE = JobOption(
    "size",
    OptionKind.CHOICE,
    label="Size",
    help="whole pages, or cards to cut out",
    default="page",
    choices=SIZES,
)
BACKS = JobOption(
    "backs",
    OptionKind.CHOICE,
    label="Backs of cards",
    help="on the other side of the sheet; beside each front, to fold and glue; or no backs",
    default="duplex",
    choices=get_args(Backs),
)
PAPER = JobOption(
    "paper",
    OptionKind.TEXT,
    label="Paper",
    help=f"one of {', '.join(paper_names())}, or like 210x148mm or 4x6in "
    "(default: a4, or letter where the locale uses it)",
    metavar="SIZE",
)
THEME = JobOption(
    "theme",
    OptionKind.TEXT,
    label="Theme",
    help="colour, plain or a file (default: colour)",
    metavar="THEME",
)
UNIT = JobOption(
    "unit",
    OptionKind.CHOICE,
    label="Distances in",
    help="the unit in which distances are printed",
    default="mu",
    choices=UNITS,
)
SCALE = JobOption(
    "scale",
    OptionKind.NUMBER,
    label="Inches or cm to the mu",
    help="how many inches or cm make a mu on your table (default: one inch)",
    metavar="N",
)
CSS = JobOption(
    "css",
    OptionKind.PATH,
    label="Style sheet",
    help="a style sheet of your own; its PDF needs Pango",
    metavar="FILE",
)
TITLE = JobOption(
    "title",
    OptionKind.TEXT,
    label="Title",
    help="for the cover (default: the fleet's or the rule set's name)",
    default="",
    metavar="TITLE",
)
WANTED_PARTS = JobOption(
    "parts",
    OptionKind.WORDS,
    label="Parts",
    help=f"just these: {', '.join(PARTS)}, {_GROUPS}",
    metavar="PART,...",
)
WITHOUT = JobOption(
    "without",
    OptionKind.WORDS,
    label="Without",
    help="the usual parts, but for these",
    default=(),
    metavar="PART,...",
)
SIDE = JobOption(
    "side",
    OptionKind.TEXT,
    label="For",
    help="one side's pack, with no secret of another; its name or number",
    metavar="NAME",
)
PER_SIDE = _flag("per_side", "A pack for each side", "a pack for each side, as separate files")
HAND_OUTS = _flag(
    "hand_outs", "Hand-outs", "a sheet of paper for each player, in place of the pack"
)
LARGE_PRINT = _flag("large_print", "Large print", "type and boxes half as large again")
COMPACT = _flag("compact", "Panels alone", "leave out the orders chart, the tables and the key")
ONE_PER_PAGE = _flag("one_per_page", "A page for each ship", "give each ship its own page")
RULINGS = _flag("rulings", "Add a page of rulings", "add a page that lists our rulings")
SINGLE_MARKERS = _flag(
    "single_markers", "A marker for each missile", "a marker for each missile, not each volley"
)
FORCE = _flag("force", "Force", "take ships that break the rules; pages mark them as not legal")

SOURCE_OPTIONS = (RULESET, RULES, ONLY)  # how sources are read, before any job is done with them
_PAGES = (PAPER, THEME, UNIT, SCALE, LARGE_PRINT)

_AS_HTML = When("format", "is", ("html",))
_AS_DATA = When("format", "is", ("csv", "json"))
_ON_CARDS = When("size", "is", CARD_SIZES)
_NO_SHEETS = When("parts", "lacks", ("sheets",))
_OWN_PAGES = "in HTML and with {css} each card is a page of its own size, so {paper} does nothing"
_FOR_PLAYERS = When("hand_outs", "is given")
_OWN_FACES = "in HTML and with {css} each face of a card is a page of its own; leave out {backs}"

_SCALE_IN_MU = Clash(
    "scale",
    (When("unit", "is", ("mu",)),),
    "{scale} is taken as inches, since {unit} is neither in nor cm",
)
_BACKS_ON_PAGES = Clash(
    "backs",
    (When("size", "is", ("page",)),),
    "{backs} is for cards to cut out; leave it out, or choose poker, tarot or index as {size}",
    refused=True,
)
_DATA_HAS_NO_PAGES = tuple(
    Clash(
        name,
        (_AS_DATA,),
        "CSV and JSON have no pages, so {" + name + "} does nothing",
    )
    for name in ("paper", "theme", "large_print")
)

SHEETS = JobKind(
    command="print",
    function="render_sheets",
    formats=("pdf", "svg", "png", "html"),
    own_options=(SIZE, BACKS, *_PAGES, COMPACT, ONE_PER_PAGE, FORCE),
    clashes=(
        Clash("size", (_AS_HTML,), "the tablet sheet has one size; leave out {size}", refused=True),
        Clash(
            "backs", (_AS_HTML,), "the tablet sheet has no back; leave out {backs}", refused=True
        ),
        _BACKS_ON_PAGES,
        Clash("compact", (_AS_HTML,), "the tablet sheet has one layout, so {compact} does nothing"),
        Clash(
            "one_per_page",
            (_AS_HTML,),
            "the tablet sheet is one page, so {one_per_page} does nothing",
        ),
        Clash("one_per_page", (_ON_CARDS,), "a card has one ship, so {one_per_page} does nothing"),
        Clash(
            "compact",
            (_ON_CARDS,),
            "on cards, {compact} changes only a ship that needs a page",
        ),
        _SCALE_IN_MU,
    ),
)
CARDS = JobKind(
    command="cards",
    function="render_cards",
    formats=("pdf", "html"),
    own_options=(SIZE, BACKS, *_PAGES, CSS, RULINGS, FORCE),
    clashes=(
        Clash("backs", (_AS_HTML,), _OWN_FACES, refused=True),
        Clash("backs", (When("css", "is given"),), _OWN_FACES, refused=True),
        _BACKS_ON_PAGES,
        Clash("paper", (_ON_CARDS, _AS_HTML), _OWN_PAGES),
        Clash("paper", (_ON_CARDS, When("css", "is given")), _OWN_PAGES),
        _SCALE_IN_MU,
    ),
)
RANGES = JobKind(
    command="ranges",
    function="render_ranges",
    formats=("pdf", "html", "csv", "json"),
    own_options=(*_PAGES, CSS, FORCE),
    clashes=(
        Clash("css", (_AS_DATA,), "{css} styles PDF and HTML, not CSV or JSON", refused=True),
        *_DATA_HAS_NO_PAGES,
        _SCALE_IN_MU,
    ),
)
PACK = JobKind(
    command="pack",
    function="render_pack",
    formats=("pdf",),
    own_options=(
        HAND_OUTS,
        SIDE,
        PER_SIDE,
        WANTED_PARTS,
        WITHOUT,
        *_PAGES,
        COMPACT,
        ONE_PER_PAGE,
        RULINGS,
        SINGLE_MARKERS,
        FORCE,
    ),
    clashes=(
        Clash(
            "side",
            (When("per_side", "is given"),),
            "give {side} or {per_side}, not both",
            refused=True,
        ),
        *(
            Clash(
                name,
                (_FOR_PLAYERS,),
                f"{{hand_outs}} has one form; leave out {{{name}}}",
                refused=True,
            )
            for name in ("parts", "without", "compact", "one_per_page", "rulings", "single_markers")
        ),
        Clash("compact", (_NO_SHEETS,), "{compact} is for the part sheets, which is left out"),
        Clash(
            "one_per_page",
            (_NO_SHEETS,),
            "{one_per_page} is for the part sheets, which is left out",
        ),
        Clash(
            "rulings",
            (When("parts", "lacks", ("cards",)),),
            "{rulings} is for the part cards, which is left out",
        ),
        Clash(
            "single_markers",
            (When("parts", "lacks", ("counters",)),),
            "{single_markers} is for the part counters, which is left out",
        ),
        _SCALE_IN_MU,
    ),
)
THREATS = JobKind(
    command="versus",
    function="render_threats",
    formats=("pdf", "csv", "json"),
    own_options=(*_PAGES, FORCE),
    clashes=(*_DATA_HAS_NO_PAGES, _SCALE_IN_MU),
)
BOOK = JobKind(
    command="book",
    function="render_book",
    formats=("pdf", "html"),
    own_options=(TITLE, *_PAGES, CSS, FORCE),
    clashes=(_SCALE_IN_MU,),
)
PORTRAITS = JobKind(
    command="portrait", function="render_portraits", formats=("svg", "png"), own_options=(FORCE,)
)
EXPORT = JobKind(command="export", function="", formats=("json",), own_options=(FORCE,))
STAT_BLOCKS = JobKind(
    command="export", function="export_text", formats=("txt",), own_options=(FORCE,)
)
JOBS = (SHEETS, CARDS, RANGES, PACK, THREATS, BOOK, PORTRAITS, EXPORT, STAT_BLOCKS)

NOT_IN_THE_API = (PER_SIDE,)  # `render_pack` returns one file
NOT_IN_THE_DESIGNER = (
    FORCE,  # it always prints what it can read, and warns of errors first
    WITHOUT,  # it has a box to tick for each part
)
