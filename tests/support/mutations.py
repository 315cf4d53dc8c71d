"""Valid files of every format, damaged at random, and what must hold of the result.

For a longer round than the tests make: `SHIPSHEET_MUTATIONS=2000 pytest tests/test_mutations.py`.
"""

import copy
import json
import re
from functools import cache
from pathlib import Path

import yaml

from shipsheet._checking.fixing import mending_of
from shipsheet._checking.reports import annotation
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.cards import card_file, range_file
from shipsheet._jobs.explaining import checks_of
from shipsheet._jobs.loading import Request, load_job
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.subjects import subjects_of
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._reading.yaml_nodes import LOADER
from shipsheet._rules.layers import built_in_ids, find_layers
from shipsheet._rules.library import Library
from support import gothic as bs
from support.files import write
from support.sample_files import CATALOGUE, FLEET, FTLIBSHIP, ROSTER

NUMBERS = [0, 0, 1, 1, 2, 3, 5, 6, 7, 12, 50, 99, 400, 10_000, 10_001, -1, 0.5, 2.5, "5/6", "1/0"]
WORDS = ["", " ", "x", "all", "none", "F", "FP F FS", "D6", "0D6", "9D20-99", "4+", "1-2", "²", "٣"]
WORDS += [
    "Żółw",
    "☃",
    "{{ 7*7 }}",
    "{unit}",
    "<b>&",
    "=1+1",
    "../x",
    "a\nb",
    "w" * 150,
    ".",
    "x.yaml",
]
SHAPES = [None, None, True, False, [], {}, [[]], [None], [1, 2], ["x"], {"x": 1}, [{}], {1: {2: 3}}]
_TOKEN = re.compile(r"[\w.+-]+|\s+|.", re.DOTALL)
_MARKS = [*"{}[]:,#&*!|>'\"-?%\\<>=/\t\n\x00\u00a0\u2028“", "---\n", "<<: ", ": ", "- ", " #2"]


def _data(path):
    return yaml.load(path.read_text("utf-8"), LOADER)


def _places(value, path=()):
    inside = value.items() if isinstance(value, dict) else enumerate(value)
    for key, inner in inside:
        yield (*path, key), value
        if isinstance(inner, dict | list):
            yield from _places(inner, (*path, key))


def reshape(data, random):
    """Drop, repeat, retype or truncate one part, in place. Gives the path to it."""
    places = list(_places(data))
    if not places:
        return ()
    path, parent = random.choice(places)
    key, old = path[-1], parent[path[-1]]
    other_path, other_parent = random.choice(places)
    other = copy.deepcopy(other_parent[other_path[-1]])
    match random.choice(
        ["drop", "repeat", "retype", "retype", "borrow", "truncate", "alike", "alike"]
    ):
        case "drop":
            del parent[key]
        case "repeat" if isinstance(parent, list):
            parent[key:key] = [copy.deepcopy(old) for _ in range(random.choice([1, 2, 30]))]
        case "repeat":
            parent[other_path[-1]] = other
        case "retype":
            parent[key] = copy.deepcopy(random.choice(random.choice([NUMBERS, WORDS, SHAPES])))
        case "truncate" if isinstance(old, str | list):
            parent[key] = old[: random.randrange(len(old) + 1)]
        case "borrow":
            parent[key] = other
        case _:
            parent[key] = random.choice(WORDS if isinstance(old, str) else NUMBERS)
    return path


def retype(text, random):
    """The same kinds of damage, to the text itself."""
    parts = text.splitlines(keepends=True) if random.random() < 0.3 else _TOKEN.findall(text)
    if not parts:
        return text
    at = random.randrange(len(parts))
    parts[at:] = random.choice(
        [
            parts[at + 1 :],
            [parts[at], *parts[at:]],
            [random.choice(parts), *parts[at + 1 :]],
            [str(random.choice(NUMBERS + WORDS)), *parts[at + 1 :]],
            [random.choice(_MARKS), *parts[at:]],
            [random.choice(_MARKS), *parts[at + 1 :]],
            [],
        ]
    )
    return "".join(parts)


def _damaged(text, random, dump=None):
    if dump and random.random() < 0.7:
        data = yaml.load(text, LOADER)
        for _ in range(random.choice([1, 1, 2, 3])):
            reshape(data, random)
        return dump(data)
    for _ in range(random.choice([1, 1, 2, 3])):
        text = retype(text, random)
    return text


def _yaml(random):
    flow = random.choice([None, False])
    return lambda data: yaml.safe_dump(data, sort_keys=False, default_flow_style=flow)


def _ship(random):
    ruleset = random.choice(built_in_ids())
    paths = [*built_in_files(ruleset, "ships").values(), *SHIPDATA.glob(f"{ruleset}/starter.yaml")]
    text = random.choice(paths).read_text("utf-8")
    return [write("ship.yaml", _damaged(text, random, _yaml(random)))], None


def _fleet(random):
    paths = [*built_in_files(kind="fleets").values(), *built_in_files(kind="scenarios").values()]
    text = FLEET if random.random() < 0.5 else random.choice(paths).read_text("utf-8")
    return [write("fleet.yaml", _damaged(text, random, _yaml(random)))], None


def _ftlibship(random):
    text = FTLIBSHIP if random.random() < 0.8 else f'{{"name": "Two", "ships": [{FTLIBSHIP}]}}'
    return [write("a.json", _damaged(text, random, lambda data: json.dumps(data, indent=1)))], None


def _values_changed(xml, random):
    """Well-formed still, so that it gets past the parser."""
    for _ in range(random.choice([1, 2, 3])):
        spans = [
            found.span(found.lastindex) for found in re.finditer(r'="([^"]*)"|>([^<\n]+)<', xml)
        ]
        (start, end), (other, other_end) = random.choice(spans), random.choice(spans)
        new = random.choice([str(random.choice(NUMBERS + WORDS)), xml[other:other_end]])
        xml = xml[:start] + new.replace("<b>&", "&lt;b") + xml[end:]
    return xml


def _battlescribe(random):
    name, xml = random.choice([("a.ros", ROSTER), ("a.cat", CATALOGUE)])
    xml = _damaged(xml, random) if random.random() < 0.3 else _values_changed(xml, random)
    if random.random() < 0.8:
        return [write(name, xml)], None
    packed = bytearray(bs.zipped({name: xml}))
    for _ in range(random.randrange(3)):
        packed[random.randrange(len(packed))] = random.randrange(256)
    return [write(f"{name}z", bytes(packed))], None


@cache
def _sections(ruleset):
    """Each file of rules data that the rule set rests on."""
    folders = [layer.path.parent for layer in find_layers(ruleset, Path(), None)][1:]
    paths = [path for folder in folders for path in sorted(folder.glob("*.yaml"))]
    found = (_data(path) for path in paths if path.stem not in ("starter", "checks", "rulings"))
    return [json.dumps({k: v for k, v in data.items() if not isinstance(v, str)}) for data in found]


def _rules(random):
    """House rules that restate a part of the built-in ones wrongly, under some built-in ships."""
    ruleset = random.choice(built_in_ids())
    sections = _sections(ruleset)
    data = json.loads(
        random.choices(sections, [1 if '"card"' in s[:8] else 4 for s in sections])[0]
    )
    overlay = {"extends": ruleset}
    for _ in range(random.choice([1, 1, 2])):
        path, source, target = reshape(data, random), data, overlay
        for depth, key in enumerate(path):
            inner = source.get(key)
            if depth == len(path) - 1 or not isinstance(inner, dict):
                target[key] = inner
                break
            if not isinstance(target.get(key), dict):
                target[key] = {}
            source, target = inner, target[key]
    text = _yaml(random)(overlay)
    ships = list(built_in_files(ruleset, "ships"))
    rules = write("club.yaml", retype(text, random) if random.random() < 0.1 else text)
    return [rules, *random.sample(ships, min(len(ships), 2))], str(rules)


FORMATS = {
    "ship": _ship,
    "fleet": _fleet,
    "ftlibship": _ftlibship,
    "battlescribe": _battlescribe,
    "rules": _rules,
}


@cache
def explained_codes():
    games = map(Library().named, built_in_ids())
    return {code for game in games for code in dict(checks_of(game))}


def _assert_located(findings):
    for found in findings:
        assert found.line >= 1 and found.column >= 1 and Path(found.file).is_file(), found
        assert found.message and "\n" not in annotation(found) + found.message, found
        if Path(found.file).suffix in (".yaml", ".json"):
            assert found.line <= len(re.split(b"\r\n|\r|\n", Path(found.file).read_bytes())), found


def try_mutation(format, random):
    """In the current folder. Gives `refused`, `forced` or `printed`, and the job."""
    sources, rules = FORMATS[format](random)
    job = load_job(Request([str(source) for source in sources], rules=rules))
    _assert_located(job.findings)
    assert rules or {found.code for found in job.findings} <= explained_codes()
    assert job.whole or errors_in(job.findings)
    mending_of(job.ships, [])
    if not job.printable(force=True):
        return "refused", job
    paper, measure = paper_named(random.choice(["a4", "letter"])), Measure()
    ships = job.ships[:: 1 + len(job.ships) // 6]
    try:
        pages = sheet_files(ships, "svg", PageSetup(paper, measure, random.random() < 0.3))
        assert pages or not ships
        subjects = [*subjects_of((), job.rule_sets), *subjects_of(ships)]
        assert card_file(subjects, "html", "page", PageSetup(paper, measure))
        assert range_file(
            subjects, random.choice(["html", "csv", "json"]), PageSetup(paper, measure)
        )
    except InputError as fault:
        assert fault.findings
        _assert_located(fault.findings)
        return "refused", job
    return "printed" if job.printable(force=False) else "forced", job
