"""A player that needs no hands: it predicts the ball and answers with an `Intent`."""
