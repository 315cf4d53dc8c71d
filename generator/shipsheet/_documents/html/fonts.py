"""Our fonts, cut down to a document's letters, to go inside its HTML."""

import base64
import io
import re
import string
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from shipsheet._drawing import fonts
from shipsheet._drawing.faces import CUTS, REGULAR, Cut


class FontFace(NamedTuple):
    family: str
    cut: Cut
    url: str


def font_faces(body: str, css: str) -> list[FontFace]:
    """The faces in the order to try them. A style sheet may change case, or add numbers."""
    families = [fonts.EMBEDDED_FAMILY]
    if fonts.FAMILY.lower() in css.lower():
        families.append(fonts.FAMILY)
    text = " ".join(sorted(set(re.findall(r"[^\x00-\x7f]+", body + css))))  # each once
    forms = (text, text.upper(), text.lower(), fonts.printable(text), string.printable, "•")
    letters = "".join(sorted(set("".join(forms))))
    urls = {cut: _data_url(cut.file, letters) for cut in CUTS}
    return [
        *(FontFace(family, cut, url) for family in families for cut, url in urls.items()),
        *(
            FontFace(f"shipsheet {at}", REGULAR, _data_url(file, letters))
            for at, file in enumerate(fonts.font_files_for(text), start=1)
        ),
    ]


@lru_cache(maxsize=64)  # most documents have the same few letters
def _data_url(file: Path, letters: str) -> str:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["FFTM", "TTFA"]
    source = io.BytesIO(fonts.font_bytes(file))
    with TTFont(source, recalcTimestamp=False, recalcBBoxes=False, lazy=True) as font:
        for tag in ("GSUB", "GPOS"):  # or they would be read in full, only to be dropped
            if tag in font:
                del font[tag]
        cutter = subset.Subsetter(options)
        cutter.populate(text=letters)
        cutter.subset(font)
        font.flavor = "woff"
        font.save(packed := io.BytesIO())
    return "data:font/woff;base64," + base64.b64encode(packed.getvalue()).decode()
