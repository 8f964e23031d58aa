"""The same status-only script on Codecov's parser, which is written in Rust."""

import sys
from pathlib import Path

from test_results_parser import Outcome, parse_junit_xml


def load(folder):
    failed = {}
    for path in Path(folder).rglob("*.xml"):
        job = path.parent.name
        for case in parse_junit_xml(path.read_bytes()).testruns:
            failed[job, case.classname, case.name] = case.outcome in (Outcome.Failure, Outcome.Error)
    return failed


base, head = map(load, sys.argv[1:])
print(sum(failed and not base.get(key) for key, failed in head.items()), "newly failing")
