"""Failure text to facts (`analyse`), and what follows: the same or not (`compare`), what changed, which cause."""
