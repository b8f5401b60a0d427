"""The `FileWorker` of a browser. The engine has a worker to itself, so a job is simply done on the spot."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from codewort.pocket.browser import Downloads
from codewort.table.refusal import Refused

WORKBOOK_READER = "python_calamine"

P = ParamSpec("P")
T = TypeVar("T")


class InlineWorker:
    def __init__(self, downloads: Downloads) -> None:
        self._downloads = downloads

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except ModuleNotFoundError as missing:
            if missing.name != WORKBOOK_READER:
                raise
        try:
            await self._downloads.install_workbook_reader()
        except OSError:
            raise Refused("busy", "the workbook reader has not been downloaded") from None
        return function(*args, **kwargs)

    def close(self) -> None:
        pass
