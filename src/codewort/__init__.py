"""Codewort, a party game. The names exported here are the package's whole Python interface."""

from codewort.rules.letters import next_letter, parse_code_word, spell

__all__ = ["next_letter", "parse_code_word", "spell"]
