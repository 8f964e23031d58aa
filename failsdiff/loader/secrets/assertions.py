"""Find the secrets in pytest's account of a failed assertion, where a value stands apart from its name."""

import re
from collections.abc import Iterator

from failsdiff.loader.secrets.names import look_for
from failsdiff.loader.secrets.values import Look, Span, has_look

_LONGEST_SOURCE = 300  # characters of an expression that are searched for a name

# where 'x' = Config(...).password
_WHERE = r"""(?:where|and)\ +b?(?P<quote>['"]) (?P<value>[^'"\n]++) (?P=quote)\ =\ (?P<source>.*)"""
# >   assert config.password == expected
# E   AssertionError: assert 'x' == 'y'
_COMPARISON = r"""^(?!E\ ) (?>.*?assert\ ) (?P<source>.*+)\n (?:[ ^~]++\n)? (?P<account>(?:E\ .*+\n?)++)"""
_OPERAND = r"""(?: assert\ b?['"] | \ [=!]=\ b?['"] | ^E\ ++[-+]\ (?=\S++$) ) (?P<value>[^\s'"]++) (?=['"]|$)"""
# What an expression ends in: config.password, get_token(), config["password"], getenv("API_TOKEN")
_LAST_NAME = r"""(?<![\w-]) (?P<name>[\w-]++) (?: \(\) | ['"][)\]] )? \s*$"""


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
