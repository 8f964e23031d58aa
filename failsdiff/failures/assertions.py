"""The wordings of closeness assertions. A group's name gives the role of what it matches.

abs, rel, ulps          error sizes
count, total, share     mismatched elements: how many, of how many, in percent
atol, rtol, places...   tolerances (see numbers.py)
got, want               the two values
left, right             the same, where the wording does not say which is expected
gots, wants, sample     printed arrays, and one pair of their elements
scale                   the value that a printed tolerance was worked out from
plain                   matches where no tolerance is stated, so the values are held to the rule for floats as well

A name may end in underscores, so that two alternatives can use it.
"""

from typing import NamedTuple


class Style(NamedTuple):
    name: str
    hint: str  # the pattern is tried only on text that holds this
    pattern: str
    wording: str  # stands for the match, whichever release of the library wrote it; may name groups, as \g<name>
    example: str


_PLUS_MINUS = r"\ (?:\u00b1|\ufffd{1,2}|\u00c2\u00b1|\+/?-|\\xb1|\?)\ "
_WHERE = r"(?:\n\ *+\+\ ++(?:where|and)\ .*+)*+"  # pytest's account of how each value came about
_FLOAT = r"(?=-?\d++[.eE]|NaN|-?Infinity|-?nan|-?inf)NUM"
_ARRAY = r"\((?:[^()]|\([^()]*+\))*+\)?"  # the brackets of array(...), which may be cut off
_TENSOR = rf"(?:array|tensor){_ARRAY}"

STYLES = (
    Style(
        "mismatched elements",
        "Mismatched elements: ",
        r"Mismatched\ elements:\ (?P<count>\d++)\ /\ (?P<total>\d++) (?:\ \([\d.e-]++%\)|:)?",
        "",
        "Mismatched elements: 3 / 40 (7.5%)",
    ),
    Style("NumPy before 1.18", "ismatch", r"(?:^\ *+Mismatch:|\(mismatch)\ (?P<share>NUM)%\)?", "", "Mismatch: 7.5%"),
    Style(
        "torch, absolute",
        "bsolute difference: ",
        r"""(?:Greatest\ a|\bA)bsolute\ difference:\ (?P<abs>NUM) (?:\ at\ index\ (?:\([\d, ]*+\)|\d++))?
            (?:\ \(up\ to\ (?P<atol>NUM)\ allowed\))?""",
        "",
        "Greatest absolute difference: 0.02 at index (1, 0) (up to 1e-05 allowed)",
    ),
    Style(
        "torch, relative",
        "elative difference: ",
        r"""(?:Greatest\ r|\bR)elative\ difference:\ (?P<rel>NUM) (?:\ at\ index\ (?:\([\d, ]*+\)|\d++))?
            (?:\ \(up\ to\ (?P<rtol>NUM)\ allowed\))?""",
        "",
        "Relative difference: 0.02 (up to 0.001 allowed)",
    ),
    Style(
        "torch, scalars",
        "Scalars are not",
        r"(?<=close!|equal!) \s++ Expected\ (?P<want>NUM)\ but\ got\ (?P<got>NUM)\.?",
        "",
        "Scalars are not close!\n\nExpected 4.0 but got 4.02.",
    ),
    Style(
        "NumPy and approx, absolute",
        "Max absolute",
        r"Max\ absolute\ difference(?:\ among\ violations)?:\ (?P<abs>NUM)",
        "",
        "Max absolute difference among violations: 0.02",
    ),
    Style(
        "NumPy and approx, relative",
        "Max relative",
        r"Max\ relative\ difference(?:\ among\ violations)?:\ (?P<rel>NUM)",
        "",
        "Max relative difference: 0.02",
    ),
    Style(
        "NumPy, tolerance",
        "Not equal to tolerance",
        r"tolerance\ rtol=(?P<rtol>NUM),\ atol=(?P<atol>NUM)",
        "tolerance",
        "Not equal to tolerance rtol=1e-07, atol=0",
    ),
    Style(
        "NumPy, decimals",
        "equal to ",
        r"equal\ to\ (?:(?P<places>\d++)\ decimals|(?P<digits>\d++)\ significant\ digits:?)",
        "equal",
        "Arrays are not almost equal to 6 decimals",
    ),
    Style(
        "NumPy, ULP",
        " ULP (max",
        r"(?:\b[XY]\ and\ [XY]|Arrays)\ are\ not\ (?:almost\ )?equal\ (?:up\ )?to\ (?P<maxulp>NUM)\ ULP"
        r"\ \(max\ (?:difference\ )?is\ (?P<ulps>NUM)(?:\ ULP)?\)",
        "Arrays are not equal",
        "Arrays are not almost equal up to 1 ULP (max difference is 52 ULP)",
    ),
    Style(
        "NumPy, listed mismatches",
        " at ind",
        r"(?:First\ \d++\ mismatches\ are|Mismatch(?:es)?)\ at\ ind(?:ex|ices): (?:\n\ *+\[.*+)*+",
        "",
        "Mismatch at index:\n [2]: 4.02 (ACTUAL), 4.0 (DESIRED)",
    ),
    Style(
        "NumPy, NaN or infinity",
        "location mismatch",
        r"(?:x\ and\ y\ )?[-+]?(?P<abs>nan|inf)\ location\ mismatch:",
        r"\g<abs> location mismatch",
        "x and y nan location mismatch:",
    ),
    Style(
        "NumPy before 2.0",
        " y: ",
        r"^\ *+x:\ (?P<x>(?s:.)*?)(?:^\ *+y:\ |\Z)",
        r"ACTUAL: \g<x>DESIRED: ",
        " x: 1\n y: 2",
    ),
    Style(
        "NumPy, values",
        "ACTUAL: ",
        r"""ACTUAL:\ (?: (?P<got>NUM) \s++ DESIRED:\ (?P<want>NUM)$
                       | (?=(?:masked_)?array\([\[\s]*+(?:NUM|True|False)) (?P<gots>(?s:.)*?)
                         (?:DESIRED:\ (?P<wants>(?s:.)*+)|\Z) )""",
        "",
        " ACTUAL: array([1.  , 4.02])\n DESIRED: array([1., 4.])",
    ),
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
             (?:\s++Index\ ++\|.*+ (?:\n.*?\|\ (?P<scale>NUM){_PLUS_MINUS}(?P<atol>NUM).*+)? (?:\n[^|\n]*+\|.*+)*+ )?
             {_WHERE}""",
        "not equal to approx()",
        "assert [4.02] == approx([4.0])\ncomparison failed.\nIndex | Obtained | Expected\n0 | 4.02 | 4.0 \u00b1 4.0e-06",
    ),
    Style(
        "isclose and allclose",
        "close",
        rf"""^assert\ (?:False|tensor\(False\))\n\ *+\+\ ++where\ \S++\ =\ <[\w -]*?(?P<call>(?:is|all)close)[^\n(]*+
             \((?:(?P<left>NUM),\ (?P<right>NUM)|(?P<gots>{_TENSOR}),\ (?P<wants>{_TENSOR}))
             (?:,\ (?:r(?:el_)?tol=(?P<rtol>NUM)|a(?:bs_)?tol=(?P<atol>NUM)))*+ .*+ {_WHERE}""",
        r"not \g<call>()",
        "assert False\n +  where False = <built-in function isclose>(4.02, 4.0, rel_tol=1e-07)",
    ),
    Style(
        "a distance under a bound",
        "assert ",
        rf"""^assert\ (?:tensor\()?(?P<abs>{_FLOAT})\)?\ <=?\ (?=0\.00|[\d.]++e-|.*+\n.*?\b(?:abs|norm)\b)
             (?P<atol>NUM)$ {_WHERE}""",
        "error is over its bound",
        "assert 0.02 < 1e-06",
    ),
    Style(
        "unittest, a distance under a bound",
        " not less than ",
        rf"\A(?P<abs>{_FLOAT})\ not\ less\ than\ (?:or\ equal\ to\ )?(?=0\.00|[\d.]++e-)(?P<atol>NUM)",
        "error is over its bound",
        "0.02 not less than 1e-06",
    ),
    Style(
        "unittest",
        " within ",
        r"""\A(?:(?P<left>NUM)\ !=\ (?P<right>NUM)|\S++\ !=\ \S++)\ within\ (?:(?P<places>\d++)\ places|(?P<atol>NUM)\ delta)
            (?:\ \((?P<abs>NUM)\ difference\))?""",
        "not almost equal",
        "4.02 != 4.0 within 7 places (0.02 difference)",
    ),
    Style(
        "pandas",
        "values are different (",
        r"""values\ are\ different\ \((?P<share>NUM)\ %\) (?:\n\ *+\[index\]:[^\]]*+\].*+)?
            \s++\[left\]:\ ++(?:\w*Index\()?\[(?=[^\]]*?(?:\d\.\d|\de-|nan))(?P<gots>(?:NUM|[\s,.])*+)\][^\[]*+
            \[right\]:\ ++(?:\w*Index\()?\[(?P<wants>[^\]]*+)\] (?:,\s++dtype=.*+)?
            (?:\s++At\ positional\ index\ \d++,\ first\ diff:\ (?P<sample>NUM\ !=\ NUM))?""",
        "values are different",
        "Series values are different (50.0 %)\n[index]: [0, 1]\n[left]:  [1.0, 4.02]\n[right]: [1.0, 4.0]",
    ),
    Style(
        "xarray, arrays",
        "Differing values:",
        rf"Differing\ values:\s++L\s++(?=array\([\[\s]*+NUM)(?P<gots>{_TENSOR})\s++R\s++(?P<wants>{_TENSOR})",
        "Differing values",
        "Differing values:\nL\n    array([1.  , 4.02])\nR\n    array([1., 4.])",
    ),
    Style(
        "xarray, variables",
        "Differing ",
        r"""^\ *+L\ ++(?P<variable>(?:\*\ )?\S++\ ++(?:\([^()\n]*+\)\ )?float\d++)\ (?:\d++[kMG]?B\ )?(?P<gots>.*+)
            \n\ *+R\ ++(?P=variable)\ (?:\d++[kMG]?B\ )?(?P<wants>.*+)""",
        r"\g<variable>",
        "Differing data variables:\nL   t   (x) float64 16B 1.0 4.02\nR   t   (x) float64 16B 1.0 4.0",
    ),
    Style(
        "googletest, EXPECT_NEAR",
        "The difference between",
        r"""\ is\ (?P<abs>NUM),\ which\ exceeds\ .*,\ where \n.*\ evaluates\ to\ (?P<left>NUM),
            \n.*\ evaluates\ to\ (?P<right>NUM),\ and \n.*\ evaluates\ to\ (?P<atol>NUM)\.?""",
        " is too large",
        "The difference between a and b is 0.02, which exceeds t, where\n"
        "a evaluates to 4.02,\nb evaluates to 4, and\nt evaluates to 0.001.",
    ),
    Style(
        "googletest, EXPECT_DOUBLE_EQ",
        "Expected equality of these values:",
        r"""(?<=these\ values:)(?=(?:\n.*+){0,3}\n\ ++Which\ is:\ (?:-?\d++[.e]|-?nan|-?inf))
            \n(?:(?P<a>.*+)\n\ ++Which\ is:)?\ ++(?P<left>NUM)f?
            \n(?:(?P<b>.*+)\n\ ++Which\ is:)?\ ++(?P<right>NUM)f?$ (?P<plain>)""",
        r"\g<a>\g<b>",
        "Expected equality of these values:\n  a\n    Which is: 4.02\n  b\n    Which is: 4",
    ),
    Style(
        "Catch2",
        "with expansion:",
        r"""with\ expansion:\s++
            (?: (?P<got>NUM)f?\s++(?: ==\s++Approx\(\ (?P<want>NUM)\ \) | is\ within\ (?P<atol>NUM)\ of\ (?P<want_>NUM)
                                    | is\ within\ (?P<maxulp>\d++)\ ULPs\ of\ (?P<want__>NUM)f?\s++\(\[[^\]]*+\]\)
                                    | and\ (?P<right>NUM)f?\ are\ within\ (?P<percent>NUM)%\s++of\s++each\s++other )
              | Approx\(\ (?P<want___>NUM)\ \)\s++==\s++(?P<got_>NUM)f? )""",
        "",
        "CHECK( a == Approx(4.0) )\nwith expansion:\n  4.02 == Approx( 4.0 )",
    ),
    Style(
        "Jest",
        "Received difference:",
        r"""Expected:\ (?P<want>NUM)\s++Received:\ (?P<got>NUM)\s++Expected\ precision:\ ++NUM
            \s++Expected\ difference:\ <\ (?P<atol>NUM)\s++Received\ difference:\ ++(?P<abs>NUM)""",
        "",
        "Expected: 4\nReceived: 4.02\n\nExpected precision:    2\nExpected difference: < 0.005\nReceived difference:   0.02",
    ),
    Style(
        "Jest, NaN",
        "toBeCloseTo",
        r"Expected:\ (?P<want>NUM)\s++Received:\ (?P<got>NUM)",
        "",
        "expect(received).toBeCloseTo(expected)\n\nExpected: 4\nReceived: NaN",
    ),
    Style(
        "Chai and Vitest",
        " to be close to ",
        r"""expected\ (?P<got>NUM)\ to\ be\ close\ to\ (?P<want>NUM)
            (?:\ \+/-|,\ received\ difference\ is\ NUM,\ but\ expected)\ (?P<atol>NUM)""",
        "not close",
        "expected 4.02 to be close to 4 +/- 0.001",
    ),
    Style(
        "JUnit",
        "> but was:",
        rf"""(?:(?<=index\ )(?:\[\d++\])++,\ |(?<=element\ )(?:\[\d++\])++;\ )?
             expected:\ ?<(?P<want>{_FLOAT})>\ but\ was:\ ?<(?P<got>{_FLOAT})>(?P<plain>)""",
        "not the expected value",
        "expected: <4.0> but was: <4.02>",
    ),
    Style(
        "NUnit",
        " +/- ",
        r"""Expected:\ (?P<want>NUM)[dfm]?\ \+/-\ (?:(?P<percent>NUM)[dfm]?\ Percent|(?P<atol>NUM)[dfm]?)
            \s++But\ was:\ ++(?P<got>NUM)[dfm]? (?:\s++Off\ by:.*+)?""",
        "not close",
        "Expected: 4.0d +/- 0.001d\n  But was:  4.02d",
    ),
    Style(
        "MSTest",
        "difference no greater than",
        r"""Expected\ a\ difference\ no\ greater\ than\ <(?P<atol>NUM)>
            \ between\ expected\ value\ <(?P<want>NUM)>\ and\ actual\ value\ <(?P<got>NUM)>""",
        "not close",
        "Expected a difference no greater than <0.001> between expected value <4> and actual value <4.02>",
    ),
    Style(
        "testify",
        "Max difference between",
        r"""Max\ difference\ between\ (?P<want>NUM)\ and\ (?P<got>NUM)
            \ allowed\ is\ (?P<atol>NUM),\ but\ difference\ was\ NUM""",
        "not close",
        "Max difference between 4 and 4.02 allowed is 0.001, but difference was -0.02",
    ),
)
