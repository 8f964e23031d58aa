"""The output of `go test -json` after `jq`, which spreads each event over several lines."""

import io
from collections.abc import Iterator
from typing import TextIO

from failsdiff.loader import gojson
from failsdiff.loader.jsontext import unindented
from failsdiff.model.run import Environment, Report, Unread


def read(text: TextIO) -> Iterator[Report | Environment | Unread]:
    return gojson.read(io.StringIO("".join(unindented(text))))
