"""Series of runs: when a failure began, and whether it comes and goes."""
