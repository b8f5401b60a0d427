"""Builds the client into the wheel. Deno comes as a Python package, so no Node is needed."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuild(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # deno is taken from the PATH: its package cannot find its own binary under pip's build isolation.
        environment = {"DENO_NO_UPDATE_CHECK": "1", "DENO_TLS_CA_STORE": "mozilla,system", **os.environ}
        subprocess.run(
            ["deno", "task", "-q", "build"], cwd=Path(self.root, "client"), env=environment, check=True
        )
