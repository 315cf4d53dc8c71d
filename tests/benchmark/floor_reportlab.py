"""The floor: a process that only imports reportlab and writes one line in its bundled Vera.ttf."""

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

registerFont(TTFont("Vera", "Vera.ttf"))
canvas = Canvas("out.pdf")
canvas.setFont("Vera", 12)
canvas.drawString(72, 720, "One line of text")
canvas.save()
