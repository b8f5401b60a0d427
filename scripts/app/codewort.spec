# What PyInstaller puts into the app. `app_archive.py` runs this, and has put the icon into the working folder.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from codewort.words.languages import WITH_DICTIONARY

NAME = "Codewort"
# Libraries import these where they can, and do without them.
UNUSED_MODULES = [
    "_bz2", "_curses", "_uuid", "readline", "tkinter", "pkg_resources", "setuptools",
    "hypothesis", "marisa_trie", "numpy", "pandas", "PIL", "pytest",
]
# Every Linux desktop has these, and so has Windows 10.
SYSTEM_LIBRARIES = ("libgcc_s.", "libstdc++.", "api-ms-win-", "ucrtbase.")


def is_wanted(path):
    if path.suffix == ".plzma":
        return path.stem in WITH_DICTIONARY
    # These tell where the package was installed from and to.
    return path.name not in ("direct_url.json", "RECORD")


analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    hiddenimports=collect_submodules("codewort"),
    datas=[
        *collect_data_files("codewort"),
        *collect_data_files("simplemma"),
        *copy_metadata("codewort"),
        *copy_metadata("simplemma"),
    ],
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if not entry[0].lower().startswith(SYSTEM_LIBRARIES)]
datas = [entry for entry in analysis.datas if is_wanted(Path(entry[0]))]

Path("modules.txt").write_text("\n".join(name for name, *_ in analysis.pure))
Path("binaries.txt").write_text("\n".join(name for name, _, kind in binaries if kind == "BINARY"))

icon = str(Path("icon.png").resolve())
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name=NAME,
    icon=icon if sys.platform == "win32" else None,
    # Without a console, a Windows program cannot answer on the command line.
    console=sys.platform != "darwin",
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier="codewort.app",
        version=version("codewort"),
        # Its window is the browser's, so it needs no place in the Dock.
        info_plist={"LSUIElement": True},
    )
