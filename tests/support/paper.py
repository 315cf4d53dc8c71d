"""Reading a PDF as a printer would."""

from collections import defaultdict

from pdfminer.pdftypes import resolve1

from support.pdf_pages import read_pages

MM = 72 / 25.4
SMALLEST_TYPE = 6 - 0.05
MARGIN = 5 * MM - 0.5
_BAND = 10  # points; about a line of text


def text_of(pdf_bytes):
    """All the words, in the order they were drawn, with single spaces between them."""
    return " ".join(pages_of(pdf_bytes))


def pages_of(pdf_bytes):
    """`text_of` each page."""
    return [page.text for page in read_pages(pdf_bytes)]


def print_faults(pdf_bytes):
    """What would spoil the pages on paper, one line for each kind of fault on each page."""
    pages = read_pages(pdf_bytes)
    return [f"page {page.number}: {fault}" for page in pages for fault in _faults(page)]


def _faults(page):
    letters = [each for each in page.letters if each["text"].strip() and each["x1"] > each["x0"]]
    ink = letters + [each for each in page.outlines if each["x1"] - each["x0"] < page.width - 1]
    if not ink:
        yield "empty"
    culprits = {
        "type under 6 pt": [each for each in letters if type_size(each) < SMALLEST_TYPE],
        "ink in the margin": [each for each in ink if _from_edge(each, page) < MARGIN],
        "letters over letters": list(_overprinted(letters)),
        "missing glyphs": [each for each in page.letters if _is_unknown(each["text"])],
        "bitmaps": page.bitmaps,
    }
    for fault, marks in culprits.items():
        if marks:
            first = marks[0]
            where = f"{first['x0'] / MM:.0f}, {first['top'] / MM:.0f} mm"
            yield f"{fault} ({len(marks)}), first {first.get('text', 'a shape')!r} at {where}"
    for name in sorted({each["fontname"] for each in letters} & _fonts_left_out(page)):
        yield f"font not embedded: {name}"


def type_size(letter):
    if letter["on_its_side"]:
        return letter["x1"] - letter["x0"]
    return letter["bottom"] - letter["top"]


def _from_edge(mark, page):
    return min(mark["x0"], page.width - mark["x1"], mark["top"], page.height - mark["bottom"])


def _is_unknown(text):
    return text in ("\0", "\ufffd") or text.startswith("(cid:")


def _overprinted(letters):
    """Sweeps from left to right, so each letter meets only those that it starts within."""
    open_in = defaultdict(list)  # by band of the page
    for letter in sorted(letters, key=lambda each: each["x0"]):
        first = int(letter["top"] // _BAND)
        for band in range(first, int(letter["bottom"] // _BAND) + 1):
            reaching = [letter]
            for other in open_in[band]:
                if other["x1"] > letter["x0"] + 1e-6:
                    reaching.append(other)
                    met_above = band > first and other["top"] // _BAND < band
                    if not met_above and _covers(other, letter):
                        yield letter
            open_in[band] = reaching


def _covers(one, other):
    return _shared(one, other, "top", "bottom") and _shared(one, other, "x0", "x1")


def _shared(one, other, start, end):
    """Kerning and close lines overlap a little; more than this cannot be read."""
    overlap = min(one[end], other[end]) - max(one[start], other[start])
    return overlap > 0.45 * min(one[end] - one[start], other[end] - other[start])


def _fonts_left_out(page):
    names = set()
    for font in map(resolve1, resolve1(page.resources.get("Font", {})).values()):
        if "DescendantFonts" in font:
            font = resolve1(resolve1(font["DescendantFonts"])[0])
        files = {"FontFile", "FontFile2", "FontFile3"}
        if not files & set(resolve1(font.get("FontDescriptor", {}))):
            names.add(getattr(font.get("BaseFont"), "name", ""))
    return names
