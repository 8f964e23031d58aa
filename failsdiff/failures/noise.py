"""What varies between two runs of the same code. Only that is masked: `float16` is not `float32`."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from failsdiff.failures.measurements import CLOSENESS
from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import COMPARISON
from failsdiff.failures.traces.frames import CHECKOUT
from failsdiff.model.failure import Masked

_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_HEX_AS_ZERO = bytes.maketrans(b"123456789abcdefABCDEF", b"0" * 21)


class Noise(NamedTuple):
    """A pattern's group `noise` is replaced. A match without that group is a look-alike, and stays."""

    name: str
    hints: tuple[str, ...]  # the pattern is tried only on text that holds one, with 0 standing for any digit
    pattern: str
    replacement: str | Callable[[str], str]
    example: str  # is masked
    look_alike: str  # is left alone
    in_names: bool = False  # applies to test IDs too
    unless: str = ""  # a pattern for texts to which it does not apply


def _slashes(path: str) -> str:
    escapes = path[1] != ":" and "." not in path[-6:-1] and pattern(r"\\[ntrxu]").search(path)
    return path if escapes else pattern(r"\\+").sub("/", path)


def _temporary(path: str) -> str:
    """Return a temporary path with its random parts masked. The file's name stays, unless it is random too."""
    first, *rest = (part for part in pattern(_TEMPORARY_ROOT).sub("", path, 1).split("/") if part not in ("", ".."))
    if not rest and "." in first and not pattern(r"^\.?te?mp|\d{3}|\d[A-Za-z_]|[a-z][A-Z]\w{0,9}\.").search(first):
        return f"<tmp>/{first}"
    if not rest:
        return "<tmp>" + "".join(pattern(r"(?<=.)\.[a-z]{1,5}$").findall(first))
    return "/".join(["<tmp>", *(pattern(_RANDOM_NAME).sub("*", part) for part in rest)])


def _sorted_items(items: str) -> str:
    parts = items.split(", ")
    if "[" in items or "(" in items:
        parts = pattern(r"(?:[^,(\[]|\([^()]*+\)|\[[^\[\]]*+\]|,(?!\ ))++").findall(items)
        parts = [part.strip() for part in parts]
    return ", ".join(sorted(parts)) if ", ".join(parts) == items else items


def _sorted_lines(lines: str) -> str:
    return "".join(sorted("\n" + line.strip() for line in lines.split("\n")[1:]))


HEX = "\0"  # the hint for hex digits in the form of a UUID
_TEMPORARY_ROOT = r"""
    (?: (?:/private)?(?:/var)?/tmp | (?:/private)?/var/folders/[\w+-]++/[\w+-]++/T | /dev/shm
      | [A-Za-z]:/(?:Users/[^/\n]{1,40}/AppData/Local/|Windows/)?(?i:te?mp)
      | (?:/(?:home|Users)/runner/work|[A-Z]:/a)/_temp )
    (?: /pytest-of-[^/\s]++ (?:/pytest-\d++(?=/\w))? (?:/popen-gw\d++(?=/\w))? )?
"""
_RANDOM_NAME = r"""
    ^\.?tmp\w{6,10} | (?<![^\W_])(?=[a-f]*+\d)[\da-f]{8,}+ | \d{5,}+
  | (?<=[-_.])(?=[a-z]{0,7}[\dA-Z])(?=\d{0,7}[A-Za-z])(?![a-z]+\d\d?$)[^\W_]{6,8}$
"""

NOISE = (
    Noise(
        "path separator",
        ("\\",),
        r"(?<![\w.~-]) (?P<noise> (?:[A-Za-z]:|[\w.~-]++|\(x86\)) (?:\\++[\w.~@-]++)++ )",
        _slashes,
        r"no such file: data\in\rates.csv",
        r"'one\ntwo'",
        in_names=True,
    ),
    Noise("path class", ("Path(",), r"\b(?P<noise>Posix|Windows)Path\(", "", "PosixPath('a')", "XPath('a')"),
    Noise(
        "UUID",
        (HEX,),
        r"""(?<![\da-fA-F]) (?P<noise> [\da-fA-F]{8} (?: (?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}
                                                       | [\da-f]{4}4[\da-f]{3}[89ab][\da-f]{15} ) ) (?![\da-fA-F])""",
        "<uuid>",
        "order 0b1f6c1e-52d3-4c0a-9e57-3d1a8c7f2b90",
        "md5 d41d8cd98f00b204e9800998ecf8427e",
        in_names=True,
    ),
    Noise(
        "shortened UUID",
        ("<uuid>",),
        r"(?P<noise> (?<=')[\da-f-]++\.\.\.(?:[\da-f-]++(?='))? | \.\.\.[\da-f-]++(?=') )",
        "...",
        "['0b1f6...'] != [] at 0b1f6c1e-52d3-4c0a-9e57-3d1a8c7f2b90",
        "'d41d8cd9...f8427e'",
    ),
    Noise(
        "temporary folder",
        ("/tmp/", "/var/folders/", "emp/", "EMP/", "/dev/shm/"),
        rf"(?<![\w.>-]) (?P<noise> {_TEMPORARY_ROOT} /\.?\w (?:[\w/@~+-]|\.++(?=[\w/])|<uuid>)*+ )",
        _temporary,
        "/tmp/pytest-of-ci/pytest-7/test_load0/rates.csv",
        "/srv/tmp/rates.csv",
        in_names=True,
    ),
    Noise(
        "temporary name",
        ("tmp",),
        r"\b(?P<noise>tmp(?=[a-z]{0,7}[\d_])[a-z\d_]{8})\b",
        "<tmp>",
        "tmpa8_k2x0q",
        "tmp_path",
    ),
    Noise(
        "install prefix",
        ("-packages/", "node_modules/", "/lib/python", "/bin/python", "/hostedtoolcache/", "/work/", ":/a/", "/__w/"),
        rf"""(?<![\w./:@~+-]) (?P<noise>
                (?:[A-Z]:/(?:Users/)?\w++(?:\ [\w()]++){{1,2}}(?=/))?  # Program Files, or a user's full name
                [\w./:@~+-]{{0,300}} (?:(?:site|dist)-packages|node_modules|/lib/python3\.\d+t?)/
              | [\w./:@~+<>-]{{0,300}}/bin/(?=python)
              | (?:/opt|/Users/runner|C:)/hostedtoolcache/(?:windows/)?\w+/[\w.-]+/\w+/(?:[Ll]ib/)?
              | (?:file://)? {CHECKOUT} )""",
        "",
        "/opt/env/lib/python3.12/site-packages/yaml/loader.py",
        "/etc/shop/rates.csv",
    ),
    Noise(
        "extension module's tag",
        (".cpython-0", ".cp000-"),
        r"(?P<noise>\.cp(?:ython-)?3\d++t?-[\w-]++)\.(?:so|pyd)\b",
        "",
        "_fast.cpython-312-x86_64-linux-gnu.so",
        "fast-1.0-cp312-cp312-linux_x86_64.whl",
    ),
    Noise(
        "C++ signature",
        ("::",),
        r"""(?<![\w./:-]) (?P<noise> [\w./:-]{1,300}\.(?:cc|cpp|cu|h|hpp):\d++\ [^(\n]{0,200}::[^(\n]{1,200}+
            \( (?:[^()\n]|\([^()\n]{0,300}+\)){0,2000}+ \) (?:\ const)? (?:::<lambda\([^()\n]*+\)>)*+
            (?:\ \[with\ [^\]\n]{0,2000}+\])? )""",
        lambda signature: "<" + signature.partition(" ")[0].rpartition(":")[0].rpartition("/")[2] + ">",
        "/src/graph.cc:81 void net::Graph::Check(const Node&, int) cycle found",
        "std::vector::at(3) is out of range",
    ),
    Noise(
        "memory address",
        ("0x", " 0000"),
        r"""\b(?P<noise>
                (?<=\bat\ )0x[\da-fA-F]{5,16}
              | 0x(?:0000)? (?: (?:7f|5[56]|c0(?=00))[\da-f]{8,10}  # where Linux and Go put stacks and heaps
                              | (?![fF]{8}|\w{1,4}0{8}\b) [\da-fA-F]{8,11}[048cC] )  # aligned, and no bit mask
              | (?<=\ )0000[\dA-F]{12} )\b""",
        "<address>",
        "<Cart object at 0x7f01c2a4be50>",
        "status 0xC0000005",
        in_names=True,
    ),
    Noise(
        "object id",
        ("@", "id=", "id 000000000000", "id: 000000000000", "$$Lambda"),
        r"""(?P<noise> (?<=[\w;\]]@)(?=[a-f]{0,7}\d)[\da-f]{5,8}(?![\w-]|\.\w) | (?<=\$\$Lambda)\$\d+
                     | (?<=\bid=')\d{9,} | (?:(?<=\bid[=\ ])|(?<=\bid:\ ))\d{12,} )""",
        "<id>",
        "shop.Cart@5e91993f",
        "mail to ann@decade.example, id=42",
        in_names=True,
    ),
    Noise(
        "shortened value",
        ("...",),
        r"""(?P<noise> \b[\da-f]{8}-[\da-f-]++\.\.\.[\da-f-]*+
                     | (?:\b0x[\da-fA-F]*+|(?<![\w.])\d++\.\d*)\.\.\.[\da-fA-Fx.]*+
                     | \.\.\.(?:[\w ]{0,16}<address>|[\da-fA-Fx]{1,18})(?=>) | \.\.\.\d++(?:\.\d++)? )""",
        "...",
        "{'cart': <Car...01c2a4be50>}",
        "'north...south'",
    ),
    Noise(
        "timestamp",
        ("0:00", "datetime(", "tv_sec", "00000000_0", "00000000-0", "00000000T0"),
        r"""\b\d\d:(?:00|15|30|45):00(?!\d|[.,]0*+[1-9])  # a round time was chosen, not read from a clock
          | (?<![^\W_])(?P<noise>
                20\d\d[01]\d[0-3]\d[_T-][0-2]\d[0-5]\d[0-5]\d(?!\d)
              | (?: \d{4}[-/]\d\d[-/]\d\d[T\ ] | (?:[A-Z][a-z]{2},?\ ){1,2}\ ?\d\d?\ (?:[A-Z][a-z]{2}\ \d{4}\ )? )?
                (?!\d\d:(?:00|15|30|45):00(?!\d|[.,]0*+[1-9])) (?<!:) \d\d?:\d\d:\d\d(?![:\d]) (?:[.,]\d++)?
                (?:\ [-+]\d{4}\ \w+\ m=\+[\d.]++)?
              | (?<=datetime\()\d{4}(?:,\ \d\d?){5},\ \d{1,6} | tv_sec:\ \d++,\ tv_nsec:\ \d++ )""",
        "<time>",
        "expired at 2031-05-17T08:41:09.120",
        "due 2031-05-17, opens 2031-05-17 09:00:00",
        in_names=True,
    ),
    Noise(
        "Unix time",
        ("0000000000",),
        r"(?P<noise> 1 (?<!\.1) (?<![^\W_]1) [6-9](?!\d{0,3}0{5})\d{8} (?:\d{3}){0,3} (?:\.\d++)? ) (?!\d)",
        "<time>",
        "token issued 1767312451",
        "limit 2147483647, size 1700000000",
    ),
    Noise(
        "duration",
        ("0s", "0 s", "0ms", "0 ms", "0 milli", "0ns", "0 ns", "0us", "0\u00b5s", "0 min", "lapsed", "uration", "took"),
        r"""(?: \b(?:got|want|[Ee]xpected|[Aa]ctual|Received|was):?\ ++<? | [=!]=\ | assert\ | ['"] )
            \d[\d.hm]*+  # a value that was compared
          | (?i:timeout|limit)(?:=|\ of\ |\ \(?>) \d++(?:\.0)?+(?!\.\d)  # a limit that was set
          | (?<![\w.]) (?P<noise>
                (?:\d++h)?(?:\d++m\ ?)? \d++(?:[.,]\d++)?(?:e-\d+)?
                \ ?(?:[mnu\u00b5]?s|secs?|(?:milli)?seconds?|min(?:utes?)?)\b
              | (?:(?<=lapsed[=\ ])|(?<=lapsed:\ )|(?<=uration[=\ ])|(?<=uration:\ )|(?<=took\ )) \d++\.\d++ )""",
        "<duration>",
        "no answer after 2.031s",
        "got 90s, want 60s",
    ),
    Noise(
        "port",
        (":0000", " 0000", "=0000"),
        r"""(?: (?:localhost|::1?|\d\.\d{1,3}|\]|//[\w.-]{1,80}+): | \b[Pp]ort[\ =:]{1,2}
              | (?:\.\d{1,3}|localhost|::1?)',\ )
            (?!(?:1433|3306|5432|5672|6379|8080|8443|9092|9200|11211|27017)\b)  # services that are known by their port
            (?P<noise>\d{4,5})\b""",
        "<port>",
        "127.0.0.1:40213 refused",
        "localhost:5432 refused",
    ),
    Noise(
        "process or thread id",
        ("pid(s)", "started ", "stopped ", "==0"),
        r"""(?: pid\(s\)\  | \b(?:started|stopped)\ (?:daemon\ )?(?=\d{4}) | ==(?=\d++==) )
            (?P<noise> \d++(?:,\ \d++)*+ ) \b""",
        "<id>",
        "<Thread(worker, started 6123)>",
        "started 3 workers",
    ),
    Noise(
        "worker name",
        ("gw0",),
        r"(?<![^\W_])(?P<noise>gw\d++)(?![^\W_])",
        "<worker>",
        "worker 'gw3' crashed",
        "gw3a is down",
    ),
    Noise(
        "line and column",
        (":0", "ine 0", "s(0", "c(0", "p(0", "x(0", "h(0", "u(0"),
        r"""(?: \.(?:pyx?|[cm]?[jt]sx?|java|kt|scala|cs|go|rs|rb|php|c|cc|cpp|cxx|cu|h|hpp|swift)(?::|\((?=[\d,]++\)))
              | \b[Ll]ine\ )
            (?P<noise> \d++ (?:[:,]\d++ | ,?\ col(?:umn)?\ \d++ (?:\ \(char\ \d++\))? )? )""",
        "<line>",
        "see rates.py:118",
        "ratio 16:9, pipeline 3",
    ),
    Noise(
        "doctest source",
        (">>> ",),
        r"(?P<noise>\A(?:\d{3,}+(?:\ .*+)?\n)*\d{3,}+)(?=\ ++>>>\ )",
        "",
        "011 Adds up.\n012 >>> total()",
        "404 is not >>> 2",
    ),
    Noise(
        "NumPy scalar",
        ("np.",),
        r"\b(?P<noise>np\.(?:(?:float|u?int|complex)\d++|str_|bytes_)\([^()\n]{1,200}+\)|np\.(?:True|False)_)",
        lambda scalar: scalar.partition("(")[2][:-1] or scalar[3:-1],
        "np.float32(0.25)",
        "dtype np.float32",
    ),
    Noise(
        "pytest's advice",
        ("identical", "Full diff"),
        r"(?P<noise> ,\ use\ -vv?\ to\ show | (?<=Full\ diff:)\ \(-:.* )",
        "",
        "Omitting 2 identical items, use -vv to show",
        "2 identical items",
    ),
    Noise(
        "set order",
        ("{",),
        r"(?<!\w)\{(?P<noise>(?!\ )[^{}\n]{1,5000}+)\}",  # a sequence has a type before it in Go, and padding in C++
        _sorted_items,
        "{'tea', 'mug'}",
        "shape {3,2}, { 3, 2 }, []int{3, 2} and ['tea', 'mug']",
    ),
    Noise(
        "list order",
        ("', ", "'), "),
        r"\[(?P<noise>(?:(?:\w++\()?'[^'\n]*+'\)?(?:,\ |(?=\]))){4,}+)\]",
        _sorted_items,
        "unknown keys ['tea', 'mug', 'pot', 'cup']",
        "['tea', 'mug', 'pot', 'cup'] != []",
        unless=rf"{COMPARISON} | (?i:order|sort|sequence)",
    ),
    Noise(
        "printed data",
        ("0.000000",),
        r"\[(?P<noise> (?: [\s,]*+ -?\d++\.\d{5,}+(?:e[-+]\d++)? ){3,}+ \s*+ )\]",
        "<floats>",
        "not a matrix: [0.278680 0.565000 0.123140]",
        "[0.278680 0.565000 0.123140] != []",
        unless=rf"{CLOSENESS} | (?i: [=!]= | equal | match | differ | actual | received | want )",
    ),
    Noise(
        "container that was searched",
        (" in ",),
        r"\Aassert\ \S++\ (?:not\ )?in\ (?P<noise> (?=.*\.\.\.) [\w\[{] (?s:.*) )",  # shortened, so a sample
        "...",
        "assert 'tea' in ['cup', 'mug', ...]",
        "assert 'tea' in ['cup', 'mug']",
    ),
    Noise(
        "pointer and guess",
        ("^", "Did you mean"),
        r"(?P<noise> ^\ *+\?[\ \t^+-]++$ | ^[\ ~]*+\^[~^]*+\ *+$ | \.?\s*+Did\ you\ mean\b[^?\n]*+\? )",
        "",
        "no table stock\nDid you mean 'stack'?",
        "2^8 is too large",
    ),
    Noise(
        "order of a set's lines",
        (" set:", " set but not", "Differing items:"),
        r"""(?:Extra\ items\ in\ the\ \w+\ set|set\ but\ not\ the\ \w+|Differing\ items):
            (?P<noise>(?:\n\ *+(?!Extra\ items|Items\ in|Full\ diff|Left\ con|Right\ con)\S.*+)++)""",
        _sorted_lines,
        "Extra items in the left set:\n'tea'\n'mug'",
        "steps to set:\n'tea'\n'mug'",
    ),
)


def mask(text: str, ignored: tuple[str, ...] = (), seen: list[Masked] | None = None, *, name: bool = False) -> str:
    """Return the text without its noise. What was replaced is added to `seen`."""
    text = without_ignored(text, ignored, seen)
    outline = _outline(text)
    last = None
    for hint, rule in _hints(name):
        if hint in outline and rule is not last:
            last = rule
            if rule.unless and pattern(rule.unless).search(text):
                continue
            masked = pattern(rule.pattern).sub(partial(_replace, rule, seen), text)
            if masked != text:
                text, outline = masked, _outline(masked)
    return text


def without_ignored(text: str, ignored: tuple[str, ...], seen: list[Masked] | None = None) -> str:
    for expression in ignored:
        if seen is not None:
            seen += (Masked("--ignore-text", found[0], "") for found in re.finditer(expression, text) if found[0])
        text = re.sub(expression, "", text)
    return text


def _outline(text: str) -> str:
    """Return the text with 0 for every digit, and HEX after it if it may hold a UUID."""
    raw = text.encode(errors="replace")
    hexadecimal = raw.translate(_HEX_AS_ZERO)
    uuid = b"0-0000-0000-0" in hexadecimal or b"0" * 32 in hexadecimal
    return raw.translate(_DIGITS_AS_ZERO).decode() + (HEX if uuid else "")


@cache
def _hints(name: bool) -> tuple[tuple[str, Noise], ...]:
    return tuple((hint, rule) for rule in NOISE if rule.in_names or not name for hint in rule.hints)


def _replace(rule: Noise, seen: list[Masked] | None, found: re.Match[str]) -> str:
    noise = found["noise"]
    if noise is None:
        return found[0]
    replacement = rule.replacement if isinstance(rule.replacement, str) else rule.replacement(noise)
    if seen is not None and replacement != noise:
        seen.append(Masked(rule.name, noise, replacement))
    start, end = found.span("noise")
    return found.string[found.start() : start] + replacement + found.string[end : found.end()]


def mask_name(test: str) -> str:
    """Return a test ID without the noise that names can hold."""
    if "(line " in test:  # a Rust doctest
        test = pattern(r"\(line\ \d+\)").sub("(line <line>)", test)
    return mask(test, name=True)
