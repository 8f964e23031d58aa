"""As much of GitHub's REST API as failsdiff uses, on a Unix socket to which gh sends every request."""

import base64
import hashlib
import io
import itertools
import json
import re
import socketserver
import threading
import zipfile
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from tests.runs import junit

HOST, REPO, TOKEN, BOT = "github.localhost", "acme/widgets", "fake-token", "github-actions[bot]"
WORKFLOW_ID, OWN, FORK = 77, {"id": 1}, {"id": 2}


class Refusal(Exception):
    """Holds a status and a message."""


def zipped(outcomes):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("junit.xml"), junit(outcomes))
    return buffer.getvalue()


class FakeGitHub:
    def __init__(self):
        self.parents, self.branches, self.files, self.pulls = {}, {}, {}, {}
        self.runs, self.artifacts, self.comments, self.events, self.requests = [], [], [], [], []
        self.refuse = {}  # a pattern of "METHOD path", and the status that it gets
        self.on_download = lambda: None
        self._ticks = itertools.count(1)

    def now(self):
        return f"{datetime(2030, 1, 1) + timedelta(hours=next(self._ticks)):%Y-%m-%dT%H:%M:%SZ}"

    def commit(self, *parents, branch="main"):
        """On top of the branch, and merging any other parents."""
        sha = hashlib.sha1(self.now().encode()).hexdigest()
        self.parents[sha] = [*filter(None, [self.branches.get(branch)]), *parents]
        if branch:
            self.branches[branch] = sha
        return sha

    def run(self, sha, artifacts, **fields):
        run = {
            "id": 9000 + len(self.runs),
            "run_number": len(self.runs) + 1,
            "workflow_id": WORKFLOW_ID,
            "head_sha": sha,
            "head_branch": "main",
            "event": "push",
            "status": "completed",
            "conclusion": "failure",
            "created_at": self.now(),
            "html_url": f"http://{HOST}/{REPO}/actions/runs/{9000 + len(self.runs)}",
            "repository": OWN,
            "head_repository": OWN,
        } | fields
        self.runs.append(run)
        for name, outcomes in artifacts.items():
            self.upload(run, name, outcomes)
        return run

    def upload(self, run, name, outcomes, expired=False):
        """Later artifacts get lower ids, as they can on GitHub."""
        item = {"id": 50_000 - len(self.artifacts), "name": name, "expired": expired, "created_at": self.now()}
        self.artifacts.append((run["id"], item, outcomes if isinstance(outcomes, bytes) else zipped(outcomes)))

    def push_to_pull(self, number=5):
        """Open the pull request or add a commit, and make the test merge. `base.sha` stays as it first was."""
        base = self.pulls.get(number, {}).get("base") or {"ref": "main", "sha": self.branches["main"]}
        head = self.commit(base["sha"], branch=None)
        merge = self.commit(self.branches["main"], head, branch=None)
        self.pulls[number] = {"number": number, "base": base, "head": {"sha": head}, "merge_commit_sha": merge}
        return self.pulls[number]

    def label(self, name, event="labeled"):
        fields = {"event": event, "label": {"name": name}, "actor": {"login": "maintainer"}, "created_at": self.now()}
        self.events.append({"id": len(self.events) + 1, **fields})

    def comment(self, body, login=BOT):
        self.comments.append({"id": len(self.comments) + 1, "body": body, "user": {"login": login}})
        return self.comments[-1]

    def answer(self, method, path, query, body):
        """A list is paged. So is a pair of a key and a list, inside an object."""
        self.requests.append(f"{method} {path}")
        for pattern, status in self.refuse.items():
            if re.search(pattern, f"{method} {path}"):
                raise Refusal(status, "Resource not accessible by integration" if status == 403 else "Refused")
        if len(body.get("body", "")) > 65_536:
            raise Refusal(422, "Body is too long")
        match method, *path.removeprefix(f"/repos/{REPO}").split("/")[1:]:
            case ["GET"]:
                return {"default_branch": "main"}
            case "GET", "commits":
                return self._log(self.branches.get(query["sha"], query["sha"]))
            case "GET", "git", "commits", sha:
                return self._log(sha)[0]
            case "GET", "contents", *parts:
                text = self.files[query.get("ref", "refs/heads/main").removeprefix("refs/heads/"), "/".join(parts)]
                return {"type": "file", "encoding": "base64", "content": base64.encodebytes(text.encode()).decode()}
            case "GET", "pulls", number:
                return self.pulls[int(number)]
            case "GET", "actions", "workflows", "ci.yml" | "77", "runs":
                keys = {"head_sha": "head_sha", "branch": "head_branch", "event": "event"}
                wanted = {field: query[key] for key, field in keys.items() if key in query}
                return "workflow_runs", [run for run in self.runs[::-1] if run | wanted == run]
            case "GET", "actions", "runs", number:
                return {run["id"]: run for run in self.runs}[int(number)]
            case "GET", "actions", "runs", number, "artifacts":
                return "artifacts", [item for run, item, _ in self.artifacts[::-1] if run == int(number)]
            case "GET", "actions", "artifacts", number, "zip":
                if self.artifacts[50_000 - int(number)][1]["expired"]:
                    raise Refusal(410, "Artifact has expired")
                return f"http://blobs.localhost/blobs/{number}?signature=secret"
            case "GET", "blobs", number:
                self.on_download()
                return self.artifacts[50_000 - int(number)][2]
            case "GET", "issues", _, "events":
                return self.events
            case "GET", "issues", _, "comments":
                return self.comments
            case "POST", "issues", _, "comments":
                return self.comment(body["body"])
            case "PATCH", "issues", "comments", number:
                self.comments[int(number) - 1].update(body)
                return self.comments[int(number) - 1]
        raise KeyError(path)

    def _log(self, sha):
        """All ancestors, newest first."""
        reached, commits = {sha}, []
        for each, parents in reversed(self.parents.items()):
            if each in reached:
                reached.update(parents)
                commits.append({"sha": each, "parents": [{"sha": parent} for parent in parents]})
        if not commits:
            raise KeyError(sha)
        return commits

    def serve(self, socket_path):
        server = socketserver.ThreadingUnixStreamServer(str(socket_path), _Handler)
        server.github, server.daemon_threads = self, True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        path, query = unquote(url.path), dict(parse_qsl(url.query))
        try:
            body = json.loads(self._body() or "{}")
            if path.startswith("/repos/") and self.headers["Authorization"] != f"token {TOKEN}":
                raise Refusal(401, "Bad credentials")
            answer = self.server.github.answer(self.command, path, query, body)
        except KeyError:
            return self._send(404, {"message": "Not Found"})
        except Refusal as refusal:
            return self._send(refusal.args[0], {"message": refusal.args[1]})
        if isinstance(answer, str):
            return self._send(302, b"", Location=answer)
        if not isinstance(answer, list | tuple):
            return self._send(201 if self.command == "POST" else 200, answer)
        key, items = answer if isinstance(answer, tuple) else (None, answer)
        size, page = min(int(query.get("per_page", 30)), 100), int(query.get("page", 1))
        shown = items[(page - 1) * size : page * size]
        link = f'<http://api.{HOST}{url.path}?{urlencode(query | {"page": page + 1})}>; rel="next"'
        headers = {"Link": link} if page * size < len(items) else {}
        return self._send(200, {"total_count": len(items), key: shown} if key else shown, **headers)

    do_POST = do_PATCH = do_GET

    def _body(self):
        if self.headers["Transfer-Encoding"] != "chunked":
            return self.rfile.read(int(self.headers["Content-Length"] or 0))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    def _send(self, status, content, **headers):
        binary = isinstance(content, bytes)
        data = content if binary else json.dumps(content).encode()
        kind = "application/zip" if binary else "application/json; charset=utf-8"
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if data:  # after a redirect's headers, gh has gone
            self.wfile.write(data)

    def log_message(self, *_):
        pass
