"""The floor for cards and packs: a process in which WeasyPrint prints one page of plain tables."""

from weasyprint import HTML

ROWS = "".join(
    f"<tr>{''.join(f'<td>{row * column}</td>' for column in range(1, 7))}</tr>"
    for row in range(1, 10)
)
TABLE = f"<table><tr>{'<th>Heading</th>' * 6}</tr>{ROWS}</table>"

document = HTML(string=TABLE * 4).render()  # as many as an A4 page holds
assert len(document.pages) == 1
document.write_pdf("out.pdf")
