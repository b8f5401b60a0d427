"""The steps of a turn, from the attempt and the roll to the questions that a term earns."""
