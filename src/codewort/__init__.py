"""Codewort, a party game. The names exported here are the package's whole Python interface."""

from typing import TYPE_CHECKING

from codewort.rules.letters import next_letter, parse_code_word, spell

__all__ = ["is_correct_guess", "next_letter", "parse_code_word", "spell"]

if TYPE_CHECKING:
    from codewort.words.judging.guesses import is_correct_guess
else:
    # This file runs before any other module of the package. Judging a guess needs the dictionary and with
    # it SQLite, which a program that only wants the rules should not have to load.
    def __getattr__(name: str) -> object:
        if name != "is_correct_guess":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from codewort.words.judging.guesses import is_correct_guess

        return is_correct_guess

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
