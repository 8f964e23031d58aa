"""Make runs by running a command, in a temporary worktree where it needs one."""
