"""pytest and unittest."""

from failsdiff.failures.assertions import FLOAT, TENSOR, Style

_PLUS_MINUS = r"\ (?:\u00b1|\ufffd{1,2}|\u00c2\u00b1|\+/?-|\\xb1|\?)\ "
_WHERE = r"(?:\n\ *+\+\ ++(?:where|and)\ .*+)*+"  # pytest's account of how each value came about
_TERM = r"NUM|\(NUM\ [-+*]\ NUM\)"

STYLES = (
    Style(
        "approx, one value",
        "assert ",
        rf"""\bassert\ (?: (?P<got>NUM)\ ==\ (?P<want>NUM){_PLUS_MINUS}(?P<atol>NUM)
                         | (?P<want_>NUM){_PLUS_MINUS}(?P<atol_>NUM)\ ==\ (?P<got_>NUM) )
             (?:\s++comparison\ failed(?:\s++Obtained:.*+)?(?:\s++Expected:.*+)?)? {_WHERE}""",
        "not equal to approx()",
        "assert 4.02 == 4.0 \u00b1 4.0e-06",
    ),
    Style(
        "approx, many values",
        "approx(",
        rf"""^\ *+assert\ (?=.*approx\() .*+ \s++ comparison\ failed\.
             (?:\s++Index\ ++\|.*+ (?:\n.*?\|\ (?P<scale>NUM){_PLUS_MINUS}(?P<atol>NUM).*+)?
                (?:\n[^|\n]*+\|.*+)*+ )?
             {_WHERE}""",
        "not equal to approx()",
        "assert [4.02] == approx([4.0])\ncomparison failed.\n"
        "Index | Obtained | Expected\n0 | 4.02 | 4.0 \u00b1 4.0e-06",
    ),
    Style(
        "isclose and allclose",
        "close",
        rf"""^assert\ (?:False|tensor\(False\))\n\ *+\+\ ++where\ \S++\ =\ <[\w -]*?(?P<call>(?:is|all)close)[^\n(]*+
             \((?:(?P<left>{_TERM}),\ (?P<right>{_TERM})
                 | (?P<gots>{TENSOR}),\ (?P<wants>{TENSOR}))
             (?:,\ (?:r(?:el_)?tol=(?P<rtol>NUM)|a(?:bs_)?tol=(?P<atol>NUM)))*+ .*+ {_WHERE}""",
        r"not \g<call>()",
        "assert False\n +  where False = <built-in function isclose>(4.02, 4.0, rel_tol=1e-07)",
    ),
    Style(
        "a distance under a bound",
        "assert ",
        rf"""^assert\ (?:tensor\()?(?P<abs>{FLOAT})(?:,\ \w++=[^,()\s]++)*+\)?\ <=?
             \ (?=0\.00|[\d.]++e-|.*+\n.*?\b(?:abs|norm)\b)
             (?P<atol>NUM)$ {_WHERE}""",
        "error is over its bound",
        "assert 0.02 < 1e-06",
    ),
    Style(
        "unittest, a distance under a bound",
        " not less than ",
        rf"\A(?P<abs>{FLOAT})\ not\ less\ than\ (?:or\ equal\ to\ )?(?=0\.00|[\d.]++e-)(?P<atol>NUM)",
        "error is over its bound",
        "0.02 not less than 1e-06",
    ),
    Style(
        "unittest",
        " within ",
        r"""\A(?:(?P<left>NUM)\ !=\ (?P<right>NUM)|\S++\ !=\ \S++)
            \ within\ (?:(?P<places>\d++)\ places|(?P<atol>NUM)\ delta)
            (?:\ \((?P<abs>NUM)\ difference\))?""",
        "not almost equal",
        "4.02 != 4.0 within 7 places (0.02 difference)",
    ),
    Style(
        "pytest, how a float or a measured value came about",
        " where ",
        rf"\A(?P<line>assert\ (?=.*?(?:\d\.\d|\ [<>]=?\ \D{{0,30}}\d)).*+)(?=\n\ *+\+\ ++where){_WHERE}",
        r"\g<line>",
        "assert 0.5 > 0.9\n +  where 0.5 = score([0.1, 0.9])",
    ),
)
