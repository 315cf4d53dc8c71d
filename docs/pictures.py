"""Draws the README's pictures of a record sheet and a hand-out. `make samples` runs it."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import shipsheet

IMAGES = Path(__file__).with_name("images")
DOTS_PER_POINT = 1.5
COLOURS = 256  # a palette keeps the files small
GAP = 12  # pixels between pages


def save_picture(pdf: bytes, pages: int, name: str) -> None:
    """Its first pages, side by side, each with a grey edge."""
    document = pypdfium2.PdfDocument(pdf)
    drawn = (document[at].render(scale=DOTS_PER_POINT).to_pil() for at in range(pages))
    edged = [ImageOps.expand(page, 2, "#b0b0b0") for page in drawn]
    width, height = edged[0].size
    picture = Image.new("RGB", (pages * (width + GAP) - GAP, height), "white")
    for at, page in enumerate(edged):
        picture.paste(page, (at * (width + GAP), 0))
    picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE).save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    (sheet,) = shipsheet.render_sheets(shipsheet.load("expanse/task-force-tharsis"), paper="a4")
    save_picture(sheet, 1, "sheet.png")
    hand_outs = shipsheet.render_pack("expanse/picket-line", hand_outs=True, paper="a4")
    save_picture(hand_outs, 2, "hand-out.png")
