import os
import shutil
import socket
import tempfile
from pathlib import Path

import pytest

from tests.github.fake import HOST, REPO, TOKEN, FakeGitHub
from tests.github.runner import Runner, install_action


def require(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)(f"{program} is not installed")


@pytest.fixture
def github(monkeypatch):
    """A fake GitHub, and an environment in which gh knows no token and no route but those to it."""
    require("gh")
    if not hasattr(socket, "AF_UNIX"):
        pytest.skip("the fake API needs a Unix socket")
    fake = FakeGitHub()
    with tempfile.TemporaryDirectory() as home, fake.serve(Path(home, "api")) as server:  # a socket's path is short
        Path(home, "config.yml").write_text(f'version: "1"\nhttp_unix_socket: {Path(home, "api")}\n')
        for name in set(os.environ) - {"PATH", "LD_LIBRARY_PATH", "PYTEST_CURRENT_TEST", "COVERAGE_PROCESS_CONFIG"}:
            monkeypatch.delenv(name)
        quiet = {"GH_NO_UPDATE_NOTIFIER": "1", "GH_TELEMETRY": "false", "DO_NOT_TRACK": "1", "GH_PROMPT_DISABLED": "1"}
        route = {"HOME": home, "GH_CONFIG_DIR": home, "GH_HOST": HOST, "GH_REPO": REPO, "GH_TOKEN": TOKEN}
        for name, value in (quiet | route).items():
            monkeypatch.setenv(name, value)
        yield fake
        server.shutdown()


@pytest.fixture(scope="session")
def installed_action(tmp_path_factory):
    require("gh")
    require("bash")
    if os.name == "nt":
        pytest.skip("the fake API needs a Unix socket")
    return install_action(tmp_path_factory.mktemp("runner"))


@pytest.fixture
def runner(installed_action, github, tmp_path):
    return Runner(github, installed_action, tmp_path)
