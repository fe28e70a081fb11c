"""The smallest spreadsheets that a reader accepts."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def packed(parts):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*sheets):
    """A sheet is its texts by cell, such as {"A1": "word"}."""
    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = "".join(
        f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in numbers
    )
    book = f'<Relationship Id="b" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, cells in zip(numbers, sheets, strict=True):
        rows = "".join(
            f'<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>'
            for at, text in cells.items()
        )
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return packed(parts)


def ods(rows, down=1, across=1):
    """Each row is repeated `down` times, and each cell `across` times."""
    cell = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{across}">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{down}">'
        f"{''.join(map(cell.format, row))}</table:table-row>"
        for row in rows
    )
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:spreadsheet><table:table table:name="S">{table}'
            "</table:table></office:spreadsheet>",
        }
    )
