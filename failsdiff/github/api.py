"""GitHub's REST API through `gh`, which owns tokens, hosts, paging and redirects."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlencode

from failsdiff.errors import FailsdiffError, UsageError

PAGE = 100  # the most that GitHub gives
_PATIENCE = 900  # seconds for one request: enough for an artifact of some gigabytes
_DECORATING = ("GH_FORCE_TTY", "CLICOLOR_FORCE", "GH_DEBUG", "DEBUG")  # these put colour or traces in gh's output
_NEXT_STEPS = {
    401: "run `gh auth login`, or set GH_TOKEN",
    403: "unless that is a rate limit, the token lacks a permission: actions, contents or pull-requests",
    404: "check the name, and that the token may read this repository",
}


class GitHubError(FailsdiffError):
    """A request failed. `status` is 0 if it had no answer."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Repository:
    """Paths are relative to the repository. Without a name, gh takes that of GH_REPO or of the current folder."""

    name: str | None = None
    host: str | None = None

    def __post_init__(self) -> None:
        if self.name is not None and not re.fullmatch(r"[\w-]+/(?!\.+$)[\w.-]+", self.name):
            raise UsageError(f"{self.name!r} is not a repository; write OWNER/NAME, and name another host in GH_HOST")

    def get(self, path: str, **query: object) -> Any:
        return _parse(self._request(path, query))

    def every(self, path: str, key: str = "", **query: object) -> list[Any]:
        """Return the items of all pages. `key` names the list where a page is an object."""
        options = ("--paginate", "--jq", f".{key}[] | @json")
        return [_parse(line) for line in self._request(path, {**query, "per_page": PAGE}, options).splitlines()]

    def send(self, method: str, path: str, **body: object) -> None:
        self._request(path, {}, ("--method", method, "--input", "-"), json.dumps(body).encode())

    def download(self, path: str, file: Path) -> None:
        with file.open("xb") as stream:
            self._request(path, {}, output=stream)

    def _request(
        self,
        path: str,
        query: dict[str, object],
        options: tuple[str, ...] = (),
        body: bytes = b"",
        output: IO[bytes] | int = subprocess.PIPE,
    ) -> bytes:
        """Return what gh printed, unless `output` is a file that takes it."""
        endpoint = f"repos/{self.name or '{owner}/{repo}'}/{path}".rstrip("/")
        parameters = urlencode({key: value for key, value in query.items() if value is not None})
        environment = {key: value for key, value in os.environ.items() if key not in _DECORATING}
        try:
            done = subprocess.run(
                ["gh", "api", f"{endpoint}?{parameters}".rstrip("?"), *options],
                input=body,
                stdout=output,
                stderr=subprocess.PIPE,
                env=environment | ({"GH_HOST": self.host} if self.host else {}),
                timeout=_PATIENCE,
                check=False,
            )
        except OSError as error:
            raise GitHubError(f"cannot start gh ({error.strerror}); install the GitHub CLI") from error
        except subprocess.TimeoutExpired:
            raise GitHubError(f"{endpoint}: no answer in {_PATIENCE} seconds") from None
        if done.returncode:
            raise _refusal(endpoint, done.stderr)
        return done.stdout


def _refusal(endpoint: str, stderr: bytes) -> GitHubError:
    """Return the error for a failed request: what gh said, and the next step where one is known."""
    said = " ".join(stderr.decode(errors="replace").split()).removeprefix("gh: ")
    said = re.sub(r"(https?://[^\s?]+)\?[^\s\"]*", r"\1", said)  # a download's address is signed
    found = re.search(r"\bHTTP (?P<status>\d{3})\b", said)
    status = int(found["status"]) if found else 0
    message = f"{endpoint}: {said or 'gh was stopped'}"
    if status in _NEXT_STEPS:
        message += f"; {_NEXT_STEPS[status]}"
    elif "placeholder" in said:  # gh found nothing to put for {owner}/{repo}
        message += "; name the repository with --repo"
    return GitHubError(message, status)


def _parse(text: bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise GitHubError("the answer that gh gave is not JSON; check GH_HOST and any proxy") from None
