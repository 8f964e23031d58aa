"""Messages that a language or library words differently from one release to the next."""

from failsdiff.failures.assertions import Style

STYLES = (
    Style(
        "a version of two parts, which would pass for a float",
        ".",
        r"""(?<![\w.]) (?=\d++\.\d\d?(?!\w|\.\d))
            (?: (?<=\w[<>=~!]=) | (?<=ersion\ ) | (?<=ersion:\ ) | (?<=ython\ ) | (?<=CUDA\ )
              | (?<=(?i:numpy|torch|scipy|andas)\ )
              | (?=[\d.]++\ (?:or\ (?:later|newer|higher)|(?:is\ )?(?:required|needed|installed))) )""",
        "v",
        "needs engine>=2.10",
    ),
    Style(
        "Python's guess, which only its own tracebacks print",
        ". Did you ",
        r"\.\ Did\ you\ (?:mean:?\ '[\w.]++'|forget\ to\ import\ '\w++')\??(?:\ Or\ did\ you.*+)?$",
        "",
        "name 'pth' is not defined. Did you mean: 'path'?",
    ),
    Style(
        "Python before 3.11, unbound local",
        "referenced before assignment",
        r"(?P<name>(?:local|free)\ variable\ '\w++')\ referenced\ before\ assignment",
        r"cannot access \g<name> where it is not associated with a value",
        "local variable 'n' referenced before assignment",
    ),
    Style(
        "Python before 3.14, division",
        " by zero",
        r"\A(?:float|integer)\ (?:floor\ |division\ or\ )?(?:division|modulo)\ by\ zero",
        "division by zero",
        "float division by zero",
    ),
    Style(
        "Python before 3.12, abstract class",
        " with abstract method",
        r"with\ abstract\ methods?",
        "without an implementation for",
        "Can't instantiate abstract class Till with abstract method ring",
    ),
    Style(
        "Python 3.12, the quotes round abstract methods",
        "for abstract method",
        r"(?:(?<=\ for\ )abstract\ methods?\ |(?<=',\ ))'(?P<name>\w++)'",
        r"\g<name>",
        "without an implementation for abstract methods 'open', 'ring'",
    ),
    Style(
        "Python before 3.12, empty sequence",
        "() arg is an empty",
        r"arg\ is\ an\ empty\ sequence",
        "iterable argument is empty",
        "max() arg is an empty sequence",
    ),
    Style(
        "pytest.raises",
        "DID NOT RAISE <",
        r"DID\ NOT\ RAISE\ <class\ '(?:\w++\.)*+(?P<name>\w++)'>",
        r"DID NOT RAISE \g<name>",
        "DID NOT RAISE <class 'KeyError'>",
    ),
    Style(
        "pandas, the first of the differences that it printed",
        "At positional index",
        r"^(?P<line>\ *+\[right\]:(?!.*\.\.\.).*+)\s++At\ positional\ index.*+",
        r"\g<line>",
        "[right]: [a, z]\nAt positional index 1, first diff: 'b' != 'z'",
    ),
    Style(
        "pandas, the heading that it repeats",
        " are different\n",
        r"\A(?P<subject>.*)\ are\ different\s++(?=(?P=subject)\ )",
        "",
        "Series are different\n\nSeries length are different",
    ),
    Style(
        "Node before 16.9",
        "Cannot read property ",
        r"Cannot\ read\ property\ (?P<name>'[^'\n]*+')\ of\ (?P<owner>\w++)",
        r"Cannot read properties of \g<owner> (reading \g<name>)",
        "Cannot read property 'id' of null",
    ),
    Style(
        "Node before 16.9, assignment",
        "Cannot set property ",
        r"Cannot\ set\ property\ (?P<name>'[^'\n]*+')\ of\ (?P<owner>\w++)",
        r"Cannot set properties of \g<owner> (setting \g<name>)",
        "Cannot set property 'id' of null",
    ),
    Style(
        "Rust before 1.73",
        "`(left ",
        r"""assertion\ failed:\ `\((?P<test>left\ [=!]=\ right)\)`
            \s++left:\ `(?P<a>.*)`,\s++right:\ `(?P<b>[^`\n]*+)`(?P<note>:\ .*+)?""",
        r"assertion `\g<test>` failed\g<note> left: \g<a> right: \g<b>",
        "assertion failed: `(left == right)`\n  left: `1`,\n right: `2`",
    ),
)

# What later releases of Python add to a message. It is a fact, and so is compared where both sides have it.
ADDED_DETAIL = r"""
    \A(?:[\w<>]++\.)++ (?=\w++\(\)\ (?:missing|takes|got)\ )
  | (?<=\ or\ a\ )real\ (?=number)
  | (?<=string\ indices\ must\ be\ integers),\ not\ '\w++'
  | (?<=\(expected\ \d),\ got\ \d++
  | (?<=\ is\ not\ )a\ container\ or\ (?=iterable)
  | \ \(missed\ __\w++\ method\)
  | \Acannot\ use\ '[\w.]++'\ as\ a\ (?:dict\ key|set\ element)\ \( | (?<=')\)\Z
"""
