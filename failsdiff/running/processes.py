"""Run a shell command so that nothing of it outlives the call."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

_GRACE = 3.0  # seconds between asking a process to end and ending it


def run_command(command: str, folder: Path, env: Mapping[str, str], log: Path, timeout: float) -> int | None:
    """Return the exit status, or None after a time-out."""
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command,
            shell=True,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as process,
    ):
        try:
            return process.wait(timeout)
        except subprocess.TimeoutExpired:
            return None
        finally:
            _end_tree(process)


def _end_tree(process: "subprocess.Popen[bytes]") -> None:
    """The tree holds children that left the process group, and the group those whose parent has gone."""
    tree = []
    if process.poll() is None:
        with suppress(psutil.Error):
            tree = [root := psutil.Process(process.pid), *root.children(recursive=True)]
    for member in tree:
        with suppress(psutil.Error):
            member.terminate()
    for member in psutil.wait_procs(tree, _GRACE)[1]:
        with suppress(psutil.Error):
            member.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
