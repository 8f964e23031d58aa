"""Find where each failure began: in stored runs, or by a search that runs a command."""
