"""Judging typed play: whether a guess names the term, and whether a clue gives it away."""
