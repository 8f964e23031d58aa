"""The wordings of assertion libraries, as one table. Rows apply in order, each to what the earlier ones left."""

from failsdiff.failures.styles import arrays, languages, python, rewordings
from failsdiff.failures.styles.style import Style

STYLES = (*arrays.STYLES, *python.STYLES, *languages.STYLES, *rewordings.STYLES)

__all__ = ["STYLES", "Style"]
