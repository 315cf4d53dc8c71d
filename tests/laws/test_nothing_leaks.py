"""No file for sharing holds a path or camera data, and none for a player holds another's secret."""

import base64
import re
import zlib
from io import BytesIO
from random import Random
from urllib.parse import unquote_to_bytes

import pytest
from pypdf import PdfReader
from pypdf.generic import StreamObject

from shipsheet._designer.actions import perform
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace
from shipsheet._reading import art_fields, photos
from shipsheet._site.library import club_library
from support.files import pdf_text, unzipped, write
from support.generated import random_line, write_yaml
from support.matches import for_matches
from support.private_art import CAMERA, DRAWINGS, HOME, data_address, photo
from support.ships import run

ORDERS = {"Red": "Hide behind the moon", "Blue": "Strike on the third turn"}
NOTE_TO_SELF = "They will never guess"
PRIVATE = ("a-member", CAMERA)
NEVER = (*PRIVATE, "Exif\0")  # only a photo that is passed on whole keeps how it is turned


def parts_of(data):
    """The file, and all that is packed inside it at any depth."""
    yield data
    if data.startswith(b"%PDF"):
        reader = PdfReader(BytesIO(data))
        yield f"{reader.metadata} {pdf_text(data)}".encode(errors="replace")
        for number in range(1, reader.trailer["/Size"]):
            held = reader.get_object(number)
            yield held.get_data() if isinstance(held, StreamObject) else repr(held).encode()
        return
    inner = []
    if data.startswith(b"PK"):
        inner = [part for name, held in unzipped(data).items() for part in (name.encode(), held)]
    for packed in re.findall(rb"base64,([\w+/]+)", data):
        inner.append(base64.b64decode(packed + b"=="))
    if re.search(rb"%[0-9A-F]{2}", data) and data.isascii():
        yield unquote_to_bytes(data)
    for each in inner:
        yield from parts_of(each)


def found_in(files, words):
    """Each file's name, with each of these words that it holds, wherever its lines break."""
    wanted = {word: re.sub(r"\s", "", word).encode().lower() for word in words}
    return [
        (name, word)
        for name, data in files.items()
        for part in (re.sub(rb"\s", b"", part).lower() for part in parts_of(data))
        for word in words
        if wanted[word] in part
    ]


def write_game(match, folder, blue="Blue"):
    """A second game, with pictures, variants and house rules, by whole paths or short ones."""
    dice = Random(f"club {match}")

    def named(name):
        return str(folder / name) if dice.random() < 0.5 else name

    write(folder / "art/a.jpg", photo(orientation=dice.choice((1, 6))))
    write(folder / "art/b.png", photo("PNG"))
    write(folder / "art/c.svg", DRAWINGS[dice.choice(sorted(DRAWINGS))])
    write(folder / "club.css", f"/* {HOME} */ h1 {{background: url({data_address(photo())})}}")
    write_yaml(folder / "house.yaml", match.rules or {"extends": match.ruleset})
    for side, title, picture in (("red", "Red", "art/a.jpg"), ("blue", blue, "art/b.png")):
        line = random_line(match.ruleset, f"{title} {match.seed}", match.seed % 2, match.rules)
        design = line["design"] | {"ruleset": named("house.yaml"), "class": f"{title}wing"}
        write_yaml(folder / f"{side}-class.yaml", design | {"picture": named(picture)})
        variant = {"based_on": named(f"{side}-class.yaml"), "emblem": named("art/c.svg")}
        variant |= {"picture": data_address(photo())} if side == "red" and match.seed % 2 else {}
        write_yaml(folder / f"{side}-ship.yaml", variant)
        line |= {"design": named(f"{side}-ship.yaml"), "name": f"{title}start"}
        write_yaml(folder / f"{side}-1.yaml", {"ships": [line]})
        write(folder / f"{side}.yaml", f"based_on: {named(f'{side}-1.yaml')}\nlost: []\n")
    sides = [
        {"name": side, "fleet": named(f"{side.lower()}.yaml"), "secret": orders}
        for side, orders in ORDERS.items()
    ]
    game = write_yaml(folder / "game.yaml", {"sides": sides})
    return write(game, f"# {NOTE_TO_SELF}\n{game.read_text()}")


@pytest.fixture
def club(tmp_path):
    return tmp_path / "a-member" / "ships"


def written(capsys, output, *command):
    done = run(capsys, *command, "--force", "-o", f"{output}/")
    assert done.status == 0, done.err
    files = {f"{command[0]} {path.name}": path.read_bytes() for path in output.iterdir()}
    assert files
    return files


def test_the_search_finds_what_is_packed_away(club):
    drawing = DRAWINGS["figma"].encode()

    assert found_in({"a": drawing}, [CAMERA]) != []


@for_matches(share=1 / 6)
def test_no_command_writes_a_path_camera_data_or_sealed_orders(match, club, tmp_path, capsys):
    game, css = write_game(match, club), ["--css", club / "club.css"]
    commands = [
        *(["print", "--format", format] for format in ("pdf", "svg", "html")),
        ["book", "--format", "html", *css],
        ["cards", "--format", "html", *css],
        ["ranges", "--format", "json"],
        ["versus", "--format", "json"],
        ["portrait"],
        ["portrait", "--format", "png"],
    ]
    if match.ruleset in ("continuum", "expanse"):
        commands.append(["export", "--to", "ftlibship"])

    for number, (command, *options) in enumerate(commands):
        files = written(capsys, tmp_path / str(number), command, game, *options)
        never = PRIVATE if [command, *options] == ["print", "--format", "html"] else NEVER
        assert found_in(files, [*never, *ORDERS.values(), NOTE_TO_SELF]) == []


@pytest.mark.pango
@for_matches(["expanse"], share=1 / 6)
def test_nor_does_a_book_that_is_printed_with_a_style_sheet(match, club, tmp_path, capsys):
    command = ["book", write_game(match, club), "--css", club / "club.css"]

    assert found_in(written(capsys, tmp_path / "out", *command), [*NEVER, *ORDERS.values()]) == []


@for_matches(share=1 / 3)
def test_a_sides_pack_is_the_same_whatever_the_enemy_has(match, club, tmp_path, capsys):
    def reds_pack(folder, blue):
        game = write_game(match, folder, blue)
        write(game, game.read_text().replace(ORDERS["Blue"], f"{blue} waits"))
        return written(capsys, tmp_path / blue, "pack", game, "--side", "Red")

    pack = reds_pack(club, "Blue")

    assert found_in(pack, [ORDERS["Red"]]) != []
    assert found_in(pack, [*NEVER, NOTE_TO_SELF, "Blue waits", "Bluewing", "Bluestart"]) == []
    assert pack == reds_pack(tmp_path / "elsewhere", "Teal")


@for_matches(share=1 / 3)
def test_a_site_a_link_and_a_zip_hold_no_path_or_camera_data(match, club, tmp_path):
    write_game(match, club)
    write(club / "club.css", f"h1 {{background: url({data_address(photo())})}}")
    workspace = Workspace(FileStore(club))
    ship = {"file": "red-ship.yaml", "text": (club / "red-ship.yaml").read_text()}

    site = club_library(club, tmp_path / "www")
    link = zlib.decompress(
        base64.urlsafe_b64decode(perform(workspace, "share", ship)["code"] + "==")
    )
    everything = perform(workspace, "zip", {"unsaved": [ship]}).data

    assert sorted(site.contents.left_out) == ["club.css", "game.yaml"]
    assert found_in(site.files | {"link": link}, [*NEVER, *ORDERS.values(), NOTE_TO_SELF]) == []
    assert found_in({"zip": everything}, PRIVATE) == []
    assert found_in({"zip": everything}, [ORDERS["Red"]]) != []  # it is its owner's own copy
    packed = [{"name": "ships.zip", "data": base64.b64encode(everything).decode()}]
    assert perform(workspace, "add-files", {"files": packed})["clashes"] == []


@for_matches(["expanse"], share=1 / 6)
@pytest.mark.parametrize("what", ["sheet", "tablet", "pack", "portrait"])
def test_nor_do_a_browsers_downloads_where_photos_are_not_converted(match, what, club, monkeypatch):
    write_game(match, club)
    write(club / "art/a.jpg", photo())
    monkeypatch.setattr(photos, "IN_BROWSER", True)
    art_fields.read_art.cache_clear()
    asked = {"file": "game.yaml", "text": (club / "game.yaml").read_text(), "what": what}

    download = perform(Workspace(FileStore(club)), "download", asked)
    art_fields.read_art.cache_clear()

    assert found_in({download.name: download.data}, NEVER) == []
