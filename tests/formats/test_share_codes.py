import json
from urllib.parse import quote

import pytest
from lzstring import LZString

import shipsheet
from support.ships import run

# The builder packs JavaScript's letters, in which this rocket is two.
SHIP = {"name": "Skiff \ud83d\ude80", "mass": 10, "hull": {"points": 10}, "systems": []}
CODE = LZString.compressToEncodedURIComponent(json.dumps(SHIP, ensure_ascii=False))
LINK = f"https://builder.invalid/?ship={quote(CODE, safe='')}#top"


@pytest.mark.parametrize("text", [CODE, f"{CODE[:30]}\r\n{CODE[30:]}\r\n", LINK])
@pytest.mark.parametrize("name", ["code.txt", "code.json"])
def test_a_code_or_a_link_in_a_file_is_the_ship(text, name, tmp_path):
    (tmp_path / name).write_text(text)

    [ship] = shipsheet.load(tmp_path / name)

    assert (ship.name, shipsheet.derive(ship).values["points"]) == ("Skiff 🚀", 10 + 2 * 10)


def test_a_pasted_link_is_a_source(tmp_path, capsys):
    assert run(capsys, "print", LINK, "-o", tmp_path).out.strip().endswith("shared-ship.pdf")


@pytest.mark.parametrize(
    "code", [CODE[:-12], CODE[:25] + "_" * 9, "N4" + "A" * 30, CODE * 900], ids=len
)
def test_a_damaged_or_vast_code_gets_one_error(code):
    [found] = shipsheet.check(f"https://builder.invalid/?ship={code}")

    assert found.code in ("unreadable-file", "over-limit")
