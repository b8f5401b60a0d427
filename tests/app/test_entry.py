"""What the app's program undoes before it starts a browser or cloudflared."""

import os
import runpy
from pathlib import Path
from unittest.mock import patch

ENTRY = runpy.run_path(str(Path(__file__).parents[2] / "scripts/app/entry.py"))
give_other_programs_their_own_libraries = ENTRY["give_other_programs_their_own_libraries"]


def test_on_windows_the_app_s_dll_folder_is_not_passed_on():
    with patch("ctypes.WinDLL", create=True) as load, patch("sys.platform", "win32"):
        give_other_programs_their_own_libraries()

    load.assert_called_once_with("kernel32")
    load.return_value.SetDllDirectoryW.assert_called_once_with(None)


def test_on_linux_the_user_s_library_path_is_put_back():
    frozen = {"LD_LIBRARY_PATH": "/app:/own", "LD_LIBRARY_PATH_ORIG": "/own"}
    with patch.dict(os.environ, frozen), patch("sys.platform", "linux"):
        give_other_programs_their_own_libraries()

        assert os.environ["LD_LIBRARY_PATH"] == "/own"
