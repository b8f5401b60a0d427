"""Saving all of a host's lists to one file, and reading such a file back."""

from msgspec import Struct

from codewort.api.access import list_owner
from codewort.api.answers import Answer, as_json
from codewort.api.limits import BYTES_PER_FILE_JOB, MAX_BACKUP_BYTES
from codewort.api.list_jobs import row_of
from codewort.api.requests import Request
from codewort.api.routing import Routes
from codewort.decks.importing.backup import split_backup, write_backup
from codewort.decks.importing.errors import ListError
from codewort.storage.lists import ListInfo, ListRow, Sender, require_space
from codewort.table.refusal import Refused

routes = Routes()


class Restored(Struct):
    added: list[ListInfo]
    known: int
    """How many of the file's lists the host had already."""


@routes.get("/api/lists/backup")
async def save(request: Request) -> Answer:
    backup = write_backup(await request.services.lists.all_as_written(list_owner(request, "file_jobs")))
    _count_size(request, backup)
    return as_json(backup)


@routes.post("/api/lists/backup")
async def restore(request: Request) -> Answer:
    sender = Sender(list_owner(request, "file_jobs"), request.caller.address)
    backup = await request.body(MAX_BACKUP_BYTES)
    _count_size(request, backup)
    rows = await _rows_in(backup, request)
    added = await request.services.lists.add_missing(sender, rows)
    return as_json(Restored(added, len(rows) - len(added)))


async def _rows_in(backup: bytes, request: Request) -> list[ListRow]:
    """Each list is a job of its own, so that other hosts' jobs get their turn in between."""
    worker = request.services.file_worker
    rows = []
    size = 0
    for number, saved in enumerate(await worker.run(_lists_in, backup), 1):
        row = await worker.run(_row_of_saved, saved, number)
        rows.append(row)
        size += len(row.written) + len(row.cards)
        require_space(len(rows), size)
    return rows


def _lists_in(backup: bytes) -> list[bytes]:
    lists = split_backup(backup)
    require_space(len(lists), 0)
    return lists


def _row_of_saved(saved: bytes, number: int) -> ListRow:
    try:
        return row_of(saved)
    except Refused as malformed:
        cause = malformed.detail
    except ListError as error:
        cause = str(error)
    raise ListError("damaged_backup", f"list {number}: {cause}")


def _count_size(request: Request, backup: bytes) -> None:
    for _ in range(len(backup) // BYTES_PER_FILE_JOB):
        request.caller.allowance.take("file_jobs")
