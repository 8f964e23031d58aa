"""Find the secrets that their own shape, or their place in a URL or a command, gives away."""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from failsdiff.loader.secrets.values import Look, Span, has_look

FILL = "A1B2C3D4E5" * 4  # the secret in each example


class Shape(NamedTuple):
    name: str
    hints: tuple[str, ...]  # in small letters; the pattern runs only on a text that holds one of these
    pattern: str  # verbose; the secret is the group `value`, or else all of the match
    example: str
    look: Look | None = None  # what the value must look like, where the pattern alone proves too little


_GAP = r"""(?:\ |\\?['"],\ ?\\?['"])"""  # between two words of a command, as a shell or a list has them

_TOKENS = (
    Shape("GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), r"gh[pousr]_[A-Za-z0-9][\w.-]{19,}", f"ghs_{FILL}"),
    Shape("GitHub fine-grained token", ("github_pat_",), r"github_pat_\w{20,}", f"github_pat_{FILL}"),
    Shape("GitLab token", ("glpat-", "glcbt-", "gldt-", "glrt-"), r"gl(?:pat|cbt|dt|rt)-[\w.-]{16,}", f"glpat-{FILL}"),
    Shape("AWS access key", ("akia", "asia"), r"A[KS]IA[A-Z0-9]{16}(?![A-Z0-9])", f"AKIA{FILL[:16]}"),
    Shape("Slack token", ("xox",), r"xox[abeprs]-[\w-]{10,}", f"xoxb-{FILL}"),
    Shape("Google API key", ("aiza",), r"AIza[\w-]{35}", f"AIza{FILL[:35]}"),
    Shape("PyPI token", ("pypi-ag",), r"pypi-Ag[\w-]{20,}", f"pypi-Ag{FILL}"),
    Shape("npm or Hugging Face token", ("npm_", "hf_"), r"(?:npm|hf)_[A-Za-z0-9]{34,}", f"hf_{FILL}"),
    Shape(
        "OpenAI or Anthropic key",
        ("sk-",),
        r"sk- (?<![\w-]sk-) (?: (?:proj|ant|svcacct)-[\w-]{20,} | [A-Za-z0-9]{32,} )",
        f"sk-proj-{FILL}",
    ),
    Shape("Stripe key", ("k_live_",), r"[sr]k_live_[A-Za-z0-9]{16,}", f"sk_live_{FILL}"),
    Shape(
        "JSON web token",
        ("eyj",),
        r"eyJ (?<![\w-]eyJ) [\w-]{8,}+ \.eyJ[\w-]{8,}+ \.[\w-]*",
        f"eyJ{FILL}.eyJ{FILL}.{FILL}",
    ),
    Shape(
        "private key",
        ("private key",),
        r"""-----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY[A-Z ]{0,6}-----
        (?P<value> (?:(?!-----)[\s\S]){1,20000}+ (?=-----END)            # to the closing line
                 | (?:(?:\\[rn]|[\s'"+E-]){0,24}[A-Za-z0-9+/=]{16,})+ )  # or, if cut, as far as it looks like a key""",
        f"-----BEGIN RSA PRIVATE KEY-----\nE   {FILL}\nE   ab==\n-----END RSA PRIVATE KEY-----",
    ),
    Shape(
        "end of a value whose name pytest has cut",
        ("...",),
        r"""['"] (?i:api|pass|secr|tok|auth) \w{0,20}+ \.\.\. (?P<value>[^\s'"]{8,120}+) (?=['"]\})""",
        f"{{'a': 1, 'api...{FILL[:12]}'}}",
        Look.ODD,
    ),
    Shape("bearer token", ("bearer ",), r"[Bb]earer\ (?P<value>[\w.~+/=-]{8,})", f"sent Bearer {FILL}", Look.ODD),
)

_IN_URLS = (
    Shape(
        "password in a URL",
        ("://",),
        r"""://[^\s/:'"]{0,200}: (?P<value>[^\s/'"]+) (?=@)""",
        f"postgres://app:{FILL}@2@db/x",
    ),
    Shape(
        "password with a slash in a URL",
        ("://",),
        r"""://[\w.-]{1,200}: (?!\d+[/?]) (?P<value>[\w+=%!-]{1,200}+/[\w+=%!/-]{1,200}+) (?=@)""",
        f"s3://app:{FILL}/{FILL}@bucket",
    ),
    Shape(
        "password in a URL that was cut",
        ("://",),
        r"""://[\w.-]{0,200}: (?!\d+\.) (?P<value>[^\s/'"@.\[\]]{2,200}+) (?=\.\.\.)""",
        f"'postgres://app:{FILL}...:5432/x'",
    ),
    Shape(
        "token as a URL's user",
        ("://",),
        r"://(?P<value>[\w.%~+=-]{12,}+) (?= (?: :(?:x-oauth-basic|\[redacted\])? )? @ )",
        f"git+https://{FILL}@example.com/a.git",
        Look.ODD,
    ),
    Shape("password in a Go DSN", ("@tcp(",), r""":(?P<value>[^\s:'"]{1,200})@tcp\(""", f"app:{FILL}@tcp(db)/x"),
    Shape(
        "signature or code in a URL",
        ("://",),
        r"""[?&;] (?i:sig|(?:x-amz-|x-goog-)?signature|code) = (?P<value>[^\s&'"<>)\]]{16,})""",
        f"https://example.com/a?v=1&sig={FILL}&b=2",
        Look.ODD,
    ),
    Shape(
        "conda channel token",
        ("/t/",),
        r"/t/(?P<value>[a-z]{2}-[\w-]{16,}+|\w{20,}+)(?=/)",
        f"https://conda.anaconda.org/t/ab-{FILL}/team/noarch",
    ),
    Shape(
        "webhook",
        ("hook",),
        r"""(?: hooks\.slack\.com/(?:services|workflows|triggers) | /api/(?:v\d+/)?webhooks(?=/\d{6})  # Slack, Discord
              | \.office(?:365)?\.com/webhook(?:b2)? | hooks\.zapier\.com/hooks/catch )                # Teams, Zapier
        / (?P<value>[\w@./-]{8,})""",
        f"https://hooks.slack.com/services/T01/B02/{FILL}",
    ),
    Shape(
        "any other webhook",
        ("hook",),
        r"hooks?/(?:[\w-]{1,40}/){0,3}?(?P<value>[\w-]{20,})",
        f"https://chat.example.com/hooks/{FILL}",
        Look.RANDOM,
    ),
    Shape(
        "Slack webhook without its host",
        ("/services/t",),
        r"/services/(?P<value>T[A-Z\d]{2,20}/B[A-Z\d]{2,20}/\w{8,})",
        f"Max retries exceeded with url: /services/T01/B02/{FILL}",
    ),
    Shape("Telegram bot", ("/bot",), r"/bot(?P<value>\d{6,12}:[\w-]{30,})", f"/bot123456789:{FILL}/sendMessage"),
)

_IN_COMMANDS = (
    Shape(
        "user and password for curl",
        ("curl",),
        rf"""curl\b [^\n]{{0,300}}? [ '"] (?:-u|--user|--proxy-user) (?:{_GAP}|=)? ['"]?
        [^\s:'"]{{0,100}} : (?P<value>[^\s'"]+)""",
        f"curl -sS -u ci:{FILL} https://example.com",
        Look.ANY,
    ),
    Shape(
        "token as curl's user",
        ("curl",),
        rf"""curl\b [^\n]{{0,300}}? [ '"] (?:-u|--user) {_GAP} ['"]? (?P<value>[\w-]{{16,200}}+) :""",
        f"curl -u {FILL}: https://example.com",
        Look.ODD,
    ),
    Shape(
        "password for MySQL",
        ("mysql",),
        r"""mysql(?:dump|admin)? [ '"] [^\n]{0,200}? (?<=[ '"])-p ['"]? (?P<value>[^\s'",]+)""",
        f"mysql -u root -p{FILL} app",
        Look.ANY,
    ),
    Shape(
        "password after -p",
        ("login", "sshpass", "twine"),
        rf"""(?: (?:docker|podman|registry|oc|az){_GAP}login | sshpass | twine{_GAP}upload )
        (?>[^\n]{{0,200}}? [ '"]-p {_GAP}) ['"]? (?P<value>[^\s'"]+)""",
        f"['docker', 'login', '-u', 'ci', '-p', '{FILL}']",
        Look.ANY,
    ),
    Shape(
        "password for Redis",
        ("redis-cli",),
        rf"""redis-cli [^\n]{{0,200}}? [ '"]-a {_GAP} ['"]? (?P<value>[^\s'"]+)""",
        f"redis-cli -h cache -a {FILL} ping",
        Look.ANY,
    ),
)

SHAPES = (*_TOKENS, *_IN_URLS, *_IN_COMMANDS)
HINTS = frozenset(hint for shape in SHAPES for hint in shape.hints)


def find_shapes(text: str, clues: Set[str]) -> Iterator[Span]:
    """Yield where the text holds a secret of a known shape. `clues` has each of HINTS that the text holds."""
    if clues.isdisjoint(HINTS):
        return
    for shape in SHAPES:
        if clues.isdisjoint(shape.hints):
            continue
        for found in re.finditer(shape.pattern, text, re.VERBOSE):
            group = found.lastgroup or 0
            if shape.look is None or has_look(found[group], shape.look):
                yield found.span(group)
