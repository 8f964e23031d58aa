"""The test libraries of C++, JavaScript, Java, .NET and Go."""

from failsdiff.failures.styles.style import FLOAT, Style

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
        "Jest",
        "Received difference:",
        r"""Expected:\ (?P<want>NUM)\s++Received:\ (?P<got>NUM)\s++Expected\ precision:\ ++NUM
            \s++Expected\ difference:\ <\ (?P<atol>NUM)\s++Received\ difference:\ ++(?P<abs>NUM)""",
        "",
        "Expected: 4\nReceived: 4.02\n\nExpected precision:    2\n"
        "Expected difference: < 0.005\nReceived difference:   0.02",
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
             expected:\ ?<(?P<want>{FLOAT})>\ but\ was:\ ?<(?P<got>{FLOAT})>(?P<plain>)""",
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
