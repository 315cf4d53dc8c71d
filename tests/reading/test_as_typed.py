"""Files as people write them: the same result as the clean file, or a message with the cause."""

import codecs
import re
from functools import cache

import pytest

from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._reading.yaml_edits import set_value
from shipsheet._rules.layers import built_in_ids
from support.files import ARES, changed, write
from support.sample_files import FTLIBSHIP, ROSTER
from support.ships import job_of, run, ship_of, ships_in, values_of

pytestmark = pytest.mark.usefixtures("folder")

STARTERS = {id: (SHIPDATA / id / "starter.yaml").read_text("utf-8") for id in built_in_ids()}
FLEET = """\
name: Côté patrol
points_limit: 2000
ships:
  - {design: expanse/corvette, count: 2}
  - {design: expanse/raptor, damage: {hull: 3}}
  - based_on: expanse/morrigan
    name: Tachi
"""
SAMPLES = {**STARTERS, "fleet": FLEET}
KEY = r"(?m)(?:^ *|[{,] )([a-zA-Z_]+)(?=:\s)"
WHOLE = r"(?m)(?<=: )\d+(?=$|[,}]| +#)"


def outcome(content, name="ship.yaml"):
    ships = ships_in(write(name, content))
    return [(values_of(s), sheet_of(s, 1, Measure()), [f.code for f in s.findings]) for s in ships]


@cache
def clean_outcome(sample):
    return outcome(SAMPLES[sample])


def keys(respell):
    return lambda text: re.sub(
        KEY, lambda found: found[0].replace(found[1], respell(found[1])), text
    )


def numbers(form):
    return lambda text: re.sub(WHOLE, lambda found: form.format(found[0]), text)


def cramped(text):
    return re.sub(r"\{.*\}", lambda found: re.sub(r": (?=\w)", ":", found[0]), text)


SAME = {
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 bare": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252", "replace"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "wide spaces": lambda text: text.replace(" ", "\u3000"),
    "empty documents": lambda text: f"---\n# none\n---\n{text}\n---\n...\n",
    "joined files": lambda text: f"\ufeff# one\n---\n\ufeff{text}",
    "capital keys": keys(str.upper),
    "title keys": keys(lambda key: key.replace("_", " ").title()),
    "hyphenated keys": keys(lambda key: key.replace("_", "-")),
    "quoted keys": keys('"{}"'.format),
    "zero-width spaces": keys("\u200b{}".format),
    "other armour": keys(lambda key: {"armor": "armour", "armour": "armor"}.get(key, key)),
    "quoted numbers": numbers('"{}"'),
    "curly numbers": numbers("“{}”"),
    "leading zeros": numbers("0{}"),
    "decimal point": numbers("{}.0"),
    "curly name": lambda text: re.sub(r"(?m)^name: ([\w ]*\w)", r"name: “\1”", text),
    "cramped colons": cramped,
    "anchor and merge": lambda text: "<<: &all\n" + re.sub(r"(?m)^", "  ", text),
}


@pytest.mark.parametrize("variant", SAME)
@pytest.mark.parametrize("sample", SAMPLES)
def test_an_ordinary_file_gives_the_same_as_the_clean_one(sample, variant):
    assert outcome(SAME[variant](SAMPLES[sample])) == clean_outcome(sample)


SAVED = list(SAME)[:10]  # encodings, line ends and trailing spaces
OTHER_PROGRAMS = [
    *((name, SAME[variant], variant) for name in ("a.json", "a.ros") for variant in SAVED),
    ("a.json", lambda text: re.sub(r'"\w+":', lambda key: key[0].upper(), text), "capital keys"),
    ("a.json", SAME["no-break spaces"], "no-break spaces"),
    ("a.json", numbers('"{}"'), "quoted numbers"),
    ("a.json", numbers("{}.0"), "decimal point"),
    ("a.json", lambda text: text.replace('"FP"', '"fp"').replace('"beam"', '"Beam"'), "ids"),
    ("a.ros", lambda text: re.sub(r">(\d+)<", r"> 0\1.0 <", text), "numbers"),
    ("a.ros", lambda text: text.replace("Nova cannon", "NOVA\u00a0CANNON"), "names"),
]


@pytest.mark.parametrize(
    ("name", "variant"), [pytest.param(n, v, id=f"{n} {id}") for n, v, id in OTHER_PROGRAMS]
)
def test_another_programs_file_gives_the_same_however_it_was_saved(name, variant):
    clean = FTLIBSHIP if name == "a.json" else ROSTER
    assert outcome(variant(clean), name) == outcome(clean, name)


@pytest.mark.parametrize(
    "arcs",
    [
        "FP, F, FS",
        "fp,f,fs",
        "FS; F; FP",
        "FP/F/FS",
        "FP-F-FS",
        "FP+F+FS",
        "[FP, f, FS]",
        "FP|F|FS",
    ],
)
def test_anything_may_stand_between_arcs_even_inside_braces(arcs):
    assert outcome(changed(ARES, "FP F FS", arcs)) == outcome(ARES)


@pytest.mark.parametrize(
    "id",
    ["Fire Control", "FIRE_CONTROL", "fire‑control", "ｆｉｒｅ-ｃｏｎｔｒｏｌ", "‘fire-control’"],
)
def test_an_id_may_be_spelt_in_any_usual_way(id):
    assert outcome(changed(ARES, "fire-control", id)) == outcome(ARES)


def test_a_list_may_lack_its_brackets():
    clean = STARTERS["warp-ships"]
    assert outcome(clean.replace("[", "").replace("]", "")) == outcome(clean)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"Ship #2"', "Ship #2"),
        ("Ship#2", "Ship#2"),
        ("Heron # 2nd of her name", "Heron"),
        ("Heron  #my frigate", "Heron"),
        ("Heron ## my frigate", "Heron"),
        ("Heron  #2", "Heron"),
        ("“Lucky” Jim", "“Lucky” Jim"),
        ("“Lucky” or “Jim”", "“Lucky” or “Jim”"),
        ("‘Sorrow’s End’", "Sorrow’s End"),
        ("„Möwe“", "Möwe"),
        ('"“Heron”"', "“Heron”"),
        ("!!str 007", "007"),
    ],
)
def test_a_name_is_read_as_it_was_meant(typed, name):
    assert ship_of(changed(ARES, "Ares Vallis", typed)).name == name


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Ares Vallis", "Ship #2", 2, '"Ship #2"'),
        ("Ares Vallis", "Ship # 2", 2, '"Ship # 2"'),
        ("Ares Vallis", "#2", 2, '"#2"'),
        ("Ares Vallis", "Heron #two", 2, '"Heron #two"'),
        ("Ares Vallis", "#two", 2, '"#two"'),
        ("Ares Vallis", "Ship #2 of the line  # ours", 2, '"Ship #2 of the line"'),
        ("Ares Vallis", "“Ship #2”", 2, 'straight quotes, as in "Ship #2"'),
        ("Ares Vallis", "“Heron: the second”", 2, "straight quotes"),
        ("Ares Vallis", '"Lucky" Jim', 2, "after its closing quote"),
        ("Ares Vallis", "!Kung Warrior", 2, "starts with ! in quotes"),
        ("Ares Vallis", "&Co", 2, "starts with & in quotes"),
        ("Ares Vallis", "*Star", 2, "starts with * in quotes"),
        ("Ares Vallis", "@Home", 2, "starts with @ in quotes"),
        ("Ares Vallis", "[Classified]", 2, "in quotes"),
        ("missiles: 12", "missiles: 1,000", 14, "if that is 1000, write it with no separator"),
        ("missiles: 12", "missiles: 1.000", 14, "if that is 1000, write it with no separator"),
        ("mass: 36", "mass: 36,0", 5, "with a point"),
        ("mass: 36", "mass: 36 tons", 5, "the number alone, as 36"),
        ("mass: 36", "mass:36", 5, "needs a space"),
        ("ruleset: expanse", "ruleset:expanse", 1, "needs a space"),
        ("ruleset:", "```yaml\nruleset:", 1, "code fence"),
        ("mass: 36", "mass = 36", 5, "in place of ="),
        ("arcs: F}", "arcs:[F]}", 13, "needs a space"),
        ("arcs: F}", "arcs: F, count 2}", 13, "needs a colon"),
        ("arcs: F}", "arcs: [F], count}", 13, "'count' has no value"),
        ("  - {type: k-gun", "  – {type: k-gun", 13, "plain hyphen"),
        ("  - breaching-pod", "\t- breaching-pod", 15, "tab"),
        ("stated: {points: 155, pds: 3}", "stated:\n  points:155", 17, "space after the colon"),
    ],
)
def test_what_is_in_doubt_gets_one_message_with_its_cause(old, new, line, words):
    job = job_of(changed(ARES, old, new))
    (found,) = job.findings
    assert (job.whole, found.line) == (False, line)
    assert words in found.message


def test_a_class_is_not_cut_short_at_a_hash():
    (found,) = job_of(re.sub(r"(?m)^class: .*", "class: Heron #two", ARES)).findings
    assert '"Heron #two"' in found.message


@pytest.mark.parametrize(("typed", "notes"), [("Old #and slow", "Old"), ("#to write", "")])
def test_outside_a_name_a_remark_needs_no_space_after_its_hash(typed, notes):
    assert ship_of(f"{ARES}notes: {typed}\n").entry["notes"] == notes


def test_a_colour_is_not_lost_as_a_comment():
    (found,) = job_of("colour: #a8321f\n" + FLEET).findings
    assert '"#a8321f"' in found.message


def test_damage_with_a_cramped_colon_is_not_lost():
    ship = ships_in(write("fleet.yaml", "ships: [{design: expanse/corvette, damage: {hull:3}}]"))[0]
    assert ship.state.lost_of("hull") == 3


@pytest.mark.parametrize(
    "data",
    [
        changed(ARES, "Ares Vallis", "Пётр Великий").encode("cp1251"),
        changed(ARES, "Ares Vallis", "Błyskawica, Orzeł, Grom i Piorun").encode("cp1250"),
        changed(ARES, "Ares Vallis", "Côté").encode() + b"# caf\xe9\n",
    ],
    ids=["russian", "polish", "mixed"],
)
def test_a_name_in_an_unknown_encoding_is_not_garbled_in_silence(capsys, data):
    status, out, _ = run(capsys, "check", "--strict", write("ship.yaml", data))
    assert (status, out[:12]) == (0, "ship.yaml:2:")
    assert out.endswith("save it as UTF-8 [windows-1252]\n")


def test_edits_see_words_in_braces_as_the_reader_does():
    text = "gun: {class:2, arcs: FP, F, FS, count: 1}\n"
    assert set_value(text, (0, "gun", "arcs"), "A") == "gun: {class:2, arcs: A, count: 1}\n"
    assert set_value(text, (0, "gun", "class"), 3) == text.replace("class:2", "class:3")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{", "// mine\n{", "no comments"),
        ("{", "```json\n{", "backticks"),
        ('"Côté"', '{"x": 1}', "name must be text"),
    ],
)
def test_a_slip_in_json_is_named(capsys, old, new, words):
    status, out, _ = run(capsys, "check", write("a.json", changed(FTLIBSHIP, old, new)))
    assert status == 1
    assert words in out
