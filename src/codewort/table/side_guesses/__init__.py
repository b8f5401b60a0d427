"""Rivals play along: whoever only watches a performance can lock in one secret guess.

Such a side guess earns nothing in the game, so the engine does not know of it.
"""
