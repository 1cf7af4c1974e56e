"""Workbooks written part by part, to get forms that openpyxl never writes."""

import io
import struct
import zipfile
from xml.sax.saxutils import escape

from openpyxl import Workbook

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def xlsx(**sheets):
    book, output = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def raw_xlsx(rows, strings=()):
    """`rows` and `strings` are pieces of XML."""

    def links(**parts):
        each = (f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{to}"/>' for kind, to in parts.items())
        return ['<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">', *each]

    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    types = (
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}.sharedStrings+xml"/></Types>'
    )
    sheet = '<sheets><sheet name="A" sheetId="1" r:id="worksheet"/></sheets>'
    return _zipped(
        {
            "[Content_Types].xml": [[types]],
            "_rels/.rels": [links(officeDocument="xl/workbook.xml"), ["</Relationships>"]],
            "xl/workbook.xml": [[f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}">{sheet}</workbook>']],
            "xl/_rels/workbook.xml.rels": [
                links(worksheet="sheet.xml", sharedStrings="sharedStrings.xml"),
                ["</Relationships>"],
            ],
            "xl/sheet.xml": [[f'<worksheet xmlns="{MAIN}"><sheetData>'], rows, ["</sheetData></worksheet>"]],
            "xl/sharedStrings.xml": [[f'<sst xmlns="{MAIN}">'], strings, ["</sst>"]],
        }
    )


def ods(rows, rows_repeated=1, columns_repeated=1):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    cell = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns_repeated}">'
    lines = (
        f'<table:table-row table:number-rows-repeated="{rows_repeated}">'
        + "".join(f"{cell}<text:p>{escape(text)}</text:p></table:table-cell>" for text in row)
        + "</table:table-row>"
        for row in rows
    )
    spaces = " ".join(f'xmlns:{name}="{space}:{name}:1.0"' for name in ("office", "table", "text"))
    start = f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">'
    end = "</table:table></office:spreadsheet></office:body></office:document-content>"
    return _zipped(
        {
            "mimetype": [["application/vnd.oasis.opendocument.spreadsheet"]],
            "META-INF/manifest.xml": [[f'<manifest:manifest xmlns:manifest="{space}:manifest:1.0"/>']],
            "content.xml": [[start], lines, [end]],
        }
    )


def xls(rows, far_cell=None):
    """Excel 97: BIFF8 records, as the one stream of a compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def begin(kind):
        return record(0x809, struct.pack("<HHHHII", 0x600, kind, 0, 0, 0, 0))

    def front(sheet_at):
        return begin(5) + record(0x85, struct.pack("<IBBBB", sheet_at, 0, 0, 1, 0) + b"A") + record(0xA)

    cells = [(r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row)]
    labels = (
        record(0x204, struct.pack("<HHHHB", r, c, 0, len(text), 1) + text.encode("utf-16-le"))
        for r, c, text in cells + ([(*far_cell, "x")] if far_cell else [])
    )
    stream = (front(len(front(0))) + begin(0x10) + b"".join(labels) + record(0xA)).ljust(4096, b"\0")
    assert len(stream) == 4096
    end, free = -2, -1

    def entry(name, kind, child, start, size):
        title = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBBiii36xiQ", title, len(title), kind, 1, free, free, child, start, size)

    magic = bytes.fromhex("d0cf11e0a1b11ae1")
    header = struct.pack("<8s16x5H6x10i", magic, 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0)
    sectors = struct.pack("<10i", -3, end, *range(3, 10), end)
    folder = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 2, 4096)
    return header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff") + folder.ljust(512, b"\0") + stream


def _zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, groups in parts.items():
            with io.TextIOWrapper(archive.open(name, "w"), "utf-8") as file:
                for pieces in groups:
                    file.writelines(pieces)
    return output.getvalue()
