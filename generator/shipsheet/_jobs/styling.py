"""A document as HTML, or printed from that, with a club's own style sheet."""

import re
from collections.abc import Callable

from shipsheet._documents.html.pdf import RefusedAddressError, print_html
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._metadata import css_without_metadata
from shipsheet._reading.encodings import decode
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.words import quoted

_FONT = re.compile(r"font(-family|-face)?\s*[:{]", re.IGNORECASE)  # a style sheet chooses a font


def styled(html_with: Callable[[str], str], format: str, setup: PageSetup) -> bytes:
    """The HTML with the user's styles in it, or the PDF that WeasyPrint makes of that."""
    css = setup.css
    styles = css_without_metadata(decode(read_bytes(css), str(css))) if css else ""
    try:
        html = html_with(styles)
        if format != "pdf":
            return html.encode()
        chooses_a_font = bool(_FONT.search(styles))
        return print_html(html, setup.paper.zoom, with_machine_fonts=chooses_a_font).pdf
    except RefusedAddressError as refusal:
        address = str(refusal)
        lines = enumerate(styles.splitlines(), start=1)
        line = next((at for at, text in lines if address.rpartition("/")[2] in text), 1)
        message = (
            f"a style sheet may not read {quoted(address)}, or any other file or address; "
            "put a picture or a font inside it as a `data:` address"
        )
        raise InputError(error(Place(str(css), line), "unreadable-file", message)) from None
