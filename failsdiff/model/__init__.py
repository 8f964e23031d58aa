"""Frozen, typed data that the stages of the pipeline hand to each other."""
