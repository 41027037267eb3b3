"""Runs: levels made from a seed, and the perks that are picked between them."""
