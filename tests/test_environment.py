"""`scripts/environment.py` does no more than a change calls for, and `scripts/run` lets the server end."""

import importlib.util
import os
import shutil
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts/environment.py"
BUNDLE = "src/codewort/web/static/version.txt"


@pytest.fixture
def programs_run(tmp_path, monkeypatch):
    """Prepares a small checkout with stand-ins for pip and deno, and returns which of them ran."""
    for name in ("pyproject.toml", "constraints.txt", "client/src/main.tsx", ".venv/bin/pip", BUNDLE):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "scripts").mkdir()
    spec = importlib.util.spec_from_file_location("environment", shutil.copy(SCRIPT, tmp_path / "scripts"))
    environment = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(environment)
    programs = []

    def call(command, cwd):
        programs.append("pip" if "pip" in command else Path(command[0]).name)
        (tmp_path / BUNDLE).write_text("built")
        return 0

    def prepare():
        programs.clear()
        with monkeypatch.context() as patch:
            patch.setattr(environment.subprocess, "call", call)
            patch.setattr(os, "environ", dict(os.environ))
            environment.prepare()
        return programs

    return prepare


@pytest.mark.parametrize(
    ("changed", "program"), [("client/src/main.tsx", "deno"), (BUNDLE, "deno"), ("constraints.txt", "pip")]
)
def test_a_change_runs_one_program_once(programs_run, tmp_path, changed, program):
    assert programs_run() == ["pip"]

    (tmp_path / changed).write_text("changed")

    assert programs_run() == [program]
    assert programs_run() == []


def test_on_windows_scripts_run_ignores_ctrl_c_and_waits_for_the_server_to_save(monkeypatch):
    steps = []
    server = SimpleNamespace(wait=lambda: steps.append("wait") or 3)
    stand_ins = {
        "environment": SimpleNamespace(BIN=Path("Scripts"), prepare=lambda: None),
        "os": SimpleNamespace(name="nt"),
        "subprocess": SimpleNamespace(Popen=lambda command: steps.append("start") or server),
    }
    script = compile(SCRIPT.with_name("run").read_text(), "run", "exec")

    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(signal, "signal", lambda *handling: steps.append(handling))
        for name, module in stand_ins.items():
            patch.setitem(sys.modules, name, module)
        exec(script, {})

    # A server that was started after the signal is ignored would inherit that.
    assert steps == ["start", (signal.SIGINT, signal.SIG_IGN), "wait"]
    assert ended.value.code == 3
