"""Builds a release's browser client from the repository's history."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def build_client(commit, folder):
    """Returns the folder with the files to serve."""
    archive = subprocess.run(["git", "archive", commit, "client"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks {commit}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    subprocess.run(["deno", "task", "-q", "build"], cwd=folder / "client", check=True)
    static = folder / "src/codewort/web/static"
    # Today's server reads this file, which the releases' builds did not write.
    (static / "version.txt").write_text(commit, encoding="utf-8")
    return static
