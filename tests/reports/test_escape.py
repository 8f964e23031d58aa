from failsdiff.reports.escape import annotation


def test_an_annotation_is_one_line_that_holds_no_other_command():
    written = annotation("error", "a: b, c", "100%\r\n::notice::x ##[group]\x1b", "a,b.py", 3)
    assert written == "::error file=a%2Cb.py,line=3,title=a%3A b%2C c::100%25%0A:\\:notice::x #\\#[group]\\x1b\n"


def test_an_annotation_needs_no_place():
    assert annotation("notice", "failsdiff", "hello") == "::notice title=failsdiff::hello\n"
