"""Drawing a game in play. It reads the state and the events, and changes neither."""
