"""Read a log given as a string, and say briefly what came of it."""

import io

from failsdiff.loader import logs
from failsdiff.model.run import Status


def reports(text):
    return list(logs.read(io.StringIO(text, newline="")))


def only(text):
    (report,) = reports(text)
    return report


def statuses(report):
    return {test: Status(status).name for test, status in report.results.by_test().items()}


def gaps(report):
    return [gap.kind.value for gap in report.gaps]


def bodies(report):
    return [failure.body for failures in report.results.failures.values() for failure in failures]
