"""A race is two ordinary games. Start at `referee`, which says who is ahead and who has won."""
