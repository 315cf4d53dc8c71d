"""Bytes to text, whatever stands in a file's names and comments."""

import codecs
import random

import pytest

import shipsheet
from shipsheet._reading.encodings import decode, encode_like
from support.ships import CASES

SHIP = (CASES / "expanse" / "ares-vallis.yaml").read_text("utf-8")
NAMES = ("Ares", "Éclair", "Ærø Øst", "ÀÉÎÕÜ", "“Heron” – ½", "Пётр Великий", "大和", "🚀 Go")
COMMENTS = (
    *(f"# {sign * 70}\n" for sign in "=#*—═"),
    "# ★★★ Fleet ★★★ → ← •••\n",
    "# ©®™ ¼½¾ «»\n",
    "# encoding: cp1252\n",
)
ENCODINGS = [
    *((b"", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_a_file_reads_as_it_was_written_and_is_written_back_alike(mark, encoding):
    chance = random.Random(encoding)
    for _ in range(100):
        comments = "".join(chance.choices(COMMENTS, k=chance.randrange(4)))
        rest = chance.choice([SHIP, "mass: 10\n"])
        text = f"{comments}class: {chance.choice(NAMES)}\n{rest}"
        text = text.replace(" ", chance.choice([" ", "\N{NO-BREAK SPACE}", " \u200b"]))
        text = text.encode(encoding, "ignore").decode(encoding)
        data = mark + text.replace("\n", chance.choice(["\n", "\r\n"])).encode(encoding)

        assert decode(data, "ship.yaml") == text
        assert encode_like(text, data) == data


@pytest.mark.parametrize("source", ["ship.yaml", "fleet.yaml"])
def test_each_file_in_windows_1252_gets_one_note_however_it_is_reached(folder, source):
    files = {
        "club.yaml": "extends: expanse\ntitle: Café\ncard: card.yaml\n",
        "card.yaml": "card:\n  tea: {title: Thé, text: Drink it.}\n",
        "ship.yaml": SHIP.replace("ruleset: expanse", "ruleset: club.yaml") + "notes: Rosé\n",
        "fleet.yaml": "ships:\n  - {design: ship.yaml, count: 2}\n",
    }
    for name, text in files.items():
        (folder / name).write_bytes(text.encode("cp1252"))

    found = [(each.file, each.severity, each.code) for each in shipsheet.check(source)]

    noted = ("card.yaml", "club.yaml", "ship.yaml")
    assert sorted(found) == [(name, "note", "windows-1252") for name in noted]
