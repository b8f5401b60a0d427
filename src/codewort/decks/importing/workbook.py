"""Turns the visible sheets of an .xlsx or .ods file into rows."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from codewort.decks.importing.errors import IMPOSSIBLE_DATE, PASSWORD, ListError
from codewort.decks.importing.grid import Worksheet, rows_of
from codewort.decks.importing.workbook_size import check_size, too_large
from codewort.decks.limits import MAX_BYTES, MAX_UNPACKED_BYTES

_MANIFEST = "META-INF/manifest.xml"
_OTHER_DOCUMENTS = {"word/document.xml": "Word", "ppt/presentation.xml": "PowerPoint"}


def workbook_worksheets(data: bytes) -> list[Worksheet]:
    with _refusing_damage():
        parts = _unpack(data)
        check_size(parts)
        return _worksheets(parts)


@contextmanager
def _refusing_damage(cause: str | None = None) -> Iterator[None]:
    try:
        yield
    except (ListError, KeyboardInterrupt, SystemExit):
        raise
    # Damage shows up as any of a dozen errors from zipfile, zlib, expat and calamine. A panic in calamine's
    # Rust code is not an Exception, and its class cannot be imported.
    except BaseException as error:
        raise ListError("damaged", cause or f"workbook: {error}") from error


def _unpack(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if _is_encrypted(archive):
            raise ListError("damaged", PASSWORD)
        if "xl/workbook.xml" not in names and "content.xml" not in names:
            raise ListError(
                "not_a_list", next((kind for n, kind in _OTHER_DOCUMENTS.items() if n in names), "ZIP")
            )
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise too_large()
        parts = {}
        for member in archive.infolist():
            if member.filename.endswith((".xml", ".rels", "mimetype")):
                with archive.open(member) as file:
                    parts[member.filename] = file.read(member.file_size)
    if "content.xml" in parts and b"spreadsheet" not in parts.get("mimetype", b""):
        raise ListError("not_a_list", "OpenDocument")
    return parts


def _is_encrypted(archive: zipfile.ZipFile) -> bool:
    """An OpenDocument file says so in its manifest, which stays readable."""
    if _MANIFEST not in archive.namelist():
        return False
    with archive.open(_MANIFEST) as manifest:
        return b"encryption-data" in manifest.read(MAX_BYTES)


def _worksheets(parts: dict[str, bytes]) -> list[Worksheet]:
    # An archive can understate its sizes, so calamine gets only the bytes that were measured.
    measured = io.BytesIO()
    with zipfile.ZipFile(measured, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    measured.seek(0)
    sheets = []
    with CalamineWorkbook.from_filelike(measured) as workbook:
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                parsed = workbook.get_sheet_by_name(sheet.name)
                # Of a sheet that has been parsed, only dates and durations can fail to become Python values.
                with _refusing_damage(IMPOSSIBLE_DATE):
                    grid = parsed.to_python(skip_empty_area=False)
                filled = ((line, cells) for line, cells in enumerate(grid, 1) if cells.count("") < len(cells))
                records = ((line, enumerate(cells), len(cells)) for line, cells in filled)
                sheets.append(Worksheet(sheet.name, rows_of(records)))
    return sheets
