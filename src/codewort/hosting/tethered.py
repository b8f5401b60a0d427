"""Running another program so that it ends with this process, even when this one is killed."""

import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable

_LOG_END_SECONDS = 1.0
_LINES_KEPT = 10

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMIT_INFORMATION = 9
    _KILL_ON_JOB_CLOSE = 0x2000
    _PROCESS_SET_QUOTA_AND_TERMINATE = 0x0101

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its parts laid end to end."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set_sizes", ctypes.c_size_t * 2),
            ("active_process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priority_and_scheduling", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory_limits_and_peaks", ctypes.c_size_t * 4),
        )

    def _start(
        command: list[str], env: dict[str, str]
    ) -> tuple[subprocess.Popen[bytes], Callable[[], object]]:
        """Windows ends a job's processes when the last handle to it closes."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = wintypes.HANDLE
        kernel.OpenProcess.restype = wintypes.HANDLE
        process = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        member = wintypes.HANDLE(kernel.OpenProcess(_PROCESS_SET_QUOTA_AND_TERMINATE, False, process.pid))
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE)
        is_limited = kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        is_tied = is_limited and kernel.AssignProcessToJobObject(job, member)
        error = ctypes.get_last_error()
        kernel.CloseHandle(member)
        if not is_tied:
            process.kill()
            kernel.CloseHandle(job)
            raise ctypes.WinError(error)
        return process, lambda: kernel.CloseHandle(job)

else:
    # The shell becomes the program. It leaves behind a watcher, which waits for the end of a pipe that only
    # this process holds, and then kills their process group.
    _WATCHED = 'exec 3<&0; { read -r _ <&3; kill -s KILL 0; } 2>&- & exec "$@" </dev/null 3<&-'

    def _start(
        command: list[str], env: dict[str, str]
    ) -> tuple[subprocess.Popen[bytes], Callable[[], object]]:
        process = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHED, "sh", *command],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdin is not None
        return process, process.stdin.close


class TetheredProcess:
    def __init__(self, command: list[str], env: dict[str, str]) -> None:
        self._process, self._cut_tether = _start(command, env)
        self._lines: deque[str] = deque(maxlen=_LINES_KEPT)
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def last_lines(self) -> list[str]:
        """The end of what it wrote to standard error. Blocks for a moment, until all of that is read."""
        self._reader.join(_LOG_END_SECONDS)
        return list(self._lines)

    def end(self) -> None:
        """Kills it, and whatever it has started."""
        self._cut_tether()
        self._process.kill()

    def _read_log(self) -> None:
        assert self._process.stderr is not None
        with self._process.stderr as log:
            for line in log:
                if text := line.decode(errors="replace").strip():
                    self._lines.append(text)
        self._process.wait()
