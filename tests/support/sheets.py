"""Writing small workbooks, and importing them."""

import io
import zipfile
from pathlib import Path

import xlsxwriter

from fitzit.designer.importing import Choices, import_pack
from fitzit.packs import load_pack

SAVED = Path(__file__).parent.parent / "designer" / "saved"


def imported(content, name="t.csv", output="out.toml", header=None, **choices):
    """The pack as it loads from the written file, and the notes."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    notes = import_pack(Path(name), Path(output), header, Choices(**choices), force=True).notes
    return load_pack(output), "\n".join(notes)


def workbook(merged=(), **sheets):
    """A sheet is a list of rows, or one text with `;` between cells. `merged` are ranges of the first."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for cells in merged if len(book.worksheets()) == 1 else ():
                sheet.merge_range(cells, "")
            for number, row in enumerate([r.split(";") for r in rows.split("\n")] if isinstance(rows, str) else rows):
                sheet.write_row(number, 0, row)
    return out.getvalue()


def ods(rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    table = f'<office:spreadsheet><table:table table:name="Hoja">{rows}</table:table></office:spreadsheet>'
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{table}</office:body></office:document-content>",
        )
    return out.getvalue()
