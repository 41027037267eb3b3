"""The menus between the title and a game, one file for each."""
