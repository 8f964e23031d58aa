"""The job matrix: names to axes, and sets of jobs to words."""

from failsdiff.matrix.axes import Word, axes_of, has_axis, words_of
from failsdiff.matrix.where import Matrix, where_among

__all__ = ["Matrix", "Word", "axes_of", "has_axis", "where_among", "words_of"]
