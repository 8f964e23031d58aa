"""The test libraries of C++, JavaScript, Java, .NET and Go."""

from failsdiff.failures.assertions import FLOAT, Style

STYLES = (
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
        "Jest and Vitest, the distance that follows from the values",
        "eceived difference",
        r"""Expected\ precision:\ ++NUM\s++Expected\ difference:\ <\ (?P<atol>NUM)\s++Received\ difference:.*+
          | ,\ received\ difference\ is\ NUM,\ but\ expected\ (?P<atol_>NUM)""",
        "",
        "expected 4.02 to be close to 4, received difference is 0.02, but expected 0.005",
    ),
    Style(
        "JUnit",
        "> but was:",
        rf"""(?:(?<=index\ )(?:\[\d++\])++,\ |(?<=element\ )(?:\[\d++\])++;\ )?
             expected:\ ?<(?P<want>{FLOAT})>\ but\ was:\ ?<(?P<got>{FLOAT})>(?P<plain>)""",
        "not the expected value",
        "expected: <4.0> but was: <4.02>",
    ),
    Style(
        "NUnit, where arrays differ",
        "Values differ at index",
        r"Values\ differ\ at\ index\ \[[\d,]++\](?=\s++Expected:\ \S++\ \+/-)",
        "Values differ",
        "Values differ at index [3]\n  Expected: 4.0d +/- 0.001d",
    ),
    Style(
        "Hamcrest",
        "a numeric value within",
        r"""a\ numeric\ value\ within\ <(?P<atol>NUM)>\ of\ <(?P<want>NUM)>
            \s++but:\ <(?P<got>NUM)>\ differed\ by\ .*+""",
        "a close value",
        "Expected: a numeric value within <0.001> of <4.0>\n but: <4.02> differed by <0.019> more than delta <0.001>",
    ),
    Style(
        "Boost.Test",
        " exceeds ",
        r"""\[(?P<left>NUM)\ !=\ (?P<right>NUM)\][.:]\ (?i:relative\ difference|absolute\ value)\ exceeds\ tolerance
            \ \[\|?NUM\|?\ >\ (?P<rtol>NUM)\]
          | difference\{NUM%?\}\ between\ (?P<a>[^{\n]{1,200}+)\{(?P<left_>NUM)\}
            \ and\ (?P<b>[^{\n]{1,200}+)\{(?P<right_>NUM)\}\ exceeds\ (?P<percent>NUM)%?""",
        r"not close \g<a> \g<b>",
        "check a == b has failed [4.02 != 4]: relative difference exceeds tolerance [0.005 > 0.001]",
    ),
    Style(
        "testify, InEpsilon",
        "Relative error is too high",
        r"(?<=too\ high):\ (?P<rtol>NUM)\ \(expected\)\s++<\ (?P<rel>NUM)\ \(actual\)",
        "",
        "Relative error is too high: 0.001 (expected)\n        < 0.005 (actual)",
    ),
    Style(
        "testify, InDelta",
        "Max difference between",
        r"""Max\ difference\ between\ (?P<want>NUM)\ and\ (?P<got>NUM)
            \ allowed\ is\ (?P<atol>NUM),\ but\ difference\ was\ NUM""",
        "not close",
        "Max difference between 4 and 4.02 allowed is 0.001, but difference was -0.02",
    ),
)
