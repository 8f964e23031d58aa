"""Read a text as the loader does, and what must hold for every format."""

import io

from failsdiff.loader.formats import reader_for
from failsdiff.model.run import Names, Status, Unread


def reports(text):
    reader = reader_for(text)
    return [each for each in reader.read(io.StringIO(text)) if not isinstance(each, Unread)] if reader else []


def report(text):
    (only,) = reports(text)
    return only


def statuses(found):
    return {test: Status(status).name.lower() for test, status in found.results.by_test().items()}


def failing(found):
    return {test for test, status in statuses(found).items() if status == "failed"}


def gaps(found):
    return [gap.kind.value for gap in found.gaps]


def said(found, test):
    """The text of a test's failures."""
    return "\n".join(failure.message + failure.body for failure in found.results.failures[test])


def assert_no_cut_hides_a_failure(text):
    """Wherever the text is cut, no failing test is named as passing, and none could be taken for fixed."""
    failed = failing(report(text))
    assert failed
    for end in range(len(text)):
        for part in reports(text[:end]):
            for test in failed - failing(part):
                assert part.results.status(test) is Status.ABSENT or part.gaps, (test, text[:end])
                in_doubt = part.gaps or test.startswith(part.unreached)
                assert in_doubt or part.names is not Names.FAILURES, (test, text[:end])
