"""Find the secrets that something names: `password='x'`, `"api_key": "x"`, `--token x`.

A name says how secret its value is likely to be, and the form says how surely what follows is its value.
The value must look as secret as the weaker of the two asks.
"""

import re
from collections.abc import Iterator, Set
from functools import cache, lru_cache
from typing import NamedTuple

from failsdiff.loader.secrets.values import Look, Span, has_look, secrets_in_value

_LONGEST_SOURCE = 300  # characters of an expression that are searched for a name

# where 'x' = Config(...).password
_WHERE = r"""(?:where|and)\ +b?(?P<quote>['"]) (?P<value>[^'"\n]++) (?P=quote)\ =\ (?P<source>.*)"""
# >   assert config.password == expected
# E   AssertionError: assert 'x' == 'y'
_COMPARISON = r"""^(?!E\ ) (?>.*?assert\ ) (?P<source>.*+)\n (?:[ ^~]++\n)? (?P<account>(?:E\ .*+\n?)++)"""
_OPERAND = r"""(?: assert\ b?['"] | \ [=!]=\ b?['"] | ^E\ ++[-+]\ (?=\S++$) ) (?P<value>[^\s'"]++) (?=['"]|$)"""
# What an expression ends in: config.password, get_token(), config["password"], getenv("API_TOKEN")
_LAST_NAME = r"""(?<![\w-]) (?P<name>[\w-]++) (?: \(\) | ['"][)\]] )? \s*$"""


class Name(NamedTuple):
    name: str
    pattern: str  # verbose; matches the end of a name that is spelt as `small_words_like_these`
    look: Look
    example: str


class Form(NamedTuple):
    name: str
    before: str  # verbose; matches what the line holds before the name, up to the name
    between: str  # verbose; matches from the name to its value
    look: Look
    example: str  # with SECRET for the value


# Every name holds one of these. The last three are what pytest's `...` may leave of one.
STEMS = ("pass", "pwd", "_pw", "key", "cookie", "credential", "auth", "session", "word", "oken", "cret")
_SUFFIX = r"[_-]?(?:value|base64|base|b64|hash|data|prod|dev|test|ci|\d)"  # PASSWORD_PROD is one, PASSWORD_FILE is not
_ENDING = rf"(?:wd|phrase|code|orization|[_-]?id)?s?(?:{_SUFFIX})?"

# The first row that matches decides.
NAMES = (
    Name(
        "a key or token of a data structure, a parser or a model",
        r"""(?:^|_) (?: sort | primary | foreign | partition | cache | public | pub | idempotency | row | object | s3
                      | pad | eos | bos | unk | sep | cls | mask | start | end | stop | next | page | continuation
                      | unexpected | expected | current | last | cancellation | duplicate | missing | unknown )
        _(?:key|token)s?$""",
        Look.NEVER,
        "cache_key",
    ),
    Name("a password", r"pass_?(?:word|wd|phrase|code)s?$ | pwd$ | _pw$ | secrets?$", Look.ANY, "PGPASSWORD"),
    Name(
        "a service's password",
        r"(?:db|sql|pg|redis|smtp|mail|ftp|ssh|admin|user|root|proxy|store|key|auth|mq)_?pass$",
        Look.ANY,
        "DB_PASS",
    ),
    Name(
        "a key or token that grants access",
        r"""(?: api | access | secret | private | signing | encryption | master | license | account | subscription )
            _?keys?$
          | (?: api | access | auth | refresh | bearer | session | private | security | secret | bot )_?token$""",
        Look.ANY,
        "X-Api-Key",
    ),
    Name("a header with credentials", r"authorization$ | cookies?$", Look.ANY, "Set-Cookie"),
    Name(
        "what is often a secret",
        r"token$ | (?:^|_)(?:pass|auth|credentials?)$ | session_?id$",
        Look.ODD,
        "vault_token",
    ),
    Name("what is sometimes a secret", r"(?:^|_)(?:key|session|tokens)$", Look.RANDOM, "stripe_key"),
)

_QUOTE = r"""\\{0,7}['"]"""  # escaped once more by each string that it stands in
_OPENS = rf"(?=[bru]?{_QUOTE})"
_MARGIN = r"(?:^|\\n) (?:E\ )? [\s>+<-]*"  # what pytest, a diff, curl or YAML puts at the start of a line

# The first row that matches decides.
FORMS = (
    Form(
        "a name and a value, side by side",
        "",
        rf"{_QUOTE}? (?:,\ ?|\s{{1,20}}) {_QUOTE}? [Vv]alue {_QUOTE}? \ ?[:=]\ ?",
        Look.ANY,
        "{'name': 'DB_PASSWORD', 'value': 'SECRET'}",
    ),
    Form(
        "a quoted value",
        "",
        rf"(?:{_QUOTE}\]?)? [ ]{{0,40}} (?: :\ \w{{1,20}}\ = | => | := | [:=] ) [ ]{{0,40}} {_OPENS}",
        Look.ANY,
        '{\\"password\\": \\"SECRET\\"}',
    ),
    Form("a comparison", "", rf"(?:{_QUOTE}\])? \ [=!]==?\ {_OPENS}", Look.ODD, "assert db.password == 'SECRET'"),
    Form("an array in PHP", r"\[", r"\]\ =>\ ", Look.ANY, "[password] => SECRET"),
    Form("a line of .netrc", r"login\ \S+\ ", r"\ ", Look.ODD, "machine db login ci password SECRET"),
    Form("an option with one dash", r"(?<!\S)-", r"\ (?!-)", Look.ODD, "keytool -storepass SECRET -list"),
    Form("a quoted name", "", rf"{_QUOTE} \ ?(?::|=>)\ ?", Look.ODD, "{'credentials': ('ci', 'SECRET')}"),
    Form("a setting", "", r"=(?![=> ])", Look.ANY, "Server=db;Pwd=SECRET;Pooling=true"),
    Form("a field in Go", r"[{\[ ]", r":(?![:= ])", Look.ANY, "{User:ci Password:SECRET Port:5432}"),
    Form("a line of YAML", _MARGIN, r":[ ]{1,40}(?=\S{1,200}(?:\r?$|\\n|\ \#))", Look.ANY, "E     password: SECRET"),
    Form("a header, a sentence or code", "", r"[ ]{0,40}[:=][ ]{1,40}", Look.ODD, "invalid password: SECRET given"),
    Form("an option", r"(?<![\w-])--", rf"(?:\ |{_QUOTE},\ ?)(?!{_QUOTE}-|-|[A-Z_]+\b)", Look.ANY, "--password SECRET"),
    Form("a pair", rf"[(\[]b?{_QUOTE}", rf"{_QUOTE},\ ?{_OPENS}", Look.ODD, "[(b'x-api-key', b'SECRET')]"),
    Form("an XML element", "<", r">(?=[^<\n]{1,200}</)", Look.ANY, "<password>SECRET</password>"),
    Form("a quotation", "", rf"\ (?:is\ )?{_OPENS}", Look.ODD, "the token 'SECRET' has expired"),
    Form("a cookie in a jar", "<", r"(?<=Cookie)\ ", Look.ODD, "<Cookie sid=SECRET for example.com/>"),
    Form("a call", "", r"(?<=Auth)(?=\()", Look.ODD, "HTTPBasicAuth('ci', 'SECRET')"),
)

_LONGEST_NAME = 80
_LONGEST_MARGIN = 40
_CUT_NAMES = {"sword": "password", "ssword": "password", "assword": "password", "word": "password"}
_CUT_NAMES |= {"oken": "token", "cret": "secret", "ecret": "secret"}


def lowered(text: str) -> str:
    """Return the text in small letters, each in its old place."""
    return text.replace("\u0130", "I").lower()  # a dotted capital I would become two characters


def find_named(text: str, clues: Set[str]) -> Iterator[Span]:
    """Yield where the text holds a value that is named as a secret. `clues` has each of STEMS that the text holds."""
    stems = [stem for stem in STEMS if stem in clues]
    if not stems:
        return
    lower = lowered(text)
    done = 0
    for end in sorted({found.end() for stem in stems for found in _end_of_name(stem).finditer(lower)}):
        if end > done:
            for span in _secrets_after_name(text, end):
                _, done = span
                yield span


@lru_cache(maxsize=1024)
def look_for(name: str) -> Look:
    """Return how a value of that name must look to be a secret."""
    words = re.sub(r"(?<=[a-z\d])(?=[A-Z])|-", "_", name).lower()
    words = re.sub(f"{_SUFFIX}$", "", words)
    if name == "PASS":  # a test that passed
        return Look.NEVER
    look = next((row.look for row in NAMES if re.search(row.pattern, words, re.VERBOSE)), Look.NEVER)
    if look is Look.RANDOM and name.isupper() and name.endswith("_KEY"):  # most likely a variable of the environment
        return Look.ODD
    return look


def _secrets_after_name(text: str, end: int) -> Iterator[Span]:
    """Yield the secrets in the value, if there is one, of the name that ends at `end`."""
    line = text[max(end - _LONGEST_NAME - _LONGEST_MARGIN, 0) : end].rpartition("\n")[2]
    before, name = _split_at_name(line)
    look = look_for(name)
    if look is Look.NEVER or before.endswith("::"):
        return
    for form, between in _forms():
        found = between.match(text, end)
        if found and _fits(form, before):
            yield from secrets_in_value(text, found.end(), max(look, form.look), name, before)
            return


@lru_cache(maxsize=1024)
def _split_at_name(line: str) -> tuple[str, str]:
    """Return what stands before the name that ends the line, and that name."""
    backwards = re.match(r"(?:(?![nt]\\)[\w-])*", line[::-1])  # as far as an escaped line break or tab
    name = backwards[0][::-1].lstrip("-") if backwards else ""
    before = line.removesuffix(name)
    if before.endswith("..."):
        name = _CUT_NAMES.get(name.lower(), name)
    return before, name


@lru_cache(maxsize=1024)
def _fits(form: Form, before: str) -> bool:
    """Return whether the line holds before the name what the form asks for."""
    return not form.before or bool(re.search(f"(?:{form.before})$", before, re.VERBOSE))


@cache
def _end_of_name(stem: str) -> re.Pattern[str]:
    return re.compile(rf"""{stem}{_ENDING}(?=[\\'":=> (\]])""")


@lru_cache(maxsize=1)
def _forms() -> list[tuple[Form, re.Pattern[str]]]:
    """Return each form with its compiled pattern, which most runs never need."""
    return [(form, re.compile(form.between, re.VERBOSE | re.MULTILINE)) for form in FORMS]


def find_asserted(text: str) -> Iterator[Span]:
    """Yield where the text holds the value of an expression that is named as a secret."""
    if "where " in text:
        for found in re.finditer(_WHERE, text, re.VERBOSE):
            if has_look(found["value"], _look_for_expression(found["source"])):
                yield found.span("value")
    if " == " not in text:
        return
    for found in re.finditer(_COMPARISON, text, re.VERBOSE | re.MULTILINE):
        if "==" not in found["source"]:
            continue
        # One side may be no secret, so a plain word stays even beside a password.
        look = max(min(map(_look_for_expression, found["source"].split("==", 1))), Look.ODD)
        operands = re.compile(_OPERAND, re.VERBOSE | re.MULTILINE).finditer(text, *found.span("account"))
        yield from (operand.span("value") for operand in operands if has_look(operand["value"], look))


def _look_for_expression(source: str) -> Look:
    """Return how the value of a Python expression must look to be a secret."""
    found = re.search(_LAST_NAME, source[-_LONGEST_SOURCE:], re.VERBOSE)
    return look_for(found["name"]) if found else Look.NEVER
