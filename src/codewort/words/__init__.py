"""What a dictionary adds to the game: warnings, judging typed text, the solver."""
