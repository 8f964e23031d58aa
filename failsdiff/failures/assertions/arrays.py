"""torch, NumPy, pandas and xarray."""

from failsdiff.failures.assertions import TENSOR, Style

STYLES = (
    Style(
        "mismatched elements",
        "Mismatched elements: ",
        r"Mismatched\ elements:\ (?P<count>\d++)\ /\ (?P<total>\d++) (?:\ \([\d.e-]++%\)|:)?",
        "",
        "Mismatched elements: 3 / 40 (7.5%)",
    ),
    Style("NumPy, a share alone", "ismatch", r"(?:Mismatch:|\(mismatch)\ (?P<share>NUM)%\)?", "", "Mismatch: 7.5%"),
    Style(
        "torch, absolute",
        "bsolute difference: ",
        r"""(?:Greatest\ a|A)bsolute\ difference:\ (?P<abs>NUM) (?:\ at\ index\ (?:\([\d, ]*+\)|\d++))?
            (?:\ \(up\ to\ (?P<atol>NUM)\ allowed\))?""",
        "",
        "Greatest absolute difference: 0.02 at index (1, 0) (up to 1e-05 allowed)",
    ),
    Style(
        "torch, relative",
        "elative difference: ",
        r"""(?:Greatest\ r|R)elative\ difference:\ (?P<rel>NUM) (?:\ at\ index\ (?:\([\d, ]*+\)|\d++))?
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
        rf"Differing\ values:\s++L\s++(?=array\([\[\s]*+NUM)(?P<gots>{TENSOR})\s++R\s++(?P<wants>{TENSOR})",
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
)
