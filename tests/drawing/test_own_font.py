import pytest
from reportlab.pdfbase.ttfonts import TTFont

from shipsheet._drawing.fonts import BOLD, REGULAR
from shipsheet._drawing.own_font import OwnFont


@pytest.mark.parametrize("file", [REGULAR, BOLD], ids=["regular", "bold"])
def test_it_is_the_font_that_reportlab_would_read(file):
    ours, theirs = OwnFont(file), TTFont(str(file), str(file), asciiReadable=False)

    assert vars(ours).keys() == vars(theirs).keys()
    assert vars(theirs.face).keys() - vars(ours.face).keys() == {"glyphToChar"}  # for shaping
    for table in ("charToGlyph", "charWidths", "defaultWidth", "hmetrics", "glyphPos"):
        assert getattr(ours.face, table) == getattr(theirs.face, table)
