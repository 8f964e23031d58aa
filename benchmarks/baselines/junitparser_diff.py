"""What a user would write instead: which tests newly fail, by status alone."""

import sys
from pathlib import Path

from junitparser import Error, Failure, JUnitXml


def load(folder):
    failed = {}
    for path in Path(folder).rglob("*.xml"):
        job = path.parent.name
        for suite in JUnitXml.fromfile(str(path)):
            for case in suite:
                failed[job, case.classname, case.name] = any(isinstance(r, Failure | Error) for r in case.result)
    return failed


base, head = map(load, sys.argv[1:])
print(sum(failed and not base.get(key) for key, failed in head.items()), "newly failing")
