"""Codewort, a party game. The names exported here are the package's whole Python interface."""

from codewort.rules.letters import next_letter, parse_code_word, spell
from codewort.words.guesses import is_correct_guess

__all__ = ["is_correct_guess", "next_letter", "parse_code_word", "spell"]
