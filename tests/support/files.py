"""Ship files to change in tests, and writing them to disk."""

import re
import zipfile
from io import BytesIO
from pathlib import Path

import pypdfium2

from support.ships import CASES

ARES = (CASES / "expanse" / "ares-vallis.yaml").read_text("utf-8")
_HYPHEN_AT_LINE_END = "\ufffe"


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pdf_text(data):
    return "\n".join(page_texts(data))


def page_texts(data):
    """What a reader who copies each page of a PDF gets, turned text too."""
    with pypdfium2.PdfDocument(data) as document:
        copied = [page.get_textpage().get_text_range() for page in document]
    return [text.replace("\r\n", "\n").replace(_HYPHEN_AT_LINE_END, "-\n") for text in copied]


def write_files_of(page):
    """Saves each file that a page of the manual says to save, and gives their names."""
    files = dict(re.findall(r"as `(\S+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL))
    return [write(name, text).name for name, text in files.items()]
