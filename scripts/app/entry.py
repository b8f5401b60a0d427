"""The app's entry point. With no arguments it acts as on a double click, and with any as the `codewort`
command."""

import ctypes
import multiprocessing
import os
import subprocess
import sys

_DETACHED = "CODEWORT_APP_DETACHED"


def give_other_programs_their_own_libraries() -> None:
    """PyInstaller points the system at the app's libraries, with which another program may fail to start."""
    if sys.platform == "win32":
        ctypes.WinDLL("kernel32").SetDllDirectoryW(None)
    elif sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # A worker process then finds the app's libraries by itself.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def carry_on_in_another_process() -> None:
    """macOS does not start an app again while its first process lives, so a second click would do nothing."""
    environment = {**os.environ, _DETACHED: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    subprocess.Popen([sys.executable], env=environment, start_new_session=True)


def main() -> None:
    multiprocessing.freeze_support()
    give_other_programs_their_own_libraries()

    if sys.argv[1:]:
        from codewort.cli import main as command

        command()
    elif sys.platform == "darwin" and _DETACHED not in os.environ:
        carry_on_in_another_process()
    else:
        from codewort.cli.launcher import launch

        launch()


if __name__ == "__main__":
    main()
