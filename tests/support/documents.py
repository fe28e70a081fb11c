"""Workbooks, Word documents and PDFs, as teachers make them."""

from io import BytesIO

import docx
from xlsxwriter import Workbook


def workbook(sheets, hidden=()):
    """`sheets` is rows of values, by the sheet's name."""
    with Workbook(data := BytesIO()) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
            sheet.hide() if name in hidden else sheet.activate()
    return data.getvalue()


def word(*blocks, header=""):
    """A block is a table's rows, or a paragraph. `# ` starts a heading, and `* ` a bullet."""
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = header
    for block in blocks:
        if isinstance(block, str):
            style = {"# ": "Heading 1", "* ": "List Bullet"}.get(block[:2])
            document.add_paragraph(block[2:] if style else block, style)
        else:
            table = document.add_table(len(block), len(block[0]))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
    document.save(data := BytesIO())
    return data.getvalue()


def pdf(*pages, locked=False):
    """A page is its text, in which a tab moves to the next column. It is drawn column by column."""
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        cells = sorted(
            (50 + 150 * x, 780 - 20 * y, cell)
            for y, line in enumerate(page.split("\n"))
            for x, cell in enumerate(line.split("\t"))
        )
        drawn = "\n".join(f"BT /F 12 Tf {x} {y} Td ({text}) Tj ET" for x, y, text in cells)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F {font}>>>>>>",
            f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>" * locked
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{lock}>>\n%%EOF".encode("cp1252")
