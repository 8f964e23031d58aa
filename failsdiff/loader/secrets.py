"""CI masks secrets in logs but not in artifacts. They are removed as a report is read, so no output can show them."""

import re
from dataclasses import replace
from typing import NamedTuple

from failsdiff.loader.tally import Tally
from failsdiff.model.runs import Failure, Report, Results, Status
from failsdiff.model.test_id import LONGEST_NAME, shortened

REDACTED = "[redacted]"
LONGEST_FAILURE = 1 << 24  # characters in each of its texts; judging that many takes seconds


class Secret(NamedTuple):
    name: str
    hints: tuple[str, ...]  # the pattern runs only on a text that holds one of these
    pattern: str  # the group `keep`, at its start, stays


SECRETS = (
    Secret("GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), r"gh[pousr]_[A-Za-z0-9][\w.-]{19,}"),
    Secret("GitHub fine-grained token", ("github_pat_",), r"github_pat_\w{20,}"),
    Secret("GitLab token", ("glpat-", "glcbt-", "gldt-", "glrt-"), r"gl(?:pat|cbt|dt|rt)-[\w.-]{16,}"),
    Secret("AWS access key", ("AKIA", "ASIA"), r"A[KS]IA[A-Z0-9]{16}(?![A-Z0-9])"),
    Secret(
        "AWS secret key",
        ("SECRET_ACCESS", "secret_access", "SESSION_TOKEN", "session_token"),
        r"""(?i)(?P<keep>(?:secret_access_key|session_token)\\?['"]? ?[:=] ?\\?['"]?)[A-Za-z0-9/+=]{30,}""",
    ),
    Secret("Slack token", ("xox",), r"xox[abeprs]-[\w-]{10,}"),
    Secret("Google API key", ("AIza",), r"AIza[\w-]{35}"),
    Secret("PyPI token", ("pypi-Ag",), r"pypi-Ag[\w-]{20,}"),
    Secret("npm or Hugging Face token", ("npm_", "hf_"), r"(?:npm|hf)_[A-Za-z0-9]{34,}"),
    Secret("OpenAI or Anthropic key", ("sk-",), r"(?<![\w-])sk-(?:(?:proj|ant|svcacct)-[\w-]{20,}|[A-Za-z0-9]{32,})"),
    Secret("Stripe key", ("k_live_",), r"[sr]k_live_[A-Za-z0-9]{16,}"),
    Secret("JSON web token", ("eyJ",), r"(?<![\w-])eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]*"),
    Secret(
        "authorization header",
        ("uthorization", "UTHORIZATION"),
        r"""(?i)(?P<keep>authorization[\\'",:= b]{1,8}(?:bearer|basic|token) )[\w.~+/=-]{8,}""",
    ),
    Secret(
        "private key",
        ("PRIVATE KEY",),
        # To the closing line or, where the text was cut, as far as it looks like a key.
        r"""(?P<keep>-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----)"""
        r"""(?:(?:(?!-----)[\s\S]){1,20000}+(?=-----END)|(?:(?:\\[rn]|[\s'"+E-]){0,24}[A-Za-z0-9+/=]{16,})+)""",
    ),
    Secret("password in a URL", ("://",), r"""(?P<keep>://[^\s/:@'"]{0,200}:)[^\s/'"]{1,500}(?=@)"""),
    Secret(
        "signature or token in a URL",
        ("://",),
        r"""(?i)(?P<keep>[?&](?:sig|x-amz-signature|x-amz-security-token|(?:access_)?token|api_?key|password)=)[^\s&'"]{8,}""",
    ),
)


def redact(text: str) -> str:
    for _, hints, pattern in SECRETS:
        for hint in hints:
            if hint in text:
                text = re.sub(pattern, lambda found: (found["keep"] if found.lastgroup else "") + REDACTED, text)
                break
    return text


def redact_failures(report: Report) -> Report:
    """Huge texts lose their middle here too, once no secret can be cut in two by that."""

    def clean(failure: Failure) -> Failure:
        texts = failure.message, failure.body, failure.kind, failure.file
        if len(whole := "\0".join(texts)) <= LONGEST_FAILURE and redact(whole) == whole:
            return failure
        from failsdiff.loader.logs.cursor import bounded  # which loads the reader of logs

        message, body, kind, file = (bounded([redact(text)], LONGEST_FAILURE) for text in texts)
        cut = failure.cut or max(map(len, texts)) > LONGEST_FAILURE
        return failure._replace(message=message, body=body, kind=kind, file=file, cut=cut)

    failures = {test: tuple(map(clean, found)) for test, found in report.results.failures.items()}
    gaps = tuple(gap._replace(text=redact(gap.text)) for gap in report.gaps)
    return replace(report, results=replace(report.results, failures=failures), gaps=gaps)


def redact_ids(results: Results) -> Results:
    """A parameter in a test's name may be a secret, or huge."""
    huge = len(results.ids) > LONGEST_NAME and max(map(len, results.tests)) > LONGEST_NAME
    if not huge and redact(results.ids) == results.ids:
        return results
    tally = Tally()
    for test, status in zip(results.tests, results.statuses, strict=True):
        tally.add(shortened(redact(test)), Status(status), results.failures.get(test, ()))
    return tally.report("").results
