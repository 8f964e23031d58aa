"""Compare two CI runs."""
