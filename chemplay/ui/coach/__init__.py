"""The coach: a hint during a game, and a review after it."""
