"""Copies an archive, with byte code in place of its sources. It runs in the Python that will import them."""

import importlib.util
import marshal
import sys
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Byte code that has no source beside it needs no flags, date or size in its header.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
WITHOUT_DOCSTRINGS = 2

with ZipFile("source.zip") as source, ZipFile("compiled.zip", "w") as compiled:
    for name in source.namelist():
        contents = source.read(name)
        if name.endswith(".py"):
            package = PurePosixPath(name).parts[0].removesuffix(".py")
            level = WITHOUT_DOCSTRINGS if package in sys.stdlib_module_names else 0
            code = compile(contents, name, "exec", dont_inherit=True, optimize=level)
            contents = HEADER + marshal.dumps(code)
            name += "c"
        compiled.writestr(ZipInfo(name), contents, ZIP_DEFLATED, compresslevel=9)
