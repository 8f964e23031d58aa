import pytest

from failsdiff import reports
from failsdiff.loader.secrets import SECRETS, redact
from tests.runs import PASS, compare_tests

FILL = "a1B2c3D4e5" * 4
# What stands before the secret, the secret, and what follows it.
EXAMPLES = {
    "GitHub token": ("x=", "ghs_" + FILL, " "),
    "GitHub fine-grained token": ("", "github_pat_" + FILL, ""),
    "GitLab token": ("'", "glpat-" + FILL, "'"),
    "AWS access key": ("", "AKIA" + "A1" * 8, ""),
    "AWS secret key": ("{'AWS_SECRET_ACCESS_KEY': '", FILL, "'}"),
    "Slack token": ("", "xoxb-" + FILL, ""),
    "Google API key": ("", "AIza" + FILL[:35], ""),
    "PyPI token": ("", "pypi-Ag" + FILL, ""),
    "npm or Hugging Face token": ("", "hf_" + FILL, ""),
    "OpenAI or Anthropic key": ("", "sk-proj-" + FILL, ""),
    "Stripe key": ("", "sk_live_" + FILL, ""),
    "JSON web token": ("", f"eyJ{FILL}.eyJ{FILL}.{FILL}", ""),
    "authorization header": ("{'Authorization': 'Bearer ", FILL, "'}"),
    "private key": ("-----BEGIN RSA PRIVATE KEY-----", f"\nE   {FILL}\nE   ab==\n", "-----END RSA PRIVATE KEY-----"),
    "password in a URL": ("postgres://app:", "hunter@2", "@db/x"),
    "signature or token in a URL": ("https://example.com/a?v=1&sig=", FILL, "&b=2"),
}


@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret.name)
def test_each_shape_is_redacted(secret):
    before, value, after = EXAMPLES[secret.name]
    assert redact(before + value + after) == f"{before}[redacted]{after}"


def test_a_key_that_is_cut_short_is_redacted():
    assert FILL not in redact(f"ValueError: '-----BEGIN PRIVATE KEY-----\\n{FILL}\\n{FILL}...' is bad")


@pytest.mark.parametrize("text", ["http://host:8080/a@b", "task-" + FILL, "hf_hub_download()", "ssh://git@host/x"])
def test_look_alikes_stay(text):
    assert redact(text) == text


@pytest.mark.parametrize("format", reports.FORMATS)
def test_no_format_shows_a_secret(format):
    test = f"m::test_login[ghp_{FILL}]"
    result = compare_tests({test: PASS}, {test: f"OSError: cannot reach https://ci:{FILL}@host"})
    text = reports.render(format, result, reports.View(verbose=True))
    assert "redacted" in text and FILL[:10] not in text
