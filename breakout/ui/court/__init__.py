"""Drawing a game in play. It reads the game and the events, and changes neither."""
