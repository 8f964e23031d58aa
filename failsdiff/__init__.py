"""Compare two CI runs: `failsdiff.compare(base, head)` gives the result that the reports print."""

TYPE_CHECKING = False  # nothing is imported before `cli.main` can answer a lack of memory

if TYPE_CHECKING:
    from failsdiff.errors import FailsdiffError as FailsdiffError
    from failsdiff.model.failure import Rules as Rules
    from failsdiff.model.finding import Result as Result
    from failsdiff.model.finding import Verdict as Verdict
    from failsdiff.model.settings import Settings as Settings
    from failsdiff.pipeline import compare as compare

# Imported on use, so that `--help` and each worker load only what they need.
_HOMES = {
    "FailsdiffError": "errors",
    "Result": "model.finding",
    "Rules": "model.failure",
    "Settings": "model.settings",
    "Verdict": "model.finding",
    "compare": "pipeline",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'failsdiff' has no attribute {name!r}")
    return getattr(import_module(f"failsdiff.{_HOMES[name]}"), name)
