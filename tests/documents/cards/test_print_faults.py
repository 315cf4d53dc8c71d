"""Other tests trust `print_faults` to find things, so it is shown some."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from support.paper import print_faults


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ([], "empty"),
        ([(100, 5)], "type under 6 pt"),
        ([(5, 9)], "ink in the margin"),
        ([(100, 9), (101, 9)], "letters over letters"),
        ([(100, 9)], "font not embedded"),
    ],
)
def test_a_spoilt_page_is_noticed(words, fault):
    canvas = Canvas(pdf := io.BytesIO())
    for x, size in words:
        canvas.setFont("Helvetica", size)
        canvas.drawString(x, 400, "Heron")
    canvas.showPage()
    canvas.save()

    assert any(fault in found for found in print_faults(pdf.getvalue()))
