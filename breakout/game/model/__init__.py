"""What a game is made of. Nothing here plays it."""
