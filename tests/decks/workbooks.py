"""Builds small workbooks for the tests."""

import io
import zipfile

import xlsxwriter

ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx(change=lambda workbook: None, **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row)
        change(workbook)
    return file.getvalue()


def ods_cell(value, repeated=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeated}"'
    if value == "":
        return f"{start}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"{start} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def ods_row(cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{cells}</table:table-row>'


def ods(rows, more=""):
    """Padded with empty cells to the sheet's very edge, as LibreOffice does."""
    body = "".join(ods_row("".join(map(ods_cell, row)) + ods_cell("", 16_000)) for row in rows)
    padding = ods_row(ods_cell("", 16_384), 1_000_000)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Tabelle1">{body}{more}{padding}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = '<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>'
    return zipped({"mimetype": ODS_TYPE, "META-INF/manifest.xml": manifest, "content.xml": content})
