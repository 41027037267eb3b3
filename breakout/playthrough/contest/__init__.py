"""Players compared on the same games, with no window. Start at `games`, which plays one."""
