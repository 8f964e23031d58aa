"""The floor: check that the XML is well formed, on one core, and keep nothing."""

import sys
from pathlib import Path
from xml.parsers import expat

for folder in sys.argv[1:]:
    for path in Path(folder).rglob("*.xml"):
        expat.ParserCreate().Parse(path.read_bytes(), True)
