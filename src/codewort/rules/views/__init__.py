"""What viewers may know of a game: built up from allowed facts, never cut down from the state.

No stored struct is part of a view, so that what is stored and what is sent can each change alone.
"""
